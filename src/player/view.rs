//! What a player shows of its search, with the problem's types gone.

use super::{Explain, Space};
use crate::scene::{Spot, Square};
use crate::search::{Event, Sibling, Totals};

/// Where the search stands. Cheap to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) totals: Totals,
    /// The number of choices in place.
    pub(crate) depth: usize,
    pub(crate) last: Option<Event>,
    /// After a backtrack, the totals of the branch that it closed.
    pub(crate) closed: Option<Totals>,
    /// Whether the next event is a `narrow`, `solution` or `fail` of the latest choice.
    pub(crate) owes_an_event: bool,
    pub(crate) finished: bool,
}

impl Position {
    /// The depth of the call whose loop the last event belongs to.
    pub(crate) fn active_depth(&self) -> usize {
        match self.last {
            None | Some(Event::Prune(()) | Event::Backtrack(())) => self.depth,
            Some(Event::Place(()) | Event::Narrow | Event::Fail | Event::Solution) => {
                self.depth.saturating_sub(1)
            }
        }
    }
}

/// A choice, as people refer to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub(crate) label: String,
    pub(crate) phrase: String,
    pub(crate) spot: Option<Spot>,
}

impl Named {
    pub(super) fn of<P: Explain>(problem: &P, choice: P::Choice) -> Self {
        Self {
            label: problem.label(choice),
            phrase: problem.phrase(choice),
            spot: problem.spot(choice),
        }
    }
}

/// A candidate that was placed or pruned: one node of the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tried {
    pub(crate) step: u64,
    /// Such as "row 2".
    pub(crate) level: String,
    /// As in [`Level`].
    pub(crate) list: Option<String>,
    pub(crate) choice: Named,
}

/// The step in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Narration {
    pub(crate) sentence: String,
    pub(crate) choice: Option<Named>,
    pub(crate) culprit: Option<Named>,
    /// The subtree that a prune or a failure makes needless.
    pub(crate) cut_off: Option<Space>,
    /// The same in a sentence.
    pub(crate) saving: Option<String>,
    /// At the last step, how it all came out.
    pub(crate) ending: Option<String>,
}

/// One call in progress, with its loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    /// Such as "row 2". Empty if the call has no candidates.
    pub(crate) name: String,
    /// Such as "solve(2)".
    pub(crate) call: String,
    /// The list so far, such as "2+3+", which a candidate's label would continue.
    pub(crate) list: Option<String>,
    /// How many candidates have been tried.
    pub(crate) turn: usize,
    pub(crate) candidates: usize,
    /// The candidates near the current one.
    pub(crate) siblings: Vec<Sibling<Named>>,
}

/// One line of a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) step: u64,
    pub(crate) event: Event<serde_json::Value>,
    pub(crate) depth: usize,
    pub(crate) culprit: Option<serde_json::Value>,
    pub(crate) reason: Option<String>,
    /// What a `narrow` ruled out.
    pub(crate) removed: Vec<serde_json::Value>,
    pub(crate) text: String,
}

/// Steps of one search that have the same key have the same [`Record`], but for its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TraceKey {
    pub(super) number: u64,
    pub(super) event: Event,
    pub(super) depth: usize,
    pub(super) why_it_returns: Option<&'static str>,
}

/// A choice made by hand: one of those at a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) spot: Spot,
    pub(crate) option: usize,
}

impl Move {
    /// The squares of those moves that are made on a board.
    pub(crate) fn squares(moves: &[Self]) -> impl Iterator<Item = Square> + Clone {
        moves.iter().filter_map(|placed| placed.spot.square())
    }
}

/// Whether a choice at some spot could be made now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) choice: Named,
    /// Why not.
    pub(crate) objection: Option<String>,
}
