//! Paths that are printed as squares, and where one ends and the next starts.

use std::collections::HashSet;

use crate::check::answer_reader::Flaw;
use crate::check::role::{has_a_word, names_a_try};
use crate::input::{Lines, PrintedRow, lines_of, words_of};
use crate::player::Inspect;
use crate::problems::shared::path::{Path, PathMove};
use crate::scene::Square;

/// Its lines, and its squares as they were numbered or why it is no path.
pub(super) type WrittenPath = (Lines, Result<Vec<[i64; 2]>, Flaw>);

pub(super) fn numbers(square: Square) -> [i64; 2] {
    [square.row as i64, square.col as i64]
}

/// Whether each answer is one square, as for a word of one letter.
pub(super) fn is_one_square<P: Inspect + AsRef<Path>>(start: &P) -> bool {
    start.as_ref().start.is_none() && start.space().levels() == Some(1)
}

/// Each list or line of squares is a path, and so is each run of lines with one square.
pub(super) fn square_lists<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[PrintedRow],
) -> Vec<WrittenPath> {
    let lists = squares_by_row(start, rows);
    let lines_of_several = HashSet::<_>::from_iter(
        lists.windows(2).filter(|pair| pair[0].0.line == pair[1].0.line).map(|pair| pair[0].0.line),
    );
    // Under labels such as "Step 3:", each square is a group of its own.
    let is_stepwise = lists
        .windows(2)
        .all(|pair| pair[0].0.group != pair[1].0.group && !pair[0].0.label.is_empty());
    let continues = |(a, before): &(&PrintedRow, Vec<_>), (b, after): &(&PrintedRow, Vec<_>)| {
        // The steps may follow other squares, such as those that were visited.
        let are_alone = [a, b].iter().all(|row| !lines_of_several.contains(&row.line));
        let are_steps =
            is_stepwise || are_alone && a.label != b.label && a.wording() == b.wording();
        // So may the squares themselves, which then start again under other words.
        let starts_again = *after == lists[0].1 && a.wording() != b.wording();
        !is_one_square(start)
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

/// The same squares, where a path goes on from line to line until it is as long as the word or
/// covers the board, or a line begins at its start. The lines must be moves that meet, such as
/// `(0, 1) -> (0, 2)`, or else have the same label, or none and no line between them. Tries are not
/// joined. `None` if brackets show where any path ends.
pub(super) fn wrapped_lists<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[PrintedRow],
) -> Option<Vec<WrittenPath>> {
    let length = start.space().levels().filter(|_| start.as_ref().start.is_none());
    let lists = squares_by_row(start, rows);
    if lists.iter().any(|(row, _)| row.is_nested) {
        return None;
    }
    let lines = Vec::from_iter(lists.chunk_by(|(a, _), (b, _)| a.line == b.line).map(Line::of));
    let are_moves = lines.iter().all(|line| line.squares.len() == 2)
        && lines.windows(2).any(|pair| pair[0].squares[1] == pair[1].squares[0]);
    let mut paths = Vec::<(Lines, Vec<[i64; 2]>)>::new();
    // Lines of the last path that begin where the one before ended. Those squares count once.
    let mut repeats = 0;
    for (at, Line { place, words, squares, is_a_try }) in lines.iter().enumerate() {
        let goes_on = |path: &[[i64; 2]]| {
            let is_short = path.len() - repeats < length.unwrap_or(start.as_ref().size.area());
            let is_open = match length {
                Some(_) => is_short,
                // A tour that covers the board may yet return to its start.
                None => {
                    squares.first() != path.first() && (is_short || squares.last() == path.first())
                }
            };
            // `Exit: (2, 2)` is a remark, though a path may lack just that square.
            let follows = match are_moves {
                true => path.last() == squares.first(),
                false if words.is_empty() => lines[at - 1].place.end() + 1 == *place.start(),
                false => *words == lines[at - 1].words,
            };
            is_open && follows && !path.is_empty() && !squares.is_empty() && !is_a_try
        };
        match paths.last_mut() {
            Some((lines, path)) if goes_on(path) => {
                repeats += usize::from(!are_moves && path.last() == squares.first());
                path.extend(&squares[usize::from(are_moves)..]);
                *lines = *lines.start()..=*place.end();
            }
            _ => {
                paths.push((place.clone(), squares.clone()));
                repeats = 0;
            }
        }
    }
    Some(paths.into_iter().map(|(lines, path)| (lines, Ok(path))).collect())
}

struct Line {
    place: Lines,
    /// Of its label, without the likes of the `C` in `C at (0, 0)`, which change from line to line.
    words: Vec<String>,
    squares: Vec<[i64; 2]>,
    is_a_try: bool,
}

impl Line {
    fn of(lists: &[(&PrintedRow, Vec<[i64; 2]>)]) -> Self {
        let label = &lists[0].0.label;
        Self {
            place: lines_of(lists),
            words: words_of(label).filter(|word| has_a_word(word)).collect(),
            squares: lists.iter().flat_map(|(_, pairs)| pairs).copied().collect(),
            is_a_try: names_a_try(label),
        }
    }
}

/// The rows that name any, and the empty lists.
fn squares_by_row<'a, P: Inspect + AsRef<Path>>(
    start: &P,
    rows: &'a [PrintedRow],
) -> Vec<(&'a PrintedRow, Vec<[i64; 2]>)> {
    // On a narrow board, a row of two numbers may be a row of the board, unless that has no path to show.
    let may_be_rows = start.as_ref().size.cols == 2 && !is_one_square(start);
    let is_square = |row: &&PrintedRow| !may_be_rows || row.is_list || row.text.contains(',');
    rows.iter()
        .filter(is_square)
        .map(|row| (row, row.pairs()))
        .filter(|(row, pairs)| !pairs.is_empty() || row.is_list && row.words.is_empty())
        .collect()
}
