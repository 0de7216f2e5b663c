//! The solver of every path problem: extend the path by one move, and never visit a square twice.

use std::sync::Arc;

use super::trail::Trail;
use super::{Candidates, Heading, Path, PathMove};
use crate::problems::{Bug, Method, Order};
use crate::scene::{Size, Square};
use crate::search::{Problem, Status};

/// How one path problem differs from the next.
pub(crate) trait Rules: Send + Sync + 'static {
    /// The moves, in the order of trying.
    const HEADINGS: &[Heading];
    /// Whether the picture remembers where the path has been.
    const LEAVES_TRAIL: bool = false;

    fn size(&self) -> Size;

    /// The first square, unless that too is to be chosen.
    fn start(&self) -> Option<Square>;

    /// Whether the path may go on to this square, had it never been there.
    fn admits(&self, path: &Path, to: Square) -> bool;

    fn status(&self, path: &Path) -> Status;

    /// The squares one move away, whatever is on them.
    #[inline]
    fn around(&self, square: Square) -> impl Iterator<Item = Square> {
        Heading::around(Self::HEADINGS, square, self.size())
    }
}

pub(crate) struct Walk<R> {
    pub(crate) rules: Arc<R>,
    pub(crate) path: Path,
    /// How many squares of the path were there before the search began.
    pub(crate) given: usize,
    pub(crate) method: Method,
    pub(crate) trail: Option<Trail>,
}

// Deriving it would ask that the rules be cloned too.
impl<R> Clone for Walk<R> {
    fn clone(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            path: self.path.clone(),
            given: self.given,
            method: self.method,
            trail: self.trail.clone(),
        }
    }
}

impl<R: Rules> Walk<R> {
    pub(crate) fn new(rules: Arc<R>, method: Method) -> Self {
        let mut walk = Self {
            path: Path::new(rules.size()),
            given: rules.start().is_some().into(),
            trail: R::LEAVES_TRAIL.then(|| Trail::new(rules.size())),
            method,
            rules,
        };
        if let Some(start) = walk.rules.start() {
            walk.place(PathMove::new(start, None));
        }
        walk
    }

    /// Whether the latest visit to this square led to no answer.
    #[inline]
    pub(crate) fn is_dead_end(&self, square: Square) -> bool {
        let trail = self.trail.as_ref();
        trail.is_some_and(|trail| trail.dead_ends.contains(square))
    }

    /// Under Warnsdorff's rule, how many unvisited squares lie one move from this one.
    #[inline]
    pub(crate) fn onward(&self, square: Square) -> Option<usize> {
        let free = |&next: &Square| !self.path.has_visited(next);
        (self.method.order() == Order::Warnsdorff)
            .then(|| self.rules.around(square).filter(free).count())
    }
}

impl<R: Rules> Problem for Walk<R> {
    type Choice = PathMove;
    type Candidates = Candidates;

    #[inline]
    fn candidates(&self) -> Candidates {
        let Some(tip) = self.path.tip() else {
            return Candidates::anywhere(self.path.size);
        };
        let moves = Candidates::moves(tip, R::HEADINGS, self.path.size);
        match self.method.order() {
            Order::Warnsdorff => moves.ranked(|square| self.onward(square).unwrap_or(0)),
            _ => moves,
        }
    }

    #[inline]
    fn allows(&self, step: PathMove) -> bool {
        self.rules.admits(&self.path, step.square()) && !self.path.has_visited(step.square())
    }

    #[inline]
    fn place(&mut self, step: PathMove) {
        self.path.steps.push(step);
        self.path.visited.set(step.square(), true);
        if let Some(trail) = &mut self.trail
            && self.rules.status(&self.path) == Status::Solved
        {
            trail.arrive(&self.path);
        }
    }

    #[inline]
    fn unplace(&mut self, step: PathMove) {
        self.path.steps.pop();
        if self.method.bug != Some(Bug::SkipUndo) {
            self.path.visited.set(step.square(), false);
        }
        if let Some(trail) = &mut self.trail {
            trail.leave(&self.path, step.square());
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.rules.status(&self.path)
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.path.steps.as_slice())
            + self.path.visited.heap_size()
            + self.trail.as_ref().map_or(0, Trail::heap_size)
    }
}
