//! Links between squares, two for each, as a tour has. Here they may form several loops.
//!
//! Squares are numbers, and every move must change colour, as a knight's does.

use std::collections::{HashMap, VecDeque};
use std::iter;

/// A repair overlooks one move in so many, or it would always take the same shortest way.
const OVERLOOK_ONE_IN: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    Free,
    To(usize),
    /// The end of an open tour needs no second link.
    Capped,
}

#[derive(Clone)]
pub(super) struct Loops<'a> {
    moves: &'a [Vec<usize>],
    links: Vec<[Link; 2]>,
}

impl<'a> Loops<'a> {
    /// Links every square to two others, and the `capped` ones to one, if that can be done.
    pub(super) fn new(moves: &'a [Vec<usize>], capped: &[usize], dice: &mut Dice) -> Option<Self> {
        if moves.iter().any(Vec::is_empty) {
            return None;
        }
        let mut links = vec![[Link::Free; 2]; moves.len()];
        for &end in capped {
            links[end][1] = Link::Capped;
        }
        let mut cover = Self { moves, links };
        for square in 0..moves.len() {
            while cover.has_room(square) && cover.mend(square, dice, |_, _, _| true) {}
        }
        (0..moves.len()).all(|square| !cover.has_room(square)).then_some(cover)
    }

    /// A cover that is much the same, but lacks this link.
    pub(super) fn without(&self, cut: (usize, usize), dice: &mut Dice) -> Option<Self> {
        let mut changed = self.clone();
        changed.relink(cut, Link::To, |_| Link::Free);
        let usable =
            |from, to, dice: &mut Dice| (from, to) != cut && dice.roll(OVERLOOK_ONE_IN) > 0;
        changed.mend(cut.0, dice, usable).then_some(changed)
    }

    /// Fills a free link by the augmenting path of bipartite matching: link to a neighbour, which
    /// lets go of a third square, which links to a fourth, and so on until one has room.
    fn mend(
        &mut self,
        square: usize,
        dice: &mut Dice,
        usable: impl Fn(usize, usize, &mut Dice) -> bool,
    ) -> bool {
        let mut came_from = HashMap::from([(square, None)]);
        let mut queue = VecDeque::from([square]);
        while let Some(loose) = queue.pop_front() {
            let moves = &self.moves[loose];
            let (early, late) = moves.split_at(dice.roll(moves.len()));
            for &next in late.iter().chain(early) {
                let linked = self.links[loose].contains(&Link::To(next));
                if linked || came_from.contains_key(&next) || !usable(loose, next, dice) {
                    continue;
                }
                came_from.insert(next, Some(loose));
                if self.has_room(next) {
                    self.flip(&Vec::from_iter(iter::successors(Some(next), |at| came_from[at])));
                    return true;
                }
                for freed in self.linked(next) {
                    came_from.entry(freed).or_insert_with(|| {
                        queue.push_back(freed);
                        Some(next)
                    });
                }
            }
        }
        false
    }

    /// Along a chain that is unlinked and linked by turns, swaps the one for the other.
    fn flip(&mut self, chain: &[usize]) {
        for &[a, b] in chain[1..].as_chunks().0 {
            self.relink((a, b), Link::To, |_| Link::Free);
        }
        for &[a, b] in chain.as_chunks().0 {
            self.relink((a, b), |_| Link::Free, Link::To);
        }
    }

    fn relink(&mut self, (a, b): (usize, usize), old: fn(usize) -> Link, new: fn(usize) -> Link) {
        for (square, other) in [(a, b), (b, a)] {
            let mut links = self.links[square].iter_mut();
            if let Some(link) = links.find(|link| **link == old(other)) {
                *link = new(other);
            }
        }
    }

    fn has_room(&self, square: usize) -> bool {
        self.links[square].contains(&Link::Free)
    }

    fn linked(&self, square: usize) -> impl Iterator<Item = usize> {
        self.links[square].into_iter().filter_map(|link| match link {
            Link::To(other) => Some(other),
            Link::Free | Link::Capped => None,
        })
    }

    /// The squares of each piece in the order of its links, beginning with `start` and its piece.
    pub(super) fn pieces(&self, start: usize) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.links.len()];
        let mut pieces = Vec::new();
        for first in [start].into_iter().chain(0..self.links.len()) {
            let mut piece = Vec::new();
            let mut next = (!seen[first]).then_some(first);
            while let Some(square) = next {
                seen[square] = true;
                piece.push(square);
                next = self.linked(square).find(|&other| !seen[other]);
            }
            pieces.extend((!piece.is_empty()).then_some(piece));
        }
        pieces
    }
}

/// The same rolls on every run, from a linear congruential generator.
#[derive(Default)]
pub(super) struct Dice(u64);

impl Dice {
    pub(super) fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % sides
    }
}
