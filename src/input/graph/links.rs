//! The colons and arrows between names.

use std::ops::Range;
use std::{iter, mem};

use super::cell::is_weight;
use crate::input::fields;
use crate::text::unquoted;

/// Each comes before any that it starts with.
const LINKS: [&str; 12] = ["<-->", "<->", "<=>", "↔", "<-", "←", "-->", "->", "=>", "→", "--", ":"];

/// Where they stand in a line, outside quotes.
pub(super) fn links(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (mut in_quotes, mut end) = (false, 0);
    text.match_indices(['"', ':', '-', '=', '<', '←', '→', '↔']).filter_map(move |(at, mark)| {
        let (before, rest) = text.split_at(at);
        // After a digit it stands for inches.
        in_quotes ^= mark == "\"" && (in_quotes || !before.ends_with(char::is_numeric));
        if in_quotes || at < end {
            return None;
        }
        let word = before.ends_with(' ').then(|| rest.split_once(' ')).flatten();
        let drawn = word.map(|(word, _)| word).filter(|word| is_drawn(word));
        end = at + drawn.or(LINKS.into_iter().find(|link| rest.starts_with(link)))?.len();
        Some(at..end)
    })
}

/// Between spaces, an arrow may have any length and carry a label: `-`, `--->`, `--5--`.
fn is_drawn(word: &str) -> bool {
    let label = word.trim_start_matches(['<', '-']).trim_end_matches(['-', '>']);
    word.trim_start_matches('<').starts_with('-')
        && word.ends_with(['-', '>'])
        && (is_weight(label) || !label.contains(['-', '>']))
}

/// The text round them.
pub(super) fn between_links(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let all = links(text).chain(iter::once(text.len()..text.len()));
    all.map(move |link| &text[mem::replace(&mut start, link.end)..link.start])
}

/// The name before the first link, that link, and the text after it.
pub(super) fn split_at_link(text: &str) -> Option<(&str, &str, &str)> {
    let link = links(text).next()?;
    Some((unquoted(text[..link.start].trim()), &text[link.clone()], &text[link.end..]))
}

/// Whether the line begins with one name and a link.
pub(super) fn has_link(text: &str) -> bool {
    split_at_link(text)
        .is_some_and(|(name, ..)| fields::delimiter(name).is_none() || text.starts_with('"'))
}

pub(super) fn points_on(link: &str) -> bool {
    link.ends_with(['>', '→']) && !link.starts_with('<')
}

pub(super) fn points_back(link: &str) -> bool {
    link.starts_with(['<', '←']) && !link.ends_with('>')
}
