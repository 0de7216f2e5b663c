//! Random keys, clicks and resizes, the same on every run.

use std::time::Duration;

use crossterm::event::{MouseButton, MouseEventKind};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::Audience;
use super::audience::codes;
use crate::search::{Budget, Goal, Totals};
use crate::settings::tests::problem_names;
use crate::tui::keys::{Context, all_key_codes};
use crate::tui::layout::SMALLEST;
use crate::tui::modes::Mode;

const SIZES: [(u16, u16); 8] =
    [(80, 24), (80, 24), (120, 36), (100, 30), (40, 12), (72, 15), (7, 3), (0, 0)];

/// `MONKEY_ROUNDS=100 cargo test --release breaks` runs it for longer.
fn rounds() -> u8 {
    std::env::var("MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

pub(super) fn let_loose(name: &str, open: impl Fn() -> Audience) {
    let keys: Vec<_> = all_key_codes().chain(codes("0159,x é")).collect();
    for round in 0..rounds() {
        let mut seed = [round; 32];
        seed.iter_mut().zip(name.bytes().rev()).for_each(|(seed, byte)| *seed ^= byte);
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut below = |count: usize| random.next_u32() as usize % count.max(1);
        let mut audience = open();
        for _ in 0..150 {
            let screen = audience.app.session.screen;
            let at = (below(screen.width.into()) as u16, below(screen.height.into()) as u16);
            match below(20) {
                0 => {
                    let (width, height) = SIZES[below(SIZES.len())];
                    audience.resize(width, height);
                }
                1 | 2 => audience.mouse(MouseEventKind::Down(MouseButton::Left), at),
                3 => audience.mouse(MouseEventKind::Drag(MouseButton::Left), at),
                4 => audience.mouse(MouseEventKind::ScrollDown, at),
                5 => audience.key(codes("Esc")[0]),
                _ => audience.key(keys[below(keys.len())]),
            }
            audience.tick(Duration::from_millis(300), Duration::from_micros(300));
            assert_the_status_line_is_true(&mut audience, name);
        }
    }
}

/// Holds the counters on the screen to a new search, stepped one event at a time.
fn assert_the_status_line_is_true(audience: &mut Audience, name: &str) {
    let text = audience.text();
    assert!(
        !text.chars().any(|character| character.is_control() && character != '\n'),
        "{name}\n{text}"
    );
    let session = &audience.app.session;
    let has_no_counters = |mode: &dyn Mode| {
        mode.keys().iter().any(|keys| matches!(keys, Context::Race | Context::YouChoose))
    };
    let is_too_small = session.screen.width < SMALLEST.0 || session.screen.height < SMALLEST.1;
    if is_too_small || audience.app.modes.iter().any(|mode| has_no_counters(&**mode)) {
        return;
    }

    let mut totals = session.player.position().totals;
    if let steps @ ..20_000 = totals.steps {
        let mut replay = session.player.with_limit(u64::MAX);
        // Short hops never skip a subtree.
        for hop in (0..steps).step_by(1_000).chain([steps]) {
            replay.seek(Goal::step(hop), Budget::unlimited());
        }
        totals = replay.position().totals;
    }
    let Totals { steps, placed, pruned, backtracks, solutions, .. } = totals;
    let counters = format!(
        "step {steps} placed {placed} pruned {pruned} backtracks {backtracks} solutions {solutions} "
    );
    let words: String = text.split_whitespace().map(|word| word.replace(',', "") + " ").collect();
    assert!(words.contains(&counters), "{name}: no {counters:?} in\n{text}");
}

#[test]
fn no_problem_breaks() {
    for problem in problem_names() {
        let_loose(problem, || Audience::new(problem, 80, 24));
    }
}

#[test]
fn no_method_breaks() {
    for line in [
        "queens 1",
        "queens 64",
        "queens 5 --by columns --strategy brute --pick mrv --order lcv",
        "queens 4 --bug extra-undo",
        "queens 4 --given 0,0 --given 1,1",
        "sudoku --strategy arc --pick mrv",
        "color --strategy forward --order lcv",
        "knight 8 --order warnsdorff",
        "maze --bug skip-undo",
        "subsets --bug shared-solution",
        "word-break --memo",
    ] {
        let_loose(line, || Audience::new(line, 80, 24));
    }
}
