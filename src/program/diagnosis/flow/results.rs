//! A result that a call returns, and that never gets out of the search.

use super::flow;
use crate::program::diagnosis::LineFinding;
use crate::program::recording::{CallSite, Fate, StatementKind, Value};
use crate::program::run::{CallId, Fork, LoopTurn, Outcome, Run};

pub(super) fn unstarted_generator(run: &Run) -> Option<LineFinding> {
    let is_idle = |site: &&CallSite| {
        site.result == Fate::Dropped
            && run.outline.function(site.to).yields
            && run.has_reached(site.line)
    };
    let CallSite { line, to, .. } = *run.outline.calls.iter().find(is_idle)?;
    let name = &run.outline.function(to).name;
    let text = format!(
        "`{name}` is a generator, and line {line} drops it before it has run at all. \
         `yield from` would hand its answers on."
    );
    let passes = |turn: &LoopTurn| !turn.has_called && turn.last_line >= line;
    let turn = run.turns.iter().position(passes).map(|turn| run.node_of(Fork::Turn(turn as u32)));
    Some(flow(true, line, run.report_step(turn.unwrap_or_default()), text))
}

/// A call returns an answer, its caller does not, and the search as a whole reports none.
pub(super) fn dropped(run: &Run) -> Option<LineFinding> {
    let (leaf, id) = first_lost_result(run)?;
    let (call, parent) = (run.call(id), run.call(id).parent?);
    let (line, is_dropped) = (call.from, run.fate(id) == Fate::Dropped);
    let is_asked = run.fate(call.outermost) != Fate::Dropped;
    let is_told = run.tidings(leaf).next().is_some() || does_more_than_return(run, leaf);
    let is_lost = !is_told && (is_asked || is_wiped(run, call.outermost));
    let falls_off = run.call(parent).outcome == Outcome::FellOff;
    // In a game, or in a test that must hold throughout, a true call may well make its caller false.
    let is_negated =
        run.outline.names(line, "not") || run.outline.code(line).replace("!=", "").contains('!');
    let may_be_meant = !is_dropped && (is_negated || call.turn.is_none() && !falls_off);
    if may_be_meant || !is_lost && !is_asked {
        return None;
    }

    let result = |id| {
        run.call(id)
            .outcome
            .value()
            .map_or("nothing".into(), |value| run.history.show(value, run.call(id).ended))
    };
    let loss = match run.call_name(parent) {
        _ if is_dropped => format!("line {line} drops that result"),
        caller if falls_off => format!("{caller} does not hand that on: it reaches its end"),
        caller => format!("{caller} does not hand that on from line {line}"),
    };
    let text = format!(
        "{} returns {}, but {loss}. So the search goes on, and in the end {} returns {}.",
        run.call_name(id),
        result(id),
        run.call_name(call.outermost),
        result(call.outermost)
    );
    let is_sole_test = run.outline.statement(line, StatementKind::Test).is_some()
        && !run.outline.names(line, "and");
    let is_forgotten = is_dropped || falls_off && is_sole_test && call.turn.is_some();
    Some(flow(is_lost && is_forgotten && !run.answers.is_empty(), line, run.return_step(id), text))
}

/// The call that first has a result, and the last that hands it on, in a search that ends with none.
fn first_lost_result(run: &Run) -> Option<(CallId, CallId)> {
    // Without a known answer, any value from a base case will do, if other calls return none.
    let gives_up =
        run.answers.is_empty() && run.calls.iter().any(|call| call.outcome == Outcome::FellOff);
    let leaves = run
        .each_call()
        .map(|(id, _)| id)
        .filter(|&id| gives_up && run.children(id).next().is_none());
    let has_failed = |id| !run.succeeded(id) && run.call(id).outcome.is_return();
    let sources = run.answers.iter().map(|answer| answer.call).chain(leaves);
    sources
        .filter(|&leaf| has_failed(run.call(leaf).outermost))
        .find_map(|leaf| Some((leaf, run.stack(leaf).take_while(|&id| run.succeeded(id)).last()?)))
}

/// Whether a base case has more in it than its return. It may tell of the answer where no recorder sees, as in a file.
fn does_more_than_return(run: &Run, id: CallId) -> bool {
    let line = run.call(id).last_line;
    let first = run.outline.around(line, StatementKind::Test).next().map_or(line, |test| test.body);
    first < line
        || run.outline.code(line).split("return").next().is_some_and(|before| before.contains(';'))
}

/// Whether a call leaves everything that it and its descendants wrote as it found it.
fn is_wiped(run: &Run, id: CallId) -> bool {
    let call = run.call(id);
    let is_shared = |&(id, _): &(u32, Value)| run.history.first_seen(id) <= call.began;
    let mut entries = run
        .effects_between(call.began, call.ended)
        .iter()
        .filter_map(|effect| effect.entry())
        .filter(is_shared)
        .peekable();
    entries.peek().is_some()
        && entries.all(|entry| run.history.is_same(entry, call.began, call.ended))
}
