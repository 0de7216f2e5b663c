//! Questions about what a search does next, made by running a copy of it a little further.

mod foresight;
mod kinds;
mod prediction;
mod quiz;
#[cfg(test)]
mod tests;

pub(crate) use prediction::{Kind, Prediction};
