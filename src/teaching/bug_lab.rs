//! Where a faulty solver first goes wrong, and what that costs in the end.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::difference::{Difference, Lockstep};
use crate::player::{Player, Position};
use crate::problems::Method;
use crate::search::{Budget, Goal, Progress};
use crate::settings::Settings;
use crate::text::{counted, listed, separated};

/// After this much work, whatever is still unknown stays so.
const PATIENCE: Duration = Duration::from_secs(3);
/// More answers than this would take too much memory to compare.
const MOST_ANSWERS: usize = 500_000;

pub(crate) struct BugLab {
    lockstep: Lockstep,
    audit: Audit,
    time_left: Duration,
}

/// Collects the correct solver's answers, and then holds the faulty one's to them.
struct Audit {
    correct: Box<dyn Player>,
    faulty: Box<dyn Player>,
    hasher: RandomState,
    solutions: HashSet<u64>,
    found: HashSet<u64>,
    illegal: u64,
    /// The number of the answer that is being sought, first from one solver and then the other.
    next: u64,
}

impl BugLab {
    /// `None` for a solver without a bug.
    pub(crate) fn new(settings: &Settings) -> Option<Self> {
        settings.method().bug?;
        let (correct, faulty) = (settings.player_with(Method::PLAIN).ok()?, settings.player());
        let lockstep = Lockstep::new(faulty.fork(), correct.fork());
        let audit = Audit {
            correct,
            faulty,
            hasher: RandomState::new(),
            solutions: HashSet::new(),
            found: HashSet::new(),
            illegal: 0,
            next: 1,
        };
        let mut lab = Self { lockstep, audit, time_left: PATIENCE };
        lab.work(Budget::of(Duration::from_millis(5)));
        Some(lab)
    }

    pub(crate) fn is_busy(&self) -> bool {
        let audits = !self.audit.is_done() && self.audit.solutions.len() < MOST_ANSWERS;
        !self.time_left.is_zero() && (self.lockstep.result().is_none() || audits)
    }

    pub(crate) fn work(&mut self, budget: Budget) {
        let turn = budget.at_most(self.time_left);
        if self.is_busy() && self.lockstep.work(turn) == Progress::Arrived {
            self.audit.work(turn);
        }
        self.time_left = self.time_left.saturating_sub(turn.used());
    }

    /// The step of the first difference, or why there is none to go to.
    pub(crate) fn first_difference(&self) -> Result<u64, &'static str> {
        match self.lockstep.result() {
            Some(Some(difference)) => Ok(difference.step),
            Some(None) => Err("On this input the bug never shows."),
            None if self.is_busy() => Err("Still looking for the first difference."),
            None => Err("The first difference lies too far ahead to find."),
        }
    }

    /// What the lab has to add to the narration of this step.
    pub(crate) fn remark(&self, at: Position) -> Option<String> {
        let difference = self.lockstep.result().flatten();
        let first =
            difference.filter(|first| first.step == at.totals.steps).map(Difference::sentence);
        let is_the_audited_end =
            at.finished && self.audit.is_done() && self.audit.faulty.position() == at;
        match (is_the_audited_end, at.totals.steps) {
            (true, _) => Some(self.cost()),
            (false, 0) => Some("This solver has a bug: f goes to its first wrong step.".into()),
            (false, _) => first,
        }
    }

    /// Works out all that it can, and says where the bug first shows and what it costs.
    pub(crate) fn report(&mut self) -> String {
        self.work(Budget::unlimited());
        let first = match self.lockstep.result().flatten() {
            Some(first) => format!("Step {}. {}", separated(first.step), first.sentence()),
            None => self.first_difference().err().unwrap_or_default().into(),
        };
        if self.audit.is_done() { format!("{first}\n{}", self.cost()) } else { first }
    }

    fn cost(&self) -> String {
        let Audit { solutions, found, illegal, faulty, .. } = &self.audit;
        let reported = faulty.position().totals.solutions;
        if faulty.recorded().is_shared() && reported > 0 {
            return format!(
                "The bug overwrote {}: each is now the working state.",
                counted(reported, "answer")
            );
        }
        let (all, missed) = (solutions.len() as u64, (solutions.len() - found.len()) as u64);
        let repeats = reported - illegal - found.len() as u64;
        let costs = [
            (missed > 0)
                .then(|| format!("missed {} of {}", separated(missed), counted(all, "solution"))),
            (*illegal > 0).then(|| format!("reported {}", counted(*illegal, "illegal answer"))),
            (repeats > 0).then(|| format!("made {}", counted(repeats, "repeat"))),
        ];
        match listed(costs.into_iter().flatten()) {
            costs if costs.is_empty() => "On this input the bug changed no answer.".into(),
            costs => format!("The bug {costs}."),
        }
    }
}

impl Audit {
    fn is_done(&self) -> bool {
        self.next == 0
    }

    fn work(&mut self, budget: Budget) {
        while !self.is_done() && self.solutions.len() < MOST_ANSWERS && !budget.is_spent() {
            let collecting = !self.correct.position().finished;
            let player = if collecting { &mut self.correct } else { &mut self.faulty };
            if player.seek(Goal::solution(self.next), budget) == Progress::Underway {
                return;
            }
            let at = player.position();
            if at.totals.solutions == self.next {
                let answer = self.hasher.hash_one(player.answer());
                if collecting {
                    self.solutions.insert(answer);
                } else if self.solutions.contains(&answer) {
                    self.found.insert(answer);
                } else {
                    self.illegal += 1;
                }
            }
            self.next = if at.finished { u64::from(collecting) } else { self.next + 1 };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Budget;

    #[test]
    fn each_bug_is_found_and_costed() {
        for (bug, first, cost) in [
            ("skip-undo", Some(12), "The bug missed 2 of 2 solutions."),
            ("partial-undo", Some(12), "The bug missed 2 of 2 solutions."),
            ("extra-undo", Some(5), "The bug reported 31 illegal answers."),
            ("one-diagonal", None, "The bug reported 5 illegal answers."),
            ("short-loop", None, "The bug missed 2 of 2 solutions."),
            (
                "shared-solution",
                Some(32),
                "The bug overwrote 2 answers: each is now the working state.",
            ),
        ] {
            let settings = Settings::of(&format!("queens 4 --bug {bug}"));
            let mut lab = BugLab::new(&settings).unwrap();
            while lab.is_busy() {
                lab.work(Budget::of(PATIENCE));
            }
            let step = lab.first_difference().unwrap();
            assert!(first.is_none_or(|first| first == step), "{bug}: {step}");
            let mut player = settings.player();
            player.seek(Goal::END, Budget::unlimited());
            assert_eq!(lab.remark(player.position()).as_deref(), Some(cost));
        }
    }
}
