//! What is said about the sack.

use serde_json::Value;

use super::rules::{Knapsack, Sack};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Space, counted_in};
use crate::problems::shared::chosen::Decision;
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};
use crate::text::capitalised;

const LISTING: &str = include_str!("../../../assets/listings/knapsack.txt");

pub(super) fn in_tenths(tenths: u64) -> String {
    match tenths % 10 {
        0 => (tenths / 10).to_string(),
        last => format!("{}.{last}", tenths / 10),
    }
}

impl Knapsack {
    /// The item at this level, by its place in the input.
    fn name(&self, item: usize) -> String {
        self.so_far.level(item)
    }

    fn contents(&self) -> String {
        format!("weighs {} and is worth {}", self.weight, self.value)
    }

    fn placement(&self, decision: Decision<Sack>) -> String {
        let (name, contents) = (self.name(decision.item), self.contents());
        let bound = in_tenths(decision.node.bound);
        let outlook = match self.best {
            _ if !self.has_bound() || self.so_far.are_all_made() => String::new(),
            Some(best) => {
                format!(" That could lead to {bound}, which beats the best so far, {best}.")
            }
            None => format!(" That could lead to {bound}, and there is no best yet."),
        };
        match decision.take {
            true => format!("Take {name}: the sack {contents}.{outlook}"),
            false => format!("Leave {name}: the sack still {contents}.{outlook}"),
        }
    }

    fn refusal(&self, decision: Decision<Sack>) -> Account<Decision<Sack>> {
        let (phrase, Sack { weight, bound, .. }) =
            (capitalised(&self.phrase(decision)), decision.node);
        if weight > self.capacity {
            let sentence = format!(
                "{phrase} would make the weight {weight}, and the sack holds {}.",
                self.capacity
            );
            return Account::new(sentence).because("overweight", None);
        }
        let (bound, best) = (in_tenths(bound), self.best.unwrap_or(0));
        Account::new(format!(
            "{phrase} could lead to {bound} at most, which does not beat the best so far, {best}."
        ))
        .because("bound", None)
    }
}

impl Explain for Knapsack {
    fn question(&self) -> String {
        let nodes =
            if self.has_bound() { "its bound, the most that could follow" } else { "its value" };
        format!(
            "Pack the most value into a weight of {}. The best value for its weight goes first, \
             taken and then left. Each node of the tree shows {nodes}.",
            self.capacity
        )
    }

    fn scene(&self, last: Option<Event<Decision<Sack>>>, window: Window) -> Scene {
        Scene::Strips(self.strips(last, window))
    }

    fn describe(&self, event: Event<Decision<Sack>>) -> Account<Decision<Sack>> {
        Account::new(match event {
            Event::Place(decision) => self.placement(decision),
            Event::Prune(decision) => return self.refusal(decision),
            Event::Backtrack(Decision { item, take: true, .. }) => {
                format!("Take {} out again.", self.name(item))
            }
            Event::Backtrack(Decision { item, .. }) => {
                format!("Leaving {} needs no undo.", self.name(item))
            }
            Event::Solution => {
                format!("Every item is decided. The sack {}: the best so far.", self.contents())
            }
            Event::Fail => {
                let (value, best) = (self.value, self.best.unwrap_or(0));
                let sentence = format!(
                    "Every item is decided, but {value} does not beat the best so far, {best}."
                );
                return Account::new(sentence).because("no better", None);
            }
            Event::Narrow => unreachable!("no sack is narrowed"),
        })
    }

    fn label(&self, Decision { node, .. }: Decision<Sack>) -> String {
        match self.has_bound() {
            _ if node.weight > self.capacity => "heavy".into(),
            true => format!("≤{}", in_tenths(node.bound)),
            false => node.value.to_string(),
        }
    }

    fn phrase(&self, decision: Decision<Sack>) -> String {
        decision.phrase(&self.name(decision.item))
    }

    fn spot(&self, decision: Decision<Sack>) -> Option<Spot> {
        Some(Spot::Index(decision.item))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Decision<Sack>> {
        self.so_far.items.at(spot).into_iter().flat_map(|item| self.branches(item)).collect()
    }

    fn objection(&self, decision: Decision<Sack>) -> Option<Account<Decision<Sack>>> {
        let refusal = || (!self.allows(decision)).then(|| self.refusal(decision));
        self.so_far.out_of_turn(decision.item).or_else(refusal)
    }

    fn level(&self, depth: usize, _: Decision<Sack>) -> String {
        self.name(depth)
    }

    fn call(&self, depth: usize, _: Option<Decision<Sack>>) -> String {
        format!("solve({})", self.so_far.items.number(depth))
    }
}

impl Inspect for Knapsack {
    fn ending(&self) -> Option<String> {
        let best = self.best.filter(|_| self.so_far.next == 0)?;
        Some(format!("The search is over: no sack is worth more than {best}."))
    }

    fn json(&self, decision: Decision<Sack>) -> Value {
        decision.json(self.place_of(decision.item))
    }

    fn code(&self, last: Option<Event<Decision<Sack>>>, _: CodeStyle) -> Code {
        let reason =
            if let Some(Event::Prune(one)) = last { self.refusal(one).reason } else { None };
        let listing = counted_in(self.so_far.items.notation, LISTING);
        let now = self.sack(self.weight, self.value, self.so_far.next);
        let sack = last.and_then(Event::choice).map_or(now, |decision| decision.node);
        let mut code =
            (self.so_far.with_locals(self.so_far.method.code(&listing, reason.as_slice()), last))
                .local_if("items[i]", last.and_then(Event::choice).map(|one| self.name(one.item)))
                .local("weight", sack.weight, reason == Some("overweight"))
                .local("value", sack.value, last == Some(Event::Fail));
        if self.has_bound() && sack.weight <= self.capacity {
            code = code.local("bound", in_tenths(sack.bound), reason == Some("bound"));
        }
        code.local("best", self.best.map_or("none".into(), |best| best.to_string()), false)
    }

    /// The items by their places in the input.
    fn answer(&self) -> Answer {
        let taken = self.so_far.chosen.items().iter();
        let mut places = Vec::from_iter(taken.map(|&item| self.place_of(item)));
        places.sort_unstable();
        places
    }

    fn space(&self) -> Space {
        self.so_far.space()
    }

    fn level_ahead(&self, depth: usize) -> String {
        self.name(depth)
    }

    fn skipped(&self, _: Decision<Sack>) -> Option<String> {
        self.so_far.skipped()
    }
}
