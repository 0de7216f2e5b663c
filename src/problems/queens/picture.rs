//! The chessboard, for every queens solver.

use super::{Attack, Chessboard};
use crate::scene::{Board, Cell, Ground, Line, Mark, Piece, Size, Square, Window};
use crate::search::Event;

/// `queens` are in the order of placing, givens first.
pub(crate) fn board(
    chessboard: &Chessboard,
    queens: &[Square],
    last: Option<Event<Square>>,
    window: Window,
) -> Board {
    let focus = last.and_then(Event::choice);
    let open: Vec<usize> = chessboard.open_lines(queens).collect();
    let in_view = focus.or(queens.last().copied());
    let mut board = Board::new(Size::new(chessboard.n, chessboard.n), window, in_view, |square| {
        // A filled line is decided, so shading it would only add noise.
        let attacked =
            open.contains(&chessboard.orient(square).row) && Attack::on(square, queens).is_some();
        Cell { ground: if attacked { Ground::Shaded } else { Ground::Plain }, ..Cell::default() }
    });
    board.focus = focus;

    for &queen in queens {
        let mark = if last == Some(Event::Solution) {
            Mark::Solved
        } else if last == Some(Event::Place(queen)) {
            Mark::Latest
        } else if chessboard.givens.contains(&queen) {
            Mark::Given
        } else {
            Mark::Placed
        };
        put_queen(&mut board, queen, mark);
    }
    match last {
        Some(Event::Prune(square)) if !queens.contains(&square) => {
            put_queen(&mut board, square, Mark::Refused);
            if let Some((culprit, _)) = Attack::on(square, queens) {
                draw_attack(&mut board, culprit, square);
            }
        }
        Some(Event::Backtrack(square)) => put_queen(&mut board, square, Mark::Lifted),
        None
        | Some(Event::Place(_) | Event::Prune(_) | Event::Solution | Event::Narrow | Event::Fail) =>
            {}
    }
    if let Some((second, first, _)) = Attack::among(&chessboard.givens) {
        board.mark(second, Mark::Failed);
        draw_attack(&mut board, first, second);
    }
    board
}

fn put_queen(board: &mut Board, square: Square, mark: Mark) {
    if let Some(cell) = board.cell_mut(square) {
        *cell = Cell::new(Piece::Queen, mark);
    }
}

pub(crate) fn draw_attack(board: &mut Board, culprit: Square, victim: Square) {
    board.mark(culprit, Mark::Culprit);
    board.lines.push(Line { from: culprit, to: victim, mark: Mark::Culprit });
}
