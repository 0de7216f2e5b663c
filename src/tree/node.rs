//! One node of the tree, and what has become of it by any step.

use crate::player::Tried;
use crate::search::{Counter, Totals};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// The root has no choice.
    pub(crate) tried: Option<Tried>,
    /// A position among the nodes, which come in the order of their steps.
    pub(crate) parent: Option<usize>,
    pub(crate) depth: usize,
    /// Whether it has children that the replay left out as too deep.
    pub(crate) cut: bool,
    /// How many candidates in a row were pruned, up to and with this one.
    pub(crate) run: u64,
    /// Whether the very next step adds to that run.
    pub(super) run_goes_on: bool,
    /// Its `prune`, `solution` or `fail`, with the step.
    pub(super) verdict: Option<(u64, Fate)>,
    /// From its `place` to its `backtrack`, both included.
    pub(super) branch: Option<Totals>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// Placed, with the outcome still to come.
    Open,
    Pruned,
    Failed,
    Solution,
    /// Explored in vain.
    DeadEnd,
    /// Explored, with solutions below it.
    Fruitful,
}

impl Node {
    /// The step at which it was placed or pruned.
    pub(crate) fn step(&self) -> u64 {
        self.tried.as_ref().map_or(0, |tried| tried.step)
    }

    pub(crate) fn label(&self) -> &str {
        self.tried.as_ref().map_or("", |tried| &tried.choice.label)
    }

    /// The list that it has made, if it was placed and labels spell one. Else its label.
    pub(crate) fn list(&self) -> String {
        let before =
            self.tried.as_ref().and_then(|tried| tried.list.as_deref()).filter(|_| self.run == 0);
        format!("{}{}", before.unwrap_or(""), self.label())
    }

    /// The totals of its branch, if that is finished by step `now`.
    pub(crate) fn finished(&self, now: u64) -> Option<Totals> {
        self.branch.filter(|branch| self.step() + branch.steps - 1 <= now)
    }

    /// How many nodes lie below it, if it is finished by step `now`.
    pub(crate) fn descendants(&self, now: u64) -> Option<u64> {
        Some(self.finished(now)?.get(Counter::Tried) - 1)
    }

    /// Whether it is in place at this step, or this is the step that prunes it or takes it back.
    pub(crate) fn is_current(&self, now: u64) -> bool {
        match self.fate(now) {
            Fate::Pruned => self.step() == now,
            _ => self.step() <= now && self.finished(now.saturating_sub(1)).is_none(),
        }
    }

    pub(crate) fn fate(&self, now: u64) -> Fate {
        let verdict = self.verdict.filter(|&(step, _)| step <= now);
        match (verdict, self.finished(now)) {
            (Some((_, fate)), _) => fate,
            (None, None) => Fate::Open,
            (None, Some(branch)) if branch.solutions == 0 => Fate::DeadEnd,
            (None, Some(_)) => Fate::Fruitful,
        }
    }
}

/// The name that these choices give to their level. Where the order of the variables differs from
/// branch to branch they do not agree, and the level goes by its depth.
pub(crate) fn level_name<'a>(depth: usize, choices: impl IntoIterator<Item = &'a Tried>) -> String {
    let mut names = choices.into_iter().map(|tried| &tried.level);
    match (names.next(), depth.checked_sub(1)) {
        (_, None) => String::new(),
        (Some(first), _) if names.all(|name| name == first) => first.clone(),
        (_, Some(call)) => format!("depth {call}"),
    }
}
