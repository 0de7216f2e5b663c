//! Growing the nodes of a stretch of the search, by running it again.

use std::ops::RangeInclusive;

use super::{Fate, Node};
use crate::player::{Player, Tried};
use crate::search::{Budget, Event, Goal, Progress};

/// How many ancestors to keep above the highest that the steps could return to.
const SPARE_ANCESTORS: usize = 64;

/// The nodes that some steps touch, with their ancestors.
pub(crate) struct Replay {
    scout: Box<dyn Player>,
    /// From the state at the first to the state at the last.
    steps: RangeInclusive<u64>,
    deepest: usize,
    nodes: Vec<Node>,
    /// The nodes that are in place, from the top.
    path: Vec<usize>,
}

impl Replay {
    pub(crate) fn new(player: &dyn Player, steps: RangeInclusive<u64>) -> Self {
        Self {
            scout: player.fork(),
            steps,
            deepest: usize::MAX,
            nodes: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Leaves out the nodes below this depth, which is at least 1.
    pub(crate) fn down_to(self, deepest: usize) -> Self {
        Self { deepest, ..self }
    }

    pub(crate) fn steps(&self) -> &RangeInclusive<u64> {
        &self.steps
    }

    /// In the order of their steps, so each comes after its parent.
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The step that the nodes are complete up to.
    pub(crate) fn reached(&self) -> u64 {
        self.scout.position().totals.steps.min(*self.steps.end())
    }

    pub(crate) fn is_done(&self) -> bool {
        !self.nodes.is_empty()
            && (self.scout.position().finished || self.reached() == *self.steps.end())
    }

    pub(crate) fn work(&mut self, budget: Budget) {
        while !self.is_done() {
            let goal = match self.path.last().map(|&node| &self.nodes[node]) {
                None => Goal::step(*self.steps.start()),
                Some(node) if node.cut => Goal::return_to(node.depth - 1),
                Some(_) => Goal::step(self.reached() + 1),
            };
            if self.scout.seek(goal, budget) == Progress::Underway {
                return;
            }
            if self.nodes.is_empty() {
                self.take_ancestors();
            } else {
                self.take_event();
            }
            if budget.is_spent() {
                return;
            }
        }
    }

    fn take_ancestors(&mut self) {
        let position = self.scout.position();
        let returns = usize::try_from(self.steps.end() - self.steps.start()).unwrap_or(usize::MAX);
        let top = position.depth.saturating_sub(returns.saturating_add(SPARE_ANCESTORS));
        for depth in top..=position.depth {
            let tried = depth.checked_sub(1).and_then(|call| self.scout.tried(call));
            let node = self.add(tried, depth);
            self.path.push(node);
        }
        // The first step's event is part of its state, and a place or a backtrack shows already.
        if !matches!(position.last, Some(Event::Place(()) | Event::Backtrack(()))) {
            self.take_event();
        }
    }

    fn take_event(&mut self) {
        let position = self.scout.position();
        let (step, call) = (position.totals.steps, position.active_depth());
        let (Some(event), Some(&innermost)) = (position.last, self.path.last()) else {
            return;
        };
        let out_of_sight = self.nodes[innermost].cut && event != Event::Backtrack(());
        if step > *self.steps.end() || out_of_sight {
            return;
        }
        match event {
            Event::Place(()) | Event::Prune(()) if call >= self.deepest => {
                self.nodes[innermost].cut = true;
            }
            Event::Place(()) => {
                let node = self.add(self.scout.tried(call), call + 1);
                self.path.push(node);
            }
            Event::Prune(()) => {
                let node = self.add(self.scout.tried(call), call + 1);
                let before = &mut self.nodes[node - 1];
                before.run_goes_on = before.run > 0 && before.step() + 1 == step;
                let run = if before.run_goes_on { before.run } else { 0 };
                self.nodes[node].run = run + 1;
                self.nodes[node].verdict = Some((step, Fate::Pruned));
            }
            Event::Backtrack(()) => {
                self.nodes[innermost].branch = position.closed;
                self.path.pop();
            }
            Event::Solution => self.nodes[innermost].verdict = Some((step, Fate::Solution)),
            Event::Fail => self.nodes[innermost].verdict = Some((step, Fate::Failed)),
            Event::Narrow => {}
        }
    }

    fn add(&mut self, tried: Option<Tried>, depth: usize) -> usize {
        self.nodes.push(Node {
            tried,
            parent: self.path.last().copied(),
            depth,
            cut: false,
            run: 0,
            run_goes_on: false,
            verdict: None,
            branch: None,
        });
        self.nodes.len() - 1
    }
}
