//! Paths as programs print them: lists of squares, moves such as `DDRR`, numbered boards, and boards with marks.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Candidates, Heading, Rules, Squares, Step, Walk};
use crate::input::{PrintedRow, stacks};
use crate::scene::{Grid, Square, counted};
use crate::search::{Event, Problem, Search, Status};

/// Each of these is in the order of [`Heading::SIDES`].
const MOVES: [[&str; 4]; 4] = [
    ["d", "l", "r", "u"],
    ["down", "left", "right", "up"],
    ["s", "w", "e", "n"],
    ["south", "west", "east", "north"],
];
const ARROWS: [[char; 4]; 2] = [['v', '<', '>', '^'], ['↓', '←', '→', '↑']];
/// The likeliest first, since the later ones may also stand for a wall or the floor.
const MARKS: &str = "*+o@OxXP1";
/// To find the order of marked squares, where they touch each other on many sides.
const MOST_STEPS: u64 = 2_000_000;

/// Its line, and its squares as they were numbered or why it is no path.
pub(super) type Written = (usize, Result<Vec<[i64; 2]>, String>);

/// A program that prints each path in two ways is held to the first of these.
pub(super) fn paths<R: Rules>(start: &Walk<R>, rows: &[PrintedRow]) -> Vec<Written> {
    let ways: [fn(&Walk<R>, &[PrintedRow]) -> Vec<Written>; 3] = [square_lists, move_lists, boards];
    ways.into_iter()
        .map(|read| read(start, rows))
        .find(|paths| !paths.is_empty())
        .unwrap_or_default()
}

fn numbers(square: Square) -> [i64; 2] {
    [square.row as i64, square.col as i64]
}

fn square_lists<R: Rules>(start: &Walk<R>, rows: &[PrintedRow]) -> Vec<Written> {
    // On a narrow board, a row of two numbers may be a row of the board.
    let is_square =
        |row: &&PrintedRow| start.rules.size().cols != 2 || row.is_list || row.text.contains(',');
    let lists: Vec<_> = rows
        .iter()
        .filter(is_square)
        .map(|row| (row, row.pairs()))
        .filter(|(row, pairs)| !pairs.is_empty() || row.is_list && row.words.is_empty())
        .collect();
    // Under labels such as "Step 3:", each square is a group of its own.
    let is_stepwise = lists
        .windows(2)
        .all(|pair| pair[0].0.group != pair[1].0.group && !pair[0].0.label.is_empty());
    let continues = |(a, before): &(&PrintedRow, Vec<_>), (b, after): &(&PrintedRow, Vec<_>)| {
        before.len() == 1
            && after.len() == 1
            && (a.group == b.group || is_stepwise && *after != lists[0].1)
    };
    lists
        .chunk_by(continues)
        .map(|path| {
            (
                path[0].0.line,
                Ok(path.iter().flat_map(|(_, pairs)| pairs.clone()).collect()),
            )
        })
        .collect()
}

fn move_lists<R: Rules>(start: &Walk<R>, rows: &[PrintedRow]) -> Vec<Written> {
    let Some(first) = start
        .rules
        .start()
        .filter(|_| R::HEADINGS == Heading::SIDES)
    else {
        return Vec::new();
    };
    let spelled = |words: &[String]| {
        let headings = |names: &[&str; 4]| {
            words
                .iter()
                .map(|word| {
                    Some(
                        Heading::SIDES[names
                            .iter()
                            .position(|name| word.eq_ignore_ascii_case(name))?],
                    )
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
        .flat_map(|row| {
            paths_in(row)
                .into_iter()
                .map(|path| (row.line, walked(path)))
        })
        .collect()
}

fn boards<R: Rules>(start: &Walk<R>, rows: &[PrintedRow]) -> Vec<Written> {
    let size = start.rules.size();
    let found: Vec<_> = rows
        .iter()
        .filter_map(|row| Some((row, cells(row, size.cols)?)))
        .collect();
    let mut copies = HashMap::new();
    let mut path = |rows: &[(&PrintedRow, Vec<String>)]| {
        if rows.len() != size.rows {
            return Some(Err(format!(
                "It has {}, not {}.",
                counted(rows.len() as u64, "row"),
                size.rows
            )));
        }
        let board = Grid::from_fn(size, |square| rows[square.row].1[square.col].clone());
        // Different paths can cover the same squares.
        let earlier = *copies
            .entry(board.cells().concat())
            .and_modify(|count| *count += 1)
            .or_insert(0);
        numbered(&board).or_else(|| marked(start, &board, earlier))
    };
    stacks(&found, size.rows)
        .into_iter()
        .filter_map(|rows| Some((rows[0].0.line, path(rows)?)))
        .collect()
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
fn numbered(board: &Grid<String>) -> Option<Result<Vec<[i64; 2]>, String>> {
    let number = |square: Square| Some((board[square].parse::<u64>().ok()?, square));
    let mut moves: Vec<_> = board.size().squares().filter_map(number).collect();
    moves.sort_unstable();
    if moves.last()?.0 < 2 && board.size().area() > 1 {
        return None;
    }
    if moves.get(1).is_some_and(|&(second, _)| second == 0) {
        moves.retain(|&(number, _)| number > 0);
    }
    Some(
        match moves.array_windows().find(|[(a, _), (b, _)]| a == b) {
            Some([(number, first), (_, second)]) => Err(format!(
                "It has move {number} both at {first} and at {second}."
            )),
            None => Ok(moves
                .into_iter()
                .map(|(_, square)| numbers(square))
                .collect()),
        },
    )
}

/// A path through all the marked squares, after as many others as were printed `earlier` in the same way. `None` if nothing is marked.
fn marked<R: Rules>(
    start: &Walk<R>,
    board: &Grid<String>,
    earlier: usize,
) -> Option<Result<Vec<[i64; 2]>, String>> {
    let size = board.size();
    let arrow = |square: Square| {
        ARROWS.iter().find_map(|arrows| {
            Some(
                Heading::SIDES[arrows
                    .iter()
                    .position(|&arrow| board[square].contains(arrow))?],
            )
        })
    };
    let arrows = Grid::from_fn(size, arrow);
    let has_arrows = arrows.cells().iter().any(Option::is_some);
    let mark = MARKS
        .chars()
        .find(|&mark| board.cells().iter().any(|cell| cell.contains(mark)))
        .filter(|_| !has_arrows);
    let marks = Squares::of(
        size,
        size.squares().filter(|&square| {
            arrows[square].is_some() || mark.is_some_and(|mark| board[square].contains(mark))
        }),
    );
    let is_bare = marks.len() == 0;
    let unvisited = size
        .squares()
        .filter(|&square| marks.contains(square) && !start.path.has_visited(square))
        .count();
    let mut search = Search::new(Tracing {
        walk: start.clone(),
        board: (marks, arrows).into(),
        unvisited,
    });
    let (mut path, mut found) = (None, 0);
    while found <= earlier
        && search.totals().steps < MOST_STEPS + 10 * size.area() as u64
        && let Some(event) = search.step()
    {
        if event == Event::Solution {
            (path, found) = (
                Some(search.problem().walk.path.squares().map(numbers).collect()),
                found + 1,
            );
        }
    }
    (path.is_some() || !is_bare).then(|| {
        path.ok_or_else(|| {
            "Its marked squares form no single path from the start to the end.".into()
        })
    })
}

/// The walk that keeps to the marks and arrows of a printed board. Its last square need not be marked.
struct Tracing<R> {
    walk: Walk<R>,
    board: Arc<(Squares, Grid<Option<Heading>>)>,
    unvisited: usize,
}

impl<R> Clone for Tracing<R> {
    fn clone(&self) -> Self {
        Self {
            walk: self.walk.clone(),
            board: self.board.clone(),
            unvisited: self.unvisited,
        }
    }
}

impl<R: Rules> Problem for Tracing<R> {
    type Choice = Step;
    type Candidates = Candidates;

    fn candidates(&self) -> Candidates {
        self.walk.candidates()
    }

    fn allows(&self, step: Step) -> bool {
        let arrow = self.walk.path.tip().and_then(|tip| self.board.1[tip]);
        self.walk.allows(step) && arrow.is_none_or(|arrow| step.heading == Some(arrow))
    }

    fn place(&mut self, step: Step) {
        self.walk.place(step);
        self.unvisited -= usize::from(self.board.0.contains(step.square()));
    }

    fn unplace(&mut self, step: Step) {
        self.walk.unplace(step);
        self.unvisited += usize::from(self.board.0.contains(step.square()));
    }

    fn status(&self) -> Status {
        let is_astray =
            self.walk.path.tip().is_some_and(|tip| {
                !self.board.0.contains(tip) && Some(tip) != self.walk.rules.start()
            });
        match self.walk.status() {
            Status::Solved if self.unvisited == 0 => Status::Solved,
            Status::Open if !is_astray => Status::Open,
            _ => Status::Failed,
        }
    }
}
