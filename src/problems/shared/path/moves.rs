//! The `for` loop of a path's solver. Each call in progress keeps two, so it is packed tight.

use std::ops::Range;

use super::{Heading, Headings, PathMove};
use crate::scene::{Size, Square};

#[derive(Clone)]
pub(crate) enum Moves {
    /// See [`Heading::before`] for the queue.
    Queued { row: u16, col: u16, first: u8, queue: u32 },
    /// The squares with these numbers, for a path that may start anywhere.
    Anywhere { numbers: Range<u32>, cols: u16 },
}

impl Moves {
    pub(crate) fn anywhere(size: Size) -> Self {
        Self::Anywhere { numbers: 0..size.area() as u32, cols: size.cols as u16 }
    }

    /// Those of `headings` that stay on the board, in their order.
    #[inline(always)]
    pub(super) fn on_board(from: Square, headings: &Headings, size: Size) -> Self {
        let (row, col) = (from.row as u16, from.col as u16);
        Self::Queued { row, col, first: headings.all.start, queue: headings.queue_at(from, size) }
    }

    /// The same moves, lowest `rank` first. Ties keep their order.
    #[inline]
    pub(crate) fn ranked(self, rank: impl Fn(Square) -> usize) -> Self {
        let Self::Queued { row, col, first, .. } = self else {
            return self;
        };
        let mut moves = [(0, Heading(0)); 8];
        let mut length = 0;
        for ranked in self.filter_map(|step| Some((rank(step.square()), step.heading?))) {
            moves[length] = ranked;
            length += 1;
        }
        moves[..length].sort_by_key(|&(rank, _)| rank);
        let queue =
            moves[..length].iter().rfold(0, |queue, (_, heading)| heading.before(queue, first));
        Self::Queued { row, col, first, queue }
    }
}

/// `nth` and `count` take no time, since the panes ask them of millions of first squares.
impl Iterator for Moves {
    type Item = PathMove;

    #[inline(always)]
    fn next(&mut self) -> Option<PathMove> {
        match self {
            Self::Queued { row, col, first, queue } => {
                let heading = Heading(*first + (*queue as u8 & 0xf).checked_sub(1)?);
                *queue >>= 4;
                let (row, col, (down, right)) =
                    (usize::from(*row), usize::from(*col), heading.offset());
                let to = Square::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                Some(PathMove::new(to, Some(heading)))
            }
            Self::Anywhere { numbers, cols } => {
                let (number, cols) = (numbers.next()? as usize, usize::from(*cols));
                Some(PathMove::new(Square::new(number / cols, number % cols), None))
            }
        }
    }

    fn nth(&mut self, skipped: usize) -> Option<PathMove> {
        let skipped = skipped.min(self.clone().count()) as u32;
        match self {
            Self::Queued { queue, .. } => *queue = queue.unbounded_shr(4 * skipped),
            Self::Anywhere { numbers, .. } => numbers.start += skipped,
        }
        self.next()
    }

    fn count(self) -> usize {
        match self {
            Self::Queued { queue, .. } => (u32::BITS - queue.leading_zeros()).div_ceil(4) as usize,
            Self::Anywhere { numbers, .. } => numbers.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::shared::path::JUMPS;

    #[test]
    fn jumping_and_counting_agree_with_stepping() {
        let size = Size::new(5, 6);
        let moves = |from| Moves::on_board(from, &JUMPS, size);
        for all in size.squares().map(moves).chain([Moves::anywhere(size)]) {
            let stepped: Vec<PathMove> = all.clone().collect();
            for skipped in 0..40 {
                let mut rest = all.clone();
                assert_eq!(rest.nth(skipped), stepped.get(skipped).copied());
                assert_eq!(rest.count(), stepped.len().saturating_sub(skipped + 1));
            }
        }
    }
}
