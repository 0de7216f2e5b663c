//! The answers of a printout, grouped by the words that they stand under.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Exercise;
use super::answer_reader::{Flaw, Printed};
use super::caption::Caption;
use super::claim::Claim;
use super::role::{Role, numbers_an_answer, tells_of_a_dead_end};
use crate::player::Answer;

/// What one print statement seems to have printed.
pub(super) struct Passage<'a> {
    pub(super) caption: &'a Caption,
    /// How often a caption is printed.
    pub(super) times: usize,
    pub(super) answers: Vec<&'a Printed>,
    /// Each is the puzzle as it was set, and no answer.
    pub(super) is_unsolved: bool,
    /// Each shares its caption with a legal answer, but not its line, as under "Output:".
    pub(super) is_under_a_title: bool,
    /// A flawed answer comes first under a caption. Later ones may come from another print statement.
    labels_a_flaw: bool,
}

impl<'a> Passage<'a> {
    /// One for each wording and layout, and another for the unsolved puzzle under it. All tries make one.
    pub(super) fn all(
        answers: &'a [Printed],
        captions: &'a [Rc<Caption>],
        exercise: &Exercise,
    ) -> Vec<Self> {
        let (mut passages, mut places) = (Vec::new(), HashMap::new());
        let legal = answers.iter().zip(captions).filter(|(answer, _)| answer.flaw.is_none());
        let (legal_lines, over_legal): (HashSet<_>, HashSet<_>) =
            legal.map(|(answer, caption)| (&answer.lines, Rc::as_ptr(caption))).unzip();
        let mut before = None;
        for (answer, caption) in answers.iter().zip(captions) {
            let is_unsolved = answer.flaw.is_some() && exercise.is_start(answer);
            let wording = (caption.role != Role::Try).then_some(&caption.wording);
            let is_one_line = wording.is_some() && answer.is_one_line();
            let place = *places
                .entry((wording, caption.role, caption.is_of_a_list, is_one_line, is_unsolved))
                .or_insert_with(|| {
                    passages.push(Self {
                        caption,
                        times: 0,
                        answers: Vec::new(),
                        is_unsolved,
                        is_under_a_title: true,
                        labels_a_flaw: false,
                    });
                    passages.len() - 1
                });
            let is_new = before.replace(caption).is_none_or(|before| !Rc::ptr_eq(before, caption));
            passages[place].times += usize::from(is_new);
            passages[place].labels_a_flaw |= is_new && answer.flaw.is_some();
            passages[place].is_under_a_title &=
                over_legal.contains(&Rc::as_ptr(caption)) && !legal_lines.contains(&answer.lines);
            passages[place].answers.push(answer);
        }
        passages
    }

    pub(super) fn legal(&self) -> HashSet<&'a Answer> {
        self.answers.iter().filter(|answer| answer.flaw.is_none()).map(|one| &one.key).collect()
    }

    pub(super) fn flawed(&self) -> Vec<&'a Printed> {
        self.answers.iter().copied().filter(|answer| answer.flaw.is_some()).collect()
    }

    /// It is called a try, and not all of it is legal. One heading alone is a title, such as "Placing 8 queens".
    pub(super) fn is_a_trace(&self) -> bool {
        self.caption.role == Role::Try
            && (self.times > 1 || self.caption.is_inline)
            && !self.flawed().is_empty()
    }

    /// That may be a legal answer too, as `1 2` is among its permutations.
    pub(super) fn is_the_input(&self, exercise: &Exercise) -> bool {
        matches!(self.answers[..], [only] if exercise.is_start(only))
    }

    /// A program may call its working list `result`, so steps must be numbered as answers.
    pub(super) fn is_called_answers(&self, claim: Claim) -> bool {
        match self.is_stepwise() {
            true => numbers_an_answer(&self.caption.text),
            false => claim.calls_it_an_answer(&self.caption.text),
        }
    }

    /// It shows tries, or each of `all` the answers once, or picks some out as "Shortest:" does.
    /// A list of answers that lacks some may be the program's result.
    pub(super) fn is_a_summary_of(&self, all: usize, claim: Claim) -> bool {
        let different = self.legal().len();
        let picks_out = self.times == self.answers.len()
            && !self.caption.is_of_a_list
            && !self.is_called_answers(claim);
        self.caption.role == Role::Try
            || different == self.answers.len() && (different == all || picks_out)
    }

    /// Its faults may be steps or dead ends.
    pub(super) fn may_show_the_search(&self, claim: Claim) -> bool {
        let is_called_so = self.labels_a_flaw && self.is_called_answers(claim);
        !is_called_so && (self.is_stepwise() || self.may_show_dead_ends(claim))
    }

    /// Its faults are unfinished boards or tries, however few. One short list is more often a slip.
    fn may_show_dead_ends(&self, claim: Claim) -> bool {
        let Caption { ref text, role, .. } = *self.caption;
        let are_boards = self.flawed().iter().all(|answer| !answer.is_one_line());
        let is_a_label = self.times > 1 || text.ends_with(':');
        let are_labelled = self.labels_a_flaw && role == Role::Answers && is_a_label;
        let are_counted = claim == Claim::Count(self.answers.len() as u64);
        let are_tries = role == Role::Try || tells_of_a_dead_end(text);
        (are_boards || are_tries) && self.is_underway() && !are_labelled && !are_counted
    }

    /// A board may be shown after each step, and so at last as the answer, perhaps once more without a caption.
    fn is_stepwise(&self) -> bool {
        let Caption { role, is_inline, is_of_a_list, .. } = *self.caption;
        // Unknown words above them say nothing of each line.
        let is_unlabelled = role == Role::Unknown && !is_inline && !is_of_a_list;
        let are_many = self.flawed().len() > self.legal().len().max(1);
        (self.times + 1 >= self.answers.len() || is_unlabelled)
            && (are_many || is_unlabelled && self.goes_straight_to_its_answer())
            && self.is_underway()
    }

    /// Only the last is legal, and each is the beginning of the next.
    fn goes_straight_to_its_answer(&self) -> bool {
        let grows =
            |pair: &[&Printed]| pair[0].flaw.is_some() && pair[1].key.starts_with(&pair[0].key);
        self.answers.len() > 1 && self.legal().len() == 1 && self.answers.windows(2).all(grows)
    }

    /// Whether its only flaws are those of states on the way to an answer.
    pub(super) fn is_underway(&self) -> bool {
        let flawed = self.flawed();
        let looks_shared =
            flawed.len() > 1 && self.answers.iter().all(|answer| answer.key == self.answers[0].key);
        let may_follow_a_prompt = self.times == 1 && self.caption.is_inline;
        flawed.iter().all(|answer| matches!(answer.flaw, Some(Flaw::Unfinished(_))))
            && !looks_shared
            && !may_follow_a_prompt
    }
}
