//! The knight's tour: jump to each square that has not been visited, until all have.

use crate::problems::shared::path::{JUMPS, Moves, Path, PathMove};
use crate::problems::{Method, Order};
use crate::scene::{Size, Square};
use crate::search::{Problem, Status};

#[derive(Clone)]
pub(crate) struct Knight {
    pub(crate) path: Path,
    pub(crate) start: Square,
    /// The last square must be a move away from the first.
    pub(crate) closed: bool,
    pub(super) method: Method,
}

impl Problem for Knight {
    type Choice = PathMove;
    type Candidates = Moves;

    #[inline(always)]
    fn candidates(&self) -> Moves {
        let jumps = self.path.moves();
        if self.follows_warnsdorff() {
            jumps.ranked(|square| self.onward_moves(square))
        } else {
            jumps
        }
    }

    #[inline(always)]
    fn allows(&self, jump: PathMove) -> bool {
        !self.path.has_visited(jump.square())
    }

    #[inline(always)]
    fn place(&mut self, jump: PathMove) {
        self.path.push(jump);
    }

    #[inline(always)]
    fn unplace(&mut self, _: PathMove) {
        self.path.pop();
    }

    #[inline(always)]
    fn status(&self) -> Status {
        match self.path.tip().filter(|_| self.path.len() == self.path.size.area()) {
            None => Status::Open,
            Some(last) if self.may_end(last) => Status::Solved,
            Some(_) => Status::Failed,
        }
    }

    fn heap_size(&self) -> usize {
        self.path.heap_size()
    }
}

impl Knight {
    pub(crate) fn new(size: Size, start: Square, closed: bool) -> Self {
        Self { path: Path::new(size, &JUMPS, Some(start)), start, closed, method: Method::PLAIN }
    }

    pub(crate) fn with_method(&self, method: Method) -> Self {
        Self { method, ..self.clone() }
    }

    /// Whether a tour may end on this square.
    pub(crate) fn may_end(&self, square: Square) -> bool {
        !self.closed || JUMPS.between(square, self.start).is_some()
    }

    pub(super) fn follows_warnsdorff(&self) -> bool {
        self.method.order() == Order::Warnsdorff
    }

    /// How many unvisited squares lie one jump from this one.
    pub(super) fn onward_moves(&self, square: Square) -> usize {
        self.path.around(square).filter(|&next| !self.path.has_visited(next)).count()
    }
}

impl AsRef<Path> for Knight {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}
