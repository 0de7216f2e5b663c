//! One container where there should be two: an answer kept by reference, or a grid whose rows are one list.

use std::collections::HashSet;

use super::working::Working;
use super::{FindingKind, LineFinding};
use crate::program::recording::{ContainerId, Kind, Line, Mention, Moment, Value, mentions};
use crate::program::run::{AnswerSign, Effect, EffectKind, Found, Run};

/// The bug shows in the first answers if it shows at all.
const ANSWERS_TRIED: usize = 200;

pub(super) fn find(run: &Run, working: &[Working]) -> Option<LineFinding> {
    let choices = working.iter().flat_map(|state| &state.choices);
    let working: HashSet<ContainerId> =
        choices.filter_map(|write| Some(write.entry()?.0)).collect();
    run.answers.iter().take(ANSWERS_TRIED).find_map(|answer| {
        let mut kept = stored(run, answer).chain(handed_up(run, answer));
        kept.find_map(|kept| changed(run, answer, kept, &working))
    })
}

/// A value that outlives the call that found it.
struct Kept {
    value: Value,
    line: Line,
    at: Moment,
    /// Such as "stores".
    verb: &'static str,
    /// Whether its contents are certain to matter after the search.
    matters: bool,
}

fn stored<'a>(run: &'a Run, answer: &'a Found) -> impl Iterator<Item = Kept> {
    let call = run.call(answer.call);
    let end = run.call(call.outermost).ended;
    let is_kept = move |write: &&Effect| {
        let stays =
            write.entry().is_some_and(|entry| run.history.is_same(entry, write.moment, end));
        write.call == answer.call && (!write.precedes_call || write.line == answer.line) && stays
    };
    let writes =
        run.effects_between(call.began, call.ended).iter().take(ANSWERS_TRIED).filter(is_kept);
    writes.filter_map(|write| {
        let value =
            run.written(write).filter(|value| matches!(value, Value::Ref(_) | Value::Tuple(_)))?;
        Some(Kept {
            value,
            line: write.line,
            at: write.moment,
            verb: "stores",
            matters: !is_only_counted(run, write),
        })
    })
}

/// Whether all that the program does with its list of answers is to take its length.
fn is_only_counted(run: &Run, store: &Effect) -> bool {
    let Some(list) = run.owner_of(store) else { return false };
    let later = run
        .outline
        .all_lines()
        .filter(|&line| line >= run.calls[0].from && !run.is_solver_line(line));
    let uses =
        later.flat_map(|line| mentions(run.outline.code(line)).map(move |mention| (line, mention)));
    let is_length =
        |mention: Mention| mention.lead().ends_with("len(") || mention.after.starts_with(".size()");
    let (lengths, others): (Vec<_>, Vec<_>) = uses
        .filter(|(_, mention)| mention.word == list.word())
        .partition(|&(_, mention)| is_length(mention));
    !lengths.is_empty() && others.iter().all(|&(line, _)| line == run.calls[0].from)
}

fn handed_up(run: &Run, answer: &Found) -> Option<Kept> {
    let (history, outermost) = (&run.history, run.call(run.call(answer.call).outermost));
    let kept =
        |value, verb, matters| Kept { value, line: answer.line, at: answer.moment, verb, matters };
    let consumer = run.outline.code(outermost.from);
    match answer.sign {
        AnswerSign::Did(EffectKind::Yield(value)) => {
            let collects = |word| consumer.contains(&format!("{word}({}(", run.name()));
            ["list", "sorted", "tuple"]
                .into_iter()
                .any(collects)
                .then(|| kept(value, "yields", !consumer.contains("len(")))
        }
        AnswerSign::Returned(value) => {
            let result = history.parts(outermost.outcome.value()?, outermost.ended);
            history
                .parts(value, answer.moment)
                .iter()
                .any(|part| result.contains(part))
                .then(|| kept(value, "returns", !consumer.contains("len(")))
        }
        AnswerSign::Did(_) | AnswerSign::Raised => None,
    }
}

fn changed(
    run: &Run,
    answer: &Found,
    kept: Kept,
    working: &HashSet<ContainerId>,
) -> Option<LineFinding> {
    let Kept { value, line, at, verb, matters } = kept;
    let (history, end) = (&run.history, run.call(run.call(answer.call).outermost).ended);
    let parts = history.parts(value, at);
    let differs = |part: &&ContainerId| {
        working.contains(part) && !history.entries(**part, at).eq(history.entries(**part, end))
    };
    let &part = parts.iter().find(differs)?;
    let change = run
        .effects_between(at, end)
        .iter()
        .find(|effect| effect.entry().is_some_and(|(id, _)| id == part))?;
    let owner = run.owner_of(change)?;
    let what = match (&owner.name, owner.value) {
        (name, whole) if whole == value => format!("`{name}` itself, not a copy"),
        (name, whole) if whole == Value::Ref(part) => {
            format!("an answer that holds `{name}` itself, not a copy")
        }
        (name, _) => format!("a copy that still shares its rows with `{name}`"),
    };
    let mut text =
        format!("Line {line} {verb} {what}, and line {} changes it afterwards.", change.line);
    let [then, now] = [at, end].map(|at| history.show(value, at));
    if then != now {
        text += &format!(" It is {then} now, and {now} when the search ends.");
    }
    // A program may mean to go on filling what it has stored, but not to take it apart.
    let is_taken_apart = history.kind(part) != Kind::Object
        && history.entries(part, at).any(|(key, _)| !history.is_same((part, key), at, end))
        && parts.iter().any(|&part| run.is_ever_undone(part, None));
    let is_sure = matters && (is_taken_apart || is_stored_twice(run, value));
    Some(LineFinding::new(
        FindingKind::Alias,
        is_sure,
        line,
        run.report_step(run.node_of(answer.fork)),
        text,
    ))
}

/// Two answers that are one list cannot both be right.
fn is_stored_twice(run: &Run, value: Value) -> bool {
    let writes = run.answers.iter().filter_map(|answer| run.effect_at(answer.moment));
    let stores_it =
        |write: &&Effect| run.written(write) == Some(value) && run.overwritten(write).is_none();
    run.history.is_sequence(value) && writes.filter(stores_it).nth(1).is_some()
}

/// A grid made as `[[0] * n] * n` has one row, many times over.
pub(super) fn shared_rows(run: &Run) -> Option<LineFinding> {
    let write =
        run.effects.iter().find(|effect| effect.precedes_call && effect.entry().is_some())?;
    let (row, grid) = (Value::Ref(write.entry()?.0), run.owner_of(write)?);
    let rows = Vec::from_iter(run.history.items(grid.value, write.moment));
    if !run.history.is_sequence(grid.value)
        || rows.len() < 2
        || rows.iter().any(|&other| other != row)
    {
        return None;
    }
    let makes_it = |&line: &Line| {
        ["[[", "*"].iter().all(|sign| run.outline.code(line).contains(sign))
            && !run.outline.names(line, "for")
    };
    let line = run.outline.all_lines().find(makes_it).unwrap_or(write.line);
    let step = run
        .children(write.call)
        .next()
        .map_or(0, |child| run.node(run.call(child).node).first_step);
    let text = format!(
        "All the rows of `{}` are one and the same list. \
         So when line {} writes one square, it writes that square in every row.",
        grid.name, write.line
    );
    Some(LineFinding::new(FindingKind::Alias, false, line, step, text).harming_from(0))
}
