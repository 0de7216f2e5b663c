//! The command line as a form: one field for each argument and option, taken from their definitions.

use anyhow::{Context, Result};
use clap::{Arg, Args, Command};

use super::{CommandLine, ViewOptions, applies, problem_names, problems};

/// These cannot go with a bug.
const SEARCH_OPTIONS: [&str; 4] = ["strategy", "pick", "order", "memo"];
const OFF: &str = "off";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) help: String,
    pub(crate) value: String,
    /// The first is the default. A field with none takes any text.
    pub(crate) choices: Vec<String>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Problem,
    Arguments,
    Option { is_flag: bool, of_look: bool },
}

/// What a changed field leads to.
pub(crate) enum Change {
    Search(CommandLine),
    ViewOptions(ViewOptions),
}

/// Everything that can be chosen for this problem, with its present value.
pub(crate) fn fields(line: &CommandLine, view: &ViewOptions) -> Vec<Field> {
    let problems = problems();
    let problem = problems.find_subcommand(&line.problem);
    let mut fields = vec![Field {
        name: "problem".into(),
        help: problem.and_then(Command::get_about).map(ToString::to_string).unwrap_or_default(),
        value: line.problem.clone(),
        choices: problem_names(),
        kind: Kind::Problem,
    }];
    let (look_command, look_options) =
        (ViewOptions::augment_args(Command::new("view")), view.options());
    let of_problem = problem.into_iter().flat_map(Command::get_arguments).map(|arg| (arg, false));
    let of_look =
        look_command.get_arguments().filter(|arg| !matches!(arg.get_long(), Some("step" | "play")));
    for (arg, of_look) in of_problem.chain(of_look.map(|arg| (arg, true))) {
        fields.extend(Field::new(
            arg,
            line,
            if of_look { &look_options } else { &line.options },
            of_look,
        ));
    }
    fields
}

impl Field {
    /// One that is no part of the command line, and that [`Field::set`] is not for.
    pub(crate) fn extra(name: &str, help: String, choices: Vec<String>, chosen: usize) -> Self {
        Self {
            name: name.into(),
            value: choices[chosen].clone(),
            kind: Kind::Arguments,
            help,
            choices,
        }
    }

    /// `None` if it does not apply to the problem.
    fn new(
        arg: &Arg,
        line: &CommandLine,
        options: &[(String, Option<String>)],
        of_look: bool,
    ) -> Option<Self> {
        let name = arg.get_long().unwrap_or(arg.get_id().as_str()).to_owned();
        let is_flag = !arg.get_action().takes_values();
        let mut choices: Vec<String> =
            arg.get_possible_values().iter().map(|value| value.get_name().into()).collect();
        if is_flag {
            choices = vec!["on".into()];
        }
        let had_choices = !choices.is_empty();
        choices.retain(|value| applies(&line.problem, &name, value));
        if had_choices && choices.is_empty() {
            return None;
        }
        // Search options keep their default out of clap, so their help is what names it.
        let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        let (help, named_default) = help
            .trim_end_matches(']')
            .split_once(" [default: ")
            .map_or((&*help, None), |(help, default)| (help, Some(default)));
        let default =
            arg.get_default_values().first().and_then(|value| value.to_str()).filter(|_| !is_flag);
        let default =
            default.or(named_default).unwrap_or(if had_choices { OFF } else { "" }).to_owned();
        if had_choices {
            choices.retain(|choice| *choice != default);
            choices.insert(0, default.clone());
        }

        let given = options
            .iter()
            .filter(|option| option.0 == name)
            .map(|option| option.1.as_deref().unwrap_or("on"));
        let (kind, given): (_, Vec<&str>) = match arg.get_long() {
            Some(_) => (Kind::Option { is_flag, of_look }, given.collect()),
            None => (Kind::Arguments, line.arguments.iter().map(String::as_str).collect()),
        };
        let value = if given.is_empty() { default } else { super::command_line::quoted(given) };
        Some(Self { name, help: help.into(), value, choices, kind })
    }

    /// Gives the field a value: one of its choices, or words as a shell would split them.
    pub(crate) fn set(
        &self,
        value: &str,
        line: &CommandLine,
        view: &ViewOptions,
    ) -> Result<Change> {
        let mut words = shlex::split(value).context("a quote is not closed")?;
        // The terminal is ours now, so it cannot be read as a file.
        anyhow::ensure!(
            value == self.value || !words.contains(&"-".into()),
            "standard input can only be read at the start"
        );
        if self.choices.first().is_some_and(|default| default == value) {
            words.clear();
        }
        let mut line = line.clone();
        let (is_flag, of_look) = match self.kind {
            Kind::Problem => return Ok(Change::Search(CommandLine::new(value))),
            Kind::Arguments => {
                return Ok(Change::Search(CommandLine { arguments: words, ..line }));
            }
            Kind::Option { is_flag, of_look } => (is_flag, of_look),
        };
        let mut options = if of_look { view.options() } else { line.options };
        let clashes = |other: &str| match (self.name.as_str(), other) {
            ("bug", search) | (search, "bug") if SEARCH_OPTIONS.contains(&search) => {
                !words.is_empty()
            }
            (name, other) => name == other,
        };
        options.retain(|(other, _)| !clashes(other));
        options
            .extend(words.into_iter().map(|word| (self.name.clone(), (!is_flag).then_some(word))));
        if of_look {
            return Ok(Change::ViewOptions(ViewOptions::from_options(&options)?));
        }
        line.options = options;
        Ok(Change::Search(line))
    }
}
