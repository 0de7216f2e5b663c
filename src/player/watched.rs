//! The one implementation of [`Player`].

use std::ops::Range;

use super::marks::marked_scene;
use super::narration::{account, narration, why_it_returns};
use super::{
    Answer, Code, CodeStyle, Inspect, Level, Move, Named, Narration, Player, Position, Record,
    Recorded, Space, TraceKey, Tried, Verdict,
};
use crate::scene::{Scene, Size, Spot, Table, Window};
use crate::search::{Budget, Event, Goal, Meter, Progress, Search, Sibling, Status, Timeline};

/// Deeper levels weigh less than a gauge can tell.
const WEIGHED_LEVELS: usize = 64;

/// Of a longer list, a node's label shows only the end.
const LISTED_CHOICES: usize = 8;

/// A player for this problem, at step 0.
pub(crate) fn watch(problem: impl Inspect) -> Box<dyn Player> {
    watch_search(Search::new(problem))
}

/// A player for a search that has not begun.
pub(crate) fn watch_search(start: Search<impl Inspect>) -> Box<dyn Player> {
    Box::new(Timeline::new(start))
}

/// The labels on the path down to the call at this depth, if they spell a list.
fn list_so_far<P: Inspect>(search: &Search<P>, depth: usize) -> Option<String> {
    let (problem, hidden) = (search.problem(), depth.saturating_sub(LISTED_CHOICES));
    let separator = problem.separator()?;
    let choices = (hidden + 1..=depth).filter_map(|depth| search.choice_at(depth));
    let labels: String = choices.map(|choice| problem.label(choice) + separator).collect();
    Some(if hidden > 0 { format!("…{labels}") } else { labels })
}

impl<P: Inspect> Player for Timeline<P> {
    fn seek(&mut self, goal: Goal, budget: Budget) -> Progress {
        Timeline::seek(self, goal, budget, P::skip_refused)
    }

    fn advance(&mut self) -> Option<u64> {
        self.step().map(|_| self.search().totals().steps)
    }

    fn trace_key(&self) -> Option<TraceKey> {
        let search = self.search();
        let event = search.last_event()?;
        Some(TraceKey {
            number: search.problem().trace_key(event)?,
            event: event.kind(),
            depth: search.depth(),
            why_it_returns: search
                .latest_branch()
                .filter(|_| matches!(event, Event::Backtrack(_)))
                .map(why_it_returns),
        })
    }

    fn record(&self) -> Option<Record> {
        let (search, problem) = (self.search(), self.search().problem());
        let event = search.last_event()?;
        let account = account(search, event);
        Some(Record {
            step: search.totals().steps,
            event: event.map(|choice| problem.json(choice)),
            depth: if event == Event::Solution {
                search.depth()
            } else {
                self.position().active_depth()
            },
            culprit: account.culprit.map(|culprit| problem.json(culprit)),
            reason: account.test.or(account.reason.map(String::from)),
            removed: if event == Event::Narrow {
                problem.removed().into_iter().map(|choice| problem.json(choice)).collect()
            } else {
                Vec::new()
            },
            text: account.sentence,
        })
    }

    fn next_answer(&mut self) -> Option<Answer> {
        loop {
            for _ in 0..Meter::STRIDE {
                if self.step()? == Event::Solution {
                    return Some(self.answer());
                }
            }
            Meter::add_steps(Meter::STRIDE);
        }
    }

    fn position(&self) -> Position {
        let search = self.search();
        let last = search.last_event().map(Event::kind);
        Position {
            totals: search.totals(),
            depth: search.depth(),
            last,
            closed: search.latest_branch().filter(|_| last == Some(Event::Backtrack(()))),
            owes_an_event: search.owes_an_event(),
            finished: search.is_finished(),
        }
    }

    fn narration(&self) -> Narration {
        narration(self.search())
    }

    fn scene(&self, window: Window) -> Scene {
        marked_scene(self, window)
    }

    fn level(&self, depth: usize, reach: usize) -> Level {
        let (search, problem) = (self.search(), self.search().problem());
        let siblings = search.siblings(depth, reach);
        let (turn, candidates) = search.turn(depth);
        let name = |Sibling { choice, outcome, step }| Sibling {
            choice: Named::of(problem, choice),
            outcome,
            step,
        };
        Level {
            list: list_so_far(search, depth),
            name: siblings
                .first()
                .map(|first| problem.level(depth, first.choice))
                .unwrap_or_default(),
            call: problem.call(depth, search.choice_at(depth)),
            turn,
            candidates,
            siblings: siblings.into_iter().map(name).collect(),
        }
    }

    fn tried(&self, depth: usize) -> Option<Tried> {
        let (search, problem) = (self.search(), self.search().problem());
        let (choice, step) = match search.last_event() {
            Some(Event::Prune(choice)) if depth == search.depth() => {
                (choice, search.totals().steps)
            }
            _ => (search.choice_at(depth + 1)?, search.entered_at(depth + 1)),
        };
        Some(Tried {
            step,
            level: problem.level(depth, choice),
            list: list_so_far(search, depth),
            choice: Named::of(problem, choice),
        })
    }

    fn code(&self, style: CodeStyle) -> Code {
        self.search().problem().code(self.search().last_event(), style)
    }

    fn answer(&self) -> Answer {
        self.search().problem().answer()
    }

    fn recorded(&self) -> Recorded {
        self.search().problem().recorded()
    }

    fn space(&self) -> Space {
        self.start().problem().space()
    }

    fn shares(&self, depth: usize) -> Vec<Range<f64>> {
        let (search, space) = (self.search(), self.space());
        let (_, candidates) = search.turn(depth);
        let share = |(turn, choice)| {
            space.share(search.problem().branch(choice).unwrap_or(turn), candidates)
        };
        search.candidates(depth).enumerate().map(share).collect()
    }

    fn unsearched(&self) -> f64 {
        let (search, space) = (self.search(), self.space());
        let (mut left, mut call) = (0.0, 1.0);
        for depth in 0..=search.depth().min(WEIGHED_LEVELS) {
            let (turn, candidates) = search.turn(depth);
            // A subset that is not recorded yet is part of its call, beside the branches.
            let is_due = matches!(space, Space::Selections { .. }) && search.owes_an_event();
            let (own, later) = match (turn, candidates) {
                (0, _) if is_due => (0.0, 1.0),
                (0, 0) => (0.0, 0.0),
                (0, _) => {
                    let (first, later) = space.parts(0, candidates);
                    (0.0, first + later)
                }
                _ => space.parts(turn - 1, candidates),
            };
            left += call * later;
            call *= own;
        }
        // However little is left, it is not nothing.
        let has_more = || (0..=search.depth()).any(|depth| search.untried(depth).next().is_some());
        if left == 0.0 && has_more() { f64::MIN_POSITIVE } else { left.min(1.0) }
    }

    fn level_name(&self, depth: usize) -> String {
        self.start().problem().level_ahead(depth)
    }

    fn table(&self, room: Size) -> Option<Table> {
        self.search().problem().table(self.search().last_event(), room)
    }

    fn table_at_the_start(&self, room: Size) -> Option<Table> {
        self.start().problem().table(None, room)
    }

    fn checks(&self) -> Option<u64> {
        self.search().problem().checks()
    }

    fn probe(&self, spot: Spot) -> Vec<Verdict> {
        let problem = self.search().problem();
        let judge = |choice| Verdict {
            choice: Named::of(problem, choice),
            objection: problem.objection(choice).map(|account| account.sentence),
        };
        problem.choices_at(spot).into_iter().map(judge).collect()
    }

    fn labels(&self, spot: Spot) -> Box<dyn ExactSizeIterator<Item = String> + '_> {
        let problem = self.search().problem();
        Box::new(problem.choices_at(spot).into_iter().map(|choice| problem.label(choice)))
    }

    fn probe_scene(&self, attempt: Move, window: Window) -> Scene {
        let problem = self.search().problem();
        let choice = problem.choices_at(attempt.spot).get(attempt.option).copied();
        let refused = choice.filter(|&choice| problem.objection(choice).is_some());
        problem.scene(refused.map(Event::Prune), window)
    }

    fn with_moves(&self, moves: &[Move]) -> Result<Box<dyn Player>, String> {
        let mut problem = self.start().problem().clone();
        for hand in moves {
            let choice = *problem
                .choices_at(hand.spot)
                .get(hand.option)
                .ok_or("Nothing can be placed there.")?;
            if let Some(objection) = problem.objection(choice) {
                return Err(objection.sentence);
            }
            if problem.status() == Status::Failed {
                return Err(
                    "This position has failed already, so nothing more can be placed.".into()
                );
            }
            problem.place(choice);
        }
        problem.take_as_given();
        Ok(watch_search(self.start().restarted(problem)))
    }

    fn with_limit(&self, limit: u64) -> Box<dyn Player> {
        let mut start = self.start().clone();
        start.stop_after(limit);
        watch_search(start)
    }

    fn scout(&self, step: u64) -> Box<dyn Player> {
        Box::new(self.scout_from(step))
    }

    fn fork(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }
}
