//! What is said and shown of a maze.

use serde_json::Value;

use super::Maze;
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Recorded};
use crate::problems::shared::path::{PathMove, Squares, objection};
use crate::scene::{Cell, Ground, Mark, Pattern, Piece, Scene, Spot, Square, Window};
use crate::search::{Event, Problem, Status};
use crate::text::{counted, separated};

const LISTING: &str = include_str!("../../../assets/listings/maze.txt");

fn direction(step: PathMove) -> &'static str {
    step.side(["down", "left", "right", "up"]).unwrap_or("on")
}

fn earlier_visit(moves: usize) -> String {
    match moves {
        0 => "is already on the path: it is the start".into(),
        _ => format!("is already on the path, from move {}", separated(moves)),
    }
}

impl Maze {
    /// Such as "the goal".
    pub(crate) fn target(&self) -> &'static str {
        if self.map.goals.len() == 1 { "the goal" } else { "a goal" }
    }

    /// Whether a wall is what has refused the latest move.
    fn is_barred(&self, last: Option<Event<PathMove>>) -> bool {
        matches!(last, Some(Event::Prune(step)) if self.path.can_reach(step) && self.is_walled_off(step))
    }

    fn cell(&self, square: Square) -> Cell {
        let mut cell = if self.goals.contains(square) {
            Cell::text('G', Mark::Given)
        } else if square == self.map.start {
            Cell::text('S', Mark::Given)
        } else {
            Cell::default()
        };
        if self.map.walls[square] {
            cell.ground = Ground::Wall;
        }
        if self.trail.dead_ends.contains(square) {
            cell.mark = Mark::DeadEnd;
        }
        if let Some(fences) = &self.map.fences {
            cell.fences = fences[square];
        }
        cell
    }

    fn retreat(&self, from: PathMove) -> Account<PathMove> {
        let changed = self.trail.recorded.changed_by(Event::Backtrack(from));
        Account::new(format!("The path leaves {}.", self.path.name(from.square())))
            .and(self.method.skips_undo().then(|| "Its mark stays.".into()))
            .and(changed.map(|_| "Every recorded answer loses that square too.".into()))
    }
}

impl Explain for Maze {
    fn question(&self) -> String {
        let goal = match self.map.goals[..] {
            [goal] => format!("G at {}", self.path.name(goal)),
            _ => "any G".into(),
        };
        format!(
            "Find a way from S at {} to {goal}. From each square, try down, left, right and up.",
            self.path.name(self.map.start)
        )
    }

    fn scene(&self, last: Option<Event<PathMove>>, window: Window) -> Scene {
        let lost = Squares::of(self.path.size, self.trail.lost.iter().copied());
        let mut board = self.path.board(last, self.is_barred(last), window, |square| {
            let cell = self.cell(square);
            if lost.contains(square) { Cell { mark: Mark::Missing, ..cell } } else { cell }
        });
        board.pattern = if self.map.fences.is_some() { Pattern::Fenced } else { Pattern::Plain };
        let walker =
            self.path.tip().filter(|_| self.path.len() > 1 && self.status() == Status::Open);
        if let Some(cell) = walker.and_then(|tip| board.cell_mut(tip)) {
            cell.piece = Piece::Text("●".into());
        }
        Scene::Board(board)
    }

    fn describe(&self, event: Event<PathMove>) -> Account<PathMove> {
        match event {
            Event::Place(step) => Account::new(format!(
                "The way {} is open, so the path goes to {}.",
                direction(step),
                self.path.name(step.square())
            )),
            Event::Prune(step) if self.is_barred(Some(event)) => Account::new(format!(
                "A wall blocks the way {} to {}.",
                direction(step),
                self.path.name(step.square())
            ))
            .because("wall", None),
            Event::Prune(step) => self.path.refusal(step, "next to", earlier_visit),
            Event::Backtrack(step) => self.retreat(step),
            Event::Solution => {
                let moves = counted(self.path.len() as u64 - 1, "move");
                Account::new(format!("The path has reached {}, in {moves}.", self.target()))
            }
            Event::Narrow | Event::Fail => unreachable!("no way is narrowed, and none fails"),
        }
    }

    fn label(&self, step: PathMove) -> String {
        step.side(["↓", "←", "→", "↑"]).unwrap_or("·").into()
    }

    fn phrase(&self, step: PathMove) -> String {
        match step.heading {
            Some(_) => format!("going {}", direction(step)),
            None => self.path.name(step.square()),
        }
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

impl Inspect for Maze {
    fn take_as_given(&mut self) {
        self.path.take_as_given();
    }

    fn json(&self, step: PathMove) -> Value {
        step.json()
    }

    fn level_ahead(&self, depth: usize) -> String {
        format!("move {}", self.path.len_at(depth))
    }

    fn answer(&self) -> Answer {
        self.path.answer()
    }

    fn recorded(&self) -> Recorded {
        self.trail.recorded
    }

    fn code(&self, last: Option<Event<PathMove>>, _: CodeStyle) -> Code {
        let (mut code, is_barred) =
            (self.path.loop_locals(self.method.code(LISTING, &[]), last), self.is_barred(last));
        if last.and_then(Event::choice).is_some() {
            code = code.local("wall", is_barred, is_barred);
        }
        let recorded = self.trail.recorded;
        (self.path.path_locals(code, matches!(last, Some(Event::Prune(_))) && !is_barred)).local_if(
            "answers",
            recorded.is_shared().then(|| format!("{} × path itself", recorded.count())),
        )
    }
}
