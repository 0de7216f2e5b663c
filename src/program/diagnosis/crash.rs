//! An exception that ends the program, with the calls that led to it.

use super::{FindingKind, LineFinding};
use crate::program::recording::Ending;
use crate::program::run::{CallId, Run};

/// An overflow that endless recursion explains is not told twice.
pub(super) fn find(run: &Run, findings: &[LineFinding]) -> Option<LineFinding> {
    let (line, what) = match &run.ending {
        Ending::Crashed(line, text) => (*line, format!("raises {}", text.trim_end_matches('.'))),
        Ending::Overflowed(line)
            if !findings.iter().any(|finding| finding.kind == FindingKind::Endless) =>
        {
            (*line, "runs out of stack".into())
        }
        _ => return None,
    };
    let open =
        run.last_open_call().filter(|&id| !run.call(run.call(id).outermost).outcome.is_return());
    let (step, path) = match open {
        Some(id) => {
            (run.latest_step(id), format!("The calls that led there: {}.", path_to(run, id)))
        }
        None => (run.node(0).last_step, format!("That is after `{}` has returned.", run.name())),
    };
    let is_sure =
        !matches!(run.ending, Ending::Overflowed(_)) || !super::endless::expects_overflow(run);
    Some(LineFinding::new(
        FindingKind::Crash,
        is_sure,
        line,
        step,
        format!("Line {line} {what}. {path}"),
    ))
}

/// Such as "solve(0) › solve(1)", without the middle of a long one.
fn path_to(run: &Run, id: CallId) -> String {
    const END: usize = 3;
    let mut stack = Vec::from_iter(run.stack(id));
    stack.reverse();
    let name = |(depth, &call): (usize, &CallId)| match depth {
        _ if depth < END || depth + END >= stack.len() || stack.len() == 2 * END + 1 => {
            Some(run.call_name(call))
        }
        END => Some(format!("({} more)", stack.len() - 2 * END)),
        _ => None,
    };
    Vec::from_iter(stack.iter().enumerate().filter_map(name)).join(" › ")
}
