//! The one implementation of [`Player`].

use super::narration::{account, ending, why_it_returns};
use super::{
    Answer, Code, CodeStyle, Explain, Inspect, Level, Move, Named, Narration, Player, Position,
    Record, Recorded, Space, TraceKey, Tried, Verdict,
};
use crate::scene::{Mark, Scene, Spot, Window};
use crate::search::{Budget, Event, Goal, Outcome, Progress, Search, Sibling, Status, Timeline};

/// More earlier siblings than this never fit in a picture.
const MARKED_SIBLINGS: usize = 4_096;
/// Deeper levels weigh less than a float can tell.
const WEIGHED_LEVELS: usize = 1_024;

/// A player for this problem, at step 0.
pub(crate) fn watch(problem: impl Inspect) -> Box<dyn Player> {
    watch_search(Search::new(problem))
}

/// A player for a search that has not begun.
pub(crate) fn watch_search(start: Search<impl Inspect>) -> Box<dyn Player> {
    Box::new(Timeline::new(start))
}

fn named<P: Explain>(problem: &P, choice: P::Choice) -> Named {
    Named {
        label: problem.label(choice),
        phrase: problem.phrase(choice),
        spot: problem.spot(choice),
    }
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
            reason: account.reason,
            removed: if event == Event::Narrow {
                problem.removed().into_iter().map(|choice| problem.json(choice)).collect()
            } else {
                Vec::new()
            },
            text: account.sentence,
        })
    }

    fn next_answer(&mut self) -> Option<Answer> {
        while self.step()? != Event::Solution {}
        Some(self.answer())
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
        let (search, problem) = (self.search(), self.search().problem());
        let account = search.last_event().map(|event| account(search, event));
        let culprit = account.as_ref().and_then(|account| account.culprit);
        Narration {
            sentence: account.map_or_else(|| problem.question(), |account| account.sentence),
            choice: search
                .last_event()
                .and_then(Event::choice)
                .map(|choice| named(problem, choice)),
            culprit: culprit.map(|culprit| named(problem, culprit)),
            saving: if let Some(Event::Prune(choice)) = search.last_event() {
                problem.saving(choice)
            } else {
                None
            },
            ending: search.is_finished().then(|| ending(search)),
        }
    }

    fn scene(&self, window: Window) -> Scene {
        let (search, problem) = (self.search(), self.search().problem());
        let mut scene = problem.scene(search.last_event(), window);
        if search.last_event() == Some(Event::Solution) {
            return scene;
        }
        for sibling in search.siblings(self.position().active_depth(), MARKED_SIBLINGS) {
            let mark = match sibling.outcome {
                Outcome::Pruned => Mark::Pruned,
                Outcome::Finished(totals) if totals.solutions == 0 => Mark::DeadEnd,
                _ => continue,
            };
            let cell = problem.spot(sibling.choice).and_then(|spot| scene.cell_mut(spot));
            if let Some(cell) = cell.filter(|cell| cell.mark == Mark::None) {
                cell.mark = mark;
            }
        }
        scene
    }

    fn level(&self, depth: usize, reach: usize) -> Level {
        let (search, problem) = (self.search(), self.search().problem());
        let siblings = search.siblings(depth, reach);
        let (turn, candidates) = search.turn(depth);
        let name = |Sibling { choice, outcome, step }| Sibling {
            choice: named(problem, choice),
            outcome,
            step,
        };
        Level {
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
        Some(Tried { step, level: problem.level(depth, choice), choice: named(problem, choice) })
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

    fn unsearched(&self) -> Option<(Space, f64)> {
        let space = self.start().problem().space()?;
        // From the deepest call out: each untried candidate is a whole share of its level.
        let levels = (0..=self.search().depth().min(WEIGHED_LEVELS)).rev();
        let part = levels.fold(0.0, |below, depth| {
            (self.search().untried(depth).count() as f64 + below) / space.values.max(1) as f64
        });
        Some((space, part.min(1.0)))
    }

    fn checks(&self) -> Option<u64> {
        self.search().problem().checks()
    }

    fn probe(&self, spot: Spot) -> Vec<Verdict> {
        let problem = self.search().problem();
        let judge = |choice| Verdict {
            choice: named(problem, choice),
            objection: problem.objection(choice).map(|account| account.sentence),
        };
        problem.choices_at(spot).into_iter().map(judge).collect()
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

    fn fork(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }
}
