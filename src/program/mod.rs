//! A user's own program: recording it, the recording as a problem, and its diagnosis.
//!
//! `recorder/` runs it, `recording/` reads what comes out, `run/` finds the search in that,
//! `diagnosis/` looks for bugs, and `replay/` shows it.

mod board;
mod command;
mod diagnosis;
mod recorded_program;
mod recorder;
mod recording;
mod replay;
mod run;
#[cfg(test)]
mod tests;

pub(crate) use command::{FACTS, ProgramOptions, RecordingArgs};
pub(crate) use diagnosis::{Diagnosis, LineFinding, Standard};
pub(crate) use recorded_program::RecordedProgram;
pub(crate) use recorder::{News, Program};
pub(crate) use run::Run;
