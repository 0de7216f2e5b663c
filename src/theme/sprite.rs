//! Pieces, signs and letters as pixels. A pixel is a column wide and half a row high, and its left
//! and right halves can differ.

use std::iter;
use std::sync::LazyLock;

/// Each is a name on a line, then rows of `#`, `.`, and `[` or `]` for the left or right half of a pixel.
const SHEETS: [&str; 2] = [
    include_str!("../../assets/sprites/pieces.txt"),
    include_str!("../../assets/sprites/letters.txt"),
];

/// Up to these heights, a cross and an outline need drawings of their own to be recognised.
const SMALL_CROSS: usize = 4;
const SMALL_OUTLINE: usize = 10;

static DRAWINGS: LazyLock<Vec<(&str, Vec<&str>)>> = LazyLock::new(|| {
    let mut drawings = Vec::new();
    for band in SHEETS.iter().flat_map(|sheet| sheet.split("\n\n")) {
        // Drawings stand side by side in a band.
        let rows: Vec<Vec<&str>> =
            band.lines().map(|line| line.split_whitespace().collect()).collect();
        for (position, &name) in rows[0].iter().enumerate() {
            drawings.push((name, rows[1..].iter().map(|row| row[position]).collect()));
        }
    }
    drawings
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    /// In half pixels.
    rows: Vec<Vec<bool>>,
    scale: usize,
}

impl Sprite {
    /// The largest picture of `queen`, `knight` or a sign that fits in so many pixels.
    pub(crate) fn named(name: &str, width: usize, height: usize) -> Option<Self> {
        let fitting = drawings_of(name).filter_map(|rows| Self::fitted(rows, width, height));
        // A finer drawing beats a coarse one blown up, unless it is much smaller.
        fitting.max_by_key(|sprite| sprite.width() + sprite.rows[0].len() / 2 + sprite.height())
    }

    /// Digits and capitals in large type, if all have a drawing and they fit.
    pub(crate) fn lettering(text: &str, width: usize, height: usize) -> Option<Self> {
        let mut rows: Vec<Vec<bool>> = Vec::new();
        for character in text.chars() {
            let letter = drawings_of(character.encode_utf8(&mut [0; 4]))
                .next()
                .filter(|_| character.is_ascii())?;
            rows.resize(letter.len(), Vec::new());
            for (row, part) in rows.iter_mut().zip(letter) {
                let gap = if row.is_empty() { 0 } else { 2 };
                row.extend(iter::repeat_n(false, gap).chain(part));
            }
        }
        Self::fitted(rows, width, height)
    }

    /// A line from corner to corner, down to the right if it `falls`.
    pub(crate) fn diagonal((width, height): (usize, usize), falls: bool) -> Self {
        let width = 2 * width;
        let is_on = |x: usize, y: usize| {
            ((2 * x + 1) * height).abs_diff((2 * y + 1) * width) <= width.max(height)
        };
        let row = |y| (0..width).map(|x| is_on(if falls { x } else { width - 1 - x }, y)).collect();
        Self { rows: (0..height).map(row).collect(), scale: 1 }
    }

    /// Two diagonals that fill so many pixels.
    pub(crate) fn cross(width: usize, height: usize) -> Self {
        if let Some(drawn) = Self::named("✗", width, height).filter(|_| height <= SMALL_CROSS) {
            return drawn;
        }
        let thickness = 0.06 + 0.25 / height as f64;
        let is_on = |x: usize, y: usize| {
            let from_middle =
                |at: usize, length: usize| ((at as f64 + 0.5) / length as f64 - 0.5).abs();
            (from_middle(x, 2 * width) - from_middle(y, height)).abs() < thickness
        };
        let row = |y| (0..2 * width).map(|x| is_on(x, y)).collect();
        Self { rows: (0..height).map(row).collect(), scale: 1 }
    }

    /// The edge of [`Sprite::named`].
    pub(crate) fn hollow(name: &str, width: usize, height: usize) -> Option<Self> {
        match height {
            ..=SMALL_OUTLINE => Self::named(&format!("hollow-{name}"), width, height),
            _ => Self::named(name, width, height).map(|solid| solid.edge()),
        }
    }

    fn edge(&self) -> Self {
        let is_edge = |x: usize, y: usize| {
            let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            self.is_set(x, y) && around.iter().any(|&(x, y)| !self.is_set(x, y))
        };
        let row = |y| (0..2 * self.width()).map(|x| is_edge(x, y)).collect();
        Self { rows: (0..self.height()).map(row).collect(), scale: 1 }
    }

    fn fitted(rows: Vec<Vec<bool>>, width: usize, height: usize) -> Option<Self> {
        let scale = (width / (rows.first()?.len() / 2)).min(height / rows.len());
        (scale > 0).then_some(Self { rows, scale })
    }

    pub(crate) fn width(&self) -> usize {
        self.rows[0].len() / 2 * self.scale
    }

    /// How many half pixels from the left it starts, in the middle of so many columns. Whole pixels,
    /// as letters have, stay within their columns.
    pub(crate) fn margin(&self, columns: usize) -> usize {
        let spare = columns.saturating_sub(self.width());
        let has_halves =
            self.rows.iter().flat_map(|row| row.chunks(2)).any(|pixel| pixel[0] != pixel[1]);
        if has_halves { spare } else { spare / 2 * 2 }
    }

    pub(crate) fn height(&self) -> usize {
        self.rows.len() * self.scale
    }

    /// `x` counts half pixels.
    pub(crate) fn is_set(&self, x: usize, y: usize) -> bool {
        self.rows
            .get(y / self.scale)
            .and_then(|row| row.get(x / self.scale))
            .is_some_and(|&set| set)
    }
}

fn drawings_of(name: &str) -> impl Iterator<Item = Vec<Vec<bool>>> {
    let halves = |pixel| [b"#[".contains(&pixel), b"#]".contains(&pixel)];
    let pixels = move |row: &&str| row.bytes().flat_map(halves).collect();
    let named = DRAWINGS.iter().filter(move |drawing| drawing.0 == name);
    named.map(move |(_, rows)| rows.iter().map(pixels).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_a_rectangle_and_fits_where_it_is_offered() {
        for (name, rows) in DRAWINGS.iter() {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{name}");
        }
        for side in 4..40 {
            let queen = Sprite::named("queen", side, side).unwrap();
            assert!(queen.width() <= side && queen.height() <= side);
        }
        assert_eq!(Sprite::lettering("25", 7, 6).map(|sprite| sprite.width()), Some(7));
        assert_eq!(Sprite::lettering("東", 70, 60), None);
    }
}
