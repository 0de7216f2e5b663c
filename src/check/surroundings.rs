//! What programs print round their answers, and a reader could take for part of them.
//!
//! Each way to take it out leaves every line its number.

use std::collections::HashMap;
use std::ops::Range;

use crate::input::words_of;

/// A line that starts with one of these words asks for input.
const PROMPTS: [&str; 8] = ["enter", "input", "type", "give", "please", "how", "what", "which"];
/// A label repeats the question if it has one of these words…
const QUESTIONS: [&str; 22] = [
    "set",
    "array",
    "arr",
    "list",
    "string",
    "elements",
    "numbers",
    "dict",
    "original",
    "initial",
    "input",
    "given",
    "start",
    "starting",
    "puzzle",
    "graph",
    "adjacency",
    "edges",
    "vertices",
    "nodes",
    "maze",
    "matrix",
];
/// …and none but these beside it, unless it starts with "initial". "Graph coloring" is an answer.
const FILLERS: [&str; 12] = [
    "the", "my", "your", "is", "are", "of", "board", "grid", "sudoku", "state", "position",
    "square",
];
/// A line that starts with one of these heads a board of the search on its way.
const STEPS: [&str; 5] = ["step", "trying", "placing", "removing", "backtracking"];

/// Stands for a line that is taken out. Readers pass over a bare label, but an empty line could be the empty answer.
const TAKEN_OUT: &str = "unread:";

type TakeOut = fn(&mut [&str]);

/// The text without lines such as `Array: [1, 2]` at its top, and then without the first of them only.
pub(super) fn without_question(text: &str) -> impl Iterator<Item = String> {
    let kinds: [TakeOut; 2] =
        [|lines| take_out_given_lines(lines, usize::MAX), |lines| take_out_given_lines(lines, 1)];
    kinds.into_iter().filter_map(|kind| without(text, &[kind]))
}

/// The text without each kind of surroundings that it has, and last without all that go together.
pub(crate) fn barer_texts(text: &str) -> Vec<String> {
    let kinds: [TakeOut; 4] =
        [take_out_question, take_out_steps, take_out_prompts, take_out_coordinates];
    let each = kinds.chunks(1).chain([&[take_out_typing as TakeOut][..], &kinds]);
    let mut texts = Vec::from_iter(each.filter_map(|kinds| without(text, kinds)));
    texts.dedup();
    texts
}

fn without(text: &str, kinds: &[TakeOut]) -> Option<String> {
    let mut lines = Vec::from_iter(text.lines());
    kinds.iter().for_each(|take_out| take_out(&mut lines));
    lines.iter().copied().ne(text.lines()).then(|| lines.join("\n") + "\n")
}

/// Rows of a board have letters too, as in `QXXX` or `xxxx`.
fn has_a_word(text: &str) -> bool {
    let is_word = |run: &str| {
        run.contains(char::is_lowercase) && run.chars().any(|letter| !run.starts_with(letter))
    };
    text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}

/// What was typed is not in the file, so the first row of an answer runs on from the last prompt.
fn take_out_prompts(lines: &mut [&str]) {
    let asks_for_n = |line: &str| line.trim_start().starts_with(['n', 'N']);
    let is_prose = |line: &&&str| has_a_word(line) || asks_for_n(line) || line.trim().is_empty();
    let prose = lines.iter().take_while(is_prose).count();
    let width = lines.get(prose).map_or(0, |next| next.split_whitespace().count());
    // `Input: [1, 2]` is the question, and no prompt before an answer.
    for (at, line) in lines[..prose].iter_mut().enumerate().filter(|(_, line)| !is_a_question(line))
    {
        if is_a_prompt(line)
            && let Some((_, rest)) = line.rsplit_once([':', '?'])
        {
            *line = rest.trim_start();
        } else if at + 1 == prose {
            // Rows are alike, so the next shows where this one starts.
            *line = last_cells(line, width).filter(|row| !has_a_word(row)).unwrap_or(line);
        }
    }
}

/// In a copy of the screen, what follows a prompt is what was typed.
fn take_out_typing(lines: &mut [&str]) {
    let top = lines.iter_mut().take_while(|line| has_a_word(line) || line.trim().is_empty());
    top.filter(|line| is_a_prompt(line) && line.contains([':', '?']))
        .for_each(|line| *line = TAKEN_OUT);
}

fn is_a_prompt(line: &str) -> bool {
    let mut words = words_of(label(line));
    words.next().is_some_and(|word| PROMPTS.contains(&word.as_str()))
        || words.any(|word| word == "enter" || word == "input" || word == "type")
}

fn last_cells(line: &str, count: usize) -> Option<&str> {
    let rest = line.rsplit([':', '=', '>']).next()?.trim();
    let before = (0..count).try_fold(rest, |text, _| {
        (!text.is_empty())
            .then(|| text.trim_end_matches(|symbol: char| !symbol.is_whitespace()).trim_end())
    })?;
    Some(rest[before.len()..].trim_start()).filter(|row| !row.is_empty())
}

/// The numbers or letters of the columns, above or below a board, and those before its rows.
fn take_out_coordinates(lines: &mut [&str]) {
    let cells = |line| {
        Vec::from_iter(
            str::split(line, |symbol: char| symbol.is_whitespace() || "|│:".contains(symbol))
                .filter(|cell| !cell.is_empty()),
        )
    };
    let is_rule = |line: &str| !line.contains(char::is_alphanumeric);
    let rows = Vec::from_iter(
        (0..lines.len()).filter(|&at| !is_rule(lines[at])).map(|at| (at, cells(lines[at]))),
    );
    let boards = rows.chunk_by(|(_, a), (_, b)| a.len() == b.len() && are_neighbours(a[0], b[0]));
    let boards = Vec::from_iter(boards);
    for (at, board) in boards.iter().enumerate().filter(|(_, board)| board.len() > 2) {
        let width = board[0].1.len() - 1;
        let beside = [
            at.checked_sub(1).and_then(|at| boards[at].last()),
            boards.get(at + 1).map(|next| &next[0]),
        ];
        let is_heading = |(_, cells): &&(usize, Vec<&str>)| {
            cells.len() == width
                && width > 2
                && cells.windows(2).all(|pair| are_neighbours(pair[0], pair[1]))
        };
        let headings = Vec::from_iter(beside.into_iter().flatten().filter(is_heading));
        if headings.is_empty() && width != board.len() {
            continue;
        }
        headings.into_iter().for_each(|&(line, _)| lines[line] = TAKEN_OUT);
        for (line, cells) in *board {
            lines[*line] = lines[*line]
                .split_once(cells[0])
                .map_or("", |(_, rest)| rest.trim_start_matches(':'));
        }
    }
}

/// As 3 and 4 are, or `b` and `a`.
fn are_neighbours(a: &str, b: &str) -> bool {
    let place = |cell: &str| {
        cell.parse().ok().or(cell
            .parse()
            .ok()
            .filter(char::is_ascii_alphabetic)
            .map(|letter: char| letter as u32))
    };
    place(a).zip(place(b)).is_some_and(|(a, b)| a.abs_diff(b) == 1)
}

/// The question comes first, and each of its labels only once. `take_out` is given the place of each.
fn for_each_question(lines: &mut [&str], mut take_out: impl FnMut(&mut [&str], usize)) {
    let mut times = HashMap::new();
    lines.iter().for_each(|line| *times.entry(label(line)).or_insert(0) += 1);
    for at in 0..lines.len() {
        if is_a_question(lines[at]) && times.get(label(lines[at])) == Some(&1) {
            take_out(lines, at);
        } else if !lines[at].trim().is_empty() && !has_a_word(lines[at]) {
            return;
        }
    }
}

/// The first `most` that hold more than their label.
fn take_out_given_lines(lines: &mut [&str], mut most: usize) {
    for_each_question(lines, |lines, at| {
        if most > 0 && !is_a_heading(lines[at]) {
            (lines[at], most) = (TAKEN_OUT, most - 1);
        }
    });
}

/// Where the rows under a heading end is a guess.
fn take_out_question(lines: &mut [&str]) {
    for_each_question(lines, |lines, at| {
        let block = if is_a_heading(lines[at]) { block_under(lines, at) } else { Some(at..at + 1) };
        lines[block.unwrap_or_default()].fill(TAKEN_OUT);
    });
}

fn is_a_heading(line: &str) -> bool {
    line.trim_end().ends_with(':') || label(line) == line.trim()
}

fn is_a_question(line: &str) -> bool {
    let mut words = Vec::from_iter(words_of(label(line)));
    // One word alone, such as "Start", may head anything.
    let is_a_label = words.len() > 1 || line.contains([':', '=']);
    let asks = matches!(&words[..], [verb, next, ..] if verb == "input" && (next == "the" || next == "your"));
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    is_a_label
        && !asks
        && match &words[..] {
            [] => false,
            [first, _] if first == "initial" => true,
            words => words.iter().all(|word| QUESTIONS.contains(&word.as_str())),
        }
}

fn take_out_steps(lines: &mut [&str]) {
    let is_a_step = |line: &str| {
        let words = Vec::from_iter(words_of(line));
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let is_an_answer = |word: &&str| word.starts_with("solution") || word.starts_with("result");
        // As in "Backtracking result" and "Step 9: solution found".
        let heads_an_answer = words.get(1).is_some_and(is_an_answer)
            || words.contains(&"found")
                && !words.iter().any(|word| ["no", "not", "partial"].contains(word))
                && words.iter().any(is_an_answer);
        words.first().is_some_and(|word| STEPS.contains(word)) && !heads_an_answer
    };
    let steps = (0..lines.len()).filter(|&at| is_a_step(lines[at]));
    let blocks = Vec::from_iter(steps.filter_map(|at| block_under(lines, at)));
    // One alone is a title, such as "Placing 8 queens".
    if blocks.len() > 1 {
        blocks.into_iter().for_each(|block| lines[block].fill(TAKEN_OUT));
    }
}

/// A heading and the rows below it, if it has any.
fn block_under(lines: &[&str], heading: usize) -> Option<Range<usize>> {
    let below = &lines[heading + 1..];
    let gap = below.iter().take_while(|line| line.trim().is_empty()).count();
    let rows =
        below[gap..].iter().take_while(|line| !line.trim().is_empty() && !has_a_word(line)).count();
    (rows > 0).then_some(heading..heading + 1 + gap + rows)
}

fn label(line: &str) -> &str {
    line.split([':', '=', '[', '{', '(']).next().unwrap_or(line).trim()
}
