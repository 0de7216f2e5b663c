//! What the signs and colours of a picture mean.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use crate::theme::Accent;
use crate::tui::canvas::{Canvas, row};

/// A pane of this width has room for any legend on its border.
pub(super) const WIDEST: u16 = 55;

/// A sample, and its meaning.
pub(crate) type Entry = (Span<'static>, &'static str);

/// For trees.
pub(crate) fn of_nodes(canvas: &Canvas, has_room: bool) -> Vec<Entry> {
    let sign = |sign, accent| Span::styled(sign, canvas.skin.accent(accent));
    let mut entries = vec![
        (sign("✗", Accent::Prune), "pruned"),
        (sign("▲", Accent::Backtrack), "dead end"),
        (sign("◆", Accent::Solution), if has_room { "solutions" } else { "found" }),
    ];
    if has_room {
        entries.insert(1, (sign("!", Accent::Prune), "failed"));
        entries.push((Span::styled("(n)", canvas.skin.muted()), "below"));
    }
    entries
}

pub(crate) fn width(entries: &[Entry]) -> usize {
    entries.iter().map(|(sample, word)| sample.width() + word.len() + 2).sum()
}

/// As many as fit on one row. Returns the others.
pub(crate) fn draw<'a>(
    canvas: &mut Canvas,
    mut area: Rect,
    mut entries: &'a [Entry],
) -> &'a [Entry] {
    while let [(sample, word), others @ ..] = entries
        && sample.width() + word.len() + 2 <= area.width.into()
    {
        let muted = canvas.skin.muted();
        area = canvas.spans(
            area,
            &[Span::raw(" "), sample.clone(), Span::styled(format!(" {word}"), muted)],
        );
        entries = others;
    }
    canvas.text(area, " ", canvas.skin.muted());
    entries
}

/// On the bottom border of a pane and, if it is too long for that, from the row above.
pub(super) fn draw_on_border(canvas: &mut Canvas, pane: Rect, mut entries: &[Entry]) {
    let (area, last) = (pane.inner(Margin::new(1, 0)), usize::from(pane.height.saturating_sub(1)));
    if width(entries) > area.width.into() {
        entries = draw(canvas, row(area, last.saturating_sub(1)), entries);
    }
    draw(canvas, row(area, last), entries);
}
