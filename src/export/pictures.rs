//! The panes of an export.

use anyhow::{Result, ensure};

use super::drawing::Drawing;
use super::scene::Fit;
use super::tree::TreePicture;
use super::{Exporter, TreeOptions, gather, map, scene, spine, table};
use crate::scene::{Scene, Window};
use crate::search::{Budget, Goal};
use crate::settings::{Pane, Panes};
use crate::tree::{Mapper, Node};

/// A larger board is cropped to the action, in a node of the tree.
const NODE_WINDOW: Window = Window::new(16, 16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pictured {
    Board,
    Tree(TreeOptions),
    /// The current path alone.
    Spine,
    Map,
    Table,
}

impl Pictured {
    /// Those of these panes that are drawings, with the tree in this form.
    pub(crate) fn panes(panes: &Panes, tree: Self) -> Vec<Self> {
        let of_pane = |pane| match pane {
            Pane::Board => Some(Self::Board),
            Pane::Tree => Some(tree),
            Pane::Map => Some(Self::Map),
            Pane::Table => Some(Self::Table),
            Pane::Code => None,
        };
        panes.each().filter_map(of_pane).collect()
    }
}

/// A pane, with what it needs to be drawn at any step of some range.
pub(super) enum Picture {
    Board(Fit),
    Tree(TreePicture),
    Spine,
    Map(Box<Mapper>),
    Table,
}

impl Exporter {
    /// For the steps from `first` to `last`.
    pub(super) fn gather(
        &self,
        pictured: &[Pictured],
        [first, last]: [u64; 2],
        fit: Fit,
    ) -> Result<Vec<Picture>> {
        let picture = |&pictured| {
            Ok(match pictured {
                Pictured::Board => Picture::Board(fit),
                Pictured::Tree(options) => Picture::Tree(self.tree(options, [first, last])?),
                Pictured::Spine => Picture::Spine,
                Pictured::Map => Picture::Map(gather::map(&*self.player, last)?.into()),
                Pictured::Table => {
                    ensure!(
                        self.has_table(),
                        "the table needs a constraint problem, and --strategy forward or arc"
                    );
                    Picture::Table
                }
            })
        };
        pictured.iter().map(picture).collect()
    }

    pub(super) fn has_table(&self) -> bool {
        self.player.table(table::ROOM).is_some()
    }

    pub(super) fn tree(
        &self,
        options: TreeOptions,
        [first, last]: [u64; 2],
    ) -> Result<TreePicture> {
        let replay = gather::tree(&*self.player, [first, last], options)?;
        let mut scout = self.player.fork();
        let board = |node: &Node| {
            options.has_boards.then(|| scout.seek(Goal::step(node.step()), Budget::unlimited()))?;
            scene::miniature(scout.scene(NODE_WINDOW), &self.inks)
        };
        Ok(TreePicture::new(replay.nodes(), options, [first, replay.reached()], board, &self.inks))
    }

    /// At the player's step.
    pub(super) fn draw(&self, picture: &Picture) -> Drawing {
        let (player, inks) = (&*self.player, &self.inks);
        let now = player.position().totals.steps;
        match picture {
            &Picture::Board(fit) => self.draw_scene(player.scene(fit.window), fit),
            Picture::Tree(tree) => tree.draw(now, inks),
            Picture::Spine => spine::draw(player, inks),
            Picture::Map(mapper) => map::draw(&mapper.map(now), inks),
            Picture::Table => player
                .table(table::ROOM)
                .map_or_else(Drawing::default, |all| table::draw(&all, inks)),
        }
    }

    pub(super) fn draw_scene(&self, scene: Scene, fit: Fit) -> Drawing {
        let scene = if self.is_bare { scene::unshaded(scene) } else { scene };
        scene::draw(&scene, fit, self.notation, &self.inks)
    }
}
