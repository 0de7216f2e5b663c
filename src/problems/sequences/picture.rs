//! The input, the list that is being built, and the latest answers.

use super::rules::{Story, Turn};
use super::solver::Sequence;
use crate::scene::{Cell, Mark, Role, Strip, Window};
use crate::search::Event;
use crate::text::{separated, short};

impl<R: Story> Sequence<R> {
    pub(crate) fn strips(&self, last: Option<Event<Turn>>, window: Window) -> Vec<Strip> {
        let mut strips = vec![self.input(last, window), self.chosen(last, window)];
        strips.extend(self.rules.asides(last, self.start(), window));
        strips.push(self.answers(last, window));
        strips
    }

    fn input(&self, last: Option<Event<Turn>>, window: Window) -> Strip {
        let mut marks = vec![Mark::None; self.rules.n()];
        let mut mark = |turn: Turn, mark| marks[R::first_taken(turn)..=turn.i].fill(mark);
        for &position in &self.in_place {
            mark(self.list[position], self.mark_in_list(position, last));
        }
        match last {
            Some(Event::Prune(turn)) => mark(turn, Mark::Refused),
            Some(Event::Backtrack(turn)) => mark(turn, Mark::Lifted),
            _ => {}
        }
        let latest = last.and_then(Event::choice).or(self.list.last().copied());
        let focus = latest.map_or(0, |turn| turn.i);
        Strip::new(R::INPUT, Role::Input, marks.len(), window, focus, |i| {
            self.rules.cell(i, marks[i], self.start())
        })
    }

    /// The list and, after it, the candidate that was just refused or taken off.
    fn chosen(&self, last: Option<Event<Turn>>, window: Window) -> Strip {
        let (outsider, culprit) = match last {
            Some(Event::Prune(turn)) if turn.i >= turn.start => {
                (Some((turn, Mark::Refused)), self.rules.refusal(turn, &self.list).culprit)
            }
            Some(Event::Backtrack(turn)) if self.rules.pops() => (Some((turn, Mark::Lifted)), None),
            _ => (None, None),
        };
        let length = self.list.len() + usize::from(outsider.is_some());
        let title =
            self.rules.progress().map_or("Chosen".into(), |progress| format!("Chosen: {progress}"));
        Strip::new(title, Role::Working, length, window, length, |position| {
            let member = self.list.get(position).map(|&turn| match culprit {
                Some(culprit) if culprit == turn => (turn, Mark::Culprit),
                _ => (turn, self.mark_in_list(position, last)),
            });
            let cell = |(turn, mark)| Cell::text(short(self.rules.text(turn)), mark);
            member.or(outsider).map(cell).unwrap_or_default()
        })
    }

    fn mark_in_list(&self, position: usize, last: Option<Event<Turn>>) -> Mark {
        let is_latest = position + 1 == self.list.len();
        match last {
            _ if self.in_place.binary_search(&position).is_err() => Mark::Stale,
            Some(Event::Solution) => Mark::Solved,
            Some(Event::Place(_)) if is_latest => Mark::Latest,
            Some(Event::Fail) if is_latest => Mark::Failed,
            _ => Mark::Placed,
        }
    }

    fn answers(&self, last: Option<Event<Turn>>, window: Window) -> Strip {
        let (latest, count) = (&self.recorded.latest, self.recorded.count);
        let title = match count {
            0 => "Answers".into(),
            _ => format!("Answers: {}", separated(count)),
        };
        let length = latest.len();
        Strip::new(title, Role::Aside, length, window, length, |position| {
            let recorded = self.written(latest[position].iter().copied());
            let now = self.shares_its_list().then(|| self.written_list());
            match now {
                Some(now) if now != recorded => Cell::text(now, Mark::Stale),
                _ if position + 1 == length && last == Some(Event::Solution) => {
                    Cell::text(recorded, Mark::Solved)
                }
                _ => Cell::text(recorded, Mark::None),
            }
        })
    }
}
