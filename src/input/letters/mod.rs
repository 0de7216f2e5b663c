//! The grid of a word search, and the words that are listed with it.

mod entries;
mod footers;
mod rays;
#[cfg(test)]
mod tests;
mod title;
mod word_list;

use std::collections::HashMap;

use anyhow::Result;

use super::grid::{self, Found, GridLine, Kind, SymbolRow, is_separator, pieces, rectangle};
use super::literal::Literal;
use super::source::NumberedLine;
use super::{Source, fields, limits};
use crate::scene::{Grid, Size};
use crate::text::letters;
use rays::Rays;
use word_list::Margins;

/// A letter with all its accents, by its place in an alphabet.
pub(crate) type Letter = u32;

#[derive(Debug)]
pub(crate) struct LetterGrid {
    pub cells: Grid<Letter>,
    pub alphabet: Vec<String>,
    /// Those that the text asks to find.
    pub words: Vec<String>,
}

/// Rows on lines of their own or between `/`, with or without separators, or a list as in JSON.
pub(crate) fn read_letters(source: &Source) -> Result<LetterGrid> {
    let (mut alphabet, mut places) = (Vec::new(), HashMap::<String, Letter>::new());
    let mut letter = |text: &str| {
        places.get(text).copied().unwrap_or_else(|| {
            alphabet.push(text.to_owned());
            *places.entry(text.into()).or_insert(alphabet.len() as Letter - 1)
        })
    };
    let mut literals = Literal::all_in(source)?;
    let listed = Literal::take_named(source, &mut literals, &["words", "word"]);
    let (rows, margins) = match Literal::rows(&literals, &["board", "grid"]) {
        [] => written(source, letter).map(|(rows, margins)| (rows, Some(margins)))?,
        rows => {
            let cell = |cell: &str| (letters(cell).count() == 1).then(|| letter(cell));
            (Literal::cells_of(source, rows, cell)?, None)
        }
    };
    if rows.first().is_none_or(|(_, row)| row.is_empty()) {
        return Err(source.error("found no letters; write one row a line, or ABCE/SFCS/ADEE"));
    }
    let cells = rectangle(source, &rows)?;
    let words = match margins {
        Some(margins) => margins.words(source, || Rays::of(&cells, &alphabet)),
        None => {
            let listed = listed.as_ref();
            let words =
                listed.and_then(|listed| listed.words().or(listed.word().map(|word| vec![word])));
            words.into_iter().flatten().filter(|word| !word.is_empty()).map(String::from).collect()
        }
    };
    Ok(LetterGrid { cells, alphabet, words })
}

fn written<'a>(
    source: &'a Source,
    mut letter: impl FnMut(&str) -> Letter,
) -> Result<(Vec<SymbolRow<Letter>>, Margins<'a>)> {
    limits::check_written_grid(source, source.text.split(['\n', '/']))?;
    // Without this, the name of a file that does not exist would pass for a grid of one row.
    if [".txt", ".csv", ".json", ".in"].iter().any(|ending| source.text.ends_with(ending))
        && source.lines().count() == 1
    {
        return Err(source.error("this looks like the name of a file, not like rows of letters"));
    }
    let lines = parted_lines(source);
    let rows = (1..).zip(&lines).map(|(number, &(text, _))| NumberedLine { number, text });
    let mut found = grid::find(source, rows, kind_of);
    title::decide_on_title(source, &mut found);
    grid::note_doubt(source, &found);
    found.rows.retain(|row| row.kind != Kind::Rule);
    cut_to_size(source, &mut found)?;
    let mut rows: Vec<SymbolRow<Letter>> = Vec::new();
    for GridLine { line, text, .. } in &found.rows {
        for row in text.trim().trim_end_matches('/').split('/') {
            rows.push((*line, cells(row).map(&mut letter).collect()));
        }
    }
    let size = Size::new(rows.len(), rows.first().map_or(0, |(_, row)| row.len()));
    if rows.iter().any(|(_, row)| row.len() != size.cols) {
        refuse_tiles(source, &found.rows)?;
    } else {
        grid::note_misfit(source, [&found.above, &found.below], size);
    }
    Ok((rows, Margins::new(&found, lines.iter().map(|&(_, words)| words))))
}

/// In a row of spaced letters, a tile such as `Qu` would make a cell too many.
fn refuse_tiles(source: &Source, rows: &[GridLine]) -> Result<()> {
    let is_spaced = |row: &&GridLine| pieces(row.text).count() == cells(row.text).count().max(2);
    let Some(spaced) = rows.iter().find(is_spaced) else { return Ok(()) };
    let (width, is_long) = (pieces(spaced.text).count(), |piece: &&str| grid::spells(piece, 2));
    let mut as_wide = rows.iter().filter(|row| pieces(row.text).count() == width);
    match as_wide.find_map(|row| Some((row.line, pieces(row.text).find(is_long)?))) {
        Some((line, tile)) => Err(source.unexpected(line, tile, "one letter in each cell")),
        None => Ok(()),
    }
}

/// Each line, and any words that stand beside it if it is a spaced row as wide as its neighbour.
fn parted_lines<'a>(source: &'a Source) -> Vec<(&'a str, &'a str)> {
    let parted = |text: &'a str| {
        let is_a_cell = |piece: &&str| letters(piece.trim_end_matches(is_separator)).count() < 2;
        let length = text.split_inclusive(is_separator).take_while(is_a_cell).map(str::len).sum();
        let row = text[..length].trim_end_matches(is_separator);
        // A bullet or a number past a wide gap belongs to its word.
        let bullet = row.rsplit_once("  ").or(row.rsplit_once('\t')).filter(|(before, last)| {
            !grid::spells(last, 1)
                && cells(last).count() == 1
                && !before.trim().contains("  ")
                && !before.contains('\t')
        });
        text.split_at(row.len() - bullet.map_or(0, |(_, last)| last.len()))
    };
    let mut lines = Vec::from_iter(source.lines().map(|line| (line.text, "")));
    let written = (0..lines.len()).filter(|&at| kind_of(lines[at].0) != Kind::Rule);
    let widths = Vec::from_iter(written.map(|at| (at, cells(parted(lines[at].0).0).count())));
    let runs = widths.chunk_by(|(_, one), (_, next)| one == next);
    for &(at, _) in runs.filter(|run| run.len() > 1 && run[0].1 > 2).flatten() {
        if grid::spells(lines[at].0, 2) {
            lines[at] = parted(lines[at].0);
        }
    }
    lines
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_separator).flat_map(letters)
}

/// Any symbol may be a cell, but for the colon of a label and the lines round the cells.
fn kind_of(text: &str) -> Kind {
    if text.chars().all(|symbol| is_separator(symbol) || "+-=~".contains(symbol)) {
        Kind::Rule
    } else if text.contains(": ") || text.trim_end().ends_with(':') {
        Kind::Text
    } else if grid::spells(text, 2) {
        Kind::Letters
    } else {
        Kind::Cells
    }
}

/// Holds the grid to a size that stands just above it. Rows past that size may be words.
fn cut_to_size(source: &Source, Found { above, rows, below }: &mut Found) -> Result<()> {
    let before = above.iter().rev().filter(|line| line.kind != Kind::Rule);
    let mut numbered = before.map_while(|line| Some((line.line, fields::numbers(line.text)?)));
    let Some((line, size)) = numbered.next() else { return Ok(()) };
    let width = rows.first().map_or(0, |row| cells(row.text).count());
    // The rows and the columns may have a line each. A 1 is rather the number of puzzles.
    let size = match numbered.next().filter(|_| size == [width]) {
        Some((_, first)) if first == [rows.len()] => return Ok(()),
        Some((line, first))
            if first.len() == 1 && (2..rows.len()).contains(&first[0]) && rows.len() != width =>
        {
            source.note_at(line, "took this for the number of rows; if it is not, delete it");
            vec![first[0], width]
        }
        _ => size,
    };
    let height = match size[..] {
        [a, b] if b == width => a,
        [a, b] if a == width => b,
        [side] => side,
        _ => 0,
    };
    if height > 0
        && rows.get(height).is_some_and(|row| row.kind == Kind::Letters)
        && size.contains(&width)
    {
        below.splice(..0, rows.drain(height..));
    }
    if size.contains(&rows.len()) {
        return Ok(());
    }
    Err(source
        .error_at(line, format!("this size does not fit the {} rows that follow", rows.len())))
}
