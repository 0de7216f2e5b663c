//! The `1`, `[2]` or `Solution #3` before each answer.

use std::collections::BTreeMap;

use super::rereading::{Rereading, Weight};
use super::role::{Role, has_a_word, role};
use crate::input::words_of;

/// So many totals and times may stand round the answers.
const MOST_FIGURES: usize = 3;
/// What may part a count from its answer.
const MARKS: [&str; 7] = ["->", "=>", "- ", "=", ",", "|", "is "];

/// A line that starts with a number, or with a name and a number.
#[derive(Clone, Copy)]
struct Counted<'a> {
    at: usize,
    name: &'a str,
    count: usize,
    mark: Option<&'a str>,
    /// The only tab of its line follows the count.
    is_tabbed: bool,
    rest: &'a str,
}

/// `None` unless the lines that start in some one way count up, or each count their own items.
pub(super) fn without_counts(text: &str) -> Option<Rereading> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for line in text.lines().enumerate().filter_map(Counted::of) {
        by_name.entry(line.name).or_default().push(line);
    }
    let weighed = by_name.values().filter_map(|all| {
        // Were any other line passed over, it could be a faulty answer.
        let lacks_only_figures = |some: &Vec<Counted>| {
            let mut others = all
                .iter()
                .filter(|line| some.binary_search_by_key(&line.at, |one| one.at).is_err());
            !some.is_empty()
                && all.len() - some.len() <= MOST_FIGURES
                && others.all(Counted::is_a_figure)
        };
        let counted = counting_up(all);
        if lacks_only_figures(&counted) {
            return Some((weight_of(&counted)?, counted));
        }
        let sized = Vec::from_iter(all.iter().copied().filter(Counted::gives_its_size));
        (sized.len() > 1 && lacks_only_figures(&sized)).then_some((Weight::Possible, sized))
    });
    let (weight, lines) =
        weighed.max_by_key(|(weight, lines)| (fullness(lines), *weight != Weight::Possible))?;
    // Empty lines abound, so an empty answer that had a count is written out.
    let answers =
        lines.iter().map(|line| (line.at, if line.rest.is_empty() { "∅" } else { line.rest }));
    Some(Rereading::of(text, answers, weight))
}

/// The longest run of lines that count from 0 or from 1, unless most are headings with nothing after the count.
fn counting_up<'a>(lines: &[Counted<'a>]) -> Vec<Counted<'a>> {
    let runs = lines.chunk_by(|line, next| line.count.checked_add(1) == Some(next.count));
    let has_answers =
        |run: &[Counted]| run.iter().filter(|line| line.rest.is_empty()).count() * 2 <= run.len();
    let run =
        runs.filter(|run| run[0].count < 2 && has_answers(run)).max_by_key(|run| fullness(run));
    run.unwrap_or_default().to_vec()
}

/// Of as many lines, those with more numbers or letters are the answers, and not a total or a menu.
fn fullness(lines: &[Counted]) -> (usize, usize) {
    let items = lines.iter().flat_map(|line| words_of(line.rest)).filter(|item| !has_a_word(item));
    (lines.len(), items.count())
}

/// The 1 of `Solution 1 3 0 2` or `1 -> 3 -> 0 -> 2` may be an item. A mark of its own shows that it is none.
fn weight_of(lines: &[Counted]) -> Option<Weight> {
    let Counted { name, count, mark, is_tabbed, rest, .. } = lines[0];
    let in_an_answer = |mark: &str| lines.iter().any(|line| line.rest.contains(mark));
    let is_marked = match mark {
        // `1, 3, 0` is a list, and `1, 3` may be one.
        Some(",") if in_an_answer(",") => return None,
        Some(",") => in_an_answer(" ") || in_an_answer("'"),
        Some(mark) => !in_an_answer(mark),
        None => name.ends_with(['#', '[', '(', '.']),
    };
    let is_bare = name.is_empty() && mark.is_none();
    let last_word = name.rsplit(' ').next().unwrap_or(name);
    let is_of_answers = !has_a_word(name) || role(name) == Role::Answers;
    Some(match (lines.len(), count) {
        (1, _) if !is_marked && (is_tabbed || !rest.contains(char::is_numeric)) => Weight::Possible,
        (1, _) if !is_marked && (count == 0 || role(last_word) != Role::Answers) => return None,
        (1, _) | (_, 0) if !is_marked => Weight::Possible,
        (1, _) if name.is_empty() => Weight::Possible,
        // `(1, 3)` and `(2, 0)` may be squares.
        _ if mark == Some(",") && !is_marked => Weight::Possible,
        (2.., 1) if is_marked && is_of_answers || is_bare && lines.len() > 2 => Weight::Sure,
        (lines, _) => Weight::Likely { lines: lines as u64 },
    })
}

/// Whether these two lines are counted 1 and 2.
pub(super) fn are_first_and_second(lines: [&str; 2]) -> bool {
    let [Some(first), Some(second)] = lines.map(|line| Counted::of((0, line))) else {
        return false;
    };
    (first.count, second.count) == (1, 2) && first.name == second.name && !first.rest.is_empty()
}

impl<'a> Counted<'a> {
    /// As `3` and `16 calls` are.
    fn is_a_figure(&self) -> bool {
        self.name.is_empty() && !self.rest.contains(char::is_numeric)
    }

    /// As `3 2 2 3` does.
    fn gives_its_size(&self) -> bool {
        self.count == words_of(self.rest).count()
    }

    fn of((at, line): (usize, &'a str)) -> Option<Self> {
        let (name, line) = line.split_at(line.find(|symbol: char| symbol.is_ascii_digit())?);
        let name = name.trim();
        if name.contains(':') || !matches!(role(name), Role::Answers | Role::Unknown) {
            return None;
        }
        let rest = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let count = line[..line.len() - rest.len()].parse().ok()?;
        let rest = match name.chars().next_back() {
            // The bracket may go round the answer too, as in `(1, 'ab')`.
            Some('(') if rest.starts_with(',') => rest.trim_end().strip_suffix(')')?,
            Some('(') => rest.strip_prefix(')')?,
            Some('{') => return None,
            Some('[') => rest.strip_prefix(']')?,
            _ => rest.strip_prefix([')', '.']).unwrap_or(rest),
        };
        if rest.starts_with(|symbol: char| !symbol.is_whitespace() && symbol != ',') {
            return None;
        }
        let is_tabbed = rest.rfind('\t') == Some(0);
        let rest = rest.trim_start();
        let mark = MARKS.into_iter().find(|mark| rest.starts_with(mark) || rest == mark.trim());
        let rest = rest[mark.map_or(0, |mark| mark.trim().len())..].trim_start();
        Some(Self { at, name, count, mark, is_tabbed, rest })
    }
}
