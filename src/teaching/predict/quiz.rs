//! What every kind of question is made from: the search now, and its next few steps.

use std::ops::Range;

use super::foresight::Sight;
use crate::player::{Named, Player, Tried};
use crate::problems::{Method, Strategy};
use crate::search::{Event, Outcome};

/// More of a loop or of a path than this is never looked at.
pub(super) const REACH: usize = 64;

pub(super) struct Quiz<'a> {
    pub(super) player: &'a dyn Player,
    pub(super) method: Method,
    pub(super) ahead: &'a [Sight],
}

impl Quiz<'_> {
    /// A number below `count` that looks random, and depends only on the step and the `purpose`.
    pub(super) fn draw(&self, purpose: &str, count: usize) -> usize {
        let totals = self.player.position().totals;
        let stir = |state: u64, more: u64| {
            (state ^ (state >> 29) ^ more).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let stirred = purpose.bytes().map(u64::from).fold(stir(totals.steps, 1), stir);
        (stirred >> 33) as usize % count.max(1)
    }

    /// Up to `most` places in a row out of `length`, with `right` anywhere among them.
    pub(super) fn window(&self, length: usize, right: usize, most: usize) -> Range<usize> {
        let size = most.min(length);
        let start = right.saturating_sub(self.draw("window", size)).min(length - size);
        start..start + size
    }

    /// Whether the method tests each candidate, and so can prune one.
    pub(super) fn prunes(&self) -> bool {
        self.method.strategy() == Strategy::Backtrack
    }

    /// As in subsets, where being a solution is no news.
    pub(super) fn every_node_is_a_solution(&self) -> bool {
        let totals = self.player.position().totals;
        totals.solutions >= totals.placed.max(1)
    }

    /// The latest choices in place, the earliest of them first.
    pub(super) fn path(&self, most: usize) -> Vec<Tried> {
        let depth = self.player.position().depth;
        (depth.saturating_sub(most)..depth).filter_map(|depth| self.player.tried(depth)).collect()
    }

    /// The candidates that the innermost call has still to try.
    pub(super) fn untried(&self) -> Vec<Named> {
        let siblings = self.player.level(self.player.position().depth, REACH).siblings.into_iter();
        siblings
            .filter(|sibling| sibling.outcome == Outcome::Untried)
            .map(|sibling| sibling.choice)
            .collect()
    }

    /// The innermost call's next candidates: those that it prunes, and the one that it then places.
    pub(super) fn this_turn(&self) -> &[Sight] {
        let owed = self
            .ahead
            .iter()
            .take_while(|sight| sight.is(Event::Narrow) || sight.is(Event::Solution));
        let rest = &self.ahead[owed.count()..];
        let pruned = rest.iter().take_while(|sight| sight.is(Event::Prune(()))).count();
        let placed = rest.get(pruned).is_some_and(|sight| sight.is(Event::Place(())));
        &rest[..pruned + usize::from(placed)]
    }

    /// The same, where each candidate could go either way.
    pub(super) fn tested_turn(&self) -> Option<&[Sight]> {
        let can_prune = self.player.position().totals.pruned > 0
            || self.ahead.iter().any(|sight| sight.is(Event::Prune(())));
        can_prune.then(|| self.this_turn())
    }

    pub(super) fn next_placed(&self) -> Option<&Sight> {
        self.ahead.iter().find(|sight| sight.is(Event::Place(())))
    }

    /// Every candidate in sight.
    pub(super) fn later(&self) -> impl Iterator<Item = &Tried> {
        self.ahead.iter().filter_map(|sight| sight.tried.as_ref())
    }
}
