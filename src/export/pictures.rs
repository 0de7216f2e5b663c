//! The panes of an export, side by side.

use anyhow::Result;
use zeno::Point;

use super::drawing::Drawing;
use super::{Inks, board, gather, map, network, strips, tree};
use crate::player::Player;
use crate::scene::{Scene, Window};
use crate::text::Notation;
use crate::tree::{Mapper, Replay};

const GAP: f32 = 32.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pictured {
    Board,
    /// With so many levels below the root, or all.
    Tree(Option<usize>),
    Map,
}

/// A pane, with what it needs to be drawn at any step up to some last one.
pub(super) enum Picture {
    Board(Window, Notation),
    Tree(Replay),
    Map(Mapper),
}

impl Picture {
    /// A board is cropped to the `window`.
    pub(super) fn gather(
        pictured: Pictured,
        player: &dyn Player,
        last: u64,
        window: Window,
        notation: Notation,
    ) -> Result<Self> {
        Ok(match pictured {
            Pictured::Board => Self::Board(window, notation),
            Pictured::Tree(depth) => Self::Tree(gather::tree(player, last, depth)?),
            Pictured::Map => Self::Map(gather::map(player, last)?),
        })
    }

    fn draw(&self, player: &dyn Player, inks: &Inks) -> Drawing {
        let now = player.position().totals.steps;
        match self {
            Self::Tree(replay) => tree::draw(replay, now, inks),
            Self::Map(mapper) => map::draw(&mapper.map(now), inks),
            &Self::Board(window, notation) => match player.scene(window) {
                Scene::Board(board) => board::draw(&board, notation, inks),
                Scene::Network(network) => network::draw(&network, inks),
                Scene::Strips(strips) => strips::draw(&strips, notation, inks),
            },
        }
    }
}

/// At the player's step.
pub(super) fn side_by_side(pictures: &[Picture], player: &dyn Player, inks: &Inks) -> Drawing {
    let mut all = Drawing::new(-GAP, 0.0);
    for drawing in pictures.iter().map(|picture| picture.draw(player, inks)) {
        let corner = Point::new(all.width + GAP, 0.0);
        (all.width, all.height) = (corner.x + drawing.width, all.height.max(drawing.height));
        all.insert(corner, drawing);
    }
    all
}
