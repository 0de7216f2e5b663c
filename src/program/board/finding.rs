//! Telling which variable is the board, and how it keeps its pieces. Every reading is tried, and the best is kept.

use super::Slot;
use super::game::{Game, GameBoard, Keeping, SAMPLE};
use super::tried::Filling;
use crate::problems::queens::Attack;
use crate::program::recording::{Kind, Value, Variable};
use crate::program::run::{CallId, Run};
use crate::scene::Square;

const ORIGINS: [Square; 2] = [Square::new(0, 0), Square::new(1, 1)];

impl GameBoard {
    /// The likeliest board of this game and size in the search that the call `first` begins.
    pub(crate) fn find(run: &Run, game: Game, side: usize, first: CallId) -> Option<Self> {
        let mut boards = Vec::new();
        for variable in run.variables(first, run.call(first).began) {
            let name = variable.name.clone();
            let pairs = |origin| Self {
                game,
                variable: name.clone(),
                side,
                origin,
                keeping: Keeping::Pairs,
                filling: Filling::Unknown,
            };
            boards
                .extend(ORIGINS.into_iter().flat_map(|origin| pairs(origin).as_grids(run, first)));
            if game == Game::Queens {
                boards.extend(
                    columns(run, &variable, side, first)
                        .map(|(keeping, origin)| Self { keeping, ..pairs(origin) }),
                );
                boards.extend(ORIGINS.map(pairs));
            }
        }
        let merit = |board: &Self| {
            (board.keeps_rules(run, first), board.is_cells(), board.starts_at_an_edge(run, first))
        };
        let best = boards
            .into_iter()
            .filter(|board| board.fills_up(run, first))
            .rev()
            .max_by_key(merit)?;
        Some(Self { filling: best.find_filling(run), ..best })
    }

    /// The ways to read it as a grid. Some grids count attacks, and have one mark of several for a queen.
    fn as_grids(&self, run: &Run, first: CallId) -> Vec<Self> {
        let slots = |id: CallId| {
            let began = run.call(id).began;
            Some(
                self.cells(run, run.variable(&self.variable, id, began)?.value, began)?
                    .cells()
                    .to_vec(),
            )
        };
        let count = |slots: &[Slot], slot: &Slot| {
            slots.iter().filter(|other| other.text == slot.text).count()
        };
        let empty = slots(first).unwrap_or_default();
        let Some(blank) = empty.iter().max_by_key(|slot| count(&empty, slot)) else {
            return Vec::new();
        };

        let mut marked = run
            .children(first)
            .next()
            .filter(|_| self.game == Game::Queens)
            .and_then(slots)
            .unwrap_or_default();
        marked.retain(|slot| !slot.is_blank() || slot.text != blank.text);
        let lone = marked.iter().filter(|slot| marked.len() > 1 && count(&marked, slot) == 1);
        let queens = [None].into_iter().chain(lone.map(|slot| Some(slot.text.clone())));
        queens
            .map(|queen| Self {
                keeping: Keeping::Cells { blank: blank.text.clone(), queen },
                ..self.clone()
            })
            .collect()
    }

    /// Whether it gains pieces on the first way down, before any undo can have gone wrong.
    fn fills_up(&self, run: &Run, first: CallId) -> bool {
        let goes_on = |&id: &CallId| run.children(id).next().is_some();
        let down = |&id: &CallId| run.children(id).find(goes_on).or(run.children(id).next_back());
        let count = |id| {
            let pieces = self.read(run, id, run.call(id).depth, run.call(id).began)?;
            pieces.iter().all(Option::is_some).then_some(pieces.len())
        };
        let counts: Option<Vec<usize>> =
            std::iter::successors(Some(first), down).take(SAMPLE).map(count).collect();
        match (self.game, counts.as_deref()) {
            (Game::Queens, Some(all @ &[first @ (0 | 1), second, ..])) => {
                second <= first + 2 && all[all.len() - 1] > first
            }
            (Game::Sudoku, Some(&[only])) => only < self.size().area(),
            (Game::Sudoku, Some(&[first, .., last])) => last > first,
            _ => false,
        }
    }

    /// Whether no call that goes on to make another has two queens in a line.
    pub(super) fn keeps_rules(&self, run: &Run, first: CallId) -> bool {
        let queens = |id| Vec::from_iter(self.at_start(run, id).iter().map(|queen| queen.square));
        let mut builders = sample(run, first).filter(|&id| run.children(id).next().is_some());
        self.game == Game::Queens && builders.all(|id| Attack::among(&queens(id)).is_none())
    }

    /// In a grid with room to spare, the wrong origin leaves the first row and column empty.
    fn starts_at_an_edge(&self, run: &Run, first: CallId) -> bool {
        let pieces = run.children(first).next().map(|child| self.at_start(run, child));
        pieces.is_none_or(|pieces| pieces.iter().any(|piece| piece.square.pair().contains(&0)))
    }
}

pub(super) fn sample(run: &Run, first: CallId) -> impl Iterator<Item = CallId> {
    (first..run.calls.len() as CallId).take(SAMPLE)
}

/// The reading of a variable as a column for each row, with what it counts from.
fn columns(
    run: &Run,
    variable: &Variable,
    side: usize,
    first: CallId,
) -> Option<(Keeping, Square)> {
    let history = &run.history;
    let is_map = variable.value.container().is_some_and(|id| history.kind(id) == Kind::Map);
    let length = history.items(variable.value, run.call(first).began).count();
    if !(is_map || history.is_sequence(variable.value)) || (2..side).contains(&length) {
        return None;
    }
    let within = sample(run, first).filter(|&id| run.call(id).outermost == first);
    let (offsets, columns): (Vec<i64>, Vec<i64>) =
        within.filter_map(|id| newest_entry(run, &variable.name, id)).unzip();
    // The outermost call writes row 0, or else row 1.
    let offset = usize::try_from(offsets.into_iter().min()?).ok().filter(|&offset| offset <= 1)?;
    let (least, most) = (*columns.iter().min()?, *columns.iter().max()?);

    let first_row = if length == side || !is_map && length <= 1 { 0 } else { offset };
    let first_col = if least == 0 { 0 } else { first_row.max(usize::from(most == side as i64)) };
    // A map that is never cleared is overwritten as a list of full length is.
    let filled = (length >= side || is_map).then_some(offset - first_row);
    // Zeros and ones alone would be flags.
    (most >= 2.min(side as i64 - 1))
        .then_some((Keeping::Columns { filled }, Square::new(first_row, first_col)))
}

/// The entry that a call has and its caller had not: how far its key is from the caller's depth, and its value.
fn newest_entry(run: &Run, name: &str, id: CallId) -> Option<(i64, i64)> {
    let (history, call) = (&run.history, run.call(id));
    let entries = |id, at| {
        Some(match run.variable(name, id, at)?.value {
            Value::Ref(id) => Vec::from_iter(history.entries(id, at)),
            tuple => Vec::from_iter((0..).map(Value::Int).zip(history.items(tuple, at))),
        })
    };
    let before = entries(call.parent?, call.prepared)?;
    let (row, col) = entries(id, call.began)?.into_iter().find(|entry| !before.contains(entry))?;
    Some((i64::from(row.int()?) - call.depth as i64 + 1, col.int()?.into()))
}
