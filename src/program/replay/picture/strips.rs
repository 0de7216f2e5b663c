//! Lists, sets and texts.

use super::StepView;
use crate::program::board::Slot;
use crate::program::recording::{Moment, Value};
use crate::program::run::CallId;
use crate::scene::{Cell, Mark, Role, Strip};
use crate::search::Event;
use crate::text::{letters, separated, short};

/// The items that a strip shows of a long list, from its end.
const LATEST_ITEMS: usize = 200;

const LONGEST_ANSWER: usize = 28;

impl StepView<'_> {
    pub(super) fn strips(
        &self,
        input: Option<&str>,
        working: &[String],
        answers: Option<&str>,
    ) -> Vec<Strip> {
        let roles = [Role::Working].into_iter().chain(std::iter::repeat(Role::Aside));
        let mut strips = Vec::from_iter(input.map(|name| {
            let slots = self.slots(name, self.now, self.at.moment);
            Strip::new(name, Role::Input, slots.len(), self.window, 0, |position| {
                Cell::text(short(&slots[position].text), Mark::None)
            })
        }));
        strips.extend(working.iter().zip(roles).map(|(name, role)| self.strip(name, role)));
        if working.is_empty() {
            strips.push(self.calls());
        }
        strips.push(self.answers(answers));
        strips
    }

    fn slots(&self, name: &str, call: CallId, at: Moment) -> Vec<Slot> {
        self.value(name, call, at)
            .map(|value| Slot::all(&self.run.history, value, at).take(10 * LATEST_ITEMS).collect())
            .unwrap_or_default()
    }

    fn strip(&self, name: &str, role: Role) -> Strip {
        let (now, before) = (
            self.slots(name, self.now, self.at.moment),
            self.slots(name, self.before, self.at.since),
        );
        let is_set = now.iter().chain(&before).any(|slot| {
            slot.entry.is_some_and(|(id, _)| !self.run.history.is_sequence(Value::Ref(id)))
        });
        let has = |slots: &[Slot], position: usize, slot: &Slot| match is_set {
            true => slots.iter().any(|other| other.text == slot.text),
            false => slots.get(position).is_some_and(|other| other.text == slot.text),
        };
        let kept = now
            .iter()
            .enumerate()
            .map(|(position, slot)| (slot, self.mark(slot, !has(&before, position, slot))));
        let is_gone = |&(position, slot): &(usize, &Slot)| {
            matches!(self.last, Some(Event::Backtrack(_)))
                && (is_set || position >= now.len())
                && !has(&now, position, slot)
        };
        let cells = Vec::from_iter(kept.chain(
            before.iter().enumerate().filter(is_gone).map(|(_, slot)| (slot, Mark::Lifted)),
        ));
        let focus =
            cells.iter().rposition(|(_, mark)| *mark != Mark::Placed).unwrap_or(cells.len());
        Strip::new(name, role, cells.len(), self.window, focus, |position| {
            Cell::text(short(&cells[position].0.text), cells[position].1)
        })
    }

    /// For a solver whose whole state is in numbers.
    fn calls(&self) -> Strip {
        Strip::new("Calls", Role::Working, self.path.len(), self.window, self.path.len(), |depth| {
            let name = self.run.call_name(self.path[depth].0);
            let arguments = name.split_once('(').map_or("", |(_, rest)| rest.trim_end_matches(')'));
            Cell::text(
                short(arguments),
                self.mark(
                    &Slot::default(),
                    depth + 1 == self.path.len()
                        && matches!(self.last, Some(Event::Place(_) | Event::Fail)),
                ),
            )
        })
    }

    /// As they are now, which is not always as they were found.
    fn answers(&self, name: Option<&str>) -> Strip {
        let run = self.run;
        let found =
            &run.answers[..run.answers.partition_point(|answer| answer.moment <= self.at.moment)];
        let latest = &found[found.len().saturating_sub(LATEST_ITEMS)..];
        let title = format!(
            "{}{}",
            name.unwrap_or("Answers"),
            if found.is_empty() { String::new() } else { format!(": {}", separated(found.len())) }
        );
        Strip::new(title, Role::Aside, latest.len(), self.window, latest.len(), |position| {
            let answer = &latest[position];
            let [then, now] = [answer.moment, self.at.moment].map(|at| run.answer_text(answer, at));
            let is_latest = position + 1 == latest.len() && self.last == Some(Event::Solution);
            let mark = if then != now {
                Mark::Stale
            } else if is_latest {
                Mark::Solved
            } else {
                Mark::None
            };
            Cell::text(plainly(&now), mark)
        })
        .of_answers()
    }
}

/// An answer without the punctuation that a tile has no room for.
fn plainly(answer: &str) -> String {
    let plain = answer.replace('"', "").replace(", ", " ");
    let more = if letters(&plain).nth(LONGEST_ANSWER).is_some() { "…" } else { "" };
    letters(&plain).take(LONGEST_ANSWER).chain([more]).collect()
}
