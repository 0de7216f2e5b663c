//! The solver as a textbook writes it, for tests to hold the engine to.

use super::{Event, Problem, Search, Status};

/// Every event of the whole search, by plain recursion.
pub(crate) fn events_by_recursion<P: Problem>(mut problem: P) -> Vec<Event<P::Choice>> {
    let mut events = Vec::new();
    if problem.status() != Status::Failed {
        solve(&mut problem, &mut events);
    }
    events
}

/// Every event of the whole search, by the engine.
pub(crate) fn events_by_engine<P: Problem>(problem: P) -> Vec<Event<P::Choice>> {
    Search::new(problem).collect()
}

fn solve<P: Problem>(problem: &mut P, events: &mut Vec<Event<P::Choice>>) {
    let status = problem.status();
    match status {
        Status::Open => {}
        Status::Solved | Status::SolvedAndOpen => {
            problem.after_solution();
            events.push(Event::Solution);
        }
        Status::Failed => events.push(Event::Fail),
    }
    if !status.has_candidates() {
        return;
    }
    for choice in problem.candidates() {
        if !problem.allows(choice) {
            problem.after_prune(choice);
            events.push(Event::Prune(choice));
            continue;
        }
        problem.place(choice);
        events.push(Event::Place(choice));
        if problem.narrowed() {
            events.push(Event::Narrow);
        }
        solve(problem, events);
        problem.unplace(choice);
        events.push(Event::Backtrack(choice));
    }
}
