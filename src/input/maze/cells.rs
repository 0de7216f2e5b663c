//! The rows of a maze, cut into cells.

use anyhow::Result;

use crate::input::grid::SymbolRow;
use crate::input::source::NumberedLine;
use crate::input::{Source, fields, limits};
use crate::scene::Size;

/// Stands for a cell of `-1` until the whole maze shows what it means. No text holds it.
pub(super) const MINUS_ONE: char = '\0';

pub(super) fn written_rows(source: &Source, lines: &[NumberedLine]) -> Result<Vec<SymbolRow>> {
    let lines: Vec<_> = lines.iter().filter(|line| !line.text.is_empty()).collect();

    let has_hash = lines.iter().any(|line| line.text.contains('#'));
    let cell = |field: &str| match field.parse::<f64>() {
        _ if field.is_empty() => Some(' '),
        Ok(-1.0) if !has_hash => Some(MINUS_ONE),
        // Beside walls, a number is the cost of a square, which backtracking has no use for.
        Ok(_) if has_hash => field.chars().find(char::is_ascii_digit),
        // NumPy saves 1 as 1.000e+00.
        Ok(number) if field.contains('.') && number.fract() == 0.0 && number >= 0.0 => {
            char::from_digit(number as u32, 10)
        }
        _ => field.parse().ok(),
    };
    if let Some(mark) = lines.first().and_then(|line| fields::delimiter(line.text.trim())) {
        let all_end_in_mark =
            lines.iter().rev().skip(1).all(|line| line.text.trim_end_matches(' ').ends_with(mark))
                && !source.text.contains(&format!("{mark}{mark}"));
        let row = |line: &&NumberedLine| {
            let text = line.text;
            let text = if all_end_in_mark { text.trim_end().trim_end_matches(mark) } else { text };
            match fields::split(text, |symbol| symbol == mark).map(cell).collect() {
                Some(cells) => Ok((line.number, cells)),
                None => Err(source.error_at(line.number, "expected one character in each cell")),
            }
        };
        return lines
            .iter()
            .filter(|line| !line.text.trim_matches(' ').is_empty())
            .map(row)
            .collect();
    }
    let words = |line: &&NumberedLine| {
        Some((line.number, line.text.split_whitespace().map(cell).collect::<Option<Vec<_>>>()?))
    };
    let has_long_numbers = lines.iter().any(|line| {
        has_hash && line.text.contains(char::is_numeric)
            || line.text.contains("e+00")
            || line.text.contains("-1")
    });
    if let Some(rows) = lines.iter().map(words).collect::<Option<Vec<_>>>().filter(|rows| {
        has_long_numbers
            && rows.iter().all(|(_, row)| row.len() > 1 && row.len() == rows[0].1.len())
    }) {
        return Ok(rows);
    }
    let indent = shared_indent(lines.iter().map(|line| line.text), &[' ', '\t']);
    // The selector follows an emoji and takes no room of its own.
    let symbols = |line: &&NumberedLine| {
        let symbols = line.text[indent..].trim_end().chars().filter(|&symbol| symbol != '\u{fe0f}');
        (line.number, symbols.collect())
    };
    let mut rows: Vec<SymbolRow> = lines.iter().map(symbols).collect();
    // Spaces only part the cells of a matrix, but where 0 is the one digit they may be the floor.
    let holds = |wanted: fn(&[char]) -> bool| rows.iter().any(|(_, row)| wanted(row));
    let has_digits = holds(|row| row.contains(&'0'))
        && (holds(|row| row.iter().any(|symbol| ('1'..='9').contains(symbol)))
            || !holds(|row| row.windows(2).any(|pair| pair == ['0'; 2])));
    if has_digits {
        rows.retain(|(_, row)| !row.is_empty());
    }
    let is_spaced =
        rows.iter().all(|(_, row)| row.iter().skip(1).step_by(2).all(|&symbol| symbol == ' '));
    for (_, row) in &mut rows {
        if has_digits {
            row.retain(|symbol| !symbol.is_whitespace());
        } else if is_spaced {
            *row = row.iter().copied().step_by(2).collect();
        }
    }
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    limits::check_grid(source, Size::new(rows.len(), width))?;
    // Editors trim the spaces that end a row, but a wall all round cannot end in half a row.
    let has_top_wall = rows.first().is_some_and(|(_, row)| {
        row.len() == width
            && row.iter().filter(|&&symbol| symbol != row[0]).count() < 2
            && row.first().is_some_and(|&corner| corner != ' ')
    });
    let is_cut = has_top_wall && rows.last().is_some_and(|(_, row)| row.len() + 1 < width);
    if !is_cut && rows.iter().any(|(_, row)| row.contains(&' ')) {
        rows.iter_mut().for_each(|(_, row)| row.resize(width, ' '));
    }
    Ok(rows)
}

pub(super) fn shared_indent<'a>(lines: impl Iterator<Item = &'a str>, blanks: &[char]) -> usize {
    lines.map(|text| text.len() - text.trim_start_matches(blanks).len()).min().unwrap_or(0)
}
