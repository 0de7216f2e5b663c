//! The directions that a path can move in.

use std::ops::Range;

use crate::scene::{Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading(pub(super) u8);

/// Rows down and columns to the right: four sides, four corners, then a knight's eight jumps.
#[rustfmt::skip]
const OFFSETS: [(isize, isize); 16] = [
    (1, 0), (0, -1), (0, 1), (-1, 0),
    (1, -1), (1, 1), (-1, -1), (-1, 1),
    (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1),
];

/// No move goes further than this along a row or a column.
const REACH: usize = 2;

/// Down, left, right and up.
pub(crate) static SIDES: Headings = Headings::new(0..4);
/// Those, and then down-left, down-right, up-left and up-right.
pub(crate) static SIDES_AND_CORNERS: Headings = Headings::new(0..8);
pub(crate) static JUMPS: Headings = Headings::new(8..16);

/// The ways to move, in the order of trying.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Headings {
    pub(super) all: Range<u8>,
    /// Those that stay on the board, by the room above, below, to the left and to the right.
    queues: [[[[u32; REACH + 1]; REACH + 1]; REACH + 1]; REACH + 1],
}

impl Heading {
    #[inline]
    pub(crate) const fn offset(self) -> (isize, isize) {
        OFFSETS[self.0 as usize % OFFSETS.len()]
    }

    /// Puts it at the front of a queue: four bits a heading, with the next lowest. They count
    /// from 1 at the `first` of their kind.
    pub(super) const fn before(self, queue: u32, first: u8) -> u32 {
        queue << 4 | (self.0 - first + 1) as u32
    }
}

impl Headings {
    const fn new(all: Range<u8>) -> Self {
        const ROOMS: usize = REACH + 1;
        let (mut queues, mut case) = ([[[[0; ROOMS]; ROOMS]; ROOMS]; ROOMS], 0);
        while case < ROOMS.pow(4) {
            let [above, below, left, right] = [
                case / ROOMS.pow(3),
                case / ROOMS.pow(2) % ROOMS,
                case / ROOMS % ROOMS,
                case % ROOMS,
            ];
            let (queue, mut number) = (&mut queues[above][below][left][right], all.end);
            while number > all.start {
                number -= 1;
                let (down, across) = Heading(number).offset();
                if -down <= above as isize
                    && down <= below as isize
                    && -across <= left as isize
                    && across <= right as isize
                {
                    *queue = Heading(number).before(*queue, all.start);
                }
            }
            case += 1;
        }
        Self { all, queues }
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Heading> + use<> {
        self.all.clone().map(Heading)
    }

    /// The one that leads from one square to the other.
    pub(crate) fn between(&self, from: Square, to: Square) -> Option<Heading> {
        let offset = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
        self.iter().find(|heading| heading.offset() == offset)
    }

    /// The queue of those that stay on the board from this square.
    #[inline(always)]
    pub(super) fn queue_at(&self, Square { row, col }: Square, size: Size) -> u32 {
        let (below, right) = (size.rows - 1 - row, size.cols - 1 - col);
        self.queues[row.min(REACH)][below.min(REACH)][col.min(REACH)][right.min(REACH)]
    }
}
