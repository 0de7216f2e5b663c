//! Lines such as `a: b c`, `a -> b` and `a -- b -- c`.

use std::collections::HashSet;

use anyhow::Result;

use super::table::{TWO_WAY_ARROWS, has_arrow, is_number, split_at_arrow};
use super::{Builder, EdgeTable};
use crate::input::fields;
use crate::input::source::NumberedLine;
use crate::text::{quoted, unquoted};

/// Whether most lines are written so.
pub(super) fn are_usual(table: &EdgeTable) -> bool {
    let with_arrow = table.lines.iter().filter(|line| {
        let backward = line.text.split_once(['<', '←']).filter(|_| points_back(line.text));
        has_arrow(line.text) || backward.is_some_and(|(name, _)| fields::delimiter(name).is_none())
    });
    with_arrow.count() * 2 > table.lines.len()
}

pub(super) fn read(table: &EdgeTable, graph: &mut Builder) -> Result<()> {
    let is_title = |line: &NumberedLine| {
        // A title may explain the arrows in brackets at its end.
        let remarked =
            line.text.trim_end().strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
        let is_an_edge = points_back(remarked.map_or(line.text, |(title, _)| title));
        split_at_arrow(line.text).is_none()
            && !is_an_edge
            && (line.text.trim().contains(' ') || is_number(line.text.trim()))
    };
    let lines = &table.lines[usize::from(is_title(&table.lines[0]))..];
    if let Some(line) = lines.iter().find(|line| points_back(line.text)) {
        let cause = "found an arrow that points back; write the edge as \"a -- b\" or \"b -> a\"";
        return Err(graph.source.error_at(line.number, cause));
    }
    let points = |text: &str| {
        ["->", "=>", "→"].iter().any(|arrow| text.contains(arrow)) && !text.contains('<')
    };
    graph.is_directed = lines.iter().any(|line| points(line.text));
    graph.has_lists = lines.iter().filter(|line| line.text.contains(':')).count() > 1;
    let parts = |text| split_at_arrow(text).unwrap_or((text.trim(), ""));
    // A list of neighbours gives the order of the vertices by its left column.
    for line in lines.iter().filter(|line| line.text.contains(':')) {
        graph.vertex(line.number, parts(line.text).0)?;
    }
    let heads: HashSet<&str> = lines.iter().map(|line| parts(line.text).0).collect();
    // Weights would come in pairs with the neighbours.
    let has_pairs = lines.iter().all(|line| {
        parts(line.text)
            .1
            .replace([',', '[', ']', '{', '}'], " ")
            .split_whitespace()
            .count()
            .is_multiple_of(2)
    });
    let (mut earlier_heads, mut first_guess) = (HashSet::new(), None);
    for line in lines {
        let (name, mut rest) = parts(line.text);
        if split_at_arrow(line.text).is_none() && name.contains(' ') {
            return Err(graph.source.error_at(
                line.number,
                format!(
                    "found {}, expected \"a: b c\" or \"a -- b\" as on the other lines",
                    quoted(name)
                ),
            ));
        }
        let mut middle = Vec::new();
        while let Some((next, after)) = split_at_link(rest) {
            middle.push(unquoted(next.trim()));
            rest = after;
        }
        let rest = rest.replace("->", ",");
        let rest = rest.trim().trim_matches(['[', ']', '{', '}']);
        let is_one_name = heads.contains(rest) || !line.text.contains(':') && !points(line.text);
        let has_commas = rest.contains([',', ';']);
        let is_separator = |symbol: char| {
            if has_commas { ",;".contains(symbol) } else { symbol.is_whitespace() && !is_one_name }
        };
        // "and" joins the last two of a list, unless it is a vertex or part of a name.
        let is_listed = |pair: &(&str, &str)| heads.contains(pair.0) && heads.contains(pair.1);
        let neighbours: Vec<_> = fields::split(rest, is_separator)
            .flat_map(|name| {
                name.split_once(" and ").filter(is_listed).map_or([name, ""], <[_; 2]>::from)
            })
            .map(|name| {
                name.strip_prefix("and ").filter(|name| heads.contains(name)).unwrap_or(name)
            })
            .filter(|name| !name.is_empty() && (*name != "and" || heads.contains(name)))
            .collect();
        if neighbours.is_empty() && !line.text.contains([':', '>']) && line.text.contains("--") {
            return Err(graph.source.error_at(line.number, "expected a vertex after the edge"));
        }
        // A neighbour could be a weight, or part of a name. It is plainly a vertex if it heads a
        // line, and in lists of neighbours no vertex heads two.
        let numbers_are_plain = line.text.contains(':') && (has_commas || !has_pairs);
        let are_quoted =
            rest.split('"').step_by(2).all(|bare| bare.trim_matches([' ', ',']).is_empty());
        let is_plain = |name: &&str| {
            let is_set_apart = if is_number(name) {
                numbers_are_plain && name.parse::<u64>().is_ok()
            } else {
                has_commas
            };
            heads.contains(name) || is_set_apart || is_code(name)
        };
        let is_new = earlier_heads.insert(name);
        if neighbours.len() > 1 && !are_quoted && !(is_new && neighbours.iter().all(is_plain)) {
            first_guess.get_or_insert_with(|| (line.number, quoted(rest), neighbours.len()));
        }
        graph.join_through(line.number, name, &middle, &neighbours)?;
    }
    if let Some((line, list, count)) = first_guess {
        graph.source.note_at(line, format!(
            "took {list} for {count} vertices; put each name in quotes, and write an edge with a weight as \"a, b, 3\""
        ));
    }
    Ok(())
}

/// Such as `c`, `NSW` or `v12`, which is neither a weight nor a word.
fn is_code(name: &str) -> bool {
    let letters = name.trim_end_matches(char::is_numeric);
    match letters.chars().count() {
        1 => letters.contains(char::is_alphabetic),
        2 | 3 => letters.chars().all(char::is_uppercase),
        _ => false,
    }
}

/// At the first link of a chain such as `a -- b <-> c`.
fn split_at_link(text: &str) -> Option<(&str, &str)> {
    text.match_indices(['<', '↔', '-']).find_map(|(at, _)| {
        let mut links = TWO_WAY_ARROWS.into_iter().chain(["--"]);
        Some((&text[..at], links.find_map(|link| text[at..].strip_prefix(link))?))
    })
}

/// Such an arrow would pass for a name, or a part of one.
fn points_back(text: &str) -> bool {
    let bare = String::from_iter(text.split('"').step_by(2));
    let bare = TWO_WAY_ARROWS.iter().fold(bare, |rest, arrow| rest.replace(arrow, ""));
    bare.contains("<-") || bare.contains('←')
}
