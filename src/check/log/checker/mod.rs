//! Follows a log with the problem's rules in hand, builds its tree, and notes the first fault.
//!
//! No order is asked for. Each call may run any loop, in any order, and must try all that is legal in it.
//! It may run further loops too, as a solver does that scans every cell.
//! Backtracks need not be logged: a choice belongs to the innermost call that has it still to try.

mod calls;
mod entries;
mod habits;
mod transcript;

use super::Logged;
use super::tree::LogRole;
use crate::input::{LogEntry, Verb};
use crate::search::Status;
use calls::{Call, Candidate};
pub(super) use habits::{Habits, Scan, choice_for};
pub(crate) use transcript::Breach;
pub(super) use transcript::{Lapse, Transcript};

/// After a fault, a log is followed only to this depth. A solver that recurses for ever goes far
/// deeper, and each line costs more than the last.
const RUNAWAY_DEPTH: usize = 200;

struct LogChecker<'a, P: Logged> {
    start: &'a P,
    state: P,
    habits: Habits,
    /// It prunes something that it has not just placed.
    has_lone_prunes: bool,
    /// The root is always there.
    calls: Vec<Call<P>>,
    line: usize,
    /// The log has no more choices, and its last was a solution.
    has_stopped: bool,
    has_ended: bool,
    /// The latest choice is not in the log, so neither is its undo.
    is_implied: bool,
    transcript: Transcript<P::Choice>,
}

/// How far a log is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    /// Enough to judge it.
    FirstFault,
    /// For its replay.
    End,
}

pub(super) fn follow<P: Logged>(
    start: &P,
    log: &[LogEntry],
    habits: Habits,
    until: Until,
) -> Transcript<P::Choice> {
    let mut checker = LogChecker {
        start,
        state: start.clone(),
        habits,
        has_lone_prunes: has_a_lone_prune(log),
        calls: Vec::new(),
        line: 1,
        has_stopped: false,
        has_ended: false,
        is_implied: false,
        transcript: Transcript {
            nodes: Vec::new(),
            fault: None,
            unfinished: None,
            solutions: (start.status() == Status::Solved).into(),
            first_solved_at: None,
        },
    };
    checker.enter(None, None);
    let last_forward = log.iter().rposition(|entry| entry.verb != Verb::Backtrack);
    let last_place = log.iter().rposition(|entry| entry.verb == Verb::Place);
    let undoes_prunes = habits.places_first && undoes_what_it_prunes(log);
    let mut tested = None;
    for (position, entry) in log.iter().enumerate() {
        if checker.transcript.fault.is_some()
            && (until == Until::FirstFault || checker.top() > RUNAWAY_DEPTH)
        {
            break;
        }
        checker.line = entry.line;
        tested = tested.filter(|_| entry.verb != Verb::Place);
        match (entry.verb, habits.attempt(start, entry)) {
            (Verb::Solution, _) => {
                let follows_a_place = position > 0 && log[position - 1].verb == Verb::Place;
                checker.solution(follows_a_place && Some(position) < last_place);
            }
            (Verb::Prune, _) if tested == Some(entry.numbers) => {
                tested = tested.filter(|_| undoes_prunes)
            }
            (Verb::Backtrack, _) if tested == Some(entry.numbers) => tested = None,
            (Verb::Place, Some(attempt))
                if is_taken_back(log, position) && checker.is_refused_by_a_scan(attempt) =>
            {
                checker.prune_candidate(attempt);
                tested = Some(entry.numbers);
            }
            (Verb::Place, Some(attempt)) => checker.place(attempt),
            (Verb::Prune, Some(attempt)) => checker.prune(attempt),
            (Verb::Backtrack, Some(attempt)) => checker.backtrack(attempt),
            (Verb::Place, None) if !is_taken_back(log, position) => checker.fault(
                None,
                format!("This choice is not on the board, or lacks a number. {}", start.question()),
                Breach::Other,
            ),
            (_, None) => {}
        }
        if habits.omits_the_last && entry.verb == Verb::Place {
            checker.imply_solutions();
        }
        let is_solved = checker.state.status() == Status::Solved && !checker.is_testing();
        checker.has_stopped |= Some(position) == last_forward
            && (is_solved || habits.omits_the_last && checker.transcript.solutions > 0);
    }
    checker.finish()
}

/// Whether the next line refuses or undoes the choice at this position.
pub(super) fn is_taken_back(log: &[LogEntry], position: usize) -> bool {
    log.get(position + 1)
        .is_some_and(|next| next.verb != Verb::Place && next.numbers == log[position].numbers)
}

/// Whether most of its prunes are followed by a backtrack from the same square.
fn undoes_what_it_prunes(log: &[LogEntry]) -> bool {
    let prunes = (0..log.len()).filter(|&at| log[at].verb == Verb::Prune);
    2 * prunes.clone().filter(|&at| is_taken_back(log, at)).count() > prunes.count()
}

/// Whether it prunes anything that it has not just placed.
pub(super) fn has_a_lone_prune(log: &[LogEntry]) -> bool {
    let follows_its_place =
        |at: usize| at > 0 && log[at - 1].verb == Verb::Place && is_taken_back(log, at - 1);
    (0..log.len()).any(|at| log[at].verb == Verb::Prune && !follows_its_place(at))
}

impl<P: Logged> LogChecker<'_, P> {
    fn finish(mut self) -> Transcript<P::Choice> {
        self.has_ended = true;
        if self.is_testing() && (0..self.top()).any(|depth| self.missed(depth).is_some()) {
            self.blame_illegal("The log ends with it in place.".into());
        }
        while !self.calls.is_empty() {
            self.leave();
        }
        self.transcript
    }

    fn try_in(&mut self, depth: usize, candidate: Candidate<P::Choice>, role: LogRole) {
        while self.top() > depth {
            self.leave();
        }
        if self.is_testing() {
            self.blame_illegal(format!(
                "The solver builds on it all the same, on line {}.",
                self.line
            ));
        }
        if !self.calls[depth].untried.iter().any(|other| other.attempt == candidate.attempt) {
            self.calls[depth].untried = self.loop_with(candidate.attempt);
        }
        self.calls[depth].untried.retain(|other| other.attempt != candidate.attempt);
        let node = self.add_node(candidate.choice, role);
        if role.is_placed() {
            self.calls[depth].has_placed = true;
            let before = role.is_illegal().then(|| self.state.clone());
            self.state.place(candidate.choice);
            self.enter(Some(node), before);
            if role == LogRole::Legal && self.state.status() == Status::Solved {
                self.transcript.solutions += 1;
                self.transcript.first_solved_at.get_or_insert(self.line);
            }
        }
    }

    fn enter(&mut self, node: Option<usize>, before: Option<P>) {
        let is_open = self.state.status() == Status::Open;
        let loops = match self.habits.scan {
            Scan::OneLoop => 1,
            _ => self.state.loops().take_while(|_| is_open).count(),
        };
        self.calls.push(Call { node, untried: Vec::new(), loops, has_placed: false, before });
    }

    /// Returns from the innermost call.
    fn leave(&mut self) {
        self.is_implied = false;
        if let Some(choice) = self.missed(self.top()) {
            let (attempt, situation) = (self.state.attempt(choice), self.situation());
            let lapse = if self.has_ended {
                "The log ends, and the solver has not tried"
            } else {
                "The solver goes back without trying"
            };
            let sentence =
                format!("{lapse} {}, which breaks no rule.{situation}", self.start.worded(attempt));
            if self.has_stopped {
                let breach = self.untried(choice);
                self.transcript.unfinished.get_or_insert(Lapse {
                    line: self.line,
                    sentence,
                    node: None,
                    at_the_end: true,
                    breach,
                });
            } else {
                self.remark(Some(choice), sentence, self.untried(choice));
            }
        }
        let Some(Call { node: Some(node), before, .. }) = self.calls.pop() else {
            return;
        };
        self.transcript.nodes[node].end = self.transcript.nodes.len();
        match before {
            Some(before) => self.state = before,
            None => self.state.unplace(self.transcript.nodes[node].choice),
        }
    }

    /// Takes back such a choice, as a log need not.
    fn end_test(&mut self) {
        if self.is_testing() && !self.calls[self.top()].has_placed {
            self.leave();
        }
    }
}
