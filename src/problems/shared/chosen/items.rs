//! The items to choose from, and which of them are equal.

use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::input::split_items;
use crate::player::Account;
use crate::scene::Spot;
use crate::text::{Notation, letters, short};

/// A set of items is one bit for each.
const MOST_ITEMS: usize = u64::BITS as usize;

pub(crate) struct Items {
    pub(crate) names: Arc<[String]>,
    /// For each item, the set of earlier items that equal it.
    pub(crate) earlier_twins: Vec<u64>,
    pub(crate) notation: Notation,
    /// Where each stood in the input, if they were sorted and still go by that.
    pub(crate) places: Option<Arc<[usize]>>,
}

impl Items {
    /// The listings deal with equal items only where there are some.
    pub(crate) fn flags(&self) -> &'static [&'static str] {
        if self.has_twins() { &["twins"] } else { &[] }
    }

    fn has_twins(&self) -> bool {
        self.earlier_twins.iter().any(|&twins| twins != 0)
    }

    /// With a space before it, or nothing if there are none.
    pub(crate) fn rule_for_twins(&self) -> &'static str {
        if self.has_twins() {
            " An item is pruned if an equal one before it has been passed over."
        } else {
            ""
        }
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
        Ok(Self {
            earlier_twins: (0..names.len()).map(twins).collect(),
            names: names.into(),
            notation: Notation::Zero,
            places: None,
        })
    }

    pub(crate) fn of_numbers(numbers: &[u64], notation: Notation) -> Result<Self> {
        Ok(Self { notation, ..Self::new(numbers.iter().map(u64::to_string).collect())? })
    }

    /// Equal items go side by side, where the first of them stood.
    pub(crate) fn grouped(mut names: Vec<String>) -> Result<Self> {
        let typed = Self::new(names.clone())?.names;
        names.sort_by_key(|name| typed.iter().position(|first| first == name));
        Self::new(names)
    }

    /// For each item, 1 for the first of its kind, 2 for the second, and so on.
    pub(crate) fn copy_numbers(&self) -> impl Iterator<Item = u128> {
        let twins = self.earlier_twins.iter();
        twins.map(|twins| u128::from(twins.count_ones()) + 1)
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    /// Whether the item before this one equals it. Equal items must be side by side.
    #[inline]
    pub(crate) fn repeats_the_previous(&self, i: usize) -> bool {
        self.earlier_twins[i] != 0
    }

    /// The item that someone points at.
    pub(crate) fn at(&self, spot: Spot) -> Vec<usize> {
        Vec::from_iter(spot.index().filter(|&i| i < self.len()))
    }

    /// What the reader calls this position.
    pub(crate) fn number(&self, i: usize) -> usize {
        self.notation.number(i)
    }

    pub(crate) fn place(&self, i: usize) -> usize {
        self.places.as_ref().and_then(|places| places.get(i)).copied().unwrap_or(i)
    }

    pub(crate) fn label(&self, i: usize) -> String {
        short(&self.names[i]).into()
    }

    /// What goes between items where room is scarce. Single letters need nothing.
    pub(crate) fn separator(&self) -> &'static str {
        if self.names.iter().all(|name| letters(name).count() == 1) { "" } else { "," }
    }

    pub(crate) fn texts(&self, answer: &[usize]) -> Vec<&str> {
        answer.iter().map(|&i| &*self.names[i]).collect()
    }

    pub(crate) fn repetition(&self, i: usize) -> Account<usize> {
        Account::new(format!(
            "This loop has just tried an equal {}, so another could only repeat its answers.",
            self.label(i)
        ))
        .because("duplicate", None)
    }
}

/// The items that were typed, or else those of an example.
pub(crate) fn items_or(typed: &[String], example: &str) -> Result<Vec<String>> {
    if typed.is_empty() { split_items(&[example.into()]) } else { split_items(typed) }
}
