//! What a puzzle must tell someone who is looking.

use super::{Account, Code, CodeStyle, Saving, Space};
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};

/// An answer in its problem's own numbers: columns, digits, squares or items.
pub(crate) type Answer = Vec<usize>;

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

    /// The choices so far were made by hand, and a new search takes them as its start.
    #[doc(hidden)]
    fn take_as_given(&mut self) {}

    /// The choice within a sentence, such as "column 3", whatever the state.
    #[doc(hidden)]
    fn phrase(&self, choice: Self::Choice) -> String {
        self.label(choice)
    }

    /// The choice in a trace.
    #[doc(hidden)]
    fn json(&self, choice: Self::Choice) -> serde_json::Value {
        self.label(choice).into()
    }

    /// A number that settles every word about this event, given its kind, its depth and how its
    /// branch came out. A trace then words each such event once, however often it comes.
    #[doc(hidden)]
    fn trace_key(&self, _event: Event<Self::Choice>) -> Option<u64> {
        None
    }

    /// The name of the tree's level that holds this choice, such as "row 2".
    #[doc(hidden)]
    fn level(&self, depth: usize, _choice: Self::Choice) -> String {
        format!("depth {depth}")
    }

    /// The call at this depth as the listing writes it, given the choice that led to it.
    #[doc(hidden)]
    fn call(&self, depth: usize, _entered_by: Option<Self::Choice>) -> String {
        format!("solve({depth})")
    }

    /// The solver's listing and its locals.
    #[doc(hidden)]
    fn code(&self, _last: Option<Event<Self::Choice>>, _style: CodeStyle) -> Code {
        Code::parse(include_str!("../../assets/listings/any.txt"), &[])
    }

    /// What the solver would record now.
    #[doc(hidden)]
    fn answer(&self) -> Answer {
        Answer::new()
    }

    /// Every way to fill what is open now, rules aside.
    #[doc(hidden)]
    fn space(&self) -> Option<Space> {
        None
    }

    /// The choices that the latest `narrow` ruled out.
    #[doc(hidden)]
    fn removed(&self) -> Vec<Self::Choice> {
        Vec::new()
    }

    /// What pruning this choice skips.
    #[doc(hidden)]
    fn saving(&self, _choice: Self::Choice) -> Option<Saving> {
        None
    }

    /// How many times a pair of values has been tested against a rule, if that is counted.
    #[doc(hidden)]
    fn checks(&self) -> Option<u64> {
        None
    }
}
