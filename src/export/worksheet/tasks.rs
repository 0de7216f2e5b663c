//! The tasks of a worksheet, each as a block of the page.

use anyhow::Result;
use zeno::Point;

use super::WIDTH;
use super::column::Column;
use crate::export::drawing::Drawing;
use crate::export::node::NODE;
use crate::export::outline::{Outline, Pen};
use crate::export::scene::Fit;
use crate::export::text::Text;
use crate::export::tree::TreePicture;
use crate::export::{Exporter, Inks, TreeOptions, gather, scene};
use crate::scene::{Board, Cell, Ground, Line, Mark, Pattern, Scene, Window};
use crate::search::Budget;
use crate::teaching::{Branch, Task, veiled};
use crate::text::separated;
use crate::tree::Replay;

/// Four questions about a board go on a page.
pub(super) const FIT: Fit = Fit { window: Window::new(16, 16), size: 168.0 };
/// The most that a picture may take.
const PICTURE: Point = Point::new(380.0, 268.0);
const GAP: f32 = 14.0;
const CIRCLE: f32 = 35.0;
const LEVEL_HEIGHT: f32 = 72.0;

const FILL_IN: &str = "The top circle is the position in the picture. Draw the tree that the search goes through \
    below it, for up to three levels. Give each candidate a circle, label it, join it to its parent, cross it out if it \
    is pruned, and number the nodes that you draw in the order of the visit. You may not need every circle or every level.";

pub(super) struct Setter {
    pub(super) exporter: Exporter,
    pub(super) has_answers: bool,
}

impl Setter {
    pub(super) fn question(&mut self, number: usize, task: &Task) -> Result<Drawing> {
        let (Task { question, span, .. }, inks) = (task, self.exporter.inks);
        let picture = self.picture(*span.start(), question.shows_values_left)?;
        let mut words = Column::new(WIDTH - picture.width - GAP, &inks);
        words.write(Text::new(format!("{number}. {}", question.prompt), 14.0).bold());
        for (option, guess) in question.options.iter().enumerate() {
            words.offer(Text::new(&guess.text, 14.0), self.has_answers && option == question.right);
        }
        if self.has_answers {
            let step = separated(span.start());
            words.write(Text::new(
                format!("{} The picture is of step {step}.", question.explanation),
                12.0,
            ));
        }
        Ok(self.block(picture, words.drawing))
    }

    pub(super) fn tree(&mut self, number: usize, branch: &Branch) -> Result<Drawing> {
        let (picture, inks) = (self.picture(*branch.span.start(), false)?, self.exporter.inks);
        let mut words = Column::new(WIDTH - picture.width - GAP, &inks);
        words.write(Text::new(format!("{number}. Fill in the tree."), 14.0).bold());
        words.write(Text::new(FILL_IN, 14.0));
        let tree = if self.has_answers { self.filled(branch) } else { self.blank() };
        let mut block = self.block(picture, words.drawing);
        let corner = Point::new((WIDTH - tree.width) / 2.0, block.height + GAP);
        block.height = corner.y + tree.height;
        block.insert(corner, tree);
        Ok(block)
    }

    /// The state, without what the solver has worked out or has found earlier.
    fn picture(&mut self, step: u64, shows_values_left: bool) -> Result<Drawing> {
        let Exporter { player, notation, .. } = &mut self.exporter;
        gather::go_to(&mut **player, step)?;
        let mut scene = match player.scene(FIT.window) {
            // The notes and the shading of a strip are its state.
            Scene::Strips(strips) => {
                Scene::Strips(strips.into_iter().filter(|strip| !strip.has_answers).collect())
            }
            scene => veiled(scene, shows_values_left),
        };
        let mut keeps_dead_ends = true;
        if let Scene::Board(board) = &mut scene {
            // On any other board, a dead end may be marked long after its call has returned.
            keeps_dead_ends = board.pattern == Pattern::Chequered;
            path_for_paper(board);
        }
        scene.cells_mut().into_iter().for_each(|cell| for_paper(cell, keeps_dead_ends));
        Ok(scene::draw(&scene, FIT, *notation, &Inks::of_a_worksheet()).within(PICTURE))
    }

    /// The two side by side, under a rule.
    fn block(&self, picture: Drawing, words: Drawing) -> Drawing {
        let mut block = Drawing::new(WIDTH, GAP + picture.height.max(words.height));
        block.line(Point::ZERO, Point::new(WIDTH, 0.0), Pen::Solid(0.6), self.exporter.inks.text);
        block.insert(Point::new(picture.width + GAP, GAP), words);
        block.insert(Point::new(0.0, GAP), picture);
        block
    }

    /// It is the same for every branch, since the shape of the real tree is half of the answer.
    fn blank(&self) -> Drawing {
        let mut blank = Drawing::new(WIDTH, NODE + Branch::LEVELS as f32 * LEVEL_HEIGHT + 8.0);
        let place_width = WIDTH / Branch::WIDEST_LEVEL as f32;
        let circle = Outline::rounded(CIRCLE, CIRCLE, CIRCLE / 2.0);
        let inks = &self.exporter.inks;
        let root = Point::new(WIDTH / 2.0, NODE / 2.0);
        blank.path(root, &circle, Pen::Solid(2.0), inks.text);
        blank.text(root, Text::new("1", 14.0), inks.text);
        for level in 1..=Branch::LEVELS {
            for place in 0..Branch::WIDEST_LEVEL {
                let middle = Point::new(
                    (place as f32 + 0.5) * place_width,
                    root.y + level as f32 * LEVEL_HEIGHT,
                );
                blank.path(middle, &circle, Pen::Solid(0.8), inks.palette.muted);
            }
        }
        blank
    }

    fn filled(&self, Branch { span, returns_at, depth, .. }: &Branch) -> Drawing {
        let mut replay = Replay::new(&*self.exporter.player, *span.start()..=*returns_at)
            .down_to(depth + Branch::LEVELS);
        replay.work(Budget::unlimited());
        // A student draws nothing below the last level, and so numbers nothing there.
        let mut nodes = replay.nodes().to_vec();
        nodes.iter_mut().for_each(|node| node.cut = false);
        let options = TreeOptions { top: *depth, has_numbers: true, ..TreeOptions::default() };
        let (inks, end) = (&self.exporter.inks, replay.reached());
        let tree = TreePicture::new(&nodes, options, [end; 2], |_| None, inks);
        tree.draw(end, inks).within(Point::new(WIDTH, f32::INFINITY))
    }
}

fn path_for_paper(board: &mut Board) {
    // In greys, a dark square would pass for one on the path.
    let is_walked = |square| board.cell(square).is_some_and(|cell| cell.ground == Ground::Trail);
    if board.pattern == Pattern::Chequered && board.squares().any(is_walked) {
        board.pattern = Pattern::Plain;
    }
    // A jump's line would hide the numbers of the moves, and an attempt's would hide the path.
    board.lines.retain(|Line { from, to, mark }| {
        from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) == 1
            && !matches!(mark, Mark::Refused | Mark::Lifted)
    });
    if let Some(head) = board.lines.last().map(|last| last.to).and_then(|end| board.cell_mut(end)) {
        head.note = Some("●".into());
    }
}

/// In greys, a filled square would pass for a wall, and one colour for another. Their letters tell colours apart.
fn for_paper(cell: &mut Cell, keeps_dead_ends: bool) {
    cell.mark = match cell.mark {
        Mark::Latest => Mark::Placed,
        Mark::DeadEnd if !keeps_dead_ends => Mark::None,
        mark => mark,
    };
    if let Ground::Colour(_) = cell.ground {
        cell.ground = Ground::Trail;
    }
}
