use proptest::prelude::*;
use serde_json::json;

use super::HamiltonianArgs;
use crate::input::tests::seeded;
use crate::player::laws::assert_lawful;
use crate::problems::shared::chosen::reference::{ListRun, assert_agrees};
use crate::scene::{Mark, Scene, Window};
use crate::search::{Budget, Event, Goal};
use crate::settings::Settings;
use crate::text::Notation;

/// Calls `test` with the command line for a graph whose vertices are numbered from 1.
fn on_graph<T>(count: usize, joined: impl Fn(usize, usize) -> bool, test: impl Fn(&str) -> T) -> T {
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    let edges =
        pairs.filter(|&(a, b)| joined(a, b)).map(|(a, b)| format!("e {} {}\n", a + 1, b + 1));
    let edges = Vec::from_iter(edges);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("p edge {count} {}\n{}", edges.len(), edges.concat())).unwrap();
    test(&format!("hamiltonian '{}'", file.path().display()))
}

/// The solver as a textbook writes it.
fn cycles(count: usize, joined: &impl Fn(usize, usize) -> bool, path: &[usize], log: &mut ListRun) {
    let (end, name) = (path[path.len() - 1], |vertex: &usize| (vertex + 1).to_string());
    if path.len() == count {
        return match joined(end, 0) {
            true => log.record(json!(Vec::from_iter(path.iter().map(name)))),
            false => log.events.push(Event::Fail),
        };
    }
    for next in (0..count).filter(|&next| joined(end, next)) {
        log.attempt(json!(name(&next)), !path.contains(&next), |log| {
            cycles(count, joined, &[path, &[next]].concat(), log);
        });
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_search_agrees_with_recursion(count in 3..7usize, dense: [u64; 2]) {
        let joined = |a: usize, b: usize| a != b && (dense[0] | dense[1]) >> (a.min(b) * 8 + a.max(b)) & 1 == 1;
        on_graph(count, joined, |line| assert_agrees(line, |log| cycles(count, &joined, &[0], log)));
    }
}

#[test]
fn known_graphs_have_their_cycles() {
    let figures = |line: &str| Settings::of(line).figures();
    assert_eq!(on_graph(5, |_, _| true, figures), [64, 100, 24]);
    assert_eq!(on_graph(8, |a, b| (a ^ b).is_power_of_two(), figures), [111, 171, 12]);
    // The Petersen graph joins the pairs, out of five things, that share none.
    let pairs = Vec::from_iter((0..32_u8).filter(|bits| bits.count_ones() == 2));
    assert_eq!(on_graph(10, |a, b| pairs[a] & pairs[b] == 0, figures), [273, 477, 0]);
    assert_eq!(on_graph(2, |_, _| true, figures), [1, 0, 0], "one edge is no cycle");
}

#[test]
fn the_whole_cycle_is_drawn_on_the_graph() {
    let mut player = Settings::of("hamiltonian").player();
    player.seek(Goal::solution(1), Budget::unlimited());
    let Scene::Network(network) = player.scene(Window::new(20, 20)) else { panic!("no network") };
    assert_eq!(network.edges.iter().filter(|edge| edge.mark == Mark::Solved).count(), 6);
    assert!(player.position().totals.backtracks > 0);
}

#[test]
fn a_backtrack_restores_the_path() {
    let start = HamiltonianArgs::default().load(Notation::default(), &mut Vec::new()).unwrap();
    assert_lawful(start, 150, |state| (state.path.clone(), state.visited.clone()));
}
