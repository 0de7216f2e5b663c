//! Brélaz's DSATUR: backtracking that always takes the vertex whose neighbours show most colours.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::parts::Part;
use crate::search::Meter;

pub(super) enum Ending {
    Colored,
    Exhausted,
    Undecided,
}

struct OpenVertex {
    vertex: usize,
    color: usize,
    /// How many colours are in use, with this one.
    in_use: usize,
}

pub(super) struct Dsatur<'a> {
    part: &'a Part,
    colors: usize,
    /// At `vertex * colors + color`, how many neighbours have that colour.
    around: Vec<u32>,
    /// For each vertex, how many different colours its neighbours have.
    saturation: Vec<usize>,
    /// The vertices without a colour, by [`Self::urgency`].
    waiting: BTreeSet<(usize, usize, Reverse<usize>)>,
    stack: Vec<OpenVertex>,
}

impl<'a> Dsatur<'a> {
    /// Starts with the clique coloured, which loses nothing: its colours differ in any case.
    /// It must leave a vertex out.
    pub(super) fn new(part: &'a Part, colors: usize, clique: &[usize]) -> Self {
        let mut search = Self {
            part,
            colors,
            around: vec![0; part.len() * colors],
            saturation: vec![0; part.len()],
            waiting: BTreeSet::new(),
            stack: Vec::new(),
        };
        search.waiting = (0..part.len()).map(|vertex| search.urgency(vertex)).collect();
        for (color, &vertex) in clique.iter().enumerate() {
            search.place(vertex, color);
        }
        search
    }

    /// Goes on to the next colouring, for at most so many placements.
    pub(super) fn run(&mut self, placements: usize) -> Ending {
        for placed in 1..=placements {
            if placed % 1024 == 0 {
                Meter::add_steps(1024);
            }
            let most_urgent = self.waiting.last().map(|&(_, _, Reverse(vertex))| vertex);
            let Some((vertex, color)) = most_urgent
                .and_then(|vertex| self.free_color(vertex, 0))
                .or_else(|| self.backtrack())
            else {
                return Ending::Exhausted;
            };
            self.place(vertex, color);
            if self.waiting.is_empty() {
                return Ending::Colored;
            }
        }
        Ending::Undecided
    }

    /// Takes colours back up to a vertex that has another to try, and returns the two.
    fn backtrack(&mut self) -> Option<(usize, usize)> {
        loop {
            let undone = self.unplace()?;
            if let Some(next) = self.free_color(undone.vertex, undone.color + 1) {
                return Some(next);
            }
        }
    }

    /// Each coloured vertex with its colour, in the order of placing.
    pub(super) fn colored(&self) -> impl Iterator<Item = (usize, usize)> {
        self.stack.iter().map(|frame| (frame.vertex, frame.color))
    }

    fn urgency(&self, vertex: usize) -> (usize, usize, Reverse<usize>) {
        (self.saturation[vertex], self.part.neighbours[vertex].len(), Reverse(vertex))
    }

    pub(super) fn in_use(&self) -> usize {
        self.stack.last().map_or(0, |frame| frame.in_use)
    }

    /// The colours not yet in use are all alike, so only the first of them is worth a try.
    fn free_color(&self, vertex: usize, from: usize) -> Option<(usize, usize)> {
        let end = self.colors.min(self.in_use() + 1);
        let color = (from..end).find(|color| self.around[vertex * self.colors + color] == 0)?;
        Some((vertex, color))
    }

    fn place(&mut self, vertex: usize, color: usize) {
        self.waiting.remove(&self.urgency(vertex));
        let in_use = self.in_use().max(color + 1);
        self.stack.push(OpenVertex { vertex, color, in_use });
        for &other in &self.part.neighbours[vertex] {
            self.around[other * self.colors + color] += 1;
            if self.around[other * self.colors + color] == 1 {
                self.set_saturation(other, self.saturation[other] + 1);
            }
        }
    }

    fn unplace(&mut self) -> Option<OpenVertex> {
        let frame = self.stack.pop()?;
        for &other in &self.part.neighbours[frame.vertex] {
            self.around[other * self.colors + frame.color] -= 1;
            if self.around[other * self.colors + frame.color] == 0 {
                self.set_saturation(other, self.saturation[other] - 1);
            }
        }
        self.waiting.insert(self.urgency(frame.vertex));
        Some(frame)
    }

    fn set_saturation(&mut self, vertex: usize, saturation: usize) {
        let waits = self.waiting.remove(&self.urgency(vertex));
        self.saturation[vertex] = saturation;
        if waits {
            self.waiting.insert(self.urgency(vertex));
        }
    }
}
