//! Boards that a program draws, with a symbol for each square.

use std::collections::BTreeSet;

use crate::check::answer_reader::Flaw;
use crate::input::{Lines, PrintedRow, lines_of, stacks};
use crate::problems::queens::Chessboard;
use crate::scene::Square;

/// The likeliest first, since `X` and `*` may also stand for an empty square. `D` is a Dame, and `R` a reine.
const QUEENS: &str = "Qq♛♕👑1Xx@*O#oDR";
const EMPTIES: &str = " .0_-·□■⬜⬛+=";

/// Its lines, and its queens or why it is no board.
pub(super) type PrintedBoard = (Lines, Result<Vec<Square>, Flaw>);

/// One symbol for each square, if this could be a row of a picture.
fn symbols(row: &PrintedRow, n: usize, filler: Option<char>) -> Option<Vec<char>> {
    let mut cells = row.cells(n);
    if cells.len() == n + 1
        && cells[0].parse::<usize>().is_ok()
        && cells[1..].iter().all(|cell| cell.parse::<usize>().is_err())
    {
        cells.remove(0);
    }
    // A square that is unlike all the others holds the queen, whether that is a number or a word.
    let odd = odd_one_out(&cells).filter(|_| n > 2 && cells.len() == n);
    let is_numbered = odd.is_some_and(|(queen, rest)| {
        queen.parse::<usize>().is_ok()
            && !rest.parse().is_ok_and(|rest: i64| rest > 0)
            && !"Qq".contains(rest)
    });
    let has_queen = odd.is_some_and(|(queen, _)| queen.starts_with(['Q', 'q', '♛', '♕']));
    let symbol = |cell: &String| match cell.as_str() {
        "" => Some(' '),
        _ if cell.strip_prefix(['Q', 'q']).is_some_and(|number| number.parse::<u8>().is_ok()) => {
            Some('Q')
        }
        _ if is_numbered && odd.is_some_and(|(queen, _)| cell == queen) => Some('1'),
        "True" | "true" => Some('1'),
        "False" | "false" | "0" => Some('0'),
        _ if has_queen && cell.starts_with(['Q', 'q']) && cell.len() > 1 => Some('Q'),
        _ if (is_numbered || has_queen) && cell.chars().count() > 1 => Some('.'),
        _ => cell.parse().ok().filter(|&symbol| {
            QUEENS.contains(symbol) || EMPTIES.contains(symbol) || Some(symbol) == filler
        }),
    };
    let symbols: Vec<char> = cells.iter().map(symbol).collect::<Option<_>>()?;
    let is_row = symbols.len() == n
        || symbols.len() > 1 && symbols.iter().any(|symbol| "Qq".contains(*symbol));
    // A time such as 0.01 has two kinds of empty square.
    let is_time = symbols.contains(&'.') && symbols.contains(&'0');
    (is_row && !is_time).then_some(symbols)
}

/// The one cell that differs from the others, and what they hold.
fn odd_one_out(cells: &[String]) -> Option<(&str, &str)> {
    let usual = if cells.first()? == cells.get(1)? { &cells[0] } else { cells.get(2)? };
    let mut others = cells.iter().filter(|cell| *cell != usual);
    others.next().filter(|_| others.next().is_none()).map(|odd| (odd.as_str(), usual.as_str()))
}

/// Whatever fills the rest of a row that has one queen.
fn filler(row: &PrintedRow, n: usize) -> Option<char> {
    let cells = row.cells(n);
    let (queen, rest) = odd_one_out(&cells).filter(|_| cells.len() == n)?;
    // In `1 2 2 2`, both are columns.
    rest.parse()
        .ok()
        .filter(|rest: &char| QUEENS.contains(queen) && (queen != "1" || !rest.is_alphanumeric()))
}

pub(super) fn pictures(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let n = chessboard.n;
    let board_rows: Vec<_> = rows
        .iter()
        .flat_map(|row| {
            row.unpacked(|word| {
                n > 1 && word.chars().count() >= n && !word.contains(['e', '-'])
                    || word.contains('Q') && word.len() > 1
            })
        })
        .collect();
    let filler = board_rows.iter().find_map(|row| filler(row, n));
    let mut found: Vec<_> =
        board_rows.iter().filter_map(|row| Some((&**row, symbols(row, n, filler)?))).collect();
    let has_queen = |row: &[char], queen: char| {
        row.contains(&queen) && (n == 1 || row.iter().any(|&symbol| symbol != queen))
    };
    // Of `O` and `X`, the queen is the one that stands alone.
    let is_filler = |symbol: char| {
        let fills =
            |row: &[char]| n > 2 && row.iter().filter(|&&other| other == symbol).count() == n - 1;
        !"Qq1".contains(symbol)
            && found.iter().filter(|(_, row)| fills(row)).count() * 2 > found.len()
    };
    let mut queens = QUEENS.chars().filter(|&symbol| !is_filler(symbol));
    let queen = queens.find(|&queen| found.iter().any(|(_, row)| has_queen(row, queen)));

    // A line of `_ _ _ _` or `----` is a header or a rule, unless the boards lack rows without it.
    let with_queen =
        || found.iter().filter(|(_, row)| queen.is_some_and(|queen| row.contains(&queen)));
    let mut empties: BTreeSet<char> = with_queen().flat_map(|(_, row)| row.clone()).collect();
    if with_queen().count().is_multiple_of(n) && with_queen().count() * 3 > found.len() {
        empties.retain(|symbol| !"_-*=#".contains(*symbol));
    } else if queen.is_none() {
        empties
            .extend(".0 ".chars().find(|empty| found.iter().any(|(_, row)| row.contains(empty))));
    }
    found.retain(|(_, row)| {
        row.iter().any(|symbol| empties.contains(symbol) || Some(*symbol) == queen)
    });

    // A list of columns may happen to hold only 0 and 1.
    let is_numeric = |row: &PrintedRow| row.words.len() == n && row.numbers().is_some();
    let is_matrix = found.len() * 2 > rows.iter().filter(|row| is_numeric(row)).count()
        && (queen.is_some() || n > 1 && found.len().is_multiple_of(n));
    if found.iter().all(|(row, _)| is_numeric(row)) && !is_matrix {
        return Vec::new();
    }
    // Whole boards of another size are not misread: the program has solved another problem.
    let side = found.first().map_or(0, |(_, row)| row.len());
    let is_whole = |rows: &[(&PrintedRow, Vec<char>)]| {
        let has_a_queen = |col: usize| rows.iter().any(|(_, row)| Some(row[col]) == queen);
        rows.len() == side
            && rows.iter().all(|(_, row)| row.len() == side)
            && (0..side).all(has_a_queen)
    };
    let are_whole = side > 3 && found.chunks(side).all(is_whole);
    let of_width = if are_whole { Flaw::Rule } else { Flaw::Shape };
    let board = |rows: &[(&PrintedRow, Vec<char>)]| {
        let queens = (0..).zip(rows).flat_map(|(row, (_, cells))| {
            (0..)
                .zip(cells)
                .filter(|(_, cell)| Some(**cell) == queen)
                .map(move |(col, _)| Square::new(row, col))
        });
        match rows.iter().find(|(_, cells)| cells.len() != n) {
            Some((_, cells)) => {
                Err(of_width(format!("It has a row of {} squares, not {n}.", cells.len())))
            }
            None => Flaw::of_height(rows.len(), n).map_or_else(|| Ok(queens.collect()), Err),
        }
    };
    stacks(&found, n).into_iter().map(|rows| (lines_of(rows), board(rows))).collect()
}

/// Boards of nothing but spaces and a `Q` in each row. Only one with a queen in every column shows how wide a square is.
pub(super) fn indented(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let n = chessboard.n;
    let queens = rows.iter().filter(|row| n > 3 && row.words == ["Q"]);
    let found = Vec::from_iter(queens.filter_map(|row| Some((row, row.text.find('Q')?))));
    let board = |rows: &[(&PrintedRow, usize)]| {
        let indents = Vec::from_iter(BTreeSet::from_iter(rows.iter().map(|&(_, indent)| indent)));
        let widths = BTreeSet::from_iter(indents.windows(2).map(|pair| pair[1] - pair[0]));
        if rows.len() != n || indents.len() != n || widths.len() != 1 {
            return Err(Flaw::Shape("Its queens do not stand in evenly spaced columns.".into()));
        }
        let col = |indent: usize| indents.partition_point(|&other| other < indent);
        Ok((0..).zip(rows).map(|(row, &(_, indent))| Square::new(row, col(indent))).collect())
    };
    stacks(&found, n).into_iter().map(|rows| (lines_of(rows), board(rows))).collect()
}
