//! Sums in which equal terms are gathered, as in `3 x 2 + 1 x 5`.

use super::AnswerReader;
use super::batches::BATCH;
use super::rereading::{Rereading, Weight};

const SIGNS: [char; 3] = ['x', '×', '*'];

/// One takes `3 x 2` for three twos, and the other for two threes.
pub(super) fn without_products(text: &str, reader: &dyn AnswerReader) -> Vec<Rereading> {
    let reread = |is_count_first| {
        let (mut changes, mut length) = (Vec::new(), 0);
        for (at, line) in text.lines().enumerate() {
            let are_items =
                |terms: &Vec<(usize, &str)>| terms.iter().all(|(_, term)| reader.has_item(term));
            let Some(terms) = terms_of(line, is_count_first).filter(are_items) else { continue };
            length += terms.iter().map(|(count, term)| count * (term.len() + 1)).sum::<usize>();
            if length > BATCH {
                return None;
            }
            let terms = terms.iter().map(|(count, term)| format!("{term} ").repeat(*count));
            changes.push((at, String::from_iter(terms)));
        }
        (!changes.is_empty()).then(|| Rereading::of(text, changes, Weight::Possible))
    };
    [true, false].into_iter().filter_map(reread).collect()
}

/// Each with its count. `None` unless the line has a product, and only numbers after its label.
fn terms_of(line: &str, is_count_first: bool) -> Option<Vec<(usize, &str)>> {
    let sum = line.rsplit(':').next()?.split('=').find(|side| side.contains(SIGNS))?;
    let parts = sum.split([',', '+']).map(|part| part.trim_matches([' ', '-', '(', ')', '[', ']']));
    let counted = |part| {
        let (count, term) = match str::split_once(part, SIGNS) {
            Some((count, term)) if is_count_first => (count, term),
            Some((term, count)) => (count, term),
            None => ("1", part),
        };
        let count = count.trim().parse::<u8>().ok()?;
        term.trim().parse::<u64>().is_ok().then_some((count.into(), term.trim()))
    };
    parts.map(counted).collect()
}
