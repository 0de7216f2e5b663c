//! Local search: colour vertices one by one, and let one that has no colour left evict neighbours.
//!
//! A vertex gains weight while it waits, and each step makes the move that colours the most weight
//! for the least evicted. So the hard vertices settle, and the easy ones make room.

use super::parts::Part;

/// How many of the waiting vertices compete for each step.
const CONTENDERS: usize = 8;

pub(super) struct Repair<'a> {
    part: &'a Part,
    colors: usize,
    /// No two neighbours ever have the same colour.
    coloring: Vec<Option<usize>>,
    /// The latest to be evicted are last, and get their turn first.
    waiting: Vec<usize>,
    weights: Vec<i64>,
    /// At `vertex * colors + color`, the weight of the neighbours that have that colour.
    costs: Vec<i64>,
    /// For each vertex, the colour that it lost last, and the step until which it stays away from it.
    banned: Vec<(usize, usize)>,
    step: usize,
}

impl<'a> Repair<'a> {
    pub(super) fn new(part: &'a Part, colors: usize) -> Self {
        Self {
            part,
            colors,
            coloring: vec![None; part.len()],
            waiting: (0..part.len()).rev().collect(),
            weights: vec![1; part.len()],
            costs: vec![0; part.len() * colors],
            banned: vec![(0, 0); part.len()],
            step: 0,
        }
    }

    /// Goes on for at most so many placements. Returns each vertex with its colour once all have one.
    pub(super) fn run(&mut self, placements: usize) -> Option<Vec<(usize, usize)>> {
        for _ in 0..placements {
            if self.waiting.is_empty() {
                return Some(self.coloring.iter().flatten().copied().enumerate().collect());
            }
            self.step += 1;
            let (turn, color) = self.best_move()?;
            let vertex = self.waiting.remove(turn);
            self.place(vertex, color);
            for &vertex in self.waiting.iter().rev().take(CONTENDERS) {
                self.weights[vertex] += 1;
            }
        }
        None
    }

    /// A position in `waiting`, and a colour.
    fn best_move(&self) -> Option<(usize, usize)> {
        let turns = (0..self.waiting.len()).rev().take(CONTENDERS);
        let moves = turns.flat_map(|turn| (0..self.colors).map(move |color| (turn, color)));
        moves.min_by_key(|&(turn, color)| {
            let vertex = self.waiting[turn];
            let cost = self.costs[vertex * self.colors + color];
            let (lost, until) = self.banned[vertex];
            (cost > 0, lost == color && self.step < until, cost - self.weights[vertex])
        })
    }

    fn place(&mut self, vertex: usize, color: usize) {
        for &other in &self.part.neighbours[vertex] {
            if self.coloring[other] == Some(color) {
                self.coloring[other] = None;
                self.charge_neighbours(other, color, -self.weights[other]);
                // Bans of uneven length keep the search from going round in circles.
                self.banned[other] = (color, self.step + 2 + (self.step + other) % 7);
                self.waiting.push(other);
            }
        }
        self.coloring[vertex] = Some(color);
        self.charge_neighbours(vertex, color, self.weights[vertex]);
    }

    fn charge_neighbours(&mut self, vertex: usize, color: usize, weight: i64) {
        for &other in &self.part.neighbours[vertex] {
            self.costs[other * self.colors + color] += weight;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evictions_mend_what_greedy_colouring_gets_wrong() {
        // Evens and odds are neighbours, but for each pair: in order, greed takes a colour a pair.
        let joined = |a: usize, b: usize| a % 2 != b % 2 && a / 2 != b / 2;
        let neighbours = (0..20).map(|a| (0..20).filter(|&b| joined(a, b)).collect()).collect();
        let part = Part { vertices: (0..20).collect(), neighbours };
        let coloring = Repair::new(&part, 2).run(1_000).unwrap();
        assert_eq!(coloring.len(), 20);
        assert!(
            coloring.iter().all(|&(vertex, color)| (color == coloring[0].1) == (vertex % 2 == 0))
        );
    }
}
