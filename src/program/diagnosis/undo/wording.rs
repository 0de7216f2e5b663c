//! The sentence for a leftover.

use super::branch_of;
use crate::program::diagnosis::{FindingKind, LineFinding};
use crate::program::recording::{ContainerId, Kind, Moment, Value, Variable};
use crate::program::run::{Effect, Fork, Run};
use crate::text::{counted, separated};

/// `refusal` is a fork that some such leftover turns down.
pub(super) fn finding(run: &Run, write: &Effect, refusal: Option<Fork>) -> Option<LineFinding> {
    let (call, caller, line) = (run.call(write.call), run.call_name(write.call), write.line);
    let (branch, entry) = (branch_of(run, write), write.entry()?);
    let (span, began, ended) = match branch.zip(write.turn) {
        Some((child, turn)) => {
            let began = format!("before {caller} tried {},", run.candidate_name(Fork::Call(child)));
            ([run.turn(turn).began, run.turn(turn).ended], began, "afterwards")
        }
        None => ([call.began, call.ended], format!("when {caller} began"), "as it returns"),
    };
    let (name, [before, after]) = contrast(run, &run.owner_of(write)?, entry, span);
    let mut text = format!(
        "`{name}` was {before} {began} and is {after} {ended}. Line {line} {}.",
        deed(run, entry, span)
    );
    let step = run.return_step(branch.unwrap_or(write.call));
    if let Some(fork) = refusal
        && let later = run.report_step(run.node_of(fork))
        && later > step
    {
        text += &format!(
            " At step {}, such a leftover turns down {}.",
            separated(later),
            run.candidate_name(fork)
        );
    }
    Some(LineFinding::new(FindingKind::Undo, false, line, step, text).harming_from(write.moment))
}

/// What to name, and how it is at either end of the span: the whole if that is short, and else the part that differs.
fn contrast(
    run: &Run,
    owner: &Variable,
    (id, key): (ContainerId, Value),
    span: [Moment; 2],
) -> (String, [String; 2]) {
    let history = &run.history;
    let is_resized = span.iter().any(|&at| history.get(id, key, at).is_none());
    let (is_whole, wholes) =
        (owner.value == Value::Ref(id), span.map(|at| history.show(owner.value, at)));
    if is_resized && is_whole && !wholes.concat().contains('…') {
        (owner.name.clone(), wholes)
    } else if is_resized && history.kind(id) == Kind::List {
        let length = |at| counted(history.entries(id, at).count() as u64, "item") + " long";
        (format!("{}{}", owner.name, if is_whole { "" } else { "[…]" }), span.map(length))
    } else {
        let show =
            |at| history.get(id, key, at).map_or("not set".into(), |value| history.show(value, at));
        (run.entry_name(owner, (id, key), span[1]), span.map(show))
    }
}

fn deed(run: &Run, (id, key): (ContainerId, Value), span: [Moment; 2]) -> String {
    let added = |item| format!("added {}, and nothing removes it", run.history.show(item, span[1]));
    match (run.history.kind(id), span.map(|at| run.history.get(id, key, at))) {
        (Kind::Set, [None, _]) => added(key),
        (Kind::List, [None, Some(item)]) => added(item),
        (_, [None, _]) => "wrote that, and nothing removes it".into(),
        (_, [_, None]) => "took something away, and nothing puts it back".into(),
        _ => "changed it, and nothing changes it back".into(),
    }
}
