//! A solution that is reached, and of which nothing is left when the search ends.

use super::flow;
use crate::program::diagnosis::working::Working;
use crate::program::diagnosis::{LineFinding, SAMPLE};
use crate::program::recording::{StatementKind, Value, Variable};
use crate::program::run::{AnswerSign, CallId, Run};

/// The search reaches its goal, keeps nothing of it, and takes it all back before the program looks.
pub(super) fn wiped(run: &Run, working: &[Working]) -> Option<LineFinding> {
    let id = bare_success(run)
        .filter(|&id| run.lasting_effects(id).all(|effect| run.raises_flag(effect)))?;
    let (call, outermost) = (run.call(id), run.call(run.call(id).outermost));
    let is_restored = |state: &&Working| {
        let mut entries = state.writes.iter().filter_map(|write| write.entry());
        entries.all(|entry| run.history.is_same(entry, outermost.began, outermost.ended))
    };
    let mut missed =
        working.iter().filter(is_restored).filter(|state| run.is_used_afterwards(&state.variable));
    let state = missed.next().filter(|_| outermost.outcome.is_return())?;
    let undo = state.writes.iter().find(|write| write.moment > call.ended && run.is_undo(write))?;
    let closed = run.children(undo.call).rfind(|&child| run.call(child).began < undo.moment)?;
    let (name, line) = (&state.variable.name, undo.line);
    let text = format!(
        "{} reaches a solution, but on the way out line {line} {}, and so on until `{name}` is as \
         it began. Nothing has kept or printed it, and the program uses `{name}` afterwards.",
        run.call_name(id),
        run.write_name(undo)?
    );
    Some(flow(false, line, run.return_step(closed), text))
}

/// The first call that says only yes or, if none says anything, the deepest base case.
fn bare_success(run: &Run) -> Option<CallId> {
    let Some(answer) = run.answers.first() else {
        let depth = run.calls.iter().map(|call| call.depth).max().filter(|&depth| depth > 1)?;
        let deepest =
            run.each_call().find(|(_, call)| call.depth == depth && call.is_silent_leaf());
        return deepest.filter(|_| !run.has_unreached_answer()).map(|(id, _)| id);
    };
    let says_yes = answer.sign == AnswerSign::Returned(Value::Bool(true))
        || run.effect_at(answer.moment).is_some_and(|effect| run.raises_flag(effect));
    says_yes.then_some(answer.call)
}

/// A base case counts or keeps its answer in a variable that is gone as soon as it returns.
pub(super) fn kept_in_a_local(run: &Run) -> Option<LineFinding> {
    let leaves = run
        .each_call()
        .take(SAMPLE)
        .filter(|(_, call)| run.answers.is_empty() && call.is_silent_leaf());
    leaves
        .filter(|&(id, _)| run.lasting_effects(id).next().is_none())
        .find_map(|(id, _)| set_in_vain(run, id))
}

fn set_in_vain(run: &Run, id: CallId) -> Option<LineFinding> {
    let (history, outline, call) = (&run.history, &run.outline, run.call(id));
    let tested = call.test.filter(|test| test.held)?;
    let is_set = |local: &Variable| {
        local.holder == call.variables
            && !history.is_same((local.holder, local.key), tested.moment, call.ended)
    };
    let Variable { name, value, .. } =
        history.variables(call.variables, call.ended).into_iter().find(is_set)?;
    let test = outline.statement(tested.line, StatementKind::Test)?;
    let uses = Vec::from_iter((test.body..=test.last).filter(|&line| outline.names(line, &name)));
    let [line] = uses[..] else { return None };
    let text = format!(
        "Line {line} sets `{name}` to {}, but that variable belongs to this one call, \
         which now returns. Its caller never sees the new value.",
        history.show(value, call.ended)
    );
    (outline.statement(line, StatementKind::Loop).is_none())
        .then(|| flow(false, line, run.report_step(call.node), text))
}
