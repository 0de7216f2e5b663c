//! What is built on a search.

mod bug_lab;

mod compare;
mod difference;
mod hand;
mod lesson;
mod predict;
mod question;
mod worksheet;

pub(crate) use bug_lab::BugLab;
pub(crate) use compare::{Contestant, Growth, Measure, Race, Standing, Table, bar, log_scale};

pub(crate) use hand::{Hand, Prospect};
pub(crate) use lesson::{Lesson, Showing, Slide};
pub(crate) use predict::Prediction;
pub(crate) use question::{Question, Response, Score, veiled};
pub(crate) use worksheet::{Branch, Task, Worksheet};
