use std::collections::BTreeMap;

use super::Prediction;
use crate::player::Player;
use crate::scene::{Ground, Piece, Scene, Window};
use crate::search::{Budget, Event, Goal};
use crate::settings::Settings;
use crate::settings::tests::problem_names;

const METHODS: [&str; 12] = [
    "queens 4 --strategy brute",
    "queens --strategy forward",
    "queens --strategy forward --pick mrv --order lcv",
    "queens --pick mrv --by columns",
    "queens --strategy arc",
    "queens 4 --bug extra-undo",
    "sudoku --strategy forward --pick mrv",
    "color --strategy arc --order lcv",
    "knight 6 --order warnsdorff",
    "knight 3x4 --closed",
    "word-break --memo",
    "queens 1",
];

/// Asks up to `most` questions in a row, as a class would meet them.
fn quiz(line: &str, most: usize, mut each: impl FnMut(&dyn Player, &Prediction)) {
    let settings = Settings::of(line);
    let mut player = settings.player();
    for _ in 0..most {
        let Some(prediction) = Prediction::new(&*player, settings.method()) else {
            return assert!(player.position().finished, "{line}");
        };
        assert!(prediction.answered_at > player.position().totals.steps, "{line}");
        each(&*player, &prediction);
        player.seek(Goal::step(prediction.answered_at), Budget::unlimited());
    }
}

fn every_line() -> impl Iterator<Item = String> {
    problem_names().into_iter().chain(METHODS).map(String::from)
}

#[test]
fn the_right_answer_is_what_the_search_then_does() {
    for line in every_line() {
        quiz(&line, 25, |player, Prediction { question, answered_at }| {
            let mut then = player.fork();
            then.seek(Goal::step(*answered_at), Budget::unlimited());
            let (at, narration) = (then.position(), then.narration());
            let tried = then.tried(at.active_depth().min(at.depth));
            let is_placed = at.last == Some(Event::Place(()));
            let placed = then.position().totals.placed - player.position().totals.placed;
            let holds = match question.options[question.right].text.as_str() {
                "placed" | "a candidate is placed" => is_placed,
                "pruned" | "a candidate is pruned" => at.last == Some(Event::Prune(())),
                "a choice is taken back" => at.last == Some(Event::Backtrack(())),
                "a solution" | "a solution is recorded" => at.last == Some(Event::Solution),
                "none of these" => {
                    placed == 0
                        && then.level(at.depth, 0).turn == then.level(at.depth, 0).candidates
                }
                "a dead end, at once" => {
                    placed == 0 && matches!(at.last, Some(Event::Fail | Event::Backtrack(())))
                }
                "another choice, one level down" => {
                    is_placed || at.last == Some(Event::Narrow) && !at.owes_an_event
                }
                "nowhere: the search is over" => at.finished && placed == 0,
                "further back" => at.depth + 3 <= player.position().depth,
                text if question.prompt.contains("rules it out") => {
                    text.starts_with(&narration.culprit.unwrap().phrase)
                }
                text => {
                    tried.is_some_and(|tried| text == tried.level || text == tried.choice.phrase)
                }
            };
            assert!(holds && placed <= 1, "{line}, step {answered_at}: {question:?}");
            assert!((2..=4).contains(&question.options.len()), "{line}: {question:?}");
        });
    }
}

#[test]
fn a_posed_scene_holds_no_deductions() {
    for line in every_line() {
        quiz(&line, 10, |player, Prediction { question, .. }| {
            let mut scene = question.pose(player.scene(Window::new(40, 80)));
            assert!(
                !matches!(&scene, Scene::Board(board) if board.row_notes.len() + board.col_notes.len() > 0)
            );
            for cell in scene.cells_mut() {
                assert!(cell.note.as_ref().is_none_or(|note| note.starts_with('|')), "{line}");
                let is_deduced =
                    cell.ground == Ground::Shaded || matches!(cell.piece, Piece::Pencil(_));
                assert!(!is_deduced || question.shows_values_left, "{line}");
            }
            // The values left are shown only before the narrowing that is asked about.
            assert!(
                !question.shows_values_left || player.position().last == Some(Event::Place(()))
            );
        });
    }
}

/// `cargo test no_answer -- --nocapture` prints the shares.
#[test]
fn no_answer_is_nearly_always_right() {
    for line in
        ["queens", "sudoku", "knight", "permutations abcde", "queens --strategy forward --pick mrv"]
    {
        let (mut texts, mut keys) = (BTreeMap::<String, u32>::new(), [0; 4]);
        quiz(line, 200, |_, Prediction { question, .. }| {
            *texts.entry(question.options[question.right].text.clone()).or_default() += 1;
            keys[question.right] += 1;
        });
        let [placed, pruned] =
            ["placed", "pruned"].map(|text| texts.get(text).copied().unwrap_or(0));
        let asked: u32 = keys.iter().sum();
        println!("{line}: {asked} questions, keys {keys:?}, placed {placed}, pruned {pruned}");
        assert!(
            3 * pruned <= 2 * (placed + pruned) && 4 * placed <= 3 * (placed + pruned),
            "{line}"
        );
        assert!(keys.iter().all(|&right| 5 * right < 3 * asked), "{line}");
    }
}
