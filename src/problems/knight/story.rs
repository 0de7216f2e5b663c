//! What is said and shown of a tour. The start is move 0.

use super::rules::Knight;
use crate::player::Account;
use crate::problems::path::{Path, PathMove, Story, Walk};
use crate::scene::{Cell, Piece, Square};
use crate::text::{counted, separated, typed_square};

impl Story for Knight {
    const LISTING: &str = include_str!("../../../assets/listings/knight.txt");
    const WITHIN_REACH: &str = "a knight's move from";

    fn question(&self) -> String {
        let (size, start) = (self.size, self.start);
        match (self.closed, size.area()) {
            (true, 1) => "On a 1×1 board the knight has no move to come home by.".into(),
            (true, _) => format!(
                "From {start}, take the knight to every square of the {size} board once, and end a move away from the start."
            ),
            (false, _) => {
                format!("From {start}, take the knight to every square of the {size} board once.")
            }
        }
    }

    fn advance(walk: &Walk<Self>, step: PathMove) -> String {
        let (square, moves) = (step.square(), separated(walk.path.len() - 1));
        match walk.onward(square) {
            Some(onward) => format!(
                "Move {moves} goes to {square}. It has {}, and no untried square has fewer.",
                counted(onward as u64, "onward move")
            ),
            None => format!("The knight has not been to {square}, so move {moves} goes there."),
        }
    }

    fn earlier_visit(&self, moves: usize) -> String {
        match moves {
            0 => "is where the knight started".into(),
            _ => format!("was already visited, by move {}", separated(moves)),
        }
    }

    fn retreat(&self, path: &Path, from: Square) -> String {
        format!("Move {} to {from} is taken back.", separated(path.len()))
    }

    fn outcome(&self, path: &Path) -> Account<PathMove> {
        let last = path.tip().unwrap_or(self.start);
        let full = match path.len() {
            1 => "The one square is visited".into(),
            squares => format!("All {} squares are visited", separated(squares)),
        };
        match (self.closed, self.leads_home(last)) {
            (false, _) => Account::new(format!("{full}, and none twice: a tour.")),
            (true, true) => {
                Account::new(format!("{full}, and one more move leads home: a closed tour."))
            }
            (true, false) => {
                Account::new(format!("{full}, but no move leads from {last} back to the start."))
                    .because("open", None)
            }
        }
    }

    fn text_width(&self) -> usize {
        // With a space, so that neighbours do not run together.
        self.size.area().saturating_sub(1).to_string().len() + 1
    }

    fn cell(&self, _: Square) -> Cell {
        Cell::default()
    }

    fn footprint(&self, path: &Path, moves: usize) -> Option<Piece> {
        let is_tip = moves + 1 == path.len();
        Some(if is_tip { Piece::Knight } else { Piece::Text(moves.to_string()) })
    }

    fn label(&self, step: PathMove) -> String {
        typed_square(step.square().pair())
    }

    fn flags(&self) -> &[&str] {
        if self.closed { &["closed"] } else { &[] }
    }
}
