//! What is built on a search.

mod compare;

pub(crate) use compare::{Contestant, Growth, Measure, Race, Standing, Table, bar, log_scale};
