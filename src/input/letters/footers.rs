//! A page number or a publisher's name, which may stand right below the words to find.

use std::collections::HashSet;

use super::entries::{columns, entries};
use super::rays::Rays;
use crate::input::{Source, fields};
use crate::text::quoted;

/// Without the lines of which the grid has nothing, if they are written unlike all that it has.
pub(super) fn without_footers<'a>(
    source: &Source,
    lines: Vec<&'a str>,
    rays: &Rays,
) -> Vec<&'a str> {
    let is_in_grid = |text: &str| {
        let words = entries(&[text]);
        rays.contain_some(&words) || rays.contain_all(&words)
    };
    let has_words = |text: &&str| !entries(&[text]).is_empty();
    let found =
        Vec::from_iter(lines.iter().copied().filter(has_words).filter(|text| is_in_grid(text)));
    let cases = HashSet::<_>::from_iter(found.iter().map(|text| fields::cases(text)));
    let may_have_signs = found.iter().any(|text| has_signs(text));
    let may_have_phrases = found.iter().any(|text| longest_phrase(text) > 1);
    let is_a_footer = |&at: &usize| {
        let (text, is_apart) = (lines[at], at > 0 && lines[at - 1].is_empty());
        // Among the others, two words may be one name.
        let is_a_phrase = longest_phrase(text) > if is_apart { 1 } else { 2 };
        // One word may be a name, and bend.
        let is_in_other_case =
            !cases.contains(&fields::cases(text)) && (is_apart || longest_phrase(text) > 1);
        !is_in_grid(text)
            && (is_in_other_case
                || has_signs(text) && !may_have_signs
                || is_a_phrase && !may_have_phrases)
    };
    let (footers, rest): (Vec<_>, Vec<_>) = (0..lines.len()).partition(is_a_footer);
    let rest = Vec::from_iter(rest.into_iter().map(|at| lines[at]));
    match footers.first() {
        Some(&first) if rays.contain_most(&entries(&rest)) => {
            let first = quoted(lines[first]);
            source.note(format_args!(
                "took {first}, and any like it, for a caption; if it is to be found, write it like the other words"
            ));
            rest
        }
        _ => lines,
    }
}

fn has_signs(text: &str) -> bool {
    text.contains(char::is_numeric) || text.contains(['©', '@', '_', '/']) || text.contains("www.")
}

/// In words.
fn longest_phrase(text: &str) -> usize {
    columns(text).map(|column| column.split_whitespace().count()).max().unwrap_or(0)
}
