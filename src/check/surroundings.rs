//! What may stand round the answers: the question, a prompt, other boards, and lines of the console or of a trace.
//!
//! Any of them may hide the answers, so what is left is read in every way again.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::answer_reader::{Flaw, Printed};
use super::asides::MOST_UNSOLVED;
use super::question::{Form, Question};
use super::reading::Reading;
use super::rereading::{Rereading, TAKEN_OUT, Weight};
use super::role::{
    Role, ends_in_zero, has_a_word, is_a_plain_heading, is_a_prompt, is_a_stray, is_all_zeros,
    numbers_an_answer, role, tells_of_a_dead_end,
};
use super::{Exercise, Finding, Grade};
use crate::input::{LongText, words_of};

/// In bytes. In a longer printout, only the question is taken out, since each layer multiplies the readings.
const LONGEST: usize = 64 << 10;

/// For a `text` with this `reading`, where this `finding` stands.
pub(super) fn without_surroundings(
    text: &str,
    reading: &Reading,
    finding: &Finding,
) -> Vec<Rereading> {
    if finding.grade == Grade::Wrong && finding.answers == 0 {
        return Vec::new();
    }
    let mut rereadings = without_the_question(text, reading, finding);
    if text.len() <= LONGEST {
        rereadings.extend(without_other_boards(text, reading));
        rereadings.extend(without_strays(text));
        rereadings.extend(without_the_prompt(text, reading.exercise, finding));
    }
    rereadings
}

/// The question may hide the answers below it, or spoil the pattern of their counts and frames.
fn without_the_question(text: &str, reading: &Reading, finding: &Finding) -> Vec<Rereading> {
    let Some(Question { lines, form }) = &reading.question else { return Vec::new() };
    // Were a repeat the only fault, leaving out a legal answer would just hide it.
    let has_other_faults = !reading.tally.is_all_legal() || finding.missing > Some(0);
    let mut printed = text.lines().take(*lines.end()).skip(lines.start() - 1);
    let is_one_item = |line: &str| words_of(line).count() < 2 || is_a_prompt(line);
    let is_all_there_is = text.lines().skip(*lines.end()).all(|line| line.trim().is_empty());
    // `Searching 2 4 6` is a sentence, but `2 4 6 valid` is more like an answer.
    let mut words =
        printed.clone().flat_map(|line| line.split(|symbol: char| !symbol.is_alphanumeric()));
    let opens_with_a_word = (words.find(|word| !word.is_empty()))
        .is_some_and(|word| has_a_word(word) && !reading.exercise.reader.has_item(word));
    let is_likely = match form {
        Form::Illegal => reading.set_aside.contains(*lines.start()),
        Form::Legal => has_other_faults,
        // Were other lines faulty too, they could all be answers in one frame.
        Form::Quoted => opens_with_a_word && reading.tally.illegal() == 1,
        Form::LikeAnAnswer | Form::InParts => false,
    };
    let is_possible = match form {
        Form::Illegal | Form::Legal => false,
        Form::Quoted | Form::LikeAnAnswer => !is_all_there_is,
        Form::InParts => !is_all_there_is && printed.all(is_one_item),
    };
    let doubt =
        "starts with what may be its input. If that is meant as an answer, it has this fault.";
    let weights =
        [is_likely.then_some(Weight::Lenient), is_possible.then_some(Weight::Excusing { doubt })];
    let without =
        |weight| Rereading::of(text, lines.clone().map(|line| (line - 1, TAKEN_OUT)), weight);
    weights.into_iter().flatten().map(without).collect()
}

/// The puzzle or an unfilled list may stand beside the answers. So may dead ends, if it tells of any.
fn without_other_boards(text: &str, reading: &Reading) -> Option<Rereading> {
    let answers = &reading.tally.kept;
    // Each line is tested once, since it may hold thousands of answers.
    let lines_that = |test: fn(&str) -> bool| {
        BTreeSet::from_iter(
            (1..).zip(text.lines()).filter_map(|(at, line)| test(line).then_some(at)),
        )
    };
    let (zeros, padded) = (lines_that(is_all_zeros), lines_that(ends_in_zero));
    let is_untouched = |answer: &Printed| {
        let is_zeros = answer.is_one_line() && zeros.contains(answer.lines.start());
        answer.flaw.is_some()
            && (is_zeros || answer.key.is_empty() || reading.exercise.is_start(answer))
    };
    let is_partial = |answer: &Printed| match answer.flaw {
        Some(Flaw::Unfinished(_)) => true,
        Some(_) => answer.is_one_line() && padded.contains(answer.lines.start()),
        None => false,
    };
    let are_few = answers.iter().filter(|answer| is_untouched(answer)).count() <= MOST_UNSOLVED;
    let has_dead_ends = text.lines().any(tells_of_a_dead_end);
    let captions = reading.captions();
    let may_be_no_answer = |&at: &usize| {
        // A caption speaks of the first answer under it. The first "Output:" may be a title.
        let is_first = at == 0 || !Rc::ptr_eq(&captions[at - 1], &captions[at]);
        let label = if is_first { &captions[at].text[..] } else { "" };
        let is_announced = numbers_an_answer(label) || at > 0 && is_a_plain_heading(label);
        let is_called_a_dead_end = label.ends_with(':') && tells_of_a_dead_end(label);
        let answer = &answers[at];
        let is_a_dead_end = match is_called_a_dead_end {
            true => answer.flaw.is_some(),
            false => has_dead_ends && is_partial(answer),
        };
        !is_announced && (is_a_dead_end || are_few && is_untouched(answer))
    };
    let (boards, others): (Vec<_>, Vec<_>) = (0..answers.len()).partition(may_be_no_answer);
    let taken = BTreeSet::from_iter(boards.iter().flat_map(|&at| answers[at].lines.clone()));
    let stand_apart = others.iter().all(|&at| !taken.contains(answers[at].lines.start()));
    let changes = taken.iter().map(|line| (line - 1, TAKEN_OUT));
    let doubt = "shows what may be the puzzle or a dead end. If that is meant as an answer, it has this fault.";
    (!boards.is_empty() && !others.is_empty() && stand_apart)
        .then(|| Rereading::of(text, changes, Weight::Excusing { doubt }))
}

fn without_strays(text: &str) -> Option<Rereading> {
    let strays = text.lines().enumerate().filter(|(_, line)| is_a_stray(line));
    let changes = Vec::from_iter(strays.map(|(at, _)| (at, TAKEN_OUT)));
    let doubt = "has a line that may be no answer. If it is meant as one, it has this fault.";
    (!changes.is_empty()).then(|| Rereading::of(text, changes, Weight::Excusing { doubt }))
}

/// The program's first line may go on from a prompt, which may hide a right answer or a faulty one.
fn without_the_prompt(text: &str, exercise: &Exercise, finding: &Finding) -> Vec<Rereading> {
    let line = text.lines().next().filter(|line| is_a_prompt(line)).unwrap_or_default();
    let (_, rest) = line.split_once(": ").unwrap_or_default();
    let is_the_input = |rest: LongText| Reading::of(&rest, exercise).question.is_some();
    let was_typed = rest.trim().is_empty()
        || rest.trim().parse::<i64>().is_ok()
        || role(line) == Role::Question
            && LongText::from_reader("", rest.as_bytes()).is_ok_and(is_the_input);
    if was_typed {
        return Vec::new();
    }
    // The first of some labelled lines had the prompt for a part of its label.
    if finding.answers == 0 && rest.contains(':') {
        return vec![Rereading::of(text, [(0, rest)], Weight::Lenient)];
    }
    let doubt = "has output on the line of a prompt, so it may have been misread.";
    let weights = [Weight::Excusing { doubt }, Weight::Wary { lines: finding.answers + 1 }];
    weights.map(|weight| Rereading::of(text, [(0, rest)], weight)).into()
}
