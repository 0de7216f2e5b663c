//! Boards as programs print them: pictures, lists of squares, or lists of columns.

use std::collections::BTreeSet;

use crate::check::answer_reader::first_number;
use crate::input::{PrintedRow, stacks};
use crate::problems::queens::{By, Chessboard};
use crate::scene::Square;
use crate::text::counted;

/// The likeliest first, since `X` and `*` may also stand for an empty square.
const QUEENS: &str = "Qq♛♕👑1Xx@*O#o";
const EMPTIES: &str = " .0_-·□■⬜⬛+=";

/// Its line, and its queens or why it is no board.
pub(super) type PrintedBoard = (usize, Result<Vec<Square>, String>);

/// A program that prints each answer in two ways is held to the first of these.
pub(super) fn boards(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let ways = [pictures, square_lists, column_lists, column_a_line];
    let is_start = |(_, board): &PrintedBoard| {
        board.as_ref().is_ok_and(|queens| {
            queens.len() < chessboard.n
                && queens.iter().all(|queen| chessboard.givens.contains(queen))
        })
    };
    let mut first = Vec::new();
    for boards in ways.into_iter().map(|read| read(chessboard, rows)) {
        // The empty board may be drawn, and the answers listed. Its rows may look like lists too.
        let drawn = |line: usize| {
            first
                .iter()
                .any(|(start, _): &PrintedBoard| (*start..start + chessboard.n).contains(&line))
        };
        let boards = Vec::from_iter(boards.into_iter().filter(|(line, _)| !drawn(*line)));
        if !boards.iter().all(is_start) {
            return boards;
        }
        if first.is_empty() {
            first = boards;
        }
        // So many empty boards are the answers.
        if first.len() > 2 {
            break;
        }
    }
    first
}

/// One symbol for each square, if this could be a row of a picture.
fn symbols(row: &PrintedRow, n: usize, filler: Option<char>) -> Option<Vec<char>> {
    let mut cells = row.cells(n);
    if cells.len() == n + 1
        && cells[0].parse::<usize>().is_ok()
        && cells[1..].iter().all(|cell| cell.parse::<usize>().is_err())
    {
        cells.remove(0);
    }
    // Some programs number their queens.
    let is_numbered = n > 2 && cells.iter().filter(|cell| *cell == "0").count() == n - 1;
    let symbol = |cell: &String| match cell.as_str() {
        "" => Some(' '),
        "True" | "true" => Some('1'),
        "False" | "false" | "0" => Some('0'),
        _ if cell.strip_prefix(['Q', 'q']).is_some_and(|number| number.parse::<u8>().is_ok()) => {
            Some('Q')
        }
        _ if is_numbered && cell.parse::<usize>().is_ok() => Some('1'),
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

/// Whatever fills the rest of a row that has one queen.
fn filler(row: &PrintedRow, n: usize) -> Option<char> {
    let mut others = row.cells(n);
    others.retain(|cell| !["Q", "q", "♛", "♕"].contains(&cell.as_str()));
    let is_row = n > 2
        && others.len() == n - 1
        && row.cells(n).len() == n
        && others.iter().all(|cell| *cell == others[0]);
    others.first()?.parse().ok().filter(|_| is_row)
}

fn pictures(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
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
    let queen = QUEENS.chars().find(|&queen| found.iter().any(|(_, row)| has_queen(row, queen)));

    // A line of `_ _ _ _` or `----` is a header or a rule, unless the boards lack rows without it.
    let with_queen =
        || found.iter().filter(|(_, row)| queen.is_some_and(|queen| row.contains(&queen)));
    let mut empties: BTreeSet<char> = with_queen().flat_map(|(_, row)| row.clone()).collect();
    if with_queen().count().is_multiple_of(n) && with_queen().count() * 3 > found.len() {
        empties.retain(|symbol| !"_-".contains(*symbol));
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
    let board = |rows: &[(&PrintedRow, Vec<char>)]| {
        let queens = (0..).zip(rows).flat_map(|(row, (_, cells))| {
            (0..)
                .zip(cells)
                .filter(|(_, cell)| Some(**cell) == queen)
                .map(move |(col, _)| Square::new(row, col))
        });
        match rows.iter().find(|(_, cells)| cells.len() != n) {
            Some((_, cells)) => Err(format!("It has a row of {} squares, not {n}.", cells.len())),
            None if rows.len() != n => {
                Err(format!("It has {}, not {n}.", counted(rows.len() as u64, "row")))
            }
            None => Ok(queens.collect()),
        }
    };
    stacks(&found, n).into_iter().map(|rows| (rows[0].0.line, board(rows))).collect()
}

fn square_lists(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let pairs: Vec<_> =
        rows.iter().flat_map(|row| row.pairs().into_iter().map(move |pair| (row, pair))).collect();
    if chessboard.n == 2 || pairs.len() < chessboard.n {
        return Vec::new();
    }
    let origin = first_number(pairs.iter().flat_map(|(_, pair)| *pair), chessboard.n);
    let board = |pairs: &[(&PrintedRow, [i64; 2])]| {
        pairs
            .iter()
            .map(|(_, [row, col])| {
                square(chessboard, row.saturating_sub(origin), col.saturating_sub(origin))
            })
            .collect()
    };
    stacks(&pairs, chessboard.n).into_iter().map(|pairs| (pairs[0].0.line, board(pairs))).collect()
}

fn column_lists(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let n = chessboard.n;
    let columns = |row: &PrintedRow| {
        let is_packed = n > 3 && row.words.len() == 1 && row.words[0].len() == n;
        let numbers: Vec<i64> = if is_packed {
            row.cells(n).iter().map(|digit| digit.parse().ok()).collect()
        } else {
            row.numbers()
        }?;
        (numbers.len() == n || numbers.len() > 2 || row.is_list && numbers.is_empty())
            .then_some(numbers)
    };
    // Without line ends, answers run together. Within brackets, it is one list that is too long.
    let parted = |row: &PrintedRow, numbers: Vec<i64>| {
        let is_whole = |part: &[i64]| {
            BTreeSet::from_iter(part.iter().filter(|col| (0..=n as i64).contains(col))).len() == n
        };
        let is_run = !row.is_list && numbers.len() > n && numbers.chunks(n).all(is_whole);
        let lists = if is_run { numbers.chunks(n).map(Vec::from).collect() } else { vec![numbers] };
        let line = row.line;
        lists.into_iter().map(move |list| (line, list))
    };
    let lists =
        Vec::from_iter(rows.iter().filter_map(|row| Some(parted(row, columns(row)?))).flatten());
    let origin = first_number(lists.iter().flat_map(|(_, list)| list.iter().copied()), n);
    let board = |list: &[i64]| {
        if list.len() > n {
            return Err(format!("It lists {} queens, not {n}.", list.len()));
        }
        // -1 is a row without a queen.
        let queens = (0..)
            .zip(list)
            .filter(|&(_, &col)| col != -1)
            .map(|(row, col)| square(chessboard, row, col.saturating_sub(origin)));
        let queens: Vec<Square> = queens.collect::<Result<_, _>>()?;
        let crosswise: Vec<_> =
            queens.iter().map(|queen| Square::new(queen.col, queen.row)).collect();
        let lists_rows = chessboard.by == By::Columns
            && chessboard.missing_given(&queens).is_some()
            && chessboard.missing_given(&crosswise).is_none();
        Ok(if lists_rows { crosswise } else { queens })
    };
    lists.iter().map(|(line, list)| (*line, board(list))).collect()
}

/// Lines such as "Next queen goes in column 4", or "Queen 1 -> 4", which are alike but for their numbers.
fn column_a_line(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let read = |row: &PrintedRow| {
        let line = format!("{} {}", row.label, row.text).to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
        let numbers = Vec::from_iter(
            line.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty()),
        );
        let is_placement = match numbers.len() {
            1 => has(&["col", "position"]) || has(&["row"]) && has(&["queen"]),
            count => count == 2 && has(&["queen", "row"]),
        };
        let number =
            numbers.last().filter(|_| is_placement && !has(&["try", "check", "test"]))?.to_string();
        Some((line.matches(char::is_alphabetic).collect::<String>(), (row.line, number)))
    };
    let worded = Vec::from_iter(rows.iter().filter_map(read));
    let usual = worded.get(worded.len() / 2).map(|(wording, _)| wording.clone());
    let lines = Vec::from_iter(
        worded
            .into_iter()
            .filter(|(wording, _)| Some(wording) == usual.as_ref())
            .map(|(_, line)| line),
    );
    let list = |lines: &[(usize, String)]| PrintedRow {
        line: lines[0].0,
        words: lines.iter().map(|(_, digits)| digits.clone()).collect(),
        is_list: true,
        ..PrintedRow::default()
    };
    let lists =
        lines.chunks(chessboard.n).map(list).filter(|_| lines.len().is_multiple_of(chessboard.n));
    column_lists(chessboard, &Vec::from_iter(lists))
}

fn square(chessboard: &Chessboard, row: i64, col: i64) -> Result<Square, String> {
    let line = |number: i64| usize::try_from(number).ok().filter(|&line| line < chessboard.n);
    let on_board = line(row).zip(line(col)).map(|(row, col)| Square::new(row, col));
    on_board.ok_or_else(|| {
        let [row, col] = [row, col]
            .map(|index| index.saturating_add(chessboard.coordinates.notation.first() as i64));
        format!("Its queen at row {row}, column {col} is off the {0}×{0} board.", chessboard.n)
    })
}
