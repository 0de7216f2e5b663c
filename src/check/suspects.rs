//! Which known bugs explain an output: each faulty solver is run, and what it prints is compared.

use std::time::Duration;

use super::Exercise;
use super::answer_reader::{Flaw, Printed};
use crate::player::{Answer, Player};
use crate::problems::Bug;
use crate::search::{Budget, Goal, Progress};

/// For each faulty solver, over all files. One that needs longer is not named.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct Suspects(Vec<SuspectRun>);

/// A faulty solver, run as far as any file has needed.
struct SuspectRun {
    bug: Bug,
    player: Box<dyn Player>,
    answers: Vec<Answer>,
    time_left: Duration,
}

impl Suspects {
    pub(super) fn new(faulty: Vec<(Bug, Box<dyn Player>)>) -> Self {
        let run =
            |(bug, player)| SuspectRun { bug, player, answers: Vec::new(), time_left: PATIENCE };
        Self(faulty.into_iter().map(run).collect())
    }

    /// The bugs whose solvers print these answers, in any order. Unless `all` were asked for, they may be its first few.
    pub(super) fn that_print(&mut self, exercise: &Exercise, printed: &[Printed]) -> Vec<Bug> {
        let Exercise { reader, placed, all, .. } = *exercise;
        // Any solver that stops at its first answer prints this.
        if matches!(printed, [only] if only.flaw.is_none()) {
            return Vec::new();
        }
        let mut wanted: Vec<&Answer> = printed.iter().map(|answer| &answer.key).collect();
        wanted.sort_unstable();
        let fits = |run: &mut SuspectRun| {
            if run.player.recorded().is_shared() {
                return run.shares(exercise, printed).then_some(run.bug);
            }
            let images: Vec<Vec<Answer>> = run
                .output(printed.len(), all)?
                .iter()
                .map(|answer| reader.images(reader.key(answer), placed))
                .collect();
            let is_same = |image: usize| {
                let mut keys: Vec<&Answer> = images.iter().map(|images| &images[image]).collect();
                keys.sort_unstable();
                keys == wanted
            };
            (0..images.first().map_or(1, Vec::len)).any(is_same).then_some(run.bug)
        };
        self.0.iter_mut().filter_map(fits).collect()
    }
}

impl SuspectRun {
    /// Its first `count` answers, if it has so many; and if they must be its `whole` output, no more.
    fn output(&mut self, count: usize, whole: bool) -> Option<Vec<Answer>> {
        let found = self.reach(count + usize::from(whole))?;
        (found == count || found > count && !whole).then(|| self.answers[..count].to_vec())
    }

    /// Answers that were recorded by reference are all the working state as it stands at the end, once for each solution.
    fn shares(&mut self, exercise: &Exercise, printed: &[Printed]) -> bool {
        let (first, count) = (&printed[0], printed.len());
        let is_alike = printed.iter().all(|answer| answer.key == first.key);
        let Some(solutions) = is_alike
            .then(|| self.reach(count + 1))
            .flatten()
            .filter(|found| (1..=count).contains(found))
        else {
            return false;
        };
        if first.key == exercise.reader.key(&self.player.answer()) {
            // The puzzle itself may be printed first.
            solutions + 1 >= count
        } else {
            // A solver that swaps, or overwrites, ends in another state. Two illegal twins could be chance.
            // All that are no boards have one key.
            first.key != [usize::MAX]
                && !matches!(first.flaw, Some(Flaw::Shape(_)))
                && solutions == count
                && count > 1 + usize::from(first.flaw.is_some())
        }
    }

    /// Searches on until it has `count` answers or ends, and tells how many it has. `None` if time runs out.
    fn reach(&mut self, count: usize) -> Option<usize> {
        let budget = Budget::of(self.time_left);
        while self.answers.len() < count && !self.player.position().finished {
            let progress = self.player.seek(Goal::solution(self.answers.len() as u64 + 1), budget);
            self.time_left = budget.left();
            if self.player.position().totals.solutions > self.answers.len() as u64 {
                self.answers.push(self.player.answer());
            } else if progress == Progress::Underway {
                return None;
            }
        }
        Some(self.answers.len())
    }
}
