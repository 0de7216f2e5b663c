//! Evidence against a leftover: a test that looks at it, and turns a later candidate down.

use crate::program::diagnosis::working::Working;
use crate::program::recording::{
    ContainerId, Kind, Line, Mention, Moment, StatementKind, Value, mentions,
};
use crate::program::run::{CallId, Fork, NodeId, Run, TestResult};

/// Recorders give the variables of only their first helpers.
const NODES_TRIED: usize = 20_000;

pub(super) fn first_by(run: &Run, state: &Working) -> Option<Fork> {
    let refused = |id: NodeId| {
        let (node, call) = (run.node(id), run.call_of(id));
        let (test, turn) = match node.fork.filter(|_| node.answer.is_none())? {
            Fork::Turn(turn) => (run.turn(turn).test?, Some(turn)),
            Fork::Call(_) => (run.call(call).test.filter(|_| !run.call(call).has_looped)?, None),
        };
        let path = run.path(call, turn);
        let is_its_own = |&(id, _): &(ContainerId, Value)| {
            run.history.parts(state.variable.value, test.moment).contains(&id)
        };
        let entries = looked_at(run, call, test);
        let is_stale =
            |&entry: &(ContainerId, Value)| run.is_left_behind(entry, test.moment, &path);
        // A member that is rightly in another set would have turned it down anyway.
        let is_fair =
            entries.iter().any(|entry| run.history.kind(entry.0) == Kind::Set && !is_stale(entry));
        (!is_fair && entries.iter().any(|entry| is_its_own(entry) && is_stale(entry)))
            .then_some((node.first_step, node.fork?))
    };
    let early = (0..run.nodes.len() as NodeId)
        .filter(|&id| (run.node(id).first_step as usize) < NODES_TRIED);
    early.filter_map(refused).min().map(|(_, fork)| fork)
}

/// The entries that the test, or the one that decided its helper, names as in `seen[r][c]` or `c in cols`.
fn looked_at(run: &Run, call: CallId, test: TestResult) -> Vec<(ContainerId, Value)> {
    let (history, outline, at) = (&run.history, &run.outline, test.moment);
    let own: Vec<(String, Value)> = run
        .variables(call, at)
        .into_iter()
        .map(|variable| (variable.word().into(), variable.value))
        .collect();
    let mut texts = vec![(run.test_text(test), own.clone())];
    if let Some(helper) = test.helper {
        let pair = |pair| {
            let mut halves = history.items(pair, at);
            Some((history.text(halves.next()?)?.to_owned(), halves.next()?))
        };
        let deciding = |line: Line| {
            outline
                .around(line, StatementKind::Test)
                .next()
                .map_or(outline.code(line), |test| &test.text)
        };
        let variables: Vec<_> = history.items(helper.variables, at).filter_map(pair).collect();
        if !variables.is_empty() {
            texts.push((deciding(helper.line), [variables, own].concat()));
        }
    }
    let entries = |(text, variables): &(&str, Vec<(String, Value)>)| {
        Vec::from_iter(mentions(text).filter_map(|mention| entry(run, mention, variables, at)))
    };
    texts.iter().flat_map(entries).collect()
}

fn entry(
    run: &Run,
    mention: Mention,
    variables: &[(String, Value)],
    at: Moment,
) -> Option<(ContainerId, Value)> {
    let value_of =
        |name: &str| variables.iter().find(|(other, _)| other == name).map(|&(_, value)| value);
    let mut id = value_of(mention.word)?.container()?;
    if let Some(item) =
        mention.lead().strip_suffix(" in").filter(|_| !mention.after.starts_with('['))
    {
        let item = mentions(item.trim_end_matches(" not"))
            .last()
            .filter(|item| item.after.is_empty() && !item.before.ends_with(['+', '-']));
        let item = value_of(item?.word)?;
        let is_it = |&(key, value): &(Value, Value)| {
            item == if run.history.kind(id) == Kind::List { value } else { key }
        };
        return run.history.entries(id, at).find(is_it).map(|(key, _)| (id, key));
    }
    let keys: Vec<Value> = mention.subscripts().map(value_of).collect::<Option<_>>()?;
    let (&last, outer) = keys.split_last()?;
    for &key in outer {
        id = run.history.get(id, key, at)?.container()?;
    }
    Some((id, last))
}
