use std::collections::BTreeSet;

use super::rules::Knight;
use crate::player::Move;
use crate::player::laws::assert_lawful;
use crate::problems::shared::path::reference::*;
use crate::scene::{Mark, Scene, Size, Spot, Square, Window};
use crate::search::{Budget, Goal};
use crate::settings::Settings;

#[rustfmt::skip]
const JUMPS: &[RowCol] = &[(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

fn is_jump(a: RowCol, b: RowCol) -> bool {
    ((a.0 - b.0) * (a.1 - b.1)).abs() == 2
}

fn settings((rows, cols): RowCol, (row, col): RowCol, closed: bool) -> Settings {
    let closed = if closed { "--closed" } else { "" };
    Settings::of(&format!("knight {rows}x{cols} --start {row},{col} {closed}"))
}

fn textbook(size: RowCol, start: RowCol, closed: bool) -> Run {
    let ending = |path: &[RowCol]| {
        let ends_well = !closed || is_jump(path[path.len() - 1], start);
        (path.len() as i64 == size.0 * size.1).then_some(if ends_well {
            "solution"
        } else {
            "fail"
        })
    };
    let solver =
        Textbook { size, moves: JUMPS, admits: &|_, _| true, ending: &ending, skips_undo: false };
    solver.run(Some(start))
}

/// Asks for so many tours, and checks that they are tours and all differ.
fn assert_finds_tours(size: RowCol, start: RowCol, closed: bool, wanted: u64) {
    let tours = fast_answers(&settings(size, start, closed), Some(wanted));
    assert_eq!(BTreeSet::from_iter(&tours).len() as u64, wanted, "{size:?} from {start:?}");
    for tour in tours {
        let on_board = |at: &&RowCol| (0..size.0).contains(&at.0) && (0..size.1).contains(&at.1);
        let distinct = BTreeSet::from_iter(tour.iter().filter(on_board)).len();
        assert_eq!([distinct, tour.len()], [(size.0 * size.1) as usize; 2]);
        assert_eq!(tour[0], start);
        assert!(tour.windows(2).all(|pair| is_jump(pair[0], pair[1])));
        assert!(!closed || is_jump(tour[tour.len() - 1], start));
    }
}

#[test]
fn small_boards_agree_with_the_textbook_and_have_a_reason_for_no_tour() {
    for size in [(1, 1), (1, 4), (2, 5), (3, 3), (3, 4), (4, 3), (3, 5), (4, 4)] {
        for (start, closed) in [(0, 0), (0, 1), (1, 1), (2, 0)]
            .into_iter()
            .flat_map(|start| [(start, false), (start, true)])
        {
            if start.0 >= size.0 || start.1 >= size.1 || size.0 * size.1 == 1 && closed {
                continue;
            }
            let (settings, run) = (settings(size, start, closed), textbook(size, start, closed));
            assert_agrees(&settings, &run);
            assert_eq!(settings.obstacle().is_some(), run.answers.is_empty());
        }
    }
}

#[test]
fn counts_match_the_published_ones() {
    let from = |start| settings((5, 5), start, false).counted().unwrap();
    // OEIS A165134 for the open tours, and twice A070030 for the closed ones.
    assert_eq!([(0, 0), (2, 2), (0, 2), (1, 1), (0, 1)].map(from), [304, 64, 56, 56, 0]);
    let closed = |cols| settings((3, cols), (0, 0), true).counted().unwrap();
    assert_eq!([8, 10, 12].map(closed), [0, 2 * 16, 2 * 176]);
}

#[test]
fn the_engine_places_as_many_as_a_recursive_solver() {
    let totals = |line: &str, goal| {
        let mut player = Settings::of(line).player();
        player.seek(goal, Budget::unlimited());
        let totals = player.position().totals;
        [totals.placed, totals.backtracks, totals.solutions]
    };
    assert_eq!(totals("knight 8 --order warnsdorff", Goal::solution(1)), [63, 0, 1]);
    assert_eq!(totals("knight", Goal::solution(1)), [8_839, 8_815, 1]);
    assert_eq!(totals("knight", Goal::END), [1_735_078, 1_735_078, 304]);
}

#[test]
fn large_and_narrow_boards_get_their_tours() {
    for size in [(6, 6), (8, 8), (3, 10), (3, 30), (5, 22), (26, 26)] {
        assert_finds_tours(size, (1, 2), true, 3);
    }
    for size in [(5, 5), (7, 7), (3, 9), (3, 41), (4, 7), (4, 30), (31, 31)] {
        assert_finds_tours(size, (0, 4), false, 3);
    }
    assert_finds_tours((64, 64), (31, 40), false, 1);
}

#[test]
fn a_limit_past_the_last_tour_gives_each_tour_once() {
    let settings = settings((3, 10), (1, 4), true);
    let tours = fast_answers(&settings, Some(1_000));
    assert_eq!((tours.len(), BTreeSet::from_iter(&tours).len()), (32, 32));
}

#[test]
fn each_obstacle_is_named() {
    for (line, reason) in [
        ("63 --closed", "odd number"),
        ("63 --start 0,1", "1,985 squares of the corners' colour against 1,984"),
        ("4x64 --closed", "four rows"),
        ("64x4 --start 9,2", "four columns"),
        ("3x8 --closed", "Schwenk"),
        ("3x7 --start 1,3", "gets stuck"),
        ("2x64", "too narrow"),
    ] {
        let obstacle = Settings::of(&format!("knight {line}")).obstacle();
        assert!(obstacle.unwrap().contains(reason), "{line}");
    }
}

#[test]
fn a_prune_blames_the_earlier_visit() {
    let player = at_step("knight 3x4", 12);
    assert_eq!(player.narration().sentence, "Row 0, column 2 was already visited, by move 8.");
    assert_eq!(marked(&*player, Mark::Culprit), [(0, 2)]);
}

#[test]
fn warnsdorff_shows_the_onward_moves() {
    let Scene::Board(board) = at_step("knight 8 --order warnsdorff", 1).scene(Window::new(8, 8))
    else {
        panic!("a path is drawn on a board");
    };
    let notes = board.squares().filter_map(|square| board.cell(square)?.note.clone());
    // From row 2, column 1: (0,2), (1,3), (3,3), (4,0) and (4,2).
    assert_eq!(Vec::from_iter(notes), ["→3", "→5", "→7", "→3", "→7"]);
}

#[test]
fn moves_by_hand_are_judged_and_handed_over() {
    let to = |row, col| Move { spot: Spot::Square(Square::new(row, col)), option: 0 };
    let player = at_step("knight 3x4", 0);
    let refusal = |moves: &[Move]| player.with_moves(moves).err().unwrap();
    assert!(refusal(&[to(1, 1)]).contains("not a knight's move from row 0, column 0"));
    assert!(refusal(&[to(1, 2), to(0, 0)]).contains("where the knight started"));
    let mut taken_over = player.with_moves(&[to(1, 2)]).unwrap();
    assert_eq!(taken_over.next_answer().unwrap()[..2], [0, 6]);
}

#[test]
fn it_keeps_the_laws() {
    for closed in [false, true] {
        let knight = Knight::new(Size::new(3, 4), Square::new(0, 0), closed);
        for &method in super::FACTS.methods_to_compare {
            assert_lawful(knight.with_method(method), 300, |state| state.path.clone());
        }
    }
}
