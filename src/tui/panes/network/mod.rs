//! A graph: its edges, and on top of them its vertices.

mod edges;
mod node;

use ratatui::layout::{Margin, Position, Rect};

use super::cell;
use crate::scene::{Network, Spot, Vertex, Window};
use crate::text::separated;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use node::Badges;

pub(super) fn window(area: Rect) -> Window {
    // A square is two columns wide.
    Window::new(area.height.into(), usize::from(area.width) / 2)
}

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, network: &Network, cursor: Option<Spot>) {
    if network.hidden > 0 {
        area.height = area.height.saturating_sub(1);
        let remark = format!("{} more out of view", separated(network.hidden));
        canvas.text_centred(
            row(Rect { height: area.height + 1, ..area }, area.height.into()),
            &remark,
            canvas.skin.muted(),
        );
    }
    let badges = Badges::new(canvas, area, &network.nodes);
    // The margin leaves room for a frame round the outermost vertices.
    let margin = u16::from(!badges.miniature);
    let room = area.inner(Margin::new(margin, margin));
    let place = |node: &Vertex| {
        let (width, height) = (badges.width.min(room.width), badges.height.min(room.height));
        let along = |part: f32, spare: u16| (part * f32::from(spare)).round() as u16;
        Rect::new(
            room.x + along(node.position.0, room.width - width),
            room.y + along(node.position.1, room.height - height),
            width,
            height,
        )
    };
    let places: Vec<Rect> = network.nodes.iter().map(place).collect();
    let middle = |index: usize| {
        let Rect { x, y, width, height } = places[index];
        Position::new(x + width / 2, 2 * y + height)
    };
    edges::draw(
        canvas,
        area,
        network.edges.iter().map(|edge| (middle(edge.ends.0), middle(edge.ends.1), edge.mark)),
    );

    let nodes =
        || network.nodes.iter().zip(places.iter().copied()).filter(|(_, place)| !place.is_empty());
    for (node, place) in nodes().filter(|_| !badges.miniature) {
        node::draw_frame(canvas, place, node.cell.mark, cursor == Some(Spot::Index(node.vertex)));
    }
    for (node, place) in nodes() {
        badges.draw(canvas, place, node);
        if badges.miniature && cursor == Some(Spot::Index(node.vertex)) {
            cell::draw_cursor(canvas, place);
        }
        canvas.on_click(place, Action::Point(Spot::Index(node.vertex)));
    }
}
