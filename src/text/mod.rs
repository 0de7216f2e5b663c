//! The wording of numbers, lists, coordinates and users' own words.

mod coordinates;
mod magnitude;
mod notation;
mod numbers;
mod words;

pub(crate) use coordinates::{Coordinates, TypedSquare};
pub(crate) use magnitude::Magnitude;
pub(crate) use notation::Notation;
pub(crate) use numbers::{abbreviated, counted, lettered, separated, superscript, whole_number};
pub(crate) use words::{
    capitalised, composed, letters, listed, printable, printable_json, quoted, short, unquoted,
};
