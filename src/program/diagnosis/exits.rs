//! A loop that is left before its candidates have had their turns, or a call that is not left when it should be.

use super::{FindingKind, LineFinding};
use crate::program::recording::{Ending, Limit, Statement, StatementKind, mentions};
use crate::program::run::{Fork, LoopTurn, Run};

pub(super) fn find(run: &Run) -> Option<LineFinding> {
    let mut heads = Vec::from_iter(run.turns.iter().map(|turn| turn.head));
    heads.sort_unstable();
    heads.dedup();
    heads
        .into_iter()
        .find_map(|head| left_early(run, run.outline.statement(head, StatementKind::Loop)?))
        .or_else(|| overrun(run))
}

/// A call has its answer, goes on as if it had not, and never comes back.
fn overrun(run: &Run) -> Option<LineFinding> {
    let is_fatal = matches!(
        run.ending,
        Ending::Crashed(..) | Ending::Overflowed(_) | Ending::Stopped(Limit::Depth)
    );
    let open = run.stack(run.last_open_call().filter(|_| is_fatal)?);
    let (id, test) = open
        .filter_map(|id| Some((id, run.call(id).test?)))
        .filter(|&(id, test)| {
            let statement = run.outline.statement(test.line, StatementKind::Test);
            let is_answered = run.node(run.call(id).node).answer.is_some_and(|answer| {
                statement.is_some_and(|test| test.governs(run.answers[answer as usize].line))
            });
            is_answered
                && !run.call(id).forks.is_empty()
                && ["==", ">="].iter().any(|sign| run.test_text(test).contains(sign))
        })
        .last()?;
    let line = run.outline.statement(test.line, StatementKind::Test)?.last;
    let text = format!(
        "{} has an answer, as {}, but no return follows line {line}. So it goes on to try more, and never comes back.",
        run.call_name(id),
        run.test_verdict(test)
    );
    Some(LineFinding::new(FindingKind::Flow, false, line, run.report_step(run.call(id).node), text))
}

fn left_early(run: &Run, each: &Statement) -> Option<LineFinding> {
    let outline = &run.outline;
    // A loop that looks for the first free place, and then branches, is meant to end there.
    let branches = outline
        .calls
        .iter()
        .filter(|site| each.governs(site.line) && run.solver.contains(&site.to))
        .count()
        > 1;
    let turns = || (0..).zip(&run.turns).filter(|(_, turn)| turn.head == each.line);
    let exit = |turn: &LoopTurn| {
        let is_exit = |statement: &&Statement| {
            matches!(statement.kind, StatementKind::Return | StatementKind::Break)
        };
        let has_left = !turn.went_on && run.call(turn.call).outcome.is_return();
        outline
            .statements(turn.last_line..=turn.last_line)
            .iter()
            .rfind(is_exit)
            .filter(|_| has_left)
    };
    let child = |number: u32, turn: &LoopTurn| {
        run.children(turn.call).find(|&child| run.call(child).turn == Some(number))
    };
    let after_call = turns()
        .filter(|(_, turn)| turn.has_called)
        .filter_map(|(number, turn)| Some((turn, exit(turn)?, child(number, turn)?)))
        .min_by_key(|&(_, _, child)| (run.succeeded(child), run.call(child).ended));
    let never_goes_on = !branches && turns().all(|(_, turn)| !(turn.has_called && turn.went_on));
    let word =
        |exit: &Statement| if exit.kind == StatementKind::Break { "break" } else { "return" };

    if let Some((turn, exit, child)) = after_call.filter(|_| never_goes_on) {
        let call = run.call(child);
        let guards = Vec::from_iter(
            outline
                .around(exit.line, StatementKind::Test)
                .filter(|test| test.line > each.line && !test.governs(call.from)),
        );
        let result = mentions(outline.code(call.from)).next().map(|target| target.word);
        let is_on_result = |test: &&Statement| {
            test.line == call.from
                || mentions(&test.text).any(|mention| Some(mention.word) == result)
        };
        let has_found =
            run.answers.iter().any(|answer| (call.began..=call.ended).contains(&answer.moment));
        let hands_on_success =
            run.succeeded(turn.call) && (exit.line == call.from || !guards.is_empty());
        if guards.iter().all(is_on_result) && !hands_on_success && (!has_found || guards.is_empty())
        {
            let text = format!(
                "{} tries {}, and then the {} on line {} ends its loop. No call ever tries a second candidate that passes.",
                run.call_name(turn.call),
                run.candidate_name(Fork::Call(child)),
                word(exit),
                exit.line
            );
            // Why take a choice back, if no other is to be tried?
            let is_sure = call.undo_line.is_some() && !has_found && run.answers.is_empty();
            return Some(LineFinding {
                harms_from: Some(call.ended),
                ..LineFinding::new(
                    FindingKind::Flow,
                    is_sure,
                    exit.line,
                    run.return_step(child),
                    text,
                )
            });
        }
    }

    // Where candidates are sorted, a refusal rightly ends the loop, and the test then compares sizes.
    let never_skips = turns().all(|(_, turn)| turn.has_called || !turn.went_on);
    let (number, turn, exit) = turns()
        .filter(|(_, turn)| !turn.has_called && !run.succeeded(turn.call))
        .find_map(|(number, turn)| Some((number, turn, exit(turn)?)))?;
    let test = turn.test.filter(|&test| {
        never_skips
            && !branches
            && (run.answers.is_empty() || test.helper.is_some())
            && !is_ordering(run.test_text(test))
    })?;
    let text = format!(
        "{} turns down {}, as {}, and the {} on line {} then ends its loop, with the other candidates untried.",
        run.call_name(turn.call),
        run.candidate_name(Fork::Turn(number)),
        run.test_verdict(test),
        word(exit),
        exit.line
    );
    let step = run.report_step(run.node_of(Fork::Turn(number)));
    Some(LineFinding {
        harms_from: Some(turn.began),
        ..LineFinding::new(FindingKind::Flow, false, exit.line, step, text)
    })
}

fn is_ordering(test: &str) -> bool {
    test.matches(['<', '>']).count() == 1
}
