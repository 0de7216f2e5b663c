//! The path so far, and the marks that keep it from crossing itself.

use super::{Headings, Moves, PathMove, Squares};
use crate::player::Answer;
use crate::scene::{Size, Square};
use crate::text::Coordinates;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    pub(crate) size: Size,

    pub(crate) headings: &'static Headings,
    /// The first square, unless that too is to be chosen.
    pub(crate) start: Option<Square>,
    pub(super) steps: Vec<PathMove>,
    /// The squares of `steps`, unless a bug has left others marked.
    pub(super) visited: Squares,
    /// How many squares were there before the search began.
    pub(super) given: usize,
    pub(crate) coordinates: Coordinates,
}

impl Path {
    pub(crate) fn new(size: Size, headings: &'static Headings, start: Option<Square>) -> Self {
        let steps = Vec::from_iter(start.map(|start| PathMove::new(start, None)));
        Self {
            size,
            headings,
            start,
            given: steps.len(),
            steps,
            visited: Squares::of(size, start),
            coordinates: Coordinates::default(),
        }
    }

    /// The moves from its tip that stay on the board or, if it is empty, every square.
    #[inline(always)]
    pub(crate) fn moves(&self) -> Moves {
        match self.tip() {
            Some(tip) => Moves::on_board(tip, self.headings, self.size),
            None => Moves::anywhere(self.size),
        }
    }

    /// The squares one move away from this one, whatever is on them.
    #[inline(always)]
    pub(crate) fn around(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        self.headings.iter().filter_map(move |heading| square.moved(heading.offset(), size))
    }

    /// Makes a move, and marks its square.
    #[inline(always)]
    pub(crate) fn push(&mut self, step: PathMove) {
        self.steps.push(step);
        self.visited.set(step.square(), true);
    }

    /// Takes the latest move back, and clears its mark.
    #[inline(always)]
    pub(crate) fn pop(&mut self) {
        if let Some(step) = self.steps.pop() {
            self.visited.set(step.square(), false);
        }
    }

    /// Takes the latest move back, and forgets to clear its mark.
    pub(crate) fn pop_leaving_the_mark(&mut self) {
        self.steps.pop();
    }

    /// The moves so far become the start of a new search.
    pub(crate) fn take_as_given(&mut self) {
        self.given = self.len();
    }

    pub(crate) fn heap_size(&self) -> usize {
        size_of_val(&*self.steps) + self.visited.heap_size()
    }

    /// The number of squares, the first included.
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    /// The square that the path has reached.
    #[inline(always)]
    pub(crate) fn tip(&self) -> Option<Square> {
        self.steps.last().map(|step| step.square())
    }

    #[inline(always)]
    pub(crate) fn has_visited(&self, square: Square) -> bool {
        self.visited.contains(square)
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.steps.iter().map(|step| step.square())
    }

    /// How many moves it took to reach this square, if it is on the path.
    pub(crate) fn position(&self, square: Square) -> Option<usize> {
        // A path mostly runs into its latest squares.
        let search = || self.steps.iter().rposition(|step| step.square() == square);
        self.has_visited(square).then(search)?
    }

    /// The number of each square, in reading order.
    pub(crate) fn answer(&self) -> Answer {
        let squares = self.squares();
        squares.map(|square| self.size.index(square)).collect()
    }
}
