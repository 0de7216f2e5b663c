//! What the sweep needs of a vector, and the portable "vector" of one lane.

use std::ops::{BitAnd, BitOr};

use super::endgame::{Attacks, slot};

/// The same row of several boards, side by side: each lane is a set of squares.
///
/// A set of lanes is a `u32` in a form that each implementation chooses, one bit a lane.
pub(super) trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// How many lanes there are.
    const WIDTH: usize;
    /// [`Attacks`], arranged for `attacks`.
    type Table: Copy;

    fn load(from: &[u16]) -> Self;
    /// Writes the chosen lanes, without gaps. It may spoil the rest of the first `WIDTH` entries.
    fn pack(self, chosen: u32, to: &mut [u16]);
    fn table(attacks: &Attacks) -> Self::Table;

    /// What the one queen in each lane attacks.
    fn attacks(self, table: Self::Table) -> Self;
    /// The first square of each lane.
    fn lowest(self) -> Self;
    fn without(self, squares: Self) -> Self;
    /// The other's squares in the lanes that have none.
    fn or_else(self, other: Self) -> Self;
    /// The smaller number in each lane, which is empty if either is.
    fn least(self, other: Self) -> Self;

    /// The lanes that hold a square.
    fn occupied(self) -> u32;
    /// The lanes that hold exactly so many squares.
    fn holding(self, squares: usize) -> u32;
}

/// One board at a time. It still gains from the sweep, which has no branch to mispredict.
impl Lanes for u16 {
    const WIDTH: usize = 1;
    type Table = Attacks;

    fn load(from: &[u16]) -> Self {
        from[0]
    }

    fn pack(self, _: u32, to: &mut [u16]) {
        to[0] = self;
    }

    fn table(attacks: &Attacks) -> Attacks {
        *attacks
    }

    fn attacks(self, table: Attacks) -> Self {
        table[slot(self)]
    }

    fn lowest(self) -> Self {
        self & self.wrapping_neg()
    }

    fn without(self, squares: Self) -> Self {
        self & !squares
    }

    fn or_else(self, other: Self) -> Self {
        std::hint::select_unpredictable(self == 0, other, self)
    }

    fn least(self, other: Self) -> Self {
        self.min(other)
    }

    fn occupied(self) -> u32 {
        u32::from(self != 0)
    }

    fn holding(self, squares: usize) -> u32 {
        u32::from(self.count_ones() as usize == squares)
    }
}
