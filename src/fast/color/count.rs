//! Counting colourings without listing them all.

use anyhow::{Context, Result, ensure};
use num_bigint::BigUint;

use super::dsatur::{Dsatur, Ending};
use super::parts::{self, Part};
use super::placed::Merged;
use crate::player::Move;
use crate::scene::Graph;
use crate::search::Meter;

const TOO_MANY: &str = "there are 2^64 colourings or more, which is past the limit of a count";

/// Parts are coloured independently of each other, so their counts multiply.
pub(super) fn count(graph: &Graph, colors: usize, placed: &[Move]) -> Result<u64> {
    let Merged { graph, placed_colors, .. } = &Merged::new(graph, placed);
    if super::first_coloring(graph, colors).is_none() {
        return Ok(0);
    }
    ensure!(!is_plainly_too_many(graph, colors, placed_colors.len()), TOO_MANY);
    let times = |count: u64, part: &Part| count_part(part, colors, placed_colors.len(), count);
    parts::connected(graph, &[]).iter().try_fold(1, times).context(TOO_MANY)
}

/// A quick lower bound for a graph that has a colouring: the choices that peeled vertices are sure
/// of. It counts each answer once for every way to name the placed colours.
fn is_plainly_too_many(graph: &Graph, colors: usize, placed: usize) -> bool {
    let limit = (0..placed).map(|used| colors - used).product::<BigUint>() << u64::BITS;
    let (mut gone, mut at_least) = (vec![false; graph.vertex_count()], BigUint::from(1u8));
    parts::peel(graph, colors).into_iter().any(|vertex| {
        gone[vertex] = true;
        at_least *= colors - graph.neighbours(vertex).filter(|&other| !gone[other]).count();
        at_least >= limit
    })
}

/// The search meets each way to group the vertices once. Any different colours suit the groups,
/// but for those of the graph's first `placed` vertices, which have theirs. Each colouring goes with
/// all those of the parts `so_far`.
fn count_part(part: &Part, colors: usize, placed: usize, so_far: u64) -> Option<u64> {
    let clique = Vec::from_iter((0..part.len()).filter(|&vertex| part.vertices[vertex] < placed));
    if clique.len() == part.len() {
        return Some(so_far);
    }
    let mut search = Dsatur::new(part, colors, &clique);
    let mut count = 0u64;
    while let Ending::Colored = search.run(usize::MAX) {
        let namings = (clique.len()..search.in_use())
            .try_fold(so_far, |ways, used| ways.checked_mul((colors - used) as u64))?;
        count = count.checked_add(namings)?;
        // Every other part has a colouring, so the graph has at least so many.
        Meter::set_answers(count.max(so_far));
    }
    Some(count)
}
