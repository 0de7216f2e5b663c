//! A result that a call returns, and that never gets out of the search.

use super::flow;
use crate::program::diagnosis::LineFinding;
use crate::program::recording::{CallSite, Line, Literal, ResultUse, Statement, StatementKind};
use crate::program::run::{CallId, Fork, LoopTurn, Outcome, Run};

pub(super) fn unstarted_generator(run: &Run) -> Option<LineFinding> {
    let is_idle = |site: &&CallSite| {
        site.result == ResultUse::Dropped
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
    let (line, is_dropped) = (call.from, run.result_use(id) == ResultUse::Dropped);
    let is_asked = run.result_use(call.outermost) != ResultUse::Dropped;
    let is_told = run.lasting_effects(leaf).next().is_some() || does_more_than_return(run, leaf);
    let (has_written, leaves_nothing) = traces(run, call.outermost);
    let is_lost = !is_told && leaves_nothing && (is_asked || has_written);
    let falls_off = run.call(parent).outcome == Outcome::FellOff;
    // In a game, or in a test that must hold throughout, a true call may well make its caller false.
    let may_be_meant =
        !is_dropped && (is_taken_as_bad(run, line) || call.turn.is_none() && !falls_off);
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
    let is_sure = is_lost && is_dropped && !run.answers.is_empty();
    Some(flow(is_sure, line, run.return_step(id), text))
}

/// Whether the result of the call on this line is negated, or leads to a `continue` or to failure.
fn is_taken_as_bad(run: &Run, line: Line) -> bool {
    let outline = &run.outline;
    let of_result = |test: &&Statement| outline.names(test.line, outline.target(line));
    let test = outline
        .statement(line, StatementKind::Test)
        .or(outline.statement(line + 1, StatementKind::Test).filter(of_result));
    let is_negated =
        |line| outline.names(line, "not") || outline.code(line).replace("!=", "").contains('!');
    is_negated(line)
        || test.is_some_and(|test| {
            let gives_up = outline.statement(test.body, StatementKind::Continue).is_some()
                || outline.returns(test.body) == Some(Literal::False);
            gives_up
                || is_negated(test.line)
                || test.text.ends_with("False")
                || test.text.ends_with("false")
        })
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

/// Whether a search writes to anything that it is given, and whether it leaves all that as it found it.
fn traces(run: &Run, id: CallId) -> (bool, bool) {
    let call = run.call(id);
    let entries =
        run.effects_between(call.began, call.ended).iter().filter_map(|effect| effect.entry());
    let mut shared = entries.filter(|&(id, _)| run.history.first_seen(id) <= call.began).peekable();
    (
        shared.peek().is_some(),
        shared.all(|entry| run.history.is_same(entry, call.began, call.ended)),
    )
}
