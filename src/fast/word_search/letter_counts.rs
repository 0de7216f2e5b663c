//! Whether the grid has the letters for a word at all.

use std::collections::{BTreeMap, BTreeSet};

use crate::input::Letter;
use crate::problems::shared::path::Squares;
use crate::problems::word_search::WordSearch;
use crate::scene::Square;
use crate::text::separated;

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut tally = BTreeMap::new();
    items.for_each(|item| *tally.entry(item).or_default() += 1);
    tally
}

/// The first thing `needed` that is short, with how many are needed and how many there are.
fn shortfall<T: Ord>(
    needed: impl Iterator<Item = T>,
    counts: &BTreeMap<T, usize>,
) -> Option<(T, usize, usize)> {
    tally(needed).into_iter().find_map(|(item, needed)| {
        let held = counts.get(&item).copied().unwrap_or(0);
        (held < needed).then_some((item, needed, held))
    })
}

pub(super) fn shortage(search: &WordSearch) -> Option<String> {
    let counts = tally(search.letters.cells().iter());
    match shortfall(search.word.iter(), &counts) {
        Some((&letter, _, 0)) => Some(format!("The grid has no {}.", search.spelled(&[letter]))),
        Some((&letter, needed, held)) => Some(format!(
            "The word needs {} of {}, and the grid has {}.",
            separated(needed),
            search.spelled(&[letter]),
            separated(held)
        )),
        None => (!has_a_rich_patch(search)).then(|| {
            let colours =
                if search.has_diagonals() { "" } else { ", on light and dark cells by turns" };
            format!("The grid has the letters, but no connected patch has them all{colours}.")
        }),
    }
}

/// A path stays in one patch of cells whose letters are neighbours in the word. And a move to a
/// side changes colour, so every other letter must come from the cells of one colour.
fn has_a_rich_patch(search: &WordSearch) -> bool {
    let WordSearch { letters, word, .. } = search;
    let unordered = |a: Letter, b: Letter| (a.min(b), a.max(b));
    let pairs: BTreeSet<_> = word.windows(2).map(|pair| unordered(pair[0], pair[1])).collect();
    let linked = |from: Square| {
        let pairs = &pairs;
        search
            .path
            .around(from)
            .filter(move |&to| pairs.contains(&unordered(letters[from], letters[to])))
    };
    let colours = if search.has_diagonals() { 1 } else { 2 };
    let mut seen = Squares::none(search.path.size);
    let mut starts = search.path.size.squares().filter(|&start| letters[start] == word[0]);
    starts.any(|start| {
        let patch = seen.flood(start, linked);
        let counts = tally(patch.iter().map(|&cell| (letters[cell], cell.colour() % colours)));
        let needed =
            |first: usize| (first..).zip(&**word).map(|(at, &letter)| (letter, at % colours));
        patch.len() >= word.len() && (0..2).any(|first| shortfall(needed(first), &counts).is_none())
    })
}
