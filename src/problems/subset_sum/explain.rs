//! What is said about the sums.

use serde_json::Value;

use super::rules::{SubsetSum, Sum};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Space, counted_in};
use crate::problems::shared::chosen::Decision;
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};
use crate::text::{capitalised, counted};

const LISTING: &str = include_str!("../../../assets/listings/subset-sum.txt");

impl SubsetSum {
    pub(super) fn is_too_large(&self, decision: Decision<Sum>) -> bool {
        self.least(decision) > self.target.into()
    }

    /// Such as "Taking 5 makes 8".
    fn outcome(&self, decision: Decision<Sum>) -> String {
        let verb = if decision.take { "makes" } else { "keeps the sum at" };
        format!("{} {verb} {}", capitalised(&self.phrase(decision)), decision.node)
    }

    fn refusal(&self, decision: Decision<Sum>) -> Account<Decision<Sum>> {
        let (target, least, most) = (self.target, self.least(decision), self.most(decision));
        let why = match (self.is_too_large(decision), self.number(decision.item + 1)) {
            _ if decision.node > target.into() => format!(", which is past {target}"),
            (true, next) => {
                format!(
                    ". Even the smallest number left, {next}, would make {least}, past {target}"
                )
            }
            (false, 0) => format!(", short of {target}, and no number is left"),
            (false, _) => {
                format!(". All the numbers left would make only {most}, short of {target}")
            }
        };
        let reason = if self.is_too_large(decision) { "too-large" } else { "too-small" };
        Account::new(format!("{}{why}.", self.outcome(decision))).because(reason, None)
    }
}

impl Explain for SubsetSum {
    fn question(&self) -> String {
        format!(
            "Find every subset of {} that makes {}. The tree's nodes show the sum so far: \
             the left branch takes a number, and the right leaves it.",
            counted(self.numbers.len() as u64, "number"),
            self.target
        )
    }

    fn scene(&self, last: Option<Event<Decision<Sum>>>, window: Window) -> Scene {
        Scene::Strips(self.strips(last, window))
    }

    fn describe(&self, event: Event<Decision<Sum>>) -> Account<Decision<Sum>> {
        Account::new(match event {
            Event::Place(decision) if self.sum == self.target.into() => {
                format!("{}, the target.", self.outcome(decision))
            }
            Event::Place(decision) => {
                format!("{}, and {} is still within reach.", self.outcome(decision), self.target)
            }
            Event::Prune(decision) => return self.refusal(decision),
            Event::Backtrack(Decision { item, take: true, .. }) => {
                format!("Without {}, the sum is {} again.", self.number(item), self.sum)
            }
            Event::Backtrack(Decision { item, .. }) => {
                format!("Leaving {} needs no undo.", self.number(item))
            }
            Event::Solution => {
                format!("The sum is right: {} makes {}.", self.so_far.chosen.written(), self.target)
            }
            Event::Narrow | Event::Fail => unreachable!("no sum is narrowed, and none fails"),
        })
    }

    fn label(&self, decision: Decision<Sum>) -> String {
        decision.node.to_string()
    }

    fn phrase(&self, decision: Decision<Sum>) -> String {
        decision.phrase(&self.number(decision.item).to_string())
    }

    fn spot(&self, decision: Decision<Sum>) -> Option<Spot> {
        Some(Spot::Index(decision.item))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Decision<Sum>> {
        self.so_far.items.at(spot).into_iter().flat_map(|item| self.branches(item)).collect()
    }

    fn objection(&self, decision: Decision<Sum>) -> Option<Account<Decision<Sum>>> {
        if self.sum == self.target.into() {
            return Some(Account::new("The sum is right already, so nothing more is decided."));
        }
        let refusal = || (!self.allows(decision)).then(|| self.refusal(decision));
        self.so_far.out_of_turn(decision.item).or_else(refusal)
    }

    fn level(&self, depth: usize, _: Decision<Sum>) -> String {
        self.level_ahead(depth)
    }

    fn call(&self, depth: usize, _: Option<Decision<Sum>>) -> String {
        format!("solve({})", self.so_far.items.number(depth))
    }
}

impl Inspect for SubsetSum {
    fn json(&self, decision: Decision<Sum>) -> Value {
        decision.json(self.numbers[decision.item])
    }

    fn code(&self, last: Option<Event<Decision<Sum>>>, _: CodeStyle) -> Code {
        let reason =
            if let Some(Event::Prune(one)) = last { self.refusal(one).reason } else { None };
        let code = Code::parse(&counted_in(self.so_far.items.notation, LISTING), reason.as_slice());
        let mut code = self.so_far.with_locals(code, last);
        if let Some(decision) = last.and_then(Event::choice) {
            code = code.local("s", decision.node, reason.is_some());
        }
        code.local("chosen", self.so_far.chosen.written(), false)
    }

    fn answer(&self) -> Answer {
        self.so_far.chosen.items().into()
    }

    fn space(&self) -> Space {
        self.so_far.space()
    }

    fn level_ahead(&self, depth: usize) -> String {
        self.so_far.level(depth)
    }

    fn skipped(&self, _: Decision<Sum>) -> Option<String> {
        self.so_far.skipped()
    }
}
