//! What the spine and the whole tree share: the lines between levels, and the legend.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::theme::Accent;
use crate::tui::canvas::Canvas;

/// Thin lines from the parent to every child, and a heavy one to the child on the path.
pub(crate) fn draw_links(
    canvas: &mut Canvas,
    area: Rect,
    parent: Option<u16>,
    children: &[(u16, Option<Accent>)],
) {
    let (Some(&(first, _)), Some(&(last, _))) = (children.first(), children.last()) else {
        return;
    };
    let (left, right) = (first.min(parent.unwrap_or(first)), last.max(parent.unwrap_or(last)));
    for x in left..=right {
        let (up, down) = (parent == Some(x), children.iter().any(|child| child.0 == x));
        let glyphs = match (up, down) {
            (true, true) => ['│', '├', '┤', '┼'],
            (true, false) => ['│', '╰', '╯', '┴'],
            (false, true) => ['│', '╭', '╮', '┬'],
            (false, false) => ['─'; 4],
        };
        canvas.glyph(
            x,
            area.y,
            glyphs[usize::from(x < right) + 2 * usize::from(x > left)],
            canvas.skin.rule(),
        );
    }
    let Some((child, accent)) = children.iter().find_map(|&(x, link)| Some((x, link?))) else {
        return;
    };
    let parent = parent.unwrap_or(child);
    for x in parent.min(child)..=parent.max(child) {
        let glyph = match (x == parent, x == child, parent < child) {
            (true, true, _) => '┃',
            (true, _, true) => '┗',
            (true, _, false) => '┛',
            (_, true, true) => '┓',
            (_, true, false) => '┏',
            _ if children.iter().any(|child| child.0 == x) => '┯',
            _ => '━',
        };
        canvas.glyph(x, area.y, glyph, canvas.skin.accent(accent));
    }
}

pub(crate) fn draw_legend(canvas: &mut Canvas, area: Rect) {
    let skin = canvas.skin;
    let words = match area.width {
        50.. => ["pruned", "dead end", "solutions  (nodes below)"],
        34.. => ["pruned", "dead end", "solutions"],
        _ => ["pruned", "dead end", "found"],
    };
    let signs = [(" ✗ ", Accent::Prune), (" ▲ ", Accent::Backtrack), (" ◆ ", Accent::Solution)];
    let mut spans = Vec::new();
    for ((sign, accent), word) in signs.into_iter().zip(words) {
        spans.extend([Span::styled(sign, skin.accent(accent)), Span::styled(word, skin.muted())]);
    }
    let rest = canvas.spans(area, &spans);
    canvas.text(rest, " ", skin.muted());
}
