//! One file a subcommand: output and exit status.

mod check;
mod compare;
mod completions;
mod count;
mod exit;
mod export;
mod interrupt;
mod lesson;
mod man;

mod output_file;
mod pipeline;
mod print;
mod progress;
mod rows;
mod run;
mod solve;
mod trace;
mod verbs;
mod visualize;
mod watch;
mod worksheet;

pub use verbs::run;
pub use visualize::visualize;
