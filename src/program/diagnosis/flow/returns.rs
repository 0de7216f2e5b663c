//! A return that is missing: at the end of a function that says true or false, or after a base case.

use super::flow;
use crate::program::diagnosis::LineFinding;
use crate::program::recording::{
    Ending, Limit, Line, Literal, ResultUse, Statement, StatementKind, Value,
};
use crate::program::run::{CallId, Outcome, Run};

/// Every `return true` waits for a deeper call to return true first.
pub(super) fn never_true(run: &Run) -> Option<LineFinding> {
    let cannot_begin = |line: Line| match run.outline.returns(line) {
        Some(Literal::True) => only_relays(run, line),
        Some(Literal::Zero | Literal::One | Literal::Other) => false,
        Some(Literal::False | Literal::Null | Literal::Nothing) | None => true,
    };
    if !run.can_return(Literal::True) || !run.solver_lines().all(cannot_begin) {
        return None;
    }
    let leaves = run.each_call().filter(|(_, call)| call.is_silent_leaf());
    let (id, call) = leaves.rev().max_by_key(|(_, call)| call.depth)?;
    let (line, how) = match call.outcome {
        Outcome::Left => (call.last_line, format!("returns no value on line {}", call.last_line)),
        _ => (run.outline.function(call.function).last, "falls off the end of the function".into()),
    };
    let text = format!(
        "{} has nothing left to try, and {how}. Its caller takes that for failure. \
         No call can be the first to return {}.",
        run.call_name(id),
        run.history.show(Value::Bool(true), 0)
    );
    let is_lost = run.lasting_effects(id).next().is_none()
        && run.result_use(call.outermost) != ResultUse::Dropped;
    Some(flow(is_lost, line, run.report_step(call.node), text))
}

/// Whether the line runs only if a recursive call has returned true.
fn only_relays(run: &Run, line: Line) -> bool {
    run.outline.around(line, StatementKind::Test).next().is_some_and(|test| {
        let is_plain = !test.text.contains(['=', '!'])
            && !["not", "or"].iter().any(|word| run.outline.names(test.line, word));
        run.recurses_on(test.line) && is_plain
    })
}

/// Falling off the end is as good as false, until someone compares it with false.
pub(super) fn none_for_false(run: &Run) -> Option<LineFinding> {
    let outline = &run.outline;
    let with_false = |line| {
        outline.statement(line, StatementKind::Test).filter(|test| test.text.ends_with("False"))
    };
    let comparison = |from: Line| {
        let of_result = |test: &&Statement| test.text.starts_with(outline.target(from));
        with_false(from).or(with_false(from + 1).filter(of_result)).map(|test| test.line)
    };
    let mut fallen = run.each_call().filter(|(_, call)| call.outcome == Outcome::FellOff);
    let (id, call, line) =
        fallen.find_map(|(id, call)| Some((id, call, comparison(call.from)?)))?;
    let text = format!(
        "{} falls off the end of the function, and so returns None. \
         Line {line} compares that with False, and the two are not equal.",
        run.call_name(id)
    );
    let finding = flow(false, outline.function(call.function).last, run.return_step(id), text);
    run.can_return(Literal::True).then(|| finding.harming_from(call.ended))
}

/// A call has its answer, goes on as if it had not, and never comes back.
pub(super) fn overrun(run: &Run) -> Option<LineFinding> {
    let is_fatal = matches!(
        run.ending,
        Ending::Crashed(..) | Ending::Overflowed(_) | Ending::Stopped(Limit::Depth)
    );
    let base_case = |id: CallId| {
        let call = run.call(id);
        let test = run.outline.statement(call.test?.line, StatementKind::Test)?;
        let answer = run.answers[run.node(call.node).answer? as usize];
        let is_end = test.text.contains("==") || test.text.contains(">=");
        (is_end && test.governs(answer.line) && !call.forks.is_empty()).then_some((id, test))
    };
    let (id, test) =
        run.stack(run.last_open_call().filter(|_| is_fatal)?).filter_map(base_case).last()?;
    let text = format!(
        "{} has an answer, as `{}` is true, but no return follows line {}. \
         So it goes on to try more, and never comes back.",
        run.call_name(id),
        test.text,
        test.last
    );
    Some(flow(false, test.last, run.report_step(run.call(id).node), text))
}
