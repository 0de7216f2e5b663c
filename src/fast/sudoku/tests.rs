use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{SudokuSolutions, in_order};
use crate::problems::sudoku::Shape;
use crate::problems::sudoku::tests::recursive;
use crate::problems::sudoku::tests::{grid, is_legal, shape};
use crate::scene::{Grid, Size};
use crate::settings::Settings;

fn assert_solves(solution: &Grid<u8>, givens: &Grid<u8>, shape: Shape) {
    let kept = givens
        .cells()
        .iter()
        .zip(solution.cells())
        .all(|(&given, &digit)| digit != 0 && [0, digit].contains(&given));
    assert!(kept && is_legal(solution.cells(), shape));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_fast_solvers_find_what_recursion_finds(
        (rows, cols) in prop::sample::select(&[(2, 2), (2, 3), (3, 2), (3, 3), (3, 3), (2, 4)][..]),
        blanks in prop::collection::vec(0..81usize, 0..70),
        (typo_at, typo) in (0..200usize, 1..=4u8),
    ) {
        let shape = shape(rows, cols);
        let size = shape.grid();
        let mut givens = SudokuSolutions::new(&grid("", shape), shape).nth(blanks.len()).unwrap();
        for cell in blanks.into_iter().filter(|&cell| cell < size.area()) {
            givens[size.square(cell)] = 0;
        }
        if typo_at < size.area() {
            givens[size.square(typo_at)] = typo;
        }
        let mut cells = givens.cells().to_vec();
        let expected = if is_legal(&cells, shape) { recursive(&mut cells, shape, true, &mut 0) } else { Vec::new() };
        prop_assert_eq!(Vec::from_iter(in_order(&givens, shape).map(|solved| solved.cells().to_vec())), expected);
    }
}

#[test]
fn there_are_288_grids_of_four_by_four() {
    assert_eq!(SudokuSolutions::new(&grid("", shape(2, 2)), shape(2, 2)).count(), 288); // OEIS A107739
}

#[test]
fn many_solutions_still_come_in_the_engine_s_order() {
    let settings = Settings::of(&format!("sudoku 123456456123214365{}", ".".repeat(18)));
    let mut player = settings.player();
    let all = settings.answers(None);
    assert!(all.eq(std::iter::from_fn(|| player.next_answer())));

    let settings = Settings::of(&format!("sudoku 123456456123{}", ".".repeat(24)));
    let mut player = settings.player();
    assert!(
        settings.answers(None).take(900).eq(std::iter::from_fn(|| player.next_answer()).take(900))
    );
}

#[test]
fn empty_grids_of_every_size_are_filled() {
    for shape in [shape(1, 5), shape(3, 3), shape(2, 5), shape(4, 3), shape(4, 4), shape(5, 5)] {
        let empty = grid("", shape);
        assert_solves(&SudokuSolutions::new(&empty, shape).next().unwrap(), &empty, shape);
    }
}

#[test]
fn a_contradiction_hidden_in_a_sparse_grid_is_found() {
    // Three digits must share the two cells of the middle box that their rows and columns leave.
    let rows = [
        "...1.....",
        "...2.....",
        "...3.....",
        "123......",
        "....4....",
        "....5....",
        ".........",
        ".........",
        ".........",
    ];
    let givens = grid(&rows.concat(), shape(3, 3));
    assert!(is_legal(givens.cells(), shape(3, 3)));
    assert_eq!(SudokuSolutions::new(&givens, shape(3, 3)).next(), None);
}

#[test]
fn a_search_handed_over_midway_loses_and_repeats_no_solution() {
    let shape = Shape { boxes: Size::new(3, 3) };
    let blank = Grid::from_fn(shape.grid(), |_| 0);
    let full = SudokuSolutions::new(&blank, shape).next().unwrap();
    let givens =
        Grid::from_fn(shape.grid(), |square| if square.row < 6 { full[square] } else { 0 });

    let mut solutions = SudokuSolutions::new(&givens, shape);
    let mut found = Vec::from_iter(solutions.by_ref().take(5));
    solutions.hand_over();
    found.extend(solutions);
    found.sort_by(|one, other| one.cells().cmp(other.cells()));
    assert!(found.len() > 50 && found.into_iter().eq(in_order(&givens, shape)));
}
