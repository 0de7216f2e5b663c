//! Looking for vertices that are all neighbours of each other, and so all need their own colour.

use std::cmp::Reverse;

use super::parts::Part;

/// How many edges to look at before settling for the best clique so far.
const EFFORT: usize = 20_000_000;

/// A large clique, though not always the largest, of at most `enough` vertices.
pub(super) fn find(part: &Part, enough: usize) -> Vec<usize> {
    let mut seeds: Vec<_> = (0..part.len()).collect();
    seeds.sort_by_key(|&vertex| Reverse(part.neighbours[vertex].len()));
    let mut marked = vec![false; part.len()];
    let (mut best, mut effort) = (Vec::new(), 0);
    for seed in seeds {
        let mut clique = vec![seed];
        let mut candidates = part.neighbours[seed].clone();
        while clique.len() < enough && clique.len() + candidates.len() > best.len() {
            // Take the candidate that keeps the most of the others.
            candidates.iter().for_each(|&vertex| marked[vertex] = true);
            let kept =
                |vertex: usize| part.neighbours[vertex].iter().filter(|&&other| marked[other]);
            let next = candidates.iter().copied().max_by_key(|&vertex| {
                if effort > EFFORT {
                    return 0;
                }
                effort += part.neighbours[vertex].len();
                kept(vertex).count()
            });
            let Some(next) = next else { break };
            let remaining = kept(next).copied().collect();
            candidates.iter().for_each(|&vertex| marked[vertex] = false);
            candidates = remaining;
            clique.push(next);
        }
        if clique.len() > best.len() {
            best = clique;
        }
        if best.len() == enough || effort > EFFORT {
            break;
        }
    }
    best
}
