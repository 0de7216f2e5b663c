//! The variables that a solver writes before it recurses.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::program::recording::{ContainerId, Kind, Line, Value, Variable};
use crate::program::run::{Effect, Run};

pub(super) struct Working<'a> {
    pub(super) variable: Variable,
    pub(super) writes: Vec<&'a Effect>,
    /// Those of them on the lines that make choices. There is at least one.
    pub(super) choices: Vec<&'a Effect>,
    pub(super) choice_lines: BTreeSet<Line>,
}

impl<'a> Working<'a> {
    pub(super) fn all(run: &'a Run) -> Vec<Self> {
        let chooses = |effect: &&Effect| {
            effect.precedes_call && !run.is_undo(effect) && !run.is_answer_line(effect.line)
        };
        let choice_lines: BTreeSet<Line> =
            run.effects.iter().filter(chooses).map(|effect| effect.line).collect();
        let mut owners = HashMap::<(ContainerId, Option<Value>), Option<Variable>>::new();
        let mut all = BTreeMap::<String, Self>::new();
        for effect in &run.effects {
            let Some((id, key)) = effect.entry() else { continue };
            let field =
                matches!(run.history.kind(id), Kind::Variables | Kind::Object).then_some(key);
            let Some(variable) = owners.entry((id, field)).or_insert_with(|| run.owner_of(effect))
            else {
                continue;
            };
            let state =
                all.entry(variable.name.clone()).or_insert_with(|| Self::new(variable.clone()));
            state.writes.push(effect);
            if choice_lines.contains(&effect.line) {
                state.choices.push(effect);
                state.choice_lines.insert(effect.line);
            }
        }
        all.into_values().filter(|state| !state.choices.is_empty()).collect()
    }

    fn new(variable: Variable) -> Self {
        Self { variable, writes: Vec::new(), choices: Vec::new(), choice_lines: BTreeSet::new() }
    }

    pub(super) fn word(&self) -> &str {
        self.variable.word()
    }

    pub(super) fn kind(&self, run: &Run) -> Option<Kind> {
        self.variable.value.container().map(|id| run.history.kind(id))
    }

    /// Whether some line of its own takes choices back.
    pub(super) fn is_ever_undone(&self, run: &Run) -> bool {
        self.writes
            .iter()
            .any(|write| !self.choice_lines.contains(&write.line) && run.is_undo(write))
    }

    /// Whether every choice writes the same thing, as a mark does, or adds to a set.
    pub(super) fn is_marked(&self, run: &Run) -> bool {
        self.choices.iter().all(|write| run.written(write) == run.written(self.choices[0]))
    }

    /// Whether a choice makes the new value out of the old one.
    pub(super) fn accumulates(&self, run: &Run) -> bool {
        self.choice_lines.iter().any(|&line| run.outline.updates(line, self.word()))
    }

    /// Whether its writes are to itself, and not to rows within it.
    pub(super) fn is_flat(&self) -> bool {
        let Variable { holder, key, value, .. } = self.variable;
        self.writes
            .iter()
            .filter_map(|write| write.entry())
            .all(|entry| Value::Ref(entry.0) == value || entry == (holder, key))
    }
}
