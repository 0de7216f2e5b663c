use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::count::count;
use super::{colorings, oversized_clique};
use crate::player::{Move, watch};
use crate::problems::Method;
use crate::problems::color::Coloring;
use crate::problems::color::tests::{australia, example, graph, graph_where};
use crate::scene::{Graph, Spot};
use crate::search::{Budget, Goal};

fn is_proper(graph: &Graph, colors: usize, coloring: &[usize]) -> bool {
    coloring.len() == graph.vertex_count()
        && coloring.iter().all(|&color| color < colors)
        && graph.edges().all(|(a, b)| coloring[a] != coloring[b])
}

fn recursive(graph: &Graph, colors: usize, so_far: &[usize]) -> Vec<Vec<usize>> {
    if so_far.len() == graph.vertex_count() {
        return vec![so_far.to_vec()];
    }
    let is_free = |color: &usize| {
        graph.neighbours(so_far.len()).all(|other| so_far.get(other) != Some(color))
    };
    (0..colors)
        .filter(is_free)
        .flat_map(|color| recursive(graph, colors, &[so_far, &[color]].concat()))
        .collect()
}

fn count_by_engine(graph: Graph, colors: usize) -> u64 {
    let mut player = watch(std::sync::Arc::new(Coloring::new(graph, colors)).csp(Method::PLAIN));
    player.seek(Goal::END, Budget::unlimited());
    player.position().totals.solutions
}

#[test]
fn counts_match_the_chromatic_polynomials() {
    let petersen = example(include_str!("../../../assets/examples/petersen.dot"));
    assert_eq!(
        [3, 4, 5].map(|colors| count(&petersen, colors, &[]).unwrap()),
        [120, 12_960, 332_880]
    );
    assert_eq!([3, 4].map(|colors| count_by_engine(petersen.clone(), colors)), [120, 12_960]);
    assert_eq!([2, 3, 4].map(|colors| count(&australia(), colors, &[]).unwrap()), [0, 18, 768]);
    assert_eq!([2, 3, 4].map(|colors| count_by_engine(australia(), colors)), [0, 18, 768]);
}

#[test]
fn a_count_past_64_bits_is_refused() {
    assert_eq!(count(&graph(63, []), 2, &[]).unwrap(), 1 << 63);
    assert!(count(&graph(64, []), 2, &[]).is_err());
    assert!(count(&graph(100, (1..100).map(|i| (i - 1, i))), 3, &[]).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_fast_solver_finds_what_recursion_finds(edges in prop::collection::vec((0..7u32, 0..7u32), 0..30), colors in 1..=4usize) {
        let graph = graph(7, edges);
        let expected = recursive(&graph, colors, &[]);
        let mut found = Vec::from_iter(colorings(&graph, colors, &[]).into_iter().flatten());
        found.sort();
        prop_assert_eq!(count(&graph, colors, &[]).unwrap(), expected.len() as u64);
        prop_assert!(found == expected);
        if let Some(clique) = oversized_clique(&graph, colors) {
            let edges = graph.edges().filter(|(a, b)| clique.contains(a) && clique.contains(b));
            prop_assert_eq!((clique.len(), edges.count()), (colors + 1, colors * (colors + 1) / 2));
        }
    }
}

#[test]
fn the_queens_of_six_by_six_need_seven_colours_without_a_clique_of_seven() {
    let queens = graph_where(36, |a, b| {
        a / 6 == b / 6 || a % 6 == b % 6 || (a / 6).abs_diff(b / 6) == (a % 6).abs_diff(b % 6)
    });
    assert!(colorings(&queens, 6, &[]).is_none() && oversized_clique(&queens, 6).is_none());
    assert!(is_proper(&queens, 7, &colorings(&queens, 7, &[]).unwrap().next().unwrap()));
}

#[test]
fn a_colouring_planted_in_a_dense_graph_is_found() {
    let scattered = |a: u32, b: u32| {
        (a * 7_919 + b * 104_729).wrapping_mul(a + b + 1).wrapping_mul(2_654_435_761) >> 31 == 0
    };
    let graph = graph_where(100, |a, b| a % 16 != b % 16 && scattered(a, b));
    assert!(is_proper(&graph, 16, &colorings(&graph, 16, &[]).unwrap().next().unwrap()));
}

#[test]
fn a_ring_of_many_thousands_needs_no_deep_stack() {
    let ring = graph(30_001, (0..30_001).map(|i| (i, (i + 1) % 30_001)));
    assert!(colorings(&ring, 2, &[]).is_none());
    let found: BTreeSet<_> = colorings(&ring, 3, &[]).unwrap().take(5).collect();
    assert!(found.len() == 5 && found.iter().all(|coloring| is_proper(&ring, 3, coloring)));
}

#[test]
fn the_limit_of_a_count_is_for_the_answers_that_keep_what_is_placed() {
    let placed = |count| {
        Vec::from_iter((0..count).map(|vertex| Move { spot: Spot::Index(vertex), option: vertex }))
    };
    let path = |length| graph(length, (1..length).map(|i| (i - 1, i)));
    assert_eq!(count(&path(7), 10_000, &placed(6)).unwrap(), 9_999);
    assert!(count(&path(100), 3, &placed(2)).is_err());
}
