//! The subcommands, and the choice among them.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::exit::{Exit, exit_code, say};
use super::{
    check, compare, completions, count, export, lesson, man, print, progress, solve, trace, watch,
    worksheet,
};
use crate::input::Source;
use crate::settings::{
    self, CompareOptions, EXAMPLES, NotationArgs, ProblemArgs, Request, Settings, ViewOptions,
    with_options, with_problems,
};

/// Runs the `unchoose` command on this process's arguments.
pub fn run() -> ExitCode {
    exit_code(dispatch())
}

pub(super) fn command() -> Command {
    command_for(&|_| true)
}

/// Giving every verb every problem would take most of the start-up, so only those that are `wanted` get them.
fn command_for(wanted: &dyn Fn(&str) -> bool) -> Command {
    let unchoose =
        Command::new("unchoose").about("See backtracking as it happens: choose, explore, unchoose");
    with_problems::<ViewOptions>(unchoose)
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_help_heading("Problems and commands")
        .override_usage(
            "unchoose [PROBLEM] [ARGS] [OPTIONS]\n       unchoose COMMAND PROBLEM [ARGS] [OPTIONS]",
        )
        .after_help(EXAMPLES)
        .subcommand(verb::<solve::SolveOptions>("solve", "Print answers", wanted))
        .subcommand(verb::<count::CountOptions>(
            "count",
            "Print how many answers there are",
            wanted,
        ))
        .subcommand(verb::<trace::TraceOptions>("trace", "Print the search's events", wanted))
        .subcommand(verb::<check::CheckOptions>(
            "check",
            "Judge a student's answers or log",
            wanted,
        ))
        .subcommand(verb::<CompareOptions>("compare", "Race several methods side by side", wanted))
        .subcommand(verb::<export::ExportOptions>(
            "export",
            "Write a page that steps, slides or a picture",
            wanted,
        ))
        .subcommand(verb::<worksheet::WorksheetOptions>(
            "worksheet",
            "Write questions to print, and their answers",
            wanted,
        ))
        .subcommand(verb::<print::PrintOptions>(
            "print",
            "Print the puzzle of --random as a file",
            wanted,
        ))
        .subcommand(
            lesson::LessonOptions::augment_args(Command::new("lesson"))
                .about("Run a guided lesson, or list them"),
        )
        .subcommand(
            super::run::RunOptions::augment_args(Command::new("run"))
                .about("Watch your own Python or Java program, and be shown its bug"),
        )
        .subcommand(completions::command())
        .subcommand(man::command())
}

fn verb<O: Args>(
    name: &'static str,
    about: &'static str,
    wanted: &dyn Fn(&str) -> bool,
) -> Command {
    let verb = Command::new(name).about(about);
    if wanted(name) { with_problems::<O>(verb) } else { with_options::<O>(verb) }
}

fn dispatch() -> Result<Exit> {
    // On Windows, no shell has expanded `hand-in/*.txt`.
    let words: Vec<String> = wild::args_os()
        .skip(1)
        .map(|word| {
            word.into_string().map_err(|word| anyhow!("the argument {word:?} is not valid UTF-8"))
        })
        .collect::<Result<_>>()?;

    let unchoose = command_for(&|verb| words.iter().any(|word| word == verb));
    let matches = match settings::parse(unchoose, words) {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => return Ok(help.print().map(|()| Exit::Success)?),
        Err(usage) => return Err(usage.into()),
    };
    if io::stdin().is_terminal() && names_standard_input(&matches) {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        say(format_args!("Waiting for standard input: type or paste it, and then press {end}."));
        // It is kept for whoever asks, and no bar may run over the typing.
        Source::read("-")?;
    }
    progress::start();
    match matches.subcommand() {
        Some(("solve", matches)) => on_problem(matches, solve::run),
        Some(("count", matches)) => on_problem(matches, count::run),
        Some(("check", matches)) => on_problem(matches, check::run),
        Some(("trace", matches)) => on_problem(matches, trace::run),
        Some(("compare", matches)) => on_problem(matches, compare::run),
        Some(("export", matches)) => on_problem(matches, export::run),
        Some(("worksheet", matches)) => on_problem(matches, worksheet::run),
        Some(("print", matches)) => on_problem(matches, print::run),
        Some(("completions", matches)) => completions::run(command(), matches),
        Some(("run", matches)) => super::run::run(FromArgMatches::from_arg_matches(matches)?),
        Some(("man", _)) => man::run(command()),
        Some(("lesson", matches)) => lesson::run(lesson::LessonOptions::from_arg_matches(matches)?),
        _ => on_problem(&matches, watch::run),
    }
}

fn on_problem<O: Args>(matches: &ArgMatches, run: fn(Settings, O) -> Result<Exit>) -> Result<Exit> {
    let (request, options) = Request::from_matches(matches)?;
    let settings = Settings::load(request)?;
    settings.notes().into_iter().for_each(say);
    run(settings, options)
}

/// Whether `-` is given for a file. For a wall or an item, it is only a dash.
fn names_standard_input(matches: &ArgMatches) -> bool {
    let Some((name, inner)) = matches.subcommand() else {
        let is_dash = |id| {
            matches
                .try_get_raw(id)
                .ok()
                .flatten()
                .is_some_and(|mut values| values.any(|value| value == "-"))
        };
        return is_dash("answers") || is_dash("lesson");
    };
    let is_problem = ProblemArgs::has_subcommand(name);
    let request = is_problem.then(|| Request::from_matches::<NotationArgs>(matches).ok()).flatten();
    request
        .is_some_and(|(request, _)| request.fields().iter().any(|field| field.path() == Some("-")))
        || names_standard_input(inner)
}
