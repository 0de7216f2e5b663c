//! Whether a position can still be completed.
//!
//! No one method is quick on every position, so all of a problem's methods take turns, and the
//! first to finish decides.

use std::collections::VecDeque;
use std::time::Duration;

use crate::player::{Move, Player};
use crate::problems::{Method, Strategy};
use crate::search::{Budget, Goal, Progress};
use crate::settings::Settings;

/// After this much work, it stays unknown.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Possible,
    Impossible,
    Searching,
    /// The search has given up.
    Unknown,
}

pub(crate) struct Solvability {
    pub(crate) prospect: Prospect,
    /// Without any moves.
    settings: Settings,
    /// The puzzle has no solution, whatever the moves.
    is_hopeless: bool,
    moves: Vec<Move>,
    /// The methods that have not had a turn yet.
    waiting: Vec<Method>,
    scouts: VecDeque<Box<dyn Player>>,
    time_left: Duration,
}

impl Solvability {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            prospect: Prospect::Searching,
            settings: settings.clone(),
            is_hopeless: settings.obstacle().is_some(),
            moves: Vec::new(),
            waiting: Vec::new(),
            scouts: VecDeque::new(),
            time_left: PATIENCE,
        }
    }

    /// Begins again, on the position that these moves lead to.
    pub(super) fn ask_about(&mut self, moves: &[Move]) {
        self.prospect = if self.is_hopeless { Prospect::Impossible } else { Prospect::Searching };
        self.waiting = self.settings.facts().methods_to_compare.to_vec();
        self.waiting.retain(|&method| method.strategy() != Strategy::Brute);
        (self.moves, self.scouts, self.time_left) = (moves.into(), VecDeque::new(), PATIENCE);
    }

    /// Gives the next method a turn.
    pub(crate) fn work(&mut self, budget: Budget) {
        if self.prospect != Prospect::Searching {
            return;
        }
        let turn = budget.at_most(self.time_left);
        self.prospect = self.take_turn(turn);
        self.time_left = self.time_left.saturating_sub(turn.used());
        if self.prospect == Prospect::Searching && self.time_left.is_zero() {
            self.prospect = Prospect::Unknown;
        }
        if self.prospect != Prospect::Searching {
            self.scouts.clear();
        }
    }

    fn take_turn(&mut self, budget: Budget) -> Prospect {
        if let Some(Ok(start)) = self.waiting.pop().map(|method| self.settings.player_with(method))
        {
            match start.with_moves(&self.moves) {
                Ok(scout) => self.scouts.push_front(scout),
                // The moves keep the rules, so this method has seen that one leads nowhere.
                Err(_) => return Prospect::Impossible,
            }
        }
        let Some(mut scout) = self.scouts.pop_front() else {
            return Prospect::Unknown;
        };
        match (scout.seek(Goal::solution(1), budget), scout.position().totals.solutions) {
            (Progress::Arrived, 0) => Prospect::Impossible,
            (Progress::Arrived, _) => Prospect::Possible,
            (Progress::Underway, _) => {
                self.scouts.push_back(scout);
                Prospect::Searching
            }
        }
    }
}
