//! The wording of numbers, lists, coordinates and users' own words.

mod coordinates;
mod magnitude;
mod numbers;
mod words;

pub(crate) use coordinates::{bracketed, typed_square};
pub(crate) use magnitude::Magnitude;
pub(crate) use numbers::{abbreviated, counted, lettered, separated, superscript};
pub(crate) use words::{
    capitalised, composed, letters, listed, printable, printable_json, quoted, short, unquoted,
};
