//! Which habits a solver has, as far as its log shows.

use std::iter;

use super::Logged;
use super::checker::{
    Breach, Habits, Lapse, Scan, Transcript, Until, choice_for, follow, is_taken_back,
};
use super::forward_scan::with_undos;
use super::tree::LogRole;
use crate::input::{LogEntry, Verb};

/// A bug can pass for scanning, but not for long. A faulty log is read as a scan if it then holds so many times as far.
const SCAN_OUTLASTS: usize = 3;

/// The habits that leave no fault, if there are any. Else those under which the log opens as the problem's
/// own solver could, and stays right for longest. The transcript ends at the first fault.
pub(super) fn best_habits<P: Logged>(
    start: &P,
    log: &[LogEntry],
) -> (Habits, Transcript<P::Choice>) {
    let places = || log.iter().filter(|entry| entry.verb == Verb::Place);
    let has_backtracks = log.iter().any(|entry| entry.verb == Verb::Backtrack);
    let has_zero = places().any(|entry| entry.numbers[..2].contains(&0));
    let merit = |(habits, transcript): &(Habits, Transcript<P::Choice>)| {
        let first = places()
            .map(|entry| habits.attempt(start, entry))
            .find(|attempt| attempt.is_none_or(|attempt| !start.holds(attempt)));
        let opens_well = first
            .flatten()
            .and_then(|attempt| choice_for(start, attempt))
            .is_some_and(|first| start.candidates().any(|choice| choice == first));
        let fault_line = transcript.fault.as_ref().map(|fault| fault.line);
        (fault_line.is_none(), opens_well, fault_line)
    };
    let under = |(origin, is_literal)| {
        let habits = Habits::new(origin, is_literal, Scan::OneLoop);
        (habits, follow(start, log, habits, Until::FirstFault))
    };
    let guesses = guesses_if(has_backtracks);
    let mut best = under(guesses[0]);
    for &guess @ (origin, _) in &guesses[1..] {
        if best.1.fault.is_some()
            && let other = under(guess)
            // A solver that counts from 1 may try row 0, off the board.
            && (origin == 0 || !has_zero || other.1.fault.is_none())
        {
            best = std::cmp::max_by_key(other, best, merit);
        }
    }
    let may_scan = |origin| (origin == 0 || !has_zero) && start.has_several_loops();
    for habits in scans::<P>(log).filter(|habits| may_scan(habits.origin)) {
        let Some(fault) = &best.1.fault else { return best };
        let transcript = follow(start, log, habits, Until::FirstFault);
        let shows_undos = has_backtracks && habits.is_literal;
        let may_outlast = shows_undos && !matches!(fault.breach, Breach::Illegal(_));
        let lasts = |other: &Lapse| may_outlast && other.line > SCAN_OUTLASTS * fault.line;
        if transcript.fault.as_ref().is_none_or(lasts)
            && (shows_undos || is_steady::<P>(&transcript))
        {
            best = (habits, transcript);
        }
    }
    if best.1.fault.is_none() || P::HAS_DIGITS {
        return best;
    }
    let mut origins = (0..2).filter(|&origin| may_scan(origin));
    origins.find_map(|origin| as_a_forward_scan(start, log, origin)).unwrap_or(best)
}

/// The habits of each kind of scan that could have written the log.
fn scans<P: Logged>(log: &[LogEntry]) -> impl Iterator<Item = Habits> {
    let is_refused = |at: usize| log[at].verb == Verb::Place && is_taken_back(log, at);
    let may_place_first = !P::HAS_DIGITS && (0..log.len()).any(is_refused);
    // Such a scan may log a backtrack after each failed test, and none when a call returns.
    let is_a_return = |at: usize| {
        log[at].verb == Verb::Backtrack
            && !(may_place_first && at > 0 && is_taken_back(log, at - 1))
    };
    let guesses = guesses_if((0..log.len()).any(is_a_return));
    let orders = iter::once(false).chain(may_place_first.then_some(true));
    orders.flat_map(move |places_first| {
        guesses.iter().flat_map(move |&(origin, is_literal)| {
            Scan::WIDER.map(|scan| Habits { places_first, ..Habits::new(origin, is_literal, scan) })
        })
    })
}

/// Each is an origin, and whether the log is literal, as it must be if it `logs_undos`.
fn guesses_if(logs_undos: bool) -> &'static [(i64, bool)] {
    &[(0, false), (1, false), (0, true), (1, true)][if logs_undos { 2 } else { 0 }..]
}

/// The log as a scan whose undos follow from its order, if it then has no fault.
fn as_a_forward_scan<P: Logged>(
    start: &P,
    log: &[LogEntry],
    origin: i64,
) -> Option<(Habits, Transcript<P::Choice>)> {
    let habits = Habits {
        places_first: true,
        is_inferred: true,
        ..Habits::new(origin, true, Scan::Everything)
    };
    with_undos(start, log, habits)
        .map(|log| (habits, follow(start, &log, habits, Until::FirstFault)))
        .find(|(_, transcript)| transcript.fault.is_none())
}

/// A scan makes no illegal choices if it tests first, and mostly such if it places first. A few are a bug's.
fn is_steady<P: Logged>(transcript: &Transcript<P::Choice>) -> bool {
    let count = |role| transcript.nodes.iter().filter(|node| node.role == role).count();
    let illegal = count(LogRole::Illegal);
    // A scan for queens must show its refusals, or a solver with no test would pass for one.
    illegal == 0 || P::HAS_DIGITS && illegal > count(LogRole::Legal)
}
