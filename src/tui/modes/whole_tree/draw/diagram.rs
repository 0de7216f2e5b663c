//! The tree node by node, with what is finished and far away folded.

use ratatui::layout::Rect;

use crate::player::Player;
use crate::theme::Accent;
use crate::tree::{Fate, Node, Slot, level_name};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::jump::Jump;
use crate::tui::modes::whole_tree::areas::TreeAreas;
use crate::tui::modes::whole_tree::diagram::{Diagram, fold_size};
use crate::tui::panes::links::{Link, draw_links};

struct DiagramArtist<'a> {
    area: Rect,
    diagram: &'a Diagram<'a>,
    player: &'a dyn Player,
    now: u64,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    areas: TreeAreas,
    diagram: &Diagram,
    player: &dyn Player,
    selected: Option<u64>,
) {
    let artist =
        DiagramArtist { area: areas.plot, diagram, player, now: player.position().totals.steps };
    let slots = &diagram.layout.slots;
    let mut children = vec![Vec::new(); slots.len()];
    for slot in slots {
        if let Some(parent) = slot.parent {
            children[parent].push((artist.clamped_x(slot), artist.link(slot.node)));
        }
    }
    for (slot, children) in slots.iter().zip(&children) {
        artist.branches(canvas, slot, children);
    }
    // The selection's brackets go on top of its neighbours' padding.
    let is_selected = |slot: &Slot| selected == Some(slot.node.step());
    let mut in_order: Vec<&Slot> = slots.iter().collect();
    in_order.sort_by_key(|slot| is_selected(slot));
    for slot in in_order {
        artist.node(canvas, slot, is_selected(slot));
    }

    for depth in diagram.depths.clone() {
        let level = slots.iter().filter(|slot| slot.node.depth == depth);
        let choices: Vec<_> = level.flat_map(|slot| &slot.node.tried).collect();
        if !choices.is_empty() {
            draw_name(canvas, row(areas.names, diagram.row_of(depth)), &level_name(depth, choices));
        }
    }
}

impl DiagramArtist<'_> {
    /// A branch to a node that is out of view ends at the edge.
    fn clamped_x(&self, slot: &Slot) -> u16 {
        let column = (slot.x + self.diagram.shift).clamp(-1, self.area.width.into());
        self.area.x.saturating_add_signed(column as i16)
    }

    /// So many columns around the node, so many rows below it. It is empty if they are not in view.
    fn cells(&self, slot: &Slot, width: usize, below: usize) -> Rect {
        let line = row(self.area, self.diagram.row_of(slot.node.depth) + below);
        let left = slot.x + self.diagram.shift - width as i32 / 2;
        // The margin is there for the padding of a node at the very edge.
        if line.is_empty() || left < -1 || left + width as i32 > i32::from(line.width) + 1 {
            return Rect::ZERO;
        }
        Rect::new(line.x.saturating_add_signed(left as i16), line.y, width as u16, 1)
    }

    /// For a node on the current path, or one that this very step has pruned or taken back.
    fn highlight(&self, node: &Node) -> Option<Accent> {
        match (node.fate(self.now), node.finished(self.now)) {
            _ if !node.is_current(self.now) => None,
            (Fate::Pruned, _) => Some(Accent::Prune),
            (_, Some(_)) => Some(Accent::Backtrack),
            // The node may have been taken back after the steps in view.
            (fate, None) => is_in_place(self.player, node.depth, node.step())
                .then(|| sign_of(fate).1.unwrap_or(Accent::Place)),
        }
    }

    fn link(&self, node: &Node) -> Link {
        let past = if node.fate(self.now) == Fate::Pruned { Link::Pruned } else { Link::Plain };
        self.highlight(node).map_or(past, Link::Current)
    }

    fn branches(&self, canvas: &mut Canvas, slot: &Slot, children: &[(u16, Link)]) {
        if children.is_empty() {
            return;
        }
        let (pitch, top) = (self.diagram.pitch, self.diagram.row_of(slot.node.depth));
        let fork = pitch.div_ceil(2).max(pitch.min(3) - 1);
        let parent = self.clamped_x(slot);
        let current = children.iter().find(|child| matches!(child.1, Link::Current(_)));
        let stem = [(parent, current.map_or(Link::Plain, |child| child.1))];
        for below in 1..pitch {
            let line = row(self.area, top + below);
            if line.is_empty() {
                return;
            } else if below == fork {
                draw_links(canvas, line, Some(parent), children);
                continue;
            }
            for &child in if below < fork { &stem } else { children } {
                draw_links(canvas, line, Some(child.0), &[child]);
            }
        }
    }

    fn node(&self, canvas: &mut Canvas, slot: &Slot, is_selected: bool) {
        let (skin, node) = (canvas.skin, slot.node);
        let fate = node.fate(self.now);
        let (sign, accent) = sign_of(fate);
        let own = accent.map_or(skin.strong(), |accent| skin.accent(accent));
        let mut text = self.diagram.label(node);

        // The branches under an unfolded node say all that its sign would.
        let is_leaf = node.descendants(self.now) == Some(0);
        let has_sign = is_leaf || matches!(fate, Fate::Pruned | Fate::Failed | Fate::Solution);
        let size = fold_size(node, self.now);
        let mut below = vec![];
        if slot.folded {
            below = vec![(sign, own), (&*size, skin.muted())];
        } else if has_sign && (self.diagram.pitch == 2 || text.is_empty()) {
            text.insert_str(0, sign);
        } else if has_sign {
            below.push((sign, own));
        }

        let highlight = if is_selected { Some(Accent::Narrow) } else { self.highlight(node) };
        let style = match highlight {
            Some(accent) => skin.badge(accent),

            None => own,
        };
        let text = match highlight {
            _ if is_selected => format!("[{text}]"),
            Some(_) => format!(" {text} "),
            None => text,
        };
        for (rows, (text, style)) in [(&*text, style)].into_iter().chain(below).enumerate() {
            let area = self.cells(slot, canvas.width(text), rows);
            canvas.text(area, text, style);
            canvas.on_click(area, Action::Jump(Jump::To(node.step())));
        }
    }
}

fn sign_of(fate: Fate) -> (&'static str, Option<Accent>) {
    match fate {
        Fate::Open => ("│", None),
        Fate::Pruned => ("✗", Some(Accent::Prune)),
        Fate::Failed => ("!", Some(Accent::Prune)),
        Fate::DeadEnd => ("▲", Some(Accent::Backtrack)),
        Fate::Solution | Fate::Fruitful => ("◆", Some(Accent::Solution)),
    }
}

/// Where "move 10097" has no room, the number is what matters.
fn draw_name(canvas: &mut Canvas, area: Rect, name: &str) {
    let fits = canvas.width(name) < area.width.into();
    let number = name.rsplit(' ').next().filter(|_| !fits);
    canvas.text(area, number.unwrap_or(name), canvas.skin.muted());
}

/// Whether the choice made at this step, so deep, is still in place.
fn is_in_place(player: &dyn Player, depth: usize, step: u64) -> bool {
    depth == 0
        || (depth <= player.position().depth
            && player.tried(depth - 1).is_some_and(|tried| tried.step == step))
}
