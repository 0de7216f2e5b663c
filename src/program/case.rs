//! A run, with all that has been made of it.

use std::sync::Arc;

use super::diagnosis::{Diagnosis, Standard};
use super::replay::{RunReplay, Staging};
use super::run::Run;
use crate::player::{Player, watch};
use crate::problems::{Format, Method, Puzzle};
use crate::text::printable;

pub(crate) struct Case {
    pub(super) run: Arc<Run>,
    pub(super) staging: Staging,
    pub(super) diagnosis: Diagnosis,
}

impl Case {
    pub(crate) fn new(run: Arc<Run>, standard: Option<&Standard>) -> Self {
        let staging = Staging::of(&run, standard.and_then(|standard| standard.board_in(&run)));
        let diagnosis = Diagnosis::of(&run, staging.game(), standard);
        Self { run, staging, diagnosis }
    }

    pub(crate) fn diagnosis(&self) -> &Diagnosis {
        &self.diagnosis
    }
}

impl Puzzle for Case {
    fn title(&self) -> String {
        self.run.outline.file.clone()
    }

    fn search(self: Arc<Self>, _: Method) -> Box<dyn Player> {
        watch(RunReplay::new(self))
    }

    /// An answer is the number of its node.
    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let found = answer
            .first()
            .and_then(|&node| self.run.nodes.get(node)?.answer)
            .map(|number| &self.run.answers[number as usize]);
        let text = found.map(|found| self.run.answer_text(found, found.moment)).unwrap_or_default();
        if format == Format::Json {
            serde_json::Value::from(text).to_string()
        } else {
            printable(&text)
        }
    }
}
