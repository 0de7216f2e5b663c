//! What is said of a text and its words.

use serde_json::Value;

use super::{Prefix, WordBreak};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Space, counted_in};
use crate::problems::shared::chosen::behind;
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};
use crate::text::{counted, short};

const LISTING: &str = include_str!("../../../assets/listings/word-break.txt");

impl Explain for WordBreak {
    fn question(&self) -> String {
        let text = short(self.dictionary.piece(0, self.dictionary.len() - 1));
        format!("Break \"{text}\" into words, trying the shortest prefix first.")
    }

    fn scene(&self, last: Option<Event<Prefix>>, window: Window) -> Scene {
        Scene::Strips(self.strips(last, window))
    }

    fn describe(&self, event: Event<Prefix>) -> Account<Prefix> {
        Account::new(match event {
            Event::Place(word) => {
                let rest = counted((self.dictionary.len() - word.last - 1) as u64, "character");
                format!("{} is a word, so cut there, with {rest} to go.", self.phrase(word))
            }
            Event::Prune(prefix) => {
                return Account::new(format!("{} is not a word.", self.phrase(prefix)))
                    .because("not-a-word", None);
            }
            Event::Backtrack(word) => match self.learned {
                Some(dead) => {
                    format!("The memo notes position {} as dead.", self.notation.number(dead))
                }
                None => format!("The cut after {} is undone.", self.phrase(word)),
            },
            Event::Fail => {
                "The memo says that this position led nowhere before, so it is not searched again."
                    .into()
            }
            Event::Solution => format!("The whole text is words: {}.", self.chosen.written()),
            Event::Narrow => unreachable!("a text has no values to remove"),
        })
    }

    fn label(&self, prefix: Prefix) -> String {
        short(self.text(prefix)).into()
    }

    fn phrase(&self, prefix: Prefix) -> String {
        format!("\"{}\"", self.label(prefix))
    }

    fn spot(&self, prefix: Prefix) -> Option<Spot> {
        Some(Spot::Index(prefix.last))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Prefix> {
        let last = spot.index().filter(|&last| last < self.dictionary.len());
        Vec::from_iter(last.map(|last| Prefix { start: self.start(), last }))
    }

    fn objection(&self, prefix: Prefix) -> Option<Account<Prefix>> {
        behind(prefix.last, prefix.start, self.notation)
            .or_else(|| (!self.allows(prefix)).then(|| self.describe(Event::Prune(prefix))))
    }

    fn call(&self, _: usize, entered_by: Option<Prefix>) -> String {
        format!("solve({})", self.notation.number(entered_by.map_or(0, |cut| cut.last + 1)))
    }
}

impl Inspect for WordBreak {
    fn json(&self, prefix: Prefix) -> Value {
        self.text(prefix).into()
    }

    fn code(&self, last: Option<Event<Prefix>>, _: CodeStyle) -> Code {
        let number = |index| self.notation.number(index);
        let code = Code::parse(
            &counted_in(self.notation, LISTING),
            if self.memo.is_some() { &["memo"] } else { &[] },
        );
        let code = match last.and_then(Event::choice) {
            Some(prefix) => code
                .local("start", number(prefix.start), false)
                .local("i", number(prefix.last), false)
                .local("prefix", self.label(prefix), !self.allows(prefix)),
            None if last == Some(Event::Fail) => {
                code.local("start", number(self.start()), false).local("start in dead", true, true)
            }
            None => code.local("start", number(self.start()), false),
        };
        code.local("chosen", self.chosen.written(), false)
    }

    /// The last position of each word.
    fn answer(&self) -> Answer {
        self.cuts.iter().map(|cut| cut.last).collect()
    }

    fn space(&self) -> Space {
        Space::Cuts { letters: self.dictionary.len() - self.start() }
    }

    fn separator(&self) -> Option<&'static str> {
        Some("·")
    }

    fn skipped(&self, prefix: Prefix) -> Option<String> {
        (prefix.last + 2 < self.dictionary.len()).then(|| "ways to cut the rest".into())
    }
}
