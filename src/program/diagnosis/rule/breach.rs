//! The first place where a run parts from the rules, as a finding.

use super::board_log::BoardLog;
use super::standard::Standard;
use crate::check::{Attempt, Breach};
use crate::program::board::{Game, GameBoard};
use crate::program::diagnosis::{FindingKind, LineFinding};
use crate::program::recording::{Line, Moment, StatementKind};
use crate::program::run::{CallId, Fork, NodeId, Run};
use crate::scene::Square;

/// A finding, and when it happens.
pub(super) struct FirstBreach {
    pub(super) finding: LineFinding,
    pub(super) moment: Moment,
    pub(super) is_illegal: bool,
}

/// The first illegal choice that is built on, or legal one that is never tried.
pub(super) fn first(
    run: &Run,
    standard: &Standard,
    board: &GameBoard,
    board_log: &BoardLog,
    has_ended: bool,
) -> Option<FirstBreach> {
    let (review, _) = standard.reader.review(&board_log.log, &[])?;
    let fault =
        review.fault.or(review.unfinished).filter(|fault| has_ended || !fault.is_at_the_end)?;
    let first_node = board_log.log.first().map(|entry| entry.line as NodeId);
    let id = first_node.map_or(0, |_| fault.line as NodeId);
    let (node, call) = (run.node(id), run.call(run.call_of(id)));
    let counting = if board.origin == Square::default() {
        ""
    } else {
        " (Rows and columns count from 0 here.)"
    };
    let is_illegal = matches!(fault.breach, Breach::Illegal(_));
    let (line, step, text) = match fault.breach {
        Breach::Illegal(objection) => {
            let turn = if let Some(Fork::Turn(turn)) = node.fork { Some(turn) } else { call.turn };
            let test = turn.and_then(|turn| run.turn(turn).test);
            let passes =
                test.map(|test| format!("{}, and ", run.test_verdict(test))).unwrap_or_default();
            let line = test
                .map(|test| test.line)
                .or(turn.map(|turn| run.turn(turn).head))
                .unwrap_or(call.from);
            (
                line,
                node.first_step,
                format!("{objection}{counting} Yet {passes}the search builds on it."),
            )
        }
        Breach::Untried { attempt, after } => {
            let at_start = || first_node.map(|first| run.node(first).parent).unwrap_or_default();
            let caller =
                chooser(run, run.call_of(after.map_or_else(at_start, |line| line as NodeId)));
            let (board_of, (name, piece)) =
                (run.call_name(caller), untried(run, board, caller, attempt)?);
            let mut forks = run.call(caller).forks.iter().copied();
            if let Some(fork @ Fork::Turn(turn)) =
                forks.find(|&fork| board.tried(run, fork) == Some(piece))
                && let Some(test) = run.turn(turn).test
            {
                let text = format!(
                    "{board_of} turns down {name}, which breaks no rule: {}.",
                    run.test_verdict(test)
                );
                (test.line, run.report_step(run.node_of(fork)), text)
            } else {
                let text = format!(
                    "From the board of {board_of}, the search never tries {name}, which breaks no rule."
                );
                (refusing_line(run, caller, standard.side), run.latest_step(caller), text)
            }
        }
        Breach::Other => (call.from, node.first_step, fault.sentence + counting),
    };
    let moment = if fault.is_at_the_end { run.last_moment } else { call.began };
    Some(FirstBreach {
        finding: LineFinding::new(FindingKind::Rule, false, line, step, text),
        moment,
        is_illegal,
    })
}

/// A base case that takes a board for an answer before it is full.
pub(super) fn premature(
    run: &Run,
    standard: &Standard,
    board_log: &BoardLog,
) -> Option<LineFinding> {
    let (id, pieces) = board_log.unfinished.filter(|_| board_log.solutions.is_empty())?;
    let caller = run.node(id).fork?.call()?;
    let (call, full) = (run.call(caller), standard.pieces_in_full());
    // A call that returns a board may have filled a copy.
    if call.outcome.value().is_some_and(|value| value.container().is_some()) {
        return None;
    }
    let (line, cause) = match call.test.filter(|test| test.held && !call.has_looped) {
        Some(test) if pieces + standard.side >= full => (test.line, run.test_verdict(test)),
        None if call.has_looped && run.succeeded(caller) => {
            (call.last_line, format!("Line {} reports success", call.last_line))
        }
        _ => return None,
    };
    let what = if standard.game == Game::Queens { "queens" } else { "digits" };
    let text = format!(
        "{cause}, and so this board is taken for an answer. It has {pieces} of its {full} {what}."
    );
    Some(LineFinding::new(FindingKind::Rule, false, line, run.report_step(id), text))
}

/// The call that makes the next choice. Some only step over a square that is filled.
fn chooser(run: &Run, id: CallId) -> CallId {
    let next = |&id: &CallId| match run.call(id).forks[..] {
        [Fork::Call(only)] if run.call(only).turn.is_none() => Some(only),
        _ => None,
    };
    std::iter::successors(Some(id), next).last().unwrap_or(id)
}

/// Its name in the program's own numbers, and the piece. `None` if it is tried after all, and a leftover hid that.
fn untried(
    run: &Run,
    board: &GameBoard,
    caller: CallId,
    Attempt { mut square, digit }: Attempt,
) -> Option<(String, (Square, usize))> {
    // The checker cannot tell rows from columns on a board that is its own mirror image.
    let pieces = board.at_start(run, caller);
    let is_diagonal = pieces.iter().all(|piece| piece.square.row == piece.square.col);
    if board.game == Game::Queens
        && is_diagonal
        && board.goes_by_columns()
        && square.row == pieces.len()
    {
        square = Square::new(square.col, square.row);
    }
    let has_it = |child| {
        board
            .at_start(run, child)
            .iter()
            .any(|piece| (piece.square, piece.digit) == (square, digit))
    };
    let place = Square::new(square.row + board.origin.row, square.col + board.origin.col);
    let name = if digit == 0 { place.to_string() } else { format!("digit {digit} in {place}") };
    Some((name, (square, digit))).filter(|_| !run.children(caller).any(has_it))
}

/// The test that turns a call's candidates down or, if its loop has too few, the head of that.
fn refusing_line(run: &Run, id: CallId, side: usize) -> Line {
    let call = run.call(id);
    let refusal =
        |fork: &Fork| if let Fork::Turn(turn) = *fork { run.turn(turn).test } else { None };
    let test = call.forks.iter().find_map(refusal).filter(|_| call.forks.len() >= side);
    let mut sites = run.solver_lines().filter(|&line| run.recurses_on(line));
    let head = sites.find_map(|line| run.outline.around(line, StatementKind::Loop).next());
    let test = test.or(call.test.filter(|_| !call.has_looped));
    test.map(|test| test.line).or(head.map(|each| each.line)).unwrap_or(call.last_line)
}
