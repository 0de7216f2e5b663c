//! What to run, validated. It parses from a command line and prints back to one.

mod applies;
mod command_line;
mod compare_options;
mod fields;
mod grammar;
mod log;
mod placed;
mod problem;
mod validated;
mod view_options;

pub(crate) use applies::{applies, check};
pub(crate) use command_line::CommandLine;
pub(crate) use compare_options::{CompareOptions, Figures};
pub(crate) use fields::{Change, Field, fields};
pub(crate) use grammar::{parse, problem_names, problems, with_problems};
pub(crate) use log::Log;
pub(crate) use validated::Settings;
pub(crate) use view_options::{Grain, Pane, Panes, Speed, ThemeName, ViewOptions};
