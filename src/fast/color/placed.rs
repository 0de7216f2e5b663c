//! Vertices that are coloured already, as a plain question about another graph.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::player::Move;
use crate::scene::Graph;

/// The graph in which the vertices of each placed colour are one, and those are all neighbours.
/// Its colourings are the ones sought, but for the names of the colours.
pub(super) struct Merged<'a> {
    pub(super) graph: Cow<'a, Graph>,
    /// The placed colours. Vertex `i` of the graph stands for the `i`-th.
    pub(super) placed_colors: Vec<usize>,
    /// For each vertex of the original, the one that it has become.
    merged_into: Vec<usize>,
}

impl<'a> Merged<'a> {
    pub(super) fn new(original: &'a Graph, placed: &[Move]) -> Self {
        let placed_colors =
            Vec::from_iter(BTreeSet::from_iter(placed.iter().map(|one| one.option)));
        let mut leads_to = vec![None; original.vertex_count()];
        for (vertex, color) in placed.iter().filter_map(|one| Some((one.spot.index()?, one.option)))
        {
            leads_to[vertex] = placed_colors.binary_search(&color).ok();
        }
        let mut unused = placed_colors.len()..;
        let merged_into =
            Vec::from_iter(leads_to.into_iter().flat_map(|to| to.or_else(|| unused.next())));

        let graph = if placed.is_empty() {
            Cow::Borrowed(original)
        } else {
            let clique =
                (0..placed_colors.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
            let edges = original
                .edges()
                .map(|(one, other)| (merged_into[one], merged_into[other]))
                .chain(clique);
            Cow::Owned(Graph::new(
                vec![String::new(); unused.start],
                edges.map(|(one, other)| (one as u32, other as u32)),
            ))
        };
        Self { graph, placed_colors, merged_into }
    }

    /// A colouring and its order, as those of the original graph. The placed vertices come first.
    pub(super) fn expand(
        &self,
        (coloring, order): (Vec<usize>, Vec<usize>),
        colors: usize,
    ) -> (Vec<usize>, Vec<usize>) {
        let mut names = Vec::from_iter(0..colors);
        for (vertex, wanted) in self.placed_colors.iter().enumerate() {
            if let Some(holder) = names.iter().position(|name| name == wanted) {
                names.swap(coloring[vertex], holder);
            }
        }
        let mut turns = vec![0; order.len()];
        for (turn, &vertex) in
            (1..).zip(&order).filter(|&(_, &vertex)| vertex >= self.placed_colors.len())
        {
            turns[vertex] = turn;
        }
        let mut order = Vec::from_iter(0..self.merged_into.len());
        order.sort_by_key(|&vertex| turns[self.merged_into[vertex]]);
        (self.merged_into.iter().map(|&merged| names[coloring[merged]]).collect(), order)
    }
}
