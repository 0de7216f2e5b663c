//! A 9×9 position as 27 words: for each band of three rows and each digit, where it can go.
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8     The bits of one word. The three cells that a row
//!  9 10 11 | 12 13 14 | 15 16 17     shares with a box are a triad. A digit takes three
//! 18 19 20 | 21 22 23 | 24 25 26     triads of a band: one in each row and each box.
//! ```
//!
//! There are only 512 sets of triads, so tables hold all that follows from each. Working by bands
//! is the idea of the JCZSolve family of solvers.

use super::bits;

const BAND: u32 = (1 << 27) - 1;
const ROW: u32 = 0b111_111_111;
const COLUMN: u32 = 1 | 1 << 9 | 1 << 18;
const BOX: u32 = 0b111 * COLUMN;

/// A table of `$length` entries, filled in while compiling.
macro_rules! table {
    ($length:expr, |$index:ident| $entry:expr) => {{
        let mut table = [0; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

/// For the cells of a row, the triads that they touch.
static TRIADS: [u8; 512] = table!(512, |row| {
    (row & 0o007 != 0) as u8 | ((row & 0o070 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2
});
/// For a set of triads, the cells of those that some way of placing the digit takes.
static POSSIBLE: [u32; 512] = table!(512, |triads| ways(triads).0);
/// For a set of triads, the cells of those that every way takes.
static CERTAIN: [u32; 512] = table!(512, |triads| ways(triads).1);
/// For a set of columns, the cells of those that are alone in their box.
static LONE_COLUMNS: [u32; 512] = table!(512, |columns| {
    (lone(columns & 0o007) | lone(columns & 0o070) | lone(columns & 0o700)) * COLUMN
});
/// For a cell, the others in its row and its box.
static MATES: [u32; 27] =
    table!(27, |cell| (ROW << (cell / 9 * 9) | BOX << (cell % 9 / 3 * 3)) & !(1 << cell));

/// The union and the intersection of the ways to take one triad in each row and each box.
const fn ways(triads: usize) -> (u32, u32) {
    const BOX_OF_EACH_ROW: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (mut some, mut every, mut way) = (0, BAND, 0);
    while way < BOX_OF_EACH_ROW.len() {
        let [top, middle, bottom] = BOX_OF_EACH_ROW[way];
        let needed = 1 << top | 1 << (3 + middle) | 1 << (6 + bottom);
        if triads & needed == needed {
            let cells = 0b111 << (3 * top) | 0b111 << (9 + 3 * middle) | 0b111 << (18 + 3 * bottom);
            some |= cells;
            every &= cells;
        }
        way += 1;
    }
    (some, every)
}

const fn lone(set: usize) -> u32 {
    if set.is_power_of_two() { set as u32 } else { 0 }
}

/// Digits count from 0 here. Methods that return `None` have met a contradiction.
#[derive(Clone)]
pub(super) struct DigitBands {
    /// Word `9 * band + digit`.
    places: [u32; 27],
    /// Each word as it was when conclusions were last drawn from it.
    studied: [u32; 27],
    /// By band, the cells whose digit is not yet known.
    blank: [u32; 3],
}

impl DigitBands {
    pub(super) fn new(givens: &[u8]) -> Self {
        let mut places = [BAND; 27];
        for (words, givens) in places.chunks_mut(9).zip(givens.chunks(27)) {
            let mut holding = [0; 10];
            for (cell, &given) in givens.iter().enumerate() {
                holding[usize::from(given)] |= 1 << cell;
            }
            for (word, &own) in words.iter_mut().zip(&holding[1..]) {
                *word = bits(own).fold(own | holding[0], |word, cell| word & !MATES[cell]);
            }
        }
        Self { places, studied: [u32::MAX; 27], blank: [BAND; 3] }
    }

    pub(super) fn allows(&self, cell: usize, digit: usize) -> bool {
        self.places[cell / 27 * 9 + digit] >> (cell % 27) & 1 == 1
    }

    /// The cells of a solved position, with digits from 1.
    pub(super) fn digits(&self) -> Vec<u8> {
        let mut digits = vec![0; 81];
        for (word, &places) in self.places.iter().enumerate() {
            bits(places).for_each(|cell| digits[word / 9 * 27 + cell] = (word % 9 + 1) as u8);
        }
        digits
    }

    /// Draws conclusions until there are no more.
    pub(super) fn deduce(&mut self) -> Option<()> {
        loop {
            while self.study::<0>()? | self.study::<1>()? | self.study::<2>()? {}
            if !self.fill_cells_with_one_digit()? {
                return Some(());
            }
        }
    }

    /// Follows up the words of one band that have changed, and tells whether there were any.
    fn study<const B: usize>(&mut self) -> Option<bool> {
        let changed = (0..9).fold(0, |changed, digit| {
            changed | u32::from(self.places[9 * B + digit] != self.studied[9 * B + digit]) << digit
        });
        for digit in bits(changed) {
            let word = 9 * B + digit;
            let places = self.places[word];
            let in_row = |row: u32| usize::from(TRIADS[(places >> (9 * row) & ROW) as usize]);
            let triads = (in_row(0) | in_row(1) << 3 | in_row(2) << 6) % 512;
            let places = places & POSSIBLE[triads];
            if places == 0 {
                return None;
            }
            // Where a box needs one column for this digit, the other bands cannot have it.
            let needed = LONE_COLUMNS[((places | places >> 9 | places >> 18) & ROW) as usize];
            self.places[(B + 1) % 3 * 9 + digit] &= !needed;
            self.places[(B + 2) % 3 * 9 + digit] &= !needed;
            // A needed column and a certain triad cross in one cell, which no other digit can have.
            let filled = needed & CERTAIN[triads];
            self.blank[B] &= !filled;
            for other in &mut self.places[9 * B..9 * B + 9] {
                *other &= !filled;
            }
            (self.places[word], self.studied[word]) = (places, places);
        }
        Some(changed != 0)
    }

    /// Tells whether there were any.
    fn fill_cells_with_one_digit(&mut self) -> Option<bool> {
        let mut any = false;
        for band in 0..3 {
            let [one, two, _] = self.cells_with_at_least(band);
            if one != BAND {
                return None;
            }
            for cell in bits(self.blank[band] & !two) {
                let digit = bits(self.digits_of(band, cell)).next()?;
                self.places[9 * band + digit] &= !MATES[cell];
                any = true;
            }
        }
        Some(any)
    }

    /// The cells of a band that have at least one, two and three digits left.
    fn cells_with_at_least(&self, band: usize) -> [u32; 3] {
        let words = self.places[9 * band..9 * band + 9].iter();
        words.fold([0; 3], |[one, two, three], word| {
            [one | word, two | one & word, three | two & word]
        })
    }

    fn digits_of(&self, band: usize, cell: usize) -> u32 {
        (0..9)
            .fold(0, |digits, digit| digits | (self.places[9 * band + digit] >> cell & 1) << digit)
    }

    /// Writes a digit in a blank cell, if there is one, and returns the position without that digit.
    pub(super) fn guess(&mut self) -> Option<Self> {
        let (band, cell) = self.most_telling_cell()?;
        let word = 9 * band + bits(self.digits_of(band, cell)).next()?;
        let mut otherwise = self.clone();
        otherwise.places[word] &= !(1 << cell);
        self.places[word] &= !MATES[cell];
        Some(otherwise)
    }

    /// Of the cells with two digits left, or failing that of all, the one that sees most blanks.
    fn most_telling_cell(&self) -> Option<(usize, usize)> {
        let pairs = [0, 1, 2].map(|band| self.blank[band] & !self.cells_with_at_least(band)[2]);
        let cells = if pairs == [0; 3] { self.blank } else { pairs };
        let mut best = 0;
        for (band, cells) in cells.into_iter().enumerate() {
            for cell in bits(cells) {
                let column = |other: usize| self.blank[(band + other) % 3] >> (cell % 9) & COLUMN;
                let mates = u64::from(self.blank[band] & MATES[cell]);
                let seen = (mates << 32 | u64::from(column(1) | column(2) << 1)).count_ones();
                best = best.max((seen as usize + 1) << 7 | band << 5 | cell);
            }
        }
        (best != 0).then_some((best >> 5 & 3, best & 31))
    }
}
