//! What surrounds the panes of a picture: the heading, the caption and the counters.

use zeno::Point;

use super::drawing::Drawing;
use super::outline::{Outline, Pen};
use super::text::{Align, Text};
use super::{Exporter, Inks, Pictured};
use crate::player::Position;
use crate::search::{Counter, Event};
use crate::text::{counted, separated};
use crate::theme::Accent;

const MARGIN: f32 = 24.0;
const BARE_MARGIN: f32 = 8.0;
/// Between two panes.
const GAP: f32 = 32.0;
const NARROWEST: f32 = 600.0;
const HEADING: f32 = 44.0;
const LINE: f32 = 24.0;

const MOST_LINES: usize = 6;

pub(super) struct Page<'a> {
    title: &'a str,
    position: Position,
    pub(super) caption: String,
    pub(super) inks: &'a Inks,
    pub(super) is_bare: bool,
}

/// What each part needs on the page where it is largest. All pages give it that much, so nothing jumps.
#[derive(Default)]
pub(super) struct Room {
    pub(super) panes: Vec<Point>,
    caption_lines: usize,
    /// The width of "step 12".
    step: f32,
}

impl Room {
    pub(super) fn make_way_for(&mut self, page: &Page, panes: &[Drawing]) {
        self.widen(panes.iter().map(Drawing::size));
        self.caption_lines = self.caption_lines.max(page.wrapped(self.size().x).len());
        self.step = self.step.max(page.step_text().width());
    }

    /// Takes in panes of these sizes.
    pub(super) fn widen(&mut self, sizes: impl ExactSizeIterator<Item = Point>) {
        self.panes.resize(sizes.len(), Point::ZERO);
        for (room, size) in self.panes.iter_mut().zip(sizes) {
            *room = Point::new(room.x.max(size.x), room.y.max(size.y)).ceil();
        }
    }

    /// Of all the panes, side by side.
    pub(super) fn size(&self) -> Point {
        let beside = |all: Point, pane: &Point| Point::new(all.x + GAP + pane.x, all.y.max(pane.y));
        self.panes.iter().fold(Point::new(-GAP, 0.0), beside)
    }
}

impl<'a> Page<'a> {
    /// At the exporter's step.
    pub(super) fn new(exporter: &'a Exporter, pictured: &[Pictured]) -> Self {
        let Exporter { player, title, inks, is_bare, .. } = exporter;
        let (position, narration) = (player.position(), player.narration());
        let sentences = match (pictured.contains(&Pictured::Board), narration.ending) {
            (false, Some(ending)) if position.last.is_some() => {
                let hides_pruned =
                    |pane: &Pictured| matches!(pane, Pictured::Tree(tree) if tree.hides_pruned);
                let (nodes, which) = match pictured.iter().any(hides_pruned) {
                    true => (position.totals.placed, ", not counting those that were pruned"),
                    false => (position.totals.get(Counter::Tried), ""),
                };
                vec![format!("The tree has {}{which}.", counted(nodes + 1, "node")), ending]
            }
            (_, ending) => {
                let all = [Some(narration.sentence), narration.saving, ending];
                all.into_iter().flatten().collect()
            }
        };
        Self { title, position, caption: sentences.join(" "), inks, is_bare: *is_bare }
    }

    pub(super) fn heading(&self) -> String {
        format!("{}, {}", self.title, self.step_text().words())
    }

    pub(super) fn around(&self, panes: Vec<Drawing>, room: &Room) -> Drawing {
        let size = room.size();
        let (mut page, top) = match self.is_bare {
            true => {
                let margins = 2.0 * BARE_MARGIN;
                (Drawing::sheet(size.x + margins, size.y + margins, self.inks.paper), BARE_MARGIN)
            }
            false => (self.words(room), MARGIN + HEADING),
        };
        let mut left = ((page.width - size.x) / 2.0).round();
        for (pane, room) in panes.into_iter().zip(&room.panes) {
            page.insert(Point::new(left, top), pane);
            left += room.x + GAP;
        }
        self.inks.print(page)
    }

    /// The page without its panes.
    fn words(&self, room: &Room) -> Drawing {
        let (inks, width) = (self.inks, room.size().x.max(NARROWEST));
        let caption_top = MARGIN + HEADING + room.size().y + LINE + 4.0;
        let counters = caption_top + room.caption_lines as f32 * LINE + 8.0;
        let mut page = Drawing::sheet(width + 2.0 * MARGIN, counters + MARGIN + 4.0, inks.paper);

        let top = MARGIN + 12.0;
        let title = Text::new(self.title, 21.0).bold().aligned(Align::Start);
        let is_news = |&event: &Event| !self.position.finished || event == Event::Solution;
        if let Some(event) = self.position.last.filter(is_news) {
            let at = Point::new(MARGIN + width - room.step - 70.0, top);
            let accent = inks.accent(Accent::of(event));
            page.path(at, &Outline::rounded(108.0, 26.0, 13.0), Pen::Fill, accent);
            page.text(at, Text::new(event.name(), 15.0).bold(), accent.ink());
        }
        page.text(Point::new(MARGIN, top), title.within(width - room.step - 140.0), inks.text);
        page.text(Point::new(MARGIN + width, top), self.step_text(), inks.text);

        for (number, line) in self.wrapped(width).into_iter().enumerate() {
            let at = Point::new(MARGIN, caption_top + number as f32 * LINE);
            page.text(at, line, inks.text);
        }
        let totals = Text::new(self.counters(), 14.0).aligned(Align::Start);
        page.text(Point::new(MARGIN, counters), totals.within(width), inks.palette.muted);
        page
    }

    fn wrapped(&self, width: f32) -> Vec<Text> {
        let caption = Text::new(&self.caption, 17.0).aligned(Align::Start);
        caption.wrapped(width.max(NARROWEST), MOST_LINES)
    }

    fn step_text(&self) -> Text {
        Text::new(format!("step {}", separated(self.position.totals.steps)), 17.0)
            .aligned(Align::End)
    }

    fn counters(&self) -> String {
        let totals = self.position.totals;
        format!(
            "{} placed · {} pruned · {} · {}",
            separated(totals.placed),
            separated(totals.pruned),
            counted(totals.backtracks, "backtrack"),
            counted(totals.solutions, "solution")
        )
    }
}
