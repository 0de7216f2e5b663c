//! Finding one tour without backtracking.
//!
//! Warnsdorff's rule gets stuck on some large boards, and on most long and narrow ones. This goes
//! the other way. First link every square to two others, which covers the board with loops. Then
//! cut the smallest loop and mend the cut with other moves, until one piece is left.

use super::cover::{Cover, Dice};
use super::rules::Knight;
use crate::problems::path::Rules;
use crate::scene::Square;

/// So many changes without a gain are taken for a trap, and the next is kept even if it is a loss.
const PATIENCE: u32 = 50;

/// The search ends only with a tour, so one must be known to exist.
pub(super) fn tour(knight: &Knight) -> Vec<Square> {
    let (size, start) = (knight.size, knight.size.index(knight.start));
    let (moves, capped) = graph(knight);
    let mut dice = Dice::default();
    let mut cover = Cover::new(&moves, &capped, &mut dice);
    let mut pieces = cover.pieces(start);
    let mut idle = 0;
    while let Some(smallest) = pieces[1..].iter().min_by_key(|squares| squares.len()) {
        let at = dice.roll(smallest.len());
        let link = (smallest[at], smallest[(at + 1) % smallest.len()]);
        let Some(changed) = cover.without(link, &mut dice) else {
            continue;
        };
        let changed_pieces = changed.pieces(start);
        idle += 1;
        if changed_pieces.len() <= pieces.len() || idle > PATIENCE {
            if changed_pieces.len() != pieces.len() {
                idle = 0;
            }
            (cover, pieces) = (changed, changed_pieces);
        }
    }
    let on_board = pieces[0].iter().take(size.area());
    on_board.map(|&square| size.square(square)).collect()
}

/// The moves from each square by its number, and the squares that take only one link.
///
/// An open tour gets one more square, off the board, which every possible last square leads to.
/// So both its ends are known, and yet it may finish anywhere.
fn graph(knight: &Knight) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (size, exit) = (knight.size, knight.size.area());
    let numbers = |square| knight.around(square).map(|next| size.index(next)).collect();
    let mut moves: Vec<Vec<usize>> = size.squares().map(numbers).collect();
    if knight.closed {
        return (moves, Vec::new());
    }
    let last_colour = (knight.start.colour() + size.area() - 1) % 2;
    let can_be_last = |square: &Square| square.colour() == last_colour && *square != knight.start;
    let ends = size.squares().filter(can_be_last).map(|end| size.index(end));
    let ends: Vec<usize> = ends.collect();
    for &end in &ends {
        moves[end].push(exit);
    }
    moves.push(ends);
    (moves, vec![size.index(knight.start), exit])
}
