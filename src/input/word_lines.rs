//! The lines of a dictionary that hold its words.

use super::source::NumberedLine;
use super::word_table::TO_KEEP;
use super::{Source, fields};

/// A title has one of these. To drop any other line could make a right answer wrong.
const HEADINGS: [&str; 4] = ["word", "words", "wordlist", "dictionary"];

/// Without comments, rules, bullets, a label or a title.
pub(super) fn word_lines(source: &Source) -> Vec<NumberedLine<'_>> {
    let has_letters = source.text.contains(char::is_alphabetic);
    let is_caption = |text: &str| {
        let is_rule =
            has_letters && text.len() > 2 && text.chars().all(|symbol| "=-".contains(symbol));
        is_rule || text.is_empty() || fields::is_comment(text) || text.ends_with(':')
    };
    let mut lines = Vec::from_iter(source.lines().filter(|line| !is_caption(line.text.trim())));
    for line in &mut lines {
        line.text = fields::after_bullet(line.text).unwrap_or(line.text);
    }
    let Some((first, rest)) = lines.split_first_mut() else { return lines };
    let none_below = |has: fn(&str) -> bool| !rest.iter().any(|line| has(line.text));
    let is_a_heading = |word: &str| HEADINGS.contains(&word.to_lowercase().as_str());
    let is_phrase = has_spaces(first.text) && !first.text.contains([',', ';']) && rest.len() > 1;
    let stands_out =
        is_a_heading(fields::unpunctuated(first.text)) || is_phrase && none_below(has_several);
    let is_title = stands_out
        && is_phrase
        && first.text.split(' ').any(is_a_heading)
        && has_capital(first.text)
        && rest.first().is_some_and(|next| fields::cases(next.text) != fields::cases(first.text));
    if let Some((_, words)) = first.text.split_once(": ").filter(|(_, words)| has_several(words))
        && none_below(|text| text.contains(':'))
    {
        source.note_at(first.number, "took the start of this line for a label, and the rest for words; if it is a title, put # before it");
        first.text = words;
    } else if is_title {
        source.note_at(first.number, format!("took this line for a title; {TO_KEEP}"));
        lines.remove(0);
    } else if (stands_out || is_phrase && has_capital(first.text) && none_below(has_capital))
        // A table has its own header.
        && !rest.first().is_some_and(|next| next.text.contains(char::is_numeric))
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
