//! The next few steps of a search, seen without moving it.

use crate::player::{Named, Player, Position, Tried};
use crate::search::{Budget, Event, Goal};

/// No question reaches further ahead than this.
const HORIZON: u64 = 300;
/// Later choices serve as wrong answers, and this many are plenty.
const ENOUGH_PLACED: usize = 12;

/// One step to come.
pub(super) struct Sight {
    pub(super) at: Position,
    /// The candidate that it places or prunes.
    pub(super) tried: Option<Tried>,
    pub(super) culprit: Option<Named>,
    pub(super) sentence: String,
}

impl Sight {
    pub(super) fn is(&self, event: Event) -> bool {
        self.at.last == Some(event)
    }
}

pub(super) fn foresee(player: &dyn Player) -> Vec<Sight> {
    let mut scout = player.fork();
    let (mut sights, mut placed) = (Vec::new(), 0);
    let now = player.position().totals.steps;
    for step in now + 1..=now + HORIZON {
        if scout.position().finished || placed == ENOUGH_PLACED {
            break;
        }
        scout.seek(Goal::step(step), Budget::unlimited());
        let (at, narration) = (scout.position(), scout.narration());
        let is_placed = at.last == Some(Event::Place(()));
        let is_tried = is_placed || at.last == Some(Event::Prune(()));
        placed += usize::from(is_placed);
        sights.push(Sight {
            at,
            tried: is_tried.then(|| scout.tried(at.active_depth())).flatten(),
            culprit: narration.culprit,
            sentence: narration.sentence,
        });
    }
    sights
}
