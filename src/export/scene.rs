//! A scene, whatever its kind.

use zeno::Point;

use super::drawing::Drawing;
use super::{Inks, board, network, strips};
use crate::scene::{Ground, Mark, Scene, Window};
use crate::text::Notation;

/// How large a board is on a page of its own.
pub(super) const FULL_SIZE: f32 = 560.0;
const MINIATURE: f32 = 72.0;

/// How a scene is made to fit.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// A larger board is cropped to the action.
    pub(super) window: Window,
    /// A board is about so wide, and other scenes are to match. Type keeps its size.
    pub(super) size: f32,
}

pub(super) fn draw(
    scene: &Scene,
    Fit { size, .. }: Fit,
    notation: Notation,
    inks: &Inks,
) -> Drawing {
    let zoom = size / FULL_SIZE;
    match scene {
        Scene::Board(board) => board::draw(board, size, notation, inks),
        Scene::Network(network) => network::draw(network, zoom, inks),
        Scene::Strips(strips) => strips::draw(strips, zoom, notation, inks),
    }
}

/// For a node of the tree, which shows its siblings itself. A list has none, since the node's label is that list.
pub(super) fn miniature(scene: Scene, inks: &Inks) -> Option<Drawing> {
    let mut scene = unshaded(scene);
    let siblings = scene
        .cells_mut()
        .into_iter()
        .filter(|cell| matches!(cell.mark, Mark::Pruned | Mark::DeadEnd));
    siblings.for_each(|cell| cell.mark = Mark::None);
    let (drawing, side) = match &scene {
        // A digit needs more room than a piece.
        Scene::Board(board) if board.cols().len() > 8 => {
            (board::bare(board, inks), 1.6 * MINIATURE)
        }
        Scene::Board(board) => (board::bare(board, inks), MINIATURE),
        Scene::Network(network) => (network::bare(network, inks), 1.6 * MINIATURE),
        Scene::Strips(_) => return None,
    };
    Some(drawing.within(Point::new(side, side)))
}

pub(super) fn unshaded(mut scene: Scene) -> Scene {
    let shaded = scene.cells_mut().into_iter().filter(|cell| cell.ground == Ground::Shaded);
    shaded.for_each(|cell| cell.ground = Ground::Plain);
    scene
}
