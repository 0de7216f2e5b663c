//! Finding a grid among titles, captions, comments and lists of words.
//!
//! A reader says only whether the symbols of a line could be its cells. The rest is the same for
//! every puzzle: `captions` and `sizes` know what people write round a grid, and `stretches` that
//! its rows stand together and are written alike.

mod captions;
mod line;
mod rectangle;
mod sizes;
mod stretches;

use std::ops::Range;

use super::source::NumberedLine;
use super::{Source, fields};
pub(super) use captions::heads_a_solution;
pub(super) use line::{GridLine, Kind, count_columns, is_separator, pieces, spells};
use line::{has_letters, outline, rows_of, width};
pub(super) use rectangle::{SymbolRow, rectangle};
pub(super) use sizes::note_misfit;
use stretches::{Stretch, are_alike, likeliest, stretches};

/// The one grid of a text.
pub(super) struct Found<'a> {
    pub above: Vec<GridLine<'a>>,
    /// With the rules between them.
    pub rows: Vec<GridLine<'a>>,
    pub below: Vec<GridLine<'a>>,
}

/// Decides each line of [`Kind::Letters`], in a text that may hold many grids.
pub(super) fn settle<T>(lines: &mut [GridLine<T>]) {
    captions::mark(lines);
    if !has_letters(lines) {
        return;
    }
    let stretches = stretches(lines, false);
    let likeliest = likeliest(lines, &stretches).map(|stretch| stretch.all.clone());
    for Stretch { all, even } in stretches {
        let is_grid = even.len() > 1 || likeliest.as_ref() == Some(&all);
        for line in lines[all].iter_mut().filter(|line| line.kind == Kind::Letters) {
            line.kind = if is_grid { Kind::Cells } else { Kind::Text };
        }
    }
}

/// Finds the one grid among the `lines` of a text. It may be ragged, which is for the reader to refuse.
pub(super) fn find<'a>(
    source: &Source,
    lines: impl Iterator<Item = NumberedLine<'a>>,
    kind_of: impl Fn(&str) -> Kind,
) -> Found<'a> {
    let sorted = |line: NumberedLine<'a>| GridLine {
        line: line.number,
        text: line.text,
        kind: kind_of(line.text),
        cells: (),
    };
    let mut above = Vec::from_iter(lines.map(sorted));
    captions::mark(&mut above);
    if let Some(line) = captions::doubtful_comment(&above) {
        source
            .note_at(line, "took this line for a comment; if it is a row, write . for its spaces");
    }
    captions::drop_solution(&mut above);
    sizes::mark(&mut above);
    // Where words are in small letters and the grid in capitals, the case tells them apart.
    let has_inner_capital = |line: &GridLine| {
        let mut pairs = line.text.chars().zip(line.text.chars().skip(1));
        line.kind == Kind::Letters && pairs.any(|(a, b)| a.is_lowercase() && b.is_uppercase())
    };
    let by_case = (!above.iter().any(has_inner_capital)).then(|| span(&above, true));
    let span = by_case.filter(|span| span.len() > 1).unwrap_or_else(|| span(&above, false));
    let below = above.split_off(span.end);
    let rows = above.split_off(span.start);
    Found { above, rows, below }
}

/// Says which lines were taken, if another could be a row, or some of its rows could be words.
pub(super) fn note_doubt(source: &Source, Found { above, rows, below }: &Found) {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return };
    let could_be_words = has_letters(rows) && rows.len() < 3;
    let could_be_row = |line: &GridLine| {
        let is_next_to_it = line.line + 1 == first.line || line.line == last.line + 1;
        line.is_row()
            && (could_be_words
                || outline(line.text) == outline(first.text)
                || are_alike(line, first, false) && (is_next_to_it || line.kind == Kind::Cells))
    };
    let is_uneven = |row: &GridLine| {
        row.text.trim().is_empty() || row.is_row() && outline(row.text) != outline(first.text)
    };
    if above.iter().chain(below).any(could_be_row)
        || has_letters(rows) && rows.iter().any(is_uneven)
    {
        let lines = match (first.line, last.line) {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        source.note(format_args!(
            "took {lines} for the grid; write its rows alike and together, and any words under \"Words:\""
        ));
    }
}

/// From the first row of the grid to its last.
fn span(lines: &[GridLine], by_case: bool) -> Range<usize> {
    let stretches = stretches(lines, by_case);
    let Some(Stretch { all, even }) = likeliest(lines, &stretches) else {
        return 0..0;
    };
    let model = &lines[even.start];
    if has_letters(&lines[all.clone()]) {
        return (if is_beside_words(lines, all, even) { even } else { all }).clone();
    }
    // Text amid the rows must not cut a grid short. It may stand before a second one, such as a solution.
    let mut parts = stretches.iter().map(|stretch| &stretch.all).filter(|part| {
        !has_letters(&lines[(*part).clone()]) && lines[part.start].text.len() * 2 > model.text.len()
    });
    let first = parts.next().unwrap_or(all);
    let is_whole = |part: &Range<usize>| part.len() > 2 && part.len() == first.len();
    match parts.clone().next_back() {
        Some(last) if !parts.all(is_whole) || !is_apart(&lines[first.end..last.start]) => {
            first.start.min(all.start)..last.end.max(all.end)
        }
        _ if first.len() == all.len() => first.clone(),
        _ => all.clone(),
    }
}

/// Whether the rest of a stretch of letters is a title or a list of words, and no damaged rows.
fn is_beside_words(lines: &[GridLine], all: &Range<usize>, even: &Range<usize>) -> bool {
    let misfits = |others: Range<usize>| {
        Vec::from_iter(
            rows_of(&lines[others])
                .map(|line| width(line.text).abs_diff(width(lines[even.start].text))),
        )
    };
    let is_list = |misfits: &[usize]| {
        misfits.len() > 1
            && misfits.iter().filter(|&&misfit| misfit > 0).count() > (misfits.len() / 2).max(1)
    };
    // A slip of the hand is off by one. A last line of any length may be a file cut short.
    let is_title = |misfits: &[usize]| matches!(misfits, [] | [(2..)]);
    let (before, after) = (misfits(all.start..even.start), misfits(even.end..all.end));
    even.len() > 1
        && (is_title(&before) && (after.is_empty() || is_list(&after))
            || is_list(&before) && after.is_empty())
}

/// Whether these lines, between two blocks of rows, are an empty one, a heading or a fence.
fn is_apart(between: &[GridLine]) -> bool {
    let mut texts = between.iter().map(|line| line.text.trim());
    texts.any(|text| text.is_empty() || text.ends_with(':') || fields::is_fence(text))
}
