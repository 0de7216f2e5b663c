//! Paths that are printed as squares, and where one ends and the next starts.

use std::collections::HashSet;

use crate::check::answer_reader::Flaw;
use crate::input::{Lines, PrintedRow, lines_of};
use crate::player::Inspect;
use crate::problems::shared::path::{Path, PathMove};

/// Its lines, and its squares as they were numbered or why it is no path.
pub(super) type WrittenPath = (Lines, Result<Vec<[i64; 2]>, Flaw>);

/// Each list or line of squares is a path, and so is each run of lines with one square.
pub(super) fn square_lists<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[PrintedRow],
) -> Vec<WrittenPath> {
    let lists = squares_by_row(start.as_ref(), rows);
    let lines_of_several = HashSet::<_>::from_iter(
        lists.windows(2).filter(|pair| pair[0].0.line == pair[1].0.line).map(|pair| pair[0].0.line),
    );
    // Under labels such as "Step 3:", each square is a group of its own.
    let is_stepwise = lists
        .windows(2)
        .all(|pair| pair[0].0.group != pair[1].0.group && !pair[0].0.label.is_empty());
    let is_one_square = start.as_ref().start.is_none() && start.space().levels() == Some(1);
    let continues = |(a, before): &(&PrintedRow, Vec<_>), (b, after): &(&PrintedRow, Vec<_>)| {
        // The steps may follow other squares, such as those that were visited.
        let are_alone = [a, b].iter().all(|row| !lines_of_several.contains(&row.line));
        let are_steps =
            is_stepwise || are_alone && a.label != b.label && a.wording() == b.wording();
        // So may the squares themselves, which then start again under other words.
        let starts_again = *after == lists[0].1 && a.wording() != b.wording();
        !is_one_square
            && !starts_again
            && before.len() == 1
            && after.len() == 1
            && (a.group == b.group || are_steps && *after != lists[0].1)
    };
    lists
        .chunk_by(continues)
        .map(|path| {
            (lines_of(path), Ok(path.iter().flat_map(|(_, pairs)| pairs.clone()).collect()))
        })
        .collect()
}

/// The same squares, where a path goes on from line to line until it is as long as the word or is
/// back at its start. A line may begin with the square before it, as in `Move 2: (0, 1) -> (0, 2)`.
pub(super) fn wrapped_lists<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[PrintedRow],
) -> Vec<WrittenPath> {
    let length = start.space().levels().filter(|_| start.as_ref().start.is_none());
    let mut paths = Vec::<(Lines, Vec<[i64; 2]>)>::new();
    for line in squares_by_row(start.as_ref(), rows).chunk_by(|(a, _), (b, _)| a.line == b.line) {
        let squares = Vec::from_iter(line.iter().flat_map(|(_, pairs)| pairs).copied());
        let goes_on = |path: &[[i64; 2]]| match length {
            _ if path.is_empty() || squares.is_empty() => false,
            Some(length) => path.len() < length,
            None => squares[0] != path[0],
        };
        match paths.last_mut() {
            Some((lines, path)) if goes_on(path) => {
                let repeats = squares.len() > 1 && path.last() == squares.first();
                path.extend(&squares[usize::from(repeats)..]);
                *lines = *lines.start()..=*lines_of(line).end();
            }
            _ => paths.push((lines_of(line), squares)),
        }
    }
    paths.into_iter().map(|(lines, path)| (lines, Ok(path))).collect()
}

/// The rows that name any, and the empty lists.
fn squares_by_row<'a>(path: &Path, rows: &'a [PrintedRow]) -> Vec<(&'a PrintedRow, Vec<[i64; 2]>)> {
    // On a narrow board, a row of two numbers may be a row of the board.
    let is_square =
        |row: &&PrintedRow| path.size.cols != 2 || row.is_list || row.text.contains(',');
    rows.iter()
        .filter(is_square)
        .map(|row| (row, row.pairs()))
        .filter(|(row, pairs)| !pairs.is_empty() || row.is_list && row.words.is_empty())
        .collect()
}
