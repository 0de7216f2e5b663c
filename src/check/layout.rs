//! An answer may be laid out in a way that its reader does not expect.

use std::collections::BTreeSet;

use super::AnswerReader;
use super::rereading::{Rereading, TAKEN_OUT, Weight};
use crate::input::{wording_of, words_of};

/// Each choice of figures costs a reading, so a longer printout is only read with them.
const MOST_LINES: usize = 5_000;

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
    let lines = Vec::from_iter(text.lines().enumerate());
    let mut ways = BTreeSet::from([
        joined(&lines, |line, next| is_an_item(line) && is_an_item(next)),
        joined(&labelled_items(&lines, reader), |line, next| !line.is_empty() && !next.is_empty()),
    ]);
    for (kept, left_out) in with_and_without_figures(&lines) {
        let wrapped = [
            joined(kept, |line, next| is_a_list(line) && is_a_list(next)),
            joined(kept, |line, next| ends_in_a_list(line) && is_a_list(next)),
        ];
        let wrapped = wrapped.into_iter().filter(|changes| !changes.is_empty());
        ways.extend(wrapped.map(|changes| &changes | &left_out));
    }
    let reread = |changes| Rereading::of(text, changes, Weight::Possible);
    ways.into_iter().filter(|changes| !changes.is_empty()).map(reread).collect()
}

/// The new text of some lines, each after its place.
type Changes = BTreeSet<(usize, String)>;

/// Of `Element 2: 15` and `Take 15`, only the item, if a line beside it has the same words. Other lines are empty.
fn labelled_items<'a>(
    lines: &[(usize, &'a str)],
    reader: &dyn AnswerReader,
) -> Vec<(usize, &'a str)> {
    let item = |line: &'a str| {
        let (label, item) = line.trim().rsplit_once([' ', ':', '=', '\t'])?;
        let words = label.split(|symbol: char| !symbol.is_alphabetic());
        (reader.has_item(item)
            && words.clone().any(|word| !word.is_empty() && !reader.has_item(word)))
        .then_some((wording_of(label), item))
    };
    let items = Vec::from_iter(lines.iter().map(|&(at, line)| (at, item(line))));
    let runs = items.chunk_by(|(_, one), (_, next)| {
        one.as_ref().zip(next.as_ref()).is_some_and(|(one, next)| one.0 == next.0)
    });
    let keep = |run: &[(usize, Option<(String, &'a str)>)]| {
        Vec::from_iter(run.iter().map(|(at, item)| {
            (*at, item.as_ref().filter(|_| run.len() > 1).map_or("", |item| item.1))
        }))
    };
    runs.flat_map(keep).collect()
}

/// A size may stand above wrapped lists, and a count below. Each choice has the lines between, and takes out the rest.
fn with_and_without_figures<'l, 'a>(
    lines: &'l [(usize, &'a str)],
) -> Vec<(&'l [(usize, &'a str)], Changes)> {
    let is_a_figure = |&at: &usize| lines[at].1.trim().parse::<u64>().is_ok();
    // With one item a line, a number at either end is an item too.
    let has_several = |(_, line): &(usize, &str)| words_of(line).nth(1).is_some();
    if lines.len() > MOST_LINES || !lines.iter().any(has_several) {
        return vec![(lines, Changes::new())];
    }
    let written = || (0..lines.len()).filter(|&at| !lines[at].1.trim().is_empty());
    let (size, count) = (written().next(), written().next_back());
    let (size, count) = (size.filter(is_a_figure), count.filter(is_a_figure));
    let choices = BTreeSet::from([[None, None], [size, None], [None, count], [size, count]]);
    let between = |[size, count]: [Option<usize>; 2]| {
        let kept = &lines[size.map_or(0, |at| at + 1)..count.unwrap_or(lines.len())];
        (kept, size.into_iter().chain(count).map(|at| (at, TAKEN_OUT.into())).collect())
    };
    choices.into_iter().map(between).collect()
}

/// The changes that move each run of lines onto its first.
fn joined(lines: &[(usize, &str)], goes_on: impl Fn(&str, &str) -> bool) -> Changes {
    let runs = lines.chunk_by(|(_, line), (_, next)| goes_on(line, next));
    let mut changes = Changes::new();
    for run in runs.filter(|run| run.len() > 1) {
        changes
            .insert((run[0].0, Vec::from_iter(run.iter().map(|(_, line)| line.trim())).join(" ")));
        changes.extend(run[1..].iter().map(|(at, _)| (*at, TAKEN_OUT.into())));
    }
    changes
}

/// Several lists may share a line, as in `1,2 | 2,1` and `1 2; 2 1`.
pub(super) fn with_lines_parted(text: &str, reader: &dyn AnswerReader) -> Vec<Rereading> {
    let is_a_list = |part: &&str| {
        part.split(|symbol: char| !symbol.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .all(|word| reader.has_item(word) || word.parse::<i64>().is_ok())
    };
    let parted = |line: &str, gap: &str| {
        let (label, lists) = line.split_at(line.rfind(':').map_or(0, |colon| colon + 1));
        let parts = Vec::from_iter(lists.split(gap).map(str::trim).filter(|part| !part.is_empty()));
        let has_several =
            parts.len() > 1 && parts.iter().any(|part| words_of(part).nth(1).is_some());
        let is_bare = !lists.contains(['[', '{', '(']) && parts.iter().all(is_a_list);
        // A labelled number alone is a total.
        let is_written = parts.len() > 1 || !parts.is_empty() && label.is_empty();
        (has_several, (is_bare && is_written).then(|| format!("{label} [{}]", parts.join("] ["))))
    };
    let reread = |gap| {
        let lines = Vec::from_iter(text.lines().map(|line| parted(line, gap)));
        let is_used = lines.iter().any(|(has_several, lists)| *has_several && lists.is_some());
        let changes =
            lines.into_iter().enumerate().filter_map(|(at, (_, lists))| Some((at, lists?)));
        is_used.then(|| Rereading::of(text, changes, Weight::Possible))
    };
    ["|", ";", "/", ",", "\t", "  ", " "].into_iter().filter_map(reread).collect()
}

/// Any mark may part the items, as in `2-3-5-` and `now/here`.
pub(super) fn without_separators(text: &str, reader: &dyn AnswerReader) -> Vec<Rereading> {
    let parts_items = |&mark: &char| {
        let mut words = text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != mark);
        words.any(|word| {
            let items = word.trim_end_matches(mark).split(mark);
            items.clone().count() > 1
                && items.into_iter().all(|item| !item.is_empty() && reader.has_item(item))
        })
    };
    let spaced = |mark| Rereading { text: text.replace(mark, " "), weight: Weight::Possible };
    "-/_.*&~>".chars().filter(parts_items).map(spaced).collect()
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
