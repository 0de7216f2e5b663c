//! A log, judged under the habits that suit it best.

use std::sync::Arc;

use super::checker::{Breach, Habits, Lapse, Scan, Transcript, Until, choice_for, follow};
use super::excuses::Excuse;
use super::replay::{LogReplay, Turn};
use super::suspects::LogEnd;
use super::tree::{LogNode, LogRole};
use super::{Logged, suspects};
use crate::input::{LogEntry, Verb};
use crate::player::{Player, watch};
use crate::problems::{Bug, Method};
use crate::search::{Problem, Search};

/// A bug can pass for scanning, but not for long. A faulty log is read as a scan if it then holds so many times as far.
const SCAN_OUTLASTS: usize = 3;

/// So many of a log's lines are enough to show whether it is read right.
pub(super) const OPENING: usize = 100;
/// So many legal choices on end seldom come about by chance.
const GOOD_START: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Review {
    pub(crate) placed: usize,
    /// Its legal choices, and again those before the first fault. A misread log has few.
    pub(super) fit: usize,
    /// It is at fault almost at once, and most of its first places are no candidate of any call, legal or not.
    pub(super) is_adrift: bool,
    pub(crate) solutions: u64,
    pub(super) counts_from_one: bool,
    pub(crate) fault: Option<Fault>,
    /// What is untried in a log that stops at a solution. It is a fault only if all solutions were asked for.
    pub(crate) unfinished: Option<Fault>,
    /// The fault is gone if the solver has habits that its log cannot show.
    pub(super) excuse: Option<Excuse>,
    /// The bugs whose solvers make the same choices, and so explain either of those.
    pub(crate) bugs: Vec<Bug>,
}

impl Review {
    pub(super) fn is_flawless(&self) -> bool {
        self.fault.is_none() && self.unfinished.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) line: usize,
    pub(crate) sentence: String,
    /// Where the replay shows it.
    pub(crate) step: u64,
    pub(crate) breach: Breach,
    /// The log may only have been cut short.
    pub(crate) is_at_the_end: bool,
}

/// Judges a log, and gives its replay. `solver` and `faulty` make the problem for each of the `ways`
/// in which a solver can go through it, the likeliest first.
pub(crate) fn review<P: Logged, F: Problem<Choice = P::Choice>, W: Copy>(
    log: &[LogEntry],
    bugs: &[Bug],
    ways: &[W],
    solver: impl Fn(W) -> P,
    faulty: impl Fn(W, Bug) -> F,
) -> (Review, Box<dyn Player>) {
    let judge = |way: W| {
        let (reading, transcript) = best_habits(&solver(way), log);
        (way, reading, transcript)
    };
    let likeliest = judge(ways[0]);
    let others = ways[1..].iter().take_while(|_| likeliest.2.fault.is_some());
    let (way, reading, transcript) = others
        .map(|&way| judge(way))
        .find(|(_, _, transcript)| transcript.fault.is_none())
        .unwrap_or(likeliest);
    let rules = solver(way);
    let Transcript { nodes, fault, unfinished, solutions } = match transcript.fault {
        Some(_) => follow(&rules, log, reading, Until::End),
        None => transcript,
    };
    let nodes: Arc<[LogNode<P::Choice>]> = nodes.into();

    // A log that is only cut short agrees with every solver whose bug has not shown yet.
    let end = match &fault {
        Some(fault) if !fault.at_the_end => LogEnd::After(fault.node),
        Some(_) => LogEnd::AtSolution,
        None => LogEnd::Finished,
    };
    // If a correct solver would have made these choices too, they tell of no bug.
    let could_be_correct = || suspects::agrees(&rules, &rules, &nodes, end);
    let has_evidence = (fault.is_some() || unfinished.is_some()) && !could_be_correct();
    let fits = |&bug: &Bug| {
        // A log holds choices, and that bug changes none.
        let is_shared = Method::with_bug(bug).recorded().is_shared();
        has_evidence && !is_shared && suspects::agrees(&faulty(way, bug), &rules, &nodes, end)
    };
    let shown =
        fault.as_ref().and_then(|fault| Some((fault.node?, fault.sentence.as_str().into())));
    let replay = LogReplay::new(solver(way), nodes.clone(), shown);
    let limit = if unfinished.is_some() && fault.is_none() { solutions } else { u64::MAX };
    let locate = |Lapse { line, sentence, node, at_the_end, breach }| {
        let mut search = Search::new(replay.clone());
        search.stop_after(limit);
        while search
            .step()
            .is_some_and(|event| node.is_none() || event.choice() != node.map(Turn::Logged))
        {
        }
        Fault { line, sentence, step: search.totals().steps, breach, is_at_the_end: at_the_end }
    };
    let legal = nodes.iter().filter(|node| node.role == LogRole::Legal);
    let fault_line = fault.as_ref().map_or(usize::MAX, |fault| fault.line);
    let before_the_fault = legal.clone().filter(|node| node.line < fault_line).count();
    let places = log.iter().filter(|entry| entry.verb == Verb::Place);
    let opening = Vec::from_iter(places.clone().take(OPENING).map(|entry| entry.line));
    let followed = (nodes.iter().take_while(|node| Some(&node.line) <= opening.last()))
        .filter(|node| node.role.is_placed());
    let review = Review {
        placed: places.count(),
        is_adrift: before_the_fault < GOOD_START && 2 * followed.count() < opening.len(),
        fit: legal.count() + before_the_fault,
        solutions,
        counts_from_one: reading.origin == 1,
        excuse: fault.as_ref().and_then(|_| Excuse::of(&rules, log)),
        bugs: bugs.iter().copied().filter(fits).collect(),
        fault: fault.map(locate),
        unfinished: unfinished.map(locate),
    };
    (review, watch(replay).with_limit(limit))
}

/// The same for a problem with one way through it, whose solver takes its bug from a method.
pub(crate) fn review_by_method<P: Logged>(
    log: &[LogEntry],
    bugs: &[Bug],
    solver: impl Fn(Method) -> P,
) -> (Review, Box<dyn Player>) {
    review(log, bugs, &[()], |()| solver(Method::PLAIN), |(), bug| solver(Method::with_bug(bug)))
}

/// A reading without a fault if there is one. Else the one under which the log opens as the
/// problem's own solver could, and stays right for longest.
fn best_habits<P: Logged>(start: &P, log: &[LogEntry]) -> (Habits, Transcript<P::Choice>) {
    let places = || log.iter().filter(|entry| entry.verb == Verb::Place);
    let has_backtracks = log.iter().any(|entry| entry.verb == Verb::Backtrack);
    let has_zero = places().any(|entry| entry.numbers[..2].contains(&0));
    let merit = |(reading, transcript): &(Habits, Transcript<P::Choice>)| {
        let first = places()
            .map(|entry| reading.attempt(start, entry))
            .find(|attempt| attempt.is_none_or(|attempt| !start.holds(attempt)));
        let opens_well = first
            .flatten()
            .and_then(|attempt| choice_for(start, attempt))
            .is_some_and(|first| start.candidates().any(|choice| choice == first));
        let fault_line = transcript.fault.as_ref().map(|fault| fault.line);
        (fault_line.is_none(), opens_well, fault_line)
    };
    let under = |origin, is_literal| {
        let reading = Habits { origin, is_literal, scan: Scan::OneLoop, omits_the_last: false };
        (reading, follow(start, log, reading, Until::FirstFault))
    };
    let mut best = under(0, has_backtracks);
    for (origin, is_literal) in [(1, has_backtracks), (0, true), (1, true)]
        .into_iter()
        .take(if has_backtracks { 1 } else { 3 })
    {
        if best.1.fault.is_some()
            && let other = under(origin, is_literal)
            // A solver that counts from 1 may try row 0, off the board.
            && (origin == 0 || !has_zero || other.1.fault.is_none())
        {
            best = std::cmp::max_by_key(other, best, merit);
        }
    }
    let origins = [0, 1]
        .into_iter()
        .filter(|&origin| (origin == 0 || !has_zero) && start.loops().nth(1).is_some());
    let scans = [Scan::Everything, Scan::Onward, Scan::FromItsRow];
    let literal = [has_backtracks, true].into_iter().take(if has_backtracks { 1 } else { 2 });
    let habits = origins.flat_map(|origin| {
        literal.clone().flat_map(move |is_literal| {
            scans.map(|scan| Habits { origin, is_literal, scan, omits_the_last: false })
        })
    });
    for reading in habits {
        let Some(fault) = &best.1.fault else { break };
        let transcript = follow(start, log, reading, Until::FirstFault);
        let may_scan = has_backtracks && !matches!(fault.breach, Breach::Illegal(_));
        let lasts = |other: &Lapse| may_scan && other.line > SCAN_OUTLASTS * fault.line;
        // A scan that places first makes mostly illegal choices. A few are a bug's.
        let count = |role| transcript.nodes.iter().filter(|node| node.role == role).count();
        let is_plausible =
            reading.is_literal == has_backtracks || count(LogRole::Illegal) > count(LogRole::Legal);
        if is_plausible && transcript.fault.as_ref().is_none_or(lasts) {
            best = (reading, transcript);
        }
    }
    best
}
