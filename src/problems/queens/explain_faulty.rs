//! The faulty solver, for someone who is looking: as the plain one, but for what its bug changes.

use serde_json::Value;

use super::{Attack, FaultyQueens, picture};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Recorded, Space};
use crate::scene::{Scene, Spot, Square, Window};
use crate::search::Event;

#[deny(clippy::missing_trait_methods)]
impl Explain for FaultyQueens {
    fn scene(&self, last: Option<Event<Square>>, window: Window) -> Scene {
        let mut board = picture::board(&self.queens.chessboard, &self.queens.placed, last, window);
        self.draw_wrong_marks(last, &mut board);
        self.draw_missed_attacks(last, &mut board);
        Scene::Board(board)
    }

    fn describe(&self, event: Event<Square>) -> Account<Square> {
        self.surprise(event).unwrap_or_else(|| self.queens.describe(event)).and(self.remark(event))
    }

    fn objection(&self, square: Square) -> Option<Account<Square>> {
        match Attack::on(square, &self.queens.placed) {
            Some(_) => Some(self.queens.describe(Event::Prune(square))),
            None => self.surprise(Event::Prune(square)),
        }
    }

    fn question(&self) -> String {
        self.queens.question()
    }

    fn label(&self, square: Square) -> String {
        self.queens.label(square)
    }

    fn spot(&self, square: Square) -> Option<Spot> {
        self.queens.spot(square)
    }

    fn choices_at(&self, spot: Spot) -> Vec<Square> {
        self.queens.choices_at(spot)
    }

    fn phrase(&self, square: Square) -> String {
        self.queens.phrase(square)
    }

    fn level(&self, depth: usize, square: Square) -> String {
        self.queens.level(depth, square)
    }

    fn call(&self, depth: usize, entered_by: Option<Square>) -> String {
        self.queens.call(depth, entered_by)
    }
}

/// It has no key for a trace, since what it says depends on all its marks.
impl Inspect for FaultyQueens {
    fn code(&self, last: Option<Event<Square>>, style: CodeStyle) -> Code {
        self.queens.listing(Some(self.bug), self.recorded, last, style)
    }

    fn recorded(&self) -> Recorded {
        self.recorded
    }

    fn take_as_given(&mut self) {
        self.queens.take_as_given()
    }

    fn json(&self, square: Square) -> Value {
        self.queens.json(square)
    }

    fn answer(&self) -> Answer {
        self.queens.answer()
    }

    fn space(&self) -> Space {
        self.queens.space()
    }

    fn level_ahead(&self, depth: usize) -> String {
        self.queens.level_ahead(depth)
    }

    fn skipped(&self, square: Square) -> Option<String> {
        self.queens.skipped(square)
    }
}
