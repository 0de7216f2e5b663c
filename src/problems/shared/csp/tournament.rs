//! The least of many numbers that keep changing, without looking at them all.

use std::iter;

/// A binary tree with a leaf for each entrant, in which every other node holds the lesser of its
/// two children. Node 1 is the root, and the children of node `i` are `2i` and `2i + 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tournament {
    /// A score in the high bits, and in the low ones its entrant, so that the first wins a tie.
    nodes: Vec<u64>,
}

/// More than any graph has vertices.
pub(super) const ENTRANT_BITS: u32 = 24;
const WITHDRAWN: u64 = u64::MAX;

impl Tournament {
    /// None has a score yet.
    pub(super) fn new(entrants: usize) -> Self {
        Self { nodes: vec![WITHDRAWN; 2 * entrants.max(1)] }
    }

    /// With no score, the entrant takes no part.
    pub(super) fn set(&mut self, entrant: usize, score: Option<u64>) {
        let mut node = self.leaf(entrant);
        let mut least = score.map_or(WITHDRAWN, |score| score << ENTRANT_BITS | entrant as u64);
        while std::mem::replace(&mut self.nodes[node], least) != least && node > 1 {
            least = least.min(self.nodes[node ^ 1]);
            node /= 2;
        }
    }

    /// The first entrant with the lowest score.
    pub(super) fn winner(&self) -> Option<usize> {
        (self.nodes[1] != WITHDRAWN).then_some((self.nodes[1] % (1 << ENTRANT_BITS)) as usize)
    }

    /// Whether a later entrant has that score too. If so, the winner has beaten it on the way up.
    pub(super) fn is_tied(&self) -> bool {
        let way_up =
            iter::successors(self.winner().map(|winner| self.leaf(winner)), |node| Some(node / 2));
        way_up
            .take_while(|&node| node > 1)
            .any(|node| self.nodes[node ^ 1] >> ENTRANT_BITS == self.nodes[1] >> ENTRANT_BITS)
    }

    pub(super) fn heap_size(&self) -> usize {
        size_of_val(&*self.nodes)
    }

    fn leaf(&self, entrant: usize) -> usize {
        self.nodes.len() / 2 + entrant
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_looking_at_every_score() {
        for entrants in 1..20 {
            let (mut tournament, mut scores) = (Tournament::new(entrants), vec![None; entrants]);
            for change in 0..200 {
                let (entrant, score) =
                    (change * change / 7 % entrants, (change as u64 * 5 % 7).checked_sub(2));
                tournament.set(entrant, score);
                scores[entrant] = score;

                let least = scores.iter().flatten().min().copied();
                let best = Vec::from_iter(
                    (0..entrants).filter(|&one| least.is_some() && scores[one] == least),
                );
                assert_eq!(
                    (tournament.winner(), tournament.is_tied()),
                    (best.first().copied(), best.len() > 1)
                );
            }
        }
    }
}
