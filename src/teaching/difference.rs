//! The first step at which a faulty solver parts from the correct one.

use crate::player::{Answer, Player};
use crate::search::{Budget, Event, Progress};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    pub(crate) step: u64,
    what: String,
}

impl Difference {
    pub(crate) fn sentence(&self) -> String {
        format!("First difference: {}.", self.what)
    }
}

/// Steps the two solvers together until they differ.
pub(crate) struct Lockstep {
    faulty: Box<dyn Player>,
    correct: Box<dyn Player>,
    /// A solver that shares its answer makes the right events, so it is the answer that is watched.
    recorded: Option<Answer>,
    result: Option<Option<Difference>>,
}

impl Lockstep {
    pub(crate) fn new(faulty: Box<dyn Player>, correct: Box<dyn Player>) -> Self {
        Self { faulty, correct, recorded: None, result: None }
    }

    /// `None` while it is being sought, and `Some(None)` if the two never differ.
    pub(crate) fn result(&self) -> Option<Option<&Difference>> {
        self.result.as_ref().map(Option::as_ref)
    }

    pub(crate) fn work(&mut self, budget: Budget) -> Progress {
        while self.result.is_none() {
            if budget.is_spent() {
                return Progress::Underway;
            }
            self.result = self.step();
        }
        Progress::Arrived
    }

    fn step(&mut self) -> Option<Option<Difference>> {
        let [faulty, correct] =
            [&mut self.faulty, &mut self.correct].map(|player| player.next_record());
        let [faulty, correct] = [faulty, correct].map(|record| record.map(|record| record.event));
        if self.faulty.recorded().is_shared()
            && faulty == Some(Event::Solution)
            && self.recorded.is_none()
        {
            self.recorded = Some(self.faulty.answer());
        }
        let what =
            if self.recorded.as_ref().is_some_and(|recorded| *recorded != self.faulty.answer()) {
                "the recorded answer has just changed too".into()
            } else if faulty != correct {
                format!("the correct solver would {}", self.correct_move(correct.is_none()))
            } else {
                return faulty.is_none().then_some(None);
            };
        Some(Some(Difference { step: self.faulty.position().totals.steps, what }))
    }

    fn correct_move(&self, is_over: bool) -> String {
        let choice =
            self.correct.narration().choice.map(|choice| choice.phrase).unwrap_or_default();
        match self.correct.position().last.filter(|_| !is_over) {
            None => "be finished".into(),
            Some(Event::Solution) => "record a solution".into(),
            Some(Event::Place(())) => format!("choose {choice}"),
            Some(Event::Prune(())) => format!("prune {choice}"),
            Some(Event::Backtrack(())) => "backtrack".into(),
            Some(Event::Narrow) => "remove values".into(),
            Some(Event::Fail) => "give this branch up".into(),
        }
    }
}
