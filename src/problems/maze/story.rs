//! What is said and shown of a maze.

use super::rules::Maze;
use crate::player::{Account, Code};
use crate::problems::path::{Path, PathMove, Rules, Story, Walk};
use crate::scene::{Cell, Ground, Mark, Pattern, Piece, Square};
use crate::search::Status;
use crate::text::{counted, separated};

fn direction(step: PathMove) -> &'static str {
    step.side(["down", "left", "right", "up"]).unwrap_or("on")
}

impl Story for Maze {
    const LISTING: &str = include_str!("../../../assets/listings/maze.txt");
    const WITHIN_REACH: &str = "next to";

    fn question(&self) -> String {
        let goal = match self.map.goals[..] {
            [goal] => format!("G at {goal}"),
            _ => "any G".into(),
        };
        format!(
            "Find a way from S at {} to {goal}. From each square, try down, left, right and up.",
            self.map.start
        )
    }

    fn advance(_: &Walk<Self>, step: PathMove) -> String {
        format!("The way {} is open, so the path goes to {}.", direction(step), step.square())
    }

    fn barrier(&self, path: &Path, step: PathMove) -> Option<Account<PathMove>> {
        let sentence =
            || format!("A wall blocks the way {} to {}.", direction(step), step.square());
        (!self.admits(path, step.square())).then(|| Account::new(sentence()).because("wall", None))
    }

    fn earlier_visit(&self, moves: usize) -> String {
        match moves {
            0 => "is already on the path: it is the start".into(),
            _ => format!("is already on the path, from move {}", separated(moves)),
        }
    }

    fn retreat(&self, _: &Path, from: Square) -> String {
        format!("The path leaves {from}.")
    }

    fn outcome(&self, path: &Path) -> Account<PathMove> {
        let moves = counted(path.len() as u64 - 1, "move");
        Account::new(format!("The path has reached {}, in {moves}.", self.target()))
    }

    fn pattern(&self) -> Pattern {
        match self.map.fences {
            Some(_) => Pattern::Fenced,
            None => Pattern::Plain,
        }
    }

    fn footprint(&self, path: &Path, moves: usize) -> Option<Piece> {
        let is_tip = moves > 0 && moves + 1 == path.len();
        (is_tip && self.status(path) == Status::Open).then(|| Piece::Text("●".into()))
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
        if let Some(fences) = &self.map.fences {
            cell.fences = fences[square];
        }
        cell
    }

    fn label(&self, step: PathMove) -> String {
        step.side(["↓", "←", "→", "↑"]).unwrap_or("·").into()
    }

    fn locals(&self, code: Code, _: usize, _: PathMove, barred: bool) -> Code {
        code.local("wall", barred, barred)
    }

    fn phrase(&self, step: PathMove) -> String {
        match step.heading {
            Some(_) => format!("going {}", direction(step)),
            None => step.square().to_string(),
        }
    }
}
