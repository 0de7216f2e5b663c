//! Sudoku of any size as exact cover: each cell needs one digit, and each row, column and box
//! needs one place for each digit. A move, a digit in a cell, meets four of these needs.
//!
//! The search branches on the need with the fewest moves left, weighted by how often it has been
//! the dead end. Now and then it starts again, so that those needs move to the top of the tree.

use super::bits;
use crate::problems::sudoku::Shape;
use crate::search::Meter;

/// Dead ends before the first fresh start. Each later one waits a little longer.
const FIRST_PATIENCE: usize = 50;

/// For each need, a bit for each move that could still meet it.
type OpenMoves = Vec<u32>;

pub(super) struct ExactCover {
    side: usize,
    /// For move `cell * side + digit`, its four needs and its bit in each.
    needs_of: Vec<[(u16, u8); 4]>,
    /// The inverse: the move at `need * side + bit`. The first needs are the cells'.
    moves: Vec<u16>,
    /// For each need, one more than the number of times that it ran out of moves.
    weights: Vec<u64>,
    /// For each need, the bit of the move that met it last. Trying it first keeps work that a
    /// fresh start would lose.
    last_met_by: Vec<u8>,
    /// The positions still to search. No two share a solution.
    open: Vec<OpenMoves>,
    /// Needs that are down to one move, which is yet to be made.
    forced: Vec<usize>,
    /// Needs that are down to two or three, which are yet to be looked at.
    tight: Vec<usize>,
}

impl ExactCover {
    pub(super) fn new(shape: Shape) -> Self {
        let (side, cells) = (shape.side(), shape.grid().area());
        let mut needs_of = Vec::new();
        let mut moves = vec![0; 4 * cells * side];
        for (cell, square) in shape.grid().squares().enumerate() {
            let (box_number, place) = shape.box_and_place(square);
            for digit in 0..side {
                let needs = [
                    (cell, digit),
                    (cells + square.row * side + digit, square.col),
                    (2 * cells + square.col * side + digit, square.row),
                    (3 * cells + box_number * side + digit, place),
                ];
                for (need, bit) in needs {
                    moves[need * side + bit] = needs_of.len() as u16;
                }
                needs_of.push(needs.map(|(need, bit)| (need as u16, bit as u8)));
            }
        }
        let (weights, last_met_by) = (vec![1; 4 * cells], vec![0; 4 * cells]);
        Self {
            side,
            needs_of,
            moves,
            weights,
            last_met_by,
            open: Vec::new(),
            forced: Vec::new(),
            tight: Vec::new(),
        }
    }

    /// Adds the position where a cell may hold a digit, counted from 0, if it `fits`.
    pub(super) fn add_position(&mut self, fits: impl Fn(usize, usize) -> bool) {
        let side = self.side;
        let mut position = vec![(1 << side) - 1; self.weights.len()];
        let mut unfit = (0..self.needs_of.len()).filter(|one| !fits(one / side, one % side));
        let struck = unfit.try_for_each(|one| self.strike(&mut position, one));
        if struck.and_then(|()| self.deduce(&mut position)).is_some() {
            self.open.push(position);
        }
    }

    /// Searches `root` up to its first solution, and leaves the rest of it in `open`.
    fn search(&mut self, mut root: OpenMoves) -> Option<OpenMoves> {
        let others = self.open.len();
        let mut patience = FIRST_PATIENCE;
        loop {
            self.open.push(root.clone());
            for _ in 0..patience {
                let position = self.open.pop()?;
                if self.open.len() == others {
                    // All else under the root has been ruled out, and need not be searched again.
                    root.clone_from(&position);
                }
                let solution = self.dive(position);
                if solution.is_some() || self.open.len() == others {
                    return solution;
                }
            }
            self.open.truncate(others);
            Meter::add_steps(patience as u64);
            patience += patience / 16;
        }
    }

    /// Guesses down to a solution or a dead end. The other side of each guess goes to `open`.
    fn dive(&mut self, mut position: OpenMoves) -> Option<OpenMoves> {
        while let Some(need) = self.most_pressing_need(&position) {
            let last = usize::from(self.last_met_by[need]);
            let mut options = bits(position[need] & 1 << last).chain(bits(position[need]));
            let guess = usize::from(self.moves[need * self.side + options.next()?]);

            let mut otherwise = position.clone();
            let struck = self.strike(&mut otherwise, guess);
            if struck.and_then(|()| self.deduce(&mut otherwise)).is_some() {
                self.open.push(otherwise);
            }
            self.make(&mut position, guess)?;
            self.deduce(&mut position)?;
        }
        Some(position)
    }

    fn most_pressing_need(&self, position: &OpenMoves) -> Option<usize> {
        let unmet = (0..position.len()).filter(|&need| position[need] & (position[need] - 1) != 0);
        unmet.max_by_key(|&need| (self.weights[need] << 8) / u64::from(position[need].count_ones()))
    }

    fn deduce(&mut self, position: &mut OpenMoves) -> Option<()> {
        loop {
            if let Some(need) = self.forced.pop() {
                let only = self.moves[need * self.side + bits(position[need]).next()?];
                self.make(position, only.into())?;
            } else if let Some(need) = self.tight.pop() {
                self.follow_overlap(position, need)?;
            } else {
                return Some(());
            }
        }
    }

    /// If all moves left to a need also meet a second need, no other move can meet that one.
    /// A digit that a box can only hold in one row, for one, is gone from the rest of that row.
    fn follow_overlap(&mut self, position: &mut OpenMoves, need: usize) -> Option<()> {
        for kind in 1..4 {
            let mut seconds = bits(position[need])
                .map(|bit| self.needs_of[usize::from(self.moves[need * self.side + bit])][kind]);
            let (second, bit) = seconds.next()?;
            let shared = seconds.try_fold(1 << bit, |shared: u32, (other, bit)| {
                (other == second).then_some(shared | 1 << bit)
            });
            if let Some(shared) = shared {
                self.keep_only(position, second.into(), shared)?;
            }
        }
        Some(())
    }

    /// Strikes out every move that competes with this one for a need.
    fn make(&mut self, position: &mut OpenMoves, chosen: usize) -> Option<()> {
        for (need, bit) in self.needs_of[chosen] {
            self.last_met_by[usize::from(need)] = bit;
            self.keep_only(position, need.into(), 1 << bit)?;
        }
        Some(())
    }

    fn keep_only(&mut self, position: &mut OpenMoves, need: usize, kept: u32) -> Option<()> {
        let mut others = bits(position[need] & !kept);
        others.try_for_each(|other| {
            self.strike(position, self.moves[need * self.side + other].into())
        })
    }

    /// Returns `None` if that leaves a need without a move.
    fn strike(&mut self, position: &mut OpenMoves, struck: usize) -> Option<()> {
        for (need, bit) in self.needs_of[struck] {
            let need = usize::from(need);
            position[need] &= !(1 << bit);
            match position[need].count_ones() {
                0 => {
                    self.weights[need] += 1;
                    self.forced.clear();
                    self.tight.clear();
                    return None;
                }
                1 => self.forced.push(need),
                2 | 3 => self.tight.push(need),
                _ => {}
            }
        }
        Some(())
    }
}

impl Iterator for ExactCover {
    /// The cells in reading order, with digits from 1.
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        loop {
            let root = self.open.pop()?;
            if let Some(solved) = self.search(root) {
                let cells = &solved[..self.side * self.side];
                return Some(
                    cells.iter().map(|digits| digits.trailing_zeros() as u8 + 1).collect(),
                );
            }
        }
    }
}
