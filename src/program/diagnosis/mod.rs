//! Looking for bugs in a run. A sure finding must never be wrong, so whatever a program could mean is a question.

mod alias;
mod endless;
mod exits;
mod kept;
mod refusals;
mod results;
mod rule;
mod undo;

use std::fmt;

use serde::Serialize;

pub(crate) use rule::Standard;

use super::board::GameBoard;
use super::recording::{Ending, Line, Moment};
use super::run::{CallId, NodeId, Run};
use crate::search::Status;
use crate::text::{counted, listed};

#[derive(Clone, Serialize)]
pub(crate) struct Diagnosis {
    #[serde(skip)]
    pub(crate) file: String,
    pub(crate) function: String,
    pub(crate) calls: u64,
    /// Causes come before symptoms.
    pub(crate) findings: Vec<LineFinding>,
    /// What else the user should know, such as what was not checked.
    #[serde(skip)]
    pub(crate) notes: Vec<String>,
    /// What was looked for, as a list in a sentence.
    #[serde(skip)]
    checked: String,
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
}

impl Diagnosis {
    pub(super) fn of(run: &Run, board: Option<&GameBoard>, standard: Option<&Standard>) -> Self {
        let mut findings: Vec<LineFinding> =
            alias::find(run).into_iter().chain(undo::find(run)).collect();
        findings.extend(
            [results::find(run), exits::find(run), endless::find(run)].into_iter().flatten(),
        );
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
        findings.extend(crash(run, &findings));
        findings.sort_by_key(|finding| {
            (
                matches!(finding.kind, FindingKind::Rule | FindingKind::Crash),
                !finding.sure,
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
            findings,
            notes,
            checked: listed(checked),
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
        format!("Nothing was found in this run. It was checked for {}.", self.checked)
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

/// An overflow that endless recursion explains is not told twice.
fn crash(run: &Run, findings: &[LineFinding]) -> Option<LineFinding> {
    let (line, what) = match &run.ending {
        Ending::Crashed(line, text) => (*line, format!("raises {}", text.trim_end_matches('.'))),
        Ending::Overflowed(line)
            if !findings.iter().any(|finding| finding.kind == FindingKind::Endless) =>
        {
            (*line, "runs out of stack".into())
        }
        _ => return None,
    };
    let open =
        run.last_open_call().filter(|&id| !run.call(run.call(id).outermost).outcome.is_return());
    let (step, path) = match open {
        Some(id) => {
            (run.latest_step(id), format!("The calls that led there: {}.", path_to(run, id)))
        }
        None => (run.node(0).last_step, format!("That is after `{}` has returned.", run.name())),
    };
    Some(LineFinding::new(
        FindingKind::Crash,
        true,
        line,
        step,
        format!("Line {line} {what}. {path}"),
    ))
}

/// Such as "solve(0) › solve(1)", without the middle of a long one.
fn path_to(run: &Run, id: CallId) -> String {
    const END: usize = 3;
    let mut stack = Vec::from_iter(run.stack(id));
    stack.reverse();
    let name = |(depth, &call): (usize, &CallId)| match depth {
        _ if depth < END || depth + END >= stack.len() || stack.len() == 2 * END + 1 => {
            Some(run.call_name(call))
        }
        END => Some(format!("({} more)", stack.len() - 2 * END)),
        _ => None,
    };
    Vec::from_iter(stack.iter().enumerate().filter_map(name)).join(" › ")
}

impl Run {
    /// The step at which a node reports its solution or its failure, or else is placed.
    fn report_step(&self, id: NodeId) -> u32 {
        let (node, status) = (self.node(id), self.status(id));
        let reports =
            !node.is_pruned() && status != Status::Open && (id != 0 || status != Status::Failed);
        node.first_step + u32::from(reports)
    }

    /// The step at which a call returns.
    fn return_step(&self, id: CallId) -> u32 {
        self.node(self.call(id).node).last_step
    }

    /// The last step within a call.
    fn latest_step(&self, id: CallId) -> u32 {
        let node = self.call(id).node;
        self.node(node)
            .children
            .clone()
            .last()
            .map_or(self.report_step(node), |child| self.node(child).last_step)
    }
}
