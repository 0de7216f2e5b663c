//! A stack that is quick to copy, however deep it is.
//!
//! A search can be millions of calls deep, and every checkpoint and every look ahead is a copy of
//! it. Only the top of a stack ever changes, so the copies share all that lies below.

use std::ops::Index;
use std::sync::Arc;

/// So many items are shared together.
const BLOCK: usize = 256;

#[derive(Clone)]
pub(super) struct Stack<T> {
    /// Full blocks, from the bottom up.
    shared: Vec<Arc<[T]>>,
    /// The rest. It is empty only if the whole stack is.
    top: Vec<T>,
}

impl<T: Clone> Stack<T> {
    pub(super) fn new() -> Self {
        Self { shared: Vec::new(), top: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.shared.len() * BLOCK + self.top.len()
    }

    pub(super) fn get(&self, index: usize) -> Option<&T> {
        (index < self.len()).then(|| &self[index])
    }

    #[inline(always)]
    pub(super) fn last(&self) -> Option<&T> {
        self.top.last()
    }

    #[inline(always)]
    pub(super) fn last_mut(&mut self) -> Option<&mut T> {
        self.top.last_mut()
    }

    /// The item is made once there is room for it, so that it is built in place.
    #[inline(always)]
    pub(super) fn push_with(&mut self, item: impl FnOnce() -> T) -> &mut T {
        while self.top.len() == self.top.capacity() {
            self.make_room();
        }
        let index = self.top.len();
        self.top.push(item());
        &mut self.top[index]
    }

    #[inline(always)]
    pub(super) fn truncate(&mut self, len: usize) {
        while !self.shared.is_empty() && len <= self.shared.len() * BLOCK {
            self.take_back_a_block();
        }
        self.top.truncate(len - self.shared.len() * BLOCK);
    }

    /// A block's worth stays on top, so that a search which hovers here copies nothing.
    #[cold]
    fn make_room(&mut self) {
        while self.top.len() >= 2 * BLOCK {
            self.shared.push(self.top.drain(..BLOCK).collect());
        }
        self.top.reserve(1);
    }

    /// In place of the top.
    #[cold]
    fn take_back_a_block(&mut self) {
        self.top.clear();
        self.top.extend_from_slice(&self.shared.pop().unwrap_or_default());
    }
}

impl<T> Index<usize> for Stack<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        match self.shared.get(index / BLOCK) {
            Some(block) => &block[index % BLOCK],
            None => &self.top[index - self.shared.len() * BLOCK],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_what_a_vec_would_and_so_do_its_copies() {
        let (mut stack, mut plain, mut copies) = (Stack::new(), Vec::new(), Vec::new());
        let lengths = [5 * BLOCK, 3 * BLOCK + 1, 3 * BLOCK, 9 * BLOCK + 7, BLOCK - 1, 4 * BLOCK, 0];
        for (round, len) in lengths.into_iter().enumerate() {
            for index in plain.len()..len {
                stack.push_with(|| (round, index));
                plain.push((round, index));
            }
            stack.truncate(len);
            plain.truncate(len);
            copies.push((stack.clone(), plain.clone()));
        }
        for (stack, plain) in copies {
            assert_eq!((stack.len(), stack.last()), (plain.len(), plain.last()));
            assert!((0..=plain.len()).all(|index| stack.get(index) == plain.get(index)));
        }
    }
}
