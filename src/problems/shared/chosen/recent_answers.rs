//! The latest answers, for the picture. It keeps a fixed amount, however many there are.

use std::collections::VecDeque;

/// All the permutations of four items.
const ANSWERS_KEPT: usize = 24;
/// Of a long list, so many items are kept from its start and from its end, where it changes most.
const HEAD: usize = 2;
const TAIL: usize = 10;

/// A list without its middle, if it is long.
#[derive(Clone, Copy, Default)]
pub(super) struct Abridged {
    kept: [u32; HEAD + TAIL],
    length: usize,
}

impl Abridged {
    pub(super) fn of(list: &[usize]) -> Self {
        let mut abridged = Self::default();
        abridged.copy(list);
        abridged
    }

    #[inline]
    fn copy(&mut self, list: &[usize]) {
        let (head, rest) = list.split_at(list.len().min(HEAD));
        let (kept_head, kept_tail) = self.kept.split_at_mut(HEAD);
        for (copy, part) in
            [(kept_head, head), (kept_tail, &rest[rest.len().saturating_sub(TAIL)..])]
        {
            part.iter().enumerate().for_each(|(at, &item)| copy[at] = item as u32);
        }
        self.length = list.len();
    }

    /// The items, with `None` in place of the middle.
    pub(super) fn items(self) -> Vec<Option<usize>> {
        let mut items =
            Vec::from_iter(self.kept.into_iter().take(self.length).map(|item| Some(item as usize)));
        if self.length > HEAD + TAIL {
            items.insert(HEAD, None);
        }
        items
    }
}

/// The oldest first.
#[derive(Clone, Default)]
pub(super) struct RecentAnswers(pub(super) VecDeque<Abridged>);

impl RecentAnswers {
    #[inline]
    pub(super) fn push(&mut self, list: &[usize]) {
        if self.0.len() == ANSWERS_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(Abridged::default());
        if let Some(latest) = self.0.back_mut() {
            latest.copy(list);
        }
    }

    pub(super) fn heap_size(&self) -> usize {
        self.0.len() * size_of::<Abridged>()
    }
}
