//! The map, against plain recursion and arithmetic.

use std::time::Duration;

use super::player;
use crate::player::Player;
use crate::search::{Budget, Event, Goal};
use crate::tree::column::Column;
use crate::tree::*;

/// Each slice is already over when it starts, so the work is interrupted wherever it can be.
fn painted(cache: &mut MapCache, player: &dyn Player, view: MapView) -> Map {
    let now = player.position().totals.steps;
    while !cache.is_ready(&[view], now) {
        cache.work(player, &[view], Budget::of(Duration::ZERO));
    }
    cache.map(view, now).unwrap()
}

fn whole(line: &str, step: u64, columns: usize) -> Map {
    let player = player(line, step);
    painted(&mut MapCache::default(), &*player, MapView::whole(&*player, columns, 99))
}

fn regions(band: &Band) -> Vec<Region> {
    band.patches.iter().flat_map(|patch| patch.columns.clone().map(|_| patch.region)).collect()
}

fn counts(map: &Map, region: Region) -> Vec<usize> {
    let count = |band| regions(band).into_iter().filter(|&other| other == region).count();
    map.bands.iter().map(count).collect()
}

fn is_safe(queens: &[usize]) -> bool {
    let (row, col) = (queens.len() - 1, queens[queens.len() - 1]);
    (0..row).all(|r| queens[r] != col && queens[r].abs_diff(col) != row - r)
}

/// Calls `visit` with every board that plain backtracking builds.
fn recurse(n: usize, queens: &mut Vec<usize>, visit: &mut impl FnMut(&[usize])) {
    for col in 0..n {
        queens.push(col);
        if is_safe(queens) {
            visit(queens);
            if queens.len() < n {
                recurse(n, queens, visit);
            }
        }
        queens.pop();
    }
}

#[test]
fn with_a_column_for_each_board_every_node_has_its_exact_size() {
    // 4-queens places 4, 6, 4 and 2 queens on its levels, and prunes 0, 10, 20 and 14 squares.
    let map = whole("queens 4", u64::MAX, 256);
    assert_eq!(counts(&map, Region::Placed), [256, 6 * 16, 4 * 4, 0]);
    assert_eq!(counts(&map, Region::Solution), [0, 0, 0, 2]);
    assert_eq!(counts(&map, Region::Pruned), [0, 10 * 16, 20 * 4, 14]);
    assert_eq!(counts(&map, Region::CutOff), [0, 0, 160, 240]);
    assert_eq!(regions(&map.bands[3])[0b01_11_00_10], Region::Solution);

    let brute = whole("queens 4 --strategy brute", u64::MAX, 256);
    assert_eq!(counts(&brute, Region::Placed), [256, 256, 256, 254]);
    let forward = whole("queens 4 --strategy forward --order lcv", u64::MAX, 256);
    assert_eq!(
        regions(&forward.bands[3])
            .iter()
            .map(|&region| region == Region::Solution)
            .collect::<Vec<_>>(),
        regions(&map.bands[3]).iter().map(|&region| region == Region::Solution).collect::<Vec<_>>()
    );
    assert_eq!(counts(&forward, Region::CutOff)[3], 254);
}

#[test]
fn a_step_paints_its_own_node_and_what_that_cuts_off() {
    let map = whole("queens 4", 2, 256);
    assert_eq!(counts(&map, Region::Placed), [64, 0, 0, 0]);
    assert_eq!(counts(&map, Region::Pruned), [0, 16, 0, 0]);
    assert_eq!(counts(&map, Region::CutOff), [0, 0, 16, 16]);
    assert_eq!(counts(&map, Region::ToCome), [192, 240, 240, 240]);
}

#[test]
fn a_coarse_map_has_the_boards_of_its_probes_and_every_root_and_solution() {
    for (n, columns) in [(6_usize, 31), (8, 64), (9, 70)] {
        let map = whole(&format!("queens {n}"), u64::MAX, columns);
        let bands = Vec::from_iter(map.bands.iter().map(regions));
        for column in 0..columns {
            let mut board = (Column::probe(column, columns) * n.pow(n as u32) as f64) as usize;
            let mut queens = vec![0; n];
            queens.iter_mut().rev().for_each(|col| (*col, board) = (board % n, board / n));
            let pruned = (1..=n).find(|&rows| !is_safe(&queens[..rows])).unwrap();
            let expected = (1..=n).map(|rows| match rows.cmp(&pruned) {
                std::cmp::Ordering::Less => Region::Placed,
                std::cmp::Ordering::Equal => Region::Pruned,
                std::cmp::Ordering::Greater => Region::CutOff,
            });
            assert!(bands.iter().map(|band| band[column]).eq(expected), "{queens:?}");
        }

        // Every node shows within a column of its place, and nothing shows where there is none.
        let mut reached = vec![vec![false; columns]; n];
        let shows = |level: usize, column: usize| {
            matches!(bands[level][column], Region::Placed | Region::Solution)
                || map.bands[level].roots[column].is_some()
        };
        recurse(n, &mut Vec::new(), &mut |queens| {
            let (level, nodes) = (queens.len() - 1, n.pow(queens.len() as u32));
            let number = queens.iter().fold(0, |number, col| number * n + col);
            let (first, last) = (number * columns / nodes, ((number + 1) * columns - 1) / nodes);
            let near = first.saturating_sub(1)..(last + 2).min(columns);
            reached[level][near.clone()].fill(true);
            assert!(near.clone().any(|column| shows(level, column)), "{queens:?}");
            assert!(level + 1 < n || map.solutions[near].iter().any(Option::is_some));
        });
        for (level, column) in (0..n).flat_map(|level| (0..columns).map(move |at| (level, at))) {
            assert!(reached[level][column] || !shows(level, column), "{n}: {level}, {column}");
        }
    }
}

#[test]
fn each_part_names_the_step_that_painted_it_even_past_skipped_subtrees() {
    let map = whole("queens 11", 1_500_000, 40);
    let mut checker = player("queens 11", 0);
    let mut event_at = |step| {
        checker.seek(Goal::step(step), Budget::unlimited());
        checker.position().last.unwrap()
    };
    assert!(map.solutions.iter().flatten().count() > 20);
    assert!(map.solutions.iter().flatten().all(|&step| event_at(step) == Event::Solution));
    for band in &map.bands {
        assert!(band.roots.iter().flatten().all(|&step| event_at(step) == Event::Place(())));
        for (patch, step) in band.patches.iter().filter_map(|patch| Some((patch, patch.step?))) {
            assert_eq!(event_at(step) == Event::Place(()), patch.region == Region::Placed);
            assert!(step <= 1_500_000);
        }
    }
}

#[test]
fn no_map_depends_on_the_route_and_a_finished_one_has_nothing_to_come() {
    let problems =
        crate::settings::tests::problem_names().into_iter().filter(|&name| name != "knight");
    let others =
        ["queens 5 --bug skip-undo", "queens 6 --strategy arc", "word-break --memo", "knight 3x4"];
    for line in problems.chain(others) {
        let mut caches = [MapCache::default(), MapCache::default()];
        for step in [40, 41, 39, 3, 200, 0, 17, u64::MAX] {
            let player = player(line, step);
            for (cache, view) in caches.iter_mut().zip([MapView::whole, MapView::close_up]) {
                let view = view(&*player, 30, 6);
                let map = painted(cache, &*player, view);
                assert_eq!(
                    map,
                    painted(&mut MapCache::default(), &*player, view),
                    "{line} at {step}"
                );
                let to_come: usize = counts(&map, Region::ToCome).iter().sum();
                assert!(to_come == 0 || step < u64::MAX, "{line}");
            }
        }
    }
}

#[test]
fn the_close_up_shows_every_prune_however_deep() {
    for line in ["queens 8", "queens 14", "sudoku", "knight"] {
        let (mut player, mut cache) = (player(line, 0), MapCache::default());
        for _ in 0..300 {
            let step = player.advance();
            let map = painted(&mut cache, &*player, MapView::close_up(&*player, 32, 4));
            let mut patches = map.bands.iter().flat_map(|band| &band.patches);
            let shows_a_prune =
                patches.any(|patch| (patch.region, patch.step) == (Region::Pruned, step));
            assert_eq!(
                shows_a_prune,
                player.position().last == Some(Event::Prune(())),
                "{line} {step:?}"
            );
        }
    }
}
