//! Colouring as constraints: each vertex is a variable, and its neighbours must differ.

use std::sync::{Arc, OnceLock};

use crate::problems::Method;
use crate::problems::shared::csp::{Constraints, Csp, Rule};
use crate::scene::{Graph, Point};

pub(crate) struct Coloring {
    pub(crate) graph: Arc<Graph>,
    pub(crate) colors: usize,
    /// Worked out when someone first looks at the whole graph.
    pub(super) layout: OnceLock<Vec<Point>>,
}

impl Coloring {
    pub(crate) fn new(graph: Graph, colors: usize) -> Arc<Self> {
        Arc::new(Self { graph: graph.into(), colors, layout: OnceLock::new() })
    }

    pub(crate) fn csp(self: Arc<Self>, method: Method) -> Csp {
        let constraints =
            Constraints { graph: self.graph.clone(), values: self.colors, rule: Rule::Differ };
        Csp::new(constraints, &[], method, self)
    }
}
