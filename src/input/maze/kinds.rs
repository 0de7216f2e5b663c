//! What each line of a maze file could be, taken alone.

use std::collections::BTreeSet;

use crate::input::grid_lines::Kind;
use crate::input::source::NumberedLine;
use crate::input::{Source, fields};

pub(super) fn kinds(source: &Source) -> impl Fn(NumberedLine) -> Kind {
    let texts = || source.text.lines();
    let is_narrow = texts().filter(|text| is_pair(text)).count() > 3
        || texts().all(|text| is_pair(text) || text.trim().is_empty());
    let is_caption =
        move |text: &str| is_prose(text) || fields::is_date(text) || !is_narrow && is_pair(text);
    let mut written = source.lines().filter(|line| !is_empty(line.text) && !is_caption(line.text));
    let size =
        written.next().zip(written.next()).filter(|(size, next)| is_size(size.text, next.text));
    // A rule above or below a title is no row, unless a row elsewhere is as long.
    let all = Vec::from_iter(texts());
    let touches_prose = |at: usize| {
        all[at.saturating_sub(1)..all.len().min(at + 2)].iter().any(|text| is_prose(text))
    };
    let length = |text: &str| text.trim_end().chars().count();
    let is_ruled = |text: &str| {
        ['=', '-', '~', '*', '#']
            .into_iter()
            .any(|sign| text.trim().chars().all(|symbol| symbol == sign))
    };
    let (rules, others): (Vec<_>, Vec<_>) =
        (0..all.len()).partition(|&at| is_ruled(all[at]) && touches_prose(at));
    let widths = BTreeSet::from_iter(
        others.into_iter().map(|at| all[at]).filter(|text| !is_prose(text)).map(length),
    );
    let rules = BTreeSet::from_iter(
        rules.into_iter().filter(|&at| !widths.is_empty() && !widths.contains(&length(all[at]))),
    );
    move |NumberedLine { number, text }| {
        let is_comment =
            ["// ", "; ", "# "].iter().any(|mark| text.starts_with(mark)) && !text.ends_with('#');
        if is_empty(text) || is_comment && is_prose(text) {
            Kind::Rule
        } else if is_caption(text)
            || rules.contains(&(number - 1))
            || size.is_some_and(|(size, _)| size.number == number)
        {
            Kind::Text
        } else {
            Kind::Cells
        }
    }
}

pub(super) fn is_empty(text: &str) -> bool {
    text.trim_matches([' ', '\t', ',', ';']).is_empty()
}

fn is_pair(text: &str) -> bool {
    fields::numbers(text).is_some_and(|numbers| numbers.len() == 2)
        && !text.trim().starts_with("00")
        && text.trim().contains([' ', ',', '\t', ';'])
            | text.contains(['2', '3', '4', '5', '6', '7', '8', '9', '×'])
}

fn is_size(text: &str, next: &str) -> bool {
    let is_row = text.chars().all(|symbol| "01 ,\t".contains(symbol))
        && (text.trim().len() == next.trim().len() || text.trim().len() > 3 && !is_pair(text));
    fields::numbers(text).is_some_and(|numbers| matches!(numbers[..], [(1..)] | [(1..), (1..)]))
        && !is_row
}

/// A row may hold letters for walls and marks, but no word.
fn is_prose(text: &str) -> bool {
    let cells = text.split([',', ';', '\t']).filter(|field| field.chars().count() == 1);
    cells.count() < 3
        && text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| {
            let mut letters: Vec<char> = word
                .to_lowercase()
                .chars()
                .take(20)
                .filter(|letter| !"xoseg".contains(*letter))
                .collect();
            letters.sort_unstable();
            letters.dedup();
            letters.len() > 2
                || letters.len() == 2
                    && word.chars().skip(1).all(char::is_lowercase)
                    && word.len() < 7
                    && word.len() > 2
        })
}
