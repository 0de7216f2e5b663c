//! What a branch writes, and leaves behind when the search moves on.

mod harmless;
mod kept;
mod parameters;
mod refusals;
mod visited;
mod wording;

use super::working::Working;
use super::{LineFinding, SAMPLE};
use crate::program::recording::{Kind, Literal, Moment, Value};
use crate::program::run::{CallId, Effect, Outcome, ProgramCall, Run};

pub(super) fn find(run: &Run, working: &[Working]) -> Vec<LineFinding> {
    let suspect = |state: &Working| {
        let leftovers = leftovers(run, state);
        let first = leftovers
            .iter()
            .take(SAMPLE)
            .find(|write| is_still_in_use(run, write))
            .filter(|_| !kept::is_rightly_kept(run, state, working))?;
        let refusal = refusals::first_by(run, state);
        (refusal.is_some() || !harmless::seems_so(run, state))
            .then(|| wording::finding(run, first, refusal))?
    };
    working.iter().filter_map(suspect).chain(parameters::carried_over(run)).collect()
}

/// The writes that are still there when the search has moved on from their calls, in the order in which their branches end.
fn leftovers<'a>(run: &Run, state: &Working<'a>) -> Vec<&'a Effect> {
    let undoes = state.is_ever_undone(run);
    let is_left = |write: &&Effect| {
        (outlasts_its_call(run, write) || removes_the_wrong_item(run, write))
            && !is_part_of_a_success(run, write.call, undoes)
    };
    let mut leftovers: Vec<&Effect> = state.writes.iter().copied().filter(is_left).collect();
    // Some solvers clear up just before they choose again.
    let meets_a_call =
        |write: &&Effect| Some(holds_at(run, write, run.next_call(run.call(write.call).ended)?));
    let meetings = Vec::from_iter(leftovers.iter().filter_map(meets_a_call));
    if !meetings.is_empty() && !meetings.contains(&true) {
        leftovers.clear();
    }
    leftovers.sort_by_key(|write| run.call(branch_of(run, write).unwrap_or(write.call)).ended);
    leftovers
}

/// A variable may have been given a copy in the meantime.
fn is_still_in_use(run: &Run, write: &Effect) -> bool {
    let call = run.call(write.call);
    let has_it =
        |holder| run.owner_of(&Effect { call: holder, moment: call.ended, ..*write }).is_some();
    has_it(write.call) || call.parent.is_some_and(has_it)
}

/// Whether the entry is as the write leaves it, at this moment or at the end of its search if that is sooner.
fn holds_at(run: &Run, write: &Effect, at: Moment) -> bool {
    let at = at.min(run.call(run.call(write.call).outermost).ended);
    write.entry().is_some_and(|entry| run.history.is_same(entry, write.moment, at))
}

/// A caller may undo what its callee wrote, and a copy that was made for one call is seen by no other.
fn outlasts_its_call(run: &Run, write: &Effect) -> bool {
    let call = run.call(write.call);
    let is_shared = |((id, _), parent)| run.history.first_seen(id) <= run.call(parent).began;
    call.outcome.is_return()
        && write.entry().zip(call.parent).is_some_and(is_shared)
        && !holds_at(run, write, call.began)
        && holds_at(run, write, call.ended)
        && holds_at(run, write, run.next_advance(call.ended).unwrap_or(Moment::MAX))
}

/// The list that is being built is as long after a turn as before, and holds something else.
fn removes_the_wrong_item(run: &Run, write: &Effect) -> bool {
    let Some(((id, key), turn)) = write.entry().zip(write.turn.filter(|_| write.follows_call))
    else {
        return false;
    };
    let (history, turn) = (&run.history, run.turn(turn));
    let [before, after] = [turn.began, turn.ended].map(|at| history.get(id, key, at));
    history.kind(id) == Kind::List
        && history.entries(id, run.calls[0].began).next().is_none()
        && turn.went_on
        && before.is_some()
        && after.is_some()
        && before != after
}

/// A solver that stops at an answer, or that `undoes` its failures, means to keep what has succeeded.
fn is_part_of_a_success(run: &Run, id: CallId, undoes: bool) -> bool {
    let call = run.call(id);
    // What every call returns, such as a count or the list of answers, says nothing.
    let says_no = |call: &ProgramCall| {
        matches!(call.outcome, Outcome::Gave(Value::Null | Value::Bool(false)) | Outcome::FellOff)
    };
    let says_yes = |id| {
        run.call(id).outcome == Outcome::Gave(Value::Bool(true))
            || run.succeeded(id)
                && (run.calls.iter().take(SAMPLE).any(says_no) || run.can_return(Literal::Null))
    };
    let is_last =
        run.next_call(call.ended).is_none_or(|next| next > run.call(call.outermost).ended);
    let first =
        run.answers.first().filter(|answer| (call.began..=call.ended).contains(&answer.moment));
    first.is_some_and(|answer| run.stops_at(answer))
        || undoes && (says_yes(id) && is_last || run.children(id).next_back().is_some_and(says_yes))
}

/// The last call of the turn that a write prepares.
fn branch_of(run: &Run, write: &Effect) -> Option<CallId> {
    run.children(write.call)
        .rfind(|&child| write.turn.is_some() && run.call(child).turn == write.turn)
}
