use std::sync::Mutex;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::position::Remainder;
use super::*;

/// OEIS A000170, from N = 1.
const SOLUTIONS: [u64; 14] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365_596];

fn kernels() -> Vec<Kernel> {
    vec![Kernel::Portable, Kernel::best()]
}

fn attack(a: Square, b: Square) -> bool {
    a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

/// The textbook recursion. Returns how many queens it placed.
fn plain(n: usize, queens: &mut Vec<Square>, found: &mut Vec<Vec<usize>>) -> u64 {
    let Some(row) = (0..n).find(|&row| queens.iter().all(|queen| queen.row != row)) else {
        let mut by_row = queens.clone();
        by_row.sort();
        found.push(by_row.iter().map(|queen| queen.col).collect());
        return 0;
    };
    let mut placed = 0;
    for square in (0..n).map(|col| Square::new(row, col)) {
        if !queens.iter().any(|&queen| attack(queen, square)) {
            queens.push(square);
            placed += 1 + plain(n, queens, found);
            queens.pop();
        }
    }
    placed
}

/// Holds the count, the tally and the stream of solutions to the textbook recursion.
fn check(n: usize, givens: &[Square]) {
    let mut found = Vec::new();
    let placed = plain(n, &mut givens.to_vec(), &mut found);
    let solutions = found.len() as u64;
    let position = Remainder::new(n, givens.iter().copied()).unwrap();
    for kernel in kernels() {
        assert_eq!(Count::new(kernel, &|_, _| ()).solutions(n, givens), solutions);
        assert_eq!(kernel.search::<false>(&position), Found { placed, solutions });
    }
    assert_eq!(QueensSolutions::new(n, givens).collect::<Vec<_>>(), found);
}

#[test]
fn both_kernels_give_the_published_counts() {
    for kernel in kernels() {
        for (n, expected) in (1..=13).zip(SOLUTIONS) {
            let counted = Count::new(kernel, &|_, _| ()).solutions(n, &[]);
            assert_eq!(counted, expected, "{n} queens, {kernel:?}");
        }
    }
}

#[test]
fn families_are_those_of_oeis_a002562() {
    let published = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];
    for ((n, solutions), expected) in (1..).zip(SOLUTIONS).zip(published) {
        assert_eq!(symmetry::families(n, solutions), expected, "{n} queens");
    }
    assert_eq!(unique(8, &|_, _| ()), 12);
}

#[test]
fn nodes_are_those_of_oeis_a319283() {
    let published = [2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539, 166_926];
    for kernel in kernels() {
        for (n, nodes) in (1..).zip(published) {
            let tally = kernel.search::<false>(&Remainder::new(n, []).unwrap());
            assert_eq!((tally.placed + 1, tally.solutions), (nodes, SOLUTIONS[n - 1]));
        }
    }
}

#[test]
fn a_large_subtree_is_not_counted() {
    assert_eq!(subtree(14, (1 << 14) - 1, |_| true), None);
}

#[test]
fn givens_that_attack_each_other_have_no_solution() {
    for clash in [Square::new(0, 5), Square::new(5, 1), Square::new(3, 4), Square::new(1, 0)] {
        let givens = [Square::new(0, 1), clash];
        assert_eq!(solutions(8, &givens, &|_, _| ()), 0);
        assert_eq!(QueensSolutions::new(8, &givens).next(), None);
    }
}

#[test]
fn a_board_too_large_for_an_endgame_is_divided_and_its_progress_adds_up() {
    // Crowded on one side, so that the search is short.
    let givens = [0, 2, 4, 1, 3, 8, 10, 12, 14, 16, 22, 24, 21, 27];
    let givens: Vec<_> = (0..).zip(givens).map(|(row, col)| Square::new(row, col)).collect();
    let reports = Mutex::new(Vec::new());
    let counted = solutions(28, &givens, &|done, of| reports.lock().unwrap().push((done, of)));

    let mut found = Vec::new();
    plain(28, &mut givens.clone(), &mut found);
    assert!(counted > 0);
    assert_eq!(counted, found.len() as u64);
    assert_eq!(QueensSolutions::new(28, &givens).collect::<Vec<_>>(), found);
    let reports = reports.into_inner().unwrap();
    let (done, of) = reports.iter().max().unwrap();
    assert!(reports.len() > 2 && done == of);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_givens_on_a_small_board(n in 1..10_usize, squares in prop::collection::vec((0..9_usize, 0..9_usize), 0..4)) {
        let mut givens = Vec::new();
        for square in squares.into_iter().map(|(row, col)| Square::new(row % n, col % n)) {
            if !givens.iter().any(|&given| attack(given, square)) {
                givens.push(square);
            }
        }
        check(n, &givens);
    }

    #[test]
    fn any_open_rows_on_a_wide_board(n in 31..=64_usize, open in prop::collection::vec(0..64_usize, 0..16)) {
        // The odd columns and then the even ones are a solution, at these sizes.
        prop_assume!(!matches!(n % 6, 2 | 3));
        let solution = (1..n).step_by(2).chain((0..n).step_by(2));
        let givens: Vec<_> = (0..)
            .zip(solution)
            .map(|(row, col)| Square::new(row, col))
            .filter(|queen| !open.iter().take(13).any(|row| row % n == queen.row))
            .collect();
        check(n, &givens);
    }
}
