//! What is said and shown of taking and leaving.

use serde_json::Value;

use super::BinarySubsets;
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Recorded, Space};
use crate::problems::shared::chosen::Decision;
use crate::problems::subsets::explain::PROGRAMS;
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};
use crate::text::counted;

impl Explain for BinarySubsets {
    fn question(&self) -> String {
        let items = counted(self.so_far.items.len() as u64, "item");
        format!("List every subset of {items}, once each: take each item in turn, then leave it.")
    }

    fn scene(&self, last: Option<Event<Decision>>, window: Window) -> Scene {
        let mut strips = self.so_far.strips(["Items", "Chosen"], last, window);
        strips.push(self.so_far.chosen.answers_strip(last, window));
        Scene::Strips(strips)
    }

    fn describe(&self, event: Event<Decision>) -> Account<Decision> {
        let list = self.so_far.chosen.written();
        let Some(decision) = event.choice() else {
            let sentence = format!("Every item is taken or left, so {list} is an answer.");
            return Account::new(sentence).and(self.so_far.chosen.remark(event));
        };
        let item = self.so_far.items.label(decision.item);
        let sentence = match (event, decision.take) {
            (Event::Prune(_), _) => {
                let sentence = format!(
                    "An equal {item} has just been left out, so taking this one could only repeat answers."
                );
                return Account::new(sentence).because("duplicate", None);
            }
            (Event::Place(_), true) => format!("Take {item}, which makes {list}."),
            (Event::Place(_), false) => format!("Leave {item} out, and keep {list}."),
            (_, true) if self.so_far.method.skips_undo() => {
                format!("The pop is missing: {item} stays in.")
            }
            (_, true) => format!("Take {item} out again."),
            (_, false) => format!("Leaving {item} needs no undo."),
        };
        Account::new(sentence).and(self.so_far.chosen.remark(event).filter(|_| decision.take))
    }

    fn label(&self, decision: Decision) -> String {
        if decision.take { self.so_far.items.label(decision.item) } else { "-".into() }
    }

    fn phrase(&self, decision: Decision) -> String {
        decision.phrase(&self.so_far.items.label(decision.item))
    }

    fn spot(&self, decision: Decision) -> Option<Spot> {
        Some(Spot::Index(decision.item))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Decision> {
        self.so_far.items.at(spot).into_iter().flat_map(|item| Decision::both(item, drop)).collect()
    }

    fn objection(&self, decision: Decision) -> Option<Account<Decision>> {
        let refusal = || (!self.allows(decision)).then(|| self.describe(Event::Prune(decision)));
        self.so_far.out_of_turn(decision.item).or_else(refusal)
    }

    fn level(&self, depth: usize, _: Decision) -> String {
        self.level_ahead(depth)
    }

    fn call(&self, depth: usize, _: Option<Decision>) -> String {
        format!("solve({})", self.so_far.items.number(depth))
    }
}

impl Inspect for BinarySubsets {
    fn json(&self, decision: Decision) -> Value {
        decision.json(&*self.so_far.items.names[decision.item])
    }

    fn code(&self, last: Option<Event<Decision>>, style: CodeStyle) -> Code {
        let (items, method) = (&self.so_far.items, self.so_far.method);
        let code = PROGRAMS.solver("binary", style.language, items.notation, method, items.flags());
        self.so_far.with_locals(code, last).local("chosen", self.so_far.chosen.written(), false)
    }

    fn answer(&self) -> Answer {
        self.so_far.chosen.items().into()
    }

    fn recorded(&self) -> Recorded {
        self.so_far.chosen.recorded()
    }

    fn space(&self) -> Space {
        self.so_far.space()
    }

    fn level_ahead(&self, depth: usize) -> String {
        self.so_far.level(depth)
    }

    fn separator(&self) -> Option<&'static str> {
        Some(self.so_far.items.separator())
    }

    fn skipped(&self, _: Decision) -> Option<String> {
        self.so_far.skipped()
    }
}
