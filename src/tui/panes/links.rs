//! What the spine and the whole tree share: the lines between levels.

use ratatui::layout::Rect;

use crate::theme::Accent;
use crate::tui::canvas::Canvas;

/// The line that leads to a child.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Link {
    Plain,
    Pruned,
    /// The child is on the path, or is what this step is about.
    Current(Accent),
}

/// Thin lines from the parent to every child, and a heavy one to the current child.
pub(crate) fn draw_links(
    canvas: &mut Canvas,
    area: Rect,
    parent: Option<u16>,
    children: &[(u16, Link)],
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
        // A stretch that leads to pruned children alone is theirs, and so is the turn down to one.
        let is_beyond = |at: u16| {
            at == x || parent.is_some_and(|parent| (at < x) == (x < parent) && x != parent)
        };
        let reached =
            children.iter().filter(|child| if down { child.0 == x } else { is_beyond(child.0) });
        let is_pruned =
            (down || !up) && reached.map(|child| child.1 == Link::Pruned).min() == Some(true);
        let style = if is_pruned {
            canvas.skin.accent(Accent::Prune).not_bold()
        } else {
            canvas.skin.rule()
        };
        canvas.glyph(x, area.y, glyphs[usize::from(x < right) + 2 * usize::from(x > left)], style);
    }
    let current = |&(x, link): &(u16, Link)| {
        if let Link::Current(accent) = link { Some((x, accent)) } else { None }
    };
    let Some((child, accent)) = children.iter().find_map(current) else {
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
