//! What people write round a grid of any kind, though its symbols could be cells.

use std::collections::HashSet;

use super::line::{GridLine, Kind, rows_of, spells};
use crate::input::fields;
use crate::text::letters;

/// Comments, fences, dates, copyright lines, sizes such as `N = 4`, and the lines that set off a title.
pub(super) fn mark<T>(lines: &mut [GridLine<T>]) {
    let opening = lines.iter().position(|line| line.text.trim_start().starts_with("/*"));
    let block = &mut lines[opening.unwrap_or(0)..];
    if let Some(last) =
        opening.and_then(|_| block.iter().position(|line| line.text.trim_end().ends_with("*/")))
    {
        // The grid itself may stand in a comment.
        let starred =
            block[..=last].iter_mut().filter(|line| line.text.trim_start().starts_with(['/', '*']));
        starred.for_each(|line| line.kind = Kind::Text);
    }
    for at in underlines(lines) {
        lines[at].kind = Kind::Text;
    }
    for at in 0..lines.len() {
        if is_comment(lines, at) {
            lines[at].kind = Kind::Rule;
        } else if fields::is_fence(lines[at].text)
            || fields::is_date(lines[at].text)
            || is_a_copyright(lines[at].text)
            || fields::named_size(lines[at].text).is_some()
        {
            lines[at].kind = Kind::Text;
        }
    }
}

/// One sign, and a year or a long name. With less, or with more signs, it could be a row with walls.
fn is_a_copyright(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
    ["© ", "©19", "©20", "(c) ", "(C) "].iter().any(|sign| text.trim_start().starts_with(sign))
        && text.matches('©').count() < 2
        && words.any(|word| word.len() > 3)
}

fn has_words<T>(line: &GridLine<T>) -> bool {
    matches!(line.kind, Kind::Letters | Kind::Text) && spells(line.text, 3)
}

/// One sign over and over, above or below words. A maze's outer wall may be so too, but other rows are as long.
fn underlines<T>(lines: &[GridLine<T>]) -> HashSet<usize> {
    let is_ruled = |&at: &usize| {
        let signs = lines[at].text.trim();
        lines[at].kind == Kind::Cells
            && "=-~*#".chars().any(|sign| signs.chars().all(|symbol| symbol == sign))
            && lines[at.saturating_sub(1)..lines.len().min(at + 2)].iter().any(has_words)
    };
    let mut ruled = HashSet::from_iter((0..lines.len()).filter(is_ruled));
    if ruled.is_empty() {
        return ruled;
    }
    let is_title = |at: usize| {
        (ruled.contains(&(at + 1)) || lines[at].text.contains(' ')) && has_words(&lines[at])
    };
    let is_row = |&at: &usize| lines[at].is_row() && !is_title(at) && !is_comment(lines, at);
    let rows = (0..lines.len()).filter(|at| !ruled.contains(at)).filter(is_row);
    let length = |at: usize| lines[at].text.trim_end().chars().count();
    let lengths = HashSet::<usize>::from_iter(rows.map(length));
    // Walls and floor are seldom drawn with these, and then on several lines.
    let is_on_one_line = |sign: &char| {
        lines.iter().filter(|line| line.kind == Kind::Cells && line.text.contains(*sign)).count()
            == 1
    };
    let lone_signs = Vec::from_iter("=-~".chars().filter(is_on_one_line));
    let is_unlike_rows =
        |at: usize| !lengths.contains(&length(at)) || lines[at].text.contains(&lone_signs[..]);
    ruled.retain(|&at| !lengths.is_empty() && is_unlike_rows(at));
    ruled
}

/// A row of a maze may start like one. But it ends in a wall too, or holds no word. If it holds a
/// figure or a few letters, it stands between rows as long, or, if it is all digits or ends in E or G, below one with walls and costs.
fn is_comment<T>(lines: &[GridLine<T>], at: usize) -> bool {
    let (line, text) = (&lines[at], lines[at].text.trim());
    let Some((_, rest)) = text.split_once(' ').filter(|_| fields::is_comment(text)) else {
        return false;
    };
    let rest = rest.trim_start();
    let is_walled = line.kind != Kind::Letters && text.chars().next() == text.chars().last();
    let is_remark = match rest.split_once(' ') {
        None => rest.len() > 2 && rest.starts_with(char::is_numeric),
        Some(_) => {
            rest.split(' ').all(|word| spells(word, 2) && !word.contains(char::is_uppercase))
        }
    };
    let [above, below] = [at.wrapping_sub(1), at + 1].map(|beside| {
        lines.get(beside).filter(|row| row.is_row() && row.text.trim().len() == text.len())
    });
    let has_costs =
        |row: &GridLine<T>| row.text.contains(&text[..1]) && row.text.contains(char::is_numeric);
    let are_squares = rest.chars().all(char::is_numeric) || rest.ends_with(['E', 'G', 'e', 'g']);
    let is_row = above.is_some_and(|above| below.is_some() || has_costs(above) && are_squares);
    !is_walled && (has_words(line) || is_remark && !is_row)
}

/// The first comment without a word that could be a row, since it is as long and `#` is a wall.
pub(super) fn doubtful_comment(lines: &[GridLine]) -> Option<usize> {
    let walled = lines.iter().filter(|line| line.is_row() && line.text.contains('#'));
    let lengths = HashSet::<usize>::from_iter(walled.map(|row| row.text.trim().len()));
    let could_be_row =
        |text: &str| text.starts_with('#') && lengths.contains(&text.len()) && !spells(text, 3);
    let mut rules = lines.iter().filter(|line| line.kind == Kind::Rule);
    Some(rules.find(|line| could_be_row(line.text.trim()))?.line)
}

/// Drops the rows below a heading such as "Solution:", once a puzzle has begun with two rows of one length.
pub(super) fn drop_solution(lines: &mut Vec<GridLine>) {
    let length = |line: &GridLine| {
        let is_pair = fields::numbers(line.text).is_some_and(|numbers| numbers.len() == 2);
        (line.is_row() && !is_pair).then(|| letters(line.text.trim_end()).count())
    };
    let written = Vec::from_iter(rows_of(lines));
    let mut puzzle = written
        .windows(2)
        .skip_while(|two| length(two[0]).is_none() || length(two[0]) != length(two[1]));
    if let Some(heading) = puzzle.find(|two| heads_a_solution(two[1].text)).map(|two| two[1].line) {
        lines.retain(|line| line.line < heading || !line.is_row());
    }
}

pub(in crate::input) fn heads_a_solution(text: &str) -> bool {
    let label = text.trim().trim_end_matches(':').to_lowercase();
    label == "answer key"
        || text.contains(':') && ["solution", "answer", "answers", "key"].contains(&label.as_str())
}
