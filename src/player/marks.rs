//! What the stack adds to a problem's picture: the candidates that a loop has been through.

use super::{Inspect, Player};
use crate::scene::{Mark, Scene, Spot, Window};
use crate::search::{Event, Outcome, Search, Timeline};

/// More earlier siblings than this never fit in a picture.
const MARKED_SIBLINGS: usize = 4_096;

/// A longer branch may have been skipped, and going back into it would hold up the frame.
const LONGEST_REOPENED: u64 = 10_000;

/// Deeper down, copying the problem and replaying take too long.
const DEEPEST_REOPENED: usize = 50_000;

pub(super) fn marked_scene<P: Inspect>(timeline: &Timeline<P>, window: Window) -> Scene {
    let (search, at) = (timeline.search(), timeline.position());
    let mut scene = search.problem().scene(search.last_event(), window);
    if at.last == Some(Event::Solution) || window.size.area() <= 1 {
        return scene;
    }
    // Where two candidates share a spot, it shows the one in hand.
    let in_hand =
        search.last_event().and_then(Event::choice).and_then(|one| search.problem().spot(one));
    mark_loop(&mut scene, search, at.active_depth(), in_hand);
    // The loop that has just run out is the reason for a backtrack, and it is off the stack by now.
    let is_board = matches!(scene, Scene::Board(_));
    if is_board
        && at.depth <= DEEPEST_REOPENED
        && at.closed.is_some_and(|branch| branch.steps <= LONGEST_REOPENED)
    {
        mark_loop(&mut scene, &timeline.one_step_back(), at.depth + 1, in_hand);
    }
    scene
}

fn mark_loop<P: Inspect>(
    scene: &mut Scene,
    search: &Search<P>,
    depth: usize,
    in_hand: Option<Spot>,
) {
    for sibling in search.siblings(depth, MARKED_SIBLINGS) {
        let mark = match sibling.outcome {
            Outcome::Pruned => Mark::Pruned,
            Outcome::Finished(totals) if totals.solutions == 0 => Mark::DeadEnd,
            _ => continue,
        };
        let spot = search.problem().spot(sibling.choice).filter(|&spot| Some(spot) != in_hand);
        let cell = spot.and_then(|spot| scene.cell_mut(spot));
        if let Some(cell) = cell.filter(|cell| cell.mark == Mark::None) {
            cell.mark = mark;
        }
    }
}
