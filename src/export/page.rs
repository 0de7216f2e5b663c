//! What surrounds a picture: the heading, the caption and the counters.

use zeno::Point;

use super::drawing::{Drawing, Outline, Pen};
use super::text::{Align, Text};
use super::{Inks, Pictured};
use crate::player::{Player, Position};
use crate::search::{Counter, Event};
use crate::text::{counted, separated};
use crate::theme::Accent;

const MARGIN: f32 = 24.0;
const NARROWEST: f32 = 600.0;
const HEADING: f32 = 44.0;
const LINE: f32 = 24.0;

const MOST_LINES: usize = 6;

pub(super) struct Page<'a> {
    title: &'a str,
    position: Position,
    pub(super) caption: String,
    pub(super) inks: &'a Inks,
}

impl<'a> Page<'a> {
    pub(super) fn new(
        title: &'a str,
        pictured: &[Pictured],
        player: &dyn Player,
        inks: &'a Inks,
    ) -> Self {
        let (position, narration) = (player.position(), player.narration());
        let sentences = match (pictured.contains(&Pictured::Board), narration.ending) {
            (false, Some(ending)) if position.last.is_some() => {
                let nodes = counted(position.totals.get(Counter::Tried) + 1, "node");
                vec![format!("The tree has {nodes}."), ending]
            }
            (_, ending) => {
                let all = [Some(narration.sentence), narration.saving, ending];
                all.into_iter().flatten().collect()
            }
        };
        Self { title, position, caption: sentences.join(" "), inks }
    }

    pub(super) fn heading(&self) -> String {
        format!("{}, {}", self.title, self.step())
    }

    /// How many lines the caption takes under a picture so wide.
    pub(super) fn caption_lines(&self, width: f32) -> usize {
        self.wrapped(width).len()
    }

    /// The page, with the picture at the top and in the middle of so much room.
    pub(super) fn around(
        &self,
        (width, height): (f32, f32),
        lines: usize,
        picture: Drawing,
    ) -> Drawing {
        let (inks, width) = (self.inks, width.max(NARROWEST).ceil());
        let caption_top = MARGIN + HEADING + height.ceil() + LINE + 4.0;
        let counters = caption_top + lines as f32 * LINE + 8.0;
        let mut page = Drawing::new(width + 2.0 * MARGIN, counters + MARGIN + 4.0);
        let middle = Point::new(page.width / 2.0, page.height / 2.0);
        let sheet = Outline::rectangle(page.width, page.height);
        page.path(middle, &sheet, Pen::Fill, inks.paper);

        let top = MARGIN + 12.0;
        let step = Text::new(self.step(), 17.0).aligned(Align::End);
        let title = Text::new(self.title, 21.0).bold().aligned(Align::Start);
        let title = title.within(width - step.width() - 140.0);
        let is_news = |&event: &Event| !self.position.finished || event == Event::Solution;
        if let Some(event) = self.position.last.filter(is_news) {
            let at = Point::new(MARGIN + width - step.width() - 70.0, top);
            let name = Text::new(event.name(), 15.0).bold();
            let accent = inks.accent(Accent::of(event));
            page.path(at, &Outline::rounded(108.0, 26.0, 13.0), Pen::Fill, accent);
            page.text(at, name, accent.ink());
        }
        page.text(Point::new(MARGIN, top), title, inks.text);
        page.text(Point::new(MARGIN + width, top), step, inks.text);

        let left = ((page.width - picture.width) / 2.0).round();
        page.insert(Point::new(left, MARGIN + HEADING), picture);

        for (number, line) in self.wrapped(width).into_iter().enumerate() {
            let at = Point::new(MARGIN, caption_top + number as f32 * LINE);
            page.text(at, line, inks.text);
        }
        let totals = Text::new(self.counters(), 14.0).aligned(Align::Start);
        let at = Point::new(MARGIN, counters);
        page.text(at, totals.within(width), inks.palette.muted);
        for shape in &mut page.shapes {
            shape.colour = inks.printed(shape.colour);
        }
        page
    }

    fn wrapped(&self, width: f32) -> Vec<Text> {
        let caption = Text::new(&self.caption, 17.0).aligned(Align::Start);
        caption.wrapped(width.max(NARROWEST), MOST_LINES)
    }

    fn step(&self) -> String {
        format!("step {}", separated(self.position.totals.steps))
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
