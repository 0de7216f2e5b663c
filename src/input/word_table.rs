//! Dictionaries that hold more than their words: a count, frequencies, or Hunspell's flags.

use super::Source;

pub(super) const TO_KEEP: &str = "to keep everything, write a list such as [\"a\", \"1\"]";

const TAGS: [&str; 14] = [
    "n",
    "v",
    "nn",
    "vb",
    "jj",
    "adj",
    "adv",
    "prep",
    "conj",
    "pron",
    "noun",
    "verb",
    "adjective",
    "adverb",
];

/// The items of one line.
type Row<'a> = Vec<&'a str>;

pub(super) fn words<'a>(source: &Source, rows: &[Row<'a>]) -> Vec<&'a str> {
    let Some((first, rest)) = rows.split_first() else {
        return Vec::new();
    };
    let count = first[0].parse::<usize>().ok().filter(|_| first.len() == 1);
    let first_words = |rows: &[Row<'a>]| {
        let first_word = |row: &Row<'a>| parts(row).find(|part| !is_number(part)).unwrap_or(row[0]);
        Vec::from_iter(rows.iter().map(first_word))
    };
    let (decision, words) = if count.is_some() && rest.iter().any(|row| row[0].contains('/')) {
        ("took what follows each / for Hunspell's flags", first_words(rest))
    } else if rows.iter().all(|row| row[1..].iter().all(|field| field.contains(':')))
        && have_flags(rows)
    {
        ("took what follows each / for Hunspell's flags", first_words(rows))
    } else if rows.len() > 1 && rows.iter().all(is_tagged) {
        ("took the second word of each line for its part of speech", first_words(rows))
    } else if are_numbered(rest) && (rest.len() > 1 || is_numbered(first))
        || rest.is_empty() && is_numbered(first) && source.text.contains('\t')
    {
        let has_header = count.is_some() || first.len() > 1 && !is_numbered(first);
        (
            "took one word from each line, and passed over the numbers",
            first_words(if has_header { rest } else { rows }),
        )
    } else if count == Some(rest.iter().map(Vec::len).sum())
        && !rest.iter().flatten().any(|item| is_number(item))
    {
        ("took the first line for the number of words", rest.concat())
    } else {
        return rows.concat();
    };
    source.note(format_args!("{decision}; {TO_KEEP}"));
    words
}

/// `rain/MS`, but not `and/or`, nor one `TCP/IP` among many plain words.
fn have_flags(rows: &[Row]) -> bool {
    let flagged = rows
        .iter()
        .filter_map(|row| row[0].split_once('/'))
        .filter(|(_, flags)| flags.contains(char::is_uppercase));
    flagged.clone().any(|(word, _)| word.contains(char::is_lowercase))
        || flagged.count() * 2 > rows.len()
}

fn is_tagged(row: &Row) -> bool {
    matches!(row[..], [_, tag] if TAGS.contains(&tag.trim_matches(['(', ')', '.']).to_lowercase().as_str()))
}

fn are_numbered(rows: &[Row]) -> bool {
    let numbered = rows.iter().filter(|row| is_numbered(row)).count();
    numbered * 2 > rows.len() && rows.iter().all(|row| is_numbered(row) || row.len() == 1)
}

/// A word and perhaps a tag such as NOUN, beside some numbers.
fn is_numbered(row: &Row) -> bool {
    let words = parts(row).filter(|part| !is_number(part)).count();
    (1..=2).contains(&words) && parts(row).any(is_number)
}

fn parts<'a>(row: &Row<'a>) -> impl Iterator<Item = &'a str> {
    row.iter().flat_map(|item| item.split(['/', ':', '='])).filter(|part| !part.is_empty())
}

fn is_number(part: &str) -> bool {
    part.contains(char::is_numeric) && part.trim_matches(['(', ')', '%']).parse::<f64>().is_ok()
}
