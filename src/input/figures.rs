//! The numbers in a printout, each run of them with the words before it.

use std::mem;

use super::PrintedRow;

/// Such as `Best value: 65` or `"items": [0, 2]`.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Figures {
    pub line: usize,
    /// In small letters. A heading that ends in a colon counts for the line below it.
    pub label: Vec<String>,
    pub numbers: Vec<f64>,
    /// They stand in brackets, with nothing else.
    is_list: bool,
    /// It is part of something else: a row of a table, a pair, a fraction, or the subscript of `x[1]`.
    is_part: bool,
    /// It holds a true or a false. One of those alone is no figure.
    has_a_flag: bool,
}

impl Figures {
    /// Its number, unless it is a list.
    pub(crate) fn single(&self) -> Option<f64> {
        self.numbers.first().copied().filter(|_| self.numbers.len() == 1 && !self.is_list)
    }
}

/// True and false are 1 and 0.
fn number(word: &str) -> Option<f64> {
    let flag = word.parse::<bool>().ok().map(f64::from);
    flag.or(word.parse().ok()).filter(|number| number.is_finite())
}

/// Those that are part of something else are left out.
pub(crate) fn labelled_figures(rows: &[PrintedRow]) -> Vec<Figures> {
    let (mut all, mut run) = (Vec::new(), Figures::default());
    let mut after_list = false;
    for row in rows {
        // A dash after a colon is no minus, and a pair of a list and a value is no table.
        let text = row.text.to_lowercase().replace(":-", ":").replace("([", "[");
        let mut close = |run: &mut Figures, is_list: bool| {
            let run = Figures { line: row.line, is_list, ..mem::take(run) };
            let has_figures = is_list || run.numbers.len() > usize::from(run.has_a_flag);
            all.extend((!run.is_part && has_figures).then_some(run));
        };
        for piece in text
            .split_inclusive(|symbol: char| !symbol.is_alphanumeric() && !".-/".contains(symbol))
        {
            let word = piece.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
            if let Some(number) = number(word) {
                run.numbers.push(number);
                run.has_a_flag |= word.parse::<bool>().is_ok();
            } else if !word.is_empty() {
                if !run.numbers.is_empty() {
                    // As in "the best value for capacity 10 is 65".
                    let label = if word == "is" { run.label.clone() } else { Vec::new() };
                    close(&mut run, false);
                    run.label = label;
                }
                (run.is_list, run.is_part, after_list) = (false, false, false);
                run.label.push(word.into());
            }
            run.is_part |= piece.trim() == "/";
            if piece.ends_with(['[', '{', '(']) {
                let is_subscript = !word.is_empty() && piece.strip_suffix('[') == Some(word);
                if !run.numbers.is_empty() {
                    close(&mut run, false);
                } else if run.is_list || after_list || is_subscript {
                    run.is_part = true;
                }
                run.is_list = true;
            } else if piece.ends_with([']', '}', ')']) && (run.is_list || !run.numbers.is_empty()) {
                after_list = run.is_list;
                close(&mut run, after_list);
            } else if piece.ends_with([':', '=']) && !run.numbers.is_empty() {
                let label = run.label.clone();
                close(&mut run, false);
                run.label = label;
            }
        }
        let is_open_list = run.is_list && text.trim_end().ends_with(['[', ',']);
        let goes_on = run.numbers.is_empty() && text.trim_end().ends_with(':') || is_open_list;
        if !goes_on {
            close(&mut run, false);
        }
        after_list = false;
    }
    all
}
