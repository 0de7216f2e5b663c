//! What the commands see of a sequence problem.

use std::sync::Arc;

use anyhow::Result;

use super::rules::{Question, Turn};
use super::solver::Sequence;
use crate::player::{Player, watch};
use crate::problems::{Format, Method, Puzzle};
use crate::text::{printable, printable_json};

pub(crate) struct SequencePuzzle<R>(pub(crate) R);

impl<R: Question> SequencePuzzle<R> {
    /// An answer is the `i` of each turn.
    pub(crate) fn turns(&self, answer: &[usize]) -> impl Iterator<Item = Turn> {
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

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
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
}
