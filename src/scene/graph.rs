//! An undirected graph with named vertices.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Graph {
    names: Vec<String>,
    /// Ascending, and without repeats.
    neighbours: Vec<Vec<u32>>,
}

impl Graph {
    /// Edges join positions in `names`. Repeated edges are merged, and self-loops dropped.
    pub(crate) fn new(names: Vec<String>, edges: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let mut neighbours = vec![Vec::new(); names.len()];
        for (a, b) in edges.into_iter().filter(|(a, b)| a != b) {
            neighbours[a as usize].push(b);
            neighbours[b as usize].push(a);
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        Self { names, neighbours }
    }

    pub(crate) fn vertex_count(&self) -> usize {
        self.names.len()
    }

    pub(crate) fn name(&self, vertex: usize) -> &str {
        &self.names[vertex]
    }

    /// In ascending order.
    pub(crate) fn neighbours(&self, vertex: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.neighbours[vertex].iter().map(|&other| other as usize)
    }

    /// The one with this number among them.
    #[inline]
    pub(crate) fn neighbour(&self, vertex: usize, number: usize) -> usize {
        self.neighbours[vertex][number] as usize
    }

    pub(crate) fn joins(&self, one: usize, other: usize) -> bool {
        self.neighbours[one].binary_search(&(other as u32)).is_ok()
    }

    /// Each once, with its lower end first.
    pub(crate) fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        let from = |vertex| self.neighbours(vertex).map(move |other| (vertex, other));
        (0..self.vertex_count()).flat_map(from).filter(|(one, other)| one < other)
    }
}
