//! What is asked for: a problem, a way to search it, and where to start.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args, Command, FromArgMatches};
use unicode_normalization::UnicodeNormalization;

use super::placements::Placements;
use super::{CommandLine, ProblemArgs, grammar, problems_that};
use crate::problems::{Facts, Field, FieldKind, Form, Method, SearchOption};
use crate::text::Notation;

#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) problem: ProblemArgs,
    pub(crate) method: Method,
    pub(crate) start: Start,
    pub(crate) notation: Option<Notation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Fresh,
    /// After some choices made by hand.
    Placed(Placements),
    /// The search is the one in this file, a student's log.
    Log(String),
}

/// A [`Start`] as it is typed.
#[derive(Args)]
#[command(next_help_heading = "Search", about = None, long_about = None)]
pub(super) struct StartArgs {
    /// Start from these choices: squares as 0,1/2,0, digits as 0,2=4, colours as VERTEX=B
    #[arg(long, value_name = "CHOICES", conflicts_with = "log")]
    placed: Option<Placements>,
    /// Follow the search in a solver's log, with lines such as "place 0 0"
    #[arg(long, value_name = "FILE")]
    log: Option<String>,
}

pub(crate) const NOTATION: &str = "--notation";

#[derive(Args)]
#[command(next_help_heading = None, about = None, long_about = None)]
pub(crate) struct NotationArgs {
    /// How squares and positions are written, in arguments too [default: zero]
    #[arg(long)]
    pub(crate) notation: Option<Notation>,
}

impl From<StartArgs> for Start {
    fn from(StartArgs { placed, log }: StartArgs) -> Self {
        log.map(Self::Log).or(placed.map(Self::Placed)).unwrap_or(Self::Fresh)
    }
}

impl Start {
    fn fields(&mut self, form: &mut Form) {
        let (mut placed, mut log) = match self.clone() {
            Self::Fresh => (None, None),
            Self::Placed(placements) => (Some(placements), None),
            Self::Log(path) => (None, Some(path)),
        };
        if form.value("--placed", &mut placed, "", str::parse) {
            log = None;
        }
        form.file("--log", &mut log, "");
        *self = StartArgs { placed, log }.into();
    }
}

impl Request {
    /// The problem's own search, from its own start.
    pub(crate) fn new(problem: ProblemArgs) -> Self {
        Self { problem, method: Method::PLAIN, start: Start::Fresh, notation: None }
    }

    /// Reads the matches of a command made by [`super::with_problems`], with its further options.
    pub(crate) fn from_matches<O: Args>(matches: &ArgMatches) -> Result<(Self, O)> {
        let (_, arguments) = matches.subcommand().context("no problem is named")?;
        let request = Self {
            problem: ProblemArgs::from_arg_matches(matches)?,
            method: Method::from_arg_matches(arguments)?,
            start: StartArgs::from_arg_matches(arguments)?.into(),
            notation: NotationArgs::from_arg_matches(arguments)?.notation,
        };
        Ok((request, O::from_arg_matches(arguments)?))
    }

    /// Parses a problem, its arguments and the options `O`. Any error is one line.
    pub(crate) fn parse<O: Args>(words: Vec<String>) -> Result<(Self, O)> {
        let command = grammar::with_problems::<O>(Command::new("unchoose"));
        Self::from_matches(&grammar::parse(command, words).map_err(grammar::in_one_line)?)
    }

    pub(crate) fn facts(&self) -> &'static Facts {
        self.problem.facts()
    }

    pub(crate) fn fields(&self) -> Vec<Field> {
        Form::read(|form| self.clone().list(form))
    }

    /// Gives a field a new value, which may put out one that it cannot go with.
    pub(crate) fn enter(&mut self, name: &'static str, words: Vec<String>) -> Result<()> {
        Form::enter(name, words, |form| self.list(form))
    }

    fn list(&mut self, form: &mut Form) {
        let facts = self.facts();
        self.problem.fields(form);
        self.method.fields(form, |option| facts.takes(option));
        self.start.fields(form);
        form.choice(NOTATION, &mut self.notation, Some(Notation::Zero), |notation| {
            facts.fitting(notation) == notation
        });
    }

    pub(crate) fn notation(&self) -> Notation {
        self.notation.unwrap_or_default()
    }

    /// What to type for it, after the name of a command if there is one.
    pub(crate) fn command_line(&self, verb: Option<&'static str>) -> CommandLine {
        let line =
            CommandLine::new(verb.into_iter().chain([self.facts().name])).with(self.fields());
        match &self.problem {
            ProblemArgs::Recording(args) if args.names_a_program() => {
                line.of_program(args.arguments.clone())
            }
            _ => line,
        }
    }

    /// The same, with its files looked for in `folder`.
    pub(crate) fn relative_to(mut self, folder: &Path) -> Result<Self> {
        for field in self.fields() {
            let Some(name) = field.path() else { continue };
            ensure!(name != "-", "standard input cannot be read here; name a file");
            // The name was read with its accents composed, and a file's own need not be.
            let decomposed =
                Some(folder.join(name.nfd().collect::<String>())).filter(|path| path.exists());
            let path = decomposed.unwrap_or_else(|| folder.join(name));
            if field.kind == FieldKind::File || path.exists() {
                self.enter(field.name, vec![path.to_string_lossy().into()])?;
            }
        }
        Ok(self)
    }

    /// Refuses an option that does not apply to the problem, and says where it does.
    pub(super) fn admit(&self, method: Method) -> Result<()> {
        let facts = self.facts();
        for option in method.options() {
            ensure!(
                facts.takes(option),
                "{option} does not apply to {}; it applies to {}",
                facts.name,
                problems_that(|facts| facts.takes(option))
            );
            ensure!(
                method.bug.is_none() || matches!(option, SearchOption::Bug(_)),
                "--bug runs the plain solver, so it cannot go with {option}"
            );
        }
        Ok(())
    }
}
