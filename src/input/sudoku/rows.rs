//! What each line of a sudoku file is: cells, a rule or a title.

use anyhow::Result;

use super::cell::{WrittenCell, cells};
use super::{MAX_SIDE, MIN_SIDE, side_of};
use crate::input::grid::{self, GridLine, Kind};
use crate::input::literal::{Literal, Value};
use crate::input::{Source, fields};

/// Cells are a row or a whole puzzle. A rule may yet be a row of blanks, such as `---------`.
pub(super) type SudokuRow<'a> = GridLine<'a, Vec<WrittenCell>>;

pub(super) fn read(source: &Source) -> Result<Vec<SudokuRow<'_>>> {
    let mut rows = Vec::new();
    let has_sections = source.lines().any(|line| is_puzzle_heading(line.text));
    if !has_sections {
        for literal in Literal::all_in(source)? {
            add_literal(source, &literal, &mut rows)?;
        }
        if !rows.is_empty() {
            return Ok(rows);
        }
    }
    let hash_is_blank = source.text.contains('#') && hash_is_blank(source);
    let has_labels = has_labelled_rows(source);
    let mut in_puzzle = !has_sections;
    for line in source.lines() {
        let starts_row = hash_is_blank && !line.text.contains(char::is_lowercase)
            || line.text.starts_with(';') && !line.text.contains(' ');
        if has_sections && line.text.starts_with('[') {
            in_puzzle = is_puzzle_heading(line.text);
        } else if in_puzzle && (starts_row || !fields::is_comment(line.text)) {
            let text = if starts_row { line.text } else { fields::before_comment(line.text) };
            let text = labelled(text).filter(|_| has_labels).map_or(text, |(_, cells)| cells);
            add_line(line.number, text, &mut rows);
        }
    }
    grid::settle(&mut rows);
    Ok(rows)
}

/// The number and the cells of `Row 1: 5 3 0 …`.
fn labelled(line: &str) -> Option<(usize, &str)> {
    let rest =
        ["Row", "row", "ROW"].iter().find_map(|word| line.trim_start().strip_prefix(word))?;
    let (number, cells) = rest.split_once(':')?;
    Some((number.trim().parse().ok()?, cells))
}

/// Whether such lines count up from 0 or from 1, grid by grid. A few may be hints.
fn has_labelled_rows(source: &Source) -> bool {
    let numbers = Vec::from_iter(source.text.lines().filter_map(|line| Some(labelled(line)?.0)));
    let mut grids = numbers.chunk_by(|number, next| number.checked_add(1) == Some(*next));
    !numbers.is_empty() && grids.all(|grid| grid[0] < 2 && grid.len() >= MIN_SIDE)
}

/// In an `.sdk` file, other sections look like puzzles too.
fn is_puzzle_heading(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("[puzzle]")
}

/// Whether `#` outnumbers the other symbols that stand for a blank, so that it starts rows and not only comments.
fn hash_is_blank(source: &Source) -> bool {
    let data = source.text.lines().filter(|line| {
        line.contains(|symbol: char| symbol.is_ascii_digit()) && !line.contains(char::is_lowercase)
    });
    let count =
        |signs: &[char]| data.clone().map(|line| line.matches(signs).count()).sum::<usize>();
    let hashes = count(&['#']);
    hashes > 2 && hashes > count(&['.', '0', '_', '-', '*', '?', 'X'])
}

fn add_literal(source: &Source, literal: &Literal, rows: &mut Vec<SudokuRow>) -> Result<()> {
    let mut add =
        |cells| rows.push(SudokuRow { line: literal.line, text: "", kind: Kind::Cells, cells });
    match &literal.value {
        Value::Word(word) if word.contains(' ') && word.len() == 9 => {
            add(word.chars().map(WrittenCell::of_symbol).collect())
        }
        Value::Word(word) => add(cells(word)),
        Value::List(items) => {
            match items.iter().map(|item| WrittenCell::of_word(item.word()?)).collect() {
                Some(cells) => add(cells),
                None => items.iter().try_for_each(|item| add_literal(source, item, rows))?,
            }
        }
        Value::Map(_) => {
            let keys = [
                "puzzle", "puzzles", "board", "grid", "grids", "quiz", "quizzes", "sudoku",
                "mission", "value", "newboard",
            ];
            let puzzle = literal.field(&keys).ok_or_else(|| {
                source.error_at(literal.line, "expected a key \"puzzle\", \"board\" or \"grid\"")
            })?;
            add_literal(source, puzzle, rows)?;
        }
    }
    Ok(())
}

fn add_line<'a>(line: usize, text: &'a str, rows: &mut Vec<SudokuRow<'a>>) {
    let row = |kind, cells| SudokuRow { line, text, kind, cells };
    // Collections hold millions of such lines.
    if text.len() == 81 && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()) {
        return rows.push(row(Kind::Cells, text.chars().map(WrittenCell::of_symbol).collect()));
    }
    let puzzles = whole_puzzles(text);
    if !puzzles.is_empty() {
        return rows.extend(puzzles.into_iter().map(|cells| row(Kind::Cells, cells)));
    }
    let cells = cells(text);
    let is_value = |cell: &WrittenCell| cell.letter().is_some() && *cell != WrittenCell::Sign('X');
    let is_word = |cells: &[WrittenCell]| cells.iter().all(is_value);
    let has_values = text.contains(char::is_alphanumeric);
    let kind = if !has_values {
        let is_dot =
            |cell: &&WrittenCell| matches!(cell, WrittenCell::Sign('.') | WrittenCell::Empty);
        // One stray symbol spoils a row, but a cross is part of a dotted rule.
        let strays = usize::from(!text.contains('+') && text.contains('.'));
        let dots =
            cells.len() >= MIN_SIDE && cells.iter().filter(is_dot).count() + strays >= cells.len();
        if dots && !text.trim_matches(' ').is_empty() { Kind::Cells } else { Kind::Rule }
    } else if is_title(text, &cells) {
        Kind::Text
    } else if cells.windows(3).any(is_word) && grid::spells(text, 3) {
        Kind::Letters
    } else {
        Kind::Cells
    };
    rows.push(row(kind, cells));
}

/// The fields that are a puzzle each. Beside them may stand a name, a rating and a solution.
fn whole_puzzles(line: &str) -> Vec<Vec<WrittenCell>> {
    let words = fields::split(line, |symbol| symbol.is_whitespace() || ",;:|".contains(symbol));
    let written = line.trim().len();
    let is_puzzle = |word: &&str| {
        let length = word.chars().count();
        side_of(length).is_some()
            && (length > MAX_SIDE
                || word.len() < written && word.chars().all(|symbol| "01234.".contains(symbol)))
    };
    let found = words.filter(is_puzzle).map(|word| (word, cells(word)));
    let found = found.filter(|(word, cells)| {
        side_of(cells.len()).is_some()
            && !is_title(word, cells)
            && word.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '.')
    });
    let is_open = |cell: &WrittenCell| {
        !matches!(cell, WrittenCell::Number(1..)) && cell.letter().is_none_or(|letter| letter > 23)
    };
    let (open, mut solved): (Vec<_>, Vec<_>) =
        found.map(|(_, cells)| cells).partition(|cells| cells.iter().any(is_open));
    solved.truncate(1);
    if open.is_empty() { solved } else { open }
}

/// Letters are values too, but in a row of 16 cells none comes after P, and all have one case.
fn is_title(text: &str, cells: &[WrittenCell]) -> bool {
    let letters =
        || text.chars().filter(|symbol| symbol.is_alphabetic() && !"xX".contains(*symbol));
    let side = if cells.len() > MAX_SIDE { cells.len().isqrt() } else { cells.len() };
    let is_value = |letter| {
        WrittenCell::of_symbol(letter).letter().is_some_and(|place| usize::from(place) <= side)
    };
    let could_be_values = letters().all(is_value)
        && (letters().all(char::is_uppercase) || letters().all(char::is_lowercase));
    let first = letters().next();
    let is_prose = letters().any(|letter| Some(letter) != first)
        && letters().count() * 4 >= cells.len()
        && !could_be_values;
    let is_column_name = |field: &str| {
        field.starts_with(char::is_alphabetic)
            && field.ends_with(|symbol: char| symbol.is_ascii_digit())
    };
    let is_header = fields::delimiter(text)
        .is_some_and(|mark| fields::split(text, |symbol| symbol == mark).all(is_column_name));
    let is_size = fields::numbers(text)
        .is_some_and(|numbers| (10..=MAX_SIDE).any(|side| numbers == [side, side]));
    cells.len() < MIN_SIDE || is_prose || is_header || is_size
}
