//! The words on the lines of a list.

use crate::input::fields;
use crate::input::grid::is_separator;
use crate::text::letters;

/// "Good luck", but not "Sea Lion".
pub(super) fn is_sentence(text: &str) -> bool {
    let is_phrase = |column: &str| {
        column.starts_with(char::is_uppercase)
            && column.split(' ').skip(1).any(|word| !word.starts_with(char::is_uppercase))
    };
    text.contains([':', '!', '?']) || columns(text).any(is_phrase)
}

/// A space parts two words, except that two between commas, or among single words, are one name.
pub(super) fn entries(lines: &[&str]) -> Vec<String> {
    let words = |column| {
        let pieces = str::split(column, is_separator)
            .map(|piece| piece.trim_matches(|symbol: char| symbol.is_ascii_punctuation()));
        Vec::from_iter(pieces.filter(|piece| piece.contains(char::is_alphabetic)).map(String::from))
    };
    let columns = Vec::from_iter(
        lines.iter().flat_map(|text| columns(text)).map(words).filter(|words| !words.is_empty()),
    );
    let are_single = columns.iter().filter(|words| words.len() == 1).count() * 2 > columns.len();
    let are_parted = lines.iter().all(|text| text.is_empty() || text.contains(','));
    let entries = columns.into_iter().flat_map(|words| {
        let are_alike = matches!(&words[..], [a, b] if fields::cases(a) == fields::cases(b));
        if are_single && words.len() == 2 || are_parted && are_alike {
            vec![words.concat()]
        } else {
            words
        }
    });
    entries.filter(|entry| letters(entry).count() > 1).collect()
}

pub(super) fn columns(text: &str) -> impl Iterator<Item = &str> {
    // It parts the last two words of a list, but may be one of the words itself.
    let mut and = [" and ", " AND "].into_iter().filter_map(|and| text.rsplit_once(and));
    let parts = and.find(|(before, last)| before.contains(',') && !last.contains(','));
    let (before, last) = parts.unwrap_or((text, ""));
    let columns = before.split([',', ';', '\t', '|']).flat_map(|part| part.split("  "));
    columns.chain([last]).map(str::trim).map(|column| {
        column.strip_prefix("and ").filter(|last| !last.contains(' ')).unwrap_or(column)
    })
}
