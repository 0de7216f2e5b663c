//! The boards that a run goes through, as a log for the log checker and as answers.

use std::collections::HashSet;

use super::standard::{Standard, entry};
use crate::input::{LogEntry, Verb};
use crate::player::Answer;
use crate::program::board::{Game, GameBoard, Placement};
use crate::program::run::{CallId, Fork, NodeId, Run};
use crate::scene::{Size, Square};

#[derive(Default)]
pub(super) struct BoardLog {
    /// Its line numbers are nodes.
    pub(super) log: Vec<LogEntry>,
    pub(super) solutions: HashSet<Answer>,
    /// How many of the run's answers have a full board.
    pub(super) reported: usize,
    /// The first of those that breaks the rules, and the first answer with pieces missing.
    pub(super) illegal: Option<NodeId>,
    pub(super) unfinished: Option<(NodeId, usize)>,
    /// The pieces on the board, in the order of the log.
    placed: Vec<(Square, usize)>,
}

impl BoardLog {
    /// `searches` are the outermost calls that are about this puzzle.
    pub(super) fn of(
        run: &Run,
        standard: &Standard,
        board: &GameBoard,
        searches: &HashSet<CallId>,
    ) -> Self {
        let is_searched = |&id: &NodeId| {
            run.node(id).fork.is_some()
                && !run.node(id).is_pruned()
                && searches.contains(&run.call(run.call_of(id)).outermost)
        };
        let mut nodes = Vec::from_iter((0..run.nodes.len() as NodeId).filter(is_searched));
        nodes.sort_by_key(|&id| run.node(id).first_step);
        let mut board_log = Self::default();
        for id in nodes {
            let (node, call) = (run.node(id), run.call(run.call_of(id)));
            let answer = node.answer.map(|answer| run.answers[answer as usize].moment);
            let depth = call.depth + usize::from(matches!(node.fork, Some(Fork::Turn(_))));
            let at = answer.filter(|_| node.children.is_empty()).unwrap_or(call.began);
            let pieces = board.placements(run, run.call_of(id), depth, at);
            board_log.log_changes(standard, id, &pieces);
            board_log.weigh(standard, id, &pieces, answer.is_some());
            // The last choice may be written with no further call, and left there as the answer.
            if answer.is_none() && node.children.clone().all(|child| run.node(child).is_pruned()) {
                let left = board.placements(run, run.call_of(id), depth + 1, call.ended);
                board_log.weigh(standard, id, &left, false);
            }
        }
        board_log
    }

    fn log_changes(&mut self, standard: &Standard, node: NodeId, pieces: &[Placement]) {
        let size = Size::new(standard.side, standard.side);
        let is_given = |&(square, digit): &(Square, usize)| {
            standard.game == Game::Sudoku && standard.givens[size.index(square)] == digit
        };
        let now = Vec::from_iter(
            pieces.iter().map(|piece| (piece.square, piece.digit)).filter(|piece| !is_given(piece)),
        );
        let kept = self.placed.iter().take_while(|piece| now.contains(piece)).count();
        let logged = |verb, (square, digit)| entry(node as usize, verb, square, digit);
        self.log
            .extend(self.placed.drain(kept..).rev().map(|piece| logged(Verb::Backtrack, piece)));
        for piece in now {
            if !self.placed.contains(&piece) {
                self.placed.push(piece);
                self.log.push(logged(Verb::Place, piece));
            }
        }
    }

    fn weigh(&mut self, standard: &Standard, node: NodeId, pieces: &[Placement], is_answer: bool) {
        if pieces.len() < standard.pieces_in_full() {
            self.unfinished = self.unfinished.or(is_answer.then_some((node, pieces.len())));
            return;
        }
        let is_legal = standard.admits(pieces);
        self.solutions.extend(is_legal.then(|| standard.key(pieces)));
        if is_answer {
            self.reported += 1;
            self.illegal = self.illegal.or((!is_legal).then_some(node));
            self.log.push(entry(node as usize, Verb::Solution, Square::default(), 0));
        }
    }
}
