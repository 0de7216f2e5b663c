//! What must hold for every problem, checked on its first steps.

use std::fmt::Debug;

use super::{CodeStyle, Inspect, Player, Tag, watch};
use crate::scene::Window;
use crate::search::{Budget, Event, Goal, Search};

/// Everything that the panes show.
fn picture(player: &dyn Player) -> impl PartialEq + Debug + use<> {
    let position = player.position();
    let spine: Vec<_> = (0..=position.depth).map(|depth| player.level(depth, 8)).collect();
    let scene = player.scene(Window::new(12, 12));
    (position, player.narration(), scene, spine, player.code(CodeStyle::default()))
}

/// Any route to a step gives the same picture, and each event has a sentence and a line of code.
pub(crate) fn assert_a_step_is_a_place(player: &dyn Player, steps: u64) {
    let mut stepper = player.fork();
    let mut pictures = vec![picture(&*stepper)];
    while pictures.len() as u64 <= steps
        && let Some(record) = stepper.next_record()
    {
        assert!(record.text.ends_with(['.', '!']), "{record:?}");
        let tag = Some(Tag::of(record.event.clone().map(drop)));
        let lines = stepper.code(CodeStyle::default()).lines;
        assert!(lines.iter().any(|line| line.tag == tag), "no line for {record:?}");
        assert!(record.reason.is_some() || !matches!(record.event, Event::Prune(_)), "{record:?}");
        pictures.push(picture(&*stepper));
    }
    let mut jumper = player.fork();
    for step in (1..40).map(|jump| jump * 7_919 % pictures.len()).chain([0]) {
        jumper.seek(Goal::step(step as u64), Budget::unlimited());
        assert_eq!(picture(&*jumper), pictures[step], "at step {step}");
    }
}

/// The laws above, and that each backtrack restores `state`: all but memos and trails.
pub(crate) fn assert_lawful<P: Inspect, S: PartialEq + Debug>(
    problem: P,
    steps: u64,
    state: impl Fn(&P) -> S,
) {
    assert_a_step_is_a_place(&*watch(problem.clone()), steps);
    let mut search = Search::new(problem);
    let mut states = Vec::new();
    for _ in 0..steps {
        let before = state(search.problem());
        match search.step() {
            Some(Event::Place(_)) => states.push(before),
            Some(Event::Backtrack(_)) => assert_eq!(Some(state(search.problem())), states.pop()),
            _ => {}
        }
    }
}
