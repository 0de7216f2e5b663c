//! A solution that is found, and never gets out of the search.

use super::undo::working_variables;
use super::{FindingKind, LineFinding};
use crate::program::recording::{
    CallSite, Fate, Line, Literal, StatementKind, Value, Variable, mentions,
};
use crate::program::run::{
    CallId, Effect, Fork, Found, LoopTurn, Outcome, ProgramCall, Run, Telling,
};

/// One lost solution has one cause, so this is the first that applies.
pub(super) fn find(run: &Run) -> Option<LineFinding> {
    [unstarted_generator, dropped, never_true, none_for_false, wiped]
        .into_iter()
        .find_map(|rule| rule(run))
}

fn flow(sure: bool, line: Line, step: u32, text: String) -> LineFinding {
    LineFinding::new(FindingKind::Flow, sure, line, step, text)
}

fn unstarted_generator(run: &Run) -> Option<LineFinding> {
    let is_idle = |site: &&CallSite| {
        site.result == Fate::Dropped
            && run.outline.function(site.to).yields
            && run.has_reached(site.line)
    };
    let CallSite { line, to, .. } = *run.outline.calls.iter().find(is_idle)?;
    let name = &run.outline.function(to).name;
    let text = format!(
        "`{name}` is a generator, and line {line} drops it before it has run at all. `yield from` would hand its answers on."
    );
    let passes = |turn: &LoopTurn| !turn.has_called && turn.last_line >= line;
    let turn = run.turns.iter().position(passes).map(|turn| run.node_of(Fork::Turn(turn as u32)));
    Some(flow(true, line, run.report_step(turn.unwrap_or_default()), text))
}

/// A call returns an answer, its caller does not, and the search as a whole reports none.
fn dropped(run: &Run) -> Option<LineFinding> {
    let history = &run.history;
    let (answer, id) =
        run.answers.iter().filter(|answer| run.succeeded(answer.call)).find_map(|answer| {
            let last_to_know = run.stack(answer.call).take_while(|&id| run.succeeded(id)).last()?;
            let outermost = run.call(answer.call).outermost;
            (!run.succeeded(outermost) && run.call(outermost).outcome.is_return())
                .then_some((answer, last_to_know))
        })?;
    let (call, outermost) = (run.call(id), run.call(run.call(id).outermost));
    let (value, parent) = (call.outcome.value()?, call.parent?);
    let is_asked = run.fate(call.outermost) != Fate::Dropped;
    let is_told = run.tidings(answer.call).next().is_some();
    let is_lost = !is_told && (is_asked || is_wiped(run, call.outermost));
    let is_dropped = run.fate(id) == Fate::Dropped;
    // In a game, or in a test that must hold throughout, a true call may well make its caller false.
    let is_inverted = run.outline.names(call.from, "not")
        || run.outline.code(call.from).contains("!") && !run.outline.code(call.from).contains("!=");
    let may_be_meant = !is_dropped
        && (is_inverted || call.turn.is_none() && run.call(parent).outcome != Outcome::FellOff);
    if may_be_meant || !is_lost && !is_asked {
        return None;
    }
    let line = call.from;
    let loss = match run.call(parent).outcome {
        _ if is_dropped => format!("line {line} drops that result"),
        Outcome::FellOff => format!(
            "{} does not hand that on: it reaches its end, with no return",
            run.call_name(parent)
        ),
        _ => format!("{} does not hand that on from line {line}", run.call_name(parent)),
    };
    let end = outermost
        .outcome
        .value()
        .map_or("nothing".into(), |value| history.show(value, outermost.ended));
    let text = format!(
        "{} returns {}, but {loss}. So the search goes on, and in the end {} returns {end}.",
        run.call_name(id),
        history.show(value, call.ended),
        run.call_name(call.outermost)
    );
    Some(flow(
        is_lost && (is_dropped || run.call(parent).outcome == Outcome::FellOff),
        line,
        run.return_step(id),
        text,
    ))
}

/// Every `return true` waits for a deeper call to return true first.
fn never_true(run: &Run) -> Option<LineFinding> {
    let outline = &run.outline;
    let returns =
        || run.solver_lines().filter_map(|line| outline.statement(line, StatementKind::Return));
    let relays = |line: Line| {
        outline.around(line, StatementKind::Test).next().is_some_and(|test| {
            run.recurses_on(test.line)
                && !test.text.contains(['=', '!'])
                && !outline.names(test.line, "not")
                && !outline.names(test.line, "or")
        })
    };
    let cannot = returns().all(|statement| match statement.value {
        Some(Literal::True) => relays(statement.line),
        value => matches!(value, Some(Literal::False | Literal::Null | Literal::Nothing)),
    });
    let deepest = run
        .each_call()
        .filter(|(_, call)| {
            call.forks.is_empty() && matches!(call.outcome, Outcome::FellOff | Outcome::Left)
        })
        .rev()
        .max_by_key(|(_, call)| call.depth);
    let (id, call) = deepest.filter(|_| cannot && run.can_return(Literal::True))?;
    let (line, how) = match call.outcome {
        Outcome::Left => (call.last_line, format!("returns no value on line {}", call.last_line)),
        _ => (
            outline.function(call.function).last,
            "falls off the end of the function, which returns no value".into(),
        ),
    };
    let text = format!(
        "{} has nothing left to try, and {how}. Its caller takes that for failure. No call can be the first to return {}.",
        run.call_name(id),
        run.history.show(Value::Bool(true), 0)
    );
    Some(flow(run.tidings(id).next().is_none(), line, run.report_step(call.node), text))
}

/// Falling off the end is as good as false, until someone compares it with false.
fn none_for_false(run: &Run) -> Option<LineFinding> {
    let outline = &run.outline;
    let compares = |line: Line| {
        ["==", "!=", " is", " is not"].iter().any(|sign| {
            mentions(outline.code(line)).any(|mention| {
                mention.word == "False"
                    && mention.before.ends_with(sign)
                    && (run.recurses_on(line) && mention.before.contains(run.name()))
            })
        })
    };
    let asks = |call: &ProgramCall| {
        compares(call.from)
            || outline.statement(call.from, StatementKind::Test).is_none()
                && outline.statement(call.from + 1, StatementKind::Test).is_some_and(|test| {
                    test.text.ends_with("False")
                        && mentions(outline.code(call.from))
                            .next()
                            .is_some_and(|target| test.text.starts_with(target.word))
                })
    };
    let (id, call) = run
        .each_call()
        .find(|(_, call)| call.outcome == Outcome::FellOff && asks(call))
        .filter(|_| run.can_return(Literal::True))?;
    let text = format!(
        "{} falls off the end of the function, and so returns None. Line {} compares that with False, and the two are not equal.",
        run.call_name(id),
        call.from
    );
    Some(LineFinding {
        harms_from: Some(call.ended),
        ..flow(false, outline.function(call.function).last, run.return_step(id), text)
    })
}

/// The search reaches its goal, tells nobody, and takes it all back before the program looks.
fn wiped(run: &Run) -> Option<LineFinding> {
    let says_only_yes = |answer: &&Found| match answer.telling {
        Telling::Returned(value) => value == Value::Bool(true),
        Telling::Did(_) => run
            .effects_between(answer.moment - 1, answer.moment)
            .iter()
            .any(|effect| run.raises_flag(effect)),
    };
    let by_truth = run.answers.first().filter(says_only_yes);
    let by_silence = || {
        let deepest =
            run.calls.iter().map(|call| call.depth).max().filter(|&depth| {
                depth > 1 && run.answers.is_empty() && !run.has_unreached_answer()
            })?;
        run.each_call()
            .find(|(_, call)| {
                call.depth == deepest
                    && call.forks.is_empty()
                    && matches!(call.outcome, Outcome::Left | Outcome::FellOff)
            })
            .map(|(id, _)| id)
    };
    let id = by_truth
        .map(|answer| answer.call)
        .or_else(by_silence)
        .filter(|&id| run.tidings(id).all(|effect| run.raises_flag(effect)))?;
    let (call, outermost) = (run.call(id), run.call(run.call(id).outermost));
    let working = working_variables(run);
    let (variable, undo) = working
        .iter()
        .filter(|state| run.is_used_afterwards(&state.variable))
        .find_map(|state| {
        let is_restored = |write: &&Effect| {
            write.entry().is_some_and(|(id, key)| {
                run.history.get(id, key, outermost.began)
                    == run.history.get(id, key, outermost.ended)
            })
        };
        let undo =
            state.writes.iter().find(|write| write.moment > call.ended && run.is_undo(write))?;
        (outermost.outcome.is_return() && state.writes.iter().all(is_restored))
            .then_some((&state.variable, undo))
    })?;
    let closed =
        run.children(undo.call).take_while(|&child| run.call(child).began < undo.moment).last()?;
    let text = format!(
        "{} reaches a solution, but on the way out line {} {}, and so on until `{}` is as it began. Nothing has kept or printed the solution, and the program uses `{3}` afterwards.",
        run.call_name(id),
        undo.line,
        run.write_name(undo)?,
        variable.name
    );
    Some(flow(false, undo.line, run.return_step(closed), text))
}

/// Whether a call leaves everything that it and its descendants wrote as it found it.
fn is_wiped(run: &Run, id: CallId) -> bool {
    let call = run.call(id);
    let is_shared = |&(id, _): &(u32, Value)| run.history.first_seen(id) <= call.began;
    let mut entries = run
        .effects_between(call.began, call.ended)
        .iter()
        .filter_map(|effect| effect.entry())
        .filter(is_shared)
        .peekable();
    entries.peek().is_some()
        && entries.all(|(id, key)| {
            run.history.get(id, key, call.began) == run.history.get(id, key, call.ended)
        })
}

impl Run {
    fn fate(&self, id: CallId) -> Fate {
        let call = self.call(id);
        let site = self
            .outline
            .calls
            .iter()
            .find(|site| (site.line, site.to) == (call.from, call.function));
        site.map_or(Fate::Used, |site| site.result)
    }

    /// What a call, or one that it returns through, prints or writes for good.
    fn tidings(&self, id: CallId) -> impl Iterator<Item = &Effect> {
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
    pub(super) fn is_used_afterwards(&self, variable: &Variable) -> bool {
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
            && self.fate(0) == Fate::Dropped;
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
}
