//! Pointing at a part of the scene with the arrow keys.

use super::action::Arrow;
use crate::player::Player;
use crate::scene::{Scene, Spot, Square, Window};

/// Where the action is, or else the first spot.
pub(super) fn first_spot(player: &dyn Player) -> Spot {
    let next_candidate = || player.level(player.position().depth, 1).siblings.pop()?.choice.spot;
    let action = player.narration().choice.and_then(|choice| choice.spot).or_else(next_candidate);
    action.unwrap_or(match player.scene(Window::new(1, 1)) {
        Scene::Board(_) => Spot::Square(Square::default()),
        _ => Spot::Index(0),
    })
}

/// The next spot that way, or the same one at an edge.
pub(super) fn moved(player: &dyn Player, spot: Spot, arrow: Arrow) -> Spot {
    let (down, right) = arrow.offset();
    let next = match (spot, player.scene(Window::new(1, 1))) {
        (Spot::Square(square), Scene::Board(board)) => {
            square.moved((down, right), board.size).map(Spot::Square)
        }
        (Spot::Index(index), _) => {
            let is_in_the_scene = |&spot: &Spot| {
                let window = Window { cursor: Some(spot), ..Window::new(24, 80) };
                player.scene(window).cell_mut(spot).is_some()
            };
            index.checked_add_signed(down + right).map(Spot::Index).filter(is_in_the_scene)
        }
        _ => None,
    };
    next.unwrap_or(spot)
}
