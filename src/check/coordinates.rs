//! The numbers or letters of a board's columns, above or below it, and those before its rows.

use super::rereading::TAKEN_OUT;
use super::role::{has_a_word, is_a_prompt};

/// What may part the name of a row from its cells.
const MARKS: [&str; 4] = ["-", "->", "=>", "="];

/// The place of a line, and its cells.
type Row<'a> = (usize, Vec<&'a str>);

pub(super) fn take_out_coordinates(lines: &mut [&str]) {
    let is_rule = |line: &str| !line.contains(char::is_alphanumeric);
    let rows = Vec::from_iter(
        (0..lines.len()).filter(|&at| !is_rule(lines[at])).map(|at| (at, cells(lines[at]))),
    );
    let boards = rows.chunk_by(|(_, a), (_, b)| a.len() == b.len() && are_neighbours(a[0], b[0]));
    let boards = Vec::from_iter(boards);
    let is_numbered =
        |board: &[Row]| are_in_order(&Vec::from_iter(board.iter().map(|(_, cells)| cells[0])));
    for (at, board) in boards.iter().enumerate().filter(|(_, board)| is_numbered(board)) {
        let margin = margin_of(board);
        let width = board[0].1.len() - margin;
        let beside = [
            at.checked_sub(1).and_then(|at| boards[at].last()),
            boards.get(at + 1).map(|next| &next[0]),
        ];
        // A prompt may run on into it.
        let is_heading = |(line, cells): &&Row| {
            let names = &cells[cells.len().saturating_sub(width)..];
            names.len() == width
                && (cells.len() == width || is_a_prompt(lines[*line]))
                && are_in_order(names)
        };
        let headings = Vec::from_iter(beside.into_iter().flatten().filter(is_heading));
        if headings.is_empty() && width != board.len() {
            continue;
        }
        headings.into_iter().for_each(|&(line, _)| lines[line] = TAKEN_OUT);
        for (line, cells) in *board {
            for cell in &cells[..margin] {
                let rest = lines[*line].split_once(cell).map_or("", |(_, rest)| rest);
                lines[*line] = rest.trim_start_matches(':');
            }
        }
    }
}

/// Without the `Row` of `Row 2`, unless a sentence follows it.
fn cells(line: &str) -> Vec<&str> {
    let cells = line.split(|symbol: char| symbol.is_whitespace() || "|│:".contains(symbol));
    let mut cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
    if let [name, _, rest @ ..] = &cells[..]
        && name.eq_ignore_ascii_case("row")
        && !rest.iter().any(|cell| has_a_word(cell))
    {
        cells.remove(0);
    }
    cells
}

/// How many cells of each row name it. A dash may be an empty square, so a mark counts only if the rest is square.
fn margin_of(board: &[Row]) -> usize {
    let is_marked = |(_, cells): &Row| cells.len() == board.len() + 2 && MARKS.contains(&cells[1]);
    1 + usize::from(board.iter().all(is_marked))
}

/// As the names of three or more rows or columns are.
pub(super) fn are_in_order(names: &[&str]) -> bool {
    names.len() > 2
        && names.windows(2).all(|pair| are_neighbours(pair[0], pair[1]))
        && names.windows(3).all(|three| three[0] != three[2])
}

/// As 3 and 4 are, `[3]` and `[4]`, `r3` and `r4`, or `b` and `a`.
fn are_neighbours(a: &str, b: &str) -> bool {
    let place = |cell: &str| {
        let within = |open, close| cell.strip_prefix(open)?.strip_suffix(close);
        let cell = within('[', ']').or(within('(', ')')).unwrap_or(cell);
        let letter = cell.parse().ok().filter(char::is_ascii_alphabetic).map(u32::from);
        cell.trim_start_matches(['r', 'R']).parse().ok().or(letter)
    };
    place(a).zip(place(b)).is_some_and(|(a, b)| a.abs_diff(b) == 1)
}
