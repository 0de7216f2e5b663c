//! Reading a variable as a board of queens or as a sudoku.

use super::{Slot, grid, pairs};
use crate::problems::queens::Attack;
use crate::problems::sudoku::{Shape, symbol};
use crate::problems::{Facts, queens, sudoku};
use crate::program::recording::{Kind, Moment, Value, Variable};
use crate::program::run::{CallId, Fork, Run};
use crate::scene::{Grid, Size, Square};

/// So many calls are enough to tell what a board is.
const SAMPLE: usize = 300;
const QUEENS: [&str; 4] = ["Q", "q", "♛", "♕"];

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
    keeping: Keeping,
}

/// How the program keeps its pieces.
#[derive(Clone)]
enum Keeping {
    /// A grid, or all its rows in one list, in which an empty square looks like this.
    Cells {
        blank: String,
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
    /// The likeliest variable to be a board of this game and size.
    pub(crate) fn find(run: &Run, game: Game, side: usize, first: CallId) -> Option<Self> {
        let readings = |variable: Variable| {
            let origins = [Square::new(0, 0), Square::new(1, 1)];
            let board = |keeping, origin| Self {
                game,
                variable: variable.name.clone(),
                side,
                origin,
                keeping,
            };
            let blank = |origin| {
                let cells = board(Keeping::Pairs, origin).cells(
                    run,
                    variable.value,
                    run.call(first).began,
                )?;
                let count = |text: &&String| {
                    cells.cells().iter().filter(|slot| slot.text == **text).count()
                };
                cells.cells().iter().map(|slot| &slot.text).max_by_key(count).cloned()
            };
            let mut boards = Vec::from_iter(origins.into_iter().filter_map(|origin| {
                Some(board(Keeping::Cells { blank: blank(origin)? }, origin))
            }));
            if game == Game::Queens {
                boards.extend(
                    columns(run, &variable, side, first)
                        .map(|(filled, origin)| board(Keeping::Columns { filled }, origin)),
                );
                boards.extend(origins.map(|origin| board(Keeping::Pairs, origin)));
            }
            boards
        };
        let boards = run.variables(first, run.call(first).began).into_iter().flat_map(readings);
        let boards: Vec<Self> = boards.filter(|board| board.fills_up(run, first)).collect();
        boards.into_iter().rev().max_by_key(|board| {
            (board.keeps_rules(run, first), matches!(board.keeping, Keeping::Cells { .. }))
        })
    }

    /// The board, if it is plain without being told what the program solves.
    pub(crate) fn plain(run: &Run) -> Option<Self> {
        let speaks_of = |word| {
            run.outline
                .lines
                .iter()
                .chain([&run.outline.file])
                .any(|line| line.to_lowercase().contains(word))
        };
        let sudoku = [9, 4, 6, 16]
            .into_iter()
            .filter_map(|side| Self::find(run, Game::Sudoku, side, 0))
            .find(|board| {
                let givens = board.at_start(run, 0);
                let fullest = (0..run.calls.len().min(SAMPLE) as CallId)
                    .max_by_key(|&id| run.call(id).depth)
                    .map(|id| board.at_start(run, id));
                let is_said = board.side == 9 || speaks_of("sudoku");
                let pieces = if is_said { &givens } else { fullest.as_ref().unwrap_or(&givens) };
                let clash = |a: &Placement, b: &Placement| {
                    a.square != b.square
                        && a.digit == b.digit
                        && Shape::of_side(board.side).shared_unit(a.square, b.square).is_some()
                };
                givens.len() >= board.side - 1
                    && !pieces.iter().any(|a| pieces.iter().any(|b| clash(a, b)))
                    && run
                        .calls
                        .iter()
                        .take(SAMPLE)
                        .any(|call| call.forks.len() == board.side || is_said)
            });
        let sample = || run.calls.iter().take(SAMPLE);
        let widest = sample().map(|call| call.forks.len()).max()?;
        let stated = run.variables(0, run.calls[0].began).into_iter().filter_map(|variable| {
            variable.value.index().or_else(|| {
                variable
                    .value
                    .container()
                    .map(|id| run.history.entries(id, run.calls[0].began).count())
            })
        });
        let mut sides: Vec<usize> =
            stated.filter(|side| (widest..=widest + 1).contains(side)).chain([widest]).collect();
        sides.sort_by_key(|&side| {
            side != widest
                || widest > run.calls.iter().map(|call| call.depth + 1).max().unwrap_or(0)
                || run.answers.is_empty()
        });
        let is_plain = |board: &Self| {
            let has_queens = (0..sample().len() as CallId).any(|id| {
                board
                    .at_start(run, id)
                    .iter()
                    .any(|queen| QUEENS.contains(&queen.slot.text.as_str()))
            });
            speaks_of("queen")
                || has_queens
                || board.keeps_rules(run, 0) && sample().any(|call| call.depth >= 3)
        };
        sudoku.or_else(|| {
            sides
                .into_iter()
                .filter(|side| (4..=64).contains(side))
                .find_map(|side| Self::find(run, Game::Queens, side, 0))
                .filter(is_plain)
        })
    }

    /// What follows `--as` to name this puzzle.
    pub(crate) fn arguments(&self, run: &Run) -> String {
        let mut cells = Grid::from_fn(Size::new(self.side, self.side), |_| '.');
        self.at_start(run, 0).iter().for_each(|given| cells[given.square] = symbol(given.digit));
        match self.game {
            Game::Queens => format!("queens {}", self.side),
            Game::Sudoku => format!("sudoku {}", String::from_iter(cells.cells())),
        }
    }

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

    pub(crate) fn is_cells(&self) -> bool {
        matches!(self.keeping, Keeping::Cells { .. })
    }

    /// The square and the digit that a fork is about. A refused one is on no board, so its siblings must tell.
    pub(crate) fn tried(&self, run: &Run, fork: Fork) -> Option<(Square, usize)> {
        let number = match fork {
            Fork::Call(id) => return self.newest(run, id),
            Fork::Turn(number) => number,
        };
        let (id, (_, value, at)) = (run.turn(number).call, run.candidate(fork).pop()?);
        let value: usize = run.history.show_bare(value, at).parse().ok()?;
        let examples = || {
            (1..run.calls.len().min(SAMPLE / 10) as CallId)
                .filter_map(|id| Some((id, self.newest(run, id)?.0)))
        };
        let size = Size::new(self.side, self.side);
        if self.game == Game::Sudoku {
            let first_blank = |id| {
                let pieces = self.at_start(run, id);
                size.squares().find(|&square| pieces.iter().all(|piece| piece.square != square))
            };
            let goes_in_order = || {
                examples().all(|(child, square)| {
                    run.call(child).parent.and_then(first_blank) == Some(square)
                })
            };
            let sibling = run
                .children(id)
                .find_map(|child| self.newest(run, child))
                .map(|(square, _)| square);
            return Some((sibling.or_else(|| first_blank(id).filter(|_| goes_in_order()))?, value))
                .filter(|_| (1..=self.side).contains(&value));
        }
        let given = self.at_start(run, run.call(id).outermost).len();
        let line = |id| run.call(id).depth + given;
        let on = |is_by_rows, line, place: usize| {
            Some(if is_by_rows {
                Square::new(line, place.checked_sub(self.origin.col)?)
            } else {
                Square::new(place.checked_sub(self.origin.row)?, line)
            })
        };
        let fits = |&is_by_rows: &bool| {
            examples().all(|(child, square)| {
                let place =
                    run.candidate(Fork::Call(child)).pop().and_then(|(_, value, _)| value.index());
                run.call(child).parent.is_none_or(|parent| {
                    place.and_then(|place| on(is_by_rows, line(parent), place)) == Some(square)
                })
            })
        };
        Some((
            on([true, false].into_iter().find(fits)?, line(id), value)
                .filter(|&square| size.contains(square))?,
            0,
        ))
    }

    /// The piece that a call has, and its caller had not.
    fn newest(&self, run: &Run, id: CallId) -> Option<(Square, usize)> {
        let (call, parent) = (run.call(id), run.call(id).parent?);
        let before = self.placements(run, parent, call.depth - 1, call.prepared);
        let mut pieces =
            self.at_start(run, id).into_iter().map(|piece| (piece.square, piece.digit));
        pieces.rfind(|&piece| before.iter().all(|old| (old.square, old.digit) != piece))
    }

    /// `None` in the list stands for a piece that is off the board.
    fn read(
        &self,
        run: &Run,
        call: CallId,
        depth: usize,
        at: Moment,
    ) -> Option<Vec<Option<Placement>>> {
        let (history, value) = (&run.history, run.variable(&self.variable, call, at)?.value);
        let queen = |(square, slot): (Square, Slot)| {
            let square = square.moved(
                (-(self.origin.row as isize), -(self.origin.col as isize)),
                Size::new(self.side, self.side),
            )?;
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
            Keeping::Cells { blank } => {
                let cells = self.cells(run, value, at)?;
                let has_queens =
                    cells.cells().iter().any(|slot| QUEENS.contains(&slot.text.as_str()));
                let digit = |slot: &Slot| match self.game {
                    Game::Queens if has_queens => QUEENS.contains(&slot.text.as_str()).then_some(0),
                    Game::Queens => (slot.text != *blank && !slot.is_blank()).then_some(0),
                    Game::Sudoku => {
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

    fn cells(&self, run: &Run, value: Value, at: Moment) -> Option<Grid<Slot>> {
        let (size, first) = (Size::new(self.side, self.side), self.origin.row);
        let flat = || {
            let slots = Vec::from_iter(Slot::all(&run.history, value, at).take(size.area() + 1));
            (slots.len() == size.area())
                .then(|| Grid::from_fn(size, |square| slots[size.index(square)].clone()))
        };
        let cells = grid(&run.history, value, at)
            .or_else(flat)
            .filter(|cells| cells.size() == Size::new(self.side + first, self.side + first))?;
        Some(Grid::from_fn(size, |square| {
            cells[Square::new(square.row + first, square.col + first)].clone()
        }))
    }

    /// Whether it gains pieces on the first way down, before any undo can have gone wrong. Queens come one at a time.
    fn fills_up(&self, run: &Run, first: CallId) -> bool {
        let descent = std::iter::successors(Some(first), |&id| {
            run.children(id)
                .max_by_key(|&child| run.children(child).next().is_some().then_some(!child))
        });
        let count = |id| {
            Some(
                self.read(run, id, run.call(id).depth, run.call(id).began)?
                    .into_iter()
                    .collect::<Option<Vec<_>>>()?
                    .len(),
            )
        };
        let counts: Option<Vec<usize>> = descent.take(SAMPLE).map(count).collect();
        counts.is_some_and(|counts| match self.game {
            Game::Queens => {
                counts[0] <= 1
                    && counts.get(1).is_some_and(|&second| second <= counts[0] + 2)
                    && counts.last() > counts.first()
            }
            Game::Sudoku => {
                counts[0] < self.side * self.side
                    && (counts.last() > counts.first() || counts.len() == 1)
            }
        })
    }

    /// Whether no call that goes on to try something has two queens in a line.
    fn keeps_rules(&self, run: &Run, first: CallId) -> bool {
        let mut calls = run
            .each_call()
            .skip(first as usize)
            .take(SAMPLE)
            .filter(|(_, call)| call.forks.iter().any(|fork| matches!(fork, Fork::Call(_))));
        self.game == Game::Queens
            && calls.all(|(id, _)| {
                Attack::among(&Vec::from_iter(
                    self.at_start(run, id).iter().map(|queen| queen.square),
                ))
                .is_none()
            })
    }
}

/// If a variable may hold a column for each row: how many an outermost call has filled, and what it counts from.
fn columns(
    run: &Run,
    variable: &Variable,
    side: usize,
    first: CallId,
) -> Option<(Option<usize>, Square)> {
    let (history, began) = (&run.history, run.call(first).began);
    let is_map = variable.value.container().is_some_and(|id| history.kind(id) == Kind::Map);
    (history.is_sequence(variable.value) || is_map).then_some(())?;
    let length = history.items(variable.value, began).count();
    // The entry that each call has more than its caller, or has been written for it.
    let newest = |(id, call): (CallId, &crate::program::run::ProgramCall)| {
        let value =
            run.variable(&variable.name, id, call.began).filter(|_| call.outermost == first)?.value;
        let older = run.variable(&variable.name, call.parent?, call.prepared)?.value;
        let entries = |value: Value, at| match value {
            Value::Ref(id) => Vec::from_iter(history.entries(id, at)),
            _ => Vec::from_iter((0..).map(Value::Int).zip(history.items(value, at))),
        };
        let before = entries(older, call.prepared);
        let (row, col) =
            entries(value, call.began).into_iter().find(|entry| !before.contains(entry))?;
        Some((row.int()? - call.depth as i32 + 1, col.int()?))
    };
    let written: Vec<(i32, i32)> =
        run.each_call().skip(first as usize).take(SAMPLE).filter_map(newest).collect();
    let offset = usize::try_from(written.iter().map(|&(offset, _)| offset).min()?)
        .ok()
        .filter(|&offset| offset <= 1)?;
    let (least, most) =
        (written.iter().map(|&(_, col)| col).min()?, written.iter().map(|&(_, col)| col).max()?);
    let first_row = if length == side || !is_map && length <= 1 { 0 } else { offset };
    let first_col = if least == 0 || is_map && length > 0 && first_row == 0 {
        0
    } else {
        first_row.max(usize::from(most == side as i32))
    };
    let is_preset = length >= side;
    let fits =
        most >= 2.min(side as i32 - 1) && (length <= 1 || length == side || length == side + 1);
    // A map that is never cleared is overwritten as a list of full length is.
    fits.then_some((
        (is_preset || is_map).then_some(offset - first_row),
        Square::new(first_row, first_col),
    ))
}
