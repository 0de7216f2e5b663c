//! One line such as `a: b c`, `a -> b` or `a -- b -- c`, cut into its names.

use std::collections::HashSet;

use super::cell::{Kind, is_weight, means_none};
use super::links::{links, points_on, split_at_link};
use crate::input::fields;
use crate::text::unquoted;

/// The names that start lines. They are known to be whole names, and no weights.
pub(super) type Heads<'a> = HashSet<&'a str>;

pub(super) struct ArrowRow<'a> {
    /// The first name, and any others before the last link of `a -- b -- c`.
    pub chain: Vec<&'a str>,
    /// The first. It is empty if the name stands alone.
    pub link: &'a str,
    /// The neighbours of the end of the chain, as they are written. `a -> b -> c` lists them in two parts.
    parts: Vec<&'a str>,
    /// Those parts, cut at commas or spaces.
    pub entries: Vec<&'a str>,
}

impl<'a> ArrowRow<'a> {
    pub(super) fn new(text: &'a str, heads: &Heads) -> Self {
        let (head, link, rest) = split_at_link(text).unwrap_or((text.trim(), "", ""));
        let (mut chain, mut parts, mut start) = (vec![head], Vec::new(), 0);
        let bare = |part: &'a str| part.trim().trim_matches(['[', ']', '{', '}']);
        // Further on, a colon or a dash is in a name or before a weight.
        for next in links(rest).filter(|next| ![":", "-"].contains(&&rest[next.clone()])) {
            let before = &rest[start..next.start];
            start = next.end;
            if parts.is_empty() && !points_on(&rest[next]) {
                chain.push(unquoted(before.trim()));
            } else {
                parts.push(bare(before));
            }
        }
        parts.push(bare(&rest[start..]));
        // `→` is typed in prose, where names have spaces.
        let is_list = |list: &str| match link {
            "→" => list.split_whitespace().all(|word| {
                heads.contains(word)
                    || Kind::of(word) == Kind::of(head) && Kind::of(head) < Kind::Word
            }),
            _ => link == ":" || points_on(link),
        };
        let has_spaces = matches!(parts[..], [list] if is_list(list) && !list.contains([',', ';']) && !heads.contains(list));
        let is_separator =
            |symbol: char| ",;".contains(symbol) || has_spaces && symbol.is_whitespace();
        let entries = parts.iter().flat_map(|part| fields::split(part, is_separator));
        let entries = entries
            .flat_map(|entry| without_and(entry, heads))
            .filter(|entry| heads.contains(entry) || !is_filler(entry))
            .collect();
        Self { chain, link, parts, entries }
    }

    /// The neighbours, if each has one weight after it: `b 3`, `b, 3`, `b(3km)` or `b:3`.
    pub(super) fn unweighted(&self, heads: &Heads) -> Option<Vec<&'a str>> {
        let mut entries = self.entries.iter();
        let mut names = Vec::new();
        while let Some(&entry) = entries.next() {
            let name = match entry.rsplit_once([' ', '(', ':', '=']) {
                // "Physics" is no neighbour of itself, but "Physics 2" may be.
                Some((name, number))
                    if name == self.chain[0]
                        && is_weight(number)
                        && !number.contains(['.', '%', ')']) =>
                {
                    return None;
                }
                Some((name, weight)) if is_weight(weight) && !heads.contains(entry) => name,
                _ => entries
                    .next()
                    .filter(|next| is_weight(next) && !heads.contains(*next))
                    .and(Some(entry))?,
            };
            names.push(unquoted(name.trim_matches([' ', '(', ':'])));
        }
        let is_quoted = self.parts.iter().any(|part| part.ends_with(['"', '\'']));
        (!is_quoted).then_some(names)
    }
}

/// As in `T: (none)`, and at the end of a linked list. `Nan` may be a name.
fn is_filler(entry: &str) -> bool {
    means_none(entry.trim_matches(['(', ')'])) && entry != "Nan"
}

/// "and" joins the last two of a list, unless it is a vertex or part of a name.
fn without_and<'a>(entry: &'a str, heads: &Heads) -> [&'a str; 2] {
    match entry.strip_prefix("and ").map(|last| ("", last)).or(entry.split_once(" and ")) {
        _ if heads.contains(entry) => [entry, ""],
        Some((a, b)) if (a.is_empty() || heads.contains(a)) && heads.contains(b) => [a, b],
        _ => [if entry == "and" { "" } else { entry }, ""],
    }
}
