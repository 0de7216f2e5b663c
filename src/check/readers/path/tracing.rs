//! The order of the squares that a printed board only marks.

use std::sync::Arc;

use super::squares::numbers;
use crate::player::Inspect;
use crate::problems::shared::path::{Heading, Path, PathMove, SIDES, Squares};
use crate::scene::{Grid, Square};
use crate::search::{Event, Problem, Search, Status};

/// In the order of [`SIDES`].
pub(super) const ARROWS: [[char; 4]; 2] = [['v', '<', '>', '^'], ['↓', '←', '→', '↑']];

/// The likeliest first, since the later ones may also stand for a wall or the floor.
pub(super) const MARKS: &str = "*+o@OxXP21";

pub(super) const FLOORS: &str = " .·_-01";
/// A board has few symbols, and each is searched through.
const MOST_MARKS: usize = 6;

/// To find the order of marked squares, where they touch each other on many sides.
const MOST_STEPS: u64 = 2_000_000;

/// What the marks on a board make.
pub(super) enum Traced {
    Whole(Vec<[i64; 2]>),
    /// The beginning of a path, as a search shows on its way.
    Begun(Vec<[i64; 2]>),
    Broken,
}

/// A path through all the squares with an arrow or the first of the `marks`, after as many others as were
/// printed `earlier` in the same way. `None` if nothing is marked.
pub(super) fn marked<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    board: &Grid<String>,
    marks: &str,
    earlier: usize,
) -> Option<Traced> {
    let size = board.size();
    // Among the letters of a word search, an `O` or a `v` is one of them, unless other arrows are there.
    let is_another_letter =
        |symbol: char| symbol.is_alphabetic() && !MARKS.contains(symbol) && symbol != 'v';
    let has_letters = start.as_ref().start.is_none()
        && board.cells().iter().any(|cell| cell.contains(is_another_letter))
        && !board.cells().iter().any(|cell| cell.contains(['<', '>', '^']));
    let may_mark = |symbol: &char| !has_letters || !symbol.is_alphabetic();
    let arrow = |square: Square| {
        ARROWS.iter().find_map(|arrows| {
            SIDES.iter().nth(
                arrows
                    .iter()
                    .position(|&arrow| may_mark(&arrow) && board[square].contains(arrow))?,
            )
        })
    };
    let arrows = Grid::from_fn(size, arrow);
    let has_arrows = arrows.cells().iter().any(Option::is_some);
    let mark = marks
        .chars()
        .filter(may_mark)
        .find(|&mark| board.cells().iter().any(|cell| is_just(cell, mark)))
        .filter(|_| !has_arrows);
    let marks = Squares::of(
        size,
        size.squares().filter(|&square| {
            arrows[square].is_some() || mark.is_some_and(|mark| is_just(&board[square], mark))
        }),
    );
    let is_bare = marks.len() == 0;
    let unvisited = size
        .squares()
        .filter(|&square| marks.contains(square) && !start.as_ref().has_visited(square))
        .count();
    let mut search =
        Search::new(Tracing { walk: start.clone(), board: (marks, arrows).into(), unvisited });
    let (mut whole, mut begun, mut found) = (None, None, 0);
    while found <= earlier && search.totals().steps < MOST_STEPS + 10 * size.area() as u64 {
        let tracing = search.problem();
        if begun.is_none() && tracing.unvisited == 0 && tracing.status() == Status::Open {
            begun = Some(tracing.path());
        }
        match search.step() {
            Some(Event::Solution) => (whole, found) = (Some(search.problem().path()), found + 1),
            Some(_) => {}
            None => break,
        }
    }
    let unfinished = || begun.map_or(Traced::Broken, Traced::Begun);
    whole.map(Traced::Whole).or_else(|| (!is_bare).then(unfinished))
}

/// The first path that some other symbol of a maze's board marks. The floor may be one by chance.
pub(super) fn marked_otherwise<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    board: &Grid<String>,
    earlier: usize,
) -> Option<Vec<[i64; 2]>> {
    // Beside the usual marks, others show the dead ends.
    let is_usual = |symbol: char| symbol == '*' || ARROWS.as_flattened().contains(&symbol);
    if start.as_ref().start.is_none() || board.cells().iter().any(|cell| cell.contains(is_usual)) {
        return None;
    }
    let has_spaces = board.cells().iter().any(|cell| cell == " ");
    let is_floor = |cell: &str| FLOORS.contains(cell) && !(cell == "." && has_spaces);
    let is_a_mark = |cell: &&String| cell.chars().count() == 1 && !is_floor(cell);
    // The start or the goal alone is no path.
    let mut symbols = Vec::from_iter(board.cells().iter().filter(is_a_mark));
    symbols.sort_unstable();
    let marks = symbols.chunk_by(|one, next| one == next).filter(|same| same.len() > 1);
    marks.take(MOST_MARKS).find_map(|same| match marked(start, board, same[0], earlier)? {
        Traced::Whole(path) => Some(path),
        _ => None,
    })
}

/// So `-1` is not the mark `1`.
fn is_just(cell: &str, mark: char) -> bool {
    cell.chars().eq([mark])
}

/// The walk that keeps to the marks and arrows of a printed board. Its last square need not be marked.
#[derive(Clone)]
struct Tracing<P> {
    walk: P,
    board: Arc<(Squares, Grid<Option<Heading>>)>,
    unvisited: usize,
}

impl<P: AsRef<Path>> Tracing<P> {
    fn path(&self) -> Vec<[i64; 2]> {
        self.walk.as_ref().squares().map(numbers).collect()
    }
}

impl<P: Inspect<Choice = PathMove> + AsRef<Path>> Problem for Tracing<P> {
    type Choice = PathMove;
    type Candidates = P::Candidates;

    fn candidates(&self) -> P::Candidates {
        self.walk.candidates()
    }

    fn allows(&self, step: PathMove) -> bool {
        let arrow = self.walk.as_ref().tip().and_then(|tip| self.board.1[tip]);
        self.walk.allows(step) && arrow.is_none_or(|arrow| step.heading == Some(arrow))
    }

    fn place(&mut self, step: PathMove) {
        self.walk.place(step);
        self.unvisited -= usize::from(self.board.0.contains(step.square()));
    }

    fn unplace(&mut self, step: PathMove) {
        self.walk.unplace(step);
        self.unvisited += usize::from(self.board.0.contains(step.square()));
    }

    fn status(&self) -> Status {
        let is_astray = self.walk.as_ref().tip().is_some_and(|tip| {
            !self.board.0.contains(tip) && Some(tip) != self.walk.as_ref().start
        });
        match self.walk.status() {
            Status::Solved if self.unvisited == 0 => Status::Solved,
            Status::Open if !is_astray => Status::Open,
            _ => Status::Failed,
        }
    }
}
