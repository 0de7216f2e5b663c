//! The list that a solver builds: `chosen` in the listings.

use std::sync::Arc;

use super::ListStyle;
use super::recent_answers::RecentAnswers;
use crate::player::Recorded;
use crate::problems::Method;
use crate::search::Event;

/// Each entry is the position of an item among `names`.
#[derive(Clone)]
pub(crate) struct Chosen {
    pub(super) names: Arc<[String]>,
    pub(super) style: ListStyle,
    pub(super) list: Vec<usize>,
    /// For each choice in place, where in `list` it stands. Only a missing pop leaves gaps.
    pub(super) in_place: Vec<usize>,
    pub(super) recorded: Recorded,
    pub(super) recent: RecentAnswers,
}

impl Chosen {
    pub(crate) fn new(names: Arc<[String]>, style: ListStyle, method: Method) -> Self {
        Self {
            names,
            style,
            list: Vec::new(),
            in_place: Vec::new(),
            recorded: method.recorded(),
            recent: RecentAnswers::default(),
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, item: usize) {
        self.in_place.push(self.list.len());
        self.list.push(item);
    }

    #[inline]
    pub(crate) fn pop(&mut self) {
        self.in_place.pop();
        self.list.pop();
    }

    /// What happens in place of a pop that is missing: the call returns, and its item stays.
    pub(crate) fn leave_behind(&mut self) {
        self.in_place.pop();
    }

    /// Records the list as an answer.
    #[inline]
    pub(crate) fn record(&mut self) {
        self.recorded.add();
        self.recent.push(&self.list);
    }

    #[inline]
    pub(crate) fn items(&self) -> &[usize] {
        &self.list
    }

    /// The item that led to the innermost call.
    #[inline]
    pub(crate) fn latest(&self) -> Option<usize> {
        self.in_place.last().map(|&position| self.list[position])
    }

    /// The item that led to each call in progress.
    pub(crate) fn in_place(&self) -> impl Iterator<Item = usize> {
        self.in_place.iter().map(|&position| self.list[position])
    }

    /// The item that led to the call that made this event. A place is made by the caller.
    pub(crate) fn entered_by<C>(&self, last: Option<Event<C>>) -> Option<usize> {
        let callers = usize::from(matches!(last, Some(Event::Place(_))));
        self.in_place.iter().nth_back(callers).map(|&position| self.list[position])
    }

    pub(crate) fn recorded(&self) -> Recorded {
        self.recorded
    }

    pub(crate) fn heap_size(&self) -> usize {
        size_of_val(&*self.list) + size_of_val(&*self.in_place) + self.recent.heap_size()
    }
}
