//! Places that have been seen. One that has failed would fail again, if the goal does not depend on the way there.

use std::collections::{HashMap, HashSet};

use super::SAMPLE;
use crate::program::board::grid;
use crate::program::diagnosis::working::Working;
use crate::program::recording::{Line, Literal, Mention, StatementKind, mentions};
use crate::program::run::{Effect, Run};

/// Whether keeping these marks can lose nothing that the program wants.
pub(super) fn is_safe(run: &Run, state: &Working, working: &[Working]) -> bool {
    let wants_all = run
        .answers
        .first()
        .is_some_and(|answer| !run.stops_at(answer) && run.children(answer.call).next().is_none());
    let mut entries = HashSet::new();
    let is_once = state
        .choices
        .iter()
        .all(|write| entries.insert((run.call(write.call).outermost, write.entry())));
    is_once
        && !wants_all
        && (!depends_on_the_way(run, state, working)
            || working.len() == 1 && is_keyed_by_call(run, state))
}

fn depends_on_the_way(run: &Run, state: &Working, working: &[Working]) -> bool {
    let counters = depth_counters(run);
    let is_of_the_way = |mention: Mention| {
        // A maze may hold its goal and its marks in one grid.
        let is_one_place = mention.word == state.word() && mention.after.starts_with('[');
        working.iter().any(|other| other.word() == mention.word) && !is_one_place
            || counters.iter().any(|counter| counter == mention.word)
    };
    let is_filled_in = !state.is_marked(run)
        && grid(&run.history, state.variable.value, state.choices[0].moment).is_some();
    let goal = run.outline.with_helpers(goal_lines(run), &run.solver);
    is_filled_in || goal.iter().any(|&line| mentions(run.outline.code(line)).any(is_of_the_way))
}

/// The tests that lead to an answer, and the lines that make the locals that they ask about.
fn goal_lines(run: &Run) -> Vec<Line> {
    let outline = &run.outline;
    let is_unreached =
        |line| run.answers.is_empty() && !run.has_reached(line) && outline.returns(line).is_some();
    let ends = run.solver_lines().filter(|&line| {
        run.is_answer_line(line)
            || outline.returns(line) == Some(Literal::True)
            || is_unreached(line)
    });
    let tests = ends
        .filter_map(|line| outline.around(line, StatementKind::Test).next())
        .filter(|test| !run.recurses_on(test.line));
    let first =
        |line| outline.owner(line).map_or(line, |function| outline.function(function).line + 1);
    tests.flat_map(|test| outline.with_sources(test.line, first(test.line))).collect()
}

/// The parameters that go up or down by one in every call.
fn depth_counters(run: &Run) -> Vec<String> {
    let mut steps = HashMap::<String, HashSet<i64>>::new();
    for (id, call) in run.each_call().take(SAMPLE) {
        let callers = call.parent.map(|parent| run.parameters(parent)).unwrap_or_default();
        let size = |value| run.history.size(value, call.began);
        for (new, old) in run.parameters(id).into_iter().zip(callers) {
            steps.entry(new.name).or_default().insert(size(new.value) - size(old.value));
        }
    }
    steps.retain(|_, steps| steps.len() == 1 && steps.iter().all(|step| step.abs() == 1));
    steps.into_keys().collect()
}

/// Whether each key holds all that its call was given, so that it is a memo of calls.
fn is_keyed_by_call(run: &Run, state: &Working) -> bool {
    let has_all = |write: &&Effect| {
        let Some((_, key)) = write.entry().filter(|_| write.turn.is_none()) else { return false };
        let parts = Vec::from_iter(run.history.items(key, write.moment).chain([key]));
        let mut parameters = run.parameters(write.call).into_iter().zip(run.parameters(0));
        parameters.all(|(own, first)| own.value == first.value || parts.contains(&own.value))
    };
    state.choices.iter().take(SAMPLE).all(has_all)
}
