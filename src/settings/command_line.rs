//! A problem and its options as they were typed, so that they can be changed and shown again.

use std::path::Path;

use anyhow::{Result, ensure};
use clap::ArgMatches;
use clap::parser::ValueSource;

use super::grammar::problems;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CommandLine {
    pub(crate) problem: String,
    pub(crate) arguments: Vec<String>,
    /// Long names without their dashes. A flag has no value.
    pub(crate) options: Vec<(String, Option<String>)>,
}

impl CommandLine {
    /// The problem with no arguments: its built-in example.
    pub(crate) fn new(problem: &str) -> Self {
        Self { problem: problem.into(), ..Self::default() }
    }

    /// Keeps what belongs to the problem and its search, and leaves the verb's own options.
    pub(super) fn from_matches(problem: &str, matches: &ArgMatches) -> Self {
        let mut line = Self::new(problem);
        let problems = problems();
        for arg in problems
            .find_subcommand(problem)
            .into_iter()
            .flat_map(|problem| problem.get_arguments())
        {
            let id = arg.get_id().as_str();
            if matches.value_source(id) != Some(ValueSource::CommandLine) {
                continue;
            }
            for value in matches.get_raw(id).into_iter().flatten() {
                let value = value.to_string_lossy().into_owned();
                match arg.get_long() {
                    Some(long) => line
                        .options
                        .push((long.into(), arg.get_action().takes_values().then_some(value))),
                    None => line.arguments.push(value),
                }
            }
        }
        line
    }

    /// With its files looked for in `folder`. An argument is a file if its help calls it FILE.
    pub(super) fn relative_to(mut self, folder: &Path) -> Result<Self> {
        let problems = problems();
        let problem = problems.find_subcommand(&self.problem);
        for arg in problem.into_iter().flat_map(|problem| problem.get_arguments()) {
            let kind = arg.get_value_names().and_then(<[_]>::first);
            let Some(kind) = kind.filter(|kind| kind.starts_with("FILE")) else {
                continue;
            };
            let value = match arg.get_long() {
                Some(long) => self
                    .options
                    .iter_mut()
                    .find(|option| option.0 == long)
                    .and_then(|option| option.1.as_mut()),
                None => self.arguments.first_mut(),
            };
            if let Some(value) = value {
                ensure!(value != "-", "standard input cannot be read here; name a file");
                let path = folder.join(&*value);
                // Otherwise it is the puzzle itself, as text.
                if kind == "FILE" || path.exists() {
                    *value = path.to_string_lossy().into();
                }
            }
        }
        Ok(self)
    }

    /// The words after the program's name, with these further options among them.
    pub(crate) fn words(&self, more_options: &[(String, Option<String>)]) -> Vec<String> {
        let looks_like_option = |word: &String| word.starts_with('-') && word != "-";
        let options =
            self.options.iter().chain(more_options).flat_map(|(name, value)| match value {
                Some(value) if looks_like_option(value) => vec![format!("--{name}={value}")],
                _ => std::iter::once(format!("--{name}")).chain(value.clone()).collect(),
            });
        let mut words = vec![self.problem.clone()];
        if self.arguments.iter().any(looks_like_option) {
            words.extend(options.chain(["--".into()]).chain(self.arguments.clone()));
        } else {
            words.extend(self.arguments.iter().cloned().chain(options));
        }
        words
    }

    /// What to type in a shell, such as `unchoose queens 6 --step 12`.
    pub(crate) fn typed(&self, more_options: &[(String, Option<String>)]) -> String {
        format!("unchoose {}", quoted(self.words(more_options).iter().map(String::as_str)))
    }
}

/// Words as a shell reads them back. shlex would quote every comma, and squares are full of them.
pub(super) fn quoted<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quote = |word: &str| {
        let plain =
            !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_,./=+:".contains(c));
        if plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}
