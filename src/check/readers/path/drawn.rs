//! The path that one board shows, by numbers or by marks.

use super::plan::Plan;
use super::squares::numbers;
use super::tracing::{MARKS, Traced, marked, marked_otherwise};
use crate::player::Inspect;
use crate::problems::shared::path::{JUMPS, Path, PathMove};
use crate::scene::{Grid, Square};

const NO_SINGLE_PATH: &str = "Its marked squares form no single path from the start to the end.";

/// `None` if nothing is marked. So many boards like it were printed `earlier`.
pub(super) fn path_on<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    plan: &Plan,
    board: &Grid<String>,
    earlier: usize,
) -> Option<Result<Vec<[i64; 2]>, String>> {
    let by_numbers = numbered(board, start.as_ref());
    // A tour covers the board, so marks say nothing of its order.
    if matches!(by_numbers, Some(Ok(_))) || start.as_ref().headings == &JUMPS {
        return by_numbers;
    }
    let is_the_maze = plan.is_all_that_shows_on(board);
    // Numbers that make no path may be marks, as 2 is on a maze of 0 and 1.
    let unfinished = match marked(start, board, MARKS, earlier) {
        Some(Traced::Whole(path)) => return Some(Ok(path)),
        Some(Traced::Begun(path)) if !is_the_maze => Some(Ok(path)),
        Some(_) => by_numbers.or(Some(Err(NO_SINGLE_PATH.into()))),
        None => by_numbers,
    };
    let otherwise = || marked_otherwise(start, &plan.without_walls(board), earlier);
    (!is_the_maze).then(otherwise).flatten().map(Ok).or(unfinished)
}

/// Each square holds the number of its move, from 0 or from 1.
fn numbered(board: &Grid<String>, path: &Path) -> Option<Result<Vec<[i64; 2]>, String>> {
    let number = |square: Square| Some((board[square].parse::<u64>().ok()?, square));
    let mut moves: Vec<_> = board.size().squares().filter_map(number).collect();
    moves.sort_unstable();
    if moves.last()?.0 < 2 && board.size().area() > 1 {
        return None;
    }
    // A 0 is a move only if the next number is a 1 that is not on the start.
    let shows_an_empty_zero =
        |&(second, square): &(u64, Square)| second != 1 || Some(square) == path.start;
    if moves.get(1).is_some_and(shows_an_empty_zero) {
        moves.retain(|&(number, _)| number > 0);
    }
    Some(match moves.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some([(number, first), (_, second)]) => Err(format!(
            "It has move {number} both at {} and at {}.",
            path.name(*first),
            path.name(*second)
        )),
        _ => Ok(moves.into_iter().map(|(_, square)| numbers(square)).collect()),
    })
}
