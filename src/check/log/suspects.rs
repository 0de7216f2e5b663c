//! Whether a faulty solver would have made the choices in a log.

use std::sync::Arc;

use super::Logged;
use super::tree::{Children, LogNode, LogRole};
use crate::search::{Problem, Status};

/// Where the faulty solver may be when the log ends.
#[derive(Clone, Copy)]
pub(super) enum LogEnd {
    /// Anywhere, once it has shown the fault at this node.
    After(Option<usize>),
    /// Or finished.
    AtSolution,
    Finished,
}

/// One call of the faulty solver, beside the same call in the log.
struct SuspectCall<P: Problem> {
    untried: Vec<P::Choice>,
    children: Children<P::Choice>,
    entered_by: Option<P::Choice>,
}

/// Leads `solver` along the log's tree, in the log's order. It must allow all that the log places, and refuse all else.
pub(super) fn agrees<P: Logged>(
    solver: &impl Problem<Choice = P::Choice>,
    rules: &P,
    nodes: &Arc<[LogNode<P::Choice>]>,
    end: LogEnd,
) -> bool {
    let Some(first) = nodes.iter().find(|node| node.role.is_placed()) else {
        return false;
    };
    let mut mirrors = (0..).take_while(|&mirror| rules.reflected(first.choice, mirror).is_some());
    mirrors.any(|mirror| {
        lead(solver.clone(), nodes, |choice| rules.reflected(choice, mirror), end).is_some()
    })
}

fn lead<P: Problem>(
    mut solver: P,
    nodes: &Arc<[LogNode<P::Choice>]>,
    reflect: impl Fn(P::Choice) -> Option<P::Choice>,
    end: LogEnd,
) -> Option<()> {
    let call = |solver: &P, node: Option<usize>, entered_by| SuspectCall::<P> {
        untried: solver.candidates().take_while(|_| solver.status() == Status::Open).collect(),
        children: Children::of(nodes, node),
        entered_by,
    };
    let last = nodes.iter().rposition(|node| node.role.is_placed())?;
    let left_out = match end {
        LogEnd::After(fault) => fault.filter(|&fault| !nodes[fault].role.is_placed()),
        _ => None,
    };
    let mut may_stop = false;
    let mut calls = vec![call(&solver, None, None)];
    while let Some(innermost) = calls.last_mut() {
        let matters = |&child: &usize| nodes[child].role.is_placed() || Some(child) == left_out;
        let Some(child) = innermost.children.find(matters) else {
            if may_stop {
                break;
            }
            for &choice in &innermost.untried {
                (!solver.allows(choice)).then(|| solver.after_prune(choice))?;
            }
            if let Some(choice) = calls.pop()?.entered_by {
                solver.unplace(choice);
            }
            continue;
        };
        let choice = reflect(nodes[child].choice)?;
        if Some(child) == left_out {
            // The log refused a legal candidate, or never came to it, and so must this solver.
            let is_left_out = match innermost.untried.contains(&choice) {
                true => !solver.allows(choice),
                false => nodes[child].role != LogRole::Pruned,
            };
            is_left_out.then_some(())?;
            if child > last {
                break;
            }
            continue;
        }
        let mut later = innermost
            .untried
            .split_off(innermost.untried.iter().position(|&other| other == choice)?);
        later.remove(0);
        // The log's loop may run in another order, and come to an allowed one of these yet.
        innermost.untried.retain(|&earlier| {
            (!solver.allows(earlier)).then(|| solver.after_prune(earlier)).is_none()
        });
        innermost.untried.append(&mut later);
        solver.allows(choice).then(|| solver.place(choice))?;
        may_stop = child == last
            && match end {
                LogEnd::After(_) => left_out.is_none_or(|fault| fault < last),
                LogEnd::AtSolution => solver.status() == Status::Solved,
                LogEnd::Finished => false,
            };
        calls.push(call(&solver, Some(child), Some(choice)));
    }
    Some(())
}
