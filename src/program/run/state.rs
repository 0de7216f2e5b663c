//! The state that a run's calls share: what it is called, who reads it, and who has left it as it is.

use super::{CallId, Effect, Fork, Run};
use crate::program::recording::{
    ContainerId, GLOBALS, Line, Mention, Moment, StatementKind, Value, Variable, mentions,
};

/// An entry that was put back so many times over is taken to be as it should be.
const MOST_UNDOS: usize = 8;

impl Run {
    /// A call's own variables, then those that all share.
    pub(crate) fn variables(&self, call: CallId, at: Moment) -> Vec<Variable> {
        [self.call(call).variables, GLOBALS]
            .into_iter()
            .flat_map(|holder| self.history.variables(holder, at))
            .collect()
    }

    /// The variable of this name, in this call or else in the nearest that has one.
    pub(crate) fn variable(&self, name: &str, call: CallId, at: Moment) -> Option<Variable> {
        let named =
            |call| self.variables(call, at).into_iter().find(|variable| variable.name == name);
        self.stack(call).take(self.solver.len() + 1).find_map(named)
    }

    /// Without `self`, which says nothing about a call.
    pub(crate) fn parameters(&self, id: CallId) -> Vec<Variable> {
        let call = self.call(id);
        let mut parameters = self.history.variables(call.variables, call.began);
        parameters.retain(|parameter| parameter.holder == call.variables);
        parameters
    }

    /// The variable that a write changes, or changes a part of.
    pub(crate) fn owner_of(&self, effect: &Effect) -> Option<Variable> {
        let (container, key) = effect.entry()?;
        let variables = self.variables(effect.call, effect.moment);
        let is_it = |variable: &&Variable| {
            (variable.holder, variable.key) == (container, key)
                || variable.value == Value::Ref(container)
        };
        let holds_it = |variable: &&Variable| {
            self.history.parts(variable.value, effect.moment).contains(&container)
        };
        variables.iter().find(is_it).or_else(|| variables.iter().find(holds_it)).cloned()
    }

    /// What a write leaves in its entry.
    pub(crate) fn written(&self, write: &Effect) -> Option<Value> {
        write.entry().and_then(|(id, key)| self.history.get(id, key, write.moment))
    }

    pub(crate) fn overwritten(&self, write: &Effect) -> Option<Value> {
        write.entry().and_then(|(id, key)| self.history.get(id, key, write.moment - 1))
    }

    pub(crate) fn effect_at(&self, moment: Moment) -> Option<&Effect> {
        self.effects_between(moment.saturating_sub(1), moment).first()
    }

    /// Those after `from`, up to and including `to`.
    pub(crate) fn effects_between(&self, from: Moment, to: Moment) -> &[Effect] {
        let [from, to] =
            [from, to].map(|at| self.effects.partition_point(|effect| effect.moment <= at));
        &self.effects[from..to.max(from)]
    }

    /// Whether a write puts an entry back as it was before the choice, or before the call, that it ends.
    pub(crate) fn is_undo(&self, effect: &Effect) -> bool {
        let began = self.call(effect.call).began;
        let starts = [began, effect.turn.map_or(began, |turn| self.turn(turn).began)];
        effect.follows_call
            && effect.entry().is_some_and(|(id, key)| {
                starts.iter().any(|&start| {
                    self.history.get(id, key, start) == self.history.get(id, key, effect.moment)
                })
            })
    }

    /// Of one entry of the container, or of any.
    pub(crate) fn is_ever_undone(&self, container: ContainerId, key: Option<Value>) -> bool {
        let is_meant = |(id, other)| id == container && key.is_none_or(|key| key == other);
        self.effects
            .iter()
            .any(|effect| effect.entry().is_some_and(is_meant) && self.is_undo(effect))
    }

    /// Where the solver or a helper looks at a variable, and does not just write it or hand it on.
    pub(crate) fn readers(&self, word: &str) -> Vec<(Line, Mention<'_>)> {
        let outline = &self.outline;
        let reads = |&(line, mention): &(Line, Mention)| {
            let is_handed_down = self.solver.iter().any(|&function| {
                let call = format!("{}(", outline.function(function).name);
                mention.before.contains(&call) && mention.after.starts_with([',', ')'])
            });
            let is_handed_up =
                mention.lead().ends_with("return") && matches!(mention.after, "" | ";");
            let is_added_to = [".append(", ".add(", ".push("]
                .iter()
                .any(|method| mention.after.starts_with(method));
            let is_tested = outline.statement(line, StatementKind::Test).is_some();
            mention.word == word
                && !(is_handed_down
                    || is_handed_up
                    || is_added_to
                    || mention.is_target() && !is_tested)
        };
        let lines = outline.with_helpers(self.solver_lines(), &self.solver).into_iter();
        lines
            .flat_map(|line| mentions(outline.code(line)).map(move |mention| (line, mention)))
            .filter(reads)
            .collect()
    }

    /// Writing what is there already leaves no trace. So a slot that holds its level's present candidate is taken as fresh.
    fn is_written_again(
        &self,
        write: &Effect,
        value: Option<Value>,
        path: &[(CallId, Option<u32>)],
    ) -> bool {
        let Some(&(_, Some(turn))) = path.get(self.call(write.call).depth) else { return false };
        let is_slot = self
            .outline
            .code(write.line)
            .split('=')
            .next()
            .is_some_and(|target| target.matches('[').count() == 1);
        is_slot
            && self
                .candidate(Fork::Turn(turn))
                .iter()
                .any(|&(_, candidate, _)| Some(candidate) == value)
    }

    /// Whether an entry is as a finished branch left it. `path` has each open call, with its open turn.
    pub(crate) fn is_left_behind(
        &self,
        (id, key): (ContainerId, Value),
        mut at: Moment,
        path: &[(CallId, Option<u32>)],
    ) -> bool {
        let open_turn =
            |call| path.get(self.call(call).depth).filter(|open| open.0 == call).map(|open| open.1);
        for _ in 0..MOST_UNDOS {
            let Some(change) = self.history.last_change(id, key, at) else { return false };
            let Some(effect) = self.effect_at(change.moment) else {
                return false;
            };
            if self.is_answer_line(effect.line) || self.is_written_again(effect, change.value, path)
            {
                return false;
            }
            let finished =
                self.stack(effect.call).take_while(|&call| open_turn(call).is_none()).last();
            at = match (finished, effect.turn) {
                (Some(call), _) if self.call(call).turn.is_some() => self.call(call).prepared,
                (Some(call), _) => self.call(call).began,
                (None, Some(turn)) if open_turn(effect.call) != Some(Some(turn)) => {
                    self.turn(turn).began
                }
                (None, _) => return false,
            };
            if self.history.get(id, key, at) != change.value {
                return true;
            }
        }
        false
    }
}
