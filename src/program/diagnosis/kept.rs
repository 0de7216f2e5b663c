//! Why a program may be right not to undo something.

use std::collections::{HashMap, HashSet};

use super::undo::Working;
use crate::program::board::grid;
use crate::program::recording::{
    Kind, Line, Literal, Mention, Statement, StatementKind, Value, mentions,
};
use crate::program::run::{Effect, Run};

/// So many calls or writes show a habit.
const SAMPLE: usize = 2_000;

/// Whether it is a log, a tally, a memo, a best so far or a set of places seen.
pub(super) fn is_rightly_kept(run: &Run, state: &Working, working: &[Working]) -> bool {
    let word = state.variable.word();
    let readers = run.readers(word);
    if readers.is_empty() {
        return !is_the_answer(run, state);
    }
    if state.writes.iter().any(|write| {
        run.is_undo(write)
            && !state.choices.iter().take(SAMPLE).any(|choice| choice.line == write.line)
    }) {
        return false;
    }
    let is_idle_undo = |line: Line| {
        !run.has_reached(line)
            && line > state.choices[0].line
            && mentions(run.outline.code(line))
                .any(|mention| mention.word == word && mention.is_target())
    };
    readers.iter().any(|&(line, mention)| is_memo(run, line, mention))
        || is_tally(run, state, &readers)
        || is_record(run, state, &readers)
        || is_visited(run, state, working) && !run.solver_lines().any(is_idle_undo)
}

/// Whether it takes a sign of harm to suspect it: slots that are overwritten, or items that only change places.
pub(super) fn may_be_harmless(run: &Run, state: &Working) -> bool {
    (is_slots(run, state) || is_shuffled(run, state)) && !repeats_an_answer(run, state)
}

/// Before and after.
fn values(run: &Run, write: &Effect) -> [Option<Value>; 2] {
    [write.moment - 1, write.moment]
        .map(|at| write.entry().and_then(|(id, key)| run.history.get(id, key, at)))
}

/// A path that the search never looks at is still the answer, if it is shown afterwards.
fn is_the_answer(run: &Run, state: &Working) -> bool {
    let is_plain = |write: &&Effect| match values(run, write)[1] {
        Some(Value::Ref(id)) => run.history.entries(id, write.moment).count() == 2,
        Some(value) => run.history.text(value).is_none_or(|text| !text.contains(' ')),
        None => false,
    };
    let is_list =
        state.variable.value.container().is_some_and(|id| run.history.kind(id) == Kind::List);
    let is_counted = state
        .choices
        .iter()
        .take(SAMPLE)
        .any(|write| run.outline.updates(write.line, state.variable.word()));
    let is_path = run.answers.first().is_some_and(|answer| run.stops_at(answer));
    is_path
        && is_list
        && !is_counted
        && state.choices.iter().take(SAMPLE).all(is_plain)
        && run.is_used_afterwards(&state.variable)
}

/// Whether the solver returns what it looks up, or succeeds because it is there.
fn is_memo(run: &Run, line: Line, mention: Mention) -> bool {
    let outline = &run.outline;
    let is_returned = mention.lead().ends_with("return") && mention.subscripts().next().is_some();
    let succeeds = |test: &Statement| {
        outline
            .statement(test.body, StatementKind::Return)
            .is_some_and(|statement| statement.value == Some(Literal::True))
    };
    let is_enough = outline.statement(line, StatementKind::Test).is_some_and(|test| {
        succeeds(test)
            && !test.text.contains(['=', '!'])
            && !test.text.contains("not ")
            && (mention.lead().ends_with(" in") || mention.after.starts_with(['[', '.']))
    });
    (is_returned || is_enough) && run.solver_lines().any(|own| own == line)
}

/// A number that only ever goes up by one, and that no test waits for.
fn is_tally(run: &Run, state: &Working, readers: &[(Line, Mention)]) -> bool {
    let counts = |write: &&Effect| matches!(values(run, write), [Some(Value::Int(old)), Some(Value::Int(new))] if new == old.wrapping_add(1));
    let is_one_number = state.writes.iter().all(|write| write.entry() == state.writes[0].entry());
    let is_awaited = readers
        .iter()
        .any(|(_, mention)| mention.after.starts_with("==") || mention.lead().ends_with("=="));
    is_one_number && !is_awaited && state.writes.iter().all(counts)
}

/// Values that are only ever bettered, as the least cost so far is.
fn is_record(run: &Run, state: &Working, readers: &[(Line, Mention)]) -> bool {
    let (word, lines) = (
        state.variable.word(),
        HashSet::<Line>::from_iter(state.choices.iter().map(|write| write.line)),
    );
    let takes_best =
        |&line: &Line| run.outline.names(line, "max") || run.outline.names(line, "min");
    let compares = |(_, mention): &(Line, Mention)| {
        let rest = mention
            .after
            .rsplit_once(']')
            .filter(|_| mention.after.starts_with('['))
            .map_or(mention.after, |(_, rest)| rest.trim_start());
        mention.lead().ends_with(['<', '>'])
            || mention.lead().ends_with("<=")
            || mention.lead().ends_with(">=")
            || rest.starts_with(['<', '>'])
            || mention.after.contains("] <")
            || mention.after.contains("] >")
    };
    let moves =
        HashSet::<_>::from_iter(state.writes.iter().filter_map(|write| match values(run, write) {
            [Some(Value::Int(old)), Some(Value::Int(new))] if old > 0 => Some(new > old),
            _ => None,
        }));
    let is_guarded = |&line: &Line| {
        run.outline
            .around(line, StatementKind::Test)
            .any(|test| run.answers.iter().take(1).any(|answer| test.governs(answer.line)))
    };
    lines.iter().all(|line| takes_best(line) || is_guarded(line))
        || state
            .choices
            .iter()
            .all(|write| matches!(values(run, write)[1], Some(Value::Int(_) | Value::Other(_))))
            && moves.len() <= 1
            && readers
                .iter()
                .filter(|(_, mention)| !mention.after.starts_with(".length"))
                .any(compares)
            && !lines.iter().any(|&line| run.outline.updates(line, word))
            && !is_marked(run, state)
            && !is_grid_of_choices(run, state)
}

/// Whether every choice writes the same thing, or adds to a set.
fn is_marked(run: &Run, state: &Working) -> bool {
    state.choices.iter().all(|write| values(run, write)[1] == values(run, state.choices[0])[1])
}

/// Whether it is a grid whose squares count the depth, as those of a knight's tour do, with nothing ever bettered.
fn is_grid_of_choices(run: &Run, state: &Working) -> bool {
    let mut entries = HashSet::new();
    state.variable.value.container().is_some_and(|id| run.history.kind(id) == Kind::List)
        && state.choices.iter().all(|write| entries.insert(write.entry()))
        && run.answers.is_empty()
}

/// A place that has failed once would fail again, if the goal does not depend on the way there.
fn is_visited(run: &Run, state: &Working, working: &[Working]) -> bool {
    let wants_all = run
        .answers
        .first()
        .is_some_and(|answer| !run.stops_at(answer) && run.children(answer.call).next().is_none());
    let mut entries = HashSet::new();
    let is_once = state
        .choices
        .iter()
        .all(|write| entries.insert((run.call(write.call).outermost, write.entry())));
    let goals = goal_lines(run);
    let counters = depth_counters(run);
    let is_of_the_way = |mention: Mention| {
        let is_other = working.iter().any(|other| other.variable.word() == mention.word)
            && (mention.word != state.variable.word() || !mention.after.starts_with('['));
        is_other || counters.iter().any(|counter| counter == mention.word)
    };
    let looks_at_the_way = |&line: &Line| mentions(run.outline.code(line)).any(is_of_the_way);
    let is_filled_in = !is_marked(run, state)
        && grid(&run.history, state.variable.value, state.choices[0].moment).is_some();
    let depends =
        run.outline.with_helpers(goals, &run.solver).iter().any(looks_at_the_way) || is_filled_in;
    is_once && !wants_all && (!depends || is_keyed_by_call(run, state))
}

/// The tests that lead to an answer, and the lines that make the locals that they ask about.
fn goal_lines(run: &Run) -> Vec<Line> {
    let outline = &run.outline;
    let succeeds = |&line: &Line| {
        run.is_answer_line(line)
            || outline
                .statement(line, StatementKind::Return)
                .is_some_and(|statement| statement.value == Some(Literal::True))
    };
    let is_unreached = |&line: &Line| {
        run.answers.is_empty()
            && !run.has_reached(line)
            && outline.statement(line, StatementKind::Return).is_some()
    };
    let ends = run.solver_lines().filter(|line| succeeds(line) || is_unreached(line));
    let tests = ends
        .filter_map(|line| outline.around(line, StatementKind::Test).next())
        .filter(|test| !run.recurses_on(test.line));
    let first =
        |line| outline.owner(line).map_or(line, |function| outline.function(function).line + 1);
    tests.flat_map(|test| outline.with_sources(test.line, first(test.line))).collect()
}

/// The parameters that go up or down by one in every call.
fn depth_counters(run: &Run) -> Vec<String> {
    let mut steps = HashMap::<String, HashSet<Option<i32>>>::new();
    for (id, call) in run.each_call().take(SAMPLE) {
        let callers = call.parent.map(|parent| run.parameters(parent)).unwrap_or_default();
        for (new, old) in run.parameters(id).into_iter().zip(callers) {
            let size = |value: Value| {
                value.int().or_else(|| {
                    Some(
                        run.history
                            .text(value)
                            .map_or_else(|| run.history.items(value, call.began).count(), str::len)
                            as i32,
                    )
                })
            };
            steps.entry(new.name).or_default().insert(
                size(new.value).zip(size(old.value)).map(|(new, old)| new.wrapping_sub(old)),
            );
        }
    }
    steps
        .into_iter()
        .filter(|(_, steps)| {
            steps.len() == 1 && (steps.contains(&Some(1)) || steps.contains(&Some(-1)))
        })
        .map(|(name, _)| name)
        .collect()
}

/// Whether each key holds all that its call was given, so that it is a memo of calls.
fn is_keyed_by_call(run: &Run, state: &Working) -> bool {
    let has_all = |write: &&Effect| {
        let Some((_, key)) = write.entry() else { return false };
        let parts = Vec::from_iter(run.history.items(key, write.moment).chain([key]));
        let parameters = run.parameters(write.call).into_iter().zip(run.parameters(0));
        parameters
            .filter(|(own, first)| own.value != first.value)
            .all(|(own, _)| parts.contains(&own.value))
    };
    let is_before_loop = |write: &&Effect| write.turn.is_none();
    run.effects.iter().filter(|effect| effect.precedes_call && effect.entry().is_some()).count()
        <= state.writes.len()
        && state.choices.iter().take(SAMPLE).all(|write| is_before_loop(write) && has_all(write))
}

/// One entry for each level, which the next choice there overwrites and which is only ever read by its position.
fn is_slots(run: &Run, state: &Working) -> bool {
    let (history, word) = (&run.history, state.variable.word());
    let is_flat = state.writes.iter().all(|write| {
        write.entry().is_some_and(|(id, key)| {
            Value::Ref(id) == state.variable.value
                || (id, key) == (state.variable.holder, state.variable.key)
        })
    });
    let grows = |write: &&Effect| {
        write.entry().is_some_and(|(id, _)| history.kind(id) != Kind::Map)
            && values(run, write).contains(&None)
    };
    let is_read_whole = |(line, mention): &(Line, Mention)| {
        let is_in_test = run.outline.statement(*line, StatementKind::Test).is_some()
            || !run.solver_lines().any(|own| own == *line);
        let is_sized_map =
            state.variable.value.container().is_some_and(|id| history.kind(id) == Kind::Map)
                && mention.lead().ends_with("len(");
        is_in_test
            && (mention.lead().ends_with(" in") && !mention.after.starts_with('[')
                || mention.after.starts_with('.') && !mention.after.starts_with(".length")
                || is_sized_map)
    };
    let mut slots = HashMap::new();
    let is_one_a_call = state
        .choices
        .iter()
        .all(|write| *slots.entry(write.call).or_insert(write.entry()) == write.entry());
    is_flat
        && is_one_a_call
        && !is_marked(run, state)
        && !state.choices.iter().any(grows)
        && !state.choices.iter().take(SAMPLE).any(|write| run.outline.updates(write.line, word))
        && !run.readers(word).iter().any(is_read_whole)
}

/// Whether every call returns with the items that it began with, in some order.
fn is_shuffled(run: &Run, state: &Working) -> bool {
    let sorted = |at| {
        let mut items = Vec::from_iter(run.history.items(state.variable.value, at));
        items.sort_unstable();
        items
    };
    let is_flat = state
        .writes
        .iter()
        .all(|write| write.entry().is_some_and(|(id, _)| Value::Ref(id) == state.variable.value));
    is_flat
        && !sorted(run.calls[0].began).is_empty()
        && run
            .calls
            .iter()
            .take(SAMPLE)
            .filter(|call| call.outcome.is_return())
            .all(|call| sorted(call.began) == sorted(call.ended))
}

/// Whether two answers are found with the variable the same, though its items all differ.
fn repeats_an_answer(run: &Run, state: &Working) -> bool {
    let items = |at| Vec::from_iter(run.history.items(state.variable.value, at));
    let start = items(state.choices[0].moment - 1);
    let mut seen = HashSet::new();
    let mut answers =
        run.answers.iter().take(SAMPLE).filter(|answer| run.call(answer.call).outermost == 0);
    HashSet::<&Value>::from_iter(&start).len() == start.len()
        && is_shuffled(run, state)
        && answers.any(|answer| !seen.insert(items(answer.moment)))
}
