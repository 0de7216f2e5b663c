//! What reads as an answer, but may be none: the question, the search on its way, or a summary.
//!
//! A program prints its answers with one statement. So what stands under other words is set aside if
//! its content or its caption shows what it is, and else it is in doubt.

use std::collections::{HashMap, HashSet};

use super::Exercise;
use super::answer_reader::{Flaw, Printed};
use super::claim::Claim;
use super::passage::Passage;
use super::role::{Role, numbers_an_answer};
use crate::player::Answer;

/// A program may print the puzzle before it searches, and after it has undone it all. More are its answers.
pub(super) const MOST_UNSOLVED: usize = 2;

#[derive(Default)]
pub(super) struct Asides<'a> {
    /// The puzzle as it was set.
    pub(super) unsolved: Vec<&'a Printed>,
    /// The search on its way.
    pub(super) tries: Vec<&'a Printed>,
    /// The question, the expected answer, the list of no answers, and answers that are printed under other words too.
    pub(super) quotations: Vec<&'a Printed>,
    pub(super) doubtful: Vec<&'a Printed>,
}

impl<'a> Asides<'a> {
    pub(super) fn among(mut passages: Vec<Passage<'a>>, claim: Claim, exercise: &Exercise) -> Self {
        let mut asides = Self::default();
        asides.take_the_question(&mut passages, claim, exercise);
        asides.take_the_empty_list(&mut passages, claim);
        asides.take_traces(&mut passages, claim, exercise);
        asides.compare(passages, claim, exercise);
        asides
    }

    /// All that is surely no answer.
    pub(super) fn certain(&self) -> impl Iterator<Item = &'a Printed> {
        self.unsolved.iter().chain(&self.tries).chain(&self.quotations).copied()
    }

    fn take_the_question(
        &mut self,
        passages: &mut Vec<Passage<'a>>,
        claim: Claim,
        exercise: &Exercise,
    ) {
        let unsolved = passages.iter().filter(|passage| passage.is_unsolved);
        let are_few = unsolved.map(|passage| passage.answers.len()).sum::<usize>() <= MOST_UNSOLVED;
        let is_alone = passages.len() == 1;
        let printed = passages.iter().map(|passage| passage.answers.len()).sum::<usize>();
        // A list of answers may hold the puzzle by mistake.
        let may_be_a_list = exercise.all || printed > 2 || claim == Claim::Count(2);
        let legal = passages.iter().flat_map(|passage| {
            let legal = passage.answers.iter().filter(|answer| answer.flaw.is_none());
            legal.map(|answer| (answer.lines.start(), &passage.caption.wording))
        });
        let last_legal = legal.max();
        passages.retain(|passage| {
            // A search that forgets to undo may end by printing its whole input, but does not start so.
            let may_be_a_fault = |answer: &&Printed| {
                matches!(answer.flaw, Some(Flaw::Rule(_)))
                    && last_legal.is_some_and(|(line, wording)| {
                        line < answer.lines.start() && *wording == passage.caption.wording
                    })
            };
            let Passage { caption, times, ref answers, is_unsolved, .. } = *passage;
            let is_the_input = passage.is_the_input(exercise);
            let is_beside_the_answer =
                passage.is_under_a_title && passage.is_underway() && !may_be_a_list;
            let is_claimed = claim.calls_it_an_answer(&caption.text) && !is_beside_the_answer;
            let kind = match caption.role {
                Role::Expected => &mut self.quotations,
                Role::Question if times == 1 && (passage.legal().is_empty() || is_the_input) => {
                    &mut self.quotations
                }
                // It may hide answers that are written in another form.
                _ if is_alone && is_the_input && !is_unsolved => &mut self.quotations,
                Role::Try if is_unsolved && passage.is_a_trace() => &mut self.tries,
                _ if is_unsolved && are_few && !is_claimed => {
                    match answers.iter().all(may_be_a_fault) {
                        true => &mut self.doubtful,
                        false => &mut self.unsolved,
                    }
                }
                _ => return true,
            };
            kind.extend(answers);
            false
        });
    }

    /// `Result: []` alone is the list of no answers, and not one empty answer.
    fn take_the_empty_list(&mut self, passages: &mut Vec<Passage<'a>>, claim: Claim) {
        if let [Passage { caption, answers, .. }] = &passages[..]
            && let [only] = answers[..]
            && only.key.is_empty()
            && only.flaw.is_some()
            && claim == Claim::NoSolution
            && !numbers_an_answer(&caption.text)
        {
            self.quotations.push(only);
            passages.clear();
        }
    }

    /// A trace keeps the answers that it alone shows.
    fn take_traces(&mut self, passages: &mut Vec<Passage<'a>>, claim: Claim, exercise: &Exercise) {
        let Some(at) = passages.iter().position(Passage::is_a_trace) else { return };
        let mut trace = passages.remove(at);
        let elsewhere = HashSet::from_iter(passages.iter().flat_map(Passage::legal));
        if trace.legal().is_subset(&elsewhere) || !exercise.all && !elsewhere.is_empty() {
            return self.tries.extend(trace.answers);
        }
        // If the program reports other answers, or none, it may have overlooked those of the trace.
        let is_the_only_report =
            claim != Claim::NoSolution && passages.iter().all(|other| other.is_the_input(exercise));
        let kind = if is_the_only_report && trace.is_underway() {
            &mut self.tries
        } else {
            &mut self.doubtful
        };
        kind.extend(trace.answers.extract_if(.., |answer| answer.flaw.is_some()));
        passages.push(trace);
    }

    /// A passage is among the program's answers if it has a legal one that no other has.
    fn compare(&mut self, mut passages: Vec<Passage<'a>>, claim: Claim, exercise: &Exercise) {
        let mut holders = HashMap::<&Answer, usize>::new();
        for key in passages.iter().flat_map(Passage::legal) {
            *holders.entry(key).or_default() += 1;
        }
        // Of two that hold the same answers, the one that is more like a list of answers stays.
        passages.sort_by_cached_key(|passage| {
            let legal = passage.legal().len();
            (legal == passage.answers.len(), passage.caption.role != Role::Try, legal)
        });
        let (mut summaries, mut staying) = (Vec::new(), 0);
        for passage in passages {
            let (legal, flawed) = (passage.legal(), passage.flawed());
            if legal.iter().any(|key| holders[key] == 1) {
                staying += 1;
                if passage.may_show_the_search(claim) {
                    self.doubtful.extend(flawed);
                }
                continue;
            }
            // Faults that it calls answers count, and repeats do no harm unless all answers are asked for.
            let stays =
                if flawed.is_empty() { !exercise.all } else { passage.is_called_answers(claim) };
            if stays {
                continue;
            }
            let kind = match flawed.is_empty() {
                true if passage.is_a_summary_of(holders.len(), claim) => &mut summaries,
                false if !holders.is_empty() && passage.is_underway() => &mut self.tries,
                _ => &mut self.doubtful,
            };
            kind.extend(passage.answers);
            legal.into_iter().for_each(|key| *holders.entry(key).or_default() -= 1);
        }
        // Where the answers have several wordings, one more may be a repeat among them.
        let is_sure =
            |answer: &&Printed| staying == 1 || summaries.len() == 1 && exercise.is_start(answer);
        let (sure, unsure): (Vec<_>, Vec<_>) = summaries.iter().copied().partition(is_sure);
        self.quotations.extend(sure);
        self.doubtful.extend(unsure);
    }
}
