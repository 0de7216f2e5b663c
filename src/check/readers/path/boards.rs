//! Paths that are printed as boards, with numbers or marks.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use super::drawn::path_on;
use super::plan::Plan;
use super::reach::Reach;
use super::squares::{WrittenPath, numbers};
use super::tracing::MARKS;
use crate::check::answer_reader::Flaw;
use crate::check::caption::Caption;
use crate::check::role::Role;
use crate::input::{PrintedRow, lines_of, stacks};
use crate::player::{Inspect, Move};
use crate::problems::shared::path::{Path, PathMove};
use crate::scene::{Grid, Size};

const ONLY_THE_SEARCH: &str = "There is no path, so its marks may show only where the search went.";

/// The rows of one board, each with its cells.
type Stack<'a> = [(&'a PrintedRow, Vec<String>)];
/// The path on one board. `None` if nothing is marked on it.
type Shown = Option<Result<Vec<[i64; 2]>, Flaw>>;

pub(super) fn boards<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[PrintedRow],
    placed: &[Move],
) -> Vec<WrittenPath> {
    let size = start.as_ref().size;
    let plan = Plan::of(start);
    let mut found: Vec<_> =
        rows.iter().filter_map(|row| Some((row, cells(row, size.cols)?))).collect();
    // `Calls: 8815`, `(3x3)` or a line of spaces may be as wide as a row.
    // It is not one if the boards are whole only without it.
    let is_a_figure = |row: &PrintedRow| {
        let is_named = !row.label.is_empty() && !row.label.contains(char::is_numeric);
        let is_a_size =
            |(rows, cols): (&str, &str)| rows.parse::<u32>().and(cols.parse::<u32>()).is_ok();
        is_named && row.numbers().is_some_and(|numbers| numbers.len() == 1)
            || row.is_list && row.words.concat().split_once(['x', 'X', '×']).is_some_and(is_a_size)
    };
    let is_a_figure_or_textless = |row: &PrintedRow| is_a_figure(row) || row.text.trim().is_empty();
    // Figures go first, since a list or a line of spaces may be a row.
    for is_stray in [&is_a_figure as &dyn Fn(&PrintedRow) -> bool, &is_a_figure_or_textless] {
        let others = found.iter().filter(|(row, _)| !is_stray(row)).count();
        if others > 0 && others.is_multiple_of(size.rows) && !found.len().is_multiple_of(size.rows)
        {
            found.retain(|(row, _)| !is_stray(row));
        }
    }
    let is_the_maze =
        |rows: &Stack| board_of(rows, size).is_ok_and(|board| plan.is_all_that_shows_on(&board));
    let mut stacks = stacks(&found, size.rows);
    let mut paths = paths_on(start, &plan, &stacks);
    // A maze looks like a path through all its floor of 1s, or between ends that touch. First or last
    // among other boards, it is one only if it adds a path that could be meant as an answer.
    let ends = [0, stacks.len().saturating_sub(1)];
    let echo = ends.into_iter().find(|&at| stacks.len() > 1 && is_the_maze(stacks[at]));
    let distinct = HashSet::<_>::from_iter(paths.iter().flatten().flatten());
    let is_as_placed = |path: &[[i64; 2]]| {
        Move::squares(placed).zip(path.iter().skip(1)).all(|(square, at)| numbers(square) == *at)
    };
    let role = |at: usize| role_of(stacks[at], rows);
    let is_called_the_question =
        |echo| (0..stacks.len()).filter(|&at| role(at) == Role::Question).eq([echo]);
    if let Some(echo) = echo
        && let Some(Ok(path)) = &paths[echo]
        && (distinct.len() < stacks.len()
            || is_called_the_question(echo)
            || !is_as_placed(path) && role(echo) != Role::Answers)
    {
        stacks.remove(echo);
        paths = paths_on(start, &plan, &stacks);
    }
    let reach = LazyCell::new(|| Reach::of(start, placed));
    let shows_only_the_search = |rows: &Stack| {
        reach.as_ref().is_some_and(|reach| {
            board_of(rows, size).is_ok_and(|board| reach.is_all_that_is_marked_on(&board, &plan))
        })
    };
    let written = |(rows, path): (&Stack, Option<_>)| {
        let path = match path? {
            // No move at all: the puzzle itself, which may be set aside.
            Err(_) if is_the_maze(rows) => Ok(Vec::new()),
            _ if shows_only_the_search(rows) => Err(Flaw::Shape(ONLY_THE_SEARCH.into())),
            path => path,
        };
        Some((lines_of(rows), path))
    };
    stacks.into_iter().zip(paths).filter_map(written).collect()
}

fn board_of(rows: &Stack, size: Size) -> Result<Grid<String>, Flaw> {
    match Flaw::of_height(rows.len(), size.rows) {
        Some(flaw) => Err(flaw),
        None => Ok(Grid::from_fn(size, |square| rows[square.row].1[square.col].clone())),
    }
}

/// What the label above it calls it.
fn role_of(board: &Stack, rows: &[PrintedRow]) -> Role {
    let above = &rows[..rows.partition_point(|row| row.line < board[0].0.line)];
    let caption = above.iter().rfind(|row| !row.label.is_empty() || !row.words.is_empty());
    let line = caption.map(|row| format!("{}: {}", row.label, row.words.join(" ")));
    Caption::above(&line.unwrap_or_default()).role
}

fn paths_on<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    plan: &Plan,
    stacks: &[&Stack],
) -> Vec<Shown> {
    let size = start.as_ref().size;
    let mut copies = HashMap::new();
    let path = |&rows: &&Stack| {
        let board = match board_of(rows, size) {
            Ok(board) => board,
            Err(flaw) => return Some(Err(flaw)),
        };
        // Different paths can cover the same squares.
        let earlier =
            *copies.entry(board.cells().concat()).and_modify(|count| *count += 1).or_insert(0);
        path_on(start, plan, &board, earlier).map(|path| path.map_err(Flaw::Rule))
    };
    let mut paths = Vec::from_iter(stacks.iter().map(path));
    finish_or_doubt(plan, stacks, &mut paths);
    paths
}

/// A program may stop numbering when it sees the goal. It then does so on every board, as no trace does.
/// Only a goal that keeps its letter shows that the path is whole.
fn finish_or_doubt(plan: &Plan, stacks: &[&Stack], paths: &mut [Shown]) {
    if paths.iter().flatten().flatten().any(|path| plan.goals_one_move_beyond(path).is_empty()) {
        return;
    }
    for (rows, path) in stacks.iter().zip(paths) {
        let Some(Ok(squares)) = path else { continue };
        match plan.goals_one_move_beyond(squares)[..] {
            [goal] if ["E", "G"].contains(&&*rows[goal.row].1[goal.col]) => {
                squares.push(numbers(goal))
            }
            _ => *path = Some(Err(Flaw::Shape("Its numbers stop beside a goal.".into()))),
        }
    }
}

/// The cells of a row of the board, which may be drawn with thin walls, or with spaces for its floor.
fn cells(row: &PrintedRow, cols: usize) -> Option<Vec<String>> {
    let text: Vec<char> = row.text.chars().collect();
    let cells = match text.len() {
        length if length == 4 * cols + 1 && text[0] == '|' && row.cells(cols).len() != cols => {
            text[2..].iter().step_by(4).map(char::to_string).collect()
        }
        length if length == cols => text.iter().map(char::to_string).collect(),
        _ => row.cells(cols),
    };
    let letters = cells
        .iter()
        .flat_map(|cell| cell.chars())
        .filter(|symbol| symbol.is_alphabetic() && !MARKS.contains(*symbol) && *symbol != 'v');
    let is_cell = |cell: &String| cell.chars().nth(1).is_none() || cell.parse::<i64>().is_ok();
    // `Move 7` has as many characters as a row of five. A vowel shows a word, but `o` is a mark.
    let is_a_heading =
        (2..cols).contains(&row.words.len()) && row.words[0].contains(['a', 'e', 'i', 'u']);
    (cells.len() == cols
        && !is_a_heading
        && cells.iter().all(is_cell)
        && letters.count() <= 2
        && !row.text.contains("+-"))
    .then_some(cells)
}
