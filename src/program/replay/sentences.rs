//! What is said of each step of a run.

use super::RunReplay;
use crate::program::recording::{Ending, Moment, Value};
use crate::program::run::{
    AnswerSign, CallId, Effect, EffectKind, Fork, Found, NodeId, Outcome, Run, TestResult,
};
use crate::text::{listed, quoted};

/// A sentence names no more writes than this.
const MOST_WRITES: usize = 3;

impl RunReplay {
    pub(super) fn placing(&self, id: NodeId) -> String {
        let run = self.run();
        let Some(fork @ Fork::Call(child)) = run.node(id).fork else {
            return format!(
                "{} tries {}.",
                run.call_name(run.call_of(id)),
                self.candidate_name(id)
            );
        };
        let (call, name) = (run.call(child), run.call_name(child));
        let Some(parent) = call.parent else {
            let since = child
                .checked_sub(1)
                .map_or(call.began, |last| run.call(run.call(last).outermost).ended);
            return format!(
                "Line {} starts a search with {name}.{}",
                call.from,
                quoting("The program has printed", run.printed_outside(since, call.began))
            );
        };
        let tries = call.turn.map(|_| format!("tries {}", run.candidate_name(fork)));
        let deeds = tries
            .into_iter()
            .chain(writes(run, parent, call.prepared, call.began))
            .chain([format!("calls {name}")]);
        format!(
            "{} {}.{}",
            run.call_name(parent),
            listed(deeds),
            printing(run, parent, call.prepared, call.began)
        )
    }

    pub(super) fn pruning(&self, id: NodeId) -> String {
        let (run, name) = (self.run(), self.candidate_name(id));
        let Some(Fork::Turn(number)) = run.node(id).fork else { return String::new() };
        let (turn, call) = (run.turn(number), run.call(run.call_of(id)));
        let sentence = match turn.test {
            _ if !call.outcome.is_return()
                && call.forks.last() == Some(&Fork::Turn(number))
                && !turn.went_on =>
            {
                format!(
                    "{} gets no further than line {} with {name}.",
                    run.call_name(turn.call),
                    turn.last_line
                )
            }
            Some(test) => {
                let helper = test.helper.map(|helper| format!(", by line {}", helper.line));
                format!(
                    "No call for {name}: {}{}.",
                    run.test_verdict(test),
                    helper.unwrap_or_default()
                )
            }
            None => format!("No call is made for {name}."),
        };
        sentence + &printing(run, turn.call, turn.began, turn.ended)
    }

    pub(super) fn failing(&self) -> String {
        let (run, id) = (self.run(), self.run().call_of(self.node));
        let call = run.call(id);
        let cause = call
            .test
            .filter(|_| call.outcome.is_return())
            .map(|test| format!(": {}", run.test_verdict(test)));
        format!(
            "{} {} at once{}.{}",
            run.call_name(id),
            outcome(run, id),
            cause.unwrap_or_default(),
            printing(run, id, call.began, call.ended)
        )
    }

    pub(super) fn solving(&self, answer: &Found) -> String {
        let (run, call) = (self.run(), self.run().call(answer.call));
        let show = |value: Value| run.history.show(value, answer.moment);
        let (test, since, until) = match answer.fork {
            Fork::Turn(turn) => (run.turn(turn).test, run.turn(turn).began, run.turn(turn).ended),
            Fork::Call(_) => (
                call.test,
                call.began,
                run.next_advance(answer.moment).map_or(call.ended, |next| next.min(call.ended)),
            ),
        };
        let deed = match answer.sign {
            AnswerSign::Returned(value) => format!("returns {}", show(value)),
            AnswerSign::Did(EffectKind::Yield(value)) => format!("yields {}", show(value)),
            AnswerSign::Raised => "ends the search with an exception".into(),
            AnswerSign::Did(EffectKind::Print(_)) => "prints an answer".into(),
            AnswerSign::Did(EffectKind::Write(..)) => run
                .effect_at(answer.moment)
                .and_then(|effect| run.write_name(effect))
                .unwrap_or("keeps an answer".into()),
        };
        let governs = |test: &TestResult| test.held && test.line <= answer.line;
        let cause = test
            .filter(governs)
            .map_or("Line".into(), |test| format!("{}, so line", run.test_verdict(test)));
        format!("{cause} {} {deed}.{}", answer.line, printing(run, answer.call, since, until))
    }

    pub(super) fn returning(&self, id: NodeId) -> String {
        let run = self.run();
        let Some(Fork::Call(child)) = run.node(id).fork else {
            return format!("That is the end of the turn for {}.", self.candidate_name(id));
        };
        let call = run.call(child);
        let returns = format!("{} {}.", run.call_name(child), outcome(run, child));
        let Some(parent) = call.parent.filter(|_| call.outcome.is_return()) else { return returns };
        let undo = match Vec::from_iter(writes(run, parent, call.ended, call.undone)) {
            undo if !undo.is_empty() => format!(" {} {}.", run.call_name(parent), listed(undo)),
            _ if writes(run, parent, call.prepared, call.began).next().is_some() => {
                format!(" What {} wrote for it stays.", run.call_name(parent))
            }
            _ => String::new(),
        };
        let until = run
            .next_advance(call.ended)
            .map_or(run.call(parent).ended, |next| next.min(run.call(parent).ended));
        returns + &undo + &printing(run, parent, call.ended, until)
    }

    pub(super) fn candidate_name(&self, id: NodeId) -> String {
        self.run().node(id).fork.map(|fork| self.run().candidate_name(fork)).unwrap_or_default()
    }
}

fn outcome(run: &Run, id: CallId) -> String {
    let call = run.call(id);
    match (call.outcome, &run.ending) {
        (Outcome::Gave(value), _) => format!("returns {}", run.history.show(value, call.ended)),
        (Outcome::Left | Outcome::FellOff, _) => "returns".into(),
        (Outcome::Raised, _) | (_, Ending::Crashed(..) | Ending::Overflowed(_)) => {
            "is ended by an exception".into()
        }
        (Outcome::Unfinished, _) => "is left unfinished".into(),
    }
}

/// What a call's own lines write between two moments, one phrase for each line and variable.
fn writes(run: &Run, call: CallId, from: Moment, to: Moment) -> impl Iterator<Item = String> {
    let is_own = |effect: &&Effect| effect.call == call && effect.entry().is_some();
    let own =
        Vec::from_iter(run.effects_between(from, to).iter().filter(is_own).take(MOST_WRITES + 1));
    let more = (own.len() > MOST_WRITES).then(|| "changes more".to_owned());
    let named = own.into_iter().take(MOST_WRITES - usize::from(more.is_some()));
    named.filter_map(|effect| run.write_name(effect)).chain(more)
}

/// A sentence to add, or nothing.
fn printing(run: &Run, call: CallId, from: Moment, to: Moment) -> String {
    quoting("It prints", run.printed(call, from, to))
}

pub(super) fn quoting(lead: &str, printed: String) -> String {
    if printed.is_empty() { printed } else { format!(" {lead} {}.", quoted(&printed)) }
}
