//! See backtracking as it happens: choose, explore, unchoose.
//!
//! This crate is mostly the `unchoose` command. As a library, it gives you the command's state
//! machine and its visualizer, for a puzzle of your own.
//!
//! # Stepping a search
//!
//! Implement [`Problem`] for the rules. A [`Search`] then makes one [`Event`] at a time, and needs
//! no terminal.
//!
//! ```
//! use unchoose::{Event, Problem, Search, Status};
//!
//! /// Five bits, with no two ones side by side.
//! #[derive(Clone, Default)]
//! struct Bits(Vec<u8>);
//!
//! impl Problem for Bits {
//!     type Choice = u8;
//!     type Candidates = std::ops::Range<u8>;
//!
//!     fn candidates(&self) -> Self::Candidates { 0..2 }
//!     fn allows(&self, bit: u8) -> bool { bit == 0 || self.0.last() != Some(&1) }
//!     fn place(&mut self, bit: u8) { self.0.push(bit) }
//!     fn unplace(&mut self, _: u8) { self.0.pop(); }
//!     fn status(&self) -> Status { if self.0.len() == 5 { Status::Solved } else { Status::Open } }
//! }
//!
//! // Step it...
//! let mut search = Search::new(Bits::default());
//! assert_eq!(search.step(), Some(Event::Place(0)));
//!
//! // ...or iterate over its events, and look at the state between them.
//! search.find(|&event| event == Event::Solution);
//! assert_eq!(search.problem().0, [0, 0, 0, 0, 0]);
//!
//! let prunes = search.by_ref().filter(|event| matches!(event, Event::Prune(_))).count();
//! let totals = search.totals();
//! assert_eq!((totals.solutions, totals.placed, totals.pruned), (13, 31, 7));
//! assert_eq!(prunes, 7);
//! ```
//!
//! # Watching it
//!
//! Implement [`Explain`] too, for the picture and the words, and call [`visualize`].
//!
//! ```no_run
//! use unchoose::{Account, Board, Cell, Event, Explain, Mark, Scene, Size, Window};
//! # use unchoose::{Problem, Status};
//! # #[derive(Clone, Default)]
//! # struct Bits(Vec<u8>);
//! # impl Problem for Bits {
//! #     type Choice = u8;
//! #     type Candidates = std::ops::Range<u8>;
//! #     fn candidates(&self) -> Self::Candidates { 0..2 }
//! #     fn allows(&self, bit: u8) -> bool { bit == 0 || self.0.last() != Some(&1) }
//! #     fn place(&mut self, bit: u8) { self.0.push(bit) }
//! #     fn unplace(&mut self, _: u8) { self.0.pop(); }
//! #     fn status(&self) -> Status { if self.0.len() == 5 { Status::Solved } else { Status::Open } }
//! # }
//!
//! impl Explain for Bits {
//!     fn question(&self) -> String { "Write five bits with no two ones side by side.".into() }
//!     fn label(&self, bit: u8) -> String { bit.to_string() }
//!     fn describe(&self, event: Event<u8>) -> Account<u8> {
//!         match event {
//!             Event::Prune(_) => Account::new("A one cannot follow a one."),
//!             _ => Account::new(format!("The bits are {:?}.", self.0)),
//!         }
//!     }
//!     fn scene(&self, _: Option<Event<u8>>, window: Window) -> Scene {
//!         Scene::Board(Board::new(Size::new(1, 5), window, None, |square| {
//!             self.0.get(square.col).map(|bit| Cell::text(bit, Mark::Placed)).unwrap_or_default()
//!         }))
//!     }
//! }
//!
//! if let Err(error) = unchoose::visualize("Bits", Bits::default()) {
//!     eprintln!("cannot show the search: {error}");
//! }
//! ```
#![warn(missing_docs)]

mod check;
mod cli;
mod export;
mod fast;
#[cfg(any(test, fuzzing))]
mod fuzzing;
mod input;
mod player;
mod problems;
mod program;
mod scene;
mod search;
mod settings;
mod teaching;
mod text;
mod theme;
mod tree;
mod tui;

pub use cli::{run, visualize};
#[cfg(fuzzing)]
pub use fuzzing::fuzz;
pub use player::{Account, Explain};
pub use scene::{Board, Cell, Mark, Piece, Scene, Size, Spot, Square, Window};
pub use search::{Event, Problem, Search, Status, Totals};
