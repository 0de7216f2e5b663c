//! What reads as an answer, but may be none: the question, the search on its way, or a summary.
//!
//! A program prints its answers with one statement. So what stands under other words is set aside if
//! its content or its caption shows what it is, and else it is in doubt.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Exercise;
use super::answer_reader::{Flaw, Printed};
use super::caption::Caption;
use super::claim::Claim;
use super::role::{Role, calls_it_an_answer};
use super::stretches::Stretches;
use crate::player::Answer;

/// A program may print the puzzle before it searches, and after it has undone it all. More are its answers.
const MOST_UNSOLVED: usize = 2;

/// What one print statement seems to have printed.
struct Passage<'a> {
    caption: &'a Caption,
    /// How often the caption is printed.
    times: usize,
    answers: Vec<&'a Printed>,
    standing: Standing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Answers,
    /// Its caption says that it is the question or a try.
    Disowned,
    /// The puzzle as it was set.
    Unsolved,
    /// Answers that are printed under other words too.
    Summary,
    /// States on the way to an answer, under words of their own.
    Unfinished,
    Doubtful,
}

pub(super) struct Asides<'a>(Vec<Passage<'a>>);

impl<'a> Asides<'a> {
    pub(super) fn among(
        answers: &'a [Printed],
        captions: &'a [Rc<Caption>],
        claim: Claim,
        exercise: &Exercise,
    ) -> Self {
        let mut asides = Self(passages(answers, captions, exercise));
        asides.heed_captions(claim, exercise);
        asides.compare_contents(claim, exercise);
        asides
    }

    fn heed_captions(&mut self, claim: Claim, exercise: &Exercise) {
        let tries = self.0.iter().filter(|passage| passage.caption.role == Role::Try);
        let tries: usize = tries.map(|passage| passage.times).sum();
        let unsolved = self.with(Standing::Unsolved).count();
        for passage in &mut self.0 {
            let Passage { caption, times, ref answers, .. } = *passage;
            let is_no_answer = answers.iter().all(|answer| answer.flaw.is_some())
                || matches!(answers[..], [only] if exercise.is_start(only));
            passage.standing = match (caption.role, passage.standing) {
                (Role::Question, _) if times == 1 && is_no_answer => Standing::Disowned,
                // One heading alone is a title, such as "Placing 8 queens".
                (Role::Try, _) if tries > 1 || caption.is_inline => Standing::Disowned,
                (_, Standing::Unsolved) if calls_it_an_answer(&caption.text, claim) => {
                    Standing::Answers
                }
                (_, Standing::Unsolved) if unsolved > MOST_UNSOLVED => Standing::Doubtful,
                (_, standing) => standing,
            };
        }
    }

    /// A passage is surely the program's answers if no other has one of its legal ones.
    fn compare_contents(&mut self, claim: Claim, exercise: &Exercise) {
        let open = |passage: &&mut Passage| passage.standing == Standing::Doubtful;
        let mut holders = HashMap::<&Answer, usize>::new();
        for key in self.0.iter_mut().filter(open).flat_map(|passage| passage.legal()) {
            *holders.entry(key).or_default() += 1;
        }
        let has_answers = !holders.is_empty();
        for passage in self.0.iter_mut().filter(open) {
            let legal = passage.legal();
            passage.standing = if legal.iter().any(|key| holders[key] == 1) {
                Standing::Answers
            } else if legal.len() == passage.answers.len() {
                if exercise.all { Standing::Summary } else { Standing::Answers }
            } else if calls_it_an_answer(&passage.caption.text, claim) {
                Standing::Answers
            } else if has_answers && passage.is_the_search() {
                Standing::Unfinished
            } else {
                Standing::Doubtful
            };
            if passage.standing != Standing::Answers {
                legal.iter().for_each(|key| _ = holders.entry(key).and_modify(|count| *count -= 1));
            }
        }
    }

    /// The lines of all that is surely no answer.
    pub(super) fn certain(&self) -> Stretches {
        let kinds =
            [Standing::Disowned, Standing::Unsolved, Standing::Summary, Standing::Unfinished];
        kinds.into_iter().flat_map(|kind| self.with(kind)).map(|one| one.lines.clone()).collect()
    }

    pub(super) fn doubtful(&self) -> Stretches {
        self.with(Standing::Doubtful).map(|answer| answer.lines.clone()).collect()
    }

    pub(super) fn unsolved(&self) -> Vec<&'a Printed> {
        self.with(Standing::Unsolved).collect()
    }

    fn with(&self, standing: Standing) -> impl Iterator<Item = &'a Printed> {
        let passages = self.0.iter().filter(move |passage| passage.standing == standing);
        passages.flat_map(|passage| passage.answers.iter().copied())
    }
}

impl<'a> Passage<'a> {
    /// One alone may be a first answer that runs on from a prompt.
    fn is_the_search(&self) -> bool {
        let is_on_the_way =
            |answer: &&Printed| matches!(answer.flaw, None | Some(Flaw::Unfinished(_)));
        let is_varied = self.answers.iter().any(|answer| answer.key != self.answers[0].key);
        // The same state again and again is what a shared solution looks like.
        self.answers.iter().all(is_on_the_way)
            && (is_varied || self.answers.len() == 1)
            && self.answers.iter().any(|answer| answer.flaw.is_some())
            && (self.times > 1 || !self.caption.is_inline)
    }

    fn legal(&self) -> HashSet<&'a Answer> {
        self.answers.iter().filter(|answer| answer.flaw.is_none()).map(|one| &one.key).collect()
    }
}

/// One for each wording, and another for the unsolved puzzle under it.
fn passages<'a>(
    answers: &'a [Printed],
    captions: &'a [Rc<Caption>],
    exercise: &Exercise,
) -> Vec<Passage<'a>> {
    let (mut passages, mut places) = (Vec::new(), HashMap::new());
    let mut before = None;
    for (answer, caption) in answers.iter().zip(captions) {
        let is_unsolved = answer.flaw.is_some() && exercise.is_start(answer);
        let standing = if is_unsolved { Standing::Unsolved } else { Standing::Doubtful };
        let place =
            *places.entry((&caption.wording, caption.role, is_unsolved)).or_insert_with(|| {
                passages.push(Passage { caption, times: 0, answers: Vec::new(), standing });
                passages.len() - 1
            });
        let is_new = before.replace(caption).is_none_or(|before| !Rc::ptr_eq(before, caption));
        passages[place].times += usize::from(is_new);
        passages[place].answers.push(answer);
    }
    passages
}
