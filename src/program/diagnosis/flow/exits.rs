//! A loop that is left before its candidates have had their turns.

use std::collections::BTreeSet;

use super::flow;
use crate::program::diagnosis::LineFinding;
use crate::program::recording::{Statement, StatementKind, mentions};
use crate::program::run::{CallId, Fork, LoopTurn, Run};

pub(super) fn find(run: &Run) -> Option<LineFinding> {
    let sites = || run.solver_lines().filter(|&line| run.recurses_on(line));
    let heads: BTreeSet<_> = sites()
        .filter_map(|line| Some(run.outline.around(line, StatementKind::Loop).next()?.line))
        .collect();
    heads.into_iter().find_map(|line| {
        let each = SearchLoop { run, head: run.outline.statement(line, StatementKind::Loop)? };
        each.left_after_call()
            .or_else(|| each.left_after_refusal())
            .or_else(|| each.never_reached())
    })
}

struct SearchLoop<'a> {
    run: &'a Run,
    head: &'a Statement,
}

impl SearchLoop<'_> {
    fn turns(&self) -> impl Iterator<Item = (u32, &LoopTurn)> {
        (0..).zip(&self.run.turns).filter(|(_, turn)| turn.head == self.head.line)
    }

    /// A loop that looks for the first free place, and then branches, is meant to end there.
    fn branches(&self) -> bool {
        let sites = self.run.outline.calls.iter().filter(|site| self.run.solver.contains(&site.to));
        sites.filter(|site| self.head.governs(site.line)).count() > 1
    }

    /// The return or the break by which a turn leaves the loop.
    fn exit(&self, turn: &LoopTurn) -> Option<&Statement> {
        let statement = |kind| self.run.outline.statement(turn.last_line, kind);
        let has_left = !turn.went_on && self.run.call(turn.call).outcome.is_return();
        statement(StatementKind::Return).or(statement(StatementKind::Break)).filter(|_| has_left)
    }

    fn left_after_call(&self) -> Option<LineFinding> {
        let run = self.run;
        if self.branches() || self.turns().any(|(_, turn)| turn.has_called && turn.went_on) {
            return None;
        }
        let exits =
            self.turns().filter(|(_, turn)| turn.has_called).filter_map(|(number, turn)| {
                let child =
                    run.children(turn.call).find(|&child| run.call(child).turn == Some(number))?;
                Some((turn.call, self.exit(turn)?, child))
            });
        let (caller, exit, child) =
            exits.min_by_key(|&(_, _, child)| (run.succeeded(child), run.call(child).ended))?;
        if self.has_a_reason(exit, caller, child) {
            return None;
        }
        let text = format!(
            "{} tries {}, and then the {} on line {} ends its loop. \
             No call ever tries a second candidate that passes.",
            run.call_name(caller),
            run.candidate_name(Fork::Call(child)),
            word(exit),
            exit.line
        );
        // Why take a choice back, if no other is to be tried?
        let has_choices = run.calls.iter().any(|call| call.forks.len() > 1);
        let is_sure = run.call(child).undo_line.is_some() && run.answers.is_empty() && has_choices;
        Some(
            flow(is_sure, exit.line, run.return_step(child), text)
                .harming_from(run.call(child).ended),
        )
    }

    /// Whether the exit hands a success on, or depends on more than how the call came out.
    fn has_a_reason(&self, exit: &Statement, caller: CallId, child: CallId) -> bool {
        let (run, call) = (self.run, self.run.call(child));
        let tests = run.outline.around(exit.line, StatementKind::Test);
        let guards = Vec::from_iter(
            tests.filter(|test| test.line > self.head.line && !test.governs(call.from)),
        );
        let result = run.outline.target(call.from);
        let is_on_result = |test: &&Statement| {
            test.line == call.from || mentions(&test.text).any(|mention| mention.word == result)
        };
        let has_found =
            run.answers.iter().any(|answer| (call.began..=call.ended).contains(&answer.moment));
        if guards.is_empty() {
            return run.succeeded(caller) && exit.line == call.from;
        }
        run.succeeded(caller) || has_found || !guards.iter().all(is_on_result)
    }

    fn left_after_refusal(&self) -> Option<LineFinding> {
        let run = self.run;
        let refused = || self.turns().filter(|(_, turn)| !turn.has_called);
        if self.branches() || refused().any(|(_, turn)| turn.went_on) {
            return None;
        }
        let mut failed = refused().filter(|(_, turn)| !run.succeeded(turn.call));
        let (number, turn, exit) =
            failed.find_map(|(number, turn)| Some((number, turn, self.exit(turn)?)))?;
        // Where candidates are sorted, a refusal rightly ends the loop, and the test then compares sizes.
        let test =
            turn.test.filter(|&test| run.test_text(test).matches(['<', '>']).count() != 1)?;
        let text = format!(
            "{} turns down {}, as {}, and the {} on line {} then ends its loop, \
             with the other candidates untried.",
            run.call_name(turn.call),
            run.candidate_name(Fork::Turn(number)),
            run.test_verdict(test),
            word(exit),
            exit.line
        );
        let step = run.report_step(run.node_of(Fork::Turn(number)));
        let finding = flow(false, exit.line, step, text).harming_from(turn.began);
        (run.answers.is_empty() || test.helper.is_some()).then_some(finding)
    }

    /// An outer loop looks for an empty square, and a return that belongs under that test stands beside it.
    fn never_reached(&self) -> Option<LineFinding> {
        let (run, outline) = (self.run, &self.run.outline);
        let test = outline.around(self.head.line, StatementKind::Test).next()?;
        let outer = outline.around(test.line, StatementKind::Loop).last()?;
        let is_beside = |line| {
            let is_guarded =
                outline.around(line, StatementKind::Test).any(|test| test.line > outer.line);
            line > test.last
                && outer.governs(line)
                && !is_guarded
                && outline.returns(line).is_some()
        };
        let mut calls =
            run.each_call().filter(|&(id, _)| run.answers.is_empty() && !run.succeeded(id));
        let (id, call) = calls.find(|(_, call)| !call.has_looped && is_beside(call.last_line))?;
        let text = format!(
            "{} returns on line {} before it has tried anything. \
             That return is not under the test on line {}, so it ends the loop on line {} early.",
            run.call_name(id),
            call.last_line,
            test.line,
            outer.line
        );
        Some(flow(false, call.last_line, run.report_step(call.node), text).harming_from(0))
    }
}

fn word(exit: &Statement) -> &'static str {
    if exit.kind == StatementKind::Break { "break" } else { "return" }
}
