//! Every subset of some items. Each node of the tree is an answer.

use std::sync::Arc;

use anyhow::{Result, ensure};

use super::items::Items;
use super::rules::{Question, Rules, Story, Turn};
use crate::player::{Account, Code, Saving, Space};
use crate::problems::{Bug, Method};
use crate::scene::{Cell, Mark};
use crate::search::{Event, Status};
use crate::text::{counted, short};

/// A list that is never popped ends up with one entry for every subset.
const MOST_ITEMS_WITHOUT_POP: usize = 18;

#[derive(Clone)]
pub(crate) struct Subsets {
    items: Arc<Items>,
    pops: bool,
}

impl Subsets {
    pub(crate) fn new(names: Vec<String>) -> Result<Self> {
        let items = Arc::new(Items::grouped(names)?);
        Ok(Self { items, pops: true })
    }
}

impl Rules for Subsets {
    fn with_method(self, method: Method) -> Self {
        let pops = method.bug != Some(Bug::SkipUndo);
        Self { pops, ..self }
    }

    fn n(&self) -> usize {
        self.items.names.len()
    }

    fn allows(&self, turn: Turn) -> bool {
        !self.items.repeats_a_sibling(turn)
    }

    fn pops(&self) -> bool {
        self.pops
    }

    fn status(&self, _: usize, _: usize) -> Status {
        Status::SolvedAndOpen
    }
}

impl Story for Subsets {
    const INPUT: &str = "Items";
    const LISTING: &str = include_str!("../../../assets/listings/subsets.txt");

    fn flags(&self) -> &[&str] {
        self.items.flags()
    }

    fn question(&self) -> String {
        let items = counted(self.n() as u64, "item");
        format!("List every subset of {items}, once each, by adding only later items.")
    }

    fn text(&self, turn: Turn) -> &str {
        &self.items.names[turn.i]
    }

    fn written(&self, texts: &[&str]) -> String {
        format!("{{{}}}", texts.join(", "))
    }

    fn sentence(&self, event: Event<Turn>, list: &str) -> String {
        let item = |turn| short(self.text(turn));
        match event {
            Event::Place(turn) => format!("Add {}, which makes {list}.", item(turn)),
            Event::Backtrack(turn) if self.pops => format!("Take {} out again.", item(turn)),
            Event::Backtrack(turn) => format!("The pop is missing: {} stays in.", item(turn)),
            _ => format!("Every node is a subset, so {list} is an answer."),
        }
    }

    fn refusal(&self, turn: Turn, _: &[Turn]) -> Account<Turn> {
        self.items.repetition(turn)
    }

    fn saving(&self, turn: Turn) -> Option<Saving> {
        let variables = self.n() - turn.i - 1;
        (variables > 0).then(|| Saving {
            space: Space { values: 2, variables },
            what: "ways to add later items".into(),
        })
    }

    fn locals(&self, code: Code, last: Option<Event<Turn>>) -> Code {
        match last {
            Some(Event::Prune(turn)) => code.local("items[i]", short(self.text(turn)), true),
            _ => code,
        }
    }

    fn cell(&self, i: usize, mark: Mark, start: usize) -> Cell {
        self.items.cell(i, mark, start)
    }
}

impl Question for Subsets {
    const ORDER_MATTERS: bool = false;

    fn title(&self) -> String {
        format!("Subsets of {}", counted(self.n() as u64, "item"))
    }

    /// The k-th copy of an item takes the ways to choose that item from k to k + 1.
    fn count(&self) -> Option<u128> {
        let copies = self.items.copy_numbers();
        Some(copies.fold(1, |count, copy| count / copy * (copy + 1)))
    }

    fn admit(&self, method: Method) -> Result<()> {
        ensure!(
            method.bug != Some(Bug::SkipUndo) || self.n() <= MOST_ITEMS_WITHOUT_POP,
            "with --bug skip-undo the list doubles with every item, so the limit is \
             {MOST_ITEMS_WITHOUT_POP} items, and there are {}",
            self.n()
        );
        Ok(())
    }
}
