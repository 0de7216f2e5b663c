//! What is said and shown of the sums.

use serde_json::Value;

use super::CombinationSum;
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Space, counted_in};
use crate::problems::shared::chosen::{behind, outsider};
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};

const LISTING: &str = include_str!("../../../assets/listings/combination-sum.txt");

impl CombinationSum {
    /// How near the list is to an answer.
    pub(crate) fn progress(&self) -> String {
        format!("sum {} of {}", self.target - self.left, self.target)
    }

    fn refusal(&self, i: usize) -> Account<usize> {
        let (number, left, target) = (self.numbers[i], self.left, self.target);
        if number <= left {
            return self.items.repetition(i);
        }
        Account::new(format!(
            "Adding {number} overshoots {target} by {}: there is only {left} left to make.",
            number - left
        ))
        .because("overshoot", None)
    }
}

impl Explain for CombinationSum {
    fn question(&self) -> String {
        let reuse = if self.once { "at most once" } else { "as often as you like" };
        format!("Find every way to make {}, using each number {reuse}.", self.target)
    }

    fn scene(&self, last: Option<Event<usize>>, window: Window) -> Scene {
        let outsider = outsider(last, self.start()).map(|i| &*self.items.names[i]);
        Scene::Strips(vec![
            self.chosen.items_strip("Numbers", last, self.start(), window),
            self.chosen.strip(format!("Chosen: {}", self.progress()), last, outsider, None, window),
            self.chosen.answers_strip(last, window),
        ])
    }

    fn describe(&self, event: Event<usize>) -> Account<usize> {
        let left = self.left;
        Account::new(match event {
            Event::Place(i) => format!("Adding {} leaves {left} to make.", self.numbers[i]),
            Event::Prune(i) => return self.refusal(i),
            Event::Backtrack(i) => format!("Taking {} off leaves {left}.", self.numbers[i]),
            Event::Solution => {
                format!("Nothing is left: {} makes {}.", self.chosen.written(), self.target)
            }
            Event::Narrow | Event::Fail => unreachable!("no sum is narrowed, and none fails"),
        })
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

    fn call(&self, depth: usize, entered_by: Option<usize>) -> String {
        // Going by the few choices after it, as there may be a million before. If the call has just
        // returned, its own choice is no longer in the list.
        let (start, chosen) = (self.start_after(entered_by), self.chosen.items());
        let left = match chosen.get(depth..) {
            Some(later) => self.left + later.iter().map(|&i| self.numbers[i]).sum::<u64>(),
            None => self.left - entered_by.map_or(0, |i| self.numbers[i]),
        };
        format!("solve({}, {left})", self.items.number(start))
    }
}

impl Inspect for CombinationSum {
    fn json(&self, i: usize) -> Value {
        self.numbers[i].into()
    }

    fn code(&self, last: Option<Event<usize>>, _: CodeStyle) -> Code {
        // Two lines prune, and the reason says which of them just did.
        let reason = if let Some(Event::Prune(i)) = last { self.refusal(i).reason } else { None };
        let flags = Vec::from_iter(self.once.then_some("once").into_iter().chain(reason));
        let code = Code::parse(&counted_in(self.items.notation, LISTING), &flags)
            .local(
                "start",
                self.items.number(self.start_after(self.chosen.entered_by(last))),
                false,
            )
            .local_if("i", last.and_then(Event::choice).map(|i| self.items.number(i)));
        let code = match last {
            // The line that chooses belongs to the caller, whose `left` is the one before.
            Some(Event::Place(i)) => code.local("left", self.left + self.numbers[i], false),
            Some(Event::Prune(i)) => code.local("nums[i]", self.numbers[i], true).local(
                "left",
                self.left,
                self.numbers[i] > self.left,
            ),
            None | Some(Event::Backtrack(_) | Event::Solution | Event::Narrow | Event::Fail) => {
                code.local("left", self.left, false)
            }
        };
        code.local("chosen", self.chosen.written(), false)
    }

    fn space(&self) -> Space {
        if self.once {
            Space::Selections { items: self.numbers.len() - self.start() }
        } else {
            Space::Uncounted { levels: None }
        }
    }

    fn separator(&self) -> Option<&'static str> {
        Some("+")
    }

    fn answer(&self) -> Answer {
        self.chosen.items().into()
    }
}
