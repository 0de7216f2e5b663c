//! Why some boards have no tour, or none from some squares.
//!
//! The boards without a closed tour are Schwenk's (1991). The open tours of small boards are
//! settled by a search; on all others, colours and the four-line rule are the only obstacles.

use super::lookahead::Lookahead;
use crate::problems::knight::Knight;
use crate::scene::Size;
use crate::text::separated;

/// Up to this many squares, trying every path takes a moment. Past it, no start is an exception.
pub(super) const SMALL: usize = 24;

pub(super) fn obstacle(knight: &Knight) -> Option<String> {
    let (size, start, closed) = (knight.path.size, knight.start, knight.closed);
    let Size { rows, cols } = size;
    let (short, long, odd) = (rows.min(cols), rows.max(cols), size.area() % 2 == 1);
    let (lines, line) = if rows == short { ("rows", start.row) } else { ("columns", start.col) };
    let name = knight.path.name(start);
    Some(match (short, long) {
        (1, 1) if !closed => return None,
        (1, _) | (2, 2) => format!("A {size} board is too small for a knight to move at all."),
        (2, _) => format!(
            "A {size} board is too narrow: every move goes two squares along it, so the knight misses every other line."
        ),
        (3, 3) => "A 3×3 board is too small: no move leads to its centre, or from it.".into(),
        _ if closed && odd => format!(
            "Every move changes colour, so a closed tour needs as many light squares as dark ones, and a {size} board has an odd number."
        ),
        _ if odd && start.colour() == 1 => format!(
            "Every move changes colour, and a {size} board has {} squares of the corners' colour against {}. So a tour must start on that colour, and {name} is of the other.",
            separated(size.area() / 2 + 1),
            separated(size.area() / 2)
        ),
        (4, _) if closed => format!(
            "A board of four {lines} has no closed tour (Schwenk's theorem): it would go between outer and inner {lines} by turns, and so meet outer squares of one colour only."
        ),
        (3, 4 | 6 | 8) if closed => {
            format!("A {size} board is too small for a closed tour (Schwenk's theorem).")
        }
        (4, 5..) if line == 1 || line == 2 => format!(
            "On a board of four {lines}, a tour must start in an outer one: from there every move leads to an inner one, and a tour also needs one move between inner {lines}."
        ),
        _ if size.area() <= SMALL && Lookahead::in_order(knight).answers().next().is_none() => {
            format!("A {size} board is too small: every path from {name} gets stuck.")
        }
        _ => return None,
    })
}
