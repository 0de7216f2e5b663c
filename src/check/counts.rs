//! The `1`, `[2]` or `Solution #3` before each answer.

use std::collections::BTreeMap;

use super::rereading::{Rereading, Weight};
use super::role::{Role, has_a_word, role};

/// What may part a count from its answer.
const MARKS: [&str; 6] = ["->", "- ", "=", ",", "|", "is "];

/// A line that starts with a number, or with a name for an answer and a number.
struct Counted<'a> {
    at: usize,
    name: &'a str,
    count: usize,
    mark: Option<&'a str>,
    rest: &'a str,
}

/// `None` unless all lines that start in some one way count up.
pub(super) fn without_counts(text: &str) -> Option<Rereading> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for line in text.lines().enumerate().filter_map(Counted::of) {
        by_name.entry(line.name).or_default().push(line);
    }
    let lines = by_name.into_values().filter_map(counting_up).max_by_key(Vec::len)?;
    let weight = weight_of(&lines)?;
    Some(Rereading::of(text, lines.iter().map(|line| (line.at, line.rest)), weight))
}

/// The 1 of `Solution 1 3 0 2` or `1 -> 3 -> 0 -> 2` may be an item. A mark of its own shows that it is none.
fn weight_of(lines: &[Counted]) -> Option<Weight> {
    let Counted { name, count, mark, .. } = lines[0];
    let in_an_answer = |mark: &str| lines.iter().any(|line| line.rest.contains(mark));
    let is_marked = match mark {
        // `1, 3, 0` is a list, and `1, 3` may be one.
        Some(",") if in_an_answer(",") => return None,
        Some(",") => in_an_answer(" ") || in_an_answer("'"),
        Some(mark) => !in_an_answer(mark),
        None => name.ends_with(['#', '[', '(']),
    };
    let is_bare = name.is_empty() && mark.is_none();
    Some(match (lines.len(), count) {
        (1, _) if !has_a_word(name) => return None,
        (1, _) | (_, 0) if !is_marked => Weight::Possible,
        _ if mark == Some(",") && !is_marked => Weight::Possible,
        (2.., 1) if is_marked || is_bare && lines.len() > 2 => Weight::Sure,
        (lines, _) => Weight::Likely { lines: lines as u64 },
    })
}

/// Whether these two lines are counted 1 and 2.
pub(super) fn are_first_and_second(lines: [&str; 2]) -> bool {
    let counted = lines.map(|line| Counted::of((0, line)).map(|line| (line.name, line.count)));
    matches!(counted, [Some((name, 1)), Some((other, 2))] if name == other)
}

/// These lines, if they count from 0 or from 1. The last may be their total, and is left out.
fn counting_up(mut lines: Vec<Counted>) -> Option<Vec<Counted>> {
    let others = lines.len() - 1;
    lines.pop_if(|last| last.count == others && others > 1 && last.name.is_empty());
    let first = usize::from(lines[0].count > 0);
    let counts_up = lines.iter().map(|line| line.count).eq(first..first + lines.len());
    (counts_up && lines.iter().any(|line| !line.rest.is_empty())).then_some(lines)
}

impl<'a> Counted<'a> {
    fn of((at, line): (usize, &'a str)) -> Option<Self> {
        let (name, line) = line.split_at(line.find(|symbol: char| symbol.is_ascii_digit())?);
        let name = name.trim();
        if name.contains(':') || has_a_word(name) && role(name) != Role::Answers {
            return None;
        }
        let rest = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let count = line[..line.len() - rest.len()].parse().ok()?;
        let rest = match name.chars().next_back() {
            // The bracket may go round the answer too, as in `(1, 'ab')`.
            Some('(') if rest.starts_with(',') => rest.trim_end().strip_suffix(')')?,
            Some('(') => rest.strip_prefix(')')?,
            Some('[') => rest.strip_prefix(']')?,
            _ => rest.strip_prefix([')', '.']).unwrap_or(rest),
        };
        if rest.starts_with(|symbol: char| !symbol.is_whitespace() && symbol != ',') {
            return None;
        }
        let rest = rest.trim_start();
        let mark = MARKS.into_iter().find(|mark| rest.starts_with(mark) || rest == mark.trim());
        let rest = rest[mark.map_or(0, |mark| mark.trim().len())..].trim_start();
        Some(Self { at, name, count, mark, rest })
    }
}
