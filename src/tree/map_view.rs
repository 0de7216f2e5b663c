//! Which call a map is of, and how fine it is.

use std::ops::Range;

use crate::player::{Player, Space};

/// A close-up is chosen among so many of the innermost calls.
const CALLS_CONSIDERED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MapView {
    /// The depth of the call that fills the width, and the step at which it began.
    pub(crate) depth: usize,
    pub(super) step: u64,
    pub(crate) columns: usize,
    pub(crate) levels: usize,
}

impl MapView {
    /// As much of this room as gives equal nodes equal widths, unless that wastes too much of it.
    pub(crate) fn even_columns(player: &dyn Player, room: usize) -> usize {
        let Space::Assignments { values: values @ 2.., .. } = player.space() else {
            return room;
        };
        let nodes =
            (1..).map_while(|level| values.checked_pow(level).filter(|&nodes| nodes <= room));
        room - nodes
            .map(|nodes| room % nodes)
            .filter(|&waste| waste <= room / 6)
            .last()
            .unwrap_or(0)
    }

    /// All of the space, in no more levels than it has.
    pub(crate) fn whole(player: &dyn Player, columns: usize, levels: usize) -> Self {
        Self::of_call(player, 0, columns, levels)
    }

    /// A call near enough to the current loop for each of its candidates to have a column. Going down
    /// the path, a view is kept for as long as it serves, so it changes as seldom as it can.
    pub(crate) fn close_up(player: &dyn Player, columns: usize, levels: usize) -> Self {
        let current = player.position().active_depth();
        let highest = current - current % CALLS_CONSIDERED;
        let (mut top, mut width) = (highest, columns as f64);
        for depth in highest..=current {
            let shares = player.shares(depth);
            let widest = shares.iter().map(length).fold(0.0, f64::max);
            let usual = widest.min(1.0 / shares.len() as f64);
            // The root has a map of its own, and the last band is left for what hangs from the loop.
            if depth == 1 || width * usual < 1.0 || depth + 1 >= top + levels {
                (top, width) = (depth, columns as f64);
            }
            width *= length(&share_on_the_path(player, depth));
        }
        Self::of_call(player, top, columns, levels)
    }

    fn of_call(player: &dyn Player, depth: usize, columns: usize, levels: usize) -> Self {
        let entry = depth.checked_sub(1).and_then(|caller| player.tried(caller));
        let below = player.space().levels().map_or(levels, |all| all.saturating_sub(depth));
        Self {
            depth,
            step: entry.map_or(0, |tried| tried.step),
            columns,
            levels: levels.min(below),
        }
    }

    /// Where its call lies in the whole space, from 0 to 1. The call must be in progress.
    pub(crate) fn extent(self, player: &dyn Player) -> Range<f64> {
        (0..self.depth.min(CALLS_CONSIDERED))
            .fold(0.0..1.0, |outer, depth| within(&outer, &share_on_the_path(player, depth)))
    }
}

/// That of the candidate which the call at this depth tried last.
fn share_on_the_path(player: &dyn Player, depth: usize) -> Range<f64> {
    let turn = player.level(depth, 0).turn.saturating_sub(1);
    player.shares(depth).get(turn).cloned().unwrap_or(0.0..1.0)
}

pub(super) fn length(range: &Range<f64>) -> f64 {
    range.end - range.start
}

/// The stretch of `outer` that a share of it takes.
pub(super) fn within(outer: &Range<f64>, share: &Range<f64>) -> Range<f64> {
    outer.start + share.start * length(outer)..outer.start + share.end * length(outer)
}
