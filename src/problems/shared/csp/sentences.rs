//! What is said about the method: what was removed, why a branch fails, and why this comes next.

use super::rules::CspStatus;
use super::{Assignment, Csp, Nouns};
use crate::player::Account;
use crate::problems::{Order, Pick, Strategy};
use crate::search::Problem;
use crate::text::{counted, listed, printable, separated};

/// Longer lists are counted instead.
const MOST_LISTED: usize = 3;

impl Csp {
    pub(super) fn opening(&self) -> String {
        match self.level.status {
            CspStatus::Emptied(variable) => {
                format!("{} from the start.", self.none_left(variable))
            }
            CspStatus::Clash(..) => self.words.question(),
            CspStatus::Next { .. } | CspStatus::Solved => {
                self.words.question() + &self.head_start() + &self.what_comes_next()
            }
        }
    }

    pub(super) fn placement(&self, choice: Assignment) -> String {
        let placing = self.words.placing(choice);
        let value = self.words.nouns().value;
        let why = match self.method.strategy() {
            Strategy::Brute => ", unchecked".into(),
            Strategy::Backtrack => ": it clashes with nothing".into(),
            _ if self.domains.size(choice.variable) == 1 => {
                format!(": it is the only {value} left")
            }
            _ if self.opening.contains(&choice) => ", as asked".into(),
            _ if self.method.order() == Order::Lcv => {
                format!(": of the {value}s untried, it rules out the fewest")
            }
            _ => format!(": it is the next {value} left"),
        };
        let next = if self.narrowed() { String::new() } else { self.what_comes_next() };
        format!("{placing}{why}.{next}")
    }

    pub(super) fn narrowing(&self) -> String {
        let level = self.level;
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
        match self.level.status {
            CspStatus::Clash(choice, culprit) => {
                let (reason, sentence) = self.words.conflict(choice, culprit);
                let sentence = format!(
                    "With every {} filled, the check comes at last. {sentence}",
                    self.words.nouns().variable
                );
                Account::new(sentence).because(reason, Some(culprit))
            }
            CspStatus::Emptied(variable) => {
                Account::new(format!("{}, so this branch is hopeless.", self.none_left(variable)))
                    .because("no value left", None)
            }
            CspStatus::Next { .. } | CspStatus::Solved => Account::new("Nothing has failed."),
        }
    }

    /// Why a choice cannot be part of a solution from here, if the method can tell.
    pub(super) fn refusal(&self, choice: Assignment) -> Option<Account<Assignment>> {
        if let Some(culprit) = self.culprit(choice) {
            let (reason, mut sentence) = self.words.conflict(choice, culprit);
            if self.is_stale(culprit.variable) {
                sentence += " That one was taken back, but never erased.";
            }
            return Some(Account::new(sentence).because(reason, Some(culprit)));
        }
        (self.narrows() && !self.domains.contains(choice)).then(|| {
            let (value, name) = (self.words.phrase(choice.value), self.words.name(choice.variable));
            let Nouns { variable, value: noun, .. } = self.words.nouns();
            let sentence = format!("Arc consistency removed {value} from {name}: it would leave another {variable} no {noun}.");
            Account::new(sentence).because("no support", None)
        })
    }

    /// The ways to fill the variables that would still be open after a choice.
    pub(super) fn ways_below(&self, choice: Assignment) -> String {
        let Nouns { variable, variables: plural, .. } = self.words.nouns();
        let variables = self.open_from(0).filter(|&open| open != choice.variable).count();
        match variables {
            0 => "complete attempt".into(),
            1 => format!("ways to fill the last {variable}"),
            _ => format!("ways to fill the other {} {plural}", separated(variables)),
        }
    }

    /// A variable within a sentence.
    pub(crate) fn variable_name(&self, variable: usize) -> String {
        self.words.name(variable)
    }

    /// A variable where room is scarce: in the tree, and in lists.
    pub(super) fn short_name(&self, variable: usize) -> String {
        printable(self.constraints.graph.name(variable))
    }

    /// What narrowing did before step 0. Empty if nothing.
    fn head_start(&self) -> String {
        match self.domains.trail() {
            removed if removed.is_empty() || !self.narrows() => String::new(),
            removed => format!(" Narrowing has already removed {}.", self.removals(removed)),
        }
    }

    fn none_left(&self, variable: usize) -> String {
        format!("No {} is left for {}", self.words.nouns().value, self.words.name(variable))
    }

    /// Such as "column 2 from row 3", "red from NT and SA" or "14 squares from 7 rows".
    fn removals(&self, removed: &[Assignment]) -> String {
        let distinct = |part: fn(&Assignment) -> usize| {
            let parts: std::collections::BTreeSet<_> = removed.iter().map(part).collect();
            Vec::from_iter(parts)
        };
        let nouns = self.words.nouns();
        let what = match distinct(|one| one.value)[..] {
            [only] => self.words.phrase(only),
            _ => counted(removed.len() as u64, nouns.value),
        };
        let variables = distinct(|one| one.variable);
        let from = match variables[..] {
            [only] => self.words.name(only),
            _ if variables.len() <= MOST_LISTED => {
                listed(variables.iter().map(|&one| self.short_name(one)))
            }
            _ => format!("{} {}", separated(variables.len()), nouns.variables),
        };
        format!("{what} from {from}")
    }

    /// Why the next loop is about this variable, and in this order. Empty if there is nothing to say.
    fn what_comes_next(&self) -> String {
        let Some(next) = self.next_variable() else {
            return String::new();
        };
        if self.opening_for(next).is_some() {
            return String::new();
        }
        let (name, value) = (self.words.name(next), self.words.nouns().value);
        let mut sentences = String::new();
        if let Some(smallest) = &self.domains.smallest {
            let fewest = self.domains.size(next);

            let rank =
                if smallest.is_tied() { "the first with the fewest" } else { "with the fewest" };
            sentences += &match self.method.pick() {
                Pick::MrvDegree => format!(
                    " Next is {name}, {rank} {value}s left, {fewest}, and of those the most open neighbours, {}.",
                    self.open_neighbours(next).count()
                ),
                Pick::First | Pick::Mrv => {
                    format!(" Next is {name}, {rank} {value}s left: {fewest}.")
                }
            };
        }
        if self.method.order() == Order::Lcv
            && let mut candidates = self.candidates()
            && let (Some(first), Some(_)) = (candidates.next(), candidates.next())
        {
            let owner =
                if sentences.is_empty() { format!("Next is {name}. Its") } else { "Its".into() };
            let (phrase, score) = (self.words.phrase(first.value), self.values_denied(first));
            sentences += &format!(" {owner} best try is {phrase}, which rules out {score}.");
        }
        sentences
    }
}
