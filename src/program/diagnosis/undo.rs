//! What a branch writes, and leaves behind when the search moves on.

use std::collections::{BTreeMap, HashMap};

use super::{FindingKind, LineFinding, kept, refusals};
use crate::program::recording::{
    ContainerId, Kind, Moment, StatementKind, Value, Variable, mentions,
};
use crate::program::run::{CallId, Effect, Fork, Outcome, ProgramCall, Run};
use crate::text::separated;

/// A variable that the solver writes before it recurses.
pub(super) struct Working<'a> {
    pub(super) variable: Variable,
    pub(super) writes: Vec<&'a Effect>,
    /// Those of them on the lines that make choices.
    pub(super) choices: Vec<&'a Effect>,
}

pub(super) fn find(run: &Run) -> Vec<LineFinding> {
    let working = working_variables(run);
    let suspect = |state: &Working| {
        let leftovers = leftovers(run, state);
        let first = leftovers.first().filter(|_| !kept::is_rightly_kept(run, state, &working))?;
        let refusal = refusals::first_by(run, state);
        (refusal.is_some() || !kept::may_be_harmless(run, state))
            .then(|| finding(run, state, first, refusal))
    };
    working.iter().filter_map(suspect).chain(changed_parameter(run)).collect()
}

pub(super) fn working_variables(run: &Run) -> Vec<Working<'_>> {
    let mut is_choice = HashMap::<u32, bool>::new();
    for effect in run.effects.iter().filter(|effect| effect.precedes_call && !run.is_undo(effect)) {
        is_choice.entry(effect.line).or_insert_with(|| !run.is_answer_line(effect.line));
    }
    let mut owners = HashMap::<(ContainerId, Option<Value>), Option<Variable>>::new();
    let mut all = BTreeMap::<String, Working>::new();
    for effect in &run.effects {
        let Some((id, key)) = effect.entry() else { continue };
        let field = matches!(run.history.kind(id), Kind::Variables | Kind::Object).then_some(key);
        let Some(variable) = owners.entry((id, field)).or_insert_with(|| run.owner_of(effect))
        else {
            continue;
        };
        let state = all.entry(variable.name.clone()).or_insert_with(|| Working {
            variable: variable.clone(),
            writes: Vec::new(),
            choices: Vec::new(),
        });
        state.writes.push(effect);
        if is_choice.get(&effect.line) == Some(&true) {
            state.choices.push(effect);
        }
    }
    all.into_values().filter(|state| !state.choices.is_empty()).collect()
}

/// The writes that are still there when the search has moved on from their calls, in the order in which their branches end.
fn leftovers<'a>(run: &Run, state: &Working<'a>) -> Vec<&'a Effect> {
    let history = &run.history;
    let last_answer = run.answers.first().filter(|answer| run.stops_at(answer));
    let undoes = state.writes.iter().any(|write| run.is_undo(write));
    let stays_until = |write: &Effect, at: Option<Moment>| {
        let at = at.unwrap_or(Moment::MAX).min(run.call(run.call(write.call).outermost).ended);
        write
            .entry()
            .is_some_and(|(id, key)| history.get(id, key, write.moment) == history.get(id, key, at))
    };
    let is_left = |write: &&Effect| {
        let call = run.call(write.call);
        let (Some((id, _)), Some(parent)) = (write.entry(), call.parent) else { return false };
        let is_shared = history.first_seen(id) <= run.call(parent).began;
        // A solver that undoes its failures means to keep what has succeeded.
        let has_succeeded = |child| run.call(child).outcome == Outcome::Gave(Value::Bool(true));
        let is_way_out = last_answer
            .is_some_and(|answer| (call.began..=call.ended).contains(&answer.moment))
            || undoes
                && (has_succeeded(write.call)
                    && run
                        .next_call(call.ended)
                        .is_none_or(|next| next > run.call(call.outermost).ended)
                    || run.children(write.call).next_back().is_some_and(has_succeeded));
        call.outcome.is_return()
            && is_shared
            && !is_way_out
            && !stays_until(write, Some(call.began))
            && stays_until(write, Some(call.ended))
            && stays_until(write, run.next_advance(call.ended))
    };
    let mut leftovers: Vec<&Effect> = state.writes.iter().copied().filter(is_left).collect();
    // Some solvers clear up just before they choose again.
    let mut until_next_call = leftovers
        .iter()
        .filter_map(|write| {
            Some(stays_until(write, Some(run.next_call(run.call(write.call).ended)?)))
        })
        .peekable();
    if until_next_call.peek().is_some() && !until_next_call.any(|stays| stays) {
        leftovers.clear();
    }
    leftovers.sort_by_key(|write| run.call(branch_of(run, write).unwrap_or(write.call)).ended);
    leftovers
}

/// The last call of the turn that a write prepares.
fn branch_of(run: &Run, write: &Effect) -> Option<CallId> {
    run.children(write.call).rfind(|&child| {
        write.precedes_call && write.turn.is_some() && run.call(child).turn == write.turn
    })
}

fn finding(run: &Run, state: &Working, write: &Effect, refusal: Option<Fork>) -> LineFinding {
    let (history, call, line) = (&run.history, run.call(write.call), write.line);
    let owner = run.owner_of(write).unwrap_or_else(|| state.variable.clone());
    let (id, key) = write.entry().unwrap_or((owner.holder, owner.key));
    let (branch, caller) = (branch_of(run, write), run.call_name(write.call));
    let (span, began, ended) = match branch.zip(write.turn) {
        Some((child, turn)) => {
            let began = format!("before {caller} tried {},", run.candidate_name(Fork::Call(child)));
            ([run.turn(turn).began, run.turn(turn).ended], began, "afterwards")
        }
        None => ([call.began, call.ended], format!("when {caller} began"), "as it returns"),
    };
    let values = span.map(|at| history.get(id, key, at));
    let wholes = span.map(|at| history.show(owner.value, at));
    let is_whole =
        owner.value == Value::Ref(id) && values.contains(&None) && !wholes.concat().contains('…');
    let (name, [before, after]) = match is_whole {
        true => (owner.name.clone(), wholes),
        false => {
            let show = |value: Option<Value>| {
                value.map_or("not set".into(), |value| history.show(value, write.moment))
            };
            (run.entry_name(&owner, (id, key), write.moment), values.map(show))
        }
    };
    let deed = match (history.kind(id), values) {
        (Kind::Set, [None, _]) => {
            format!("added {}, and nothing removes it", history.show(key, write.moment))
        }
        (Kind::List, [None, Some(item)]) => {
            format!("added {}, and nothing removes it", history.show(item, write.moment))
        }
        (_, [None, _]) => "wrote that, and nothing removes it".into(),
        (_, [_, None]) => "took that away, and nothing puts it back".into(),
        _ => "wrote that, and nothing changes it back".into(),
    };
    let step = run.return_step(branch.unwrap_or(write.call));
    let harm = refusal
        .map(|fork| (run.report_step(run.node_of(fork)), fork))
        .filter(|&(later, _)| later > step)
        .map(|(later, fork)| {
            format!(
                " At step {}, such a leftover turns down {}.",
                separated(later),
                run.candidate_name(fork)
            )
        });
    let text = format!(
        "`{name}` was {before} {began} and is {after} {ended}. Line {line} {deed}.{}",
        harm.unwrap_or_default()
    );
    LineFinding {
        harms_from: Some(write.moment),
        ..LineFinding::new(FindingKind::Undo, false, line, step, text)
    }
}

/// A parameter that one turn changes for its call, as in `total += n`, and that the next turn starts from.
fn changed_parameter(run: &Run) -> Option<LineFinding> {
    let (history, outline) = (&run.history, &run.outline);
    let carried = |(id, call): (CallId, &ProgramCall)| {
        let (parent, turn) = (call.parent?, run.turn(call.turn?));
        let next = run
            .turns
            .get(run.turns.partition_point(|next| next.began <= call.ended))
            .filter(|next| next.call == parent)?;
        let head = outline.statement(turn.head, StatementKind::Loop)?;
        run.parameters(parent).into_iter().find_map(|Variable { name, holder, key, .. }| {
            let [before, given, after] = [turn.began, call.began, next.began].map(|at| history.get(holder, key, at));
            let is_assigned = |&line: &u32| mentions(outline.code(line)).any(|mention| mention.word == name && mention.is_target()) && outline.updates(line, &name);
            let line = (head.body..call.from).find(is_assigned).filter(|_| before != given && given == after)?;
            // A loop that counts copies of one item means to carry on.
            let takes_item = run.candidate(Fork::Call(id)).iter().any(|(variable, ..)| outline.with_sources(line, head.body).any(|line| outline.names(line, variable)));
            (takes_item && outline.names(call.from, &name) && !outline.names(head.line, &name)).then_some(())?;
            let [before, after] = [before?, after?].map(|value| history.show(value, next.began));
            let text = format!("`{name}` was {before} when this turn of the loop began, and is {after} for the next. Line {line} changed it for the call, and nothing changes it back.");
            Some(LineFinding { harms_from: Some(call.ended), ..LineFinding::new(FindingKind::Undo, false, line, run.return_step(id), text) })
        })
    };
    run.each_call().take(2_000).find_map(carried)
}
