//! Calls, candidates, tests and writes, in the program's own names and values.

use super::{AnswerSign, CallId, Effect, EffectKind, Fork, Found, Run, TestResult};
use crate::program::recording::{
    ContainerId, Kind, Moment, StatementKind, Value, Variable, mentions,
};

/// The characters for one argument of a call.
const ARGUMENT: usize = 14;
const ANSWER: usize = 400;

impl Run {
    /// Such as `solve(board, 2)`. What the calls share goes by its name, and a constant not at all.
    pub(crate) fn call_name(&self, id: CallId) -> String {
        let call = self.call(id);
        let argument = |parameter: Variable| match parameter.value {
            Value::Ref(shared)
                if self.history.first_seen(shared) <= self.call(call.outermost).began =>
            {
                parameter.name
            }
            value => self.history.show_within(value, call.began, ARGUMENT),
        };
        let arguments: Vec<String> = self.parameters(id).into_iter().map(argument).collect();
        format!("{}({})", self.outline.function(call.function).name, arguments.join(", "))
    }

    /// What tells a fork from its siblings: its loop's variables, or else what it was given.
    pub(crate) fn candidate(&self, fork: Fork) -> Vec<(String, Value, Moment)> {
        let (turn, at) = match fork {
            Fork::Call(id) => (self.call(id).turn, self.call(id).began),
            Fork::Turn(turn) => {
                (Some(turn), self.turn(turn).test.map_or(self.turn(turn).began, |test| test.moment))
            }
        };
        let of_loop = turn.map(|turn| self.loop_variables(turn, at)).unwrap_or_default();
        match fork {
            Fork::Call(id) if of_loop.is_empty() => self.new_arguments(id),
            _ => of_loop,
        }
    }

    fn loop_variables(&self, turn: u32, at: Moment) -> Vec<(String, Value, Moment)> {
        let (history, turn) = (&self.history, self.turn(turn));
        let (call, Some(head)) =
            (self.call(turn.call), self.outline.statement(turn.head, StatementKind::Loop))
        else {
            return Vec::new();
        };
        // A `for` names them before it says where they come from. A `while` names what its body changes.
        let is_for = head.text.starts_with("for");
        let (at, names) =
            match [" in ", ":", "=", ";"].iter().filter_map(|end| head.text.find(end)).min() {
                Some(end) if is_for => (turn.began, &head.text[..end]),
                _ => (at, head.text.as_str()),
            };
        // One that has moved on already, as a mask of free columns has, no longer names the candidate.
        let changed = |word: &str| {
            history
                .last_change(call.variables, history.key(word)?, at)
                .filter(|change| change.moment > turn.began)
        };
        if !is_for && mentions(names).any(|mention| changed(mention.word).is_some()) {
            let first = mentions(self.outline.code(head.body))
                .find_map(|mention| Some((mention.word.into(), changed(mention.word)?.value?, at)));
            return Vec::from_iter(first);
        }
        let variable = |word: &str| {
            let change = history.last_change(call.variables, history.key(word)?, at)?;
            (is_for || change.moment > call.began).then_some((word.into(), change.value?, at))
        };
        mentions(names)
            .filter_map(|mention| variable(mention.word))
            .take(if is_for { 3 } else { 1 })
            .collect()
    }

    fn new_arguments(&self, id: CallId) -> Vec<(String, Value, Moment)> {
        let call = self.call(id);
        let callers = call.parent.map(|parent| self.parameters(parent)).unwrap_or_default();
        let is_new = |parameter: &Variable| {
            let is_shared = parameter
                .value
                .container()
                .is_some_and(|id| self.history.first_seen(id) <= self.calls[0].began);
            !is_shared
                && !callers
                    .iter()
                    .any(|old| (&old.name, old.value) == (&parameter.name, parameter.value))
        };
        self.parameters(id)
            .into_iter()
            .filter(is_new)
            .map(|parameter| (parameter.name, parameter.value, call.began))
            .collect()
    }

    /// What the caller adds to a list just before a call.
    pub(crate) fn item_added_for(&self, id: CallId) -> Option<Value> {
        let call = self.call(id);
        let adds = |write: &&Effect| {
            Some(write.call) == call.parent
                && self.overwritten(write).is_none()
                && write.entry().is_some_and(|(list, _)| self.history.kind(list) == Kind::List)
        };
        // With more branches, it is more likely the caller's own place.
        let is_own = self.children(call.parent?).count() <= 2;
        self.written(
            self.effects_between(call.prepared, call.began)
                .iter()
                .rfind(adds)
                .filter(|_| is_own)?,
        )
    }

    /// Such as `col = 2`.
    pub(crate) fn candidate_name(&self, fork: Fork) -> String {
        let named = |(name, value, at)| {
            format!("{name} = {}", self.history.show_within(value, at, 2 * ARGUMENT))
        };
        match (Vec::from_iter(self.candidate(fork).into_iter().map(named)), fork) {
            (none, Fork::Call(id)) if none.is_empty() => self.call_name(id),
            (none, Fork::Turn(_)) if none.is_empty() => "this turn".into(),
            (some, _) => some.join(", "),
        }
    }

    pub(crate) fn test_text(&self, test: TestResult) -> &str {
        self.outline
            .statement(test.line, StatementKind::Test)
            .map_or("", |statement| &statement.text)
    }

    /// Such as "`row == n` is true".
    pub(crate) fn test_verdict(&self, test: TestResult) -> String {
        format!("`{}` is {}", self.test_text(test), test.held)
    }

    /// Such as `board[2][1]`.
    pub(crate) fn entry_name(
        &self,
        owner: &Variable,
        (id, key): (ContainerId, Value),
        at: Moment,
    ) -> String {
        let history = &self.history;
        let subscript = |holder, key| match history.kind(holder) {
            Kind::Object => format!(".{}", history.show_bare(key, at)),
            _ => format!("[{}]", history.show(key, at)),
        };
        let mut path = String::new();
        let mut part = owner.value.container().filter(|_| (owner.holder, owner.key) != (id, key));
        while let Some(holder) = part.filter(|_| path.len() < 2 * ARGUMENT) {
            let inner = history
                .entries(holder, at)
                .find(|&(_, value)| holder != id && history.parts(value, at).contains(&id));
            path += &subscript(holder, inner.map_or(key, |(key, _)| key));
            part = inner.and_then(|(_, value)| value.container());
        }
        format!("{}{path}", owner.name)
    }

    /// Such as "adds 2 to `cols`".
    pub(crate) fn write_name(&self, effect: &Effect) -> Option<String> {
        let (history, at, owner, (id, key)) =
            (&self.history, effect.moment, self.owner_of(effect)?, effect.entry()?);
        let (name, is_whole) = (&owner.name, owner.value == Value::Ref(id));
        let item =
            |value, at| history.show(if history.kind(id) == Kind::Set { key } else { value }, at);
        Some(match (history.kind(id), history.get(id, key, at - 1), history.get(id, key, at)) {
            (Kind::List | Kind::Set, None, Some(new)) if is_whole => {
                format!("adds {} to `{name}`", item(new, at))
            }
            (Kind::List | Kind::Set, Some(old), None) if is_whole => {
                format!("takes {} from `{name}`", item(old, at))
            }
            (_, _, Some(new)) => format!(
                "sets `{}` to {}",
                self.entry_name(&owner, (id, key), at),
                history.show(new, at)
            ),
            (_, _, None) => format!("removes `{}`", self.entry_name(&owner, (id, key), at)),
        })
    }

    /// An answer as the program would show it at some moment.
    pub(crate) fn answer_text(&self, answer: &Found, at: Moment) -> String {
        let (history, call) = (&self.history, self.call(answer.call));
        let show = |value| {
            history.text(value).map_or_else(
                || history.show_within(value, at, ANSWER),
                |text| text.replace('\n', " / "),
            )
        };
        let kept = match answer.sign {
            AnswerSign::Did(EffectKind::Write(id, key)) if history.kind(id) == Kind::Set => {
                Some(key)
            }
            AnswerSign::Did(EffectKind::Write(id, key)) => {
                history.get(id, key, answer.moment).filter(|value| value.int().is_none())
            }
            AnswerSign::Did(EffectKind::Yield(value)) | AnswerSign::Returned(value) => {
                Some(value).filter(|value| !matches!(value, Value::Bool(_) | Value::Int(_)))
            }
            AnswerSign::Did(EffectKind::Print(_)) | AnswerSign::Raised => None,
        };
        let since =
            if let Fork::Turn(turn) = answer.fork { self.turn(turn).began } else { call.began };
        let until =
            self.next_advance(answer.moment).map_or(call.ended, |next| next.min(call.ended));
        let printed =
            || Some(self.printed(answer.call, since, until)).filter(|printed| !printed.is_empty());
        kept.map(show).or_else(printed).unwrap_or_else(|| self.call_name(answer.call))
    }

    /// What a call prints between two moments, on one line.
    pub(crate) fn printed(&self, call: CallId, from: Moment, to: Moment) -> String {
        let text = |effect: &Effect| match effect.kind {
            EffectKind::Print(text) if effect.call == call => self.history.text(text),
            _ => None,
        };
        in_one_line(self.effects_between(from, to).iter().filter_map(text))
    }

    /// The same for the main program.
    pub(crate) fn printed_outside(&self, from: Moment, to: Moment) -> String {
        let asides =
            self.asides.iter().skip_while(|(at, _)| *at < from).take_while(|(at, _)| *at <= to);
        in_one_line(asides.filter_map(|&(_, text)| self.history.text(text)))
    }
}

fn in_one_line<'a>(pieces: impl Iterator<Item = &'a str>) -> String {
    let printed: String = pieces.take(ANSWER).collect();
    Vec::from_iter(printed.lines().map(str::trim).filter(|line| !line.is_empty())).join(" / ")
}
