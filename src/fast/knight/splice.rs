//! Finding one tour without backtracking.
//!
//! Warnsdorff's rule gets stuck on some large boards, and on most long and narrow ones. This goes
//! the other way. First link every square to two others, which covers the board with loops. Then
//! cut the smallest loop and mend the cut with other moves, until one piece is left.

use std::collections::HashMap;
use std::iter;

use super::cover::{Dice, Loops};
use crate::player::Move;
use crate::problems::knight::Knight;
use crate::scene::Square;

/// So many changes without a gain are taken for a trap, and the next is kept even if it is a loss.
const PATIENCE: u32 = 50;

/// Moves by hand may have left no tour, so after so many changes the search gives up.
const MOST_CHANGES: usize = 20_000;

/// A tour that begins with these moves. With none, a tour must be known to exist.
pub(super) fn tour(knight: &Knight, placed: &[Move]) -> Option<Vec<Square>> {
    let (size, start) = (knight.path.size, knight.path.size.index(knight.start));
    let begun = Vec::from_iter(iter::once(knight.start).chain(Move::squares(placed)));
    let (moves, capped) = graph(knight, &begun);
    let mut dice = Dice::default();
    let mut cover = Loops::new(&moves, &capped, &mut dice)?;
    let mut pieces = cover.pieces(start);
    let mut changes = 0..if placed.is_empty() { usize::MAX } else { MOST_CHANGES };
    let mut idle = 0;
    while let Some(smallest) = pieces[1..].iter().min_by_key(|squares| squares.len()) {
        changes.next()?;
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
    Some(on_board.map(|&square| size.square(square)).collect())
}

/// The moves from each square by its number, and the squares that take only one link.
///
/// An open tour gets one more square, off the board, which every possible last square leads to.
/// So both its ends are known, and yet it may finish anywhere. A closed tour that has `begun` is
/// taken for an open one that must finish next to the start.
fn graph(knight: &Knight, begun: &[Square]) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (size, exit) = (knight.path.size, knight.path.size.area());
    // A square that the knight has left keeps only the moves that were made.
    let turns = HashMap::<Square, usize>::from_iter(begun.iter().copied().zip(0..));
    let has_left = |square| turns.get(&square).is_some_and(|turn| turn + 1 < begun.len());
    let is_made = |one, other| {
        turns.get(&one).zip(turns.get(&other)).is_some_and(|(one, other)| one.abs_diff(*other) == 1)
    };
    let numbers = |square| {
        let is_usable =
            |&next: &Square| !has_left(square) && !has_left(next) || is_made(square, next);
        knight.path.around(square).filter(is_usable).map(|next| size.index(next)).collect()
    };
    let mut moves: Vec<Vec<usize>> = size.squares().map(numbers).collect();
    if knight.closed && begun.len() == 1 {
        return (moves, Vec::new());
    }
    let last_colour = (knight.start.colour() + size.area() - 1) % 2;
    let can_be_last = |square: &Square| {
        square.colour() == last_colour && !turns.contains_key(square) && knight.may_end(*square)
    };
    let ends = size.squares().filter(can_be_last).map(|end| size.index(end));
    let ends: Vec<usize> = ends.collect();
    for &end in &ends {
        moves[end].push(exit);
    }
    moves.push(ends);
    (moves, vec![size.index(knight.start), exit])
}
