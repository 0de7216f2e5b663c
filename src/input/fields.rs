//! One line cut into fields, as a spreadsheet or a person separates them.

use std::iter;

use super::source::NumberedLine;
use crate::text::unquoted;

const DELIMITERS: [char; 3] = [';', ',', '\t'];

/// The separator that a spreadsheet wrote this line with, if one did.
pub(super) fn delimiter(line: &str) -> Option<char> {
    let mut outside_quotes = line.split('"').step_by(2);
    outside_quotes.find_map(|part| DELIMITERS.into_iter().find(|&mark| part.contains(mark)))
}

/// The lines of a text, but where a spreadsheet has put a line break in quotes, its row stays whole.
pub(super) fn records(mut text: &str) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    let mut number = 1;
    iter::from_fn(move || {
        let line_end = |from: usize| text[from..].find('\n').map_or(text.len(), |at| from + at);
        let (mut start, mut end) = (0, line_end(0));
        while let Some(length) = rest_of_cell(&text[start..end], &text[end..]) {
            start = end + length;
            end = line_end(start);
        }
        let record = Some(NumberedLine { number, text: &text[..end] }).filter(|_| !text.is_empty());
        number += 1 + text[..end].matches('\n').count();
        text = text.get(end + 1..).unwrap_or_default();
        record
    })
}

/// If a line ends within a quoted cell, how much of what follows belongs to that cell.
fn rest_of_cell(line: &str, below: &str) -> Option<usize> {
    if !line.contains('"') || line.matches('"').count().is_multiple_of(2) || is_comment(line) {
        return None;
    }
    // Within a cell, a quote is doubled.
    let plain = line.replace("\"\"", "");
    let (before, after) = plain.rsplit_once('"')?;
    if !before.is_empty() && !before.ends_with(DELIMITERS) {
        return None;
    }
    let mut quotes = below.match_indices('"').step_by(2).map(|(at, _)| at + 1);
    let end = quotes.find(|&end| !below[end..].starts_with('"'))?;
    let ends_a_cell =
        |rest: &str| rest.is_empty() || rest.starts_with('\n') || rest.starts_with(DELIMITERS);
    let are_ditto_marks =
        ends_a_cell(after) && below[..end - 1].trim_end_matches(' ').ends_with(DELIMITERS);
    (ends_a_cell(&below[end..]) && !are_ditto_marks).then_some(end)
}

/// Trimmed and unquoted. Quotes keep separators inside a field. Empty fields stay.
pub(super) fn split(line: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut in_quotes = false;
    line.split(move |symbol| {
        in_quotes ^= symbol == '"';
        !in_quotes && is_separator(symbol)
    })
    .map(|field| unquoted(field.trim()))
}

/// Or a fence, which holds no data either.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', '%', ';']) || line.starts_with("//") || is_fence(line)
}

/// The line above or below a block of code in Markdown.
pub(super) fn is_fence(line: &str) -> bool {
    line.trim()
        .strip_prefix("```")
        .is_some_and(|language| language.chars().all(char::is_alphabetic))
}

/// Whether it has capitals, and whether small letters.
pub(super) fn cases(line: &str) -> [bool; 2] {
    [char::is_uppercase, char::is_lowercase].map(|case| line.contains(case))
}

/// What follows the bullet of a list's item.
pub(super) fn after_bullet(line: &str) -> Option<&str> {
    line.trim().strip_prefix(['-', '*', '•'])?.strip_prefix([' ', '\t'])
}

/// The line up to a comment that follows its data.
pub(super) fn before_comment(line: &str) -> &str {
    if !line.contains(['#', '/']) {
        return line;
    }
    let starts = [" # ", "\t#", " //", "\t//"].into_iter().filter_map(|mark| line.find(mark));
    let outside_quotes = |&start: &usize| line[..start].matches('"').count().is_multiple_of(2);
    &line[..starts.filter(outside_quotes).min().unwrap_or(line.len())]
}

/// The line without the punctuation that ends it, as it would a sentence.
pub(super) fn unpunctuated(line: &str) -> &str {
    line.trim_end_matches(|symbol: char| symbol.is_whitespace() || ".,;!。".contains(symbol))
}

/// The numbers of a line that holds nothing else, such as `9 10`, `9x10` or `(0, 3)`.
pub(super) fn numbers(line: &str) -> Option<Vec<usize>> {
    let parts = line.split(|symbol: char| symbol.is_whitespace() || ",;x×()".contains(symbol));
    parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect()
}

/// Whether these are numbers in a row, as those of rows or columns are.
pub(super) fn counts_up(cells: &[&str]) -> bool {
    let first = cells.first().and_then(|cell| cell.parse::<u32>().ok()).map(u64::from);
    first.is_some_and(|first| (first..).zip(cells).all(|(next, cell)| cell.parse() == Ok(next)))
}

/// Such as `2024-03-12` or `12/03/2024`.
pub(super) fn is_date(line: &str) -> bool {
    if line.trim().len() != "2024-03-12".len() {
        return false;
    }
    let lengths = Vec::from_iter(
        line.trim().split(['-', '/']).map(|part| part.parse::<u16>().map_or(0, |_| part.len())),
    );
    let has_year =
        line.split(['-', '/']).any(|part| part.trim().len() == 4 && part.trim().starts_with("20"));
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4]) && has_year
}

/// The names and numbers of a line such as `N = 4` or `rows=3, cols=5`.
pub(super) fn named_size(line: &str) -> Option<Vec<(&'static str, usize)>> {
    const NAMES: [&str; 8] = ["n", "m", "rows", "cols", "columns", "size", "width", "height"];
    let side = |part: &str| {
        let (name, value) = part.split_once('=')?;
        let name = NAMES.into_iter().find(|known| name.trim().eq_ignore_ascii_case(known))?;
        Some((name, value.trim().parse().ok()?))
    };
    unpunctuated(line).split(',').map(side).collect()
}

/// Whether a character is one of `─│┌┼` and their kin.
pub(super) fn is_box_line(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}
