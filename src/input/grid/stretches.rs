//! The lines that could be one grid, since they stand together and are written alike.

use std::ops::Range;

use super::line::{GridLine, Kind, has_letters, outline, rows_of, width};
use crate::input::fields;

pub(super) struct Stretch {
    pub all: Range<usize>,
    /// Its largest part in which all rows have one outline.
    pub even: Range<usize>,
}

pub(super) fn stretches<T>(lines: &[GridLine<T>], by_case: bool) -> Vec<Stretch> {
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
pub(super) fn likeliest<'s, T>(
    lines: &[GridLine<T>],
    stretches: &'s [Stretch],
) -> Option<&'s Stretch> {
    stretches.iter().rev().max_by_key(|Stretch { all, even }| {
        let is_cells = !has_letters(&lines[all.clone()]);
        let rows = &lines[(if is_cells { all } else { even }).clone()];
        let first = outline(rows[0].text);
        let is_regular = first.iter().all(|&length| length == first[0]);
        let cells: usize = rows_of(rows).map(|line| width(line.text)).sum();
        (rows.len() > 1, is_cells && first.len() > 1, is_cells || is_regular, cells)
    })
}

pub(super) fn are_alike<T>(a: &GridLine<T>, b: &GridLine<T>, by_case: bool) -> bool {
    if a.kind == Kind::Cells && b.kind == Kind::Cells {
        return true;
    }
    let case = |line: &GridLine<T>| fields::cases(line.text);
    let is_caseless = case(a) == [false; 2] || case(b) == [false; 2];
    let (one, other) = (outline(a.text), outline(b.text));
    let is_spaced =
        |outline: &[usize]| outline.len() > 1 && outline.iter().all(|&length| length == 1);
    if one == other {
        return !by_case || is_caseless || case(a) == case(b);
    }
    // A tile such as `Qu` must not pass its row off as words.
    let has_tiles = |outline: &[usize]| {
        let letters: usize = outline.iter().sum();
        outline.len() > 2
            && outline.iter().all(|&length| length < 3)
            && letters * 2 <= outline.len() * 3
    };
    if one.len() == other.len() && has_tiles(&one) && has_tiles(&other) {
        return true;
    }
    // One of them may have a letter too many or too few, or a stray space.
    let is_near = if is_spaced(&one) || is_spaced(&other) {
        one.len().min(other.len()) > 1 && width(a.text).abs_diff(width(b.text)) < 2
    } else {
        one.len() + other.len() == 2 || width(a.text) == width(b.text)
    };
    is_near && case(a) == case(b)
}

fn runs<T>(items: &[T], belong: impl FnMut(&T, &T) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    items.chunk_by(belong).map(move |run| {
        start += run.len();
        start - run.len()..start
    })
}
