//! A run, with all that has been made of it.

use std::sync::Arc;

use super::diagnosis::{Diagnosis, Standard};
use super::replay::{PicturePlan, RunReplay};
use super::run::Run;
use crate::player::{Player, watch};
use crate::problems::{Format, Method, Puzzle};
use crate::text::{printable, printable_json};

pub(crate) struct RecordedProgram {
    pub(super) run: Arc<Run>,
    pub(super) plan: PicturePlan,
    pub(super) diagnosis: Diagnosis,
    /// Of its tree.
    pub(super) levels: usize,
}

impl RecordedProgram {
    pub(crate) fn new(run: Arc<Run>, standard: Option<&Standard>) -> Self {
        let plan = PicturePlan::of(&run, standard.and_then(|standard| standard.board_in(&run)));
        let diagnosis = Diagnosis::of(&run, plan.game(), standard);
        // The nodes go level by level.
        let levels = run.level(run.nodes.len() as u32 - 1);
        Self { run, plan, diagnosis, levels }
    }

    pub(crate) fn diagnosis(&self) -> &Diagnosis {
        &self.diagnosis
    }
}

impl Puzzle for RecordedProgram {
    fn title(&self) -> String {
        printable(&self.run.outline.file)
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
            printable_json(serde_json::Value::from(text).to_string())
        } else {
            printable(&text)
        }
    }
}
