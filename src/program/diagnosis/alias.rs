//! An answer that is kept by reference, and changes after it was found.

use std::collections::HashSet;

use super::{FindingKind, LineFinding};
use crate::program::recording::{ContainerId, Kind, Moment, Value, mentions};
use crate::program::run::{Deed, Effect, Found, Run, Telling};

/// The bug shows in the first answers if it shows at all.
const ANSWERS_TRIED: usize = 200;

pub(super) fn find(run: &Run) -> Option<LineFinding> {
    let choices = run
        .effects
        .iter()
        .filter(|effect| effect.precedes_call && !run.is_answer_line(effect.line));
    let working: HashSet<ContainerId> =
        choices.filter_map(|effect| Some(effect.entry()?.0)).collect();
    run.answers.iter().take(ANSWERS_TRIED).find_map(|answer| {
        kept(run, answer).into_iter().find_map(|kept| changed(run, answer, kept, &working))
    })
}

/// A value that outlives the call that found it.
struct Kept {
    value: Value,
    line: u32,
    at: Moment,
    /// Such as "stores".
    verb: &'static str,
    /// Whether it is certain to be looked at after the search.
    lasts: bool,
}

fn kept(run: &Run, answer: &Found) -> Vec<Kept> {
    let (history, call) = (&run.history, run.call(answer.call));
    let outermost = run.call(call.outermost);
    let stored = |effect: &Effect| {
        let (id, key) = effect.entry().filter(|_| {
            effect.call == answer.call && (!effect.precedes_call || effect.line == answer.line)
        })?;
        let value = history
            .get(id, key, effect.moment)
            .filter(|&value| history.get(id, key, outermost.ended) == Some(value))?;
        Some(Kept { value, line: effect.line, at: effect.moment, verb: "stores", lasts: true })
    };
    let mut kept = Vec::from_iter(
        run.effects_between(call.began, call.ended).iter().take(ANSWERS_TRIED).filter_map(stored),
    );
    let (line, at) = (answer.line, answer.moment);
    match answer.telling {
        Telling::Did(Deed::Yield(value))
            if mentions(run.outline.code(outermost.from))
                .any(|mention| ["list", "sorted", "tuple"].contains(&mention.word)) =>
        {
            kept.push(Kept {
                value,
                line,
                at,
                verb: "yields",
                lasts: run.outline.code(outermost.from).contains(&format!("list({}(", run.name())),
            });
        }
        Telling::Returned(value) => {
            let result = outermost
                .outcome
                .value()
                .map(|result| history.parts(result, outermost.ended))
                .unwrap_or_default();
            if history.parts(value, at).iter().any(|part| result.contains(part)) {
                kept.push(Kept { value, line, at, verb: "returns", lasts: true });
            }
        }
        Telling::Did(_) => {}
    }
    kept
}

fn changed(
    run: &Run,
    answer: &Found,
    Kept { value, line, at, verb, lasts }: Kept,
    working: &HashSet<ContainerId>,
) -> Option<LineFinding> {
    let (history, end) = (&run.history, run.call(run.call(answer.call).outermost).ended);
    let differs = |&part: &ContainerId| {
        working.contains(&part) && !history.entries(part, at).eq(history.entries(part, end))
    };
    let part = history.parts(value, at).into_iter().find(differs)?;
    let change = run
        .effects_between(at, end)
        .iter()
        .find(|effect| effect.entry().is_some_and(|(id, _)| id == part))?;
    let name = run.owner_of(change)?.name;
    let (then, now) = (history.show(value, at), history.show(value, end));
    let what = match run.variable(&name, change.call, change.moment)?.value {
        whole if whole == value => format!("`{name}` itself, not a copy"),
        whole if whole == Value::Ref(part) => {
            format!("an answer that holds `{name}` itself, not a copy")
        }
        _ => format!("a copy that still shares its rows with `{name}`"),
    };
    let contrast = if then == now {
        String::new()
    } else {
        format!(" It is {then} now, and {now} when the search ends.")
    };
    let text = format!(
        "Line {line} {verb} {what}, and line {} changes it afterwards.{contrast}",
        change.line
    );
    // A program may mean to go on filling what it has stored, but not to take it apart.
    let is_rewritten =
        history.entries(part, at).any(|(key, old)| history.get(part, key, end) != Some(old));
    let is_sure = lasts
        && history.kind(part) != Kind::Object
        && is_rewritten
        && run.history.parts(value, at).iter().any(|&part| run.is_ever_undone(part, None));
    Some(LineFinding::new(
        FindingKind::Alias,
        is_sure || lasts && is_stored_twice(run, value),
        line,
        run.report_step(run.node_of(answer.fork)),
        text,
    ))
}

/// Two answers that are one list cannot both be right.
fn is_stored_twice(run: &Run, value: Value) -> bool {
    let holds_it = |answer: &&Found| matches!(answer.telling, Telling::Did(Deed::Write(id, key)) if run.history.get(id, key, run.last_moment) == Some(value) && run.history.kind(id) == Kind::List);
    run.history.is_sequence(value) && run.answers.iter().filter(holds_it).nth(1).is_some()
}
