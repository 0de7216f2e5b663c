//! Using the 8 symmetries of the board: to search an eighth of it, and to count families.

use super::position::Remainder;
use crate::scene::Square;

/// A position to search, and how many positions with as many solutions it stands for.
pub(super) struct Opening {
    pub(super) queens: Vec<Square>,
    pub(super) weight: u64,
}

/// Every way to put queens on two central rows and two central columns, up to symmetry.
///
/// Turning or mirroring the board maps these four lines onto each other, so it maps openings to
/// openings, and their solutions with them. Central lines are best, as their queens attack most.
pub(super) fn openings(n: usize) -> Vec<Opening> {
    let (near, far) = (n / 2 - 1, n - n / 2);
    let row = |row| (0..n).map(move |col| Square::new(row, col));
    let column = |col| (0..n).map(move |row| Square::new(row, col));
    let mut openings = Vec::new();
    for a in row(near) {
        for b in row(far).filter(|&b| fits(b, &[a])) {
            for c in column(near).filter(|&c| fits(c, &[a, b])) {
                let last = column(far).filter(|&d| fits(d, &[a, b, c]));
                openings.extend(last.filter_map(|d| representative(n, [a, b, c, d])));
            }
        }
    }
    openings
}

/// Whether no other queen attacks this one. A queen where two lines cross serves both.
fn fits(queen: Square, others: &[Square]) -> bool {
    others.iter().all(|other| {
        let (down, across) = (queen.row.abs_diff(other.row), queen.col.abs_diff(other.col));
        *other == queen || (down != 0 && across != 0 && down != across)
    })
}

/// The opening with these queens, if it is the least of its images.
fn representative(n: usize, queens: [Square; 4]) -> Option<Opening> {
    // An image has its queens in the same order of lines: near row, far row, near column, far column.
    let transposed = |[a, b, c, d]: [Square; 4]| [c, d, a, b].map(|q| Square::new(q.col, q.row));
    let turned = |[a, b, c, d]: [Square; 4]| [c, d, b, a].map(|q| quarter_turn(n, q));
    let (mut image, mut unchanged) = (queens, 0);
    for _ in 0..4 {
        image = turned(image);
        for image in [image, transposed(image)] {
            if image < queens {
                return None;
            }
            unchanged += u64::from(image == queens);
        }
    }
    let mut queens = queens.to_vec();
    queens.sort();
    queens.dedup();
    let weight = 8 / unchanged;
    Some(Opening { queens, weight })
}

fn quarter_turn(n: usize, square: Square) -> Square {
    Square::new(square.col, n - 1 - square.row)
}

/// How many families the `solutions` of an empty board form.
///
/// By Burnside's lemma, that is the average over the symmetries of how many solutions each leaves
/// unchanged. A mirror leaves none, as a queen and her image would attack each other. Rounding up
/// covers the one exception, the board of one square.
pub(super) fn families(n: usize, solutions: u64) -> u64 {
    let unchanged_by =
        |quarters| Remainder::new(n, []).map_or(0, |empty| symmetric(n, quarters, &empty));
    (solutions + unchanged_by(2) + 2 * unchanged_by(1)).div_ceil(8)
}

/// The solutions that look the same after so many quarter turns. Each queen brings her images
/// with her, so this search is at most half as deep as the board, and takes no time to speak of.
fn symmetric(n: usize, quarters: usize, position: &Remainder) -> u64 {
    let Some(row) = position.rows.iter().min_by_key(|row| row.free.count_ones()) else {
        return 1;
    };
    let turn = |square| (0..quarters).fold(square, |square, _| quarter_turn(n, square));
    let with_images = |queen| {
        let (mut position, mut image) = (position.with(queen), turn(queen));
        while image != queen {
            position = position.is_free(image).then(|| position.with(image))?;
            image = turn(image);
        }
        Some(position)
    };
    let children = row.squares().filter_map(with_images);
    children.map(|child| symmetric(n, quarters, &child)).sum()
}
