//! The words to find, which stand above or below the grid of a word search.

use super::fields;
use super::grid_lines::{Found, GridLine, Kind, is_separator};
use crate::text::letters;

/// These need no colon.
const HEADINGS: [&str; 6] =
    ["words", "find the words", "word list", "word bank", "words to find", "find these words"];

pub(super) fn around(found: &Found) -> Vec<String> {
    let [above, below] = [&found.above, &found.below].map(|lines| written(lines));
    let headed = [&below, &above].map(|lines| entries(&under_a_heading(lines)));
    // One word above the grid is its title. A caption has few words that stand alone.
    let alone = |list: &Vec<&str>| {
        list.iter()
            .flat_map(|text| columns(text))
            .filter(|column| !column.is_empty() && !column.contains(' '))
            .count()
    };
    let [above, below] = [list(&above), list(&below)];
    let unheaded = if alone(&above) > alone(&below).max(1) { above } else { below };
    headed.into_iter().find(|words| !words.is_empty()).unwrap_or_else(|| entries(&unheaded))
}

fn written<'a>(lines: &[GridLine<'a>]) -> Vec<&'a str> {
    let texts = lines.iter().filter(|line| line.kind != Kind::Rule).map(|line| line.text.trim());
    texts.filter(|text| fields::numbers(text).is_none()).collect()
}

/// What follows a heading such as "Words:".
fn under_a_heading<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_heading = |text: &&str| match text.to_lowercase().split_once(':') {
        Some((label, _)) => {
            (label.contains("word") || label.contains("find")) && !label.contains("word search")
        }
        None => HEADINGS.contains(&text.to_lowercase().as_str()),
    };
    let Some(heading) = lines.iter().position(is_heading) else {
        return Vec::new();
    };
    let beside = lines[heading].split_once(':').map(|(_, rest)| rest);
    let rest = lines[heading + 1..].iter().copied().take_while(|text| !text.contains(':'));
    beside
        .into_iter()
        .chain(rest.filter(|text| {
            !is_sentence(text) || text.matches(' ').count() == 1 && !text.ends_with('!')
        }))
        .collect()
}

/// The lines that are no sentence, up to a solution.
fn list<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    lines
        .iter()
        .copied()
        .take_while(|text| !heads_a_solution(text))
        .filter(|text| !is_sentence(text))
        .collect()
}

pub(super) fn heads_a_solution(text: &str) -> bool {
    let label = text.trim().trim_end_matches(':').to_lowercase();
    label == "answer key"
        || text.contains(':') && ["solution", "answer", "answers", "key"].contains(&label.as_str())
}

/// "Good luck", but not "Sea Lion".
fn is_sentence(text: &str) -> bool {
    let is_phrase = |column: &str| {
        column.starts_with(char::is_uppercase)
            && column.split(' ').skip(1).any(|word| !word.starts_with(char::is_uppercase))
    };
    text.contains([':', '!', '?']) || columns(text).any(is_phrase)
}

/// A space parts two words, except that two among single words are one name.
fn entries(lines: &[&str]) -> Vec<String> {
    let words = |column| {
        let pieces = str::split(column, is_separator)
            .map(|piece| piece.trim_matches(|symbol: char| symbol.is_ascii_punctuation()));
        Vec::from_iter(pieces.filter(|piece| piece.contains(char::is_alphabetic)).map(String::from))
    };
    let columns = Vec::from_iter(
        lines.iter().flat_map(|text| columns(text)).map(words).filter(|words| !words.is_empty()),
    );
    let are_single = columns.iter().filter(|words| words.len() == 1).count() * 2 > columns.len();
    let entries = columns.into_iter().flat_map(|words| {
        if are_single && words.len() == 2 { vec![words.concat()] } else { words }
    });
    entries.filter(|entry| letters(entry).count() > 1).collect()
}

fn columns(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\t', '|']).flat_map(|part| part.split("  ")).map(str::trim)
}
