//! What is said of any path: why a move is refused, and the variables of its solver.

use super::{Path, PathMove};
use crate::player::{Account, Code, Explain};
use crate::scene::{Spot, Square};
use crate::search::{Event, Status};
use crate::text::counted;

/// The locals spell out so many of the path's latest squares.
const SQUARES_SPELLED: usize = 3;

impl Path {
    pub(crate) fn name(&self, square: Square) -> String {
        self.coordinates.name(square.pair())
    }

    /// The move that someone who points at a square means. It has no heading if it is out of reach.
    pub(crate) fn moves_to(&self, spot: Spot) -> Vec<PathMove> {
        let heading = |to| self.headings.between(self.tip()?, to);
        let square = spot.square().filter(|&to| self.size.contains(to));
        Vec::from_iter(square.map(|to| PathMove::new(to, heading(to))))
    }

    pub(crate) fn can_reach(&self, step: PathMove) -> bool {
        step.heading.is_some() || self.tip().is_none()
    }

    /// Why a move is refused that meets no barrier. Its square must be `within_reach` of the tip, as
    /// in "next to". `earlier_visit` says what the path did there after so many moves.
    pub(crate) fn refusal(
        &self,
        step: PathMove,
        within_reach: &str,
        earlier_visit: impl FnOnce(usize) -> String,
    ) -> Account<PathMove> {
        let square = self.coordinates.opening(step.square().pair());
        match (self.position(step.square()), self.tip()) {
            (Some(moves), _) => Account::new(format!("{square} {}.", earlier_visit(moves)))
                .because("visited", Some(self.steps[moves])),
            (None, Some(tip)) if !self.can_reach(step) => {
                Account::new(format!("{square} is not {within_reach} {}.", self.name(tip)))
                    .because("distance", None)
            }
            (None, _) => Account::new(format!(
                "{square} is marked as visited, but the path is not there: the mark is stale."
            ))
            .because("stale", None),
        }
    }

    /// How many squares the path has when the call at this depth makes its choice.
    pub(crate) fn len_at(&self, depth: usize) -> usize {
        self.given + depth
    }

    /// The same for the call that made this event. A place is made by the caller.
    pub(crate) fn len_before(&self, last: Option<Event<PathMove>>) -> usize {
        self.len() - usize::from(matches!(last, Some(Event::Place(_))))
    }

    pub(crate) fn call(&self, entered_by: Option<PathMove>) -> String {
        match entered_by.or(self.steps[..self.given].last().copied()) {
            Some(step) => format!("solve{}", self.coordinates.bracketed(step.square().pair())),
            None => "solve()".into(),
        }
    }

    /// Adds the locals `here` and `next`.
    pub(crate) fn loop_locals(&self, code: Code, last: Option<Event<PathMove>>) -> Code {
        let pair = |step: PathMove| self.coordinates.bracketed(step.square().pair());
        let here = self.steps[..self.len_before(last)].last().copied();
        code.local_if("here", here.map(pair))
            .local_if("next", last.and_then(Event::choice).map(pair))
    }

    /// Adds the locals `path` and `visited`, which is `blamed` if it caused a prune.
    pub(crate) fn path_locals(&self, code: Code, blamed: bool) -> Code {
        let hidden = self.len().saturating_sub(SQUARES_SPELLED);
        let latest = self.steps[hidden..]
            .iter()
            .map(|step| self.coordinates.bracketed(step.square().pair()));
        let items = Vec::from_iter((hidden > 0).then(|| "…".to_owned()).into_iter().chain(latest));
        code.local("path", format!("[{}]", items.join(" ")), false).local(
            "visited",
            counted(self.visited.len() as u64, "square"),
            blamed,
        )
    }
}

/// [`Explain::objection`], for a problem whose state is a path.
pub(crate) fn objection<P: Explain<Choice = PathMove> + AsRef<Path>>(
    problem: &P,
    step: PathMove,
) -> Option<Account<PathMove>> {
    let path = problem.as_ref();
    if problem.status() != Status::Open && !path.has_visited(step.square()) {
        return Some(Account::new("The path is complete, so it goes no further."));
    }
    (!path.can_reach(step) || !problem.allows(step)).then(|| problem.describe(Event::Prune(step)))
}
