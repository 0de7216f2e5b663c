//! The plain solver with one classic bug. Nothing is staged: the engine runs it like any other.

use super::marks::Line;
use super::solver::{Queens, Row};
use crate::problems::Bug;
use crate::scene::Square;
use crate::search::{Problem, Status};

/// What is wrong with a solver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fault {
    pub(crate) bug: Bug,
    /// How many answers have been recorded. `shared-solution` goes on changing them all.
    pub(crate) recorded: u64,
}

impl Fault {
    pub(crate) fn new(bug: Bug) -> Self {
        Self { bug, recorded: 0 }
    }

    /// The marks that the solver looks at before it places a queen.
    pub(crate) fn checked(self) -> &'static [Line] {
        match self.bug {
            Bug::OneDiagonal => &[Line::Col, Line::Diff],
            _ => &Line::ALL,
        }
    }

    /// The marks that it clears when it lifts a queen.
    fn cleared(self) -> &'static [Line] {
        match self.bug {
            Bug::SkipUndo => &[],
            Bug::PartialUndo => &[Line::Col, Line::Diff],
            _ => &Line::ALL,
        }
    }
}

impl Problem for Queens<Fault> {
    type Choice = Square;
    type Candidates = Row;

    fn candidates(&self) -> Row {
        let short = self.fault.bug == Bug::ShortLoop;
        Row::new(self.next_row(), self.rules.n - usize::from(short))
    }

    fn allows(&self, square: Square) -> bool {
        !self.marks.any(self.fault.checked(), square)
    }

    fn place(&mut self, square: Square) {
        self.put(square);
    }

    fn unplace(&mut self, square: Square) {
        self.lift(square);
        self.marks.set(self.fault.cleared(), square, false);
    }

    fn after_prune(&mut self, square: Square) {
        if self.fault.bug == Bug::ExtraUndo {
            self.marks.set(&Line::ALL, square, false);
        }
    }

    fn after_solution(&mut self) {
        self.fault.recorded += 1;
    }

    fn status(&self) -> Status {
        self.standing()
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.placed.as_slice())
    }
}
