//! The command line of `recording`, and the run that it names.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{Program, Run};
use crate::problems::{Asks, Facts, Form, naming_defaults};
use crate::text::quoted;

const EXAMPLE: &str = include_str!("../../assets/examples/queens-recording.jsonl");

pub(crate) const FACTS: Facts = Facts { asks: Asks::All, ..Facts::named("recording") };

#[derive(Args, Clone, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct RecordingArgs {
    /// What `unchoose run --save` wrote
    file: Option<String>,
    #[command(flatten)]
    pub(crate) options: ProgramOptions,
    /// A run that is in memory, for as long as the file and the function are those that it was made from.
    #[arg(skip)]
    recorded: Option<(Option<String>, Option<String>, Arc<Run>)>,
    /// What the program was given.
    #[arg(skip)]
    pub(crate) arguments: Vec<String>,
}

#[derive(Args, Clone, Default)]
#[command(about = None, long_about = None)]
pub(crate) struct ProgramOptions {
    /// The recursive function to follow
    #[arg(long, value_name = "NAME")]
    pub(crate) function: Option<String>,
    /// Hold its board to the rules of a puzzle, such as 'queens 6' or 'sudoku grid.txt'
    #[arg(long = "as", value_name = "'PROBLEM ARGS'")]
    pub(crate) solves: Option<String>,
}

impl RecordingArgs {
    pub(crate) fn new(
        file: String,
        options: ProgramOptions,
        recorded: Option<Run>,
        arguments: Vec<String>,
    ) -> Self {
        let recorded =
            recorded.map(|run| (Some(file.clone()), options.function.clone(), Arc::new(run)));
        Self { file: Some(file), options, recorded, arguments }
    }

    /// Whether it was not saved, so that only running the program again would bring it back.
    pub(crate) fn names_a_program(&self) -> bool {
        self.file.as_deref().is_some_and(Program::is_one)
    }

    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.file("file", &mut self.file, "an example");
        form.value("--function", &mut self.options.function, "the one that searches", str::parse);
        form.value("--as", &mut self.options.solves, "", str::parse);
    }

    /// It reads, and never runs anything.
    pub(crate) fn load(&self) -> Result<Arc<Run>> {
        if let Some((file, function, run)) = &self.recorded
            && (file, function) == (&self.file, &self.options.function)
        {
            return Ok(run.clone());
        }
        let function = self.options.function.as_deref();
        let Some(file) = self.file.as_deref() else {
            return Run::read("the example", EXAMPLE.as_bytes(), function).map(Arc::new);
        };
        ensure!(
            !Program::is_one(file),
            "{file} is a program, not a recording; `unchoose run {file}` runs it, and --save keeps the recording"
        );
        ensure!(Path::new(file).is_file(), "there is no file {}", quoted(file));
        let input = File::open(file).with_context(|| format!("cannot open {file}"))?;
        Run::read(file, BufReader::new(input), function).map(Arc::new)
    }
}
