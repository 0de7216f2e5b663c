//! What a puzzle must tell someone who is looking.

use super::Account;
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};

/// Pictures and words for a [`Problem`]. None of this runs in the stepping loop.
///
/// Each method sees the state just after the event that it is asked about.
pub trait Explain: Problem {
    /// The sentence for step 0: what is sought or, if the start is hopeless, why.
    fn question(&self) -> String;

    /// The state, with the part that the `last` event played in it.
    ///
    /// Earlier siblings are marked for you, wherever [`Explain::spot`] names an unmarked cell.
    fn scene(&self, last: Option<Event<Self::Choice>>, window: Window) -> Scene;

    /// What happened, and why. For a backtrack, say only what is taken back.
    fn describe(&self, event: Event<Self::Choice>) -> Account<Self::Choice>;

    /// A character or two that stand for this choice in the tree, whatever the state.
    fn label(&self, choice: Self::Choice) -> String;

    /// Where in the scene this choice is made.
    fn spot(&self, _choice: Self::Choice) -> Option<Spot> {
        None
    }

    /// The choices that someone who points at `spot` could mean, legal or not.
    fn choices_at(&self, _spot: Spot) -> Vec<Self::Choice> {
        Vec::new()
    }

    /// Why a choice from [`Explain::choices_at`] cannot be made now. It need not be a candidate.
    fn objection(&self, choice: Self::Choice) -> Option<Account<Self::Choice>> {
        (!self.allows(choice)).then(|| self.describe(Event::Prune(choice)))
    }

    /// The choice within a sentence, such as "column 3", whatever the state. By default, its label.
    fn phrase(&self, choice: Self::Choice) -> String {
        self.label(choice)
    }

    /// The name of the tree's level that holds this choice, such as "row 2". The root's children
    /// are at depth 0.
    fn level(&self, depth: usize, _choice: Self::Choice) -> String {
        format!("depth {depth}")
    }

    /// The call at this depth, such as "solve(2)", given the choice that led to it. It names the
    /// call on the stack, and in the sentence for a backtrack.
    fn call(&self, depth: usize, _entered_by: Option<Self::Choice>) -> String {
        format!("solve({depth})")
    }
}
