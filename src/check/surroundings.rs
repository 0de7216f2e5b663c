//! What programs print round their answers, and a reader could take for part of them.
//!
//! Taking it out is a guess too, so it is done only to a printout that does not pass as it stands.

use crate::input::words_of;

/// A line with one of these words asks for input.
const PROMPTS: [&str; 8] = ["enter", "input", "type", "give", "please", "how", "what", "which"];
/// A label with one of these words repeats the question…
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
    "before",
    "start",
    "starting",
    "puzzle",
    "graph",
    "adjacency",
    "edges",
    "vertices",
    "nodes",
    "maze",
];
/// …or shows the search on its way…
const STEPS: [&str; 6] = ["step", "trying", "placing", "placed", "backtrack", "backtracking"];
/// …unless it has one of these too.
const ANSWERS: [&str; 12] = [
    "solution",
    "solutions",
    "solved",
    "answer",
    "result",
    "final",
    "power",
    "path",
    "tour",
    "cycle",
    "subsets",
    "permutations",
];

/// Stands for a line that is taken out. An empty line could be the empty answer.
const TAKEN_OUT: &str = "unread:";

/// The text without each kind of surroundings that it has, and then without all. Each line keeps its number.
pub(super) fn without_surroundings(text: &str) -> Vec<String> {
    let kinds = [take_out_question, take_out_steps, take_out_prompts, take_out_coordinates];
    let without = |kinds: &[fn(&mut [&str])]| {
        let mut lines = Vec::from_iter(text.lines());
        kinds.iter().for_each(|take_out| take_out(&mut lines));
        lines.join("\n")
    };
    let whole = without(&[]);
    let mut texts = Vec::from_iter(kinds.chunks(1).chain([&kinds[..]]).map(without));
    texts.retain(|text| *text != whole);
    texts.dedup();
    texts
}

fn has_a_word(text: &str) -> bool {
    let is_word = |run: &str| {
        run.len() > 1
            && run.contains(char::is_lowercase)
            && run.chars().any(|letter| !run.starts_with(letter))
    };
    text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}

/// What was typed is not in the file, so the first row of an answer runs on from the last prompt.
fn take_out_prompts(lines: &mut [&str]) {
    let is_prose = |line: &str| has_a_word(line) || line.trim_start().starts_with(['n', 'N']);
    let prose = lines.iter().take_while(|line| is_prose(line) || line.trim().is_empty()).count();
    let Some(last) = prose.checked_sub(1) else { return };
    for line in lines[..=last].iter_mut().filter(|line| is_labelled(line, &PROMPTS)) {
        let end = line.rfind('?').or(line.rfind("):").map(|at| at + 1));
        *line =
            end.map(|end| &line[end + 1..]).filter(|rest| !rest.trim().is_empty()).unwrap_or(line);
    }
    // Rows are alike, so the next shows where this one starts.
    let width = lines.get(prose).map_or(0, |next| next.split_whitespace().count());
    let rest = lines[last].rsplit([':', '=', '>']).next().unwrap_or_default().trim_end();
    let mut starts = rest.rmatch_indices(char::is_whitespace).map(|(at, _)| at).chain([0]);
    let row = starts
        .find_map(|at| Some(&rest[at..]).filter(|row| row.split_whitespace().count() == width));
    lines[last] =
        row.filter(|row| width > 0 && !has_a_word(row)).map_or(lines[last], str::trim_start);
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

/// The question comes first, and each of its labels only once.
fn take_out_question(lines: &mut [&str]) {
    let mut at = 0;
    while let Some(&line) = lines.get(at) {
        let is_repeated = || lines[at + 1..].iter().any(|later| label(later) == label(line));
        if is_labelled(line, &QUESTIONS) && !is_repeated() {
            at = take_out_section(lines, at);
        } else if line.trim().is_empty() || has_a_word(line) && !is_labelled_as_answer(line) {
            at += 1;
        } else {
            return;
        }
    }
}

fn take_out_steps(lines: &mut [&str]) {
    // `Step 1: (0, 0)` may be the start of a path.
    let is_step = |&at: &usize| is_labelled(lines[at], &STEPS) && is_a_heading(lines[at]);
    let mut steps = Vec::from_iter((0..lines.len()).filter(is_step));
    // The last is the answer, unless one is announced after it.
    steps.pop_if(|&mut last| {
        !lines[last..].iter().any(|line| is_labelled_as_answer(line) && line.contains(':'))
    });
    for at in steps {
        take_out_section(lines, at);
    }
}

/// A labelled line, or a heading with the block below it. Returns the place of the next line.
fn take_out_section(lines: &mut [&str], start: usize) -> usize {
    let below = &lines[start + 1..];
    let gap = below.iter().take_while(|line| line.trim().is_empty()).count();
    let block =
        below[gap..].iter().take_while(|line| !line.trim().is_empty() && !has_a_word(line)).count();
    let end = start + 1 + if is_a_heading(lines[start]) { gap + block } else { 0 };
    lines[start..end].fill(TAKEN_OUT);
    end
}

fn label(line: &str) -> &str {
    line.split([':', '=', '[', '{', '(']).next().unwrap_or(line).trim()
}

/// Nothing follows its label.
fn is_a_heading(line: &str) -> bool {
    line.trim_end().ends_with(':') || label(line) == line.trim()
}

fn is_labelled(line: &str, words: &[&str]) -> bool {
    words_of(label(line)).any(|word| words.contains(&word.as_str())) && !is_labelled_as_answer(line)
}

fn is_labelled_as_answer(line: &str) -> bool {
    words_of(label(line)).any(|word| ANSWERS.contains(&word.as_str()))
}
