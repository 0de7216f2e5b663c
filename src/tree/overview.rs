//! A tree too large for nodes, as a map: steps run to the right, and depth runs down.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::column::{Column, ColumnBuilder, is_sampled};
use super::level_name;
use crate::player::{Player, Tried};
use crate::search::{Budget, Progress};

pub(crate) struct Overview {
    scout: Box<dyn Player>,
    /// The steps in one column.
    scale: u64,
    /// The steps in view, up to the present one.
    steps: RangeInclusive<u64>,
    /// By their numbers from the start of the search. Only those in view are kept.
    columns: BTreeMap<u64, Column>,
    builder: Option<ColumnBuilder>,
}

/// One level of the tree, or several where it is deep.
#[derive(Debug, PartialEq)]
pub(crate) struct Band<'a> {
    pub(crate) depths: Range<usize>,
    pub(crate) name: String,
    pub(crate) bars: Vec<Bar<'a>>,
    /// The nodes that are too small for bars.
    pub(crate) patches: Vec<Patch>,
}

/// A node that stays in place for several columns.
#[derive(Debug, PartialEq)]
pub(crate) struct Bar<'a> {
    pub(crate) columns: Range<usize>,
    pub(crate) tried: &'a Tried,
}

/// So many nodes, or solutions, in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub(crate) column: usize,
    pub(crate) count: u64,
    /// The step of the first.
    pub(crate) step: u64,
}

/// The steps in one column. It grows by jumps, so that columns outlast many steps of play.
pub(super) fn scale(steps: &RangeInclusive<u64>, columns: usize) -> u64 {
    // A view may start and end within a column.
    let columns = columns.saturating_sub(1).max(1) as u64;
    let least = (steps.end() - steps.start()).div_ceil(columns).max(1);
    least.next_multiple_of(1 << least.ilog2().saturating_sub(3))
}

impl Overview {
    pub(super) fn new(player: &dyn Player, scale: u64) -> Self {
        Self { scout: player.fork(), scale, steps: 0..=0, columns: BTreeMap::new(), builder: None }
    }

    pub(crate) fn scale(&self) -> u64 {
        self.scale
    }

    /// Whether the patches count a sample of the nodes, and not all.
    pub(crate) fn is_sampled(&self) -> bool {
        is_sampled(self.scale)
    }

    /// The column that holds this step, if it is in view.
    pub(crate) fn column_of(&self, step: u64) -> Option<usize> {
        let (number, numbers) = (step.saturating_sub(1) / self.scale, self.numbers());
        (numbers.contains(&number)).then(|| (number - numbers.start) as usize)
    }

    /// For each column in view, how many steps come before it.
    pub(crate) fn column_starts(&self) -> impl Iterator<Item = u64> {
        self.numbers().map(|number| number * self.scale)
    }

    pub(super) fn aim(&mut self, steps: RangeInclusive<u64>) {
        self.steps = steps;
        let numbers = self.numbers();
        self.columns.retain(|number, _| numbers.contains(number));
        let scale = self.scale;
        self.builder.take_if(|builder| !numbers.contains(&(builder.column.after / scale)));
    }

    pub(super) fn is_done(&self) -> bool {
        self.builder.is_none() && self.next_sounding().is_none()
    }

    pub(super) fn work(&mut self, budget: Budget) {
        while let Some(mut builder) = self.builder.take().or_else(|| self.next_sounding()) {
            if builder.work(&mut *self.scout, self.scale, budget) == Progress::Underway {
                self.builder = Some(builder);
                return;
            }
            let column = builder.column;
            self.columns.insert(column.after / self.scale, column);
        }
    }

    fn numbers(&self) -> Range<u64> {
        self.steps.start() / self.scale..self.steps.end().div_ceil(self.scale)
    }

    /// For the first column that is missing, or that was made for another present.
    fn next_sounding(&self) -> Option<ColumnBuilder> {
        self.numbers().find_map(|number| {
            let after = number * self.scale;
            let until = after.saturating_add(self.scale).min(*self.steps.end());
            let known = self.columns.get(&number).map(|column| column.until);
            (known != Some(until)).then(|| ColumnBuilder::new(after, until))
        })
    }

    fn in_view(&self) -> impl Iterator<Item = (usize, &Column)> {
        let first = self.numbers().start;
        (self.columns.iter()).map(move |(number, column)| ((number - first) as usize, column))
    }

    pub(crate) fn solutions(&self) -> Vec<Patch> {
        let patch = |(position, column): (usize, &Column)| {
            Some(Patch { column: position, count: column.solutions, step: column.first_solution? })
        };
        self.in_view().filter_map(patch).collect()
    }

    /// The levels in view, in no more than this many bands.
    pub(crate) fn bands(&self, most: usize) -> Vec<Band<'_>> {
        let depths = || {
            (self.columns.values())
                .flat_map(|column| column.placed.keys().copied().chain([column.depth]))
        };
        let (most, end) = (most.max(1), depths().max().unwrap_or(0) + 1);
        // Levels above all the action are worth their rows only if there are rows to spare.
        let top = (depths().min().unwrap_or(1)).min(end.saturating_sub(most)).max(1);
        let thickness = (end - top).div_ceil(most).max(1);
        (top..end).step_by(thickness).map(|first| self.band(first..first + thickness)).collect()
    }

    fn band(&self, depths: Range<usize>) -> Band<'_> {
        let mut bars: Vec<Bar> = Vec::new();
        for (position, column) in self.in_view().filter(|_| depths.len() == 1) {
            match (bars.last_mut(), column.path.get(depths.start - 1)) {
                (Some(bar), Some(tried)) if bar.tried == tried => bar.columns.end = position + 1,
                (_, Some(tried)) => bars.push(Bar { columns: position..position + 1, tried }),
                (_, None) => {}
            }
        }
        let placed = |column| Column::placed_at(column, depths.clone());
        let choices = (self.columns.values().flat_map(placed))
            .map(|(_, tried)| tried)
            .chain(bars.iter().map(|bar| bar.tried));
        let name = level_name(depths.start, choices.filter(|_| depths.len() == 1));
        // Where most nodes have bars, shading between them would hide the labels of the rest.
        let is_wide = |bar: &Bar| bar.columns.len() > 1;
        let wide_columns: usize =
            bars.iter().filter(|bar| is_wide(bar)).map(|bar| bar.columns.len()).sum();
        if 3 * wide_columns < 2 * self.columns.len() {
            bars.retain(|bar| bar.columns.len() > 2);
        }

        let patch = |(position, column)| {
            Some(Patch {
                column: position,
                count: placed(column).map(|(count, _)| count).sum(),
                step: placed(column).map(|(_, tried)| tried.step).min()?,
            })
        };
        let is_free = |position| !bars.iter().any(|bar| bar.columns.contains(&position));
        let free = self.in_view().filter(|&(position, _)| is_free(position));
        Band { patches: free.filter_map(patch).collect(), depths, name, bars }
    }
}
