//! The grid of a word search.

use anyhow::Result;

use super::literal::Literal;
use super::{Source, fields, limits};
use crate::scene::{Grid, Size};

/// Rows on lines of their own or between `/`, with or without separators, or a list as in JSON.
pub(crate) fn read_letters(source: &Source) -> Result<Grid<char>> {
    let literals = Literal::all_in(source)?;
    let rows = match Literal::rows(&literals, &["board", "grid"]) {
        [] => written_rows(source)?,
        rows => symbol_rows(source, rows)?,
    };
    if rows.first().is_none_or(|(_, row)| row.is_empty()) {
        return Err(source.error("found no letters; write one row a line, or ABCE/SFCS/ADEE"));
    }
    rectangle(source, &rows)
}

/// The characters of a row, after the number of its line.
pub(super) type SymbolRow = (usize, Vec<char>);

pub(super) fn symbol_rows(source: &Source, rows: &[Literal]) -> Result<Vec<SymbolRow>> {
    let expected = "expected a row: a string, or a list with one character for each cell";
    rows.iter()
        .map(|row| {
            Ok((row.line, row.symbols().ok_or_else(|| source.error_at(row.line, expected))?))
        })
        .collect()
}

/// A grid of rows that must be equally long.
pub(super) fn rectangle(source: &Source, rows: &[SymbolRow]) -> Result<Grid<char>> {
    let size = Size::new(rows.len(), rows.first().map_or(0, |(_, row)| row.len()));
    limits::check_grid(source, size)?;
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != size.cols) {
        let cause = format!(
            "found a row of {} cells, expected {} as in the first row",
            row.len(),
            size.cols
        );
        return Err(source.error_at(*line, cause));
    }
    Ok(Grid::from_fn(size, |square| rows[square.row].1[square.col]))
}

fn written_rows(source: &Source) -> Result<Vec<SymbolRow>> {
    limits::check_written_grid(source, source.text.split(['\n', '/']))?;
    let is_separator = |symbol: char| {
        symbol.is_whitespace() || ",;|\"".contains(symbol) || fields::is_box_line(symbol)
    };
    let is_rule =
        |text: &str| text.chars().all(|symbol| is_separator(symbol) || "+-=".contains(symbol));
    let is_remark = |text: &str| fields::is_comment(text) && text.contains(' ') && has_words(text);
    let mut lines: Vec<_> =
        source.lines().filter(|line| !is_rule(line.text) && !is_remark(line.text)).collect();
    let width = |text: &str| text.chars().filter(|&symbol| !is_separator(symbol)).count();
    if let [first, second, ..] = lines[..] {
        let is_size = fields::numbers(first.text)
            .is_some_and(|size| matches!(size[..], [rows] | [rows, _] if rows > 0))
            && fields::numbers(second.text).is_none()
            && (width(first.text) != width(second.text)
                || first.text.trim().contains(' ') != second.text.trim().contains(' '));
        let is_title = first.text.trim_end().ends_with(':')
            || has_words(first.text)
                && first.text.trim().contains(' ')
                && width(first.text) != width(second.text);
        if is_size || is_title {
            lines.remove(0);
        }
        let size = fields::numbers(first.text).filter(|_| is_size);
        if size.is_some_and(|size| !size.contains(&lines.len())) {
            return Err(source.error_at(
                first.number,
                format!("this size does not fit the {} rows that follow", lines.len()),
            ));
        }
    }
    let rows: Vec<SymbolRow> = lines
        .iter()
        .flat_map(|line| {
            line.text.trim().trim_end_matches('/').split('/').map(|row| (line.number, row))
        })
        .map(|(number, row)| {
            (number, row.chars().filter(|&symbol| !is_separator(symbol)).collect())
        })
        .collect();
    // Without this, the name of a file that does not exist would pass for a grid of one row.
    if let [line] = lines[..]
        && line
            .text
            .rsplit_once('.')
            .is_some_and(|(_, ending)| ["txt", "csv", "json", "in"].contains(&ending))
    {
        return Err(source.error("this looks like the name of a file, not like rows of letters"));
    }
    Ok(rows)
}

fn has_words(text: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word.chars().count() > 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String> {
        let grid = read_letters(&Source::new("f", text))?;
        Ok(format!("{} {}", grid.size(), String::from_iter(grid.cells())))
    }

    #[test]
    fn every_spelling_gives_the_same_grid() {
        for text in [
            "ABÉ/SFC",
            "ABÉ\r\nSFC\r\n\r\n",
            "A B É\nS F C",
            "2 3\nABÉ\nSFC",
            "My first puzzle\n\nA,B,É\nS,F,C",
            "# two rows\n+-+-+-+\n|A|B|É|\n|S|F|C|\n+-+-+-+",
            r#"board = [["A","B","\u00c9"],["S","F","C"]]"#,
            "['ABÉ', 'SFC']",
        ] {
            assert_eq!(read(text).unwrap(), "2×3 ABÉSFC", "{text}");
        }
    }

    #[test]
    fn faults_are_named() {
        for (text, cause) in [
            ("ABC\nAB", "line 2: found a row of 2 cells, expected 3"),
            ("3 4\nABCD\nABCD", "does not fit the 2 rows"),
            ("[[\"A\"],\n[\"B\"", "never closed"),
            ("grid.txt", "name of a file"),
            ("", "no letters"),
            (&"A".repeat(2002), "limit is 2001×2001"),
        ] {
            assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
