//! Some of the lines of a printout.

use crate::input::Lines;

/// In order, and none overlaps another.
#[derive(Clone, Default)]
pub(super) struct Stretches(Vec<Lines>);

impl Stretches {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, line: usize) -> bool {
        let next = self.0.partition_point(|lines| *lines.end() < line);
        self.0.get(next).is_some_and(|lines| lines.contains(&line))
    }

    pub(super) fn with(&self, more: Self) -> Self {
        self.0.iter().cloned().chain(more.0).collect()
    }
}

impl FromIterator<Lines> for Stretches {
    fn from_iter<I: IntoIterator<Item = Lines>>(stretches: I) -> Self {
        let mut stretches = Vec::from_iter(stretches);
        stretches.sort_unstable_by_key(|lines| *lines.start());
        stretches.dedup_by(|next, kept| {
            let overlaps = next.start() <= kept.end();
            if overlaps {
                *kept = *kept.start()..=*kept.end().max(next.end());
            }
            overlaps
        });
        Self(stretches)
    }
}
