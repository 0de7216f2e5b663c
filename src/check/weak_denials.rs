//! What may say that there is no solution, or be about something else: an empty list, or a bare `None`.

use super::claim::{is_of_effort, names_the_answers};
use super::empty_list::{label_of_an_empty_list, names_faults};
use super::reading::Reading;
use super::rereading::{Rereading, TAKEN_OUT, Weight};
use super::role::{Role, is_a_prompt, is_unset, role};
use super::wide_signs::with_narrow_signs;
use crate::input::{leads_to_an_echo, words_of};

/// Fewer are a size, a target or a count.
const FIGURES_OF_AN_ANSWER: usize = 4;

/// `Conflicts: []` denies nothing. Nor may `Open rows: []` or `None`, beside an answer in a form that is not known here.
pub(super) fn without_weak_denials(text: &str, reading: &Reading) -> Option<Rereading> {
    let (lists, rest): (Vec<_>, Vec<_>) =
        text.lines().enumerate().partition(|(_, line)| label_of(line).is_some());
    let unread =
        rest.iter().filter(|(at, line)| !reading.set_aside.contains(at + 1) && !is_an_aside(line));
    let figures =
        unread.flat_map(|(_, line)| words_of(line)).filter(|word| word.contains(char::is_numeric));
    let may_be_unread = figures.take(FIGURES_OF_AN_ANSWER).count() == FIGURES_OF_AN_ANSWER;
    let is_of_other_things = |label: String| {
        let is_named = names_the_answers(&label) || role(&label) == Role::Answers;
        // Several empty lists are more likely one shared list, printed for each answer.
        names_faults(&label) || may_be_unread && lists.len() == 1 && !is_named
    };
    let is_weak = |line: &str| {
        label_of(line).is_some_and(is_of_other_things)
            || may_be_unread && reading.tally.answers == 0 && is_unset(line.trim())
    };
    let weak = text.lines().enumerate().filter(|(_, line)| is_weak(line));
    let changes = Vec::from_iter(weak.map(|(at, _)| (at, TAKEN_OUT)));
    let doubt = "has an empty list or a None that may not be meant as its result. If it is, it has this fault.";
    (!changes.is_empty()).then(|| Rereading::of(text, changes, Weight::Excusing { doubt }))
}

/// Of an empty list, in small letters.
fn label_of(line: &str) -> Option<String> {
    let plain = with_narrow_signs(line).unwrap_or_else(|| line.into()).to_lowercase();
    label_of_an_empty_list(plain.trim()).map(String::from)
}

/// The question, a try, or a measure of the search.
fn is_an_aside(line: &str) -> bool {
    let is_a_time = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
    is_a_prompt(line)
        || matches!(role(line), Role::Question | Role::Try)
        || line.split_once([':', '=']).is_some_and(|(label, _)| leads_to_an_echo(label))
        || line.split(' ').any(is_a_time)
        || is_of_effort(&line.to_lowercase())
}
