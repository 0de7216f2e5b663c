//! State that is meant to outlast its branch: logs, tallies, memos and the best so far.

use std::collections::HashSet;

use super::visited;
use crate::program::diagnosis::working::Working;
use crate::program::recording::{
    Kind, Line, Literal, Mention, ResultUse, Statement, StatementKind, Value, mentions,
};
use crate::program::run::{AnswerSign, Effect, Run};

pub(super) fn is_rightly_kept(run: &Run, state: &Working, working: &[Working]) -> bool {
    let readers = run.readers(state.word());
    if readers.is_empty() {
        return !is_the_answer(run, state);
    }
    let is_walk = || !seeks_something(run) || visited::is_safe(run, state, working);
    !state.is_ever_undone(run)
        && (readers.iter().any(|&(line, mention)| is_memo(run, line, mention))
            || is_tally(run, state, &readers)
            || is_best_so_far(run, state)
            || is_table_of_bests(run, state, &readers)
            || !has_idle_undo(run, state) && is_walk())
}

/// A path that the search never looks at is still the answer, if it is shown afterwards.
fn is_the_answer(run: &Run, state: &Working) -> bool {
    // A log holds sentences or whole boards.
    let is_step = |write: &&Effect| match run.written(write) {
        Some(Value::Ref(id)) => run.history.entries(id, write.moment).count() == 2,
        Some(value) => run.history.text(value).is_none_or(|text| !text.contains(' ')),
        None => false,
    };
    run.answers.first().is_some_and(|answer| run.stops_at(answer))
        && state.kind(run) == Some(Kind::List)
        && !state.accumulates(run)
        && state.choices.iter().all(is_step)
        && run.is_used_afterwards(&state.variable)
}

/// Whether the solver returns what it looks up, or succeeds because it is there.
fn is_memo(run: &Run, line: Line, mention: Mention) -> bool {
    let is_returned = mention.lead().ends_with("return") && mention.subscripts().next().is_some();
    let is_enough = |test: &Statement| {
        let is_looked_up = mention.lead().ends_with(" in") || mention.after.starts_with(['[', '.']);
        let is_bare = !test.text.contains(['=', '!']) && !test.text.contains("not ");
        is_looked_up && is_bare && run.outline.returns(test.body) == Some(Literal::True)
    };
    run.is_solver_line(line)
        && (is_returned || run.outline.statement(line, StatementKind::Test).is_some_and(is_enough))
}

/// A number that only ever goes up by one, and that no test waits for.
fn is_tally(run: &Run, state: &Working, readers: &[(Line, Mention)]) -> bool {
    let counts =
        |write: &&Effect| write.entry() == state.writes[0].entry() && step(run, write) == Some(1);
    let awaits = |(_, mention): &(Line, Mention)| {
        mention.after.starts_with("==") || mention.lead().ends_with("==")
    };
    state.writes.iter().all(counts) && !readers.iter().any(awaits)
}

fn step(run: &Run, write: &Effect) -> Option<i32> {
    run.written(write)?.int()?.checked_sub(run.overwritten(write)?.int()?)
}

/// It is written with an answer, or only where it is bettered.
fn is_best_so_far(run: &Run, state: &Working) -> bool {
    let leads_to_answer = |test: &Statement| {
        run.answers.first().is_some_and(|answer| test.governs(answer.line))
            && !(test.body..=test.last).any(|line| run.recurses_on(line))
    };
    let is_bettered = |&line: &Line| {
        run.outline.takes_best(line)
            || run.outline.around(line, StatementKind::Test).any(leads_to_answer)
    };
    state.choice_lines.iter().all(is_bettered)
}

/// Numbers that are compared by size and only move one way, as the least cost of reaching each place does.
fn is_table_of_bests(run: &Run, state: &Working, readers: &[(Line, Mention)]) -> bool {
    let compares = |(_, mention): &(Line, Mention)| {
        let signs = ["<", ">", "<=", ">="];
        let is_before = |sign| {
            mention.after.starts_with(sign)
                || mention.after.contains(&format!("] {sign}"))
                || mention.after.contains(&format!("]{sign}"))
        };
        !mention.after.starts_with(".length")
            && signs.into_iter().any(|sign| mention.lead().ends_with(sign) || is_before(sign))
    };
    let is_bettered =
        |write: &&&Effect| run.overwritten(write).and_then(Value::int).is_some_and(|old| old > 0);
    let directions: HashSet<_> = state
        .writes
        .iter()
        .filter(is_bettered)
        .map(|write| step(run, write).map(i32::signum))
        .collect();
    // A knight's tour writes numbers once and tests them with `<` too, but it gets stuck.
    let is_stuck_tour =
        state.kind(run) == Some(Kind::List) && directions.is_empty() && run.answers.is_empty();
    state
        .choices
        .iter()
        .all(|write| matches!(run.written(write), Some(Value::Int(_) | Value::Other(_))))
        && directions.len() <= 1
        && readers.iter().any(compares)
        && !(state.accumulates(run) || state.is_marked(run) || is_stuck_tour)
}

/// Whether it is a search at all, and not a sort or a walk: it has answers, or can fail.
fn seeks_something(run: &Run) -> bool {
    let is_heeded = run.outline.calls.iter().any(|site| site.result != ResultUse::Dropped);
    run.has_unreached_answer()
        || run.can_return(Literal::False)
        || run.answers.iter().any(|answer| is_heeded || matches!(answer.sign, AnswerSign::Did(_)))
}

/// Whether a later line writes it, and was never reached.
fn has_idle_undo(run: &Run, state: &Working) -> bool {
    let writes = |line| {
        mentions(run.outline.code(line))
            .any(|mention| mention.word == state.word() && mention.is_target())
    };
    run.solver_lines()
        .any(|line| line > state.choices[0].line && !run.has_reached(line) && writes(line))
}
