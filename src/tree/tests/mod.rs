mod map;

use std::time::Duration;

use super::*;
use crate::player::Player;
use crate::search::{Budget, Goal};
use crate::settings::Settings;

const METRICS: Metrics =
    Metrics { node: &|node| node.label().len().max(1) as i32, fold: &|_| 5, gap: 1 };

fn player(line: &str, step: u64) -> Box<dyn Player> {
    let mut player = Settings::of(line).player();
    player.seek(Goal::step(step), Budget::unlimited());
    player
}

/// Each slice is already over when it starts, so the work is interrupted wherever it can be.
fn finish(mut replay: Replay) -> Replay {
    while !replay.is_done() {
        replay.work(Budget::of(Duration::ZERO));
    }
    replay
}

fn fit(replay: &Replay, now: u64, room: i32) -> Layout<'_> {
    let folding =
        Folding { now, focus: now, depths: 0..99, room, merges_runs: false, metrics: METRICS };
    folding.fit(replay, 1).unwrap()
}

/// The depth, the column and the fate of every node below `queens`, by plain recursion.
fn recurse(n: usize, queens: &mut Vec<usize>, nodes: &mut Vec<(usize, String, Fate)>) -> bool {
    let row = queens.len();
    let mut found = false;
    for col in 0..n {
        let position = nodes.len();
        nodes.push((row + 1, col.to_string(), Fate::Pruned));
        if (0..row).all(|r| queens[r] != col && queens[r].abs_diff(col) != row - r) {
            queens.push(col);
            nodes[position].2 = match row + 1 == n {
                true => Fate::Solution,
                false if recurse(n, queens, nodes) => Fate::Fruitful,
                false => Fate::DeadEnd,
            };
            found |= nodes[position].2 != Fate::DeadEnd;
            queens.pop();
        }
    }
    found
}

#[test]
fn the_nodes_are_those_of_a_recursive_solver() {
    for (n, deepest) in [(1, 9), (4, 9), (6, 9), (6, 2), (5, 1)] {
        let mut expected = Vec::new();
        recurse(n, &mut Vec::new(), &mut expected);
        let all = expected.len() as u64;
        expected.retain(|node| node.0 <= deepest);

        let player = player(&format!("queens {n}"), 7);
        let replay = finish(Replay::new(&*player, 0..=u64::MAX).down_to(deepest));
        let nodes = &replay.nodes()[1..];
        let describe = |node: &Node| (node.depth, node.label().to_owned(), node.fate(u64::MAX));
        assert_eq!(nodes.iter().map(describe).collect::<Vec<_>>(), expected);
        let cut = nodes.iter().filter(|node| node.cut);
        let hidden: u64 = cut.filter_map(|node| node.descendants(u64::MAX)).sum();
        assert_eq!(nodes.len() as u64 + hidden, all);
    }
}

#[test]
fn a_stretch_holds_its_own_nodes_and_their_ancestors() {
    let player = player("queens 6", 0);
    let whole = finish(Replay::new(&*player, 0..=u64::MAX));
    for start in (0..1_000).step_by(37) {
        let end = start + 40;
        let touched = |node: &&Node| match node.fate(start) {
            _ if node.step() > end => false,
            Fate::Pruned => node.step() == start,
            _ => node.finished(start).is_none(),
        };
        let expected: Vec<_> = whole.nodes().iter().filter(touched).collect();
        let part = finish(Replay::new(&*player, start..=end));
        assert_eq!(part.nodes().len(), expected.len(), "from step {start}");
        for (node, same) in part.nodes().iter().zip(expected) {
            assert_eq!((&node.tried, node.fate(end)), (&same.tried, same.fate(end)));
        }
    }
}

#[test]
fn four_queens_grows_node_by_node_without_moving() {
    let replay = finish(Replay::new(&*player("queens 4", 0), 0..=1_200));
    let whole = fit(&replay, 78, 70);
    assert_eq!(whole.slots.len(), 61);
    for now in 0..78 {
        let totals = player("queens 4", now).position().totals;
        let grown = (1 + totals.placed + totals.pruned) as usize;
        assert_eq!(fit(&replay, now, 70).slots, whole.slots[..grown]);
    }
}

#[test]
fn folding_fits_loses_no_node_and_overlaps_nothing() {
    let replay = finish(Replay::new(&*player("queens 8", 0), 0..=1_200));
    for (now, room) in (0..1_200).step_by(97).zip([70, 112, 190].iter().cycle()) {
        let layout = fit(&replay, now, *room);
        assert!(layout.width <= *room, "step {now}");

        let (mut nodes, mut taken) = (0, [-1; 11]);
        for slot in &layout.slots {
            let mut take = |depth: usize, width: i32| {
                assert!(slot.x - width / 2 > taken[depth], "step {now}");
                taken[depth] = slot.x - width / 2 + width;
                assert!(taken[depth] <= layout.width);
            };
            take(slot.node.depth, 1);
            nodes += 1;
            if slot.folded {
                take(slot.node.depth + 1, 5);
                nodes += slot.node.descendants(now).unwrap();
            }
        }
        let totals = player("queens 8", now).position().totals;
        assert_eq!(nodes, 1 + totals.placed + totals.pruned, "step {now}");
    }
}

#[test]
fn merged_runs_count_every_prune() {
    let replay = finish(Replay::new(&*player("queens 30", 0), 0..=1_200));
    for now in [3, 200, 201, 600] {
        let folding = Folding {
            now,
            focus: now,
            depths: 0..99,
            room: 9_999,
            merges_runs: true,
            metrics: METRICS,
        };
        let slots = folding.fit(&replay, 1).unwrap().slots;
        let pruned: u64 = slots.iter().map(|slot| slot.node.run).sum();
        let totals = player("queens 30", now).position().totals;
        assert_eq!(pruned, totals.pruned);
        // A run can start only at the root, after a place, or after a backtrack.
        let runs = slots.iter().filter(|slot| slot.node.run > 0).count() as u64;
        assert!(runs <= 1 + totals.placed + totals.backtracks);
    }
}

#[test]
fn zooming_keeps_its_step_in_view_and_comes_back_out() {
    for (now, around) in [(0, 0), (78, 5), (17_868, 982), (u64::MAX, u64::MAX)] {
        let mut camera = Camera::default();
        for _ in 0..70 {
            camera.zoom_in(now, around);
            assert!(camera.steps(now).contains(&around));
        }
        assert!(camera.shows_nodes(now));
        for _ in 0..70 {
            camera.zoom_out(now);
        }
        assert!(!camera.shows_nodes(now));
        assert_eq!(camera.steps(now), 0..=now);
    }
}
