//! The shapes in which programs keep squares.

use crate::program::recording::{ContainerId, History, Kind, Moment, Value};
use crate::scene::{Grid, Size, Square};

/// A longer side than this is no board that anyone could watch.
const LONGEST_SIDE: usize = 256;

/// One item of a board or a list.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Slot {
    pub(crate) text: String,
    /// Where it is kept, unless that is in a string or a tuple.
    pub(crate) entry: Option<(ContainerId, Value)>,
}

impl Slot {
    /// The items of a string, a tuple or a container.
    pub(crate) fn all(
        history: &History,
        value: Value,
        at: Moment,
    ) -> Box<dyn Iterator<Item = Self> + '_> {
        match (value, history.text(value)) {
            (_, Some(text)) => Box::new(
                crate::text::letters(text).map(|letter| Self { text: letter.into(), entry: None }),
            ),
            (Value::Ref(id), _) => Box::new(history.entries(id, at).map(move |(key, value)| {
                let text = match history.kind(id) {
                    Kind::List => history.show_bare(value, at),
                    Kind::Set => history.show_bare(key, at),
                    _ => {
                        format!("{}: {}", history.show_bare(key, at), history.show_bare(value, at))
                    }
                };
                Self { text, entry: Some((id, key)) }
            })),
            _ => Box::new(
                history
                    .items(value, at)
                    .map(move |item| Self { text: history.show_bare(item, at), entry: None }),
            ),
        }
    }

    /// Whether it is one of the usual ways to write an empty square.
    pub(crate) fn is_blank(&self) -> bool {
        ["", " ", "\" \"", "\"\"", "\0", "0", "-1", ".", "_", "-", "False", "false", "None", "null"]
            .contains(&self.text.as_str())
    }
}

/// Rows of equal length, or a map from pairs to what stands there.
pub(crate) fn grid(history: &History, value: Value, at: Moment) -> Option<Grid<Slot>> {
    if let Some(id) = value.container().filter(|&id| history.kind(id) == Kind::Map) {
        let (last, _) = history
            .entries(id, at)
            .filter_map(|(key, _)| Some((square(history, key, at)?, ())))
            .max()?;
        let mut cells = Grid::from_fn(Size::new(last.row + 1, last.col + 1), |_| Slot::default());
        for (key, value) in history.entries(id, at) {
            let square =
                square(history, key, at).filter(|&square| cells.size().contains(square))?;
            cells[square] = Slot { text: history.show_bare(value, at), entry: Some((id, key)) };
        }
        return Some(cells);
    }
    let row = |row: Value| {
        let is_flat = history.items(row, at).next().is_none_or(|item| !history.is_sequence(item));
        let is_row = history.is_sequence(row) && is_flat || history.text(row).is_some();
        is_row.then(|| Slot::all(history, row, at).take(LONGEST_SIDE + 1).collect())
    };
    let rows: Vec<Vec<Slot>> =
        history.items(value, at).take(LONGEST_SIDE + 1).map(row).collect::<Option<_>>()?;
    let size = Size::new(rows.len(), rows.first()?.len());
    let is_grid = history.is_sequence(value) && rows.iter().all(|row| row.len() == size.cols);
    let mut slots = rows.into_iter().flatten();
    (is_grid && [size.rows, size.cols].iter().all(|side| (2..=LONGEST_SIDE).contains(side)))
        .then(|| Grid::from_fn(size, |_| slots.next().unwrap_or_default()))
}

/// The squares in a list or a set of pairs.
pub(crate) fn pairs(history: &History, value: Value, at: Moment) -> Option<Vec<(Square, Slot)>> {
    let is_list = history.is_sequence(value)
        || value.container().is_some_and(|id| history.kind(id) == Kind::Set);
    let squares = history.items(value, at).map(|item| square(history, item, at));
    squares
        .zip(Slot::all(history, value, at))
        .map(|(square, slot)| Some((square?, slot)))
        .collect::<Option<_>>()
        .filter(|_| is_list)
}

fn square(history: &History, pair: Value, at: Moment) -> Option<Square> {
    let mut numbers = history
        .items(pair, at)
        .map(|number| number.index().filter(|&number| number < LONGEST_SIDE));
    let square = Square::new(numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(square)
}
