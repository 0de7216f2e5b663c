use std::collections::BTreeSet;
use std::time::Duration;

use super::{Hand, Prospect};
use crate::player::{Answer, Move, Player};
use crate::scene::{Spot, Square};
use crate::search::{Budget, Goal};
use crate::settings::{Request, Settings, ViewOptions};

fn hand(line: &str, step: u64) -> Hand {
    let settings = Settings::of(line);
    let mut player = settings.player();
    player.seek(Goal::step(step), Budget::unlimited());
    Hand::new(&settings, &*player).unwrap()
}

fn at(row: usize, col: usize) -> Move {
    Move { spot: Spot::Square(Square::new(row, col)), option: 0 }
}

fn prospect(hand: &mut Hand) -> Prospect {
    while hand.solvability.prospect == Prospect::Searching {
        hand.solvability.work(Budget::of(Duration::from_millis(5)));
    }
    hand.solvability.prospect
}

/// Every solution, each with the choices that make it.
fn solutions(mut player: Box<dyn Player>, settings: &Settings) -> Vec<(Answer, Vec<Move>)> {
    let next =
        || Some((player.next_answer()?, Hand::new(settings, &*player).unwrap().moves().to_vec()));
    std::iter::from_fn(next).collect()
}

fn methods() -> Vec<String> {
    let mut methods = Vec::new();
    for strategy in ["backtrack", "brute", "forward", "arc"] {
        methods.push(format!("--strategy {strategy}"));
        methods.push(format!("--strategy {strategy} --pick mrv --order lcv"));
    }
    methods
}

#[test]
fn pieces_placed_out_of_order_leave_exactly_the_solutions_that_hold_them() {
    for problem in
        ["queens 5", "queens 5 --by columns --given 1,0", "sudoku 12..34..21..4321", "color"]
    {
        let plain = Settings::of(problem);
        let all = solutions(plain.player(), &plain);
        let (first, last) = (&all[0].1, &all[all.len() - 1].1);
        let backwards = |moves: &[Move]| moves.iter().rev().copied().collect::<Vec<_>>();
        let positions =
            [backwards(first), backwards(&last[1..3]), vec![last[3], first[0]], vec![first[3]]];
        for (method, moves) in
            methods().iter().flat_map(|method| positions.iter().map(move |moves| (method, moves)))
        {
            let line = format!("{problem} {method}");
            let holding =
                all.iter().filter(|(_, solution)| moves.iter().all(|one| solution.contains(one)));
            let expected: BTreeSet<_> = holding.map(|(answer, _)| answer.clone()).collect();
            let mut hand = hand(&line, 0);
            if moves.iter().any(|&one| hand.place(one).is_err()) {
                assert!(expected.is_empty(), "{line} {moves:?}");
                continue;
            }
            assert_eq!(
                prospect(&mut hand) == Prospect::Possible,
                !expected.is_empty(),
                "{line} {moves:?}"
            );
            // By way of the command line, which must name the same search.
            let words = hand.handed_over().unwrap().request().command_line(None).to_args();
            let mut solver =
                Settings::load(Request::parse::<ViewOptions>(words).unwrap().0).unwrap().player();
            let found: Vec<_> = std::iter::from_fn(|| solver.next_answer()).collect();
            assert_eq!(found.len(), expected.len(), "{line} {moves:?}");
            assert_eq!(BTreeSet::from_iter(found), expected, "{line} {moves:?}");
        }
    }
}

#[test]
fn a_path_goes_on_from_its_tip_and_is_named_as_the_whole_search_names_it() {
    for line in ["knight 3x4", "knight 3x4 --order warnsdorff", "maze", "word-search", "queens 6"] {
        let settings = Settings::of(line);
        let mut whole = settings.player();
        let answer = whole.next_answer().unwrap();
        let mut hand = Hand::new(&settings, &*whole).unwrap();
        assert!(hand.is_solved(), "{line}");
        while hand.moves().len() > 2 {
            hand.lift(hand.moves()[hand.moves().len() - 1].spot);
        }
        let mut rest = hand.handed_over().unwrap().player();
        assert_eq!(rest.next_answer(), Some(answer), "{line}");
        for depth in 0..2 {
            let (own, other) = (rest.level(depth, 1), whole.level(depth + 2, 1));
            assert_eq!((own.name, own.call), (other.name, other.call), "{line}");
        }
    }
}

#[test]
fn lifting_takes_one_queen_but_the_rest_of_a_path() {
    let mut queens = hand("queens", 982);
    assert!(queens.lift(at(1, 4).spot) && !queens.lift(at(1, 4).spot));
    assert_eq!(queens.moves().len(), 7);
    let mut knight = hand("knight", 12);
    assert!(knight.moves().len() > 2);
    knight.lift(knight.moves()[1].spot);
    assert_eq!(knight.moves(), [at(2, 1)]);
}

#[test]
fn an_illegal_move_changes_nothing_and_names_its_culprit() {
    let mut hand = hand("queens 4", 1);
    assert_eq!(
        hand.place(at(3, 3)).unwrap_err(),
        "Row 3, column 3 shares a diagonal with the queen at row 0, column 0."
    );
    assert!(hand.place(at(9, 1)).is_err());
    assert_eq!((prospect(&mut hand), hand.moves()), (Prospect::Impossible, &[at(0, 0)][..]));
}

#[test]
fn neither_a_bug_nor_clashing_givens_make_a_solution() {
    assert_eq!(prospect(&mut hand("queens 4 --bug skip-undo", 0)), Prospect::Possible);
    assert_eq!(prospect(&mut hand("queens 4 --bug one-diagonal", 1)), Prospect::Impossible);
    assert_eq!(hand("queens 4 --strategy brute", 4).moves(), [at(0, 0)]);
    let mut clashing = hand("queens 5 --given 0,0 --given 1,1 --strategy forward", 0);
    assert!(clashing.place(at(2, 4)).is_err());
}

#[test]
fn a_bad_position_on_the_command_line_is_refused() {
    for (line, cause) in [
        ("queens 4 --placed 0,0/1,1", "shares a diagonal"),
        ("queens 4 --placed 70,0", "no place \"70,0\""),
        ("queens --placed x", "expected ROW,COLUMN"),
        ("color --placed 1=Z", "are B, O and G"),
        ("subsets --placed 1", "boards and graphs"),
    ] {
        let error = Settings::try_of(line).err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}
