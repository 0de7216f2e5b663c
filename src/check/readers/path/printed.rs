//! Paths as programs print them: lists of squares, moves such as `DDRR`, numbered boards, and boards with marks.

use std::cell::LazyCell;

use super::boards::boards;
use super::plan::{Plan, is_a_maze};
use super::squares::{WrittenPath, is_one_square, numbers, square_lists};
use crate::input::PrintedRow;
use crate::player::{Inspect, Move};
use crate::problems::shared::path::{Heading, Path, PathMove, SIDES};

/// Each of these is in the order of [`SIDES`].
const MOVES: [[&str; 4]; 4] = [
    ["d", "l", "r", "u"],
    ["down", "left", "right", "up"],
    ["s", "w", "e", "n"],
    ["south", "west", "east", "north"],
];

/// A program that prints each path in two ways is held to the first of these. Says too whether they were lists of squares.
pub(super) fn paths<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[PrintedRow],
    placed: &[Move],
) -> (Vec<WrittenPath>, bool) {
    let boards = || boards(start, rows, placed);
    let lists = square_lists(start, rows);
    let least = if is_one_square(start) { 1 } else { 2 };
    let goes_somewhere =
        |(_, path): &WrittenPath| path.as_ref().is_ok_and(|path| path.len() >= least);
    if lists.iter().any(goes_somewhere) {
        return (lists, true);
    }
    // The start, printed before the search, must not hide what follows it.
    let is_a_start = lists.iter().any(|(_, path)| path.as_ref().is_ok_and(|path| path.len() == 1));
    if let Some(boards) = is_a_start.then(boards).filter(|boards| boards.iter().any(goes_somewhere))
    {
        return (boards, false);
    }
    let written = [move_lists(start, rows), lists].into_iter().find(|paths| !paths.is_empty());
    (written.unwrap_or_else(boards), false)
}

fn move_lists<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[PrintedRow],
) -> Vec<WrittenPath> {
    let Some(first) = start.as_ref().start.filter(|_| is_a_maze(start.as_ref())) else {
        return Vec::new();
    };
    let spelled = |words: &[String]| {
        let headings = |names: &[&str; 4]| {
            words
                .iter()
                .map(|word| {
                    SIDES.iter().nth(names.iter().position(|name| word.eq_ignore_ascii_case(name))?)
                })
                .collect::<Option<Vec<_>>>()
        };
        MOVES.iter().find_map(headings).filter(|headings| {
            headings.len() > 1 || !headings.is_empty() && !["S", "E"].contains(&words[0].as_str())
        })
    };
    let packed = |word: &String| {
        spelled(&Vec::from_iter(word.chars().map(String::from)))
            .filter(|_| !word.contains(char::is_lowercase) || word.len() > 4)
    };
    let walked = |headings: Vec<Heading>| {
        let step = |[row, col]: &mut [i64; 2], heading: Heading| {
            let (down, right) = heading.offset();
            (*row, *col) = (*row + down as i64, *col + right as i64);
            Some([*row, *col])
        };
        Ok(std::iter::once(numbers(first))
            .chain(headings.into_iter().scan(numbers(first), step))
            .collect())
    };
    let paths_in = |row: &PrintedRow| {
        spelled(&row.words)
            .map(|path| vec![path])
            .or_else(|| row.words.iter().map(packed).collect())
            .unwrap_or_default()
    };
    let may_be_a_row = LazyCell::new(|| Plan::of(start).has_both_ends_in_a_row());
    let shows_both_ends = |row: &PrintedRow| {
        let is_wide = row.is_list || row.text.trim().chars().count() >= start.as_ref().size.cols;
        matches!(row.words.concat().as_str(), "SE" | "ES") && is_wide && *may_be_a_row
    };
    rows.iter()
        .filter(|row| !shows_both_ends(row))
        .flat_map(|row| paths_in(row).into_iter().map(|path| (row.lines(), walked(path))))
        .collect()
}
