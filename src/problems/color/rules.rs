//! Colouring for the constraint core: each vertex is a variable, and its neighbours must differ.

use std::sync::{Arc, OnceLock};

use crate::problems::constraints::Rules;
use crate::scene::{Graph, Point, lay_out};

pub(super) struct Coloring {
    pub(super) graph: Graph,
    pub(super) colors: usize,
    layout: OnceLock<Vec<Point>>,
}

impl Coloring {
    pub(super) fn new(graph: Graph, colors: usize) -> Arc<Self> {
        Arc::new(Self { graph, colors, layout: OnceLock::new() })
    }

    /// Worked out when someone first looks at the whole graph.
    pub(super) fn layout(&self) -> &[Point] {
        self.layout.get_or_init(|| lay_out(&self.graph))
    }
}

impl Rules for Coloring {
    fn variables(&self) -> usize {
        self.graph.vertex_count()
    }

    fn values(&self) -> usize {
        self.colors
    }

    fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbours(vertex)
    }
}
