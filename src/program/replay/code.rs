//! The program's own source, with its current line and its locals.

use clap::ValueEnum;

use super::RunReplay;
use crate::player::{Code, CodeLine, Flaw, Language, Local, Tag};
use crate::program::recording::{GLOBALS, Kind, Line, Variable};
use crate::program::run::{Fork, NodeId, TestResult};
use crate::search::Event;

const TAB: &str = "    ";
/// The characters for the value of one local.
const VALUE: usize = 28;
/// So many entries of a local are searched for a leftover.
const ENTRIES: usize = 200;

impl RunReplay {
    pub(super) fn listing(&self, last: Option<Event<NodeId>>) -> Code {
        let (run, findings, at) =
            (self.run(), &self.program.diagnosis.findings, self.step_moment(last));
        let outline = &run.outline;
        let finding = findings.iter().find(|finding| finding.step == at.step);
        let current = finding.map_or_else(|| self.current_line(last), |finding| finding.line);
        let digits = outline.lines.len().to_string().len();
        let line = |(number, text): (Line, &String)| {
            let text = text.trim_end().replace('\t', TAB);
            // Half the indentation leaves more of each line in a narrow pane.
            let indent = (text.len() - text.trim_start_matches(' ').len()).div_ceil(2);
            let on_it = || findings.iter().filter(|finding| finding.line == number);
            CodeLine {
                text: format!("{number:digits$} {:indent$}{}", "", text.trim_start_matches(' ')),
                tag: last.filter(|_| number == current).map(|event| Tag::of(event.kind())),
                flaw: on_it()
                    .map(|finding| if finding.sure { Flaw::Bug } else { Flaw::Doubt })
                    .min(),
            }
        };
        let language = Language::from_str(&outline.language, true).unwrap_or_default();
        let code = Code {
            language,
            lines: (1..).zip(&outline.lines).map(line).collect(),
            start: current.saturating_sub(1) as usize,
            ..Code::default()
        };

        let test = self.refusal(last).map(|test| test.line);
        let is_shown = |variable: &Variable| {
            let is_own = variable.holder == run.call(at.call).variables;
            let is_on_board = self.program.plan.shows(&variable.name);
            !is_on_board
                && (is_own
                    || variable.holder != GLOBALS
                    || run.solver_lines().any(|line| outline.names(line, variable.word())))
        };
        let mut variables =
            Vec::from_iter(run.variables(at.call, at.moment).into_iter().filter(is_shown));
        variables.sort_by_key(|variable| variable.value.container().is_some());
        let is_tested = |variable: &&Variable| {
            variable.value.container().is_some()
                && test.is_some_and(|line| outline.names(line, variable.word()))
        };
        // Of several that a test names, only one need have decided it.
        let tested = Vec::from_iter(variables.iter().filter(is_tested));
        let path = self.open_calls(&at);
        let is_stale = |id| {
            let mut entries = run.history.entries(id, at.moment).take(ENTRIES);
            run.history.kind(id) != Kind::Object
                && entries.any(|(key, _)| run.is_left_behind((id, key), at.moment, &path))
        };
        let local = |variable: &Variable| Local {
            name: variable.name.clone(),
            value: run.history.show_within(variable.value, at.moment, VALUE),
            blamed: tested == [variable],
            stale: !run.is_on_way_out(at.call, at.moment)
                && variable.value.container().is_some_and(is_stale),
        };
        Code { locals: variables.iter().map(local).collect(), ..code }
    }

    fn refusal(&self, last: Option<Event<NodeId>>) -> Option<TestResult> {
        match (last?, self.run().node(last?.choice().unwrap_or(self.node)).fork?) {
            (Event::Prune(_), Fork::Turn(turn)) => self.run().turn(turn).test,
            (Event::Fail, Fork::Call(call)) => self.run().call(call).test,
            _ => None,
        }
    }

    fn current_line(&self, last: Option<Event<NodeId>>) -> Line {
        let run = self.run();
        let id = last.and_then(Event::choice).unwrap_or(self.node);
        let (node, call) = (run.node(id), run.call(run.call_of(id)));
        let line = match (last, node.fork) {
            (None, _) => run.outline.function(call.function).line,
            (Some(Event::Solution), _) => {
                node.answer.map_or(call.last_line, |answer| run.answers[answer as usize].line)
            }
            (Some(Event::Prune(_)), Some(Fork::Turn(turn))) => {
                run.turn(turn).test.map_or(run.turn(turn).last_line, |test| test.line)
            }
            (Some(Event::Place(_)), Some(Fork::Turn(turn))) => run.turn(turn).head,
            (Some(_), Some(Fork::Turn(turn))) => run.turn(turn).last_line,
            (Some(Event::Place(_)), _) => call.from,
            (Some(Event::Backtrack(_)), _) => call.undo_line.unwrap_or(call.from),
            (Some(_), _) => call.last_line,
        };
        if (1..=run.outline.lines.len()).contains(&(line as usize)) {
            line
        } else {
            run.outline.function(call.function).line
        }
    }
}
