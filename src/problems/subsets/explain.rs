//! What is said and shown of the subsets.

use serde_json::Value;

use super::Subsets;
use crate::player::{
    Account, Answer, Code, CodeStyle, Explain, Inspect, Language, Recorded, Space,
};
use crate::problems::shared::chosen::{behind, outsider};
use crate::problems::shared::programs::Programs;
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};
use crate::text::counted;

pub(super) const PROGRAMS: Programs = Programs(&[
    (Language::Pseudo, include_str!("../../../assets/listings/subsets/pseudocode.txt")),
    (Language::Python, include_str!("../../../assets/listings/subsets/subsets.py")),
    (Language::Java, include_str!("../../../assets/listings/subsets/Subsets.java")),
]);

impl Explain for Subsets {
    fn question(&self) -> String {
        let items = counted(self.items.len() as u64, "item");
        format!("List every subset of {items}, once each, by adding only later items.")
    }

    fn scene(&self, last: Option<Event<usize>>, window: Window) -> Scene {
        let stays = self.method.skips_undo() && matches!(last, Some(Event::Backtrack(_)));
        let outsider =
            outsider(last, self.start()).filter(|_| !stays).map(|i| &*self.items.names[i]);
        Scene::Strips(vec![
            self.chosen.items_strip("Items", last, self.start(), window),
            self.chosen.strip("Chosen".into(), last, outsider, None, window),
            self.chosen.answers_strip(last, window),
        ])
    }

    fn describe(&self, event: Event<usize>) -> Account<usize> {
        let list = self.chosen.written();
        let sentence = match event {
            Event::Place(i) => format!("Add {}, which makes {list}.", self.label(i)),
            Event::Prune(i) => return self.items.repetition(i),
            Event::Backtrack(i) if self.method.skips_undo() => {
                format!("The pop is missing: {} stays in.", self.label(i))
            }
            Event::Backtrack(i) => format!("Take {} out again.", self.label(i)),
            Event::Solution => format!("Every node is a subset, so {list} is an answer."),
            Event::Narrow | Event::Fail => unreachable!("no subset is narrowed, and none fails"),
        };
        Account::new(sentence).and(self.chosen.remark(event))
    }

    fn label(&self, i: usize) -> String {
        self.items.label(i)
    }

    fn phrase(&self, i: usize) -> String {
        format!("\"{}\"", self.label(i))
    }

    fn spot(&self, i: usize) -> Option<Spot> {
        Some(Spot::Index(i))
    }

    fn choices_at(&self, spot: Spot) -> Vec<usize> {
        self.items.at(spot)
    }

    fn objection(&self, i: usize) -> Option<Account<usize>> {
        behind(i, self.start(), self.items.notation)
            .or_else(|| (!self.allows(i)).then(|| self.describe(Event::Prune(i))))
    }

    fn call(&self, _: usize, entered_by: Option<usize>) -> String {
        format!("solve({})", self.items.number(entered_by.map_or(0, |i| i + 1)))
    }
}

impl Inspect for Subsets {
    fn json(&self, i: usize) -> Value {
        self.items.names[i].as_str().into()
    }

    fn code(&self, last: Option<Event<usize>>, style: CodeStyle) -> Code {
        let start = self.chosen.entered_by(last).map_or(0, |i| i + 1);
        let items = &self.items;
        let mut code =
            PROGRAMS.solver("later", style.language, items.notation, self.method, items.flags());
        let first = code.notation(items.notation).first();
        let starts = [0].into_iter().chain(self.chosen.in_place().map(|i| i + 1));
        code.calls = starts.map(|start| format!("solve({})", first + start)).collect();
        code = code
            .local("start", first + start, false)
            .local_if("i", last.and_then(Event::choice).map(|i| first + i));
        if let Some(Event::Prune(i)) = last {
            code = code.local("items[i]", self.label(i), true);
        }
        code.local("chosen", self.chosen.written(), false)
    }

    fn answer(&self) -> Answer {
        self.chosen.items().into()
    }

    fn recorded(&self) -> Recorded {
        self.chosen.recorded()
    }

    fn space(&self) -> Space {
        Space::Selections { items: self.items.len() - self.start() }
    }

    /// Without its pop, the list is not what the path spells.
    fn separator(&self) -> Option<&'static str> {
        (!self.method.skips_undo()).then(|| self.items.separator())
    }

    fn skipped(&self, i: usize) -> Option<String> {
        (i + 1 < self.items.len()).then(|| "ways to add later items".into())
    }
}
