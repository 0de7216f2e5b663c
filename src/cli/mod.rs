//! One file a subcommand: output and exit status.

mod check;
mod compare;
mod count;
mod exit;
mod export;
mod progress;
mod solve;
mod trace;
mod verbs;
mod watch;

pub use verbs::run;
