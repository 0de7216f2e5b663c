//! From one colouring to all the others, the nearest first.

use crate::scene::Graph;

/// Plain backtracking that tries each vertex's known colour first, and so starts at a solution.
/// With nothing placed, shifting all colours round by one gives another colouring, so the first
/// vertex never changes.
pub(super) struct Colorings {
    colors: usize,
    known: Vec<usize>,
    /// The vertices in the order of the search, each with its neighbours that come before it.
    order: Vec<(usize, Vec<usize>)>,
    /// So many of the first vertices are placed, and keep their colours.
    placed: usize,
    coloring: Vec<usize>,
    /// How many shifts of `coloring` have been returned, or `None` at the end.
    shifts: Option<usize>,
}

impl Colorings {
    pub(super) fn new(
        graph: &Graph,
        colors: usize,
        known: Vec<usize>,
        order: Vec<usize>,
        placed: usize,
    ) -> Self {
        let mut earlier = vec![false; order.len()];
        let with_earlier_neighbours = |vertex: usize| {
            earlier[vertex] = true;
            (vertex, graph.neighbours(vertex).filter(|&other| earlier[other]).collect())
        };
        let order = order.into_iter().map(with_earlier_neighbours).collect();
        Self { colors, coloring: known.clone(), known, order, placed, shifts: Some(0) }
    }

    /// Moves `coloring` on to the next solution, and tells whether there is one.
    fn advance(&mut self) -> bool {
        let (mut depth, mut returning) = (self.order.len().saturating_sub(1), true);
        while (self.placed.max(1)..self.order.len()).contains(&depth) {
            let (vertex, neighbours) = &self.order[depth];
            let known = self.known[*vertex];
            let tried = (self.coloring[*vertex] + self.colors - known) % self.colors + 1;
            let free = (if returning { tried } else { 0 }..self.colors)
                .map(|offset| (known + offset) % self.colors)
                .find(|&color| neighbours.iter().all(|&other| self.coloring[other] != color));
            returning = free.is_none();
            if let Some(color) = free {
                self.coloring[*vertex] = color;
            }
            depth = if returning { depth - 1 } else { depth + 1 };
        }
        !returning
    }
}

impl Iterator for Colorings {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        if self.shifts? == if self.placed == 0 { self.colors } else { 1 } {
            self.shifts = self.advance().then_some(0);
        }
        let shift = self.shifts?;
        self.shifts = (!self.coloring.is_empty()).then_some(shift + 1);
        Some(self.coloring.iter().map(|color| (color + shift) % self.colors).collect())
    }
}
