//! An answer may be spread over lines in a way that its reader does not expect.

use std::collections::BTreeSet;

use super::AnswerReader;
use super::rereading::{Rereading, TAKEN_OUT, Weight};
use crate::input::wording_of;

/// A list may have one item a line, or be wrapped, perhaps from the line of its label on.
/// Each of these is tried alone, since the line above a list may be its input.
pub(super) fn with_lines_joined(text: &str, reader: &dyn AnswerReader) -> Vec<Rereading> {
    let is_an_item = |line: &str| !line.trim().is_empty() && reader.has_item(line.trim());
    let is_a_list = |line: &str| {
        let mut words = line
            .split("->")
            .flat_map(|part| part.split([' ', '\t', ',', '+', '→']))
            .filter(|word| !word.is_empty())
            .peekable();
        words.peek().is_some() && words.all(|word| is_an_item(word) || word.parse::<i64>().is_ok())
    };
    let ends_in_a_list = |line: &str| line.rsplit(':').next().is_some_and(is_a_list);
    let ways = BTreeSet::from([
        joined(text, |line, next| is_an_item(line) && is_an_item(next)),
        joined(text, |line, next| is_a_list(line) && is_a_list(next)),
        joined(text, |line, next| ends_in_a_list(line) && is_a_list(next)),
    ]);
    let reread = |changes| Rereading::of(text, changes, Weight::Possible);
    ways.into_iter().filter(|changes| !changes.is_empty()).map(reread).collect()
}

/// The changes that move each run of lines onto its first.
fn joined(text: &str, goes_on: impl Fn(&str, &str) -> bool) -> Vec<(usize, String)> {
    let lines = Vec::from_iter(text.lines().enumerate());
    let runs = lines.chunk_by(|(_, line), (_, next)| goes_on(line, next));
    let mut changes = Vec::new();
    for run in runs.filter(|run| run.len() > 1) {
        changes.push((run[0].0, Vec::from_iter(run.iter().map(|(_, line)| line.trim())).join(" ")));
        changes.extend(run[1..].iter().map(|(at, _)| (*at, TAKEN_OUT.into())));
    }
    changes
}

/// A program that prints each step as its call returns has the last step first.
/// Turns over each run of lines that have the same words, and the commas of one square or two.
pub(super) fn with_steps_reversed(text: &str) -> Option<Rereading> {
    let lines = Vec::from_iter(text.lines());
    let is_a_step = |line: &str| matches!(line.matches(',').count(), 1 | 2);
    let runs = lines.chunk_by(|line, next| {
        is_a_step(line) && is_a_step(next) && wording_of(line) == wording_of(next)
    });
    let reversed = Vec::from_iter(runs.flat_map(|run| run.iter().rev().copied()));
    (reversed != lines)
        .then(|| Rereading::of(text, reversed.into_iter().enumerate(), Weight::Possible))
}
