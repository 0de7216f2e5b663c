//! A race as the transport sees it: the clock is its step, and each milestone a solution.

use crate::player::Position;
use crate::search::{Budget, Counter, Event, Goal, Progress, Totals};
use crate::teaching::Race;
use crate::tui::transport::Track;

impl Track for Race {
    fn seek(&mut self, goal: Goal, budget: Budget) -> Progress {
        match goal {
            Goal::Reach(Counter::Solutions, number) => {
                self.seek_milestone(number.try_into().unwrap_or(usize::MAX), budget)
            }
            Goal::Reach(_, time) => Race::seek(self, time, budget),
            // The contestants have no call in common to return from.
            Goal::Meet(_) => Progress::Arrived,
        }
    }

    fn position(&self) -> Position {
        let (time, milestones) = (self.time(), self.milestones());
        let last = match time {
            _ if milestones.contains(&time) => Some(Event::Solution),
            0 => None,
            _ => Some(Event::Place(())),
        };
        Position {
            totals: Totals {
                steps: time,
                solutions: milestones.partition_point(|&milestone| milestone <= time) as u64,
                ..Totals::default()
            },
            depth: 0,
            last,
            closed: None,
            owes_an_event: false,
            finished: self.is_over(),
        }
    }

    fn pauses_at_solutions(&self) -> bool {
        self.is_duel()
    }
}
