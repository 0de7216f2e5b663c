//! The board with the path on it.

use super::{Path, PathMove};
use crate::scene::{Board, Cell, Ground, Line, Mark, Square, Window};
use crate::search::Event;

impl Path {
    /// `cell` gives each square as it is without the path. `is_barred` is whether something other
    /// than the path has refused the latest move.
    pub(crate) fn board(
        &self,
        last: Option<Event<PathMove>>,
        is_barred: bool,
        window: Window,
        cell: impl Fn(Square) -> Cell,
    ) -> Board {
        let (tip, chosen) = (self.tip(), last.and_then(Event::choice).map(PathMove::square));
        // Following the tip, not its candidates, keeps a large board still during a loop.
        let mut board = Board::new(self.size, window, tip.or(chosen), |square| {
            let cell = cell(square);
            // Drawing the path covers every mark that belongs there.
            if self.has_visited(square) { Cell { mark: Mark::Stale, ..cell } } else { cell }
        });
        board.focus = chosen.or(tip);
        self.draw(&mut board, last);
        match last {
            Some(Event::Prune(step)) => {
                let crosses = !is_barred && self.position(step.square()).is_some();
                draw_attempt(
                    &mut board,
                    tip,
                    step,
                    if crosses { Mark::Culprit } else { Mark::Refused },
                );
            }
            Some(Event::Backtrack(step)) => draw_attempt(&mut board, tip, step, Mark::Lifted),
            None | Some(Event::Place(_) | Event::Solution | Event::Narrow | Event::Fail) => {}
        }
        board
    }

    /// So many squares from the start are out of view. A path may have millions, and the
    /// view is mostly at its tip, so this goes back only until it has met every marked square.
    fn moves_before_view(&self, board: &Board) -> usize {
        // Stale marks, or a log's path that crosses itself, leave the marks no guide.
        if self.visited.len() != self.len() {
            return 0;
        }
        let marked = board.squares().filter(|&square| self.has_visited(square)).count();
        let in_view = board.view();
        let latest_first = (0..self.len()).rev().filter(|&at| in_view(self.steps[at].square()));
        latest_first.take(marked).last().unwrap_or(self.len())
    }

    fn draw(&self, board: &mut Board, last: Option<Event<PathMove>>) {
        let in_view = board.view();
        for moves in self.moves_before_view(board)..self.len() {
            let square = self.steps[moves].square();
            let previous = moves.checked_sub(1).map(|before| self.steps[before].square());
            if !in_view(square) && !previous.is_some_and(&in_view) {
                continue;
            }
            let is_tip = moves + 1 == self.len();
            let mark = match last {
                Some(Event::Solution) => Mark::Solved,
                Some(Event::Place(_)) if is_tip => Mark::Latest,
                Some(Event::Fail) if is_tip => Mark::Failed,
                _ if Some(square) == self.start => Mark::Given,
                None
                | Some(
                    Event::Place(_)
                    | Event::Prune(_)
                    | Event::Backtrack(_)
                    | Event::Narrow
                    | Event::Fail,
                ) => Mark::Placed,
            };
            if let Some(cell) = board.cell_mut(square) {
                (cell.mark, cell.ground) = (mark, Ground::Trail);
            }
            draw_move(board, previous, square, mark);
        }
    }
}

/// A move that is not on the path: one refused, or one taken back.
fn draw_attempt(board: &mut Board, tip: Option<Square>, step: PathMove, mark: Mark) {
    board.mark(step.square(), mark);
    // A line marked as the culprit would be an attack.
    let line = if mark == Mark::Culprit { Mark::Refused } else { mark };
    draw_move(board, step.heading.and(tip), step.square(), line);
}

fn draw_move(board: &mut Board, from: Option<Square>, to: Square, mark: Mark) {
    if let Some(from) = from
        && board.cell(from).or(board.cell(to)).is_some()
    {
        board.lines.push(Line { from, to, mark });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::shared::path::SIDES;
    use crate::scene::{Size, Spot};

    #[test]
    fn a_long_path_is_drawn_only_from_where_it_comes_into_view() {
        let mut path = Path::new(Size::new(1, 9_000), &SIDES, Some(Square::new(0, 0)));
        (1..9_000).for_each(|col| path.push(PathMove::new(Square::new(0, col), None)));
        // A line leads into the view and, in the middle of the path, another leads out.
        for (col, lines) in [(8_999, 30), (4_000, 31)] {
            let cursor = Some(Spot::Square(Square::new(0, col)));
            let window = Window { cursor, ..Window::new(1, 30) };
            let board = path.board(None, false, window, |_| Cell::default());
            assert_eq!(path.moves_before_view(&board), board.cols().start);
            assert_eq!(board.lines.len(), lines);
        }
    }
}
