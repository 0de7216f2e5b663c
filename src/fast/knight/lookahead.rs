//! The plain solver with foresight: it gives up on a path as soon as that strands a square.

use crate::fast::path;
use crate::player::Answers;
use crate::problems::knight::Knight;
use crate::problems::shared::path::{Moves, PathMove};
use crate::scene::{Grid, Square};
use crate::search::{Problem, Status};

#[derive(Clone)]
pub(super) struct Lookahead {
    knight: Knight,
    /// For each square, how many unvisited ones are a move away. The way home counts as one more.
    exits: Grid<u8>,
    /// How many unvisited squares have too few exits to pass through. Each must come next or last.
    cornered: usize,
    /// A known tour, whose moves are tried first.
    guide: Option<Vec<Square>>,
}

impl Lookahead {
    /// Finds the tours that the plain solver finds, in its order.
    pub(super) fn in_order(knight: &Knight) -> Self {
        let start = knight.start;
        let exits = Grid::from_fn(knight.path.size, |square| {
            let usable = |&next: &Square| knight.closed || next != start;
            knight.path.around(square).filter(usable).count() as u8
        });
        let is_cornered = |&square: &Square| square != start && exits[square] < 2;
        Self {
            knight: knight.clone(),
            cornered: knight.path.size.squares().filter(is_cornered).count(),
            exits,
            guide: None,
        }
    }

    /// Finds this tour first, without a backtrack, and then all the others. It may be empty.
    pub(super) fn starting_with(knight: &Knight, tour: Vec<Square>) -> Self {
        Self { guide: Some(tour), ..Self::in_order(knight) }
    }

    pub(super) fn answers(self) -> Answers<'static> {
        path::answers(self, |solver| &solver.knight.path)
    }

    #[inline]
    fn is_cornered(&self, square: Square) -> bool {
        self.exits[square] < 2 && !self.knight.path.has_visited(square)
    }

    fn is_hopeless(&self) -> bool {
        let (knight, path) = (&self.knight, &self.knight.path);
        let may_come_next = |tip| knight.path.around(tip).any(|next| self.is_cornered(next));
        let last = usize::from(!knight.closed);
        let homeless = knight.closed && self.exits[knight.start] == 0;
        homeless
            || self.cornered > last + 1
            || self.cornered == last + 1 && !path.tip().is_some_and(may_come_next)
    }
}

impl Problem for Lookahead {
    type Choice = PathMove;
    type Candidates = Moves;

    fn candidates(&self) -> Moves {
        let (moves, path) = (self.knight.candidates(), &self.knight.path);
        match &self.guide {
            // Off the known tour, Warnsdorff's rule is the best guess.
            Some(tour) => moves.ranked(|square| {
                let is_known = tour.get(path.len()) == Some(&square);
                if is_known { 0 } else { 1 + usize::from(self.exits[square]) }
            }),
            None => moves,
        }
    }

    #[inline]
    fn allows(&self, step: PathMove) -> bool {
        self.knight.allows(step)
    }

    #[inline]
    fn place(&mut self, step: PathMove) {
        self.cornered -= usize::from(self.is_cornered(step.square()));
        self.knight.place(step);
        for next in self.knight.path.around(step.square()) {
            self.exits[next] -= 1;
            self.cornered += usize::from(self.exits[next] == 1 && self.is_cornered(next));
        }
    }

    #[inline]
    fn unplace(&mut self, step: PathMove) {
        for next in self.knight.path.around(step.square()) {
            self.cornered -= usize::from(self.exits[next] == 1 && self.is_cornered(next));
            self.exits[next] += 1;
        }
        self.knight.unplace(step);
        self.cornered += usize::from(self.is_cornered(step.square()));
    }

    #[inline]
    fn status(&self) -> Status {
        match self.knight.status() {
            Status::Open if self.is_hopeless() => Status::Failed,
            status => status,
        }
    }

    fn heap_size(&self) -> usize {
        self.knight.heap_size() + self.exits.cells().len()
    }
}
