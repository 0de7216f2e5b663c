//! The recursive solver, turned inside out.
//!
//! A recursive call keeps two things: which choice led to it, and how far its `for` loop has got.
//! Keep those in a [`Frame`] on a stack of our own, and the search can stop after any event, be
//! cloned, and go on later.

use super::frame::{Branch, Frame};
use super::stack::Stack;
use super::{CountSubtree, Event, Problem, Status, Totals};

/// A depth-first search that makes one event for each call of [`Search::step`].
///
/// It is also an iterator over those events. A clone goes on from the same step, on its own.
#[derive(Clone)]
pub struct Search<P: Problem> {
    pub(super) problem: P,
    /// The calls in progress. The first is the root, which never returns.
    pub(super) frames: Stack<Frame<P>>,
    /// The finished children of every frame, one frame after another.
    pub(super) branches: Stack<Branch<P::Choice>>,
    pub(super) totals: Totals,
    pub(super) last: Option<Event<P::Choice>>,
    pub(super) due: Due,
    /// The search ends at this many solutions.
    pub(super) limit: u64,
    /// With one, a jump can pass over whole subtrees.
    pub(super) count_subtree: Option<CountSubtree<P>>,
}

/// Where the innermost call stands in its body.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Due {
    /// Report what the latest choice removed, and then this status.
    Narrow(Status),
    Solution,
    Fail,
    /// Take the next turn of the loop, or return if there is none.
    Candidate,
    /// The limit is reached.
    Nothing,
}

impl Due {
    fn on(status: Status) -> Self {
        match status {
            Status::Open => Self::Candidate,
            Status::Solved | Status::SolvedAndOpen => Self::Solution,
            Status::Failed => Self::Fail,
        }
    }
}

impl<P: Problem> Search<P> {
    /// The search at step 0. Whatever `problem` has in place already is never taken back.
    pub fn new(problem: P) -> Self {
        let status = problem.status();
        let mut frames = Stack::new();
        frames.push_with(|| Frame::new(None, Totals::default(), 0)).begin_loop(&problem, status);
        Self {
            problem,
            frames,
            branches: Stack::new(),
            totals: Totals::default(),
            last: None,
            // A hopeless start has no choice to blame, so it ends without an event.
            due: if status == Status::Failed { Due::Nothing } else { Due::on(status) },
            limit: u64::MAX,
            count_subtree: None,
        }
    }

    /// The next event, or `None` once the search is finished.
    #[inline(always)] // A call for each event would cost almost as much as the event.
    pub fn step(&mut self) -> Option<Event<P::Choice>> {
        // Invariant: `problem` holds exactly the choices in `frames`, and every candidate that a
        // frame has handed out was pruned, is among `branches`, or led to the frame above it.
        let event = if self.due == Due::Candidate {
            match self.frames.last_mut()?.next_candidate() {
                Some(choice) if self.problem.allows(choice) => self.place(choice, self.totals),
                Some(choice) => self.prune(choice),
                None => self.backtrack(self.totals)?,
            }
        } else {
            self.report(self.totals.solutions)?
        };
        self.totals.count(event);
        self.last = Some(event);
        Some(event)
    }

    /// What a call has to say before its loop begins, with so many solutions `found` before.
    #[inline(never)] // Inlined, it would make every step of the loop jump through a table.
    pub(super) fn report(&mut self, found: u64) -> Option<Event<P::Choice>> {
        let (event, next) = match self.due {
            Due::Narrow(status) => (Event::Narrow, Due::on(status)),
            Due::Solution => {
                self.problem.after_solution();
                let enough = found + 1 >= self.limit;
                (Event::Solution, if enough { Due::Nothing } else { Due::Candidate })
            }
            Due::Fail => (Event::Fail, Due::Candidate),
            Due::Candidate | Due::Nothing => return None,
        };
        self.due = next;
        Some(event)
    }

    /// Choose, and call.
    #[inline(always)]
    pub(super) fn place(&mut self, choice: P::Choice, so_far: Totals) -> Event<P::Choice> {
        self.problem.place(choice);
        let status = self.problem.status();
        let first_branch = self.branches.len();
        let frame = self.frames.push_with(|| Frame::new(Some(choice), so_far, first_branch));
        frame.begin_loop(&self.problem, status);
        self.due = if self.problem.narrowed() { Due::Narrow(status) } else { Due::on(status) };
        Event::Place(choice)
    }

    #[inline(always)]
    fn prune(&mut self, choice: P::Choice) -> Event<P::Choice> {
        self.problem.after_prune(choice);
        Event::Prune(choice)
    }

    /// Return, and unchoose. The root has no choice to undo.
    #[inline(always)]
    pub(super) fn backtrack(&mut self, so_far: Totals) -> Option<Event<P::Choice>> {
        let frame = self.frames.last()?;
        let choice = frame.choice?;
        self.problem.unplace(choice);

        let mut totals = so_far - frame.before;
        totals.count(Event::Backtrack(choice));
        self.branches.truncate(frame.first_branch);
        self.branches.push_with(|| Branch { choice, totals });
        self.frames.truncate(self.depth());
        Some(Event::Backtrack(choice))
    }

    /// Makes the search end at its `limit`-th solution. Call it before the first step.
    pub(crate) fn stop_after(&mut self, limit: u64) {
        self.limit = limit;
    }

    /// Whether no event is left.
    pub fn is_finished(&self) -> bool {
        match self.due {
            Due::Nothing => true,
            Due::Candidate if self.depth() == 0 => self.untried(0).next().is_none(),
            _ => false,
        }
    }

    /// Whether the latest choice has a `narrow`, `solution` or `fail` still to report.
    pub(crate) fn owes_an_event(&self) -> bool {
        !matches!(self.due, Due::Candidate | Due::Nothing)
    }

    /// The problem as the latest event left it. After a solution, it holds the answer.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// The counts of the events so far.
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The event that led to this state, or `None` at step 0.
    pub(crate) fn last_event(&self) -> Option<Event<P::Choice>> {
        self.last
    }

    /// The number of choices in place.
    pub fn depth(&self) -> usize {
        self.frames.len() - 1
    }
}

impl<P: Problem> Iterator for Search<P> {
    type Item = Event<P::Choice>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.step()
    }
}
