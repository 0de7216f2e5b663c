//! The input, where a program prints it before its answers.

use std::rc::Rc;

use super::Exercise;
use super::answer_reader::{Flaw, Printed};
use super::caption::Caption;
use super::claim::{Claim, announces_an_answer};
use super::role::{self, Role};
use crate::input::Lines;

/// Of an input that is printed one item a line.
const MOST_PARTS: usize = 64;

/// The first of what reads as answers, where together they are the input and nothing calls them answers.
pub(super) struct Question {
    pub(super) lines: Lines,
    pub(super) form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// It is the puzzle, and no legal answer.
    Illegal,
    /// It has an input in it and breaks a rule, and no other answer has its label.
    Quoted,
    /// It is a legal answer too, as `1 2` is among its permutations.
    Legal,
    /// It has an input in it, but nothing tells it from an answer.
    LikeAnAnswer,
    /// It reads as several answers.
    InParts,
}

impl Question {
    pub(super) fn among(
        answers: &[Printed],
        captions: &[Rc<Caption>],
        claim: Claim,
        exercise: &Exercise,
    ) -> Option<Self> {
        let mut key = Vec::new();
        let parts = 1 + answers.iter().take(MOST_PARTS).position(|answer| {
            key.extend(&answer.key);
            exercise.reader.is_start(&key, exercise.placed)
                || exercise.reader.may_quote_the_input(&key)
        })?;
        let (question, rest) = answers.split_at(parts);
        let lines = *question[0].lines.start()..=*question[parts - 1].lines.end();
        let shares_its_label = matches!(captions, [first, next, ..]
            if !Rc::ptr_eq(first, next) && first.wording == next.wording);
        let form = match question {
            [only] => match (&only.flaw, exercise.is_start(only)) {
                (Some(_), true) => Form::Illegal,
                (None, true) => Form::Legal,
                (Some(Flaw::Rule(_)), false) if !shares_its_label => Form::Quoted,
                (_, false) => Form::LikeAnAnswer,
            },
            _ => Form::InParts,
        };
        let has_its_lines = rest.first().is_none_or(|next| next.lines.start() > lines.end());
        let Caption { text, is_inline, .. } = &*captions[0];
        let is_an_answer =
            claim.calls_it_an_answer(text) || *is_inline && announces_an_answer(text);
        (has_its_lines && !is_an_answer).then_some(Self { lines, form })
    }
}

/// The first answer of all may be the input, if it comes again and nothing calls it an answer.
pub(super) fn bare_input<'a>(
    answers: &'a [Printed],
    captions: &[Rc<Caption>],
    exercise: &Exercise,
) -> Option<&'a Printed> {
    // A prompt that ends its line may read as the empty answer.
    let at = usize::from(answers.first()?.key.is_empty() && captions[0].text.is_empty());
    let (first, rest) = answers[at..].split_first()?;
    let Caption { text, role, is_inline, is_of_a_list, .. } = &*captions[at];
    let is_introduced =
        *is_inline || *is_of_a_list || *role == Role::Answers && text.ends_with(':');
    let was_echoed = role::role(text) == Role::Question;
    let comes_again = rest.iter().any(|other| other.key == first.key);
    (!is_introduced && !was_echoed && comes_again && exercise.is_start(first)).then_some(first)
}
