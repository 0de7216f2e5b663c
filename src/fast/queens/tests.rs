//! Seeking, `solve` and `count` skip events, and must agree with the engine all the same.

use std::iter;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::count_subtree;
use super::large::any_answers;
use crate::player::Player;
use crate::problems::queens::tests::{at, queens};
use crate::problems::queens::{Attack, By, Chessboard};
use crate::scene::Square;
use crate::search::{Budget, Goal, Search};
use crate::settings::Settings;

fn command_line() -> impl Strategy<Value = String> {
    let givens = prop::collection::vec((0..9_usize, 0..9_usize), 0..3);
    (1..=9_usize, any::<bool>(), givens).prop_map(|(size, by_columns, givens)| {
        let n = size + givens.len();
        let by = if by_columns { "columns" } else { "rows" };
        let given = |(row, col): &(usize, usize)| format!(" --given {},{}", row % n, col % n);
        format!("queens {n} --by {by}{}", givens.iter().map(given).collect::<String>())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn seeking_lands_where_stepping_does(line in command_line(), steps in prop::collection::vec(0..30_000_u64, 1..4)) {
        let mut seeker = Settings::of(&line).player();
        for step in steps {
            seeker.seek(Goal::step(step), Budget::unlimited());
            // Goals this near are reached without skipping.
            let mut stepper = Settings::of(&line).player();
            for near in (0..step).step_by(1_000).chain([step]) {
                stepper.seek(Goal::step(near), Budget::unlimited());
            }
            let spine = |player: &dyn Player| (0..=player.position().depth).map(|depth| player.level(depth, 16)).collect::<Vec<_>>();
            prop_assert_eq!(seeker.position(), stepper.position());
            prop_assert_eq!(seeker.narration(), stepper.narration());
            prop_assert_eq!(spine(&*seeker), spine(&*stepper));
        }
    }

    #[test]
    fn solve_count_and_the_end_agree_with_stepping(line in command_line()) {
        let settings = Settings::of(&line);
        let (mut stepper, mut seeker) = (settings.player(), settings.player());
        let answers: Vec<_> = iter::from_fn(|| stepper.next_answer()).collect();
        seeker.seek(Goal::END, Budget::unlimited());
        prop_assert_eq!(seeker.position(), stepper.position());

        prop_assert_eq!(settings.counted().unwrap(), answers.len() as u64);
        prop_assert_eq!(settings.answers(None).collect::<Vec<_>>(), answers);
    }
}

#[test]
fn a_subtree_has_the_totals_of_its_events() {
    for start in [queens(9, By::Rows, &[(4, 1)]), queens(10, By::Columns, &[(0, 9), (7, 3)])] {
        let mut search = Search::new(start.clone());
        while search.step().is_some() {}
        assert_eq!(count_subtree(&start), Some(search.totals()));
    }
}

#[test]
fn the_end_of_12_queens_has_the_published_totals() {
    // Large enough for subtrees to be remembered, and for their mirror images to be recalled.
    let totals = at(12, Goal::END).position().totals;
    assert_eq!((totals.placed + 1, totals.solutions), (856_189, 14_200));
}

#[test]
fn large_boards_get_legal_answers_and_small_ones_all_of_theirs() {
    let givens = [Square::new(5, 9), Square::new(30, 2)];
    for (n, givens) in [(31, &givens[..]), (64, &[]), (64, &givens)] {
        let answer = any_answers(&Chessboard::new(n, By::Rows, givens)).next().unwrap();
        let queens: Vec<_> = (0..n).map(|row| Square::new(row, answer[row])).collect();
        assert!(
            Attack::among(&queens).is_none() && givens.iter().all(|given| queens.contains(given))
        );
    }
    assert_eq!([3, 7].map(|n| any_answers(&Chessboard::new(n, By::Rows, &[])).count()), [0, 40]);
}
