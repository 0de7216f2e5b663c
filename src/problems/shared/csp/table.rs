//! The values left after each choice, as textbooks tabulate forward checking.

use std::collections::HashMap;

use super::{Assignment, Csp, Moment};
use crate::scene::{Cell, Mark, Pencil, PencilMark, Piece, Size, Table, scroll};
use crate::search::Event;

/// More values than this are counted.
const MOST_SPELLED: usize = 9;

impl Csp {
    /// Its last rows, and the columns round the action.
    pub(super) fn values_after_each_choice(
        &self,
        last: Option<Event<Assignment>>,
        room: Size,
    ) -> Table {
        let moment = Moment::new(self, last);
        let levels = Vec::from_iter(self.outer_levels.iter().chain([&self.level]));
        let variables = scroll(self.values.len(), room.cols, moment.focus().unwrap_or(0));
        let trail = self.domains.trail();
        let in_view =
            trail.iter().copied().zip(0..).filter(|(one, _)| variables.contains(&one.variable));
        let removed_at: HashMap<Assignment, usize> = in_view.collect();
        let row = |depth: usize| {
            let start = levels[depth].trail;
            let end = match levels.get(depth + 1) {
                Some(next) => next.trail,
                None if moment.is_before_narrowing() => start,
                None => trail.len(),
            };
            let fate = |value: Assignment| match removed_at.get(&value) {
                Some(&at) if at < end && at >= start && depth > 0 => PencilMark::JustRemoved,
                Some(&at) if at < end => PencilMark::Gone,
                _ => PencilMark::Left,
            };
            let choice = levels[depth].choice;
            let cell = |variable| match self.assignment(variable) {
                Some(held) if self.ranks[variable] < (self.givens + depth) as u32 => {
                    let mark = if choice == Some(held) { Mark::Latest } else { Mark::Placed };
                    Cell {
                        ground: self.words.ground(held.value),
                        ..Cell::text(self.words.symbol(held.value), mark)
                    }
                }
                _ => self.values_left(variable, fate),
            };
            let name = |choice: Assignment| {
                format!("{}={}", self.short_name(choice.variable), self.words.symbol(choice.value))
            };
            (choice.map_or("start".into(), name), variables.clone().map(cell).collect())
        };
        let first = levels.len().saturating_sub(room.rows);
        Table {
            heads: variables.clone().map(|variable| self.short_name(variable)).collect(),
            rows: (first..levels.len()).map(row).collect(),
            is_cut: first > 0 || variables.len() < self.values.len(),
        }
    }

    fn values_left(&self, variable: usize, fate: impl Fn(Assignment) -> PencilMark) -> Cell {
        let values = Assignment::all(variable, self.constraints.values);
        let left = values.clone().filter(|&value| fate(value) == PencilMark::Left).count();
        let mark = if left == 0 { Mark::Failed } else { Mark::None };
        if self.constraints.values > MOST_SPELLED {
            return Cell::text(format!("({left})"), mark);
        }
        let pencil = |one: Assignment| Pencil {
            symbol: self.words.symbol(one.value).chars().next().unwrap_or(' '),
            mark: fate(one),
            ground: self.words.ground(one.value),
        };
        Cell::new(Piece::Pencil(values.map(pencil).collect()), mark)
    }
}
