//! The numbers round a grid: its size, a count of words, the squares of a start and a goal.

use super::line::{GridLine, Kind, is_separator};
use crate::input::{Source, fields};
use crate::scene::Size;

pub(super) fn mark(lines: &mut [GridLine]) {
    mark_pairs(lines);
    mark_counts(lines);
}

/// `N = 4` may count the columns, or something else, so it is no reason to refuse a grid.
pub(in crate::input) fn note_misfit(source: &Source, around: [&[GridLine]; 2], size: Size) {
    let named = || {
        let lines = around.into_iter().flatten();
        lines.filter_map(|line| Some((line.line, fields::named_size(line.text)?)))
    };
    let Some((line, _)) = named().next() else { return };
    let sides = Vec::from_iter(named().flat_map(|(_, sides)| sides));
    let has_the_rows = sides.iter().any(|&(_, side)| side == size.rows);
    let fits = |&(name, side): &(&str, usize)| match name {
        "rows" | "height" => side == size.rows,
        "cols" | "columns" | "width" => side == size.cols,
        _ => side == size.rows || side == size.cols && has_the_rows,
    };
    if !sides.iter().all(fits) {
        source.note_at(line, format!("the grid is {size}, not this size; is it cut short?"));
    }
}

/// Two numbers are a size or a square, unless the grid is two cells wide.
fn mark_pairs(lines: &mut [GridLine]) {
    let mut rows = Vec::from_iter(lines.iter_mut().filter(|line| line.is_row()));
    let numbers =
        Vec::from_iter(rows.iter().map(|row| fields::numbers(row.text).unwrap_or_default()));
    let is_pair = |&at: &usize| numbers.get(at).is_some_and(|numbers| numbers.len() == 2);
    let mut pairs = Vec::from_iter((0..rows.len()).filter(is_pair));
    // A maze has at most three: its size, its start and its goal.
    if pairs.len() <= 3 && pairs.len() < rows.len() {
        // One alone, after a longer row of numbers, is a row that was cut short.
        pairs.retain(|&at| at == 0 || numbers[at - 1].len() < 3 || is_pair(&(at + 1)));
    } else {
        // Rows of 0 and 1 may still have their size above them.
        let has_size = is_pair(&0)
            && numbers[0].iter().all(|&side| side > 1)
            && rows[0].text.contains(is_above_one)
            && rows.get(1).is_some_and(|next| !next.text.contains(is_above_one));
        pairs.truncate(has_size.into());
    }
    pairs.into_iter().for_each(|at| rows[at].kind = Kind::Text);
}

fn is_above_one(symbol: char) -> bool {
    ('2'..='9').contains(&symbol)
}

/// One small number is a size or a count, unless it goes on from a row, or rows as long go on from it.
fn mark_counts(lines: &mut [GridLine]) {
    let mut rows = Vec::from_iter(lines.iter_mut().filter(|line| line.is_row()));
    for at in 0..rows.len() {
        let text = rows[at].text.trim();
        if text.len() > 4 || text.parse::<u16>().is_err() {
            continue;
        }
        let is_as_long = |row: &&mut GridLine| row.text.trim().chars().count() == text.len();
        let is_of_a_number = |symbol: char| symbol.is_numeric() || is_separator(symbol);
        let goes_on = rows[..at].last().is_some_and(|row| {
            row.is_row() && (is_as_long(row) || row.text.chars().all(is_of_a_number))
        });
        let begins = at + 1 < rows.len() && rows[at + 1..].iter().take(2).all(is_as_long);
        let is_height = text.parse() == Ok(rows.len() - at - 1) && text.contains(is_above_one);
        if !goes_on && (is_height || !begins) {
            rows[at].kind = Kind::Text;
        }
    }
}
