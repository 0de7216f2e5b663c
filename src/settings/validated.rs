//! A loaded puzzle, and a method that applies to it.

use std::iter;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum};

use super::log::{Log, LogOption};
use super::placed::PlacedOption;
use super::problem::ProblemArgs;
use super::{CommandLine, ViewOptions, check, grammar};
use crate::player::{CodeStyle, Listing, Player};
use crate::problems::{Answers, Bug, Method, Puzzle};
use crate::search::{Budget, Goal};

#[derive(Clone)]
pub(crate) struct Settings {
    /// What gives these settings again.
    pub(crate) line: CommandLine,
    pub(crate) puzzle: Arc<dyn Puzzle>,
    pub(crate) method: Method,
    /// With one, `puzzle` replays it.
    pub(crate) log: Option<Arc<Log>>,
}

#[derive(Args)]
struct NoOptions {}

impl Settings {
    /// Reads the matches of a command made by [`super::with_problems`].
    pub(crate) fn from_matches<O: Args>(matches: &ArgMatches) -> Result<(Self, O)> {
        let (problem, arguments) = matches.subcommand().context("no problem is named")?;
        let method = Method::from_arg_matches(arguments)?;
        check(problem, method)?;
        let options = O::from_arg_matches(arguments)?;
        let puzzle = ProblemArgs::from_arg_matches(matches)?.load()?;
        puzzle.admit(method)?;
        let line = CommandLine::from_matches(problem, arguments);
        let settings = Self { line, puzzle, method, log: None };
        let log = LogOption::from_arg_matches(arguments)?.log;
        let settings = match (log, PlacedOption::from_arg_matches(arguments)?.placed) {
            (Some(path), _) => settings.following(&path)?,
            (None, Some(moves)) => settings.placing(&moves)?,
            (None, None) => settings,
        };
        Ok((settings, options))
    }

    /// Parses a problem, its arguments and the options `O`. Any error is one line.
    pub(crate) fn parse<O: Args>(words: Vec<String>) -> Result<(Self, O)> {
        let command = grammar::with_problems::<O>(Command::new("unchoose"));
        let matches = grammar::parse(command, words).map_err(grammar::in_one_line)?;
        Self::from_matches(&matches)
    }

    /// The same for words that stand in a file, whose file names are relative to its `folder`.
    pub(crate) fn parse_in<O: Args>(folder: &Path, words: Vec<String>) -> Result<(Self, O)> {
        let command = grammar::with_problems::<O>(Command::new("unchoose"));
        let matches = grammar::parse(command, words).map_err(|error| match error.use_stderr() {
            true => grammar::in_one_line(error),
            false => anyhow!("--help names nothing to show"),
        })?;
        let (problem, arguments) = matches.subcommand().context("no problem is named")?;
        let line = CommandLine::from_matches(problem, arguments).relative_to(folder)?;
        Ok((Self::from_line(&line)?, O::from_arg_matches(arguments)?))
    }

    pub(crate) fn from_line(line: &CommandLine) -> Result<Self> {
        Self::parse::<NoOptions>(line.words(&[])).map(|(settings, _)| settings)
    }

    /// For a problem from another crate, which no command line names.
    pub(crate) fn unnamed(puzzle: impl Puzzle + 'static) -> Self {
        Self {
            line: CommandLine::default(),
            log: None,
            puzzle: Arc::new(puzzle),
            method: Method::default(),
        }
    }

    /// The same question at another size, for a problem that has one.
    pub(crate) fn resized(&self, size: usize) -> Result<Self> {
        self.puzzle
            .size()
            .with_context(|| format!("{} has no size to change", self.puzzle.title()))?;
        Self::from_line(&CommandLine { arguments: vec![size.to_string()], ..self.line.clone() })
    }

    /// These settings for each puzzle of a file that holds many.
    pub(crate) fn batch(&self) -> Option<impl Iterator<Item = Self>> {
        Some(self.puzzle.batch()?.map(|puzzle| Self { puzzle, ..self.clone() }))
    }

    /// These settings or, if no input was typed, the problem's example for a race.
    pub(crate) fn for_race(self) -> Result<Self> {
        let example = self.puzzle.race_example();
        if example.is_empty() || !self.line.arguments.is_empty() {
            return Ok(self);
        }
        let mut words = self.line.words(&[]);
        words.extend(example.iter().map(|&word| word.into()));
        Self::parse::<NoOptions>(words).map(|(settings, _)| settings)
    }

    /// The bugs that this puzzle's solver can be given.
    pub(crate) fn bugs(&self) -> Vec<Bug> {
        let applies = |&bug: &Bug| {
            check(&self.line.problem, Method::with_bug(bug))
                .and_then(|()| self.puzzle.admit(Method::with_bug(bug)))
                .is_ok()
        };
        Bug::value_variants().iter().copied().filter(applies).collect()
    }

    /// What the solver prints: up to `limit` answers, by a fast solver if it may take one.
    pub(crate) fn answers(&self, limit: Option<u64>) -> Answers<'_> {
        let most = limit.unwrap_or(u64::MAX);
        if self.puzzle.obstacle().is_some() {
            return Box::new(iter::empty());
        }
        if !self.method.is_chosen()
            && let Some(answers) = self.puzzle.fast_answers(limit)
        {
            return Box::new((0..most).zip(answers).map(|(_, answer)| answer));
        }
        let mut player = self.player().with_limit(most);
        if self.method.bug == Some(Bug::SharedSolution) {
            // Every recorded answer is the working state itself, as it stands when the search ends.
            player.seek(Goal::END, Budget::unlimited());
            return Box::new((0..player.position().totals.solutions).map(move |_| player.answer()));
        }
        Box::new(iter::from_fn(move || player.next_answer()))
    }

    /// The search, at step 0.
    pub(crate) fn player(&self) -> Box<dyn Player> {
        self.puzzle.player(self.method)
    }

    /// The search as this view shows it.
    pub(crate) fn player_for(&self, view: &ViewOptions) -> Box<dyn Player> {
        let player = self.player();
        let sets = CodeStyle { listing: Listing::Sets, ..view.code_style() };
        // That listing returns at the first solution. Where there is one, the search does as it says.
        let stops =
            view.listing == Listing::First && player.code(view.code_style()) != player.code(sets);
        if stops { player.with_limit(1) } else { player }
    }

    /// The settings that this command line names, such as `queens 4 --by columns`.
    #[cfg(test)]
    pub(crate) fn of(line: &str) -> Self {
        Self::parse::<NoOptions>(shlex::split(line).unwrap()).unwrap().0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_spelling_prints_back_as_one_command_line() {
        for (typed, printed) in [
            ("", "unchoose queens"),
            ("6", "unchoose queens 6"),
            ("--by columns 6", "unchoose queens 6 --by columns"),
            ("--given 0,1 queens --given=2,0 4", "unchoose queens 4 --given 0,1 --given 2,0"),
        ] {
            let line = Settings::of(typed).line;
            assert_eq!(line.typed(&[]), printed);
            assert_eq!(Settings::from_line(&line).unwrap().line, line);
        }
    }
}
