//! Looking for bugs in a run. A sure finding must never be wrong, so whatever a program could mean is a question.

mod alias;
mod crash;
mod endless;
mod flow;
mod rule;
mod undo;
mod working;

use std::fmt;

use serde::Serialize;

pub(crate) use rule::Standard;

use super::board::GameBoard;
use super::recording::{Ending, Line, Moment};
use super::run::Run;
use working::Working;

use crate::text::{counted, listed};

/// So many calls or writes show a habit.
const SAMPLE: usize = 2_000;

#[derive(Clone, Serialize)]
pub(crate) struct Diagnosis {
    #[serde(skip)]
    pub(crate) file: String,
    pub(crate) function: String,
    pub(crate) calls: u64,
    #[serde(skip)]
    pub(crate) answers: usize,
    /// Causes come before symptoms.
    pub(crate) findings: Vec<LineFinding>,
    /// What else the user should know, such as what was not checked.
    #[serde(skip)]
    pub(crate) notes: Vec<String>,
    /// What was looked for, as a list in a sentence.
    #[serde(skip)]
    checked: String,
    #[serde(skip)]
    is_whole: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct LineFinding {
    pub(crate) kind: FindingKind,
    pub(crate) sure: bool,
    pub(crate) line: Line,
    pub(crate) step: u32,
    pub(crate) text: String,
    /// From when on it can have done harm, if lost or illegal answers would make it sure.
    #[serde(skip)]
    harms_from: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FindingKind {
    Alias,
    Undo,
    Flow,
    Endless,
    Rule,
    Crash,
}

impl fmt::Display for FindingKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl LineFinding {
    fn new(kind: FindingKind, sure: bool, line: Line, step: u32, text: String) -> Self {
        Self { kind, sure, line, step, text, harms_from: None }
    }

    #[must_use]
    fn harming_from(self, moment: Moment) -> Self {
        Self { harms_from: Some(moment), ..self }
    }
}

impl Diagnosis {
    pub(super) fn of(run: &Run, board: Option<&GameBoard>, standard: Option<&Standard>) -> Self {
        let working = Working::all(run);
        let mut findings = Vec::from_iter(
            [alias::find(run, &working), alias::shared_rows(run), endless::find(run)]
                .into_iter()
                .flatten(),
        );
        findings.extend(flow::find(run, &working).chain(undo::find(run, &working)));
        let mut notes = Vec::from_iter(ending_note(run));
        let mut checked = vec![
            "answers that change after they are stored".to_owned(),
            "choices that are not undone".into(),
            "results that get lost".into(),
            "loops that end too soon".into(),
            "endless recursion".into(),
            "crashes".into(),
        ];
        match standard.map(|standard| (standard, rule::judge(run, standard))) {
            Some((standard, Some(judgement))) => {
                judgement.weigh(&mut findings);
                checked.push(format!("breaches of the rules of {}", standard.title));
            }
            Some((standard, None)) => notes.push(format!(
                "No variable of `{}` was found to hold the board of {}, so its rules were not checked.",
                run.name(),
                standard.title
            )),
            None => notes.extend(board.map(|board| {
                format!("To hold `{}` to the puzzle's rules too, add --as '{}'.", board.variable, board.arguments(run))
            })),
        }
        findings.extend(crash::find(run, &findings));
        findings.sort_by_key(|finding| {
            (
                matches!(finding.kind, FindingKind::Rule | FindingKind::Crash),
                !finding.sure,
                finding.kind == FindingKind::Undo,
                finding.step,
            )
        });
        for finding in
            findings.iter_mut().filter(|finding| !finding.sure && !finding.text.ends_with('?'))
        {
            finding.text += " Is that meant?";
        }
        Self {
            file: run.outline.file.clone(),
            function: run.name().into(),
            calls: run.calls.len() as u64,
            answers: run.answers.len(),
            findings,
            notes,
            checked: listed(checked),
            is_whole: ending_note(run).is_none(),
        }
    }

    /// For the screen, before the first step and after the last.
    pub(crate) fn in_short(&self) -> String {
        let gist = match self.findings.len() {
            0 => "No bug of the kinds that are looked for was found.".into(),
            1 => "Press f for the finding.".into(),
            count => format!("Press f for each of the {count} findings."),
        };
        [gist].iter().chain(&self.notes).cloned().collect::<Vec<_>>().join(" ")
    }

    /// What to say when there is no finding.
    pub(crate) fn all_clear(&self) -> String {
        let part =
            if self.is_whole { "this run" } else { "the part of this run that was recorded" };
        format!("Nothing was found in {part}. It was checked for {}.", self.checked)
    }
}

fn ending_note(run: &Run) -> Option<String> {
    let calls = counted(run.calls.len() as u64, "call");
    match &run.ending {
        Ending::Ended | Ending::Crashed(..) | Ending::Overflowed(_) => None,
        Ending::Starved(line) => {
            Some(format!("The program wanted more input on line {line}, and ended there."))
        }
        Ending::Stopped(limit) => {
            Some(format!("The program was stopped {}, after {calls}.", limit.worded()))
        }
        Ending::CutShort => Some(format!("The recording is cut short, after {calls}.")),
    }
}
