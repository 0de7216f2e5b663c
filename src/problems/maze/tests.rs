use std::io::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::rules::Maze;
use crate::input::{MazeOptions, Source, read_maze};
use crate::player::CodeStyle;
use crate::player::laws::{assert_a_step_is_a_place, assert_lawful};
use crate::problems::Format;
use crate::problems::shared::path::reference::*;
use crate::scene::Mark;
use crate::search::{Budget, Goal};
use crate::settings::Settings;

fn settings(text: &str, options: &str) -> Settings {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    Settings::of(&format!("maze '{}' {options}", file.path().display()))
}

fn room(side: usize) -> String {
    let mut rows = vec![".".repeat(side); side];
    rows[0].replace_range(..1, "S");
    rows[side - 1].replace_range(side - 1.., "G");
    rows.join("\n")
}

fn textbook(text: &str, skips_undo: bool) -> Run {
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let at = |(row, col): RowCol| rows[row as usize][col as usize];
    let solver = Textbook {
        size: (rows.len() as i64, rows[0].len() as i64),
        moves: SIDES,
        admits: &|_, next| at(next) != b'#',
        ending: &|path| (at(path[path.len() - 1]) == b'G').then_some("solution"),
        skips_undo,
    };
    solver.run(Some((0, 0)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_solver_agrees_with_the_textbook(
        text in r"S[.][.#]{3}\n([.#]{2}[.]{2}[.#]\n[.]{2}[.#]{2}[.]\n)[.#]{2}[.][.G][.]\n[.]{2}[.#]{2}G"
    ) {
        assert_agrees(&settings(&text, "--wall '#'"), &textbook(&text, false));
        let faulty = settings(&text, "--wall '#' --bug skip-undo");
        prop_assert_eq!(Run::of(&faulty), textbook(&text, true));
    }
}

#[test]
fn open_rooms_match_a007764() {
    let ways = |side| settings(&room(side), "--wall '#'").counted().unwrap();
    assert_eq!([2, 3, 4, 5].map(ways), [2, 12, 184, 8_512]);
    let mut player = settings(&room(4), "--wall '#'").player();
    player.seek(Goal::END, Budget::unlimited());
    assert_eq!(player.position().totals.placed, 1_270);
}

#[test]
fn a_wide_room_that_leads_nowhere_holds_nobody_up() {
    let room = vec![".".repeat(60); 60].join("\n");
    let walls = "#".repeat(60);
    let shut = settings(&format!("S{}\n{walls}\nG{}", &room[1..], &walls[1..]), "");
    assert!(shut.obstacle().unwrap().contains("3,599 other squares"));
    assert_eq!(shut.counted().unwrap(), 0);

    // The room is tried first, and both ways lie beside it.
    let beside = settings(&format!("S..{0}\n.#.{0}\n.#G{0}\n.##{0}\n{room}", &walls[3..]), "");
    assert_eq!(fast_answers(&beside, Some(5)), [[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]]);
}

#[test]
fn thin_walls_stop_the_path_and_are_printed() {
    let settings = settings("+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+", "");
    assert_eq!(Run::of(&settings).answers, [[(0, 0), (1, 0), (1, 1), (0, 1)]]);
    assert_eq!(
        settings.puzzle().format_answer(&[0, 2, 3, 1], Format::Board),
        "+---+---+\n| S | G |\n+   +   +\n| >   ^ |\n+---+---+"
    );
}

#[test]
fn dead_ends_stay_in_the_picture_and_a_way_that_worked_is_none() {
    let mut player = settings("S.G\n.##\n.##", "").player();
    player.seek(Goal::END, Budget::unlimited());
    assert_eq!(marked(&*player, Mark::DeadEnd), [(1, 0), (2, 0)]);
}

#[test]
fn skipping_the_undo_leaves_stale_marks_and_loses_a_way() {
    let ways = |line| Run::of(&Settings::of(line)).answers.len();
    assert_eq!([ways("maze"), ways("maze --bug skip-undo")], [2, 1]);
    let mut player = settings("S.\n.G", "--wall '#' --bug skip-undo").player();
    player.seek(Goal::END, Budget::unlimited());
    assert_eq!(marked(&*player, Mark::Stale), [(1, 0), (1, 1)]);
    assert_eq!(marked(&*player, Mark::Lifted), [(0, 1)]);
}

#[test]
fn a_shared_answer_shrinks_with_the_path() {
    let mut player = settings("S.G\n###", "--bug shared-solution").player();
    player.seek(Goal::solution(1), Budget::unlimited());
    assert_eq!((player.answer(), marked(&*player, Mark::Missing)), (vec![0, 1, 2], vec![]));
    assert!(player.next_record().unwrap().text.contains("recorded answer loses"));
    player.seek(Goal::END, Budget::unlimited());
    assert_eq!((player.answer(), marked(&*player, Mark::Missing)), (vec![0], vec![(0, 2)]));
}

#[test]
fn it_keeps_the_laws_and_each_bug_has_its_line() {
    let source = Source::new("maze", "S..\n.#.\n..G");
    let maze = Maze::new(read_maze(&source, MazeOptions::default()).unwrap());
    assert_lawful(maze, 100, |state| state.path.clone());
    for (options, faulty) in [("", 0), ("--bug skip-undo", 1), ("--bug shared-solution", 1)] {
        let player = at_step(&format!("maze {options}"), 0);
        assert_a_step_is_a_place(&*player, 200);
        let lines = player.code(CodeStyle::default()).lines;
        assert_eq!(lines.iter().filter(|line| line.flaw.is_some()).count(), faulty);
    }
}

#[test]
fn a_random_maze_has_its_size_and_loops_and_needs_backtracking() {
    for (seed, (rows, cols)) in (0..40).zip([(5, 5), (6, 9), (11, 8), (12, 14)].into_iter().cycle())
    {
        let random = Settings::of(&format!("maze --random {seed} --size {rows}x{cols}"));
        let text = random.generated();
        assert_eq!(Vec::from_iter(text.lines().map(str::len)), vec![cols; rows], "{text}");
        assert_eq!(settings(&text, "").figures(), random.figures(), "{text}");

        let mut player = random.player();
        assert!(
            player.next_answer().is_some() && player.position().totals.backtracks > 0,
            "{text}"
        );
        // A connected floor with as many joins as squares has a loop.
        let floor = |row: usize, col: usize| {
            text.lines()
                .nth(row)
                .and_then(|line| line.chars().nth(col))
                .is_some_and(|symbol| symbol != '#')
        };
        let squares = Vec::from_iter(
            (0..rows * cols).map(|at| (at / cols, at % cols)).filter(|&(row, col)| floor(row, col)),
        );
        let joins =
            squares.iter().flat_map(|&(row, col)| [floor(row + 1, col), floor(row, col + 1)]);
        assert!(joins.filter(|&joined| joined).count() >= squares.len(), "{text}");
    }
}
