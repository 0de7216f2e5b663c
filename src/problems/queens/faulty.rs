//! The plain solver with one classic bug. Nothing is staged: the engine runs it like any other.

use std::iter::Take;
use std::sync::Arc;

use super::board::SquaresOfLine;
use super::marked_line::MarkedLine;
use super::{Chessboard, Queens};
use crate::player::Recorded;
use crate::problems::{Bug, Method};
use crate::scene::Square;
use crate::search::{Problem, Status};

#[derive(Clone)]
pub(crate) struct FaultyQueens {
    pub(super) queens: Queens,
    pub(super) bug: Bug,
    pub(super) recorded: Recorded,
}

impl FaultyQueens {
    pub(crate) fn new(chessboard: Arc<Chessboard>, bug: Bug) -> Self {
        Self { queens: Queens::new(chessboard), bug, recorded: Method::with_bug(bug).recorded() }
    }
}

impl Problem for FaultyQueens {
    type Choice = Square;
    type Candidates = Take<SquaresOfLine>;

    fn candidates(&self) -> Self::Candidates {
        self.queens
            .candidates()
            .take(self.queens.chessboard.n - usize::from(self.bug == Bug::ShortLoop))
    }

    fn allows(&self, square: Square) -> bool {
        !MarkedLine::checked_with(Some(self.bug))
            .iter()
            .any(|&line| self.queens.is_marked(line, square))
    }

    fn place(&mut self, square: Square) {
        self.queens.place(square);
    }

    fn unplace(&mut self, square: Square) {
        let left_marked: &[MarkedLine] = match self.bug {
            Bug::SkipUndo => &MarkedLine::ALL,
            Bug::PartialUndo => &[MarkedLine::Sum],
            _ => &[],
        };
        self.queens.unplace(square);
        self.queens.set_marks(left_marked, square, true);
    }

    fn after_prune(&mut self, square: Square) {
        if self.bug == Bug::ExtraUndo {
            self.queens.set_marks(&MarkedLine::ALL, square, false);
        }
    }

    fn after_solution(&mut self) {
        self.recorded.add();
    }

    fn status(&self) -> Status {
        self.queens.status()
    }

    fn heap_size(&self) -> usize {
        self.queens.heap_size()
    }
}
