//! The plain solver, for someone who is looking.

use serde_json::Value;

use super::{Attack, Queens, answers, picture, sentences};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Recorded, Space};
use crate::scene::{Scene, Spot, Square, Window};
use crate::search::Event;

impl Explain for Queens {
    fn question(&self) -> String {
        sentences::question(&self.chessboard)
    }

    fn scene(&self, last: Option<Event<Square>>, window: Window) -> Scene {
        Scene::Board(picture::board(&self.chessboard, &self.placed, last, window))
    }

    fn describe(&self, event: Event<Square>) -> Account<Square> {
        sentences::describe(&self.chessboard, &self.placed, event)
    }

    fn label(&self, square: Square) -> String {
        self.chessboard.place_label(self.chessboard.orient(square).col)
    }

    fn spot(&self, square: Square) -> Option<Spot> {
        Some(Spot::Square(square))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Square> {
        Vec::from_iter(
            spot.square().filter(|square| square.row.max(square.col) < self.chessboard.n),
        )
    }

    fn phrase(&self, square: Square) -> String {
        self.chessboard.place_name(self.chessboard.orient(square).col)
    }

    fn level(&self, _: usize, square: Square) -> String {
        self.chessboard.short_name(self.chessboard.orient(square).row)
    }

    fn call(&self, _: usize, entered_by: Option<Square>) -> String {
        let chessboard = &self.chessboard;
        let after = entered_by.map_or(0, |queen| chessboard.orient(queen).row + 1);
        let line = chessboard.open_lines(&chessboard.givens).find(|&line| line >= after);
        format!("solve({})", chessboard.line_label(line.unwrap_or(chessboard.n)))
    }
}

impl Inspect for Queens {
    fn take_as_given(&mut self) {
        self.chessboard = self.chessboard.asking(self.chessboard.by, &self.placed).into();
    }

    fn json(&self, square: Square) -> Value {
        square.pair().into()
    }

    fn trace_key(&self, event: Event<Square>) -> Option<u64> {
        let square = event.choice()?;
        let culprit = if event == Event::Prune(square) {
            Attack::on(square, &self.placed)?.0
        } else {
            square
        };
        let lines = [square.row, square.col, culprit.row, culprit.col];
        Some(u32::from_le_bytes(lines.map(|line| line as u8)).into())
    }

    fn code(&self, last: Option<Event<Square>>, style: CodeStyle) -> Code {
        self.listing(None, Recorded::default(), last, style)
    }

    fn answer(&self) -> Answer {
        answers::of(self.chessboard.n, &self.placed)
    }

    fn space(&self) -> Space {
        let n = self.chessboard.n;
        Space::Assignments { values: n, variables: n.saturating_sub(self.placed.len()) }
    }

    fn level_ahead(&self, depth: usize) -> String {
        let line = self.chessboard.open_lines(&self.placed).nth(depth);
        line.map(|line| self.chessboard.short_name(line)).unwrap_or_default()
    }

    fn skipped(&self, square: Square) -> Option<String> {
        Some(sentences::skipped(&self.chessboard, &self.placed, square))
    }
}
