//! The six things that can happen in a step.

/// One step of a search, about a choice of type `C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event<C = ()> {
    /// A candidate is accepted, and the search goes one level down.
    Place(C),
    /// A candidate breaks a rule, so everything below it is skipped.
    Prune(C),
    /// The latest placed choice is undone.
    Backtrack(C),
    /// The current state is an answer.
    Solution,
    /// The latest choice removed values from open variables.
    Narrow,
    /// The latest choice leads nowhere, for a reason other than one candidate.
    Fail,
}

impl<C: Copy> Event<C> {
    /// The choice that is placed, pruned or undone.
    pub fn choice(self) -> Option<C> {
        match self {
            Self::Place(choice) | Self::Prune(choice) | Self::Backtrack(choice) => Some(choice),
            Self::Solution | Self::Narrow | Self::Fail => None,
        }
    }

    /// The event without its choice.
    pub(crate) fn kind(self) -> Event {
        self.map(drop)
    }
}

impl<C> Event<C> {
    /// The same event about the same choice, in another form.
    pub(crate) fn map<D>(self, convert: impl FnOnce(C) -> D) -> Event<D> {
        match self {
            Self::Place(choice) => Event::Place(convert(choice)),
            Self::Prune(choice) => Event::Prune(convert(choice)),
            Self::Backtrack(choice) => Event::Backtrack(convert(choice)),
            Self::Solution => Event::Solution,
            Self::Narrow => Event::Narrow,
            Self::Fail => Event::Fail,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Place(_) => "place",
            Self::Prune(_) => "prune",
            Self::Backtrack(_) => "backtrack",
            Self::Solution => "solution",
            Self::Narrow => "narrow",
            Self::Fail => "fail",
        }
    }
}
