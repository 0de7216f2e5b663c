//! A problem from another crate, which comes with one search and no options.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Format, Method, Puzzle};
use crate::player::{Explain, Foreign, Player, watch};

pub(crate) struct Custom<P> {
    title: String,
    /// A problem need only be `Send`, and a puzzle must be `Sync`.
    start: Mutex<P>,
}

impl<P> Custom<P> {
    pub(crate) fn new(title: &str, start: P) -> Self {
        Self { title: title.into(), start: Mutex::new(start) }
    }
}

impl<P: Explain> Puzzle for Custom<P> {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn search(self: Arc<Self>, _: Method) -> Box<dyn Player> {
        watch(Foreign(self.start.lock().unwrap_or_else(PoisonError::into_inner).clone()))
    }

    /// Its answers are only ever shown as pictures.
    fn format_answer(&self, _: &[usize], _: Format) -> String {
        String::new()
    }
}
