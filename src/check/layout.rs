//! An answer may be spread over lines in a way that its reader does not expect.

use super::AnswerReader;
use super::rereading::{Rereading, TAKEN_OUT, Weight};
use crate::input::wording_of;

/// A list may be wrapped, or have one item a line. Each run of such lines is then one answer.
pub(super) fn with_lines_joined(text: &str, reader: &dyn AnswerReader) -> Option<Rereading> {
    let is_an_item = |word: &str| reader.has_item(word) || word.parse::<i64>().is_ok();
    let is_a_list = |line: &str| {
        let mut words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).peekable();
        words.peek().is_some() && words.all(is_an_item)
    };
    let goes_on = |(_, line): &(usize, &str), (_, next): &(usize, &str)| {
        line.rsplit(':').next().is_some_and(is_a_list) && is_a_list(next)
    };
    let lines = Vec::from_iter(text.lines().enumerate());
    let mut changes = Vec::new();
    for run in lines.chunk_by(goes_on).filter(|run| run.len() > 1) {
        changes.push((run[0].0, Vec::from_iter(run.iter().map(|(_, line)| *line)).join(" ")));
        changes.extend(run[1..].iter().map(|(at, _)| (*at, TAKEN_OUT.into())));
    }
    (!changes.is_empty()).then(|| Rereading::of(text, changes, Weight::Possible))
}

/// A program that prints each step as its call returns has the last step first.
/// Turns over each run of lines that have brackets and the same words.
pub(super) fn with_steps_reversed(text: &str) -> Option<Rereading> {
    let lines = Vec::from_iter(text.lines());
    let is_a_step = |line: &str| line.contains(['(', '[']);
    let runs = lines.chunk_by(|line, next| {
        is_a_step(line) && is_a_step(next) && wording_of(line) == wording_of(next)
    });
    let reversed = Vec::from_iter(runs.flat_map(|run| run.iter().rev().copied()));
    (reversed != lines)
        .then(|| Rereading::of(text, reversed.into_iter().enumerate(), Weight::Possible))
}
