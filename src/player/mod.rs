//! A search that can be watched.

mod account;
mod code;
mod erased;
mod explain;
mod foreign;
mod inspect;
#[cfg(test)]
pub(crate) mod laws;
mod marks;
mod narration;
mod recorded;
mod space;
mod survey;

mod view;
mod watched;

pub use account::Account;
pub(crate) use code::{Code, CodeLine, CodeStyle, Flaw, Language, Listing, Local, Tag, counted_in};
pub(crate) use erased::Player;
pub use explain::Explain;
pub(crate) use foreign::Foreign;
pub(crate) use inspect::{Answer, Answers, Inspect};
pub(crate) use recorded::{Recorded, printed_answers};
pub(crate) use space::Space;
pub(crate) use survey::Survey;
pub(crate) use view::{Level, Move, Named, Narration, Position, Record, TraceKey, Tried, Verdict};
pub(crate) use watched::{watch, watch_search};
