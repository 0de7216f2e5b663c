//! Colouring as constraints: each vertex is a variable, and its neighbours must differ.

use std::sync::Arc;

use super::names::ColorNames;
use crate::problems::Method;
use crate::problems::shared::csp::{Assignment, Constraints, Csp, Rule};
use crate::problems::shared::graph_view::GraphView;
use crate::scene::Graph;

pub(crate) struct Coloring {
    pub(crate) graph: Arc<Graph>,
    pub(crate) colors: usize,
    pub(crate) view: GraphView,
    pub(crate) names: ColorNames,
    /// The search begins with these choices.
    pub(crate) opening: Vec<Assignment>,
}

impl Coloring {
    pub(crate) fn new(view: impl Into<GraphView>, names: impl Into<ColorNames>) -> Self {
        let (view, names) = (view.into(), names.into());
        Self { graph: view.graph.clone(), colors: names.count, view, names, opening: Vec::new() }
    }

    pub(crate) fn csp(self: Arc<Self>, method: Method) -> Csp {
        let constraints =
            Constraints { graph: self.graph.clone(), values: self.colors, rule: Rule::Differ };
        Csp::new(constraints, &[], method, self.clone()).opening_with(&self.opening)
    }
}
