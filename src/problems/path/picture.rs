//! The board with the path on it.

use super::{PathMove, Story, Walk};
use crate::problems::Bug;
use crate::scene::{Board, Ground, Line, Mark, Square, Window};
use crate::search::{Event, Problem};

pub(crate) fn board<R: Story>(
    walk: &Walk<R>,
    last: Option<Event<PathMove>>,
    window: Window,
) -> Board {
    let (path, tip) = (&walk.path, walk.path.tip());
    let chosen = last.and_then(Event::choice).map(PathMove::square);
    // Following the tip, not its candidates, keeps a large board still during a loop.
    let mut board = Board::new(path.size, window, tip.or(chosen), |square| {
        let mut cell = walk.rules.cell(square);
        if path.has_visited(square) {
            // Drawing the path covers every mark that belongs there.
            cell.mark = Mark::Stale;
        } else if walk.is_dead_end(square) {
            cell.mark = Mark::DeadEnd;
        }
        cell
    });
    board.pattern = walk.rules.pattern();
    board.text_width = walk.rules.text_width();
    board.focus = chosen.or(tip);

    if let (Some(Bug::SharedSolution), Some(trail)) = (walk.method.bug, &walk.trail) {
        for step in &trail.lost {
            board.mark(step.square(), Mark::Missing);
        }
    }
    draw_path(&mut board, walk, last);
    note_onward_moves(&mut board, walk);
    match last {
        Some(Event::Prune(step)) => {
            let crosses = walk.barrier(step).is_none() && path.position(step.square()).is_some();
            let mark = if crosses { Mark::Culprit } else { Mark::Refused };
            draw_attempt(&mut board, tip, step, mark);
        }
        Some(Event::Backtrack(step)) => draw_attempt(&mut board, tip, step, Mark::Lifted),
        _ => {}
    }
    board
}

fn draw_path<R: Story>(board: &mut Board, walk: &Walk<R>, last: Option<Event<PathMove>>) {
    let path = &walk.path;
    let mut previous = None;
    for (moves, square) in path.squares().enumerate() {
        let mark = match (last, moves + 1 == path.len()) {
            (Some(Event::Solution), _) => Mark::Solved,
            (Some(Event::Place(_)), true) => Mark::Latest,
            (Some(Event::Fail), true) => Mark::Failed,
            _ if Some(square) == walk.rules.start() => Mark::Given,
            _ => Mark::Placed,
        };
        if let Some(cell) = board.cell_mut(square) {
            (cell.mark, cell.ground) = (mark, Ground::Trail);
            if let Some(piece) = walk.rules.footprint(path, moves) {
                cell.piece = piece;
            }
        }
        draw_move(board, previous, square, mark);
        previous = Some(square);
    }
}

fn note_onward_moves<R: Story>(board: &mut Board, walk: &Walk<R>) {
    let moves = walk.path.tip().into_iter().flat_map(|_| walk.candidates());
    for step in moves.filter(|&step| walk.allows(step)) {
        if let Some(cell) = board.cell_mut(step.square()) {
            cell.note = walk.onward(step.square()).map(|moves| format!("→{moves}"));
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
