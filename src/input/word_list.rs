//! The words to find, which stand above or below the grid of a word search.

use super::fields;
use super::grid_lines::{Found, GridLine, Kind, is_separator};
use crate::text::letters;

pub(super) fn around(found: &Found) -> Vec<String> {
    let [above, below] = [&found.above, &found.below].map(|lines| written(lines));
    if let Some(list) = under_a_heading(&below).or_else(|| under_a_heading(&above)) {
        return entries(&list);
    }
    let [above, below] = [above, below].map(|lines| {
        let unlabelled = lines.into_iter().take_while(|text| !text.ends_with(':'));
        entries(&Vec::from_iter(unlabelled.filter(|text| !is_sentence(text))))
    });
    // One word above the grid is its title.
    if above.len() > below.len().max(1) { above } else { below }
}

fn written<'a>(lines: &[GridLine<'a>]) -> Vec<&'a str> {
    let texts = lines.iter().filter(|line| line.kind != Kind::Rule).map(|line| line.text.trim());
    texts.filter(|text| fields::numbers(text).is_none()).collect()
}

/// What follows a heading such as "Words:", up to the next.
fn under_a_heading<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let parts = |text: &'a str| text.split_once(':').unwrap_or((text, ""));
    let is_heading = |text: &&'a str| {
        let label = parts(text).0.to_lowercase();
        let is_phrase = text.contains([':', ' ']) && !label.contains(',');
        label == "words"
            || is_phrase
                && label.split(' ').any(|word| ["words", "word", "find"].contains(&word))
                && !label.contains("search")
    };
    let heading = lines.iter().position(is_heading)?;
    let rest = lines[heading + 1..].iter().copied().take_while(|text| !text.contains(':'));
    Some([parts(lines[heading]).1].into_iter().chain(rest).collect())
}

fn is_sentence(text: &str) -> bool {
    let has_both_cases = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
    text.contains(':') || has_both_cases && columns(text).any(|column| column.contains(' '))
}

/// A space parts two words, except among columns or single words, where it is within one.
fn entries(lines: &[&str]) -> Vec<String> {
    let words = |column| {
        let pieces = str::split(column, is_separator)
            .map(|piece| piece.trim_matches(|symbol: char| symbol.is_ascii_punctuation()));
        Vec::from_iter(pieces.filter(|piece| piece.contains(char::is_alphabetic)))
    };
    let columns = Vec::from_iter(
        lines.iter().flat_map(|text| columns(text)).map(words).filter(|words| !words.is_empty()),
    );
    let are_single = columns.iter().filter(|words| words.len() == 1).count() * 2 > columns.len();
    let entries = if are_single {
        Vec::from_iter(columns.iter().map(|words| words.concat()))
    } else {
        columns.concat().into_iter().map(String::from).collect()
    };
    entries.into_iter().filter(|entry| letters(entry).count() > 1).collect()
}

fn columns(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\t', '|']).flat_map(|part| part.split("  ")).map(str::trim)
}
