//! What to run, validated. It parses from a command line and prints back to one.

mod applies;
mod command_line;
mod contest;
mod fields;
mod grammar;
mod log;
mod look;
mod placed;
mod problem;
mod validated;

pub(crate) use applies::{applies, check};
pub(crate) use command_line::CommandLine;
pub(crate) use contest::{Contest, Figures};
pub(crate) use fields::{Change, Field, fields};
pub(crate) use grammar::{parse, problem_names, problems, with_problems};
pub(crate) use log::Log;
pub(crate) use look::{Grain, Look, Pane, Panes, Speed, ThemeName};
pub(crate) use validated::Settings;
