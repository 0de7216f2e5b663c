//! A solver's list of answers, and the classic mistake with it.

use std::iter;

use super::{Answers, Player};
use crate::search::{Budget, Event, Goal};
use crate::text::counted;

/// How many answers a solver has recorded, and whether it remembered to copy them.
///
/// One that records its working state itself makes all the right events. But each answer then
/// changes with every later step, and all end up the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recorded {
    count: u64,
    is_shared: bool,
}

impl Recorded {
    pub(crate) fn new(is_shared: bool) -> Self {
        Self { count: 0, is_shared }
    }

    pub(crate) fn add(&mut self) {
        self.count += 1;
    }

    pub(crate) fn count(self) -> u64 {
        self.count
    }

    /// Whether the answers are the working state itself, and no copies of it.
    pub(crate) fn is_shared(self) -> bool {
        self.is_shared
    }

    /// The answers that an event has changed behind the solver's back, such as "2 recorded answers".
    pub(crate) fn changed_by<C>(self, event: Event<C>) -> Option<String> {
        let changes = match event {
            Event::Place(_) | Event::Backtrack(_) => true,
            Event::Prune(_) | Event::Solution | Event::Narrow | Event::Fail => false,
        };
        (self.is_shared && changes && self.count > 0)
            .then(|| counted(self.count, "recorded answer"))
    }

    /// What an event does to shared answers, as a sentence. `state` is a noun, such as "board".
    pub(crate) fn remark<C>(self, event: Event<C>, state: &str) -> Option<String> {
        if self.is_shared && matches!(event, Event::Solution) {
            return Some(format!("The {state} itself is recorded, not a copy."));
        }
        self.changed_by(event).map(|answers| format!("That also changes {answers}."))
    }
}

/// What a solver prints once it has ended, an answer at a time.
pub(crate) fn printed_answers(mut player: Box<dyn Player>) -> Answers<'static> {
    if !player.recorded().is_shared() {
        return Box::new(iter::from_fn(move || player.next_answer()));
    }
    player.seek(Goal::END, Budget::unlimited());
    Box::new((0..player.recorded().count()).map(move |_| player.answer()))
}
