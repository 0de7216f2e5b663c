//! Holding a program's board to the rules of the puzzle that it is said to solve.
//!
//! A breach of the rules proves nothing by itself: a solver may test only full boards, use symmetry, look ahead, or
//! stop when it has enough. So only its answers can make a finding sure.

mod board_log;
mod breach;
mod standard;

use std::collections::{HashMap, HashSet};

pub(crate) use standard::Standard;

use super::LineFinding;
use crate::player::Answer;
use crate::program::board::{Game, GameBoard};
use crate::program::recording::{Ending, GLOBALS, Line, Moment, ResultUse};
use crate::program::run::{CallId, Found, Run};
use crate::text::{counted, separated};
use board_log::BoardLog;
use breach::FirstBreach;

/// So many outermost calls are searched for the one that is about the puzzle.
const SEARCHES_TRIED: usize = 50;

/// How a run compares with the standard.
pub(super) enum Judgement {
    /// Its answers are certainly wrong, as this sentence says. That was settled by this moment.
    Wrong(String, Moment, Option<LineFinding>),
    /// It found all that it set out to find, and nothing else.
    Right,
    Open(Option<LineFinding>),
}

impl Judgement {
    /// Adds the rule's own finding, and settles the questions that the answers decide.
    pub(super) fn weigh(self, findings: &mut Vec<LineFinding>) {
        match self {
            Self::Right => findings.retain(|finding| finding.sure || finding.harms_from.is_none()),
            Self::Open(question) => findings.extend(question),
            Self::Wrong(harm, moment, breach) => {
                findings.extend(breach.map(|breach| breach.harming_from(0)));
                for finding in findings.iter_mut().filter(|finding| {
                    !finding.sure && finding.harms_from.is_some_and(|from| from <= moment)
                }) {
                    finding.sure = true;
                    finding.text += &format!(" {harm}");
                }
            }
        }
    }
}

impl Standard<'_> {
    /// The variable that holds this puzzle's board.
    pub(crate) fn board_in(&self, run: &Run) -> Option<GameBoard> {
        let find = |id| {
            GameBoard::find(run, self.game, self.side, id)
                .filter(|board| self.is_searched(run, board, id))
        };
        run.outermost_calls().take(SEARCHES_TRIED).find_map(find)
    }

    /// A program may solve several sizes, or several grids, in turn.
    fn is_searched(&self, run: &Run, board: &GameBoard, outermost: CallId) -> bool {
        match self.game {
            Game::Queens => states_side(run, outermost, self.side),
            Game::Sudoku => self.key(&board.at_start(run, outermost)) == self.givens,
        }
    }
}

/// `None` if no variable is such a board.
pub(super) fn judge(run: &Run, standard: &Standard) -> Option<Judgement> {
    let board = standard.board_in(run)?;
    let searches: HashSet<CallId> =
        run.outermost_calls().filter(|&id| standard.is_searched(run, &board, id)).collect();
    let board_log = BoardLog::of(run, standard, &board, &searches);
    let has_ended =
        run.ending == Ending::Ended || searches.iter().all(|&id| run.call(id).outcome.is_return());
    let breach = breach::first(run, standard, &board, &board_log, has_ended);
    let answers = run
        .answers
        .iter()
        .filter(|answer| searches.contains(&run.call(answer.call).outermost))
        .collect();
    Some(
        RuleCheck { run, standard, board, searches, board_log, answers, has_ended }.verdict(breach),
    )
}

/// Whether a search shows the side of its board: in a number, a length, or the turns of its loop.
fn states_side(run: &Run, id: CallId, side: usize) -> bool {
    let call = run.call(id);
    let variables = [call.variables, GLOBALS]
        .into_iter()
        .flat_map(|holder| run.history.variables(holder, call.began));
    let mut sizes = variables.map(|variable| {
        variable
            .value
            .index()
            .unwrap_or_else(|| run.history.items(variable.value, call.began).count())
    });
    let turns = call.forks.len();
    // A loop from 1 may end one past the side.
    let is_bound =
        |head| run.outline.names(head, &side.to_string()) && !run.outline.names(head, "1");
    // A loop that has run out has told the size, unless it is off by one or uses symmetry.
    let is_other = !run.succeeded(id)
        && call.has_looped
        && turns > 1
        && turns + 1 < side
        && ![side / 2, side.div_ceil(2)].contains(&turns)
        && run.calls.iter().any(|call| call.depth == turns && call.forks.is_empty());
    turns <= side + 1
        && !is_other
        && (turns == side
            || sizes.any(|size| size == side)
            || run.turns.first().is_some_and(|turn| is_bound(turn.head)))
}

struct RuleCheck<'a> {
    run: &'a Run,
    standard: &'a Standard<'a>,
    board: GameBoard,
    searches: HashSet<CallId>,
    board_log: BoardLog,
    answers: Vec<&'a Found>,
    has_ended: bool,
}

impl RuleCheck<'_> {
    fn verdict(&self, breach: Option<FirstBreach>) -> Judgement {
        let Self { run, standard, ref board_log, .. } = *self;
        let (reached, all) = (board_log.solutions.len() as u64, standard.answers.len() as u64);
        let puzzle = if standard.game == Game::Queens { &standard.title } else { "the puzzle" };
        let there_are = format!(
            "{puzzle} has {}{}",
            separated(all),
            if standard.may_have_more { " or more" } else { "" }
        );
        let moment = breach.as_ref().map_or(run.last_moment, |breach| breach.moment);
        let is_illegal = breach.as_ref().is_some_and(|breach| breach.is_illegal);
        let finding = breach.map(|breach| breach.finding);

        if let Some(id) = board_log.illegal {
            let harm = format!(
                "The answer at step {} breaks the rules of {puzzle}.",
                separated(run.report_step(id))
            );
            return if self.only_generates() {
                Judgement::Open(finding)
            } else {
                Judgement::Wrong(harm, moment, finding)
            };
        }
        let claims_success =
            !self.answers.is_empty() || self.searches.iter().any(|&id| run.succeeded(id));
        if reached == 0 && claims_success {
            // Its last choices may never be written to this board.
            return Judgement::Open(
                breach::premature(run, standard, board_log).or(finding.filter(|_| is_illegal)),
            );
        }
        if !self.has_ended {
            return Judgement::Open(finding.filter(|_| is_illegal));
        }
        if reached == 0 && all > 0 {
            let harm = format!("It reaches no solution, and {there_are}.");
            return if self.starts_from_its_own() {
                Judgement::Open(finding)
            } else {
                Judgement::Wrong(harm, moment, finding)
            };
        }
        let is_cut_by_choice = self.answers.last().is_none_or(|answer| run.stops_at(answer))
            || self.watches_its_answers();
        // A solver may use symmetry, and reach one answer for all its images.
        let is_lost = |key: &Answer| {
            !standard
                .reader
                .images(key.clone(), &[])
                .iter()
                .any(|image| board_log.solutions.contains(image))
        };
        if reached == all && !standard.may_have_more
            || is_cut_by_choice
            || self.uses_symmetry()
                && !standard.may_have_more
                && !standard.answers.iter().any(is_lost)
        {
            return Judgement::Right;
        }
        let may_have_had_enough =
            self.answers.first().is_some_and(|first| first.moment < moment) && self.heeds_results();
        if may_have_had_enough
            || self.starts_from_its_own()
            || board_log.reported < self.answers.len()
            || !standard.answers.iter().any(is_lost)
        {
            return Judgement::Open(finding);
        }
        let rest = if reached < all { there_are } else { format!("misses another of {puzzle}") };
        Judgement::Wrong(
            format!("It reaches {}, and {rest}.", counted(reached, "solution")),
            moment,
            finding,
        )
    }

    /// Whether all calls of one depth have as many children, so that no rule is tested until later.
    fn only_generates(&self) -> bool {
        let mut widths = HashMap::new();
        let mut finished = self.run.each_call().filter(|(_, call)| {
            call.outcome.is_return() && self.searches.contains(&call.outermost)
        });
        let is_regular = finished.all(|(id, call)| {
            *widths.entry(call.depth).or_insert(self.run.children(id).count())
                == self.run.children(id).count()
        });
        self.standard.game == Game::Queens
            && is_regular
            && !self
                .answers
                .first()
                .is_some_and(|first| self.run.succeeded(first.call) && self.run.stops_at(first))
    }

    /// Whether a test looks at what the answers are kept in, as in `if len(found) == 3: return`.
    fn watches_its_answers(&self) -> bool {
        let run = self.run;
        let Some(first) = self.answers.first() else { return false };
        let effects = run.effects_between(
            run.call(first.call).began,
            run.next_advance(first.moment).unwrap_or(run.last_moment),
        );
        let kept = effects
            .iter()
            .filter(|effect| !effect.precedes_call && !effect.follows_call)
            .filter_map(|effect| run.owner_of(effect));
        let is_choice =
            |word: &str| word == self.board.variable.rsplit('.').next().unwrap_or_default();
        kept.into_iter().any(|variable| {
            !is_choice(variable.word())
                && run.readers(variable.word()).iter().any(|&(line, mention)| {
                    run.outline.asks(line) && !mention.lead().ends_with("not in")
                })
        })
    }

    /// Whether what a call returns can end a loop.
    fn heeds_results(&self) -> bool {
        let (run, outline) = (self.run, &self.run.outline);
        let is_asked = |line| outline.asks(line);
        let is_heeded = |site: Line| {
            let target = outline.target(site);
            is_asked(site)
                || outline.names(site, "or")
                || run.solver_lines().any(|line| is_asked(line) && outline.names(line, target))
        };
        outline.calls.iter().any(|site| {
            site.result == ResultUse::Used && run.is_solver_line(site.line) && is_heeded(site.line)
        })
    }

    /// Whether the main program puts a queen down first, and not in every column.
    fn starts_from_its_own(&self) -> bool {
        let has_queens =
            self.searches.iter().any(|&id| !self.board.at_start(self.run, id).is_empty());
        self.standard.game == Game::Queens
            && has_queens
            && self.searches.len() < self.standard.side / 2
    }

    fn uses_symmetry(&self) -> bool {
        self.run.outline.lines.iter().any(|line| line.replace(' ', "").contains("/2"))
    }
}
