//! Joining a user's own program to the puzzle that it is said to solve.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{ProblemArgs, Request, Settings, Start};
use crate::program::{Diagnosis, ProgramOptions, RecordedProgram, RecordingArgs, Run, Standard};
use crate::text::quoted;

#[derive(Args)]
struct NoOptions {}

impl Settings {
    /// For the recording in `file` or, if it was made just now with these `arguments`, for that.
    pub(crate) fn of_run(
        file: String,
        options: ProgramOptions,
        recorded: Option<Run>,
        arguments: Vec<String>,
    ) -> Result<Self> {
        Self::load(Request::new(ProblemArgs::Recording(RecordingArgs::new(
            file, options, recorded, arguments,
        ))))
    }

    /// Refuses a bad `--as` before a program is run for it.
    pub(crate) fn check_standard(options: &ProgramOptions) -> Result<()> {
        options.solves.as_deref().map(puzzle_named).transpose().map(drop)
    }

    pub(crate) fn diagnosis(&self) -> Option<&Diagnosis> {
        self.parts.program.as_deref().map(RecordedProgram::diagnosis)
    }
}

pub(super) fn load_program(args: &RecordingArgs) -> Result<Arc<RecordedProgram>> {
    let puzzle = args.options.solves.as_deref().map(puzzle_named).transpose()?;
    let standard = puzzle.as_ref().and_then(|puzzle| {
        let answers = puzzle.answers(Some(Standard::MOST_ANSWERS));
        Standard::new(puzzle.facts(), puzzle.title(), &*puzzle.player(), puzzle.reader()?, answers)
    });
    Ok(Arc::new(RecordedProgram::new(args.load()?, standard.as_ref())))
}

fn puzzle_named(words: &str) -> Result<Settings> {
    let load = || {
        ensure!(!words.trim().is_empty(), "it names no puzzle");
        let (request, NoOptions {}) =
            Request::parse(shlex::split(words).context("a quote is not closed")?)?;
        ensure!(
            Standard::knows(request.facts()),
            "only the rules of queens and sudoku can be checked; leave --as out, and all else still is"
        );
        let is_plain = request.start == Start::Fresh
            && request.fields().iter().all(|field| {
                field.words.is_empty()
                    || !field.is_option()
                    || ["--box", "--puzzle"].contains(&field.name)
            });
        ensure!(is_plain, "it names a puzzle, and takes no option about the search");
        Settings::load(request)
    };
    load().with_context(|| format!("--as {}", quoted(words)))
}
