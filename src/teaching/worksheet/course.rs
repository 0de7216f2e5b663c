//! How the beginning of a search goes: which calls are in progress at each step.

use std::ops::RangeInclusive;

use crate::player::{Player, Position};
use crate::problems::Asks;
use crate::search::Event;

/// A sheet is taken from so many steps at the start of the search.
const HORIZON: u64 = 20_000;
/// With fewer nodes below its first level, there is little to do in a tree.
const ENOUGH_NODES: usize = 4;

pub(super) struct Course {
    /// One for each step.
    positions: Vec<Position>,
    asks: Asks,
}

/// The top of one call's subtree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    /// From its start to the last step whose picture tells of it.
    pub(crate) span: RangeInclusive<u64>,
    pub(crate) returns_at: u64,
    /// That of its root.
    pub(crate) depth: usize,
    /// It has enough nodes.
    pub(super) is_rich: bool,
}

impl Branch {
    /// Below its root.
    pub(crate) const LEVELS: usize = 3;
    /// So many nodes fit side by side on paper.
    pub(crate) const WIDEST_LEVEL: usize = 16;
}

impl Course {
    pub(super) fn of(player: &dyn Player, asks: Asks) -> Self {
        let mut scout = player.fork();
        let later = (0..HORIZON).map_while(|_| scout.advance().map(|_| scout.position()));
        Self { positions: [player.position()].into_iter().chain(later).collect(), asks }
    }

    pub(super) fn last_step(&self) -> u64 {
        self.positions.len() as u64 - 1
    }

    /// The last step of the call whose loop this step belongs to. Its return shows that loop once more.
    pub(super) fn end_of_the_call_at(&self, step: u64) -> u64 {
        let call = self.positions.get(step as usize).map(Position::active_depth);
        call.and_then(|depth| self.return_of(depth, step)).unwrap_or(u64::MAX)
    }

    /// The steps whose pictures tell of these. A best so far stays in the picture until it is beaten.
    pub(super) fn span(&self, first: u64, last: u64) -> RangeInclusive<u64> {
        let solutions = |step: u64| self.positions.get(step as usize).map(|at| at.totals.solutions);
        if self.asks != Asks::Best || solutions(first) == solutions(last) {
            return first..=last;
        }
        first
            ..=(last..=self.last_step())
                .take_while(|&step| solutions(step) == solutions(last))
                .last()
                .unwrap_or(last)
    }

    fn return_of(&self, depth: usize, from: u64) -> Option<u64> {
        self.positions[from as usize..].iter().find(|at| at.depth < depth).map(|at| at.totals.steps)
    }

    /// Those that fit on paper.
    pub(super) fn branches(&self) -> Vec<Branch> {
        let starts =
            self.positions.iter().filter(|at| matches!(at.last, None | Some(Event::Place(()))));
        starts.filter_map(|start| self.branch(start)).collect()
    }

    fn branch(&self, start: &Position) -> Option<Branch> {
        let mut widths = [0; Branch::LEVELS];
        for at in &self.positions[start.totals.steps as usize + 1..] {
            let is_node = matches!(at.last, Some(Event::Place(()) | Event::Prune(())));
            let level = at.active_depth().checked_sub(start.depth).filter(|_| is_node);
            if let Some(width) = level.and_then(|level| widths.get_mut(level)) {
                *width += 1;
                if *width > Branch::WIDEST_LEVEL {
                    return None;
                }
            }
            if at.depth < start.depth || at.finished {
                let returns_at = at.totals.steps;
                let span = self.span(start.totals.steps, returns_at);
                let is_rich = widths[1..].iter().sum::<usize>() >= ENOUGH_NODES;
                return (widths[0] > 0).then_some(Branch {
                    span,
                    returns_at,
                    depth: start.depth,
                    is_rich,
                });
            }
        }
        None
    }
}
