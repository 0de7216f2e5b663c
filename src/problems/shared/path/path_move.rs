//! One move of a path. A path can be millions of moves long, so these types are small.

use serde_json::Value;

use super::Heading;
use crate::scene::Square;

/// A square, and how the path gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)] // The compiler's own order makes it slow to take apart.
pub(crate) struct PathMove {
    row: u16,
    col: u16,
    /// The first square has none, and nor has one that is out of reach.
    pub(crate) heading: Option<Heading>,
}

impl PathMove {
    #[inline]
    pub(crate) fn new(to: Square, heading: Option<Heading>) -> Self {
        Self { row: to.row as u16, col: to.col as u16, heading }
    }

    #[inline]
    pub(crate) fn square(self) -> Square {
        Square::new(self.row.into(), self.col.into())
    }

    pub(crate) fn json(self) -> Value {
        self.square().pair().into()
    }

    /// Of four things in the order of [`super::SIDES`], the one for this step's side.
    pub(crate) fn side<T: Copy>(self, sides: [T; 4]) -> Option<T> {
        sides.get(usize::from(self.heading?.0)).copied()
    }
}
