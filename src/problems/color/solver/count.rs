//! Counting colourings without listing them all.

use anyhow::{Context, Result};

use super::dsatur::{Dsatur, Outcome};
use super::parts::{self, Part};
use crate::scene::Graph;

const TOO_MANY: &str = "there are 2^64 colourings or more, which is past the limit of a count";

/// Parts are coloured independently of each other, so their counts multiply.
pub(in crate::problems::color) fn count(graph: &Graph, colors: usize) -> Result<u64> {
    if super::colorings(graph, colors).is_none() {
        return Ok(0);
    }
    at_least(graph, colors).context(TOO_MANY)?;
    let times = |count: u64, part: &Part| count.checked_mul(count_part(part, colors)?);
    parts::connected(graph, &[]).iter().try_fold(1, times).context(TOO_MANY)
}

/// A quick lower bound for a graph that has a colouring: the choices that peeled vertices are sure of.
fn at_least(graph: &Graph, colors: usize) -> Option<u64> {
    let mut gone = vec![false; graph.vertex_count()];
    parts::peel(graph, colors).into_iter().try_fold(1u64, |count, vertex| {
        gone[vertex] = true;
        count.checked_mul(
            (colors - graph.neighbours(vertex).filter(|&other| !gone[other]).count()) as u64,
        )
    })
}

/// The search meets each way to group the vertices once. Any different colours suit the groups.
fn count_part(part: &Part, colors: usize) -> Option<u64> {
    let mut search = Dsatur::new(part, colors, &[]);
    let mut count = 0u64;
    while let Outcome::Colored = search.run(usize::MAX) {
        let namings = (0..search.in_use())
            .try_fold(1u64, |ways, used| ways.checked_mul((colors - used) as u64))?;
        count = count.checked_add(namings)?;
    }
    Some(count)
}
