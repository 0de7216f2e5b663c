//! The items to choose from, and which of them are equal.

use anyhow::{Result, ensure};

use super::rules::Turn;
use crate::player::Account;
use crate::scene::{Cell, Ground, Mark};
use crate::text::short;

/// A set of items is one bit for each.
const MOST_ITEMS: usize = u64::BITS as usize;

pub(crate) struct Items {
    pub(crate) names: Vec<String>,
    /// For each item, the set of earlier items that equal it.
    pub(crate) earlier_twins: Vec<u64>,
}

impl Items {
    /// The listings deal with equal items only where there are some.
    pub(crate) fn flags(&self) -> &'static [&'static str] {
        if self.earlier_twins.iter().any(|&twins| twins != 0) { &["twins"] } else { &[] }
    }

    pub(crate) fn new(names: Vec<String>) -> Result<Self> {
        ensure!(
            names.len() <= MOST_ITEMS,
            "there are {} items, and the limit is {MOST_ITEMS}",
            names.len()
        );
        let twins = |i: usize| {
            let equal = (0..i).filter(|&earlier| names[earlier] == names[i]);
            equal.map(|earlier| 1 << earlier).sum()
        };
        Ok(Self { earlier_twins: (0..names.len()).map(twins).collect(), names })
    }

    /// Equal items go side by side, where the first of them stood.
    pub(crate) fn grouped(names: Vec<String>) -> Result<Self> {
        let Self { mut names, .. } = Self::new(names)?;
        let typed = names.clone();
        names.sort_by_key(|name| typed.iter().position(|first| first == name));
        Self::new(names)
    }

    /// For each item, 1 for the first of its kind, 2 for the second, and so on.
    pub(crate) fn copy_numbers(&self) -> impl Iterator<Item = u128> {
        let twins = self.earlier_twins.iter();
        twins.map(|twins| u128::from(twins.count_ones()) + 1)
    }

    /// Whether this loop has already tried an equal item. They must be side by side.
    #[inline]
    pub(crate) fn repeats_a_sibling(&self, Turn { start, i }: Turn) -> bool {
        i > start && self.earlier_twins[i] != 0
    }

    pub(crate) fn repetition(&self, turn: Turn) -> Account<Turn> {
        Account::new(format!(
            "This loop has just tried an equal {}, so another could only repeat its answers.",
            short(&self.names[turn.i])
        ))
        .because("duplicate", None)
    }

    /// Item `i`, shaded if the current call's loop starts after it.
    pub(crate) fn cell(&self, i: usize, mark: Mark, start: usize) -> Cell {
        let mut cell = Cell::text(short(&self.names[i]), mark);
        if i < start {
            cell.ground = Ground::Shaded;
        }
        cell
    }
}
