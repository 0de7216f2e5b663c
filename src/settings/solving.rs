//! The searches, the answers and the counts that some settings give.

use std::iter;

use anyhow::Result;
use num_bigint::BigUint;
use rayon::ThreadPool;

use super::{Settings, ViewOptions};
use crate::check::Log;
use crate::fast::{FastSolver, Tally};
use crate::player::{Answer, Answers, CodeStyle, Listing, Player, printed_answers};
use crate::problems::Method;
use crate::search::{Budget, Goal};

/// So many steps take a few milliseconds.
const SHORT_SEARCH: u64 = 1_000_000;

impl Settings {
    /// The problem's own solver with another method, after the same moves by hand.
    pub(crate) fn player_with(&self, method: Method) -> Result<Box<dyn Player>> {
        self.admit(method)?;
        let player = self.parts.puzzle.clone().search(method);
        match self.placed() {
            [] => Ok(player),
            moves => player.with_moves(moves).map_err(anyhow::Error::msg),
        }
    }

    pub(super) fn admit(&self, method: Method) -> Result<()> {
        self.request().admit(method)?;
        self.puzzle().admit(method)
    }

    /// The search as this view shows it.
    pub(crate) fn player_for(&self, view: &ViewOptions) -> Box<dyn Player> {
        let (player, style) = (self.player(), view.code_style());
        let sets = CodeStyle { listing: Listing::Sets, ..style };
        // That listing returns at the first solution. Where there is one, the search does as it says.
        let stops = style.listing == Listing::First && player.code(style) != player.code(sets);
        if stops { player.with_limit(1) } else { player }
    }

    /// Where the visualizer opens unless it is told: at the first fault of a log or a program, or else at the start.
    pub(crate) fn opening_step(&self) -> u64 {
        let finding = self.diagnosis().and_then(|diagnosis| diagnosis.findings.first());
        self.log()
            .and_then(Log::first_fault)
            .or(finding.map(|finding| finding.step.into()))
            .unwrap_or(0)
    }

    /// A log has only the answers that are in it, so nothing may solve the puzzle for it.
    fn fast(&self) -> Option<&dyn FastSolver> {
        self.parts.fast.as_deref().filter(|_| self.log().is_none())
    }

    /// Why there is no solution, if that can be told at once.
    pub(crate) fn obstacle(&self) -> Option<String> {
        match self.diagnosis() {
            Some(diagnosis) => (diagnosis.answers == 0)
                .then(|| "No line of the program was seen to tell of one.".into()),
            None => self.fast()?.obstacle(),
        }
    }

    /// Once no solution has been found: a slip in the input or the options that would explain it.
    pub(crate) fn likely_cause(&self) -> Option<String> {
        // Moves by hand and bugs are cause enough.
        self.fast()
            .filter(|_| self.placed().is_empty() && self.method().bug.is_none())?
            .likely_cause()
    }

    /// What the solver prints: up to `limit` answers, from a fast solver if no method is chosen.
    pub(crate) fn answers(&self, limit: Option<u64>) -> Answers<'_> {
        let most = limit.unwrap_or(u64::MAX);
        if self.obstacle().is_some() {
            return Box::new(iter::empty());
        }
        let fast =
            self.fast().filter(|_| !self.method().is_chosen() && !self.ends_soon_by_hand(most));
        match fast.and_then(|fast| fast.answers(self.placed(), limit)) {
            Some(answers) => Box::new((0..most).zip(answers).map(|(_, answer)| answer)),
            None => printed_answers(self.player().with_limit(most)),
        }
    }

    /// After moves by hand, a search that is short gives the answers that the screen would.
    fn ends_soon_by_hand(&self, limit: u64) -> bool {
        !self.placed().is_empty() && limit < u64::MAX && {
            let mut search = self.player().with_limit(limit);
            search.seek(Goal::step(SHORT_SEARCH), Budget::unlimited());
            search.position().finished
        }
    }

    /// Refuses a count that no method could finish.
    pub(crate) fn check_countable(&self) -> Result<()> {
        self.fast().map_or(Ok(()), FastSolver::check_countable)
    }

    /// The number of answers from a fast solver on these threads, if no method is chosen.
    pub(crate) fn fast_count(&self, tally: Tally, threads: &ThreadPool) -> Option<Result<u64>> {
        let (fast, placed) = (self.fast().filter(|_| !self.method().is_chosen())?, self.placed());
        threads.install(|| fast.count(placed, tally))
    }

    /// The size of a board that starts with nothing on it.
    fn empty_board(&self) -> Option<usize> {
        self.size().filter(|_| self.placed().is_empty() && !self.puzzle().has_givens())
    }

    /// Maps each answer to the one that stands for all its rotations and reflections.
    pub(crate) fn symmetry(&self) -> Option<fn(&[usize]) -> Answer> {
        self.empty_board().and(self.facts().symmetry)
    }

    /// Ever smaller spaces that a search could go through, each with its name and its size.
    pub(crate) fn search_spaces(&self) -> Vec<(&'static str, BigUint)> {
        self.empty_board().map(self.facts().search_spaces).unwrap_or_default()
    }
}
