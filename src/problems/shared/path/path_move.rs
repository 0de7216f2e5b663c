//! One move of a path. A path can be millions of moves long, so these types are small.

use serde_json::Value;

use crate::scene::Square;

/// A direction to move in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading(pub(crate) u8);

/// Rows down and columns to the right: four sides, then a knight's eight jumps.
#[rustfmt::skip]
const OFFSETS: [(isize, isize); 12] = [
    (1, 0), (0, -1), (0, 1), (-1, 0),
    (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1),
];

impl Heading {
    /// Down, left, right and up.
    pub(crate) const SIDES: &[Self] = &[Self(0), Self(1), Self(2), Self(3)];
    #[rustfmt::skip]
    pub(crate) const JUMPS: &[Self] =
        &[Self(4), Self(5), Self(6), Self(7), Self(8), Self(9), Self(10), Self(11)];

    #[inline]
    pub(crate) fn offset(self) -> (isize, isize) {
        OFFSETS[usize::from(self.0)]
    }

    /// The one of `headings` that leads from one square to the other.
    pub(crate) fn between(headings: &[Self], from: Square, to: Square) -> Option<Self> {
        let offset = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
        let mut headings = headings.iter().copied();
        headings.find(|heading| heading.offset() == offset)
    }
}

/// A square, and how the path gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// Of four things in the order of [`Heading::SIDES`], the one for this step's side.
    pub(crate) fn side<T: Copy>(self, sides: [T; 4]) -> Option<T> {
        sides.get(usize::from(self.heading?.0)).copied()
    }
}
