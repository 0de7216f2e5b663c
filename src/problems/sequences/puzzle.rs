//! What the commands see of a sequence problem.

use anyhow::{Result, anyhow};

use super::rules::{Question, Turn};
use super::solver::Sequence;
use crate::player::{Player, watch};
use crate::problems::marking::AnswerReader;
use crate::problems::{Answers, Format, Method, Puzzle, Tally};
use crate::text::{printable, printable_json, separated};

pub(super) struct SequencePuzzle<R>(pub(super) R);

impl<R: Question> SequencePuzzle<R> {
    /// An answer is the `i` of each turn.
    pub(super) fn turns(&self, answer: &[usize]) -> impl Iterator<Item = Turn> {
        answer.iter().scan(0, |start, &i| {
            let turn = Turn { start: *start, i };
            *start = self.0.start_after(turn);
            Some(turn)
        })
    }
}

impl<R: Question> Puzzle for SequencePuzzle<R> {
    fn title(&self) -> String {
        self.0.title()
    }

    fn admit(&self, method: Method) -> Result<()> {
        self.0.admit(method)
    }

    fn player(&self, method: Method) -> Box<dyn Player> {
        watch(Sequence::new(self.0.clone(), method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let turns = self.turns(answer);
        if format == Format::Json {
            let items = serde_json::Value::from_iter(turns.map(|turn| self.0.json(turn)));
            return printable_json(items.to_string());
        }
        let texts: Vec<&str> = turns.map(|turn| self.0.text(turn)).collect();
        printable(&match format {
            Format::Line => texts.join(" "),
            _ => self.0.written(&texts),
        })
    }

    fn asks_for_all(&self) -> bool {
        R::ASKS_FOR_ALL
    }

    fn fast_answers(&self, _: Option<u64>) -> Option<Answers<'_>> {
        self.0.fast_answers()
    }

    fn fast_count(&self, _: Tally) -> Option<Result<u64>> {
        Some(u64::try_from(self.0.count()?).map_err(|_| {
            let most = separated(u64::MAX);
            anyhow!("there are more than {most} answers, the limit of a 64-bit counter")
        }))
    }

    fn methods_to_compare(&self) -> Vec<Method> {
        self.0.methods_to_compare()
    }

    fn race_example(&self) -> &'static [&'static str] {
        R::RACE_EXAMPLE
    }

    fn answer_reader(&self) -> Option<&dyn AnswerReader> {
        Some(self)
    }
}
