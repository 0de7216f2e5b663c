//! What shares its lines with the answers: a prompt before the first, and coordinates round a board.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::coordinates::take_out_coordinates;
use super::counts::are_first_and_second;
use super::rereading::{Rereading, Weight};
use super::role::{Role, has_a_word, heading_after_a_prompt, is_a_prompt, role};

/// On one line. Each is searched from, so a trace without line breaks would take long.
const MOST_PROMPTS: usize = 16;

/// `None` if it has none.
pub(super) fn without_margins(text: &str) -> Option<Rereading> {
    let mut lines = Vec::from_iter(text.lines());
    take_out_coordinates(&mut lines);
    let trimmed = Vec::from_iter(with_plain_prompts(&lines));
    let has_margins = trimmed.iter().ne(text.lines());
    has_margins.then(|| Rereading::of(text, trimmed.iter().enumerate(), Weight::Sure))
}

/// What was typed is not in the file, so the first row of an answer runs on from the last prompt.
fn with_plain_prompts<'a>(lines: &[&'a str]) -> impl Iterator<Item = Cow<'a, str>> {
    let asks_for_n = |line: &str| line.trim_start().starts_with(['n', 'N']);
    let is_prose = |line: &&&str| has_a_word(line) || asks_for_n(line) || line.trim().is_empty();
    let prose = lines.iter().take_while(is_prose).count();
    lines.iter().enumerate().map(move |(at, &line)| {
        let counted = || counted_at_the_end(line, lines.get(at + 1)?);
        if at < prose
            && let Some(first) = counted().or_else(|| numbered_at_the_end(line))
        {
            return first.into();
        }
        // `Input: ABC` is the question, unless the likes of `ACB` follow it.
        let goes_on = |(_, row): (&str, &str)| {
            let symbols = |text: &str| BTreeSet::from_iter(text.trim().chars());
            let is_alike = |next: &&str| !row.trim().is_empty() && symbols(next) == symbols(row);
            is_a_prompt(line)
                && !row.contains(['[', '{', '('])
                && lines[at + 1..].iter().find(|next| !next.trim().is_empty()).is_some_and(is_alike)
        };
        if at >= prose || role(line) == Role::Question && !line.split_once(':').is_some_and(goes_on)
        {
            return line.into();
        }
        let after_prompt = line.rsplit_once([':', '?']).filter(|_| is_a_prompt(line));
        // A prompt is printed once, but `Solution 2` has a `Solution 1` before it.
        let starts_alike =
            |earlier: &&str| earlier.split_whitespace().next() == line.split_whitespace().next();
        let next = lines.get(prose).filter(|_| {
            at + 1 == prose && (is_a_prompt(line) || !lines[..at].iter().any(starts_alike))
        });
        let Some(row) = after_prompt.map(|(_, row)| row).or_else(|| row_at_the_end(line, next?))
        else {
            return line.into();
        };
        let words = match is_a_prompt(line) {
            true => "Enter".into(),
            false => line[..line.len() - row.len()].replace([':', '(', '[', '{'], ""),
        };
        // Numbers, or one word, may have been typed. So they keep a caption of their own.
        let row = row.trim();
        let is_one_word = has_a_word(row) && row.chars().all(char::is_alphanumeric);
        let is_counted = next.is_some_and(|next| are_first_and_second([row, next]));
        match is_one_word || !row.is_empty() && !row.contains(char::is_alphabetic) && !is_counted {
            true => format!("{}: {row}", words.trim_end()).into(),
            false => row.into(),
        }
    })
}

/// Any words are a prompt if the likes of `Solution 1:` end their line.
fn numbered_at_the_end(line: &str) -> Option<&str> {
    let label = &line[..=line.rfind(':')?];
    let heading = heading_after_a_prompt(label)?;
    // An answer on the same line is kept apart from what was typed, and from a label such as `Rejected:`.
    let follows_a_prompt = (is_a_prompt(line) || role(line) == Role::Question)
        && heading.trim_start().starts_with(char::is_alphabetic);
    (follows_a_prompt || label == line.trim_end()).then(|| &line[label.len() - heading.len()..])
}

/// Any words are a prompt if `#1 …` follows them, and the `next` line starts with `#2`.
fn counted_at_the_end<'a>(line: &'a str, next: &str) -> Option<&'a str> {
    let count = |text| {
        let (name, rest) = str::split_at(text, text.find(char::is_numeric)?);
        let after = rest.trim_start_matches(char::is_numeric);
        let count = rest[..rest.len() - after.len()].parse::<u8>().ok()?;
        let mark =
            after.trim_start_matches(' ').chars().next().filter(|mark| !mark.is_alphanumeric());
        Some((count, name.trim(), mark))
    };
    let (second, name, mark) = count(next)?;
    // The 2 of `2 1`, `[2 1]` or `2, 1` may be the first item.
    let is_a_count =
        mark.map_or(!name.trim_matches(['[', '{', '(']).is_empty(), |mark| mark != ',');
    let first = second.checked_sub(1).filter(|&first| first < 2 && is_a_count)?;
    let ends = line.match_indices([':', '?', '>']).take(MOST_PROMPTS);
    let mut splits = ends.map(|(at, _)| line.split_at(at + 1));
    let (prompt, row) = splits.find(|(_, row)| count(row) == Some((first, name, mark)))?;
    (role(prompt) == Role::Unknown).then_some(row.trim_start())
}

/// Rows are made of the same cells, so the `next` shows where this one starts.
fn row_at_the_end<'a>(line: &'a str, next: &str) -> Option<&'a str> {
    let symbols = BTreeSet::from_iter(next.chars());
    let has_numbers = next.contains(char::is_numeric);
    let is_number = |cell: &str| cell.trim_end_matches(',').parse::<i64>().is_ok();
    let is_cell = |cell: &str| {
        !has_a_word(cell) && cell.chars().all(|symbol| symbols.contains(&symbol))
            || has_numbers && is_number(cell)
    };
    let rest = line.rsplit([':', '=', '>']).next()?;
    let mut words = rest.trim_end();
    while let Some(cell) = words.split_whitespace().next_back().filter(|cell| is_cell(cell)) {
        words = words[..words.len() - cell.len()].trim_end();
    }
    // One number ends many a title, as in `Lab 3`.
    let is_a_figure =
        |row: &str| rest == line && row.len() < 3 && is_number(row) && !is_number(next.trim());
    Some(&rest[words.len()..]).filter(|row| !row.trim().is_empty() && !is_a_figure(row.trim()))
}
