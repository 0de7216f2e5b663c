//! A call that is made again, unchanged, before it has returned.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{FindingKind, LineFinding};
use crate::program::recording::{Ending, History, Limit, Moment, StatementKind, Value};
use crate::program::run::{CallId, Run};
use crate::text::{counted, listed};

/// Deeper than this, parts of the state are not compared.
const NESTING: usize = 4;
/// The state is compared in so many calls, from the outermost in.
const CALLS_COMPARED: usize = 400;
/// A loop that has had so many turns in one call, when the program is stopped, may never end.
const TURNS: usize = 20_000;

pub(super) fn find(run: &Run) -> Option<LineFinding> {
    let last = run.last_open_call();
    match run.ending {
        // A program that ends has some state that is not recorded, such as its input, and so may repeat a call.
        Ending::Overflowed(_) | Ending::Stopped(Limit::Depth) => repeated(run, last?),
        Ending::Stopped(_) => spinning(run),
        _ => None,
    }
}

fn repeated(run: &Run, innermost: CallId) -> Option<LineFinding> {
    let history = &run.history;
    let mut stack = Vec::from_iter(run.stack(innermost));
    stack.reverse();
    let size = |value: Value, at| {
        value.int().map_or_else(
            || {
                history.text(value).map_or_else(|| history.items(value, at).count(), str::len)
                    as i64
            },
            i64::from,
        )
    };
    let state = |&id: &CallId| {
        (run.call(id).function, run.call(id).began, run.variables(id, run.call(id).began))
    };
    let states = Vec::from_iter(stack.iter().take(CALLS_COMPARED).map(state));

    let mut sizes = HashMap::<&str, Vec<i64>>::new();
    for (_, at, variables) in &states {
        variables.iter().for_each(|variable| {
            sizes.entry(&variable.name).or_default().push(size(variable.value, *at))
        });
    }
    let grows = |sizes: &Vec<i64>| {
        sizes.is_sorted()
            && sizes
                .last()
                .zip(sizes.first())
                .is_some_and(|(last, first)| last - first >= sizes.len() as i64 / 4 && last > first)
    };
    let mut growing =
        Vec::from_iter(sizes.iter().filter(|(_, sizes)| grows(sizes)).map(|(&name, _)| name));
    growing.sort_unstable();

    let mut seen = HashMap::new();
    let (first, again) =
        states.iter().zip(&stack).find_map(|((function, at, variables), &id)| {
            let mut hasher = DefaultHasher::new();
            let steady =
                variables.iter().filter(|variable| !growing.contains(&variable.name.as_str()));
            steady.for_each(|variable| digest(history, variable.value, *at, NESTING, &mut hasher));
            Some((seen.insert((function, hasher.finish()), id)?, id))
        })?;

    // What grows may be what the recursion is waiting for.
    let is_awaited = |name: &&str| {
        let word = name.rsplit('.').next().unwrap_or_default();
        run.readers(word)
            .iter()
            .any(|&(line, _)| run.outline.statement(line, StatementKind::Test).is_some())
    };
    let is_number = |name: &&str| {
        run.parameters(again)
            .iter()
            .any(|parameter| parameter.name == **name && parameter.value.int().is_some())
    };
    if growing.iter().any(|name| is_number(name) && is_awaited(name)) {
        return None;
    }
    let aside = match growing.as_slice() {
        [] => String::new(),
        names => format!(
            ", except that {} {} grown",
            listed(names.iter().map(|name| format!("`{name}`"))),
            if names.len() == 1 { "has" } else { "have" }
        ),
    };
    let (call, between) =
        (run.call(again), counted((run.call(again).depth - run.call(first).depth) as u64, "call"));
    let text = format!(
        "Line {} calls {}, which is on the stack already, {between} up, with the same state{aside}. So it goes round in a circle until the stack is full.",
        call.from,
        run.call_name(again)
    );
    Some(LineFinding::new(
        FindingKind::Endless,
        !growing.iter().any(is_awaited),
        call.from,
        run.node(call.node).first_step,
        text,
    ))
}

/// Equal for equal contents, whichever containers hold them.
fn digest(history: &History, value: Value, at: Moment, nesting: usize, hasher: &mut DefaultHasher) {
    match value {
        Value::Ref(id) if nesting > 0 && history.changes(id).len() < 10_000 => {
            history.entries(id, at).for_each(|(key, item)| {
                key.hash(hasher);
                digest(history, item, at, nesting - 1, hasher);
            })
        }
        _ => value.hash(hasher),
    }
}

/// A `while` that was still going round when the program was stopped.
fn spinning(run: &Run) -> Option<LineFinding> {
    let (id, call) =
        run.each_call().find(|(_, call)| !call.outcome.is_return() && call.forks.len() >= TURNS)?;
    let each = run
        .outline
        .around(call.last_line, StatementKind::Loop)
        .chain(run.outline.statement(call.last_line, StatementKind::Loop))
        .find(|each| each.text.starts_with("while"))?;
    let candidate =
        |&fork| Vec::from_iter(run.candidate(fork).into_iter().map(|(_, value, _)| value));
    let [.., earlier, later, _] = call.forks.as_slice() else { return None };
    let text = format!(
        "{} had been round the loop on line {} {} when it was stopped, at last with no change to what the loop tests.",
        run.call_name(id),
        each.line,
        counted(call.forks.len() as u64, "time")
    );
    (candidate(earlier) == candidate(later)).then(|| {
        LineFinding::new(FindingKind::Endless, false, each.line, run.latest_step(id), text)
    })
}
