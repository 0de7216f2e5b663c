use std::sync::Arc;

use serde_json::{Value, json};

use super::explain::PROGRAMS;
use super::rules::Sudoku;
use super::shape::Shape;
use crate::player::laws::assert_a_step_is_a_place;
use crate::problems::shared::csp::Assignment;
use crate::problems::shared::csp::tests::assert_as_in_the_textbook;
use crate::problems::shared::programs::reference::{assert_listings_fit, hold_the_engine_to};
use crate::problems::{Format, Strategy};
use crate::scene::{Grid, Mark, Piece, Size, Spot, Square, Window};
use crate::search::{Budget, Counter, Event, Goal};
use crate::settings::Settings;

pub(crate) fn shape(rows: usize, cols: usize) -> Shape {
    Shape { boxes: Size::new(rows, cols) }
}

/// Cells past the end of the text are blank.
pub(crate) fn grid(text: &str, shape: Shape) -> Grid<u8> {
    let mut digits = text.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as u8);
    Grid::from_fn(shape.grid(), |_| digits.next().unwrap_or(0))
}

fn see_each_other(a: usize, b: usize, Shape { boxes }: Shape) -> bool {
    let side = boxes.area();
    let box_of = |cell| (cell / side / boxes.rows, cell % side / boxes.cols);
    a != b && (a / side == b / side || a % side == b % side || box_of(a) == box_of(b))
}

pub(crate) fn fits(cells: &[u8], cell: usize, digit: u8, shape: Shape) -> bool {
    (0..cells.len()).all(|other| cells[other] != digit || !see_each_other(cell, other, shape))
}

pub(crate) fn is_legal(cells: &[u8], shape: Shape) -> bool {
    (0..cells.len()).all(|cell| cells[cell] == 0 || fits(cells, cell, cells[cell], shape))
}

/// The solver as students write it. Without `undo`, as some of them do.
pub(crate) fn recursive(
    cells: &mut [u8],
    shape: Shape,
    undo: bool,
    placed: &mut u64,
) -> Vec<Vec<u8>> {
    let Some(cell) = cells.iter().position(|&digit| digit == 0) else {
        return vec![cells.to_vec()];
    };
    let mut solutions = Vec::new();
    for digit in 1..=shape.side() as u8 {
        if fits(cells, cell, digit, shape) {
            cells[cell] = digit;
            *placed += 1;
            solutions.extend(recursive(cells, shape, undo, placed));
            if undo {
                cells[cell] = 0;
            }
        }
    }
    solutions
}

#[test]
fn every_method_takes_the_textbook_s_steps() {
    let shape = shape(2, 2);
    for method in crate::problems::Method::of_csp() {
        let text = if method.strategy() == Strategy::Brute {
            "12.43.12.1434.21"
        } else {
            "1.....2..3......"
        };
        let sudoku = Arc::new(Sudoku {
            shape,
            givens: grid(text, shape),
            coordinates: Default::default(),
            place_in_file: (1, 1),
        });
        let clash = |a: Assignment, b: Assignment| {
            a.value == b.value && see_each_other(a.variable, b.variable, shape)
        };
        assert_as_in_the_textbook(sudoku.clone().csp(method), &sudoku.given_digits(), clash);
    }
}

#[test]
fn the_example_has_one_solution_and_early_backtracks() {
    let settings = Settings::of("sudoku");
    let mut player = settings.player();
    player.seek(Goal::Reach(Counter::Backtracks, 1), Budget::unlimited());
    assert!(player.position().totals.steps < 60);
    let answers = Vec::from_iter(std::iter::from_fn(|| player.next_answer()));
    assert_eq!(answers.len(), 1);
    assert!(settings.answers(Some(2)).eq(answers));
}

#[test]
fn a_prune_names_its_unit_and_blames_givens_first() {
    let mut player = Settings::of("sudoku ..1..2......3...").player();
    let records = Vec::from_iter(std::iter::from_fn(|| player.next_record()).take(3));
    let blamed = Vec::from_iter(
        records.iter().map(|record| (record.reason.as_deref(), record.culprit.clone())),
    );
    assert_eq!(
        blamed,
        [
            (Some("row"), Some(json!([0, 2, 1]))),
            (Some("box"), Some(json!([1, 1, 2]))),
            (Some("column"), Some(json!([3, 0, 3])))
        ]
    );
    let open = player.probe(Spot::Square(Square::new(0, 0)));
    assert_eq!(
        Vec::from_iter(open.iter().map(|verdict| verdict.objection.is_none())),
        [false, false, false, true]
    );
}

#[test]
fn hopeless_givens_are_named() {
    let clashing = Settings::of("sudoku 1....1..........");
    let sentence = "The given 1s at row 0, column 0 and at row 1, column 1 share a box.";
    assert_eq!(clashing.obstacle().as_deref(), Some(sentence));
    assert!(
        clashing.player().position().finished && clashing.player().narration().sentence == sentence
    );

    let starved = Settings::of("sudoku .12..3..4....... --strategy forward");
    assert!(starved.obstacle().unwrap().starts_with("No digit fits row 0, column 0"));
    assert_eq!(
        starved.player().narration().sentence,
        "No digit is left for row 0, column 0 from the start."
    );
}

#[test]
fn skipping_the_undo_leaves_digits_behind_as_the_faulty_program_does() {
    for text in ["1.....2..3......", "...4..1..3..2...", "................"] {
        let (mut cells, mut placed) = (grid(text, shape(2, 2)).cells().to_vec(), 0);
        let solutions = recursive(&mut cells, shape(2, 2), false, &mut placed);
        let mut player = Settings::of(&format!("sudoku {text} --bug skip-undo")).player();
        assert_a_step_is_a_place(&*player, 100);
        player.seek(Goal::END, Budget::unlimited());
        let totals = player.position().totals;
        assert_eq!((totals.placed, totals.solutions), (placed, solutions.len() as u64));
        assert_eq!(player.answer(), Vec::from_iter(cells.into_iter().map(usize::from)));
    }
    let mut player = Settings::of("sudoku --bug skip-undo").player();
    player.seek(Goal::Reach(Counter::Backtracks, 1), Budget::unlimited());
    assert_eq!(player.position().last, Some(Event::Backtrack(())));
    let spot = player.narration().choice.unwrap().spot.unwrap();
    assert_eq!(player.scene(Window::new(9, 9)).cell_mut(spot).unwrap().mark, Mark::Stale);
}

#[test]
fn pencil_marks_show_only_where_the_method_keeps_them() {
    let has_pencils = |line| {
        let mut scene = Settings::of(line).player().scene(Window::new(9, 9));
        matches!(scene.cell_mut(Spot::Square(Square::new(0, 2))).unwrap().piece, Piece::Pencil(_))
    };
    assert_eq!(["sudoku", "sudoku --strategy forward"].map(has_pencils), [false, true]);
}

#[test]
fn answers_are_spelled_three_ways() {
    let settings = Settings::of("sudoku 1234341221434321");
    let puzzle = settings.puzzle();
    let answer = settings.answers(Some(1)).next().unwrap();
    assert_eq!(
        [Format::Line, Format::Json, Format::Board]
            .map(|format| puzzle.format_answer(&answer, format)),
        [
            "1234341221434321",
            "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]",
            "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 1"
        ]
    );
}

#[test]
fn a_shared_solution_changes_with_the_first_backtrack_after_it() {
    let mut player = Settings::of("sudoku --bug shared-solution").player();
    player.seek(Goal::solution(1), Budget::unlimited());
    assert!(player.narration().sentence.ends_with("not a copy."));
    assert!(player.next_record().unwrap().text.contains("also changes 1 recorded answer"));
    player.seek(Goal::END, Budget::unlimited());
    assert_eq!(player.answer(), Settings::of("sudoku").player().answer());
}

fn is_cell(symbol: char) -> bool {
    symbol == '.' || symbol.is_numeric()
}

#[test]
fn the_listings_fit_the_pane() {
    assert_listings_fit(&["sudoku"]);
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn the_listings_do_what_the_engine_does() {
    let digit = |choice: &Value| format!("{} {} {}", choice[0], choice[1], choice[2]);
    let six = Settings::of("sudoku --random 1 --box 2x3").generated();
    let six = String::from_iter(six.matches(is_cell));
    let cases = [
        ("sudoku 1000000000200000", "2 2 1.........2.....", &[][..]),
        ("sudoku --random 1 --box 2x3", &format!("2 3 {six}"), &[]),
    ];
    hold_the_engine_to(&PROGRAMS, "Sudoku", &[&["row", "col", "digit"]], digit, &cases);
}

#[test]
fn a_random_sudoku_has_one_solution_and_reads_back() {
    for (seed, (rows, cols)) in (0..12).zip([(2, 2), (2, 3), (3, 2), (3, 3)].into_iter().cycle()) {
        let text = Settings::of(&format!("sudoku --random {seed} --box {rows}x{cols}")).generated();
        let cells = String::from_iter(text.matches(is_cell));
        let (shape, mut placed) = (shape(rows, cols), 0);
        let mut cells = grid(&cells, shape).cells().to_vec();
        assert!(is_legal(&cells, shape), "{text}");
        assert_eq!(recursive(&mut cells, shape, true, &mut placed).len(), 1, "{text}");
        assert!(placed as usize >= cells.len() / 2, "{text}");
        assert_eq!(Settings::of(&format!("sudoku '{text}'")).figures()[0], placed, "{text}");
    }
}
