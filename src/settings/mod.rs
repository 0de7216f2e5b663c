//! What to run. A [`Request`] is what was asked for, as typed values, and [`Settings`] are a
//! request that has been loaded and found to be sound.

mod command_line;
mod compare_options;
mod grammar;
mod loaded;
mod marking;
mod own_program;
mod placements;
mod problem;
mod request;
mod solving;
#[cfg(test)]
pub(crate) mod tests;
mod view_options;
mod view_values;

pub(crate) use command_line::CommandLine;
pub(crate) use compare_options::{CompareOptions, Figures};
pub(crate) use grammar::{DEFAULT_PROBLEM, EXAMPLES, parse, with_options, with_problems};
pub(crate) use loaded::Settings;
pub(crate) use problem::{ProblemArgs, problems_that};
pub(crate) use request::{NOTATION, NotationArgs, Request, Start};
pub(crate) use view_options::ViewOptions;
pub(crate) use view_values::{Grain, Pane, Panes, Speed, ThemeName};
