//! What is said about the method: what was removed, why a branch fails, and why this comes next.

use super::search::Failure;
use super::{Assignment, Constraints, Nouns, Subject};
use crate::player::{Account, Saving, Space};
use crate::problems::{Bug, Order, Pick, Strategy};
use crate::search::{Event, Problem};
use crate::text::{counted, listed, separated};

/// Longer lists are counted instead.
const MOST_LISTED: usize = 3;

impl<S: Subject> Constraints<S> {
    pub(super) fn opening(&self) -> String {
        match self.level().failure {
            Some(Failure::Emptied(variable)) => {
                format!("{} from the start.", self.none_left(variable))
            }
            Some(Failure::Clash(..)) => self.rules.question(),
            None => self.rules.question() + &self.head_start() + &self.what_comes_next(),
        }
    }

    pub(super) fn placement(&self, choice: Assignment) -> String {
        let placing = self.rules.placing(choice);
        let value = self.rules.nouns().value;
        let why = match self.method.strategy() {
            Strategy::Brute => ", unchecked".into(),
            Strategy::Backtrack => ": it clashes with nothing".into(),
            _ if self.domains.size(choice.variable) == 1 => {
                format!(": it is the only {value} left")
            }
            _ if self.method.order() == Order::Lcv => {
                format!(": of the {value}s untried, it rules out the fewest")
            }
            _ => format!(": it is the next {value} left"),
        };
        let next = if self.narrowed() { String::new() } else { self.what_comes_next() };
        format!("{placing}{why}.{next}")
    }

    pub(super) fn narrowing(&self) -> String {
        let level = self.level();
        let (earlier, unsupported) = self.domains.trail().split_at(level.clashes_end);
        let mut sentence = format!("That removes {}.", self.removals(&earlier[level.trail..]));
        if !unsupported.is_empty() {
            sentence += &format!(
                " Arc consistency removes {}, for lack of support.",
                self.removals(unsupported)
            );
        }
        sentence + &self.what_comes_next()
    }

    pub(super) fn failure(&self) -> Account<Assignment> {
        match self.level().failure {
            Some(Failure::Clash(choice, culprit)) => {
                let (reason, sentence) = self.rules.conflict(choice, culprit);
                let sentence = format!(
                    "With every {} filled, the check comes at last. {sentence}",
                    self.rules.nouns().variable
                );
                Account::new(sentence).because(reason, Some(culprit))
            }
            Some(Failure::Emptied(variable)) => {
                Account::new(format!("{}, so this branch is hopeless.", self.none_left(variable)))
                    .because("no value left", None)
            }
            None => Account::new("Nothing has failed."),
        }
    }

    /// Why a choice cannot be part of a solution from here, if the method can tell.
    pub(super) fn refusal(&self, choice: Assignment) -> Option<Account<Assignment>> {
        if let Some(culprit) = self.culprit(choice) {
            let (reason, mut sentence) = self.rules.conflict(choice, culprit);
            if self.is_stale(culprit.variable) {
                sentence += " That one was taken back, but never erased.";
            }
            return Some(Account::new(sentence).because(reason, Some(culprit)));
        }
        (self.narrows() && !self.domains.contains(choice)).then(|| {
            let (value, name) = (self.rules.phrase(choice.value), self.rules.name(choice.variable));
            let Nouns { variable, value: noun, .. } = self.rules.nouns();
            let sentence = format!("Arc consistency removed {value} from {name}: it would leave another {variable} no {noun}.");
            Account::new(sentence).because("no support", None)
        })
    }

    /// The ways to fill the variables that would still be open after a choice.
    pub(super) fn ways_below(&self, choice: Assignment) -> Saving {
        let Nouns { variable, variables: plural, .. } = self.rules.nouns();
        let variables = self.open_from(0).filter(|&open| open != choice.variable).count();
        let what = match variables {
            0 => "complete attempt".into(),
            1 => format!("ways to fill the last {variable}"),
            _ => format!("ways to fill the other {} {plural}", separated(variables)),
        };
        Saving { space: Space { values: self.rules.values(), variables }, what }
    }

    /// What a solver that records no copies does to its answers. Empty for any other.
    pub(super) fn sharing(&self, event: Event<Assignment>) -> String {
        match (event, self.recorded) {
            _ if self.method.bug != Some(Bug::SharedSolution) => String::new(),
            (Event::Solution, _) => " The grid itself is recorded, not a copy.".into(),
            (_, 0) => String::new(),
            (_, recorded) => {
                format!(" That also changes {}.", counted(recorded, "recorded answer"))
            }
        }
    }

    /// What narrowing did before step 0. Empty if nothing.
    fn head_start(&self) -> String {
        match self.domains.trail() {
            removed if removed.is_empty() || !self.narrows() => String::new(),
            removed => format!(" Narrowing has already removed {}.", self.removals(removed)),
        }
    }

    fn none_left(&self, variable: usize) -> String {
        format!("No {} is left for {}", self.rules.nouns().value, self.rules.name(variable))
    }

    /// Such as "column 2 from row 3", "red from NT and SA" or "14 squares from 7 rows".
    fn removals(&self, removed: &[Assignment]) -> String {
        let distinct = |part: fn(&Assignment) -> usize| {
            let parts: std::collections::BTreeSet<_> = removed.iter().map(part).collect();
            Vec::from_iter(parts)
        };
        let nouns = self.rules.nouns();
        let what = match distinct(|one| one.value)[..] {
            [only] => self.rules.phrase(only),
            _ => counted(removed.len() as u64, nouns.value),
        };
        let variables = distinct(|one| one.variable);
        let from = match variables[..] {
            [only] => self.rules.name(only),
            _ if variables.len() <= MOST_LISTED => {
                listed(variables.iter().map(|&one| self.rules.short_name(one)))
            }
            _ => format!("{} {}", separated(variables.len()), nouns.variables),
        };
        format!("{what} from {from}")
    }

    /// Why the next loop is about this variable, and in this order. Empty if there is nothing to say.
    fn what_comes_next(&self) -> String {
        let Some(next) = self.level().next else {
            return String::new();
        };
        let (name, value) = (self.rules.name(next), self.rules.nouns().value);
        let mut sentences = String::new();
        if self.method.pick() == Pick::Mrv {
            let fewest = self.domains.size(next);
            let tied = self.open_from(next + 1).any(|open| self.domains.size(open) == fewest);
            let rank = if tied { "the first with the fewest" } else { "with the fewest" };
            sentences += &format!(" Next is {name}, {rank} {value}s left: {fewest}.");
        }
        if self.method.order() == Order::Lcv
            && self.candidates().len() > 1
            && let Some(first) = self.candidates().next()
        {
            let owner =
                if sentences.is_empty() { format!("Next is {name}. Its") } else { "Its".into() };
            let (phrase, score) = (self.rules.phrase(first.value), self.values_denied(first));
            sentences += &format!(" {owner} best try is {phrase}, which rules out {score}.");
        }
        sentences
    }
}
