//! Holding the engine to a solver as a textbook writes it.

use serde_json::Value;

use crate::problems::Format;
use crate::search::Event;
use crate::settings::Settings;

/// What a plain recursive solver did.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct ListRun {
    pub(crate) events: Vec<Event<Value>>,
    pub(crate) answers: Vec<Value>,
}

impl ListRun {
    pub(crate) fn record(&mut self, answer: Value) {
        self.events.push(Event::Solution);
        self.answers.push(answer);
    }

    /// One turn of a loop. `explore` chooses, calls and unchooses.
    pub(crate) fn attempt(
        &mut self,
        choice: Value,
        allowed: bool,
        explore: impl FnOnce(&mut Self),
    ) {
        if !allowed {
            return self.events.push(Event::Prune(choice));
        }
        self.events.push(Event::Place(choice.clone()));
        explore(self);
        self.events.push(Event::Backtrack(choice));
    }
}

/// The engine's events and answers, and both fast solvers, agree with the plain solver.
pub(crate) fn assert_agrees(line: &str, plain: impl FnOnce(&mut ListRun)) {
    let mut expected = ListRun::default();
    plain(&mut expected);
    let settings = Settings::of(line);
    let as_json = |answer: Vec<usize>| -> Value {
        serde_json::from_str(&settings.puzzle().format_answer(&answer, Format::Json)).unwrap()
    };
    let (mut player, mut log) = (settings.player(), ListRun::default());
    while let Some(record) = player.next_record() {
        match record.event {
            Event::Solution => log.record(as_json(player.answer())),
            event => log.events.push(event),
        }
    }
    assert_eq!(log, expected, "{line}");
    if settings.method().bug.is_none() {
        assert_eq!(settings.counted().unwrap(), expected.answers.len() as u64, "{line}");
    }
    assert_eq!(settings.answers(None).map(as_json).collect::<Vec<_>>(), expected.answers, "{line}");
}

pub(crate) fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string() + " ").collect()
}

pub(crate) fn flag(option: &str, on: bool) -> &str {
    if on { option } else { "" }
}
