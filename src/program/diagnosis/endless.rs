//! A call that is made again, unchanged, before it has returned; or a loop that never moves on.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{FindingKind, LineFinding};
use crate::program::recording::{Ending, History, Limit, Moment, StatementKind, Value, Variable};
use crate::program::run::{CallId, Run};
use crate::text::{counted, listed};

/// Deeper than this, and in containers that have had more changes, contents are not compared.
const NESTING: usize = 4;
const MOST_CHANGES: usize = 10_000;
/// The state is compared in so many calls, from the outermost in.
const CALLS_COMPARED: usize = 400;
/// A loop that has had so many turns in one call, when the program is stopped, may never end.
const TURNS: usize = 20_000;

/// A program that ends has some state that is not recorded, such as its input, and may well repeat a call.
pub(super) fn find(run: &Run) -> Option<LineFinding> {
    let last = run.last_open_call()?;
    match run.ending {
        Ending::Overflowed(_) | Ending::Stopped(Limit::Depth) => repeated(run, last),
        Ending::Stopped(_) if run.call(last).depth >= CALLS_COMPARED => {
            repeated(run, last).map(|finding| LineFinding { sure: false, ..finding })
        }
        Ending::Stopped(_) => spinning(run),
        _ => None,
    }
}

fn repeated(run: &Run, innermost: CallId) -> Option<LineFinding> {
    let stack = Vec::from_iter(
        run.path(innermost, None).into_iter().take(CALLS_COMPARED).map(|(id, _)| id),
    );
    let growing = growing(run, &stack);
    let mut seen = HashMap::new();
    let (first, again) =
        stack.iter().find_map(|&id| Some((seen.insert(digest(run, id, &growing), id)?, id)))?;

    // What grows may be what the recursion is waiting for.
    let awaited = Vec::from_iter(growing.iter().filter(|variable| {
        run.readers(variable.word()).iter().any(|&(line, _)| run.decides_on(line))
    }));
    if awaited.iter().any(|variable| variable.value.int().is_some()) {
        return None;
    }
    let names = listed(growing.iter().map(|variable| format!("`{}`", variable.name)));
    let aside = match growing.len() {
        0 => String::new(),
        1 => format!(", except that {names} has grown"),
        _ => format!(", except that {names} have grown"),
    };
    let call = run.call(again);
    let text = format!(
        "Line {} calls {}, which is on the stack already, {} up, with the same state{aside}. \
         So it goes round in a circle until the stack is full.",
        call.from,
        run.call_name(again),
        counted((call.depth - run.call(first).depth) as u64, "call")
    );
    let is_sure = awaited.is_empty() && is_all_known(run, again);
    Some(LineFinding::new(
        FindingKind::Endless,
        is_sure,
        call.from,
        run.node(call.node).first_step,
        text,
    ))
}

/// The variables that keep on getting larger or longer down this stack.
fn growing(run: &Run, stack: &[CallId]) -> Vec<Variable> {
    let mut sizes = BTreeMap::<String, (Variable, Vec<i64>)>::new();
    for &id in stack {
        for variable in run.variables(id, run.call(id).began) {
            let size = run.history.size(variable.value, run.call(id).began);
            sizes.entry(variable.name.clone()).or_insert((variable, Vec::new())).1.push(size);
        }
    }
    let grows = |sizes: &[i64]| {
        sizes.is_sorted() && sizes[sizes.len() - 1] - sizes[0] > sizes.len() as i64 / 4
    };
    sizes.into_values().filter(|(_, sizes)| grows(sizes)).map(|(variable, _)| variable).collect()
}

/// Equal for calls of one function whose variables have equal contents, but for those set `aside`.
fn digest(run: &Run, id: CallId, aside: &[Variable]) -> u64 {
    let (call, mut hasher) = (run.call(id), DefaultHasher::new());
    call.function.hash(&mut hasher);
    for variable in run.variables(id, call.began) {
        if aside.iter().all(|other| other.name != variable.name) {
            hash_contents(&run.history, variable.value, call.began, NESTING, &mut hasher);
        }
    }
    hasher.finish()
}

fn hash_contents(
    history: &History,
    value: Value,
    at: Moment,
    nesting: usize,
    hasher: &mut DefaultHasher,
) {
    let Some(id) =
        value.container().filter(|&id| nesting > 0 && history.changes(id).len() < MOST_CHANGES)
    else {
        return value.hash(hasher);
    };
    for (key, item) in history.entries(id, at) {
        key.hash(hasher);
        hash_contents(history, item, at, nesting - 1, hasher);
    }
}

/// Whether nothing that the recording lacks could end the recursion: chance, input, an iterator, or a handler.
fn is_all_known(run: &Run, id: CallId) -> bool {
    let lines = run.outline.with_helpers(run.solver_lines(), &run.solver);
    let is_named = |word: &str| lines.iter().any(|&line| run.outline.names(line, word));
    let is_opaque = |value| {
        matches!(value, Value::Other(_)) && run.history.show(value, 0).parse::<f64>().is_err()
    };
    let variables = run.variables(id, run.call(id).began);
    !(variables.iter().any(|variable| is_opaque(variable.value) && is_named(variable.word()))
        || ["random", "input", "next", "stdin", "time"].into_iter().any(is_named)
        || expects_overflow(run))
}

pub(super) fn expects_overflow(run: &Run) -> bool {
    let catches = |line| {
        ["RecursionError", "StackOverflowError"].iter().any(|name| run.outline.names(line, name))
    };
    run.outline.all_lines().any(catches)
}

/// A `while` that was still going round when the program was stopped.
fn spinning(run: &Run) -> Option<LineFinding> {
    let (id, call) =
        run.each_call().find(|(_, call)| !call.outcome.is_return() && call.forks.len() >= TURNS)?;
    let own = run.outline.statement(call.last_line, StatementKind::Loop);
    let each = run
        .outline
        .around(call.last_line, StatementKind::Loop)
        .chain(own)
        .find(|each| each.text.starts_with("while"))?;
    let candidate =
        |&fork| Vec::from_iter(run.candidate(fork).into_iter().map(|(_, value, _)| value));
    let [.., earlier, later, _] = call.forks.as_slice() else { return None };
    let text = format!(
        "{} had been round the loop on line {} {} when it was stopped, \
         at last with no change to what the loop tests.",
        run.call_name(id),
        each.line,
        counted(call.forks.len() as u64, "time")
    );
    (candidate(earlier) == candidate(later)).then(|| {
        LineFinding::new(FindingKind::Endless, false, each.line, run.latest_step(id), text)
    })
}
