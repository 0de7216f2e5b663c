//! Every way to add some numbers up to a target.

use std::sync::Arc;

use anyhow::{Result, ensure};

use super::guided;
use super::items::Items;
use super::rules::{Question, Rules, Story, Turn};
use super::sums::Sums;
use crate::player::{Account, Answers, Code};
use crate::scene::{Cell, Mark};
use crate::search::{Event, Status};
use crate::text::separated;

/// Each term is a call in progress, and takes memory.
const MOST_TERMS: u64 = 1_000_000;

#[derive(Clone)]
pub(crate) struct CombinationSum {
    items: Arc<Items>,
    /// Ascending.
    numbers: Arc<[u64]>,
    once: bool,
    /// What is still missing in each call in progress. The first is the target.
    left: Vec<u64>,
}

impl CombinationSum {
    pub(crate) fn new(mut numbers: Vec<u64>, target: u64, once: bool) -> Result<Self> {
        numbers.sort_unstable();
        if !once {
            numbers.dedup();
            let smallest = numbers.first().copied().unwrap_or(1);
            ensure!(
                target / smallest <= MOST_TERMS,
                "--target {target} allows {} terms of {smallest}, and the limit is {}",
                separated(target / smallest),
                separated(MOST_TERMS)
            );
        }
        Ok(Self {
            items: Arc::new(Items::new(numbers.iter().map(u64::to_string).collect())?),
            numbers: numbers.into(),
            once,
            left: vec![target],
        })
    }

    fn target(&self) -> u64 {
        self.left[0]
    }

    fn left(&self) -> u64 {
        self.left[self.left.len() - 1]
    }

    fn sums(&self) -> Option<Sums> {
        Sums::new(&self.numbers, self.target(), self.once)
    }
}

impl Rules for CombinationSum {
    fn n(&self) -> usize {
        self.numbers.len()
    }

    fn start_after(&self, turn: Turn) -> usize {
        turn.i + usize::from(self.once)
    }

    fn allows(&self, turn: Turn) -> bool {
        self.numbers[turn.i] <= self.left() && !self.items.repeats_a_sibling(turn)
    }

    fn mark(&mut self, turn: Turn) {
        self.left.push(self.left() - self.numbers[turn.i]);
    }

    fn unmark(&mut self, _: Turn, _: bool) {
        self.left.pop();
    }

    fn status(&self, _: usize, _: usize) -> Status {
        match self.left() {
            0 => Status::Solved,
            _ => Status::Open,
        }
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.left.as_slice())
    }
}

impl Story for CombinationSum {
    const INPUT: &str = "Numbers";
    const LISTING: &str = include_str!("../../../assets/listings/combination-sum.txt");

    fn flags(&self) -> &[&str] {
        if self.once { &["once"] } else { &[] }
    }

    fn question(&self) -> String {
        let reuse = if self.once { "at most once" } else { "as often as you like" };
        format!("Find every way to make {}, using each number {reuse}.", self.target())
    }

    fn text(&self, turn: Turn) -> &str {
        &self.items.names[turn.i]
    }

    fn json(&self, turn: Turn) -> serde_json::Value {
        self.numbers[turn.i].into()
    }

    fn written(&self, texts: &[&str]) -> String {
        match texts {
            [] => "nothing".into(),
            _ => texts.join(" + "),
        }
    }

    fn progress(&self) -> Option<String> {
        Some(format!("sum {} of {}", self.target() - self.left(), self.target()))
    }

    fn sentence(&self, event: Event<Turn>, list: &str) -> String {
        let left = self.left();
        match event {
            Event::Place(turn) => format!("Adding {} leaves {left} to make.", self.text(turn)),
            Event::Backtrack(turn) => format!("Taking {} off leaves {left}.", self.text(turn)),
            _ => format!("Nothing is left: {list} makes {}.", self.target()),
        }
    }

    fn refusal(&self, turn: Turn, _: &[Turn]) -> Account<Turn> {
        let (number, left, target) = (self.numbers[turn.i], self.left(), self.target());
        if number <= left {
            return self.items.repetition(turn);
        }
        Account::new(format!(
            "Adding {number} overshoots {target} by {}: there is only {left} left to make.",
            number - left
        ))
        .because("overshoot", None)
    }

    fn arguments(&self, depth: usize, entered_by: Option<Turn>, start: usize) -> String {
        // The call may have just returned, so its own entry may be gone.
        let left =
            entered_by.map_or(self.target(), |turn| self.left[depth - 1] - self.numbers[turn.i]);
        format!("{start}, {left}")
    }

    fn locals(&self, code: Code, last: Option<Event<Turn>>) -> Code {
        match last {
            // The line that chooses belongs to the caller, whose `left` is the one before.
            Some(Event::Place(turn)) => {
                code.local("left", self.left() + self.numbers[turn.i], false)
            }
            Some(Event::Prune(turn)) => {
                let (number, left) = (self.numbers[turn.i], self.left());
                code.local("nums[i]", number, true).local("left", left, number > left)
            }
            _ => code.local("left", self.left(), false),
        }
    }

    fn cell(&self, i: usize, mark: Mark, start: usize) -> Cell {
        self.items.cell(i, mark, start)
    }
}

impl Question for CombinationSum {
    const ORDER_MATTERS: bool = false;

    fn title(&self) -> String {
        format!("Ways to make {}", self.target())
    }

    fn count(&self) -> Option<u128> {
        self.sums().map(|sums| sums.ways)
    }

    fn fast_answers(&self) -> Option<Answers<'static>> {
        let sums = Arc::new(self.sums()?);
        Some(guided::answers(self.clone(), move |rules, start| {
            let leads_on = |&i: &usize| {
                let rest = rules.left().checked_sub(rules.numbers[i]);
                rest.is_some_and(|rest| sums.can_make(rest, rules.start_after(Turn { start, i })))
            };
            (start..rules.n()).filter(leads_on).collect()
        }))
    }
}
