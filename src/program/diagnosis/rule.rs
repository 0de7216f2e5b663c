//! Holding a program's board to the rules of the puzzle that it is said to solve.

use std::collections::HashSet;

use super::{FindingKind, LineFinding};
use crate::check::{AnswerReader, Breach};
use crate::input::{LogEntry, Verb};
use crate::player::{Answer, Answers, Player};
use crate::problems::Facts;
use crate::program::board::{Game, GameBoard, Placement};
use crate::program::recording::{Ending, Line, Moment, StatementKind};
use crate::program::run::{CallId, Fork, NodeId, Run};
use crate::scene::{Scene, Size, Square, Window};
use crate::text::{counted, separated};

/// A puzzle, with its rules and its answers.
pub(crate) struct Standard<'a> {
    pub(crate) title: String,
    game: Game,
    side: usize,
    /// A sudoku's cells at the start.
    givens: Answer,
    reader: &'a dyn AnswerReader,
    /// As keys, up to [`Standard::MOST_ANSWERS`].
    answers: Vec<Answer>,
}

impl<'a> Standard<'a> {
    /// A search that finds more than these is too long to record.
    pub(crate) const MOST_ANSWERS: u64 = 20_000;

    /// `None` for a problem that is not known as a board. `start` is its search at step 0.
    pub(crate) fn new(
        problem: &Facts,
        title: String,
        start: &dyn Player,
        reader: &'a dyn AnswerReader,
        answers: Answers,
    ) -> Option<Self> {
        let game = Game::of(problem)?;
        let Scene::Board(board) = start.scene(Window::new(1, 1)) else { return None };
        let answers = answers.map(|answer| reader.key(&answer)).collect();
        Some(Self { title, game, side: board.size.rows, givens: start.answer(), reader, answers })
    }

    pub(crate) fn knows(problem: &Facts) -> bool {
        Game::of(problem).is_some()
    }

    /// As [`AnswerReader::key`] has it.
    fn key(&self, pieces: &[Placement]) -> Answer {
        let size = Size::new(self.side, self.side);
        let mut key = Vec::from_iter(pieces.iter().map(|piece| size.index(piece.square)));
        key.sort_unstable();
        if self.game == Game::Sudoku {
            key = vec![0; size.area()];
            pieces.iter().for_each(|piece| key[size.index(piece.square)] = piece.digit);
        }
        key
    }

    fn pieces_in_full(&self) -> usize {
        if self.game == Game::Queens { self.side } else { self.side * self.side }
    }

    /// Whether a full board keeps the rules.
    fn admits(&self, pieces: &[Placement]) -> bool {
        let log = Vec::from_iter(
            pieces.iter().map(|piece| entry(0, Verb::Place, piece.square, piece.digit)),
        );
        let is_known = self.answers.contains(&self.key(pieces));
        is_known
            || self.answers.len() as u64 == Self::MOST_ANSWERS
                && self.reader.review(&log, &[]).is_some_and(|(review, _)| review.fault.is_none())
    }
}

fn entry(line: usize, verb: Verb, Square { row, col }: Square, digit: usize) -> LogEntry {
    LogEntry { line, verb, numbers: [row, col, digit].map(|number| number as i64) }
}

/// How a run compares with the standard.
pub(super) struct Judgement {
    /// What is certainly wrong with its answers, as a sentence.
    harm: Option<String>,
    /// It found all that it set out to find, and nothing else.
    is_vindicated: bool,
    first_breach: Option<(LineFinding, Moment)>,
}

impl Judgement {
    /// Adds the rule's own finding, and settles the questions that the answers decide.
    pub(super) fn weigh(self, findings: &mut Vec<LineFinding>) {
        if self.is_vindicated {
            return findings.retain(|finding| finding.sure || finding.harms_from.is_none());
        }
        let Some((mut breach, moment)) = self.first_breach else { return };
        if let Some(harm) = &self.harm {
            let explains = |finding: &&mut LineFinding| {
                !finding.sure && finding.harms_from.is_some_and(|from| from <= moment)
            };
            for finding in findings.iter_mut().filter(explains).chain([&mut breach]) {
                finding.sure = true;
                finding.text += &format!(" {harm}");
            }
        }
        findings.push(breach);
    }
}

/// `None` if no variable is such a board.
pub(super) fn judge(run: &Run, standard: &Standard) -> Option<Judgement> {
    // A program may solve several sizes, or several grids, in turn.
    let outermost = || run.each_call().filter(|(_, call)| call.parent.is_none()).map(|(id, _)| id);
    let is_it = |board: &GameBoard, id: CallId| match standard.game {
        Game::Queens => states_side(run, id, standard.side),
        Game::Sudoku => standard.key(&board.at_start(run, id)) == standard.givens,
    };
    let board = outermost().take(50).find_map(|id| {
        GameBoard::find(run, standard.game, standard.side, id).filter(|board| is_it(board, id))
    })?;
    let searches: HashSet<CallId> = outermost().filter(|&id| is_it(&board, id)).collect();
    let sightings = Sightings::of(run, standard, &board, &searches);

    let answers = Vec::from_iter(
        run.answers.iter().filter(|answer| searches.contains(&run.call(answer.call).outermost)),
    );
    let has_ended =
        run.ending == Ending::Ended || searches.iter().all(|&id| run.call(id).outcome.is_return());
    let wants_all = answers.last().is_some_and(|answer| !run.stops_at(answer))
        && sightings.reported == answers.len();
    let reached = &sightings.solutions;
    // A solver may use symmetry, and reach one answer for all its images.
    let is_lost = |key: &Answer| {
        !standard.reader.images(key.clone(), &[]).iter().any(|image| reached.contains(image))
    };
    let all = standard.answers.len() as u64;
    let harm = match &sightings.illegal {
        Some(step) => Some(format!(
            "The answer at step {} breaks the rules of {}.",
            separated(step),
            standard.title
        )),
        None if !has_ended || all == 0 => None,
        None if answers.is_empty() && reached.is_empty() => {
            Some(format!("It reaches no solution, and {} has {}.", standard.title, amount(all)))
        }
        None if wants_all && standard.answers.iter().any(is_lost) => Some(format!(
            "It reaches {}, and {} has {}.",
            counted(reached.len() as u64, "solution"),
            standard.title,
            amount(all)
        )),
        None => None,
    };
    let is_complete = reached.len() as u64 == all
        || !wants_all && !reached.is_empty()
        || wants_all && !standard.answers.iter().any(is_lost) && sightings.doubles(run);
    let first_breach = breach(run, standard, &board, &sightings, harm.is_some(), has_ended);
    Some(Judgement {
        is_vindicated: harm.is_none() && has_ended && is_complete,
        harm,
        first_breach,
    })
}

fn amount(answers: u64) -> String {
    format!(
        "{}{}",
        separated(answers),
        if answers == Standard::MOST_ANSWERS { " or more" } else { "" }
    )
}

/// Whether a search shows the side of its board: in a number, a length, or the turns of its loop.
fn states_side(run: &Run, id: CallId, side: usize) -> bool {
    let call = run.call(id);
    let sizes = |holder| {
        Vec::from_iter(run.history.variables(holder, call.began).into_iter().map(|variable| {
            variable
                .value
                .index()
                .unwrap_or_else(|| run.history.items(variable.value, call.began).count())
        }))
    };
    let (own, shared) = (sizes(call.variables), sizes(crate::program::recording::GLOBALS));
    call.forks.len() <= side + 1
        && (call.forks.len() == side || own.contains(&side) || shared.contains(&side))
}

/// The boards that a run goes through, as a log and as answers.
#[derive(Default)]
struct Sightings {
    /// Its line numbers are nodes.
    log: Vec<LogEntry>,
    solutions: HashSet<Answer>,
    /// How many of the run's answers have a full board.
    reported: usize,
    /// The step of the first of them that breaks the rules.
    illegal: Option<u32>,
}

impl Sightings {
    fn of(run: &Run, standard: &Standard, board: &GameBoard, searches: &HashSet<CallId>) -> Self {
        let mut nodes = Vec::from_iter((0..run.nodes.len() as NodeId).filter(|&id| {
            run.node(id).fork.is_some()
                && !run.node(id).is_pruned()
                && searches.contains(&run.call(run.call_of(id)).outermost)
        }));
        nodes.sort_by_key(|&id| run.node(id).first_step);
        let (mut sightings, mut placed) = (Self::default(), Vec::<(Square, usize)>::new());
        let is_given = |piece: &Placement| {
            standard.game == Game::Sudoku
                && standard.givens[piece.square.row * standard.side + piece.square.col]
                    == piece.digit
        };
        for id in nodes {
            let (node, call) = (run.node(id), run.call(run.call_of(id)));
            let answer = node.answer.map(|answer| &run.answers[answer as usize]);
            let depth = call.depth + usize::from(matches!(node.fork, Some(Fork::Turn(_))));
            let pieces = board.placements(
                run,
                run.call_of(id),
                depth,
                answer
                    .filter(|_| node.children.is_empty())
                    .map_or(call.began, |answer| answer.moment),
            );
            let holds = |&(square, digit): &(Square, usize)| {
                pieces.iter().any(|piece| (piece.square, piece.digit) == (square, digit))
            };
            let kept = placed.iter().take_while(|piece| holds(piece)).count();
            sightings.log.extend(
                placed
                    .drain(kept..)
                    .rev()
                    .map(|(square, digit)| entry(id as usize, Verb::Backtrack, square, digit)),
            );
            for piece in pieces.iter().filter(|piece| !is_given(piece)) {
                if !placed.contains(&(piece.square, piece.digit)) {
                    placed.push((piece.square, piece.digit));
                    sightings.log.push(entry(id as usize, Verb::Place, piece.square, piece.digit));
                }
            }
            if pieces.len() >= standard.pieces_in_full() {
                let is_legal = standard.admits(&pieces);
                sightings.solutions.extend(is_legal.then(|| standard.key(&pieces)));
                if answer.is_some() {
                    sightings.reported += 1;
                    sightings.illegal =
                        sightings.illegal.or((!is_legal).then(|| run.report_step(id)));
                    sightings.log.push(entry(id as usize, Verb::Solution, Square::default(), 0));
                }
            }
        }
        sightings
    }

    /// Whether the source hints that it counts on symmetry.
    fn doubles(&self, run: &Run) -> bool {
        run.outline.lines.iter().any(|line| line.contains("/ 2") || line.contains("/2"))
    }
}

/// The first illegal choice that is built on, or legal one that is never tried, with its moment.
fn breach(
    run: &Run,
    standard: &Standard,
    board: &GameBoard,
    sightings: &Sightings,
    is_harmed: bool,
    has_ended: bool,
) -> Option<(LineFinding, Moment)> {
    let (review, _) = standard.reader.review(&sightings.log, &[])?;
    let fault = review.fault.or(review.unfinished.filter(|_| is_harmed))?;
    let id = if sightings.log.is_empty() { 0 } else { fault.line as NodeId };
    let (node, call) = (run.node(id), run.call(run.call_of(id)));
    let turn = match node.fork {
        Some(Fork::Turn(turn)) => Some(turn),
        _ => call.turn,
    };
    let counting =
        if board.origin == Square::default() { "" } else { " Rows and columns count from 0 here." };
    let (line, step, text) = match fault.breach {
        Breach::Illegal(objection) => {
            let test = turn.and_then(|turn| run.turn(turn).test).or(call.test);
            let passes = test.map(|test| {
                format!(" Yet {}, and the search builds on it.", run.test_verdict(test))
            });
            (
                test.map_or(call.from, |test| test.line),
                node.first_step,
                format!("{objection}{}", passes.unwrap_or(" Yet the search builds on it.".into())),
            )
        }
        Breach::Untried { choice, after } if has_ended || !fault.is_at_the_end => {
            let caller = run.call_of(after.map_or(0, |line| line as NodeId));
            (
                refusing_line(run, caller, standard.side),
                run.latest_step(caller),
                format!("{} never tries {choice}, which breaks no rule.", run.call_name(caller)),
            )
        }
        Breach::Untried { .. } => return None,
        Breach::Other => (call.from, node.first_step, fault.sentence),
    };
    let moment = if fault.is_at_the_end { run.last_moment } else { call.began };
    Some((LineFinding::new(FindingKind::Rule, false, line, step, text + counting), moment))
}

/// The test that turns a call's candidates down or, if its loop has too few, the head of that.
fn refusing_line(run: &Run, id: CallId, side: usize) -> Line {
    let call = run.call(id);
    let turn = |fork: &Fork| match *fork {
        Fork::Turn(turn) => Some(run.turn(turn)),
        Fork::Call(child) => run.call(child).turn.map(|turn| run.turn(turn)),
    };
    let test = call
        .forks
        .iter()
        .filter(|fork| fork.call().is_none())
        .find_map(|fork| turn(fork)?.test)
        .filter(|_| call.forks.len() >= side);
    let head = run
        .solver_lines()
        .filter(|&line| run.recurses_on(line))
        .find_map(|line| run.outline.around(line, StatementKind::Loop).next());
    test.or(call.test.filter(|_| !call.has_looped))
        .map(|test| test.line)
        .or(head.map(|each| each.line))
        .unwrap_or(call.last_line)
}
