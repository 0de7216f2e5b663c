//! The grid, with pencil marks where the method keeps them.

use super::answers::symbol;
use super::rules::Sudoku;
use crate::problems::constraints::Moment;
use crate::scene::{Board, Cell, Ground, Line, Mark, Pattern, Window};
use crate::search::Event;

pub(super) fn board(sudoku: &Sudoku, moment: &Moment<Sudoku>, window: Window) -> Board {
    let (shape, size) = (sudoku.shape, sudoku.shape.grid());
    let focus = moment.focus().map(|cell| sudoku.square(cell));
    let mut board = Board::new(size, window, focus, |square| {
        let is_seen = !matches!(moment.last, None | Some(Event::Solution))
            && focus
                .and_then(|focus| shape.shared_unit(focus, square))
                .is_some();
        let cell = moment.cell(size.index(square), |value| Some(symbol(value + 1)));
        let ground = if is_seen {
            Ground::Shaded
        } else {
            Ground::Plain
        };
        Cell { ground, ..cell }
    });
    board.pattern = Pattern::Boxes(shape.boxes);
    // A full board that fails has too many clashes to draw. Its marks show them.
    board
        .lines
        .extend(moment.conflicts().first().map(|(choice, culprit)| Line {
            from: sudoku.square(culprit.variable),
            to: sudoku.square(choice.variable),
            mark: Mark::Culprit,
        }));
    board
}
