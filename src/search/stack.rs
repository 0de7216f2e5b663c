//! A stack that is quick to copy, however deep it is.
//!
//! A search can be millions of calls deep, and every checkpoint and every look ahead is a copy of
//! it. Only the top of a stack ever changes, so the copies share all that lies below.

use std::ops::Index;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// So many items are shared together.
const BLOCK: usize = 256;

#[derive(Clone)]
pub(super) struct Stack<T> {
    /// Full blocks, from the bottom up.
    shared: Vec<Block<T>>,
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
        // A loop shows the compiler that `push` has room.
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
            self.shared.push(Block::new(self.top.drain(..BLOCK).collect()));
        }
        self.top.reserve(1);
    }

    /// The top is thrown away, and the block takes its place.
    #[cold]
    fn take_back_a_block(&mut self) {
        self.top = self.shared.pop().map(|block| block.copy()).unwrap_or_default();
    }
}

impl<T: Clone> Index<usize> for Stack<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        match self.shared.get(index / BLOCK) {
            Some(block) => &block.items()[index % BLOCK],
            None => &self.top[index - self.shared.len() * BLOCK],
        }
    }
}

/// Copies of a search go to other threads, and a problem's frames need not be `Sync`. So the shared
/// items are behind a lock, and a stack that reads them makes itself a copy.
struct Block<T> {
    shared: Arc<Mutex<Vec<T>>>,
    own: OnceLock<Vec<T>>,
}

impl<T: Clone> Block<T> {
    fn new(items: Vec<T>) -> Self {
        Self { shared: Arc::new(Mutex::new(items)), own: OnceLock::new() }
    }

    fn copy(&self) -> Vec<T> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn items(&self) -> &[T] {
        self.own.get_or_init(|| self.copy())
    }
}

impl<T> Clone for Block<T> {
    fn clone(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), own: OnceLock::new() }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use super::*;

    #[test]
    fn a_copy_of_a_deep_stack_clones_only_its_top() {
        let (mut stack, item) = (Stack::new(), Rc::new(()));
        (0..100 * BLOCK).for_each(|_| _ = stack.push_with(|| Rc::clone(&item)));
        let before = Rc::strong_count(&item);
        let copy = stack.clone();
        assert_eq!(copy.len(), 100 * BLOCK);
        assert!(Rc::strong_count(&item) - before <= 4 * BLOCK);
    }

    #[test]
    fn it_goes_to_another_thread_though_its_items_are_not_sync() {
        let mut stack = Stack::new();
        (0..9 * BLOCK).for_each(|number| _ = stack.push_with(|| Cell::new(number)));
        let copy = stack.clone();
        assert_eq!(std::thread::spawn(move || copy[BLOCK].get()).join().unwrap(), BLOCK);
    }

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
