//! Sums in which equal terms are gathered, as in `3 x 2 + 1 x 5`.

use std::iter;

use super::rereading::{Rereading, Weight};

/// One takes `3 x 2` for three twos, and the other for two threes.
pub(super) fn without_products(text: &str) -> impl Iterator<Item = Rereading> {
    [true, false].into_iter().filter_map(move |is_count_first| {
        let lines = text.lines().enumerate();
        let changes = Vec::from_iter(
            lines.filter_map(|(at, line)| Some((at, written_out(line, is_count_first)?))),
        );
        (!changes.is_empty()).then(|| Rereading::of(text, changes, Weight::Possible))
    })
}

/// `None` unless it has a product, and only numbers after its label.
fn written_out(line: &str, is_count_first: bool) -> Option<String> {
    const SIGNS: [char; 3] = ['x', '×', '*'];
    let sum = line.rsplit(':').next()?.split('=').find(|side| side.contains(SIGNS))?;
    let mut terms = Vec::new();
    for part in sum.split([',', '+']) {
        let (count, term) = match part.split_once(SIGNS) {
            Some((count, term)) if is_count_first => (count, term),
            Some((term, count)) => (count, term),
            None => ("1", part),
        };
        let (count, term) = (count.trim().parse::<u8>().ok()?, term.trim().parse::<u64>().ok()?);
        terms.extend(iter::repeat_n(term.to_string(), count.into()));
    }
    Some(terms.join(" + "))
}
