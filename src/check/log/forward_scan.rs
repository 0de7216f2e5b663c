//! A scan for queens that logs each square before its test, and need not log its undos.
//! Each of its calls goes forward to the end of the board, so the order of the squares shows when one has returned.

use super::checker::{Habits, Scan, choice_for, has_a_lone_prune};
use super::{Attempt, Logged};
use crate::input::{LogEntry, Verb};
use crate::scene::Square;
use crate::search::Status;

/// The log with all its undos, for each route that such a scan could have taken.
pub(super) fn with_undos<P: Logged>(
    start: &P,
    log: &[LogEntry],
    habits: Habits,
) -> impl Iterator<Item = Vec<LogEntry>> {
    // A call that starts at the latest queen prunes that square at once, from the first queen on.
    let prunes_occupied =
        has_a_lone_prune(log) || log.get(1).is_some_and(|second| second.verb == Verb::Prune);
    let routes = |toggles| Route::all(start.loop_length()).map(move |route| (route, toggles));
    routes(false).chain(routes(true)).filter_map(move |(route, toggles)| {
        let scan = ForwardScan {
            route,
            toggles,
            prunes_occupied,
            state: start.clone(),
            path: Vec::new(),
            reached: None,
            entries: Vec::new(),
        };
        scan.complete(log, habits)
    })
}

/// How far a square is along a route: in whole lines, and then in its line.
type Distance = [usize; 2];

#[derive(Clone, Copy)]
struct Route {
    corner: Square,
    scan: Scan,
    is_by_columns: bool,
    skips_full_lines: bool,
}

impl Route {
    fn all(side: usize) -> impl Iterator<Item = Self> {
        let far = side - 1;
        let corners =
            [(0, 0), (0, far), (far, 0), (far, far)].map(|(row, col)| Square::new(row, col));
        let ways = [(false, false), (true, false), (false, true), (true, true)];
        corners.into_iter().flat_map(move |corner| {
            ways.into_iter().flat_map(move |(is_by_columns, skips_full_lines)| {
                Scan::WIDER.map(|scan| Self { corner, scan, is_by_columns, skips_full_lines })
            })
        })
    }

    fn distance(self, Attempt { square, .. }: Attempt) -> Distance {
        let (rows, cols) =
            (square.row.abs_diff(self.corner.row), square.col.abs_diff(self.corner.col));
        if self.is_by_columns { [cols, rows] } else { [rows, cols] }
    }
}

struct Tried<C> {
    entry: LogEntry,
    distance: Distance,
    outcome: Outcome<C>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome<C> {
    Kept(C),
    Illegal,
    /// The square has its queen already, so neither the place nor its undo changes the board.
    Occupied,
}

struct ForwardScan<P: Logged> {
    route: Route,
    /// It words its undos as its places.
    toggles: bool,
    prunes_occupied: bool,
    state: P,
    path: Vec<Tried<P::Choice>>,
    /// The latest square of the innermost call, if it has tried any.
    reached: Option<Distance>,
    entries: Vec<LogEntry>,
}

impl<P: Logged> ForwardScan<P> {
    /// `None` if the log leaves the route.
    fn complete(mut self, log: &[LogEntry], habits: Habits) -> Option<Vec<LogEntry>> {
        // A solver that stops at a solution may undo it all, with squares untried.
        let last = log.iter().rposition(|entry| entry.verb != Verb::Backtrack)?;
        for &entry in &log[..=last] {
            match entry.verb {
                Verb::Place => self.place(entry, habits.attempt(&self.state, &entry)?)?,
                Verb::Backtrack => {
                    while !self.is_latest(entry) {
                        self.undo(entry.line)?;
                    }
                    self.undo(entry.line)?;
                }
                Verb::Prune if self.refuses_a_legal_queen(entry) => return None,
                Verb::Prune => {}
                Verb::Solution => self.entries.push(entry),
            }
        }
        while self.state.status() != Status::Solved && !self.path.is_empty() {
            self.undo(log[last].line)?;
        }
        self.may_return().then_some(self.entries)
    }

    fn place(&mut self, entry: LogEntry, attempt: Attempt) -> Option<()> {
        let distance = self.route.distance(attempt);
        while !self.lies_ahead(distance) {
            if self.toggles && self.is_latest(entry) {
                return self.undo(entry.line);
            }
            self.undo(entry.line)?;
        }
        if self.owes_a_square_before(distance) {
            return None;
        }
        let choice = choice_for(&self.state, attempt)?;
        let outcome = if self.state.holds(attempt) {
            Outcome::Occupied
        } else if self.state.allows(choice) {
            self.state.place(choice);
            Outcome::Kept(choice)
        } else {
            Outcome::Illegal
        };
        self.entries.extend((outcome != Outcome::Occupied).then_some(entry));
        self.path.push(Tried { entry, distance, outcome });
        self.reached = None;
        Some(())
    }

    fn undo(&mut self, line: usize) -> Option<()> {
        let may_return = self.may_return();
        let Tried { entry, distance, outcome } = self.path.pop().filter(|_| may_return)?;
        if let Outcome::Kept(choice) = outcome {
            self.state.unplace(choice);
        }
        let undo = LogEntry { verb: Verb::Backtrack, line, ..entry };
        self.entries.extend((outcome != Outcome::Occupied).then_some(undo));
        self.reached = Some(distance);
        Some(())
    }

    fn refuses_a_legal_queen(&self, prune: LogEntry) -> bool {
        let may_be_of_the_inner_call = self.prunes_occupied && self.is_open();
        self.is_latest(prune) && self.is_latest_kept() && !may_be_of_the_inner_call
    }

    /// Whether the innermost call has yet to come to this square.
    fn lies_ahead(&self, distance @ [line, _]: Distance) -> bool {
        let is_in_range = match self.route.scan {
            Scan::Onward => self.path.last().is_none_or(|latest| latest.distance <= distance),
            Scan::FromItsRow => self.path.len() <= line,
            Scan::OneLoop | Scan::Everything => true,
        };
        let is_skipped =
            self.route.skips_full_lines && self.path.iter().any(|tried| tried.distance[0] == line);
        self.is_open() && is_in_range && !is_skipped && self.reached < Some(distance)
    }

    /// Whether the innermost call has a legal square to try before this one. To skip it is a sign
    /// that a queen which seems kept was refused.
    fn owes_a_square_before(&self, goal: Distance) -> bool {
        // Outer calls have tried the squares before the latest queen.
        let from = self.path.last().map_or([0, 0], |latest| latest.distance);
        let is_owed = |distance| (from..goal).contains(&distance) && self.lies_ahead(distance);
        let choices = self.state.loops().take_while(|_| self.is_open()).flatten();
        let mut legal = choices.filter(|&choice| self.state.allows(choice));
        legal.any(|choice| is_owed(self.route.distance(self.state.attempt(choice))))
    }

    fn may_return(&self) -> bool {
        !self.owes_a_square_before([usize::MAX; 2])
    }

    /// Whether the innermost call wants another queen.
    fn is_open(&self) -> bool {
        self.is_latest_kept() && self.state.status() == Status::Open
    }

    fn is_latest_kept(&self) -> bool {
        self.path.last().is_none_or(|latest| matches!(latest.outcome, Outcome::Kept(_)))
    }

    fn is_latest(&self, entry: LogEntry) -> bool {
        self.path.last().is_some_and(|latest| latest.entry.numbers == entry.numbers)
    }
}
