mod bugs;
mod csp;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::answers::representative;
use super::{By, Chessboard, Queens};
use crate::player::laws::assert_lawful;
use crate::player::{Player, watch};
use crate::scene::Square;
use crate::search::{Budget, Counter, Event, Goal, Totals};
use crate::settings::Settings;

pub(crate) fn queens(n: usize, by: By, givens: &[(usize, usize)]) -> Queens {
    let givens: Vec<_> = givens.iter().map(|&(row, col)| Square::new(row, col)).collect();
    Queens::new(Arc::new(Chessboard::new(n, by, &givens)))
}

pub(crate) fn at(n: usize, goal: Goal) -> Box<dyn Player> {
    let mut player = Settings::of(&format!("queens {n}")).player();
    player.seek(goal, Budget::unlimited());
    player
}

fn figures(totals: Totals) -> [u64; 5] {
    [totals.placed, totals.pruned, totals.backtracks, totals.solutions, totals.steps]
}

#[test]
fn whole_searches_match_the_published_sequences() {
    let solutions = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]; // OEIS A000170
    let nodes = [2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539]; // A319283
    for n in 1..=10 {
        let totals = at(n, Goal::END).position().totals;
        assert_eq!((totals.solutions, totals.placed + 1), (solutions[n - 1], nodes[n - 1]));
    }
}

#[test]
fn squares_tried_before_the_first_solution_match_a140450() {
    let tried =
        [1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3066, 1365, 26495, 20280, 160712, 91222];
    for (n, tried) in (1..).zip(tried) {
        assert_eq!(
            at(n, Goal::solution(1)).position().totals.get(Counter::Tried),
            tried,
            "N = {n}"
        );
    }
}

#[test]
fn families_match_a002562_and_levels_match_a319284() {
    for (n, families) in (1..).zip([1, 0, 0, 1, 2, 1, 6, 12, 46]) {
        let mut player = at(n, Goal::step(0));
        let found: BTreeSet<_> =
            std::iter::from_fn(|| player.next_answer()).map(|cols| representative(&cols)).collect();
        assert_eq!(found.len(), families);
    }
    let (mut player, mut levels) = (at(8, Goal::step(0)), [0; 8]);
    while let Some(record) = player.next_record() {
        levels[record.depth.min(7)] += u32::from(matches!(record.event, Event::Place(_)));
    }
    assert_eq!(levels, [8, 42, 140, 344, 568, 550, 312, 92]);
}

#[test]
fn every_counter_is_right() {
    let cases = [
        (1, Goal::END, [1, 0, 1, 1, 3]),
        (2, Goal::END, [2, 4, 2, 0, 8]),
        (3, Goal::END, [5, 13, 5, 0, 23]),
        (4, Goal::END, [16, 44, 16, 2, 78]),
        (4, Goal::solution(1), [8, 18, 4, 1, 31]),
        (6, Goal::END, [152, 742, 152, 4, 1_050]),
        (8, Goal::END, [2_056, 13_664, 2_056, 92, 17_868]),
        (8, Goal::solution(1), [113, 763, 105, 1, 982]),
    ];
    for (n, goal, expected) in cases {
        assert_eq!(figures(at(n, goal).position().totals), expected, "N = {n}");
    }
    assert_eq!(at(8, Goal::solution(1)).answer(), [0, 4, 7, 5, 2, 6, 1, 3]);
    assert_eq!(at(8, Goal::Reach(Counter::Backtracks, 1)).position().totals.steps, 24);
}

/// The textbook solver, sharing nothing with ours: a list of queens, and no marks.
fn recursive(
    n: i64,
    by: By,
    line: i64,
    board: &mut Vec<[i64; 2]>,
    log: &mut Vec<(Event<Value>, Option<Value>)>,
) {
    let axis = usize::from(by == By::Columns);
    if line == n {
        return log.push((Event::Solution, None));
    }
    if board.iter().any(|queen| queen[axis] == line) {
        return recursive(n, by, line + 1, board, log);
    }
    for along in 0..n {
        let [r, c] = if axis == 0 { [line, along] } else { [along, line] };
        match board.iter().find(|[qr, qc]| *qr == r || *qc == c || (qr - r).abs() == (qc - c).abs())
        {
            Some(culprit) => log.push((Event::Prune(json!([r, c])), Some(json!(culprit)))),
            None => {
                log.push((Event::Place(json!([r, c])), None));
                board.push([r, c]);
                recursive(n, by, line + 1, board, log);
                board.pop();
                log.push((Event::Backtrack(json!([r, c])), None));
            }
        }
    }
}

#[test]
fn events_and_culprits_are_those_of_a_recursive_solver() {
    let givens: [&[(usize, usize)]; 4] = [&[], &[(0, 1)], &[(3, 2)], &[(3, 0), (1, 3)]];
    for (n, by, givens) in
        (4..=7).flat_map(|n| [By::Rows, By::Columns].map(|by| givens.map(|g| (n, by, g)))).flatten()
    {
        let mut expected = Vec::new();
        let mut board = givens.iter().map(|&(row, col)| [row as i64, col as i64]).collect();
        recursive(n as i64, by, 0, &mut board, &mut expected);

        let mut player = watch(queens(n, by, givens));
        let records = std::iter::from_fn(|| player.next_record());
        assert_eq!(
            records.map(|record| (record.event, record.culprit)).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn queens_keep_the_laws() {
    assert_lawful(queens(6, By::Rows, &[]), 400, Queens::clone);
    assert_lawful(queens(6, By::Columns, &[(2, 0)]), 400, Queens::clone);
}

#[test]
fn clashing_givens_finish_at_step_0_and_are_named() {
    let player = watch(queens(8, By::Rows, &[(0, 0), (1, 5), (3, 3)]));
    assert!(player.position().finished);
    assert_eq!(
        player.narration().sentence,
        "The given queens at row 0, column 0 and at row 3, column 3 share a diagonal."
    );
}

#[test]
fn a_prune_says_what_it_saves() {
    let saving = |n, step| at(n, Goal::step(step)).narration().saving;
    assert_eq!(saving(8, 32).as_deref(), Some("That skips 8² = 64 ways to fill rows 6 and 7."));
    // 64⁶² is 2³⁷², which has 112 digits and starts with 9619.
    assert!(saving(64, 2).unwrap().starts_with("That skips 64⁶² ≈ 9.6×10¹¹¹ ways"));
}

#[test]
fn the_unsearched_part_is_what_no_event_has_yet_covered() {
    let (mut player, mut covered) = (at(5, Goal::step(0)), 0.0);
    while let Some(record) = player.next_record() {
        match record.event {
            Event::Prune(_) => covered += 5f64.powi(4 - record.depth as i32),
            Event::Place(_) if record.depth == 4 => covered += 1.0,
            _ => {}
        }
        let part = player.unsearched();
        assert!((part - (1.0 - covered / 3_125.0)).abs() < 1e-12);
    }
    assert_eq!(player.unsearched(), 0.0);
}
