//! What the built-in problems tell beyond [`Explain`].

use super::{Code, CodeStyle, Explain, Recorded, Saving, Space};
use crate::search::Event;

/// An answer in its problem's own numbers: columns, digits, squares or items.
pub(crate) type Answer = Vec<usize>;
pub(crate) type Answers<'a> = Box<dyn Iterator<Item = Answer> + 'a>;

/// The parts of a problem that traces, the code pane, the gauge and the commands read.
///
/// Their types are this crate's own, so a problem from another crate gets the defaults.
pub(crate) trait Inspect: Explain {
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

    /// Every way to fill what is open now, rules aside.
    fn space(&self) -> Option<Space> {
        None
    }

    /// The choices that the latest `narrow` ruled out.
    fn removed(&self) -> Vec<Self::Choice> {
        Vec::new()
    }

    /// What pruning this choice skips.
    fn saving(&self, _choice: Self::Choice) -> Option<Saving> {
        None
    }

    /// How many times a pair of values has been tested against a rule, if that is counted.
    fn checks(&self) -> Option<u64> {
        None
    }
}
