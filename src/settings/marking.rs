//! Handing a puzzle's parts to `check/`, and the commands that show what it finds.

use std::iter;

use anyhow::{Context, Result, ensure};

use super::{CommandLine, Request, Settings, Start, ViewOptions, problems_that};
use crate::check::{AnswerChecker, AnswerReader, Exercise, Finding, Grade, Log};
use crate::input::{LongText, Source};
use crate::problems::{Asks, Bug, Facts, Method};

impl Settings {
    pub(crate) fn reader(&self) -> Option<&dyn AnswerReader> {
        self.parts.reader.as_deref()
    }

    pub(crate) fn answer_checker(&self, all: bool) -> Result<AnswerChecker<'_>> {
        let reader = self
            .reader()
            .with_context(|| format!("answers to {} cannot be checked", self.facts().name))?;
        // Which improvements a solver meets on its way to the best depends on its order.
        let last_only = self.facts().asks == Asks::Best;
        let all = all && !last_only;
        let exercise =
            Exercise { puzzle: self.puzzle(), reader, placed: self.placed(), all, last_only };
        // With a limit, a problem may use a solver that does not get lost on the way to the first answer.
        let limit = if all { u64::MAX } else { 1 };
        let answers = iter::once_with(move || self.answers(Some(limit))).flatten();
        let faulty = |bug| Some((bug, self.player_with(Method::with_bug(bug)).ok()?));
        Ok(AnswerChecker::new(
            exercise,
            Box::new(answers),
            |most| self.answers(Some(most)).count() as u64,
            self.bugs().into_iter().filter_map(faulty).collect(),
        ))
    }

    pub(super) fn judge_log(&self, path: &str) -> Result<Log> {
        ensure!(
            !self.method().is_chosen(),
            "--log follows the search in the log, so it cannot go with a search option"
        );
        let has_logs = |facts: &Facts| !facts.log_fields.is_empty();
        let refusal = || {
            format!(
                "--log does not apply to {}; it applies to {}",
                self.facts().name,
                problems_that(has_logs)
            )
        };
        ensure!(has_logs(self.facts()), refusal());
        self.judge(&Source::read(path)?).with_context(refusal)
    }

    /// `None` if this problem's logs cannot be judged.
    pub(crate) fn judge(&self, log: &Source) -> Option<Log> {
        let correct =
            Method::of_csp().filter_map(|method| Some((method, self.player_with(method).ok()?)));
        let has_digits = self.facts().log_fields.len() > 2;
        Log::judge(log, has_digits, self.reader()?, &self.bugs(), correct)
    }

    /// What is said about the log that is followed, if one is.
    pub(crate) fn log_finding(&self, all: bool) -> Option<Finding> {
        let (log, puzzle) = (self.log()?, self.fresh());
        let is_wrong = |denial: &Source| -> Result<bool> {
            let printout = LongText::from_reader(&denial.name, denial.text.as_bytes())?;
            Ok(puzzle.answer_checker(false)?.check(&printout).grade == Grade::Wrong)
        };
        let is_false = |denial: &Source| {
            puzzle.answers(Some(1)).next().is_some() && is_wrong(denial).unwrap_or(false)
        };
        Some(log.finding(all, self.notation(), is_false))
    }

    /// The bugs that this puzzle's solver can be given.
    pub(crate) fn bugs(&self) -> Vec<Bug> {
        let bugs = self.facts().bugs.iter().copied();
        bugs.filter(|&bug| self.admit(Method::with_bug(bug)).is_ok()).collect()
    }

    /// What to run to see a fault: the log's replay, or a solver with the same bug.
    pub(crate) fn command_to_see(&self, finding: &Finding) -> Option<CommandLine> {
        if let Some(step) = finding.step {
            let step = Some(step).filter(|&step| step != self.opening_step());
            return Some(
                self.request()
                    .command_line(None)
                    .seen_with(&ViewOptions { step, ..ViewOptions::default() }),
            );
        }
        let method = Method::with_bug(*finding.bugs.first().filter(|_| !finding.needs_log)?);
        Some(Request { method, ..self.request().clone() }.command_line(None))
    }

    /// The command that checks a log in `log.txt`, if this problem's logs can be judged. A log
    /// cannot go with moves by hand.
    pub(crate) fn command_to_check_a_log(&self) -> Option<CommandLine> {
        let request = Request { start: Start::Log("log.txt".into()), ..self.request().clone() };
        (!self.facts().log_fields.is_empty() && self.placed().is_empty())
            .then(|| request.command_line(Some("check")))
    }
}
