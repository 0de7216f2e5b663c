use std::collections::BTreeSet;
use std::sync::Arc;

use crate::player::{Player, watch};
use crate::problems::queens::{By, Chessboard, Queens};
use crate::problems::shared::csp::tests::assert_as_in_the_textbook;
use crate::problems::shared::csp::{Assignment, Csp};
use crate::problems::{Method, Strategy};
use crate::scene::{Mark, Scene, Square, Window};
use crate::search::{Budget, Event, Goal};

fn chessboard(n: usize, givens: &[Square]) -> Arc<Chessboard> {
    Arc::new(Chessboard::new(n, By::Rows, givens))
}

fn at(n: usize, method: &str, goal: Goal) -> Box<dyn Player> {
    let method = Method::of_csp().find(|one| one.name() == method).unwrap();
    let mut player = watch(search(&chessboard(n, &[]), method.counting_checks()));
    player.seek(goal, Budget::unlimited());
    player
}

fn answers(mut player: Box<dyn Player>) -> BTreeSet<Vec<usize>> {
    std::iter::from_fn(|| player.next_answer()).collect()
}

#[test]
fn each_method_places_as_many_as_a_recursive_solver_did() {
    let placed = |n, method, goal| at(n, method, goal).position().totals.placed;
    for (method, whole, first) in [
        ("backtrack", 2_056, 113),
        ("forward", 1_724, 88),
        ("forward+mrv", 1_360, 75),
        ("forward+lcv", 1_724, 47),
        ("forward+mrv+lcv", 1_360, 39),
        ("arc", 768, 20),
        ("arc+mrv", 738, 20),
    ] {
        assert_eq!(
            [Goal::END, Goal::solution(1)].map(|goal| placed(8, method, goal)),
            [whole, first],
            "{method}"
        );
    }
    assert_eq!(placed(4, "brute", Goal::END), 340);
    assert_eq!(placed(20, "forward+mrv", Goal::solution(1)), 145);
}

#[test]
fn a_check_is_one_candidate_against_one_earlier_queen() {
    fn checks(n: usize, cols: &[usize]) -> u64 {
        let attacks =
            |row: usize, col: usize| [0, cols.len() - row].contains(&cols[row].abs_diff(col));
        let cost = |col| match (0..cols.len()).position(|row| attacks(row, col)) {
            Some(culprit) => culprit as u64 + 1,
            None => cols.len() as u64 + checks(n, &[cols, &[col]].concat()),
        };
        if cols.len() == n { 0 } else { (0..n).map(cost).sum() }
    }
    assert_eq!(at(8, "backtrack", Goal::END).checks(), Some(checks(8, &[])));
    // Three rows of four squares for the first queen, then two rows of two for the second.
    assert_eq!(at(4, "forward", Goal::step(3)).checks(), Some(12 + 4));
}

#[test]
fn every_method_finds_the_plain_solver_s_answers() {
    for method in Method::of_csp() {
        let largest = if method.strategy() == Strategy::Brute { 6 } else { 8 };
        for n in 1..=largest {
            for givens in [&[][..], &[Square::new(n / 2, 0)]] {
                let chessboard = chessboard(n, givens);
                assert_eq!(
                    answers(watch(search(&chessboard, method))),
                    answers(watch(Queens::new(chessboard)))
                );
            }
        }
    }
}

#[test]
fn every_method_takes_the_textbook_s_steps() {
    let attack = |a: Assignment, b: Assignment| {
        a.value == b.value || a.value.abs_diff(b.value) == a.variable.abs_diff(b.variable)
    };
    for method in Method::of_csp() {
        let n = if method.strategy() == Strategy::Brute { 4 } else { 6 };
        assert_as_in_the_textbook(search(&chessboard(n, &[]), method), &[], attack);
        let by_columns = Arc::new(Chessboard::new(n, By::Columns, &[Square::new(0, 2)]));
        assert_as_in_the_textbook(search(&by_columns, method), &[Assignment::new(2, 0)], attack);
    }
}

fn marked(player: &dyn Player, mark: Mark) -> Vec<(usize, usize)> {
    let Scene::Board(board) = player.scene(Window::new(8, 8)) else { panic!("no board") };
    let squares = board.squares().filter(|&square| board.cell(square).unwrap().mark == mark);
    squares.map(|square| (square.row, square.col)).collect()
}

#[test]
fn narrowing_and_failing_show_in_the_picture_and_the_sentence() {
    assert_eq!(marked(&*at(4, "forward", Goal::step(1)), Mark::Narrowed), []);
    let narrowed = at(4, "forward+mrv", Goal::step(2));
    assert_eq!(
        marked(&*narrowed, Mark::Narrowed),
        [(1, 0), (1, 1), (2, 0), (2, 2), (3, 0), (3, 3)]
    );
    assert!(
        narrowed
            .narration()
            .sentence
            .ends_with("Next is row 1, the first with the fewest squares left: 2.")
    );

    let failed = at(4, "forward", Goal::step(5));
    assert_eq!(failed.position().last, Some(Event::Fail));
    assert_eq!(marked(&*failed, Mark::Failed), [(2, 0), (2, 1), (2, 2), (2, 3)]);
    assert_eq!(
        marked(&*at(4, "brute", Goal::step(5)), Mark::Failed),
        [(0, 0), (1, 0), (2, 0), (3, 0)]
    );
}

#[test]
fn two_givens_in_one_row_end_every_search_at_step_0() {
    let chessboard = chessboard(5, &[Square::new(1, 0), Square::new(1, 3)]);
    assert!(
        Method::of_csp()
            .chain([Method::PLAIN])
            .all(|method| watch(search(&chessboard, method)).position().finished)
    );
}

fn search(chessboard: &Arc<Chessboard>, method: Method) -> Csp {
    chessboard.clone().csp(method)
}
