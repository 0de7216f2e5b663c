//! The lines of a dictionary that hold its words.

use super::source::NumberedLine;
use super::word_table::TO_KEEP;
use super::{Source, fields};

/// What a spreadsheet has above its column of words.
const HEADINGS: [&str; 3] = ["word", "words", "dictionary"];

/// Without comments, rules, bullets, a label or a title.
pub(super) fn word_lines(source: &Source) -> Vec<NumberedLine<'_>> {
    let is_caption = |text: &str| {
        let is_rule = text.len() > 2 && text.chars().all(|symbol| "=-".contains(symbol));
        is_rule || text.is_empty() || fields::is_comment(text) || text.ends_with(':')
    };
    let mut lines = Vec::from_iter(source.lines().filter(|line| !is_caption(line.text.trim())));
    for line in &mut lines {
        line.text = fields::after_bullet(line.text).unwrap_or(line.text);
    }
    let Some((first, rest)) = lines.split_first_mut() else { return lines };
    let none_below = |has: fn(&str) -> bool| !rest.iter().any(|line| has(line.text));
    let is_heading = HEADINGS.contains(&fields::unpunctuated(first.text).to_lowercase().as_str());
    let is_phrase = has_spaces(first.text) && !first.text.contains([',', ';']) && rest.len() > 1;
    let stands_out = is_heading || is_phrase && none_below(has_several);
    if let Some((_, words)) = first.text.split_once(": ").filter(|(_, words)| has_several(words))
        && none_below(|text| text.contains(':'))
    {
        source.note_at(first.number, format!("took the start of this line for a label; {TO_KEEP}"));
        first.text = words;
    } else if stands_out && has_capital(first.text) && !rest.is_empty() {
        source.note_at(first.number, format!("took this line for a title; {TO_KEEP}"));
        lines.remove(0);
    } else if (stands_out || is_phrase && has_capital(first.text) && none_below(has_capital))
        // A table has its own header.
        && none_below(|text| text.contains(char::is_numeric))
    {
        source.note_at(first.number, "took this line for words; if it is a title, put # before it");
    }
    lines
}

fn has_capital(line: &str) -> bool {
    line.contains(char::is_uppercase)
}

fn has_spaces(line: &str) -> bool {
    fields::before_comment(line).trim().contains(' ')
}

fn has_several(line: &str) -> bool {
    has_spaces(line) || fields::delimiter(fields::unpunctuated(line)).is_some()
}
