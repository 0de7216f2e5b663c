//! The list that is being built, the latest answers, and the items that the list has taken.

use super::Chosen;
use crate::scene::{Cell, Ground, Mark, Role, Strip, Window};
use crate::search::Event;
use crate::text::{separated, short};

impl Chosen {
    /// The list and, after it, the `outsider`: a candidate that was just refused or taken off.
    pub(crate) fn strip<C: Copy>(
        &self,
        title: String,
        last: Option<Event<C>>,
        outsider: Option<&str>,
        culprit: Option<usize>,
        window: Window,
    ) -> Strip {
        let length = self.list.len() + usize::from(outsider.is_some());
        Strip::new(title, Role::Working, length, window, length, |position| {
            let (text, mark) = match self.list.get(position) {
                Some(&item) if Some(item) == culprit => (&*self.names[item], Mark::Culprit),
                Some(&item) => (&*self.names[item], self.mark(position, last)),
                None => {
                    (outsider.unwrap_or_default(), last.and_then(passing_mark).unwrap_or_default())
                }
            };
            Cell::text(short(text), mark)
        })
    }

    /// The part in this step of the entry at a position of the list.
    pub(crate) fn mark<C>(&self, position: usize, last: Option<Event<C>>) -> Mark {
        let is_latest = position + 1 == self.list.len();
        match last {
            _ if self.in_place.binary_search(&position).is_err() => Mark::Stale,
            Some(Event::Solution) => Mark::Solved,
            Some(Event::Place(_)) if is_latest => Mark::Latest,
            Some(Event::Fail) if is_latest => Mark::Failed,
            None
            | Some(
                Event::Place(_)
                | Event::Prune(_)
                | Event::Backtrack(_)
                | Event::Narrow
                | Event::Fail,
            ) => Mark::Placed,
        }
    }

    /// Every item to choose from. Those before the loop's `start` are shaded.
    pub(crate) fn items_strip(
        &self,
        title: &str,
        last: Option<Event<usize>>,
        start: usize,
        window: Window,
    ) -> Strip {
        let focus = last.and_then(Event::choice).or(self.list.last().copied()).unwrap_or(0);
        let mut strip = self.items_around(focus, title, last, window);
        strip
            .cells
            .iter_mut()
            .filter(|(item, _)| *item < start)
            .for_each(|(_, cell)| cell.ground = Ground::Shaded);
        strip
    }

    pub(super) fn items_around(
        &self,
        focus: usize,
        title: &str,
        last: Option<Event<usize>>,
        window: Window,
    ) -> Strip {
        // An item may be in the list a million times, and only the latest shows.
        let mut latest = vec![None; self.names.len()];
        for &position in &self.in_place {
            latest[self.list[position]] = Some(position);
        }
        let mark = |position: Option<usize>| position.map_or(Mark::None, |at| self.mark(at, last));
        let mut marks = Vec::from_iter(latest.into_iter().map(mark));
        let passing = last.and_then(Event::choice);
        if let (Some(item), Some(mark)) = (passing, last.and_then(passing_mark)) {
            marks[item] = mark;
        }
        Strip::new(title, Role::Input, marks.len(), window, focus, |item| {
            Cell::text(short(&self.names[item]), marks[item])
        })
    }

    pub(crate) fn answers_strip<C: Copy>(&self, last: Option<Event<C>>, window: Window) -> Strip {
        let title = match self.recorded.count() {
            0 => "Answers".into(),
            count => format!("Answers: {}", separated(count)),
        };
        let (length, now) =
            (self.recent.0.len(), self.recorded.is_shared().then(|| self.written()));
        Strip::new(title, Role::Aside, length, window, length, |position| {
            let recorded = self.write(self.recent.0[position]);
            match &now {
                Some(now) if *now != recorded => Cell::text(now, Mark::Stale),
                _ if position + 1 == length && matches!(last, Some(Event::Solution)) => {
                    Cell::text(recorded, Mark::Solved)
                }
                _ => Cell::text(recorded, Mark::None),
            }
        })
        .of_answers()
    }
}

/// The mark of a choice that is not in the list after this event.
pub(crate) fn passing_mark<C>(event: Event<C>) -> Option<Mark> {
    match event {
        Event::Prune(_) => Some(Mark::Refused),
        Event::Backtrack(_) => Some(Mark::Lifted),
        Event::Place(_) | Event::Solution | Event::Narrow | Event::Fail => None,
    }
}

/// The choice that an event refuses or takes back, unless it lies before the loop's `start`.
pub(crate) fn outsider(last: Option<Event<usize>>, start: usize) -> Option<usize> {
    last.filter(|&event| passing_mark(event).is_some())?.choice().filter(|&item| item >= start)
}
