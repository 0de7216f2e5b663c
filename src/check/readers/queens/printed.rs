//! Boards as programs print them: pictures, lists of squares, or lists of columns.

use std::collections::{BTreeMap, BTreeSet};

use super::pictures::{PrintedBoard, indented, pictures};
use crate::check::answer_reader::{Flaw, first_number};
use crate::check::role::{names_a_try, numbers_an_answer};
use crate::input::{PrintedRow, lines_of, stacks, wording_of};
use crate::problems::queens::{By, Chessboard};
use crate::scene::Square;

/// A program that prints each answer in two ways is held to the first of these, unless that shows only some.
pub(super) fn boards(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let ways = [pictures, square_lists, column_lists, column_a_line, indexed_lists, indented];
    let readings = ways.into_iter().map(|read| read(chessboard, rows));
    let mut readings = readings.filter(|boards| !boards.is_empty());
    let first = readings.next().unwrap_or_default();
    // The same rows may pass for others by chance, so only legal boards will do.
    let are_legal =
        |boards: &[PrintedBoard]| boards.iter().all(|board| is_legal(chessboard, board));
    let differ = |boards: &[PrintedBoard]| boards.iter().any(|(_, board)| *board != boards[0].1);
    let other = if first.iter().all(|(_, board)| board.is_err()) {
        readings.find(|boards| are_legal(boards))
    } else if first.len() == 1 && are_legal(&first) {
        readings.find(|boards| are_legal(boards) && differ(boards))
    } else {
        None
    };
    other.unwrap_or_else(|| doubting_a_trace(chessboard, rows, first))
}

/// Answers are set apart, but the squares that a search places run on, one a line. Their faults prove nothing.
fn doubting_a_trace(
    chessboard: &Chessboard,
    rows: &[PrintedRow],
    mut boards: Vec<PrintedBoard>,
) -> Vec<PrintedBoard> {
    let squares = Vec::from_iter(rows.iter().filter(|row| row.pairs().len() == 1));
    let sets_apart = |row: &&PrintedRow| {
        !row.is_list && !row.text.contains(char::is_alphanumeric) || numbers_an_answer(&row.text)
    };
    let breaks = BTreeSet::from_iter(rows.iter().filter(sets_apart).map(|row| row.line));
    let mut runs = squares.chunk_by(|one, next| {
        one.group == next.group
            && one.line < next.line
            && breaks.range(one.line..next.line).next().is_none()
    });
    let starts_the_boards =
        |first: &&PrintedRow| boards.first().is_some_and(|(lines, _)| *lines.start() == first.line);
    let runs_on =
        squares.first().is_some_and(starts_the_boards) && runs.any(|run| run.len() > chessboard.n);
    for (_, board) in boards.iter_mut().filter(|_| runs_on) {
        if let Ok(queens) = board
            && let Some(Flaw::Rule(flaw) | Flaw::Unfinished(flaw)) = chessboard.flaw(queens)
        {
            *board = Err(Flaw::Shape(format!(
                "{flaw} Its squares run on into others, as those of a trace do."
            )));
        }
    }
    boards
}

fn is_legal(chessboard: &Chessboard, (_, board): &PrintedBoard) -> bool {
    board.as_ref().is_ok_and(|queens| chessboard.flaw(queens).is_none())
}

fn square_lists(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let pairs: Vec<_> =
        rows.iter().flat_map(|row| row.pairs().into_iter().map(move |pair| (row, pair))).collect();
    // Two numbers that a longer list begins with are the columns so far.
    let longer = rows.iter().filter(|row| row.is_list && row.words.len() > 2);
    let beginnings = BTreeSet::from_iter(longer.map(|row| &row.words[..2]));
    let are_columns = pairs.iter().any(|(row, _)| beginnings.contains(&row.words[..]));
    if chessboard.n == 2 || pairs.len() < chessboard.n || are_columns {
        return Vec::new();
    }
    let origin = first_number(pairs.iter().flat_map(|(_, pair)| *pair), chessboard.n);
    let queen = |(printed, [row, col]): &(&PrintedRow, [i64; 2])| {
        // Two bare numbers may be a line of any table.
        let kind =
            if printed.numbers().is_some() && !printed.is_list { Flaw::Shape } else { Flaw::Rule };
        square(chessboard, row.saturating_sub(origin), col.saturating_sub(origin)).map_err(kind)
    };
    let board = |pairs: &[(&PrintedRow, [i64; 2])]| pairs.iter().map(queen).collect();
    stacks(&pairs, chessboard.n).into_iter().map(|pairs| (lines_of(pairs), board(pairs))).collect()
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
        let lines = row.lines();
        lists.into_iter().map(move |list| (lines.clone(), list))
    };
    let lists =
        Vec::from_iter(rows.iter().filter_map(|row| Some(parted(row, columns(row)?))).flatten());
    let origin = first_number(lists.iter().flat_map(|(_, list)| list.iter().copied()), n);
    let board = |list: &[i64]| {
        if list.len() > n {
            return Err(Flaw::Shape(format!("It lists {} queens, not {n}.", list.len())));
        }
        // -1 is a row without a queen.
        let queens = (0..)
            .zip(list)
            .filter(|&(_, &col)| col != -1)
            .map(|(row, col)| square(chessboard, row, col.saturating_sub(origin)));
        let queens: Vec<Square> = queens.collect::<Result<_, _>>().map_err(Flaw::Rule)?;
        let crosswise: Vec<_> =
            queens.iter().map(|queen| Square::new(queen.col, queen.row)).collect();
        let lists_rows = chessboard.by == By::Columns
            && chessboard.missing_given(&queens).is_some()
            && chessboard.missing_given(&crosswise).is_none();
        Ok(if lists_rows { crosswise } else { queens })
    };
    lists.iter().map(|(lines, list)| (lines.clone(), board(list))).collect()
}

/// Lines such as "Next queen goes in column 4", or "Queen 1 -> 4", which are alike but for their numbers.
fn column_a_line(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let read = |row: &PrintedRow| {
        let line = format!("{} {}", row.label, row.text).to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
        let numbers = Vec::from_iter(numbers_in(&line));
        let is_placement = match numbers.len() {
            1 => has(&["col", "position"]) || has(&["row"]) && has(&["queen"]),
            count => count == 2 && has(&["row", "q", "=", "->"]),
        };
        let is_placement =
            is_placement && !line.split_whitespace().next_back().is_some_and(is_chess);
        let number =
            numbers.last().filter(|_| is_placement && !has(&["try", "check", "test"]))?.to_string();
        Some((wording_of(&line), (row.line, number)))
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
    let mut boards = column_lists(chessboard, &Vec::from_iter(lists));
    for (span, _) in &mut boards {
        let first = lines.partition_point(|(line, _)| line < span.start());
        *span = *span.start()..=lines[first + chessboard.n - 1].0;
    }
    // Without such words, `4 -> 2` may be a line of any table.
    let is_worded = usual.is_some_and(|wording| {
        ["queen", "row", "col", "position"].iter().any(|word| wording.contains(word))
    });
    if is_worded || boards.iter().all(|board| is_legal(chessboard, board)) {
        boards
    } else {
        Vec::new()
    }
}

/// Lines such as `x[1]=2 x[2]=4 …` and `{0: 1, 1: 3, …}`, in which each column follows the number of its row.
fn indexed_lists(chessboard: &Chessboard, rows: &[PrintedRow]) -> Vec<PrintedBoard> {
    let n = chessboard.n;
    let list = |line: &[PrintedRow]| {
        let written = |row: &PrintedRow| match row.is_nested {
            true => format!("{} {} ", row.label, row.words.join(" ")),
            false => row.text.clone(),
        };
        let text = String::from_iter(line.iter().map(written)).to_lowercase();
        // -1 is a row without a queen, but `0-1` a square.
        let parts = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
        let numbers = Vec::from_iter(parts.flat_map(|part| match part {
            "-1" => vec![part],
            _ => numbers_in(part).collect(),
        }));
        // `c` alone is for "column".
        let words = || text.split(|symbol: char| !symbol.is_alphanumeric());
        let has_chess = || words().any(|word| is_chess(word) && !word.starts_with('c'));
        if n < 4 || numbers.len() != 2 * n || has_chess() || names_a_try(&text) {
            return None;
        }
        let entry = |pair: &[&str]| Some((pair[0].parse().ok()?, pair[1].to_owned()));
        let columns: BTreeMap<usize, String> =
            numbers.chunks(2).map(entry).collect::<Option<_>>()?;
        [0, 1].iter().any(|&first| columns.keys().copied().eq(first..first + n)).then(|| {
            PrintedRow {
                line: line[0].line,
                words: columns.into_values().collect(),
                is_list: true,
                ..PrintedRow::default()
            }
        })
    };
    let lines = rows.chunk_by(|one, next| one.line == next.line && one.group == next.group);
    let boards = column_lists(chessboard, &Vec::from_iter(lines.filter_map(list)));
    // Else they may be any table, such as the calls at each depth.
    let is_worded = rows.iter().any(|row| row.text.contains("x[1]"));
    if is_worded || boards.iter().any(|board| is_legal(chessboard, board)) {
        boards
    } else {
        Vec::new()
    }
}

/// In `c2`, the number is not the column.
fn is_chess(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'p', b'1'..=b'9', ..])
}

fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty())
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
