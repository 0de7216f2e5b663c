//! What becomes of an answer once it is found.

use super::{CallId, Effect, Found, Outcome, Run};
use crate::program::recording::{Line, Literal, Moment, ResultUse, Value, Variable, mentions};

impl Run {
    pub(crate) fn result_use(&self, id: CallId) -> ResultUse {
        let call = self.call(id);
        let site = self
            .outline
            .calls
            .iter()
            .find(|site| (site.line, site.to) == (call.from, call.function));
        site.map_or(ResultUse::Used, |site| site.result)
    }

    /// What a call, or one that it returns through, prints or writes for good.
    pub(crate) fn lasting_effects(&self, id: CallId) -> impl Iterator<Item = &Effect> {
        let (call, end) = (self.call(id), self.call(self.call(id).outermost).ended);
        let until = self.next_advance(call.ended).unwrap_or(end).min(end);
        self.effects_between(call.began, until).iter().filter(move |effect| {
            let lasts = |(id, key)| {
                self.history.get(id, key, call.began) != self.history.get(id, key, end)
                    && !self.is_undo(effect)
            };
            let is_routine =
                self.effects.iter().any(|other| other.line == effect.line && other.precedes_call);
            !is_routine && effect.entry().is_none_or(lasts)
        })
    }

    /// Whether the lines after the outermost call name this variable, or what was passed for it.
    pub(crate) fn is_used_afterwards(&self, variable: &Variable) -> bool {
        let (outline, first) = (&self.outline, &self.calls[0]);
        let scope = outline.owner(first.from);
        let last =
            scope.map_or(outline.lines.len() as Line, |function| outline.function(function).last);
        let position =
            self.parameters(0).iter().position(|parameter| parameter.value == variable.value);
        let arguments = outline
            .code(first.from)
            .split_once(&format!("{}(", self.name()))
            .map(|(_, arguments)| arguments);
        let passed = position.zip(arguments).and_then(|(position, arguments)| {
            mentions(arguments.split([',', ')']).nth(position)?).last()
        });
        let word = passed.map_or(variable.word(), |mention| mention.word);
        let is_field =
            variable.holder != first.variables && position.is_none() && variable.name.contains('.');
        let later = (first.from + 1..=if is_field { outline.lines.len() as Line } else { last })
            .filter(|&line| [scope, None].contains(&outline.owner(line)));
        let is_handed_in = scope
            .is_some_and(|function| outline.names(outline.function(function).line, word))
            && self.result_use(0) == ResultUse::Dropped;
        let is_shown_beside =
            mentions(outline.code(first.from)).filter(|mention| mention.word == word).count()
                > usize::from(passed.is_some());
        is_handed_in
            || is_shown_beside
            || outline
                .with_helpers(later, &self.solver)
                .into_iter()
                .any(|line| !self.recurses_on(line) && outline.names(line, word))
    }

    /// Whether the call returned something that a test would take for true.
    pub(crate) fn succeeded(&self, id: CallId) -> bool {
        let call = self.call(id);
        call.outcome.value().is_some_and(|value| self.history.is_truthy(value, call.ended))
    }

    pub(crate) fn can_return(&self, literal: Literal) -> bool {
        let statements =
            |&function: &u32| self.outline.statements(self.outline.function(function).lines());
        self.solver.iter().flat_map(statements).any(|statement| statement.value == Some(literal))
    }

    /// Whether it sets something such as `found` to true.
    pub(crate) fn raises_flag(&self, effect: &Effect) -> bool {
        let is_true =
            |(id, key)| self.history.get(id, key, effect.moment) == Some(Value::Bool(true));
        !effect.precedes_call && effect.entry().is_some_and(is_true)
    }

    /// Whether the search has the one answer that it wants, and is only returning.
    pub(crate) fn is_on_way_out(&self, call: CallId, at: Moment) -> bool {
        let latest =
            self.answers[..self.answers.partition_point(|answer| answer.moment <= at)].last();
        latest.is_some_and(|answer| {
            self.call(answer.call).outermost == self.call(call).outermost && self.stops_at(answer)
        })
    }

    /// Whether the search means to end at this answer: it unwinds, and tries nothing more.
    pub(crate) fn stops_at(&self, answer: &Found) -> bool {
        let call = self.call(answer.call);
        let is_within = |moment: Option<Moment>| {
            moment.is_some_and(|moment| moment < self.call(call.outermost).ended)
        };
        let says_so = self.succeeded(answer.call)
            && self.succeeded(call.outermost)
            && matches!(call.outcome, Outcome::Gave(Value::Bool(_)))
            || self
                .effects_between(call.began, call.ended)
                .iter()
                .any(|effect| self.raises_flag(effect));
        !is_within(self.next_call(answer.moment))
            && (says_so || !is_within(self.next_advance(answer.moment)))
    }
}
