//! Goes through a recording once, and turns its lines into calls, turns and effects.

use std::collections::HashMap;

use super::{CallId, Effect, EffectKind, Fork, LoopTurn, Outcome, ProgramCall, TestResult};
use crate::program::recording::{
    Act, ContainerId, GLOBALS, Helper, History, Kind, Line, Moment, Outline, Statement,
    StatementKind, Value,
};

#[derive(Default)]
pub(super) struct Followed {
    pub(super) calls: Vec<ProgramCall>,
    pub(super) turns: Vec<LoopTurn>,
    pub(super) effects: Vec<Effect>,
    pub(super) reached: Vec<bool>,
    pub(super) asides: Vec<(Moment, Value)>,
}

struct Follower<'a> {
    outline: &'a Outline,
    history: &'a History,
    /// The lines that call the solver, and the innermost loop round each.
    sites: Vec<Line>,
    loops: Vec<&'a Statement>,
    now: Moment,
    found: Followed,
}

/// A call of the solver that is in progress.
#[derive(Default)]
struct Active<'a> {
    id: CallId,
    line: Line,
    turn: Option<(u32, &'a Statement)>,
    /// The test on the current line, whose result the next line will show.
    test: Option<&'a Statement>,
    helper: Option<Helper>,
    /// The turn has met a test that stands between it and the call.
    is_refused: bool,
    /// Its effects that no call has followed yet.
    unfollowed: Vec<usize>,
    /// Its latest child, and whether that one's choice may still be being undone.
    child: Option<CallId>,
    is_undoing: bool,
    /// A child has yielded, and has not been resumed.
    is_relaying: bool,
}

pub(super) fn follow(
    outline: &Outline,
    history: &History,
    solver: &[u32],
    acts: &[Act],
) -> Followed {
    let sites: Vec<Line> = outline
        .calls
        .iter()
        .filter(|site| solver.contains(&site.to))
        .map(|site| site.line)
        .collect();
    let loops =
        sites.iter().filter_map(|&line| outline.around(line, StatementKind::Loop).next()).collect();
    let found = Followed { reached: vec![false; outline.lines.len() + 1], ..Followed::default() };
    let mut follower = Follower { outline, history, sites, loops, now: 0, found };

    // Other recursive functions are on the stack too, as `None`. They count as helpers.
    let mut stack: Vec<Option<Active>> = Vec::new();
    let mut suspended = HashMap::<ContainerId, Active>::new();
    for (now, &act) in (0..).zip(acts) {
        follower.now = now;
        let is_in_solver = matches!(stack.last(), Some(Some(_)));
        let innermost = stack.iter_mut().rev().flatten().next();
        match (act, innermost) {
            (Act::Call { function, variables, from }, caller) => {
                let active = solver
                    .contains(&function)
                    .then(|| follower.begin(function, variables, from, caller));
                stack.push(active);
            }
            (Act::Resume(variables), caller) => {
                caller.into_iter().for_each(|caller| caller.is_relaying = false);
                stack.push(suspended.remove(&variables));
            }
            (Act::Return(_) | Act::Raise | Act::Yield(_), _) => {
                let Some(mut active) = stack.pop().flatten() else { continue };
                follower.leave(&mut active, act);
                let has_yielded = matches!(act, Act::Yield(_));
                if let Some(caller) = stack.iter_mut().rev().flatten().next() {
                    (caller.child, caller.is_undoing, caller.is_relaying) =
                        (Some(active.id), !has_yielded, has_yielded);
                }
                if has_yielded {
                    suspended.insert(follower.call(active.id).variables, active);
                }
            }
            (Act::Line(line), Some(active)) if is_in_solver => follower.reach(active, line),
            (Act::Helper(helper), Some(active)) if is_in_solver => active.helper = Some(helper),
            (Act::Print(text), Some(active)) => follower.note(active, EffectKind::Print(text)),
            (Act::Print(text), None) => follower.found.asides.push((now, text)),
            (Act::Change(container, key), Some(active)) => follower.change(active, container, key),
            _ => {}
        }
    }
    for active in stack.iter().flatten() {
        let call = follower.call(active.id);
        (call.ended, call.undone) = (acts.len() as Moment, acts.len() as Moment);
    }
    follower.found
}

impl<'a> Follower<'a> {
    fn call(&mut self, id: CallId) -> &mut ProgramCall {
        &mut self.found.calls[id as usize]
    }

    fn begin(
        &mut self,
        function: u32,
        variables: ContainerId,
        from: Line,
        caller: Option<&mut Active>,
    ) -> Active<'a> {
        let (id, now) = (self.found.calls.len() as CallId, self.now);
        let line = self.outline.function(function).line;
        let mut call = ProgramCall {
            function,
            variables,
            parent: None,
            outermost: id,
            depth: 0,
            from,
            turn: None,
            prepared: now,
            began: now,
            ended: now,
            undone: now,
            undo_line: None,
            outcome: Outcome::Unfinished,
            last_line: line,
            test: None,
            has_looped: false,
            forks: Vec::new(),
            node: 0,
        };
        if let Some(caller) = caller {
            self.branch_off(caller, id, &mut call);
        }
        self.found.calls.push(call);
        Active { id, line, ..Active::default() }
    }

    fn branch_off(&mut self, caller: &mut Active, id: CallId, call: &mut ProgramCall) {
        let Followed { calls, turns, effects, .. } = &mut self.found;
        let turn = caller.turn.map(|(turn, _)| turn);
        let after_sibling = caller.child.map(|sibling| calls[sibling as usize].undone);
        let parent = &mut calls[caller.id as usize];
        call.prepared = after_sibling.unwrap_or(parent.began);
        if let Some(number) = turn {
            let turn = &mut turns[number as usize];
            call.prepared = call.prepared.max(turn.began);
            if !std::mem::replace(&mut turn.has_called, true) {
                parent.forks.pop();
            }
        }
        parent.forks.push(Fork::Call(id));
        (call.parent, call.outermost, call.depth, call.turn) =
            (Some(caller.id), parent.outermost, parent.depth + 1, turn);
        for effect in caller.unfollowed.drain(..) {
            let effect = &mut effects[effect];
            effect.precedes_call = effect.turn.is_none() || effect.turn == turn;
        }
        (caller.child, caller.is_undoing, caller.test) = (Some(id), false, None);
    }

    /// By a return, an exception or a yield.
    fn leave(&mut self, active: &mut Active, act: Act) {
        let is_at_return = self.outline.statement(active.line, StatementKind::Return).is_some();
        let outcome = match act {
            Act::Return(Some(value)) => Outcome::Gave(value),
            Act::Return(None) if is_at_return => Outcome::Left,
            Act::Return(None) => Outcome::FellOff,
            Act::Raise => Outcome::Raised,
            _ => Outcome::Unfinished,
        };
        match act {
            Act::Yield(value) if !std::mem::take(&mut active.is_relaying) => {
                self.note(active, EffectKind::Yield(value))
            }
            Act::Return(_) => {
                self.settle_test(active, None);
                self.end_turn(active, None);
            }
            _ => {}
        }
        let now = self.now;
        let call = self.call(active.id);
        (call.outcome, call.ended, call.undone) = (outcome, now, now);
        call.forks.shrink_to_fit();
    }

    fn reach(&mut self, active: &mut Active<'a>, line: Line) {
        self.settle_test(active, Some(line));
        let is_loop = |line| self.outline.statement(line, StatementKind::Loop).is_some();
        // `while True` may never be seen to come back to its head, but only to its first statement.
        let starts_turn = |each: &&&Statement| {
            let is_open = active.turn.is_some_and(|(_, open)| open.line == each.line);
            each.body == line && (!is_open || active.line == each.line || !is_loop(line))
        };
        let started = self.loops.iter().find(starts_turn).copied();
        if started.is_some()
            || active.turn.is_some_and(|(_, open)| line == open.line || !open.governs(line))
        {
            self.end_turn(active, Some(line));
        }
        let is_head = self.loops.iter().any(|each| each.line == line);
        let call = self.call(active.id);
        (call.last_line, call.has_looped) = (line, call.has_looped || is_head || started.is_some());
        if let Some(each) = started {
            let (number, call, began) = (self.found.turns.len() as u32, active.id, self.now);
            self.found.turns.push(LoopTurn {
                call,
                head: each.line,
                began,
                ended: began,
                last_line: line,
                test: None,
                has_called: false,
                went_on: false,
            });
            self.call(call).forks.push(Fork::Turn(number));
            (active.turn, active.is_refused) = (Some((number, each)), false);
        }
        if let Some((turn, _)) = active.turn {
            self.found.turns[turn as usize].last_line = line;
        }
        if let Some(reached) = self.found.reached.get_mut(line as usize) {
            *reached = true;
        }
        (active.line, active.test, active.helper) =
            (line, self.outline.statement(line, StatementKind::Test), None);
    }

    /// `next` is the line that comes after the turn, unless the call returns.
    fn end_turn(&mut self, active: &mut Active, next: Option<Line>) {
        let Some((number, each)) = active.turn.take() else { return };
        let turn = &mut self.found.turns[number as usize];
        turn.went_on = next.is_some_and(|next| next == each.line || next == each.body);
        (turn.ended, active.is_undoing) = (self.now, false);
        // A loop on one line comes to that line once more than it has turns.
        let has_jump =
            self.outline.statements(each.line..=each.line).iter().any(Statement::is_jump);
        if each.body == each.line
            && !turn.went_on
            && !turn.has_called
            && (next.is_some() || !has_jump)
        {
            self.call(active.id).forks.pop();
        }
    }

    fn settle_test(&mut self, active: &mut Active, next: Option<Line>) {
        let Some(test) = active.test.take() else { return };
        let jump = self
            .outline
            .statements(test.body..=test.body)
            .iter()
            .rfind(|statement| statement.is_jump());
        let leaves_turn =
            |next| active.turn.is_some_and(|(_, each)| next == each.line || !each.governs(next));
        // A jump on the test's own line, or one that is compiled away, shows only in where it lands.
        let held = match (next, jump.map(|jump| jump.kind)) {
            (Some(next), _) if next != test.line && test.governs(next) => true,
            (None, Some(_)) => true,
            (Some(next), Some(StatementKind::Break | StatementKind::Continue)) => leaves_turn(next),
            _ => test.body == test.line && self.has_acted_on(active, test.line),
        };
        let result =
            Some(TestResult { line: test.line, held, moment: self.now - 1, helper: active.helper });
        let refuses = held != self.sites.iter().any(|&site| test.governs(site));
        let Followed { calls, turns, .. } = &mut self.found;
        let call = &mut calls[active.id as usize];
        match active.turn.map(|(turn, _)| &mut turns[turn as usize]) {
            Some(turn) if !turn.has_called && (refuses || !active.is_refused) => {
                (turn.test, active.is_refused) = (result, refuses)
            }
            None if call.forks.is_empty() => call.test = result,
            _ => {}
        }
    }

    fn has_acted_on(&self, active: &Active, line: Line) -> bool {
        let turn = active.turn.map(|(turn, _)| turn);
        self.found.effects.last().is_some_and(|effect| {
            (effect.call, effect.turn, effect.line) == (active.id, turn, line)
        })
    }

    fn change(&mut self, active: &mut Active, container: ContainerId, key: Value) {
        let (history, now) = (self.history, self.now);
        let is_local = history.kind(container) == Kind::Variables
            || history.first_seen(container) > self.call(active.id).began;
        if is_local && container != GLOBALS {
            return;
        }
        self.note(active, EffectKind::Write(container, key));
        if let Some(child) = active.child.filter(|_| active.is_undoing) {
            let child = self.call(child);
            let is_undo =
                history.get(container, key, now) == history.get(container, key, child.prepared);
            if is_undo {
                child.undone = now;
                child.undo_line.get_or_insert(active.line);
            }
            // Without a loop, any other write is the next choice.
            active.is_undoing = is_undo || active.turn.is_some();
        }
    }

    fn note(&mut self, active: &mut Active, kind: EffectKind) {
        let turn = active.turn.map(|(turn, _)| turn);
        let follows_call =
            turn.map_or(active.child.is_some(), |turn| self.found.turns[turn as usize].has_called);
        active.unfollowed.push(self.found.effects.len());
        self.found.effects.push(Effect {
            kind,
            call: active.id,
            turn,
            line: active.line,
            moment: self.now,
            follows_call,
            precedes_call: false,
        });
    }
}
