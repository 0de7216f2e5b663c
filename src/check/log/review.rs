//! A log, judged under the habits that suit it best.

use std::sync::Arc;

use super::best_habits::best_habits;
use super::checker::{Breach, Habits, Lapse, Scan, Transcript, Until, follow};
use super::excuses::Excuse;
use super::replay::{LogReplay, Turn};
use super::suspects::LogEnd;
use super::tree::{LogNode, LogRole};
use super::{Logged, suspects};
use crate::input::{LogEntry, Verb};
use crate::player::{Player, watch};
use crate::problems::{Bug, Method};
use crate::search::{Problem, Search};

/// So many entries are enough to show whether a log is read right.
pub(super) const OPENING: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Review {
    pub(crate) placed: usize,
    pub(super) legal: usize,
    pub(super) legal_before_the_fault: usize,
    /// Half of its first places repeat the one before, or lie beyond the board, as misread numbers do.
    pub(super) is_adrift: bool,
    pub(crate) solutions: u64,
    pub(super) first_solved_at: Option<usize>,
    pub(super) counts_from_one: bool,
    pub(super) is_inferred: bool,
    pub(crate) fault: Option<Fault>,
    /// What is untried in a log that stops at a solution. It is a fault only if all solutions were asked for.
    pub(crate) unfinished: Option<Fault>,
    /// The fault is gone if the solver has habits that its log cannot show.
    pub(super) excuse: Option<Excuse>,
    /// The bugs whose solvers make the same choices, and so explain either of those.
    pub(crate) bugs: Vec<Bug>,
}

impl Review {
    /// A score for the reading. A choice after a fault is weaker evidence, and so counts half.
    pub(super) fn fit(&self) -> usize {
        self.legal + self.legal_before_the_fault
    }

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
        let (habits, transcript) = best_habits(&solver(way), log);
        (way, habits, transcript)
    };
    let likeliest = judge(ways[0]);
    let is_faulty = likeliest.2.fault.is_some();
    // A whole search by rows may pass for the beginning of a scan by columns.
    let is_half_a_scan = likeliest.1.scan != Scan::OneLoop && likeliest.2.unfinished.is_some();
    let others = ways[1..].iter().take_while(|_| is_faulty || is_half_a_scan);
    let (way, habits, transcript) = others
        .map(|&way| judge(way))
        .find(|(_, _, other)| other.fault.is_none() && (is_faulty || other.unfinished.is_none()))
        .unwrap_or(likeliest);
    let rules = solver(way);
    let Transcript { nodes, fault, unfinished, solutions, first_solved_at } = match transcript.fault
    {
        Some(_) => follow(&rules, log, habits, Until::End),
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
    let review = Review {
        placed: log.iter().filter(|entry| entry.verb == Verb::Place).count(),
        legal: legal.clone().count(),
        legal_before_the_fault: legal.filter(|node| node.line < fault_line).count(),
        is_adrift: is_adrift(&rules, log, habits),
        solutions,
        first_solved_at,
        counts_from_one: habits.origin == 1,
        is_inferred: habits.is_inferred,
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

fn is_adrift<P: Logged>(start: &P, log: &[LogEntry], habits: Habits) -> bool {
    let opening =
        Vec::from_iter(log.iter().filter(|entry| entry.verb == Verb::Place).take(OPENING));
    // A negative number is a step over the edge, which a faulty solver does take.
    let is_beyond = |entry: &LogEntry| {
        entry.numbers.iter().all(|&number| number >= 0) && habits.attempt(start, entry).is_none()
    };
    let is_odd = |&at: &usize| {
        is_beyond(opening[at]) || at > 0 && opening[at].numbers == opening[at - 1].numbers
    };
    2 * (0..opening.len()).filter(is_odd).count() >= opening.len().max(1)
}
