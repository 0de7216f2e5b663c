//! What the built-in problems tell beyond [`Explain`].

use super::{Code, CodeStyle, Explain, Recorded, Space};
use crate::scene::{Size, Table};
use crate::search::Event;

/// An answer in its problem's own numbers: columns, digits, squares or items.
pub(crate) type Answer = Vec<usize>;
pub(crate) type Answers<'a> = Box<dyn Iterator<Item = Answer> + 'a>;

/// The parts of a problem that traces, the code pane, the gauge and the commands read.
///
/// Their types are this crate's own, so a problem from another crate gets the defaults.
pub(crate) trait Inspect: Explain {
    /// Its sentence for a backtrack is whole. A call of a user's program may return with candidates left.
    const TELLS_WHY_IT_RETURNS: bool = false;

    /// How the search came out, if the engine cannot tell.
    fn ending(&self) -> Option<String> {
        None
    }

    /// The choices so far were made by hand, and a new search takes them as its start.
    fn take_as_given(&mut self) {}

    /// For a jump: takes from the front of the innermost loop, all at once, candidates whose
    /// prunes would change nothing. It returns their number, which is less than `limit`.
    #[inline(always)]
    fn skip_refused(&self, _untried: &mut Self::Candidates, _limit: u64) -> u64 {
        0
    }

    /// The choice in a trace.
    fn json(&self, choice: Self::Choice) -> serde_json::Value {
        self.label(choice).into()
    }

    /// A number that settles every word about this event, given its kind, its depth and how its
    /// branch came out. A trace then words each such event once, however often it comes.
    fn trace_key(&self, _event: Event<Self::Choice>) -> Option<u64> {
        None
    }

    /// The solver's listing and its locals.
    fn code(&self, _last: Option<Event<Self::Choice>>, _style: CodeStyle) -> Code {
        Code::parse(include_str!("../../assets/listings/any.txt"), &[])
    }

    /// What the solver would record now.
    fn answer(&self) -> Answer {
        Answer::new()
    }

    /// Its list of answers, if it may have recorded them without copying.
    fn recorded(&self) -> Recorded {
        Recorded::default()
    }

    /// Every way to go on from here, rules aside.
    fn space(&self) -> Space {
        Space::Uncounted { levels: None }
    }

    /// The number of this choice among the branches of [`Inspect::space`], if a loop may leave some
    /// out or take them in another order.
    fn branch(&self, _choice: Self::Choice) -> Option<usize> {
        None
    }

    /// [`Explain::level`] for all the calls at a depth, reached or not. It is asked of the start.
    fn level_ahead(&self, depth: usize) -> String {
        format!("depth {depth}")
    }

    /// What goes between labels, if the labels on a path spell the list that is being built.
    fn separator(&self) -> Option<&'static str> {
        None
    }

    /// The choices that the latest `narrow` ruled out.
    fn removed(&self) -> Vec<Self::Choice> {
        Vec::new()
    }

    /// What the space below this choice counts, such as "ways to fill rows 6 and 7".
    fn skipped(&self, _choice: Self::Choice) -> Option<String> {
        None
    }

    /// As much of the table of values left as fits so many rows and columns, if the method keeps them.
    fn table(&self, _last: Option<Event<Self::Choice>>, _room: Size) -> Option<Table> {
        None
    }

    /// How many times a pair of values has been tested against a rule, if that is counted.
    fn checks(&self) -> Option<u64> {
        None
    }
}
