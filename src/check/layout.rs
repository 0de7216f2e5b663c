//! An answer may be laid out in a way that its reader does not expect.

use std::collections::BTreeSet;

use super::AnswerReader;
use super::rereading::{Rereading, TAKEN_OUT, Weight};
use super::role::{is_a_prompt, names_a_try};
use crate::input::{wording_of, words_of};

const LABEL_ENDS: [char; 4] = [' ', ':', '=', '\t'];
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
        labelled_items_joined(&lines, reader),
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

/// Joins the items of lines such as `Element 2: 15` and `Take 15`, where they have the same words.
fn labelled_items_joined(lines: &[(usize, &str)], reader: &dyn AnswerReader) -> Changes {
    let wording = |line: &str| {
        let (label, item) = line.trim().rsplit_once(LABEL_ENDS)?;
        let mut words = label.split(|symbol: char| !symbol.is_alphabetic());
        let is_a_label = words.any(|word| !word.is_empty() && !reader.has_item(word));
        (is_a_label && reader.has_item(item) && !is_a_prompt(line) && !names_a_try(line))
            .then(|| wording_of(label))
    };
    let mut changes = Changes::new();
    let runs = lines.chunk_by(|(_, line), (_, next)| {
        wording(line).is_some_and(|own| Some(own) == wording(next))
    });
    for run in runs {
        let items =
            run.iter().filter_map(|&(at, line)| Some((at, line.trim().rsplit(LABEL_ENDS).next()?)));
        changes.extend(joined(&Vec::from_iter(items), |_, _| true));
    }
    changes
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
    let reread = |gap| {
        let lines = text.lines().enumerate();
        let lines =
            Vec::from_iter(lines.filter_map(|(at, line)| Some((at, parted(line, gap, reader)?))));
        let has_several = |lists: &[&str]| {
            lists.len() > 1 && lists.iter().any(|list| words_of(list).nth(1).is_some())
        };
        let changes = lines
            .iter()
            .map(|(at, (label, lists))| (*at, format!("{label} [{}]", lists.join("] ["))));
        let is_used = lines.iter().any(|(_, (_, lists))| has_several(lists));
        is_used.then(|| Rereading::of(text, changes, Weight::Possible))
    };
    ["|", ";", "/", ",", "\t", "  ", " "].into_iter().filter_map(reread).collect()
}

/// Its label, and the bare lists that each `gap` parts. `None` if it holds anything else.
fn parted<'a>(
    line: &'a str,
    gap: &str,
    reader: &dyn AnswerReader,
) -> Option<(&'a str, Vec<&'a str>)> {
    let (label, rest) = line.split_at(line.rfind(':').map_or(0, |colon| colon + 1));
    let is_an_item =
        |word: &str| word.is_empty() || reader.has_item(word) || word.parse::<i64>().is_ok();
    let is_bare = !rest.contains(['[', '{', '('])
        && rest.split(|symbol: char| !symbol.is_alphanumeric()).all(is_an_item);
    let lists = Vec::from_iter(rest.split(gap).map(str::trim).filter(|list| !list.is_empty()));
    // One alone after a label may be a total.
    (is_bare && lists.len() > usize::from(!label.is_empty())).then_some((label, lists))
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
