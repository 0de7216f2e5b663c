//! A parameter that is changed for one call, as by `total += n`, and that the next call then starts from.

use super::SAMPLE;
use crate::program::diagnosis::{FindingKind, LineFinding};
use crate::program::recording::{Line, StatementKind, Variable, mentions};
use crate::program::run::{CallId, Fork, Run};

pub(super) fn carried_over(run: &Run) -> Option<LineFinding> {
    run.each_call().take(SAMPLE).find_map(|(id, call)| {
        let next = run.children(call.parent?).find(|&sibling| sibling > id)?;
        run.parameters(call.parent?).iter().find_map(|parameter| carried(run, id, next, parameter))
    })
}

fn carried(
    run: &Run,
    id: CallId,
    next: CallId,
    Variable { name, holder, key, .. }: &Variable,
) -> Option<LineFinding> {
    let (history, outline, call, next) = (&run.history, &run.outline, run.call(id), run.call(next));
    let moved_on = next.turn.filter(|_| next.turn != call.turn).map(|turn| run.turn(turn).began);
    // With no loop, the next branch starts where its own test does.
    let guard = |line| outline.around(line, StatementKind::Test).next();
    let (scope, after) = match (call.turn, moved_on) {
        (Some(turn), Some(moved_on)) => {
            (outline.statement(run.turn(turn).head, StatementKind::Loop)?, moved_on)
        }
        (None, _) => (guard(call.from).filter(|test| !test.governs(next.from))?, call.ended),
        _ => return None,
    };
    let [before, given, after] =
        [call.prepared, call.began, after].map(|at| history.get(*holder, *key, at));
    let assigns = |&line: &Line| {
        mentions(outline.code(line)).any(|mention| mention.word == name && mention.is_target())
    };
    let line = (scope.body..call.from)
        .find(assigns)
        .filter(|&line| before != given && given == after && outline.updates(line, name))?;
    let is_carried = match scope.kind {
        // A loop that counts copies of one item means to carry on.
        StatementKind::Loop => {
            !outline.names(scope.line, name)
                && run.candidate(Fork::Call(id)).iter().any(|(variable, ..)| {
                    outline.with_sources(line, scope.body).any(|line| outline.names(line, variable))
                })
        }
        _ => {
            !(call.from + 1..=scope.last).any(|line| assigns(&line))
                && outline.names(next.from, name)
        }
    };
    let [before, after] = [before?, after?].map(|value| history.show(value, next.began));
    let text = format!(
        "`{name}` was {before} before this branch, and is {after} for the next. \
         Line {line} changed it for the call, and nothing changes it back."
    );
    let finding = LineFinding::new(FindingKind::Undo, false, line, run.return_step(id), text);
    Some(finding.harming_from(call.ended)).filter(|_| is_carried && outline.names(call.from, name))
}
