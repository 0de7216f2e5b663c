use std::iter;

use clap::ValueEnum;

use super::*;
use crate::player::laws::assert_a_step_is_a_place;
use crate::problems::queens::Attack;
use crate::problems::{Bug, word};
use crate::scene::{Mark, Scene, Window};
use crate::search::Budget;
use crate::settings::Settings;

fn faulty(bug: &str) -> Box<dyn Player> {
    Settings::of(&format!("queens 4 --bug {bug}")).player()
}

fn events(mut player: Box<dyn Player>) -> Vec<Event<Value>> {
    iter::from_fn(|| player.next_record()).map(|record| record.event).collect()
}

#[test]
fn each_bug_costs_what_it_does_in_a_recursive_solver() {
    let correct = events(at(4, Goal::step(0)));
    for (bug, reported, legal, first_difference) in [
        ("skip-undo", 0, 0, Some(12)),
        ("partial-undo", 0, 0, Some(12)),
        ("extra-undo", 33, 2, Some(5)),
        ("shared-solution", 2, 2, None),
        ("one-diagonal", 7, 2, Some(6)),
        ("short-loop", 0, 0, Some(8)),
    ] {
        let mut player = faulty(bug);
        let answers: Vec<_> = iter::from_fn(|| player.next_answer()).collect();
        let is_legal = |cols: &&Vec<usize>| {
            let queens: Vec<_> =
                (0..).zip(*cols).map(|(row, &col)| Square::new(row, col)).collect();
            Attack::among(&queens).is_none()
        };
        let differs = events(faulty(bug)).iter().zip(&correct).position(|(a, b)| a != b);
        assert_eq!(
            (
                answers.len(),
                answers.iter().filter(is_legal).count(),
                differs.map(|index| index + 1)
            ),
            (reported, legal, first_difference),
            "{bug}"
        );
    }
}

#[test]
fn faulty_solvers_can_be_rewound() {
    for &bug in Bug::value_variants() {
        for line in ["queens 1", "queens 4", "queens 5 --by columns --given 1,2"] {
            let player = Settings::of(&format!("{line} --bug {}", word(bug))).player();
            assert_a_step_is_a_place(&*player, 80);
        }
    }
}

/// The sentence at a step, and the board: `s` is a stale mark, `m` a missing one, `!` an illegal queen.
fn shown(bug: &str, step: u64) -> (String, String) {
    let mut player = faulty(bug);
    player.seek(Goal::step(step), Budget::unlimited());
    let Scene::Board(board) = player.scene(Window::new(4, 4)) else {
        panic!("queens are shown on a board");
    };
    let sign = |square| match board.cell(square).unwrap().mark {
        Mark::Stale => 's',
        Mark::Missing => 'm',
        Mark::Failed => '!',
        _ => '.',
    };
    let rows = board
        .rows()
        .map(|row| board.cols().map(|col| sign(Square::new(row, col))).collect::<String>());
    (player.narration().sentence, rows.collect::<Vec<_>>().join(" "))
}

#[test]
fn a_stale_mark_is_drawn_and_named() {
    let (sentence, board) = shown("skip-undo", 12);
    assert_eq!(
        sentence,
        "Row 2, column 1 is refused: its diagonal is marked, but no queen is there."
    );
    assert_eq!(board, "...s ..s. .... s.s.");
}

#[test]
fn a_missing_mark_is_drawn_and_named() {
    assert_eq!(shown("extra-undo", 2).1, ".... .... m... m...");
    let (sentence, board) = shown("extra-undo", 5);
    assert_eq!(
        sentence,
        "The queen at row 0, column 0 attacks row 2, column 0, but that column has lost its mark, so a queen goes there."
    );
    assert_eq!(board, ".... .... !... ...m");
}
