//! Every order of some items, with a `used` mark on each that is taken.

use std::sync::Arc;

use anyhow::Result;
use num_bigint::BigUint;

use super::items::Items;
use super::rules::{Question, Rules, Story, Turn};
use crate::player::{Account, Code};
use crate::problems::{Bug, Method};
use crate::scene::{Cell, Mark};
use crate::search::{Event, Status};
use crate::text::{counted, short};

#[derive(Clone)]
pub(crate) struct Permutations {
    items: Arc<Items>,
    /// One bit for each item that the solver believes taken.
    used: u64,
    /// One bit for each that is. Only the picture reads it.
    taken: u64,
    clears: bool,
}

impl Permutations {
    pub(crate) fn new(names: Vec<String>) -> Result<Self> {
        Ok(Self { items: Arc::new(Items::new(names)?), used: 0, taken: 0, clears: true })
    }

    fn is_used(&self, i: usize) -> bool {
        self.used >> i & 1 == 1
    }

    /// The earlier items that equal item `i` and are still free.
    fn free_twins(&self, i: usize) -> u64 {
        self.items.earlier_twins[i] & !self.used
    }
}

impl Rules for Permutations {
    fn with_method(self, method: Method) -> Self {
        let clears = method.bug != Some(Bug::SkipUndo);
        Self { clears, ..self }
    }

    fn n(&self) -> usize {
        self.items.names.len()
    }

    fn start_after(&self, _: Turn) -> usize {
        0
    }

    fn allows(&self, Turn { i, .. }: Turn) -> bool {
        !self.is_used(i) && self.free_twins(i) == 0
    }

    fn mark(&mut self, turn: Turn) {
        self.taken |= 1 << turn.i;
        self.used |= 1 << turn.i;
    }

    fn unmark(&mut self, turn: Turn, _: bool) {
        self.taken &= !(1 << turn.i);
        if self.clears {
            self.used &= !(1 << turn.i);
        }
    }

    fn status(&self, length: usize, _: usize) -> Status {
        if length == self.n() { Status::Solved } else { Status::Open }
    }
}

impl Story for Permutations {
    const INPUT: &str = "Items";
    const LISTING: &str = include_str!("../../../assets/listings/permutations.txt");

    fn flags(&self) -> &[&str] {
        self.items.flags()
    }

    fn question(&self) -> String {
        let items = counted(self.n() as u64, "item");
        format!("List every order of {items}, once each, by filling one place at a time.")
    }

    fn text(&self, turn: Turn) -> &str {
        &self.items.names[turn.i]
    }

    fn written(&self, texts: &[&str]) -> String {
        format!("[{}]", texts.join(", "))
    }

    fn sentence(&self, event: Event<Turn>, list: &str) -> String {
        let item = |turn| short(self.text(turn));
        match event {
            Event::Place(turn) => format!("Mark {} as used and add it: {list}.", item(turn)),
            Event::Backtrack(turn) if self.clears => {
                format!("Take {} off and clear its mark.", item(turn))
            }
            Event::Backtrack(turn) => format!("Take {} off, but its mark stays.", item(turn)),
            _ => format!("Every item has a place, so {list} is an answer."),
        }
    }

    fn refusal(&self, turn: Turn, list: &[Turn]) -> Account<Turn> {
        let item = format!("Item {}, {},", turn.i, short(self.text(turn)));
        match list.iter().position(|&earlier| earlier == turn) {
            Some(place) => Account::new(format!("{item} is already used, in place {place}."))
                .because("used", Some(turn)),
            None if self.is_used(turn.i) => Account::new(format!(
                "{item} is marked as used, but it is not in the list: the mark is stale."
            ))
            .because("used", None),
            None => Account::new(format!(
                "{item} equals item {}, which is still free. Equal items go in order, so that no answer repeats.",
                self.free_twins(turn.i).trailing_zeros()
            ))
            .because("duplicate", None),
        }
    }

    fn arguments(&self, depth: usize, _: Option<Turn>, _: usize) -> String {
        depth.to_string()
    }

    fn locals(&self, code: Code, last: Option<Event<Turn>>) -> Code {
        let blamed = matches!(last, Some(Event::Prune(_)));
        let used = (0..self.n()).filter(|&i| self.is_used(i));
        let used: Vec<String> = used.map(|i| i.to_string()).collect();
        code.local("used", format!("{{{}}}", used.join(", ")), blamed)
    }

    fn cell(&self, i: usize, mark: Mark, start: usize) -> Cell {
        let is_stale = (self.used & !self.taken) >> i & 1 == 1;
        let mut cell = self.items.cell(i, mark, start);
        if is_stale && mark != Mark::Refused {
            cell.mark = Mark::Stale;
        }
        cell.note = Some(if self.is_used(i) { "used" } else { "" }.into());
        cell
    }
}

impl Question for Permutations {
    fn title(&self) -> String {
        format!("Permutations of {}", counted(self.n() as u64, "item"))
    }

    /// n!, over the orders of each group of equal items.
    fn count(&self) -> Option<u128> {
        let orders: BigUint = (1..=self.n()).product();
        let alike: BigUint = self.items.copy_numbers().product();
        Some(u128::try_from(orders / alike).unwrap_or(u128::MAX))
    }
}
