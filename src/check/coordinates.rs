//! The numbers or letters of a board's columns, above or below it, and those before its rows.

use super::rereading::TAKEN_OUT;
use super::role::{Role, has_a_word, is_a_prompt, role};

/// What may part the name of a row from its cells.
const MARKS: [&str; 4] = ["-", "->", "=>", "="];

/// The place of a line, and its cells.
type Row<'a> = (usize, Vec<&'a str>);

pub(super) fn take_out_coordinates(lines: &mut [&str]) {
    let is_rule = |line: &str| !line.contains(char::is_alphanumeric);
    let mut rows = Vec::from_iter(
        (0..lines.len()).filter(|&at| !is_rule(lines[at])).map(|at| (at, cells(lines[at]))),
    );
    cut_off_the_prompt(&mut rows, lines);
    let boards = rows.chunk_by(|(_, a), (_, b)| a.len() == b.len() && are_neighbours(a[0], b[0]));
    let boards = Vec::from_iter(boards);
    let is_numbered = |board: &[Row]| {
        let names = Vec::from_iter(board.iter().map(|(_, cells)| cells[0]));
        // They start at 2 if other words hide the first row.
        are_in_order(&names) && names.iter().any(|name| matches!(place(name), Some(1 | 2)))
    };
    for (at, board) in boards.iter().enumerate().filter(|(_, board)| is_numbered(board)) {
        let beside = [
            at.checked_sub(1).and_then(|at| boards[at].last()),
            boards.get(at + 1).map(|next| &next[0]),
        ];
        let fit = |margin: usize| {
            let width = board[0].1.len() - margin;
            // A prompt may run on into it.
            let is_heading = |(line, cells): &&Row| {
                let names = &cells[cells.len().saturating_sub(width)..];
                names.len() == width
                    && (cells.len() == width || may_have_a_prompt(lines[*line]))
                    && are_in_order(names)
            };
            let headings = Vec::from_iter(beside.into_iter().flatten().filter(is_heading));
            (!headings.is_empty() || width == board.len()).then_some((margin, headings))
        };
        let Some((margin, headings)) = (1..=widest_margin(board)).find_map(fit) else { continue };
        headings.into_iter().for_each(|&(line, _)| lines[line] = TAKEN_OUT);
        for (line, cells) in *board {
            lines[*line] = after_the_first(&cells[margin - 1..], lines[*line]).unwrap_or(TAKEN_OUT);
        }
    }
}

/// The first row of all may run on from a prompt.
fn cut_off_the_prompt(rows: &mut [Row], lines: &[&str]) {
    let prose = rows.iter().take_while(|(_, cells)| cells.iter().any(|cell| has_a_word(cell)));
    let Some(last) = prose.count().checked_sub(1) else { return };
    if let [(line, first), (_, second), ..] = &mut rows[last..]
        && let Some(words @ 1..) = first.len().checked_sub(second.len())
        && are_neighbours(first[words], second[0])
        && may_have_a_prompt(lines[*line])
    {
        first.drain(..words);
    }
}

fn may_have_a_prompt(line: &str) -> bool {
    is_a_prompt(line)
        || line
            .split_once([':', '?'])
            .is_some_and(|(words, _)| has_a_word(words) && role(words) == Role::Unknown)
}

/// What follows the first of these `cells`, with which the `line` ends. A prompt may hold the same symbols.
fn after_the_first<'a>(cells: &[&str], line: &'a str) -> Option<&'a str> {
    let start = cells.iter().try_rfold(line.len(), |end, cell| line[..end].rfind(cell))?;
    Some(line[start + cells[0].len()..].trim_start_matches(':'))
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

/// How many cells of each row may name it. A dash may be an empty square, so a mark counts only if the rest is square.
fn widest_margin(board: &[Row]) -> usize {
    let is_marked = |(_, cells): &Row| cells.len() == board.len() + 2 && MARKS.contains(&cells[1]);
    1 + usize::from(board.iter().all(is_marked))
}

/// As the names of three or more rows or columns are.
pub(super) fn are_in_order(names: &[&str]) -> bool {
    names.len() > 2
        && names.windows(2).all(|pair| are_neighbours(pair[0], pair[1]))
        && names.windows(3).all(|three| three[0] != three[2])
}

fn are_neighbours(a: &str, b: &str) -> bool {
    place(a).zip(place(b)).is_some_and(|(a, b)| a.abs_diff(b) == 1)
}

/// Of a row or column with a name such as `3`, `[3]`, `r3` or `c`. Letters count from 1.
fn place(name: &str) -> Option<u32> {
    let within = |open, close| name.strip_prefix(open)?.strip_suffix(close);
    let name = within('[', ']').or(within('(', ')')).unwrap_or(name);
    let letter = name.parse().ok().filter(char::is_ascii_alphabetic);
    let letter = letter.map(|letter| u32::from(letter.to_ascii_lowercase()) - u32::from('a') + 1);
    name.trim_start_matches(['r', 'R']).parse().ok().or(letter)
}
