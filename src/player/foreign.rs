//! A problem from another crate, which cannot implement [`Inspect`] itself.

use super::{Account, Explain, Inspect};
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem, Status};

/// It hands on every method. The lint makes sure, since a default would silently replace the user's.
#[derive(Clone)]
pub(crate) struct Foreign<P>(pub(crate) P);

impl<P: Explain> Inspect for Foreign<P> {}

#[deny(clippy::missing_trait_methods)]
impl<P: Explain> Problem for Foreign<P> {
    type Choice = P::Choice;
    type Candidates = P::Candidates;

    fn candidates(&self) -> P::Candidates {
        self.0.candidates()
    }

    fn allows(&self, choice: P::Choice) -> bool {
        self.0.allows(choice)
    }

    fn place(&mut self, choice: P::Choice) {
        self.0.place(choice)
    }

    fn unplace(&mut self, choice: P::Choice) {
        self.0.unplace(choice)
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn narrowed(&self) -> bool {
        self.0.narrowed()
    }

    fn after_prune(&mut self, choice: P::Choice) {
        self.0.after_prune(choice)
    }

    fn after_solution(&mut self) {
        self.0.after_solution()
    }

    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }
}

#[deny(clippy::missing_trait_methods)]
impl<P: Explain> Explain for Foreign<P> {
    fn question(&self) -> String {
        self.0.question()
    }

    fn scene(&self, last: Option<Event<P::Choice>>, window: Window) -> Scene {
        self.0.scene(last, window)
    }

    fn describe(&self, event: Event<P::Choice>) -> Account<P::Choice> {
        self.0.describe(event)
    }

    fn label(&self, choice: P::Choice) -> String {
        self.0.label(choice)
    }

    fn spot(&self, choice: P::Choice) -> Option<Spot> {
        self.0.spot(choice)
    }

    fn choices_at(&self, spot: Spot) -> Vec<P::Choice> {
        self.0.choices_at(spot)
    }

    fn objection(&self, choice: P::Choice) -> Option<Account<P::Choice>> {
        self.0.objection(choice)
    }

    fn phrase(&self, choice: P::Choice) -> String {
        self.0.phrase(choice)
    }

    fn level(&self, depth: usize, choice: P::Choice) -> String {
        self.0.level(depth, choice)
    }

    fn call(&self, depth: usize, entered_by: Option<P::Choice>) -> String {
        self.0.call(depth, entered_by)
    }
}
