//! The latest answers, for the picture. It keeps a fixed amount, however many there are.

use std::collections::VecDeque;

use super::rules::Turn;

/// All the permutations of four items.
const ANSWERS_KEPT: usize = 24;
/// Of a long list, so many turns are kept from its start and from its end, where it changes most.
const HEAD: usize = 2;
const TAIL: usize = 10;

#[derive(Clone, Default)]
pub(crate) struct RecentAnswers {
    pub(crate) count: u64,
    /// The oldest first, each [`abridged`].
    pub(crate) latest: VecDeque<Vec<Option<Turn>>>,
}

impl RecentAnswers {
    pub(crate) fn push(&mut self, list: &[Turn]) {
        let is_full = self.latest.len() == ANSWERS_KEPT;
        let mut copy = self.latest.pop_front_if(|_| is_full).unwrap_or_default();
        copy.clear();
        copy.extend(abridged(list));
        self.latest.push_back(copy);
        self.count += 1;
    }

    pub(crate) fn heap_size(&self) -> usize {
        self.latest.iter().map(|copy| size_of_val(&copy[..])).sum()
    }
}

/// The list, with `None` in place of its middle if it is long.
pub(crate) fn abridged(list: &[Turn]) -> impl Iterator<Item = Option<Turn>> {
    let (head, gap, tail) = match list.len() {
        length if length > HEAD + TAIL => (&list[..HEAD], Some(None), &list[length - TAIL..]),
        _ => (list, None, &[][..]),
    };
    let [head, tail] = [head, tail].map(|part| part.iter().copied().map(Some));
    head.chain(gap).chain(tail)
}
