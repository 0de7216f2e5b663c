//! Finding a grid among titles, captions, comments and lists of words.
//!
//! A reader says what each line could be, taken alone. The rest is told from its neighbours: the
//! rows of a grid stand together, and are written alike.

use std::ops::Range;

use super::source::NumberedLine;
use super::{Source, fields};
use crate::text::letters;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Cells,
    /// A row, or else words.
    Letters,
    /// It may stand among the rows: an empty line, a ruled one or a comment.
    Rule,
    Text,
}

/// A line, with whatever a reader has made of its cells.
#[derive(Clone, Debug)]
pub(super) struct GridLine<'a, T = ()> {
    pub line: usize,
    pub text: &'a str,
    pub kind: Kind,
    pub cells: T,
}

impl<T> GridLine<'_, T> {
    fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Cells | Kind::Letters)
    }
}

/// The one grid of a text.
pub(super) struct Found<'a> {
    pub above: Vec<GridLine<'a>>,
    /// With the rules between them.
    pub rows: Vec<GridLine<'a>>,
    pub below: Vec<GridLine<'a>>,
}

/// Decides each line of [`Kind::Letters`], in a text that may hold many grids.
pub(super) fn settle<T>(lines: &mut [GridLine<T>]) {
    if lines.iter().all(|line| line.kind != Kind::Letters) {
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

/// Finds the one grid of a text. It may be ragged, which is for the reader to refuse.
pub(super) fn find<'a>(source: &'a Source, kind_of: impl Fn(NumberedLine) -> Kind) -> Found<'a> {
    let sorted = |line: NumberedLine<'a>| GridLine {
        line: line.number,
        text: line.text,
        kind: kind_of(line),
        cells: (),
    };
    let mut above = Vec::from_iter(source.lines().map(sorted));
    // Where words are in small letters and the grid in capitals, the case tells them apart.
    let has_inner_capital = |line: &GridLine| {
        let mut pairs = line.text.chars().zip(line.text.chars().skip(1));
        line.kind == Kind::Letters && pairs.any(|(a, b)| a.is_lowercase() && b.is_uppercase())
    };
    let by_case = (!above.iter().any(has_inner_capital)).then(|| span(&above, true));
    let span = by_case.filter(|span| span.len() > 1).unwrap_or_else(|| span(&above, false));
    let below = above.split_off(span.end);
    let rows = above.split_off(span.start);
    if let (Some(first), Some(last)) = (rows.first(), rows.last())
        && is_in_doubt(&above, &rows, &below)
    {
        source.note(format_args!(
            "took lines {} to {} for the grid; write its rows alike and together, and any words under \"Words:\"",
            first.line, last.line
        ));
    }
    Found { above, rows, below }
}

/// Whether a line outside the grid could be a row, or rows after an empty line could be words.
fn is_in_doubt(above: &[GridLine], rows: &[GridLine], below: &[GridLine]) -> bool {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let could_be_row = |line: &GridLine| {
        let is_next_to_it = line.line + 1 == first.line || line.line == last.line + 1;
        line.is_row()
            && (outline(line.text) == outline(first.text)
                || are_alike(line, first, false) && (is_next_to_it || line.kind == Kind::Cells))
    };
    above.iter().chain(below).any(could_be_row)
        || has_letters(rows) && rows.iter().any(|row| row.text.trim().is_empty())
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

/// Whether these lines, between two blocks of rows, are an empty one or a heading.
fn is_apart(between: &[GridLine]) -> bool {
    between.iter().any(|line| line.text.trim().is_empty() || line.text.trim_end().ends_with(':'))
}

/// Lines that stand together and are written alike.
struct Stretch {
    all: Range<usize>,
    /// Its largest part in which all rows have one outline.
    even: Range<usize>,
}

fn stretches<T>(lines: &[GridLine<T>], by_case: bool) -> Vec<Stretch> {
    let paragraphs = runs(lines, |a, b| a.is_row() && b.is_row() && are_alike(a, b, by_case));
    let paragraphs = Vec::from_iter(paragraphs.filter(|paragraph| lines[paragraph.start].is_row()));
    let has_bands =
        paragraphs.windows(3).any(|three| three.iter().all(|band| band.len() == three[0].len()));
    let mut joined: Vec<Range<usize>> = Vec::new();
    let mut height = 0;
    for next in paragraphs {
        let goes_on = |last: &&mut Range<usize>| {
            let (end, between, band) =
                (&lines[last.end - 1], &lines[last.end..next.start], &lines[next.clone()]);
            // An empty line after three rows of letters ends a grid, unless such bands go on.
            let is_band =
                height < 3 || has_bands || between.iter().any(|line| !line.text.trim().is_empty());
            between.iter().all(|line| line.kind == Kind::Rule)
                && are_alike(end, &band[0], by_case)
                && (end.kind == Kind::Cells && band[0].kind == Kind::Cells
                    || is_band && band.iter().all(|line| outline(line.text) == outline(end.text)))
        };
        match joined.last_mut().filter(goes_on) {
            Some(last) => last.end = next.end,
            None => joined.push(next.clone()),
        }
        height = next.len();
    }
    let stretch = |all: Range<usize>| {
        let rows = Vec::from_iter(
            all.clone().filter(|&at| lines[at].is_row()).map(|at| (at, outline(lines[at].text))),
        );
        let parts = rows.chunk_by(|a, b| a.1 == b.1).rev();
        let largest =
            parts.max_by_key(|part| (part.len() > 1, part.len() * part[0].1.iter().sum::<usize>()));
        Stretch { even: largest.map_or(0..0, |part| part[0].0..part[part.len() - 1].0 + 1), all }
    };
    joined.into_iter().map(stretch).collect()
}

/// Several rows before one, cells before what could be words, and else the largest. The first wins a tie.
fn likeliest<'s, T>(lines: &[GridLine<T>], stretches: &'s [Stretch]) -> Option<&'s Stretch> {
    stretches.iter().rev().max_by_key(|Stretch { all, even }| {
        let is_cells = !has_letters(&lines[all.clone()]);
        let rows = &lines[(if is_cells { all } else { even }).clone()];
        let first = outline(rows[0].text);
        let is_regular = first.iter().all(|&length| length == first[0]);
        let cells: usize = rows_of(rows).map(|line| width(line.text)).sum();
        (rows.len() > 1, is_cells && first.len() > 1, is_cells || is_regular, cells)
    })
}

fn are_alike<T>(a: &GridLine<T>, b: &GridLine<T>, by_case: bool) -> bool {
    if a.kind == Kind::Cells && b.kind == Kind::Cells {
        return true;
    }
    let case = |line: &GridLine<T>| {
        [char::is_uppercase, char::is_lowercase].map(|case| line.text.contains(case))
    };
    let is_caseless = case(a) == [false; 2] || case(b) == [false; 2];
    let (one, other) = (outline(a.text), outline(b.text));
    let is_spaced =
        |outline: &[usize]| outline.len() > 1 && outline.iter().all(|&length| length == 1);
    if one == other {
        return !by_case || is_caseless || case(a) == case(b);
    }
    // One of them may have a letter too many or too few, or a stray space.
    let is_near = if is_spaced(&one) || is_spaced(&other) {
        one.len().min(other.len()) > 1 && width(a.text).abs_diff(width(b.text)) < 2
    } else {
        one.len() + other.len() == 2 || width(a.text) == width(b.text)
    };
    is_near && case(a) == case(b)
}

fn width(text: &str) -> usize {
    outline(text).iter().sum()
}

/// How many letters there are in each piece of a line.
fn outline(text: &str) -> Vec<usize> {
    let pieces = text.split(is_separator).filter(|piece| !piece.is_empty());
    pieces.map(|piece| letters(piece).count()).collect()
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"".contains(symbol) || fields::is_box_line(symbol)
}

/// Whether it has a word, or what looks like one: so many letters in a row.
pub(super) fn spells(text: &str, length: usize) -> bool {
    let symbols =
        Vec::from_iter(letters(text).map(|letter| letter.starts_with(char::is_alphabetic)));
    symbols.split(|is_letter| !is_letter).any(|word| word.len() >= length)
}

fn has_letters<T>(lines: &[GridLine<T>]) -> bool {
    lines.iter().any(|line| line.kind == Kind::Letters)
}

fn rows_of<'l, 'a, T>(lines: &'l [GridLine<'a, T>]) -> impl Iterator<Item = &'l GridLine<'a, T>> {
    lines.iter().filter(|line| line.kind != Kind::Rule)
}

fn runs<T>(items: &[T], belong: impl FnMut(&T, &T) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    items.chunk_by(belong).map(move |run| {
        start += run.len();
        start - run.len()..start
    })
}
