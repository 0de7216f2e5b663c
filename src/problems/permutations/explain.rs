//! What is said and shown of the permutations.

use serde_json::Value;

use super::Permutations;
use crate::player::{
    Account, Answer, Code, CodeStyle, Explain, Inspect, Language, Recorded, Space,
};
use crate::problems::shared::chosen::outsider;
use crate::problems::shared::programs::Programs;
use crate::scene::{Mark, Scene, Spot, Window};
use crate::search::Event;
use crate::text::counted;

pub(super) const PROGRAMS: Programs = Programs(&[
    (Language::Pseudo, include_str!("../../../assets/listings/permutations/pseudocode.txt")),
    (Language::Python, include_str!("../../../assets/listings/permutations/permutations.py")),
    (Language::Java, include_str!("../../../assets/listings/permutations/Permutations.java")),
]);

impl Permutations {
    fn refusal(&self, i: usize) -> Account<usize> {
        let item = format!("Item {}, {},", self.items.number(i), self.label(i));
        match self.chosen.items().iter().position(|&earlier| earlier == i) {
            Some(place) => Account::new(format!("{item} is already used, in place {}.", self.items.number(place)))
                .because("used", Some(i)),
            None if self.is_used(i) => Account::new(format!(
                "{item} is marked as used, but it is not in the list: the mark is stale."
            ))
            .because("used", None),
            None => Account::new(format!(
                "{item} equals item {}, which is still free. Equal items go in order, so that no answer repeats.",
                self.items.number(self.free_twins(i).trailing_zeros() as usize)
            ))
            .because("duplicate", None),
        }
    }
}

impl Explain for Permutations {
    fn question(&self) -> String {
        let items = counted(self.items.len() as u64, "item");
        format!("List every order of {items}, once each, by filling one place at a time.")
    }

    fn scene(&self, last: Option<Event<usize>>, window: Window) -> Scene {
        let mut items = self.chosen.items_strip("Items", last, 0, window);
        for (i, cell) in &mut items.cells {
            if self.is_used(*i) && !self.chosen.items().contains(i) && cell.mark != Mark::Refused {
                cell.mark = Mark::Stale;
            }
            cell.note = Some(if self.is_used(*i) { "used" } else { "" }.into());
        }
        let culprit = if let Some(Event::Prune(i)) = last { self.refusal(i).culprit } else { None };
        let outsider = outsider(last, 0).map(|i| &*self.items.names[i]);
        Scene::Strips(vec![
            items,
            self.chosen.strip("Chosen".into(), last, outsider, culprit, window),
            self.chosen.answers_strip(last, window),
        ])
    }

    fn describe(&self, event: Event<usize>) -> Account<usize> {
        let list = self.chosen.written();
        let sentence = match event {
            Event::Place(i) => format!("Mark {} as used and add it: {list}.", self.label(i)),
            Event::Prune(i) => return self.refusal(i),
            Event::Backtrack(i) if self.method.skips_undo() => {
                format!("Take {} off, but its mark stays.", self.label(i))
            }
            Event::Backtrack(i) => format!("Take {} off and clear its mark.", self.label(i)),
            Event::Solution => format!("Every item has a place, so {list} is an answer."),
            Event::Narrow | Event::Fail => unreachable!("no order is narrowed, and none fails"),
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

    fn call(&self, depth: usize, _: Option<usize>) -> String {
        format!("solve({})", self.items.number(depth))
    }
}

impl Inspect for Permutations {
    fn json(&self, i: usize) -> Value {
        self.items.names[i].as_str().into()
    }

    fn code(&self, last: Option<Event<usize>>, style: CodeStyle) -> Code {
        // Two lines prune, and the reason says which of them just did.
        let reason = if let Some(Event::Prune(i)) = last { self.refusal(i).reason } else { None };
        let (items, flags) = (&self.items, [self.items.flags(), reason.as_slice()].concat());
        let mut code =
            PROGRAMS.solver("marks", style.language, items.notation, self.method, &flags);
        let first = code.notation(items.notation).first();
        code.calls = (0..=items.len()).map(|place| format!("solve({})", first + place)).collect();
        let used = (0..items.len()).filter(|&i| self.is_used(i)).map(|i| (first + i).to_string());
        code.local_if("i", last.and_then(Event::choice).map(|i| first + i))
            .local("used", format!("{{{}}}", Vec::from_iter(used).join(", ")), reason.is_some())
            .local("chosen", self.chosen.written(), false)
    }

    fn answer(&self) -> Answer {
        self.chosen.items().into()
    }

    fn space(&self) -> Space {
        let items = self.items.len();
        Space::Assignments { values: items, variables: items - self.chosen.items().len() }
    }

    fn separator(&self) -> Option<&'static str> {
        Some(self.items.separator())
    }

    fn skipped(&self, _: usize) -> Option<String> {
        match self.items.len() - self.chosen.items().len() - 1 {
            0 => None,
            1 => Some("ways to fill the last place".into()),
            places => Some(format!("ways to fill the other {places} places")),
        }
    }

    fn recorded(&self) -> Recorded {
        self.chosen.recorded()
    }
}
