//! Paths as programs print them: lists of squares, moves such as `DDRR`, numbered boards, and boards with marks.

use std::collections::{HashMap, HashSet};

use super::squares::{WrittenPath, square_lists};
use super::tracing::{MARKS, marked, marked_otherwise};
use crate::check::answer_reader::Flaw;
use crate::input::{PrintedRow, lines_of, stacks};
use crate::player::Inspect;
use crate::problems::shared::path::{Heading, JUMPS, Path, PathMove, SIDES};
use crate::scene::{Grid, Ground, Scene, Square, Window};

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
) -> (Vec<WrittenPath>, bool) {
    let lists = square_lists(start, rows);
    let goes_somewhere = |(_, path): &WrittenPath| path.as_ref().is_ok_and(|path| path.len() > 1);
    if lists.iter().any(goes_somewhere) {
        return (lists, true);
    }
    // The start, printed before the search, must not hide what follows it.
    let is_a_start = lists.iter().any(|(_, path)| path.as_ref().is_ok_and(|path| path.len() == 1));
    if let Some(boards) =
        is_a_start.then(|| boards(start, rows)).filter(|boards| boards.iter().any(goes_somewhere))
    {
        return (boards, false);
    }
    let written = [move_lists(start, rows), lists].into_iter().find(|paths| !paths.is_empty());
    (written.unwrap_or_else(|| boards(start, rows)), false)
}

pub(super) fn numbers(square: Square) -> [i64; 2] {
    [square.row as i64, square.col as i64]
}

fn move_lists<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[PrintedRow],
) -> Vec<WrittenPath> {
    let Some(first) = start.as_ref().start.filter(|_| start.as_ref().headings == &SIDES) else {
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
    rows.iter()
        .flat_map(|row| paths_in(row).into_iter().map(|path| (row.lines(), walked(path))))
        .collect()
}

fn boards<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[PrintedRow],
) -> Vec<WrittenPath> {
    let size = start.as_ref().size;
    let mut found: Vec<_> =
        rows.iter().filter_map(|row| Some((row, cells(row, size.cols)?))).collect();
    // `Calls: 8815` may be as wide as a row. It is not a row if the boards are whole only without it.
    let is_a_figure = |row: &PrintedRow| {
        let is_named = !row.label.is_empty() && !row.label.contains(char::is_numeric);
        is_named && row.numbers().is_some_and(|numbers| numbers.len() == 1)
    };
    let others = found.iter().filter(|(row, _)| !is_a_figure(row)).count();
    if others > 0 && others.is_multiple_of(size.rows) && !found.len().is_multiple_of(size.rows) {
        found.retain(|(row, _)| !is_a_figure(row));
    }
    let mut copies = HashMap::new();
    let mut path = |rows: &[(&PrintedRow, Vec<String>)]| {
        if let Some(flaw) = Flaw::of_height(rows.len(), size.rows) {
            return Some(Err(flaw));
        }
        let board = Grid::from_fn(size, |square| rows[square.row].1[square.col].clone());
        // Different paths can cover the same squares.
        let earlier =
            *copies.entry(board.cells().concat()).and_modify(|count| *count += 1).or_insert(0);
        // A tour covers the board, so marks say nothing of its order.
        let is_tour = start.as_ref().headings == &JUMPS;
        let by_marks = || if is_tour { None } else { marked(start, &board, MARKS, earlier) };
        let path = match numbered(&board, start.as_ref()) {
            // On a maze of 0 and 1, the path may be marked with 2.
            Some(Err(flaw)) => by_marks().filter(Result::is_ok).or(Some(Err(flaw))),
            path => path.or_else(by_marks),
        };
        let is_unread = !is_tour && !matches!(path, Some(Ok(_))) && !is_the_maze(start, rows);
        let other = is_unread
            .then(|| marked_otherwise(start, &without_walls(start, &board), earlier))
            .flatten();
        other.or(path).map(|path| path.map_err(Flaw::Rule))
    };
    let stacks = stacks(&found, size.rows);
    // A maze of 1 and 0 looks like a path through all its floor. It is one only if that is legal,
    // and even then not where it is printed first or last among others.
    let ends = [0, stacks.len().saturating_sub(1)];
    let echo = ends.into_iter().find(|&at| stacks.len() > 1 && is_the_maze(start, stacks[at]));
    let written = |(number, rows): (usize, &&[(&PrintedRow, Vec<String>)])| {
        let path = match path(rows)? {
            // No move at all: the puzzle itself, which may be set aside.
            Err(_) if is_the_maze(start, rows) => Ok(Vec::new()),
            _ if Some(number) == echo => return None,
            path => path,
        };
        Some((lines_of(rows), path))
    };
    stacks.iter().enumerate().filter_map(written).collect()
}

fn is_the_maze<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    rows: &[(&PrintedRow, Vec<String>)],
) -> bool {
    // The two ends may have symbols of their own.
    let is_as_set = || {
        let symbol = |square: Square| rows[square.row].1[square.col].as_str();
        let (walls, floor) = walls_and_floor(start);
        let walls = HashSet::<&str>::from_iter(walls.into_iter().map(symbol));
        let is_an_end = |symbol: &str| ["S", "E", "G"].contains(&symbol);
        let floor =
            HashSet::from_iter(floor.into_iter().map(symbol).filter(|&one| !is_an_end(one)));
        walls.len() == 1 && floor.len() <= 1 && walls != floor
    };
    rows.len() == start.as_ref().size.rows && is_as_set()
}

/// A symbol that stands on all the walls and nowhere else is no mark, even if it is `*`.
fn without_walls<P: Inspect + AsRef<Path>>(start: &P, board: &Grid<String>) -> Grid<String> {
    let (walls, _) = walls_and_floor(start);
    let alike =
        |&wall: &Square| board.size().squares().filter(move |&square| board[square] == board[wall]);
    let wall = walls.first().filter(|wall| alike(wall).eq(walls.iter().copied()));
    let is_wall = |square| wall.is_some_and(|&wall| board[wall] == board[square]);
    Grid::from_fn(
        board.size(),
        |square| if is_wall(square) { String::new() } else { board[square].clone() },
    )
}

fn walls_and_floor<P: Inspect + AsRef<Path>>(start: &P) -> (Vec<Square>, Vec<Square>) {
    let size = start.as_ref().size;
    let Scene::Board(board) = start.scene(None, Window::new(size.rows, size.cols)) else {
        return Default::default();
    };
    size.squares()
        .partition(|&square| board.cell(square).is_some_and(|cell| cell.ground == Ground::Wall))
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
    (cells.len() == cols
        && cells.iter().all(is_cell)
        && letters.count() <= 2
        && !row.text.contains("+-"))
    .then_some(cells)
}

/// Each square holds the number of its move, from 0 or from 1.
fn numbered(board: &Grid<String>, path: &Path) -> Option<Result<Vec<[i64; 2]>, String>> {
    let number = |square: Square| Some((board[square].parse::<u64>().ok()?, square));
    let mut moves: Vec<_> = board.size().squares().filter_map(number).collect();
    moves.sort_unstable();
    if moves.last()?.0 < 2 && board.size().area() > 1 {
        return None;
    }
    if moves.get(1).is_some_and(|&(second, _)| second == 0) {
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
