//! What sets one sequence problem apart from the others.

use anyhow::Result;

use crate::player::{Account, Answers, Code, Saving};
use crate::problems::Method;
use crate::scene::{Cell, Mark, Strip, Window};
use crate::search::{Event, Status};

/// One turn of the loop `for i in start .. n-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) start: usize,
    pub(crate) i: usize,
}

/// The input, and the marks that the solver keeps beside its list. This part runs at every step.
pub(crate) trait Rules: Clone + Send + Sync + 'static {
    /// The same rules for a solver with this memo or this bug.
    fn with_method(self, _method: Method) -> Self {
        self
    }

    /// How many items, or characters, there are.
    fn n(&self) -> usize;

    /// Where the loop starts in the call that `turn` makes.
    fn start_after(&self, turn: Turn) -> usize {
        turn.i + 1
    }

    fn allows(&self, turn: Turn) -> bool;

    fn mark(&mut self, _turn: Turn) {}

    /// `fruitful` says whether the call that has just returned found an answer.
    fn unmark(&mut self, _turn: Turn, _fruitful: bool) {}

    /// Whether the way back takes the latest choice off the list, as it should.
    fn pops(&self) -> bool {
        true
    }

    /// What a list of this length amounts to, in a call whose loop starts at `start`.
    fn status(&self, length: usize, start: usize) -> Status;

    fn heap_size(&self) -> usize {
        0
    }
}

/// The words and the picture. The state is the one just after the event.
pub(crate) trait Story: Rules {
    /// What the input is called, such as "Items".
    const INPUT: &str;
    const LISTING: &str;

    /// The listing's flags, besides the words of the method's name and the reason for a prune.
    fn flags(&self) -> &[&str] {
        &[]
    }

    fn question(&self) -> String;

    /// What this turn adds to the list.
    fn text(&self, turn: Turn) -> &str;

    fn json(&self, turn: Turn) -> serde_json::Value {
        self.text(turn).into()
    }

    /// A list as people write it, such as `{a, b}`.
    fn written(&self, texts: &[&str]) -> String;

    /// How near the list is to an answer, such as "sum 7 of 11".
    fn progress(&self) -> Option<String> {
        None
    }

    /// The sentence for an event that is no prune. `list` is the solver's list, written out.
    fn sentence(&self, event: Event<Turn>, list: &str) -> String;

    /// Why this turn, which is within the loop, is not allowed.
    fn refusal(&self, turn: Turn, list: &[Turn]) -> Account<Turn>;

    fn saving(&self, _turn: Turn) -> Option<Saving> {
        None
    }

    /// The arguments of the call at this depth, whose loop starts at `start`.
    fn arguments(&self, _depth: usize, _entered_by: Option<Turn>, start: usize) -> String {
        start.to_string()
    }

    /// Adds the locals besides `start`, `i` and `chosen`.
    fn locals(&self, code: Code, last: Option<Event<Turn>>) -> Code;

    /// The first position of the input that this turn takes. The last is `turn.i`.
    fn first_taken(turn: Turn) -> usize {
        turn.i
    }

    /// Position `i` of the input, given its part in the step, in a call that starts at `start`.
    fn cell(&self, i: usize, mark: Mark, start: usize) -> Cell;

    /// What else there is to see, such as a memo.
    fn asides(&self, _last: Option<Event<Turn>>, _start: usize, _window: Window) -> Vec<Strip> {
        Vec::new()
    }
}

/// What the commands ask of the input alone.
pub(crate) trait Question: Story {
    /// Whether the same items in another order are another answer.
    const ORDER_MATTERS: bool = true;

    /// Whether this could be an item of an answer.
    fn knows(&self, word: &str) -> bool {
        (0..self.n()).any(|i| self.text(Turn { start: 0, i }) == word)
    }

    fn title(&self) -> String;

    /// How many answers there are, if that can be worked out. It stops growing at `u128::MAX`.
    fn count(&self) -> Option<u128>;

    /// The answers in the engine's order, where the engine itself could get lost in dead ends.
    fn fast_answers(&self) -> Option<Answers<'static>> {
        None
    }

    fn admit(&self, _method: Method) -> Result<()> {
        Ok(())
    }
}
