//! The grid, with pencil marks where the method keeps them.

use super::answers::symbol;
use super::rules::Sudoku;
use crate::problems::shared::csp::Moment;
use crate::scene::{Board, Line, Mark, Pattern, Window};

pub(super) fn board(sudoku: &Sudoku, moment: &Moment, window: Window) -> Board {
    let size = sudoku.shape.grid();
    let focus = moment.focus().map(|cell| sudoku.square(cell));
    let mut board = Board::new(size, window, focus, |square| {
        moment.cell(size.index(square), |value| Some(symbol(value + 1)))
    });
    board.pattern = Pattern::Boxes(sudoku.shape.boxes);
    // One line at most: a full board that fails has too many clashes to draw, and marks them.
    if let Some((choice, culprit)) = moment.conflicts().first() {
        let (from, to) = (sudoku.square(culprit.variable), sudoku.square(choice.variable));
        if from.row == to.row || from.col == to.col {
            board.lines.push(Line { from, to, mark: Mark::Culprit });
        }
    }
    board
}
