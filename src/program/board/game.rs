//! Reading a variable as a board of queens or as a sudoku.

use super::tried::Filling;
use super::{Slot, grid, pairs};
use crate::problems::{Facts, queens, sudoku};
use crate::program::recording::{Moment, Value};
use crate::program::run::{CallId, Run};
use crate::scene::{Grid, Size, Square};

/// So many calls are enough to tell what a board is.
pub(super) const SAMPLE: usize = 300;
pub(super) const QUEENS: [&str; 4] = ["Q", "q", "♛", "♕"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Queens,
    Sudoku,
}

impl Game {
    pub(crate) fn of(problem: &Facts) -> Option<Self> {
        let games = [(queens::FACTS.name, Self::Queens), (sudoku::FACTS.name, Self::Sudoku)];
        games.into_iter().find(|&(name, _)| name == problem.name).map(|(_, game)| game)
    }
}

#[derive(Clone)]
pub(crate) struct GameBoard {
    pub(crate) game: Game,
    pub(crate) variable: String,
    pub(crate) side: usize,
    /// The numbers that the program gives the first row and the first column.
    pub(crate) origin: Square,
    pub(super) keeping: Keeping,
    pub(super) filling: Filling,
}

/// How the program keeps its pieces.
#[derive(Clone)]
pub(super) enum Keeping {
    /// A grid, or all its rows in one list. A queen is this mark or, with none, whatever is not blank.
    Cells {
        blank: String,
        queen: Option<String>,
    },
    /// A column for each row. Where the rows are overwritten, a call at depth 0 has so many filled.
    Columns {
        filled: Option<usize>,
    },
    Pairs,
}

/// A queen or a digit.
#[derive(Clone)]
pub(crate) struct Placement {
    pub(crate) square: Square,
    /// 0 for a queen.
    pub(crate) digit: usize,
    pub(crate) slot: Slot,
}

impl GameBoard {
    pub(crate) fn at_start(&self, run: &Run, id: CallId) -> Vec<Placement> {
        self.placements(run, id, run.call(id).depth, run.call(id).began)
    }

    /// The pieces that a call sees at some moment, when `depth` choices are in place.
    pub(crate) fn placements(
        &self,
        run: &Run,
        call: CallId,
        depth: usize,
        at: Moment,
    ) -> Vec<Placement> {
        self.read(run, call, depth, at).unwrap_or_default().into_iter().flatten().collect()
    }

    pub(crate) fn size(&self) -> Size {
        Size::new(self.side, self.side)
    }

    pub(crate) fn is_cells(&self) -> bool {
        matches!(self.keeping, Keeping::Cells { .. })
    }

    /// `None` in the list stands for a piece that is off the board.
    pub(super) fn read(
        &self,
        run: &Run,
        call: CallId,
        depth: usize,
        at: Moment,
    ) -> Option<Vec<Option<Placement>>> {
        let (history, value) = (&run.history, run.variable(&self.variable, call, at)?.value);
        let queen = |(square, slot): (Square, Slot)| {
            let square = square
                .moved((-(self.origin.row as isize), -(self.origin.col as isize)), self.size())?;
            Some(Placement { square, digit: 0, slot })
        };
        Some(match &self.keeping {
            Keeping::Pairs => pairs(history, value, at)?.into_iter().map(queen).collect(),
            Keeping::Columns { filled } => {
                let rows = match value {
                    Value::Ref(id) => {
                        Vec::from_iter(history.entries(id, at).map(|(row, _)| row.index()))
                    }
                    _ => Vec::from_iter((0..).map(Some).take(history.items(value, at).count())),
                };
                let items = rows
                    .into_iter()
                    .zip(history.items(value, at))
                    .zip(Slot::all(history, value, at));
                let in_use = items
                    .filter(|((row, _), _)| row.is_none_or(|row| row >= self.origin.row))
                    .take(filled.map_or(usize::MAX, |filled| filled + depth));
                in_use
                    .map(|((row, col), slot)| queen((Square::new(row?, col.index()?), slot)))
                    .collect()
            }
            Keeping::Cells { blank, queen } => {
                let cells = self.cells(run, value, at)?;
                let has_queens =
                    cells.cells().iter().any(|slot| QUEENS.contains(&slot.text.as_str()));
                let digit = |slot: &Slot| match (self.game, queen) {
                    (Game::Queens, Some(queen)) => (slot.text == *queen).then_some(0),
                    (Game::Queens, None) if has_queens => {
                        QUEENS.contains(&slot.text.as_str()).then_some(0)
                    }
                    (Game::Queens, None) => (slot.text != *blank && !slot.is_blank()).then_some(0),
                    (Game::Sudoku, _) => {
                        slot.text.parse().ok().filter(|digit| (1..=self.side).contains(digit))
                    }
                };
                let piece = |(square, slot): (Square, &Slot)| {
                    Some(Some(Placement { square, digit: digit(slot)?, slot: slot.clone() }))
                };
                cells.size().squares().zip(cells.cells()).filter_map(piece).collect()
            }
        })
    }

    pub(super) fn cells(&self, run: &Run, value: Value, at: Moment) -> Option<Grid<Slot>> {
        let (size, first) = (self.size(), self.origin.row);
        let flat = || {
            let slots = Vec::from_iter(Slot::all(&run.history, value, at).take(size.area() + 1));
            (slots.len() == size.area())
                .then(|| Grid::from_fn(size, |square| slots[size.index(square)].clone()))
        };
        let cells = grid(&run.history, value, at).or_else(flat).filter(|cells| {
            let Size { rows, cols } = cells.size();
            rows == cols
                && (rows == self.side + first || self.game == Game::Queens && rows > self.side + 1)
        })?;
        Some(Grid::from_fn(size, |square| {
            cells[Square::new(square.row + first, square.col + first)].clone()
        }))
    }
}
