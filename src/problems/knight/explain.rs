//! What is said and shown of a tour. The start is move 0.

use serde_json::Value;

use super::Knight;
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Space};
use crate::problems::shared::path::{PathMove, objection};
use crate::scene::{Cell, Piece, Scene, Spot, Square, Window};
use crate::search::{Event, Problem};
use crate::text::{counted, separated};

const LISTING: &str = include_str!("../../../assets/listings/knight.txt");

impl Knight {
    fn outcome(&self) -> Account<PathMove> {
        let last = self.path.tip().unwrap_or(self.start);
        let full = match self.path.len() {
            1 => "The one square is visited".into(),
            squares => format!("All {} squares are visited", separated(squares)),
        };
        match (self.closed, self.may_end(last)) {
            (false, _) => Account::new(format!("{full}, and none twice: a tour.")),
            (true, true) => {
                Account::new(format!("{full}, and one more move leads home: a closed tour."))
            }
            (true, false) => Account::new(format!(
                "{full}, but no move leads from {} back to the start.",
                self.path.name(last)
            ))
            .because("open", None),
        }
    }

    fn jump(&self, square: Square) -> String {
        let (moves, name) = (separated(self.path.len() - 1), self.path.name(square));
        if !self.follows_warnsdorff() {
            return format!("The knight has not been to {name}, so move {moves} goes there.");
        }
        let onward = counted(self.onward_moves(square) as u64, "onward move");
        format!("Move {moves} goes to {name}. It has {onward}, and no untried square has fewer.")
    }
}

fn earlier_visit(moves: usize) -> String {
    match moves {
        0 => "is where the knight started".into(),
        _ => format!("was already visited, by move {}", separated(moves)),
    }
}

impl Explain for Knight {
    fn question(&self) -> String {
        let (size, start) = (self.path.size, self.path.name(self.start));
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

    fn scene(&self, last: Option<Event<PathMove>>, window: Window) -> Scene {
        let mut board = self.path.board(last, false, window, |_| Cell::default());
        // With a space, so that neighbours do not run together.
        board.text_width = self.path.size.area().saturating_sub(1).to_string().len() + 1;
        for (moves, square) in self.path.squares().enumerate() {
            if let Some(cell) = board.cell_mut(square) {
                cell.piece = if moves + 1 == self.path.len() {
                    Piece::Knight
                } else {
                    Piece::Text(moves.to_string())
                };
            }
        }
        for jump in self.candidates().filter(|&jump| self.follows_warnsdorff() && self.allows(jump))
        {
            if let Some(cell) = board.cell_mut(jump.square()) {
                cell.note = Some(format!("→{}", self.onward_moves(jump.square())));
            }
        }
        Scene::Board(board)
    }

    fn describe(&self, event: Event<PathMove>) -> Account<PathMove> {
        match event {
            Event::Place(step) => Account::new(self.jump(step.square())),
            Event::Prune(step) => self.path.refusal(step, "a knight's move from", earlier_visit),
            Event::Backtrack(step) => Account::new(format!(
                "Move {} to {} is taken back.",
                separated(self.path.len()),
                self.phrase(step)
            )),
            Event::Solution | Event::Fail => self.outcome(),
            Event::Narrow => unreachable!("a tour has no values to remove"),
        }
    }

    fn label(&self, step: PathMove) -> String {
        self.path.coordinates.typed(step.square().pair()).to_string()
    }

    fn phrase(&self, step: PathMove) -> String {
        self.path.name(step.square())
    }

    fn spot(&self, step: PathMove) -> Option<Spot> {
        Some(Spot::Square(step.square()))
    }

    fn choices_at(&self, spot: Spot) -> Vec<PathMove> {
        self.path.moves_to(spot)
    }

    fn objection(&self, step: PathMove) -> Option<Account<PathMove>> {
        objection(self, step)
    }

    fn level(&self, depth: usize, _: PathMove) -> String {
        self.level_ahead(depth)
    }

    fn call(&self, _: usize, entered_by: Option<PathMove>) -> String {
        self.path.call(entered_by)
    }
}

impl Inspect for Knight {
    fn take_as_given(&mut self) {
        self.path.take_as_given();
    }

    fn json(&self, step: PathMove) -> Value {
        step.json()
    }

    fn space(&self) -> Space {
        Space::Uncounted { levels: Some(self.path.size.area() - self.path.len()) }
    }

    fn level_ahead(&self, depth: usize) -> String {
        format!("move {}", self.path.len_at(depth))
    }

    fn answer(&self) -> Answer {
        self.path.answer()
    }

    fn code(&self, last: Option<Event<PathMove>>, _: CodeStyle) -> Code {
        let code = self.method.code(LISTING, if self.closed { &["closed"] } else { &[] });
        self.path
            .path_locals(self.path.loop_locals(code, last), matches!(last, Some(Event::Prune(_))))
    }
}
