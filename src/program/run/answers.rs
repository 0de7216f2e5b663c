//! Where a program has found an answer. It does not say, so this goes by what its lines do.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{CallId, Effect, EffectKind, Fork, Outcome, ProgramCall, Run};
use crate::program::recording::{
    ContainerId, Ending, Kind, Line, Literal, Moment, StatementKind, Value, mentions,
};

#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub(crate) fork: Fork,
    /// The call whose line it is.
    pub(crate) call: CallId,
    pub(crate) line: Line,
    pub(crate) moment: Moment,
    pub(crate) sign: AnswerSign,
}

/// How a program tells of an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnswerSign {
    Did(EffectKind),
    Returned(Value),
    /// An exception ends the search, and the program goes on or exits.
    Raised,
}

/// All that one line does.
type Habit<'a> = Vec<&'a Effect>;

/// The first kind of evidence that there is. A program that stores its answers may print anything.
pub(super) fn find(run: &Run) -> Vec<Found> {
    let mut habits = BTreeMap::<Line, Habit>::new();
    for effect in &run.effects {
        habits.entry(effect.line).or_default().push(effect);
    }
    habits.retain(|_, habit| !habit.iter().any(|effect| effect.follows_call));
    let (leading, closing): (Vec<Habit>, Vec<Habit>) =
        habits.into_values().partition(|habit| habit.iter().any(|effect| effect.precedes_call));
    let kinds: [&dyn Fn() -> Vec<Found>; 8] = [
        &|| {
            done(
                run,
                run.effects.iter().filter(|effect| matches!(effect.kind, EffectKind::Yield(_))),
            )
        },
        &|| stored(run, &closing, |_| true),
        &|| {
            returned(run, |line, value| {
                value == Value::Bool(true) || value == Value::Int(1) && run.outline.names(line, "1")
            })
        },
        &|| rarest(run, &closing),
        &|| returned_whole(run),
        &|| raised(run),
        &|| stored(run, &leading, |effect| is_only_kept(run, effect)),
        &|| told_on_the_way(run, &leading),
    ];
    let mut answers =
        kinds.iter().map(|kind| kind()).find(|answers| !answers.is_empty()).unwrap_or_default();
    answers.sort_by_key(|answer| answer.moment);
    let mut seen = HashSet::new();
    answers.retain(|answer| seen.insert(answer.fork));
    answers
}

fn done<'a>(run: &Run, effects: impl Iterator<Item = &'a Effect>) -> Vec<Found> {
    let found = |&Effect { kind, call, turn, line, moment, .. }| Found {
        fork: fork(run, call, turn),
        call,
        line,
        moment,
        sign: AnswerSign::Did(kind),
    };
    effects.map(found).collect()
}

/// The node that an answer belongs to. A turn that goes on to call has no node but that call's.
fn fork(run: &Run, call: CallId, turn: Option<u32>) -> Fork {
    match turn {
        Some(turn) if run.turn(turn).has_called => {
            Fork::Call(run.calls.partition_point(|call| call.began < run.turn(turn).began) as CallId)
        }
        Some(turn) => Fork::Turn(turn),
        None => Fork::Call(call),
    }
}

/// Additions to a list or a set that never loses anything.
fn stored(run: &Run, habits: &[Habit], suits: impl Fn(&Effect) -> bool) -> Vec<Found> {
    let history = &run.history;
    let mut collects = HashMap::<(Line, ContainerId), bool>::new();
    let is_store = |effect: &&Effect| {
        effect.entry().is_some_and(|(id, key)| {
            let only_grows = || {
                run.effects
                    .iter()
                    .filter_map(|other| Some((other.entry()?, other.moment)))
                    .all(|((other, key), at)| other != id || history.get(id, key, at).is_some())
            };
            matches!(history.kind(id), Kind::List | Kind::Set)
                && history.get(id, key, effect.moment - 1).is_none()
                && *collects.entry((effect.line, id)).or_insert_with(|| {
                    suits(effect)
                        && (history.changes(id).iter().all(|change| change.value.is_some())
                            || only_grows())
                })
        })
    };
    done(run, habits.iter().flatten().copied().filter(is_store))
}

/// Whether it stores a whole list or text in a place that the search has no other use for.
fn is_only_kept(run: &Run, effect: &Effect) -> bool {
    let Some((id, key)) = effect.entry() else { return false };
    let is_unread =
        run.owner_of(effect).is_some_and(|variable| run.readers(variable.word()).is_empty());
    match if run.history.kind(id) == Kind::Set {
        Some(key)
    } else {
        run.history.get(id, key, effect.moment)
    } {
        Some(Value::Ref(_)) => is_unread || !run.has_unreached_answer() && effect.turn.is_none(),
        Some(Value::Text(_) | Value::Tuple(_)) => is_unread && !run.has_unreached_answer(),
        _ => false,
    }
}

/// The calls that give such a value without having been given one.
fn returned(run: &Run, suits: impl Fn(Line, Value) -> bool) -> Vec<Found> {
    let found = |(id, call): (CallId, &ProgramCall)| {
        let value = call.outcome.value().filter(|&value| suits(call.last_line, value))?;
        let turn = match call.forks.last() {
            Some(&Fork::Turn(turn))
                if run.turn(turn).last_line == call.last_line && !run.turn(turn).went_on =>
            {
                Some(turn)
            }
            _ => None,
        };
        let is_first = !run.children(id).any(|child| run.succeeded(child))
            && (value == Value::Bool(true) || run.children(id).next().is_none());
        is_first.then(|| Found {
            fork: fork(run, id, turn),
            call: id,
            line: call.last_line,
            moment: call.ended,
            sign: AnswerSign::Returned(value),
        })
    };
    run.each_call().filter_map(found).collect()
}

/// Answers that are handed up, as by `return [path]`. A list that every call returns is none.
fn returned_whole(run: &Run) -> Vec<Found> {
    let can_fail = run.can_return(Literal::False) || run.can_return(Literal::Null);
    let varies = can_fail || run.calls.iter().any(|call| call.outcome != run.calls[0].outcome);
    let mut answers = returned(run, |_, value| {
        varies && matches!(value, Value::Ref(_) | Value::Tuple(_) | Value::Text(_))
    });
    answers.retain(|answer| run.succeeded(answer.call));
    answers
}

fn raised(run: &Run) -> Vec<Found> {
    let is_base_case = |&(_, call): &(CallId, &ProgramCall)| {
        call.outcome == Outcome::Raised
            && call.depth > 0
            && call.forks.is_empty()
            && call.test.is_some_and(|test| test.held)
            && run.outline.names(call.last_line, "raise")
    };
    let found = |(id, call): (CallId, &ProgramCall)| Found {
        fork: Fork::Call(id),
        call: id,
        line: call.last_line,
        moment: call.ended,
        sign: AnswerSign::Raised,
    };
    let ends_search = |(_, call): &(CallId, &ProgramCall)| {
        run.ending == Ending::Ended
            && run.call(call.outermost).outcome == Outcome::Raised
            && run.next_advance(call.ended).is_none()
    };
    run.each_call().filter(is_base_case).filter(ends_search).map(found).collect()
}

/// Of the lines that count or print and lead nowhere, the rarest. The others tell of dead ends.
fn rarest(run: &Run, habits: &[Habit]) -> Vec<Found> {
    let is_in_doubt = run.has_unreached_answer();
    let says_no = |answer: &Found| {
        run.call(answer.call).outcome == Outcome::Gave(Value::Bool(false))
            && run.can_return(Literal::True)
    };
    let candidates = habits.iter().map(|habit| {
        let mut answers = done(run, habit.iter().copied());
        answers.dedup_by_key(|answer| answer.fork);
        (habit[0].turn.is_some(), answers)
    });
    let likely = candidates.filter(|(is_in_loop, answers)| {
        !(*is_in_loop && is_in_doubt || answers.iter().all(says_no))
    });
    likely
        .min_by_key(|(is_in_loop, answers)| (*is_in_loop, answers.len()))
        .map(|(_, answers)| answers)
        .unwrap_or_default()
}

/// A search for subsets prints at every node, and one for the best notes it at some.
fn told_on_the_way(run: &Run, habits: &[Habit]) -> Vec<Found> {
    let tells = |habit: &&Habit| {
        let line = habit[0].line;
        let is_guarded = run.outline.around(line, StatementKind::Test).next().is_some()
            || run.outline.takes_best(line);
        let sets_variable =
            |(id, _)| matches!(run.history.kind(id), Kind::Variables | Kind::Object);
        habit[0].turn.is_none()
            && habit[0].entry().is_none_or(|entry| {
                is_guarded && sets_variable(entry) && !run.is_ever_undone(entry.0, Some(entry.1))
            })
    };
    let habit = habits
        .iter()
        .filter(tells)
        .min_by_key(|habit| habit.len())
        .filter(|_| !run.has_unreached_answer());
    done(run, habit.into_iter().flatten().copied())
}

impl Run {
    /// Whether a line that would tell of an answer was never reached, so that there may be none.
    pub(crate) fn has_unreached_answer(&self) -> bool {
        let tells = |line: Line| {
            let code = self.outline.code(line);
            let succeeds =
                self.outline.statement(line, StatementKind::Return).is_some_and(|statement| {
                    matches!(statement.value, Some(Literal::True | Literal::One))
                });
            succeeds
                || code.contains("+=")
                || code.contains("++")
                || mentions(code).any(|mention| {
                    ["print", "append", "add", "yield"]
                        .iter()
                        .any(|verb| mention.word.starts_with(verb))
                })
        };
        self.solver_lines().any(|line| {
            !self.has_reached(line)
                && tells(line)
                && self
                    .outline
                    .around(line, StatementKind::Test)
                    .any(|test| !self.has_reached(test.body))
        })
    }

    pub(crate) fn is_answer_line(&self, line: Line) -> bool {
        self.answer_lines.contains(&line)
    }
}
