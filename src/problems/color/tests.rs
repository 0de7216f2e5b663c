use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::rules::Coloring;
use super::solver::{colorings, count, oversized_clique};
use crate::input::{Source, read_graph};
use crate::player::{Move, watch};
use crate::problems::shared::csp::Assignment;
use crate::problems::shared::csp::tests::{all_methods, assert_as_in_the_textbook};
use crate::problems::{Format, Method, Strategy};
use crate::scene::{Graph, Mark, Scene, Spot, Window};
use crate::search::{Budget, Goal};
use crate::settings::Settings;

fn example(text: &str) -> Graph {
    read_graph(&Source::new("example", text)).unwrap().0
}

fn australia() -> Graph {
    example(include_str!("../../../assets/examples/australia.txt"))
}

fn graph_where(count: u32, joined: impl Fn(u32, u32) -> bool) -> Graph {
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    graph(count, pairs.filter(|&(a, b)| joined(a, b)))
}

fn graph(count: u32, edges: impl IntoIterator<Item = (u32, u32)>) -> Graph {
    Graph::new((0..count).map(|vertex| vertex.to_string()).collect(), edges)
}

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
    let mut player = watch(Coloring::new(graph, colors).csp(Method::default()));
    player.seek(Goal::END, Budget::unlimited());
    player.position().totals.solutions
}

#[test]
fn counts_match_the_chromatic_polynomials() {
    let petersen = example(include_str!("../../../assets/examples/petersen.dot"));
    assert_eq!([3, 4, 5].map(|colors| count(&petersen, colors).unwrap()), [120, 12_960, 332_880]);
    assert_eq!([3, 4].map(|colors| count_by_engine(petersen.clone(), colors)), [120, 12_960]);
    assert_eq!([2, 3, 4].map(|colors| count(&australia(), colors).unwrap()), [0, 18, 768]);
    assert_eq!([2, 3, 4].map(|colors| count_by_engine(australia(), colors)), [0, 18, 768]);
}

#[test]
fn a_count_past_64_bits_is_refused() {
    assert_eq!(count(&graph(63, []), 2).unwrap(), 1 << 63);
    assert!(count(&graph(64, []), 2).is_err());
    assert!(count(&graph(100, (1..100).map(|i| (i - 1, i))), 3).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_fast_solver_finds_what_recursion_finds(edges in prop::collection::vec((0..7u32, 0..7u32), 0..30), colors in 1..=4usize) {
        let graph = graph(7, edges);
        let expected = recursive(&graph, colors, &[]);
        let mut found = Vec::from_iter(colorings(&graph, colors).into_iter().flatten());
        found.sort();
        prop_assert_eq!(count(&graph, colors).unwrap(), expected.len() as u64);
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
    assert!(colorings(&queens, 6).is_none() && oversized_clique(&queens, 6).is_none());
    assert!(is_proper(&queens, 7, &colorings(&queens, 7).unwrap().next().unwrap()));
}

#[test]
fn a_colouring_planted_in_a_dense_graph_is_found() {
    let scattered = |a: u32, b: u32| {
        (a * 7_919 + b * 104_729).wrapping_mul(a + b + 1).wrapping_mul(2_654_435_761) >> 31 == 0
    };
    let graph = graph_where(100, |a, b| a % 16 != b % 16 && scattered(a, b));
    assert!(is_proper(&graph, 16, &colorings(&graph, 16).unwrap().next().unwrap()));
}

#[test]
fn a_ring_of_many_thousands_needs_no_deep_stack() {
    let ring = graph(30_001, (0..30_001).map(|i| (i, (i + 1) % 30_001)));
    assert!(colorings(&ring, 2).is_none());
    let found: BTreeSet<_> = colorings(&ring, 3).unwrap().take(5).collect();
    assert!(found.len() == 5 && found.iter().all(|coloring| is_proper(&ring, 3, coloring)));
}

#[test]
fn every_method_takes_the_textbook_s_steps() {
    for method in all_methods() {
        for colors in 1..=if method.strategy() == Strategy::Brute { 2 } else { 3 } {
            let rules = Coloring::new(australia(), colors);
            let clash = |a: Assignment, b: Assignment| {
                a.value == b.value
                    && rules.graph.neighbours(a.variable).any(|other| other == b.variable)
            };
            assert_as_in_the_textbook(rules.clone().csp(method), &[], clash);
        }
    }
}

#[test]
fn domains_hold_more_colours_than_a_word_has_bits() {
    let method = all_methods().find(|method| method.name() == "arc+mrv").unwrap();
    let mut player = watch(Coloring::new(graph_where(70, |_, _| true), 130).csp(method));
    assert_eq!(player.next_answer(), Some(Vec::from_iter(0..70)));
}

#[test]
fn the_map_explains_itself() {
    let settings = Settings::of("color");
    let mut player = settings.player();
    player.seek(Goal::step(3), Budget::unlimited());
    assert_eq!(player.narration().sentence, "NT cannot be blue, because its neighbour WA is.");
    let answer = player.next_answer().unwrap();
    assert!(player.position().totals.backtracks > 0);
    assert_eq!(
        settings.puzzle.format_answer(&answer, Format::Json),
        r#"{"WA":0,"NSW":1,"NT":1,"Q":0,"SA":2,"V":0,"T":0}"#
    );
    let obstacle = Settings::of("color --colors 2").puzzle.obstacle().unwrap();
    assert!(obstacle.ends_with("are all neighbours of each other, so they alone need 3 colours."));
}

#[test]
fn a_large_graph_shows_the_current_vertex_and_its_culprit() {
    let mut player = watch(Coloring::new(graph_where(200, |_, _| true), 60).csp(Method::default()));
    player.seek(Goal::step(1_000), Budget::unlimited());
    let narration = player.narration();
    let Scene::Network(network) = player.scene(Window::new(15, 18)) else { panic!("no network") };
    let marked = |mark| network.nodes.iter().find(|node| node.cell.mark == mark).unwrap().vertex;
    assert_eq!(Some(marked(Mark::Refused)), narration.choice.unwrap().spot.unwrap().index());
    assert_eq!(Some(marked(Mark::Culprit)), narration.culprit.unwrap().spot.unwrap().index());
    assert!(network.nodes.len() < 20 && network.nodes.len() + network.hidden == 200);
}

#[test]
fn asking_about_a_coloured_vertex_blames_nobody() {
    let mut player = Settings::of("color").player();
    player.seek(Goal::step(4), Budget::unlimited());
    let blue_for_nt = Move { spot: Spot::Index(2), option: 0 };
    let Scene::Network(network) = player.probe_scene(blue_for_nt, Window::new(20, 20)) else {
        panic!("no network")
    };
    assert_eq!(network.nodes[2].cell.mark, Mark::Placed);
    assert!(network.edges.iter().all(|edge| edge.mark == Mark::None));
}
