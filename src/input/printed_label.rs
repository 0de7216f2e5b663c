//! Labels in a printout that say that what follows them is no answer.

use std::collections::HashMap;

use super::printed_row::{PrintedRow, words_of};

/// A list after one of these words repeats the question.
const ECHOES: [&str; 17] = [
    "expected",
    "of",
    "for",
    "from",
    "to",
    "with",
    "using",
    "given",
    "input",
    "nums",
    "items",
    "candidates",
    "words",
    "dictionary",
    "start",
    "goal",
    "end",
];
/// A number after a label with one of these words is no answer.
const FIGURES: [&str; 14] = [
    "got",
    "actual",
    "total",
    "count",
    "number",
    "found",
    "solutions",
    "ways",
    "time",
    "n",
    "size",
    "target",
    "steps",
    "length",
];

/// Whether what follows these words repeats the question, as in `Subsets of [1, 2]`.
pub(crate) fn leads_to_an_echo(words: &str) -> bool {
    words_of(words).last().is_some_and(|word| ECHOES.contains(&word.as_str()))
}

/// Counts and times are no answers. But a label that stands before several items elsewhere
/// introduces an answer, however short.
pub(super) fn without_figures(rows: Vec<PrintedRow>) -> Vec<PrintedRow> {
    let is_labelled = |row: &PrintedRow| !row.is_list && !row.label.is_empty();
    let is_an_item = |word: &String| word.chars().count() < 3 || word.parse::<i64>().is_ok();
    let mut of_answers = HashMap::<String, Vec<usize>>::new();
    let labelled = rows.iter().filter(|row| is_labelled(row));
    for row in
        labelled.clone().filter(|row| row.words.len() > 1 && row.words.iter().all(is_an_item))
    {
        of_answers.entry(row.wording()).or_default();
    }
    for row in labelled {
        of_answers.entry(row.wording()).and_modify(|lines| lines.push(row.line));
    }
    let settle = |row: PrintedRow| {
        let Some(lines) = is_labelled(&row).then(|| of_answers.get(&row.wording())).flatten()
        else {
            return (!is_a_figure(&row)).then_some(row);
        };
        let is_their_total =
            lines.last() == Some(&row.line) && row.words == [(lines.len() - 1).to_string()];
        // A mark such as `-:` has the wording of `2:`, but is not followed by the empty answer.
        let is_blank = row.words.is_empty() && row.label.contains(char::is_alphanumeric);
        let label = if is_blank { String::new() } else { row.label.clone() };
        (!(is_their_total && is_a_figure(&row))).then_some(PrintedRow { label, ..row })
    };
    rows.into_iter().filter_map(settle).collect()
}

fn is_a_figure(PrintedRow { label, words, is_list, .. }: &PrintedRow) -> bool {
    let is_a_number = |word: &str| word.len() < 8 && word.parse::<f64>().is_ok();
    match &words[..] {
        _ if *is_list => false,
        [word] => is_a_number(word) && words_of(label).any(|word| FIGURES.contains(&word.as_str())),
        // As in `Elapsed: 0.001 s`, which has the six cells of a row.
        [word, unit] => {
            is_a_number(word) && word.contains('.') && ["s", "ms"].contains(&unit.as_str())
        }
        _ => false,
    }
}
