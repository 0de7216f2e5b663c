//! The shape of a command line, and the liberties that it allows.

use anyhow::anyhow;
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Args, Command, Subcommand};

use super::problem::ProblemArgs;
use super::problems_that;
use super::request::{NotationArgs, StartArgs};
use crate::problems::{Method, queens};
use crate::text::printable;

pub(crate) const DEFAULT_PROBLEM: &str = queens::FACTS.name;

/// The end of the help.
pub(crate) const EXAMPLES: &str = "\
Examples:
  unchoose                       8-queens, paused at step 0; press ? for the keys
  unchoose 6 --play              6-queens, playing
  unchoose solve queens 4 --all  print every answer";

/// One subcommand a problem, with its own arguments and the search options.
pub(super) fn problems() -> Command {
    with_problem_options(Command::new("unchoose"), |problem| problem)
}

/// Gives `command` one subcommand a problem, each of which also takes the options `O`.
pub(crate) fn with_problems<O: Args>(command: Command) -> Command {
    // The parent gets the options too, so that its help lists them.
    with_problem_options(with_search_options(with_options::<O>(command)), with_options::<O>)
        .subcommand_value_name("PROBLEM")
        .subcommand_help_heading("Problems")
        .subcommand_negates_reqs(true)
        .disable_help_subcommand(true)
}

fn with_problem_options(command: Command, options: fn(Command) -> Command) -> Command {
    let about = command.get_about().cloned().unwrap_or_default();
    ProblemArgs::augment_subcommands(command)
        .about(about)
        .mut_subcommands(|problem| with_search_options(options(problem)))
}

fn with_search_options(command: Command) -> Command {
    with_options::<NotationArgs>(with_options::<StartArgs>(with_options::<Method>(command)))
}

/// Adds options, and keeps the description that their doc comment would replace.
pub(crate) fn with_options<O: Args>(command: Command) -> Command {
    let about = command.get_about().cloned().unwrap_or_default();
    O::augment_args(command).about(about).long_about(None).next_help_heading(None::<&str>)
}

/// Parses the words after the program's name. Options may come first, and queens goes unsaid.
pub(crate) fn parse(command: Command, words: Vec<String>) -> Result<ArgMatches, clap::Error> {
    let words = names_first(&command, words);
    let words = words.iter().map(String::as_str);
    command
        .try_get_matches_from(std::iter::once("unchoose").chain(words))
        .map_err(reword_unknown_problem)
}

/// Moves the names of the verb and the problem to the front, where clap expects them.
fn names_first(command: &Command, mut words: Vec<String>) -> Vec<String> {
    if command.find_subcommand(DEFAULT_PROBLEM).is_none() {
        return words;
    }
    let is_value = |position: usize| position > 0 && takes_value(command, &words[position - 1]);
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    let bare: Vec<usize> = (0..words.len())
        .take_while(|&position| words[position] != "--")
        .filter(|&position| !is_value(position))
        .filter(|&position| !words[position].starts_with('-') || is_number(&words[position]))
        .collect();
    let known = bare.iter().find(|&&position| command.find_subcommand(&words[position]).is_some());
    let asks_about_us =
        words.iter().any(|word| matches!(word.as_str(), "-h" | "--help" | "-V" | "--version"));
    let name = match known.or(bare.first()) {
        Some(&position) if !is_number(&words[position]) => words.remove(position),
        None if asks_about_us => return words,
        _ => DEFAULT_PROBLEM.to_owned(),
    };
    if let Some(subcommand) = command.find_subcommand(&name) {
        words = names_first(subcommand, words);
    }
    words.insert(0, name);
    words
}

fn takes_value(command: &Command, word: &str) -> bool {
    let is_named = |arg: &clap::Arg| match word.strip_prefix("--") {
        Some(long) => arg.get_long() == Some(long),
        None => arg.get_short().is_some_and(|short| word == format!("-{short}")),
    };
    word.starts_with('-')
        && (command.get_arguments().any(|arg| is_named(arg) && arg.get_action().takes_values())
            || command.get_subcommands().any(|subcommand| takes_value(subcommand, word)))
}

fn reword_unknown_problem(error: clap::Error) -> clap::Error {
    let (ErrorKind::InvalidSubcommand, Some(unknown)) =
        (error.kind(), error.get(ContextKind::InvalidSubcommand))
    else {
        return error;
    };
    // clap lists its suggestions with the closest last.
    let similar =
        error.get(ContextKind::SuggestedSubcommand).map(ToString::to_string).unwrap_or_default();
    let guess = match similar.rsplit(", ").next() {
        Some("") | None => String::new(),
        Some(closest) => format!("; did you mean '{closest}'?"),
    };
    let (unknown, problems) = (printable(&unknown.to_string()), problems_that(|_| true));
    let message =
        format!("there is no problem called '{unknown}'{guess}\nThe problems are {problems}.\n");
    clap::Error::raw(ErrorKind::InvalidSubcommand, message)
}

/// The cause alone, without clap's usage and tips.
pub(super) fn in_one_line(error: clap::Error) -> anyhow::Error {
    if !error.use_stderr() {
        return anyhow!("--help names nothing to show");
    }
    let message = error.to_string();
    let cause = message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    anyhow!("{}", cause.split_whitespace().collect::<Vec<_>>().join(" "))
}
