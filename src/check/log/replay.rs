//! A student's search as a problem: its candidates are the nodes of the log's tree.

use std::iter::Map;
use std::sync::Arc;

use super::Logged;
use super::tree::{Children, LogNode, LogRole};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Space};
use crate::scene::{Mark, Scene, Spot, Window};
use crate::search::{Event, Problem, Status};

#[derive(Clone)]
pub(super) struct LogReplay<P: Logged> {
    state: P,
    nodes: Arc<[LogNode<P::Choice>]>,
    /// The node of the first fault, and what is said there.
    fault: Option<(usize, Arc<str>)>,
    path: Vec<usize>,
    /// Each illegal choice in place, with the state before it.
    illegal: Vec<(usize, P)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn<C> {
    /// A node of the log's tree.
    Logged(usize),
    /// A choice that someone points at. The log need not have it.
    Asked(C),
}

impl<P: Logged> LogReplay<P> {
    pub(super) fn new(
        state: P,
        nodes: Arc<[LogNode<P::Choice>]>,
        fault: Option<(usize, Arc<str>)>,
    ) -> Self {
        Self { state, nodes, fault, path: Vec::new(), illegal: Vec::new() }
    }

    fn choice(&self, turn: Turn<P::Choice>) -> P::Choice {
        match turn {
            Turn::Logged(node) => self.nodes[node].choice,
            Turn::Asked(choice) => choice,
        }
    }

    fn in_problem(&self, event: Event<Turn<P::Choice>>) -> Event<P::Choice> {
        event.map(|turn| self.choice(turn))
    }

    /// The state before this node, if it is illegal and was the last such to be placed.
    fn before(&self, node: usize) -> Option<&P> {
        self.illegal.last().filter(|(latest, _)| *latest == node).map(|(_, before)| before)
    }

    fn objection_to(&self, node: usize) -> Option<Account<P::Choice>> {
        self.before(node).unwrap_or(&self.state).objection(self.nodes[node].choice)
    }
}

#[deny(clippy::missing_trait_methods)]
impl<P: Logged> Problem for LogReplay<P> {
    type Choice = Turn<P::Choice>;
    type Candidates = Map<Children<P::Choice>, fn(usize) -> Self::Choice>;

    fn candidates(&self) -> Self::Candidates {
        Children::of(&self.nodes, self.path.last().copied()).map(Turn::Logged)
    }

    fn allows(&self, turn: Self::Choice) -> bool {
        matches!(turn, Turn::Logged(node) if self.nodes[node].role.is_placed())
    }

    fn place(&mut self, turn: Self::Choice) {
        if let Turn::Logged(node) = turn {
            if self.nodes[node].role.is_illegal() {
                self.illegal.push((node, self.state.clone()));
            }
            self.path.push(node);
        }
        self.state.place(self.choice(turn));
    }

    fn unplace(&mut self, turn: Self::Choice) {
        self.path.pop();
        match self.illegal.pop_if(|(latest, _)| Turn::Logged(*latest) == turn) {
            Some((_, before)) => self.state = before,
            None => self.state.unplace(self.choice(turn)),
        }
    }

    fn status(&self) -> Status {
        match self.path.last() {
            Some(&node) if self.nodes[node].role == LogRole::Illegal => Status::Open,
            _ => self.state.status(),
        }
    }

    /// A log has no such event.
    fn narrowed(&self) -> bool {
        false
    }

    /// The state is the correct solver's, which a prune leaves as it is.
    fn after_prune(&mut self, _: Self::Choice) {}

    fn after_solution(&mut self) {
        self.state.after_solution();
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.path.as_slice())
            + (self.illegal.len() + 1) * (size_of::<P>() + self.state.heap_size())
    }
}

#[deny(clippy::missing_trait_methods)]
impl<P: Logged> Explain for LogReplay<P> {
    fn question(&self) -> String {
        format!("This is a replay of the log. {}", self.state.question())
    }

    fn scene(&self, last: Option<Event<Self::Choice>>, window: Window) -> Scene {
        let mut scene = if let Some(Event::Place(Turn::Logged(node))) = last
            && let Some(before) = self.before(node)
        {
            // The picture of a prune shows the culprit.
            before.scene(Some(Event::Prune(self.nodes[node].choice)), window)
        } else {
            self.state.scene(last.map(|event| self.in_problem(event)), window)
        };
        for (node, _) in &self.illegal {
            if let Some(cell) = self.spot(Turn::Logged(*node)).and_then(|spot| scene.cell_mut(spot))
            {
                cell.mark = Mark::Failed;
            }
        }
        scene
    }

    fn describe(&self, event: Event<Self::Choice>) -> Account<Self::Choice> {
        let (Event::Place(Turn::Logged(node)) | Event::Prune(Turn::Logged(node))) = event else {
            return Account::new(match self.illegal.first() {
                Some((node, _)) if event == Event::Solution => format!(
                    "The solver takes this for a solution, but its choice on line {} breaks a rule.",
                    self.nodes[*node].line
                ),
                _ => self.state.describe(self.in_problem(event)).sentence,
            });
        };
        let LogNode { choice, role, line, .. } = self.nodes[node];
        let objection = (role != LogRole::Legal).then(|| self.objection_to(node)).flatten();
        let sentence = match (&self.fault, &objection) {
            (Some((faulty, sentence)), _) if *faulty == node => {
                format!("First fault, line {line}: {sentence}")
            }
            (_, Some(objection)) if role.is_placed() => {
                format!("Line {line}: {} The solver places it.", objection.sentence)
            }
            (_, Some(objection)) => format!("Line {line}: {}", objection.sentence),
            (_, None) if role.is_placed() => {
                format!("Line {line}: {}", self.state.describe(Event::Place(choice)).sentence)
            }
            (_, None) => format!(
                "Line {line}: The solver refuses {}, which breaks no rule.",
                self.state.worded(self.state.attempt(choice))
            ),
        };
        let culprit = objection.as_ref().and_then(|objection| objection.culprit);
        let culprit = self
            .path
            .iter()
            .map(|&node| Turn::Logged(node))
            .find(|&placed| Some(self.choice(placed)) == culprit);
        match objection.and_then(|objection| objection.reason) {
            _ if role == LogRole::Legal => Account::new(sentence),
            reason => Account::new(sentence).because(reason.unwrap_or("fault"), culprit),
        }
    }

    fn label(&self, turn: Self::Choice) -> String {
        self.state.label(self.choice(turn))
    }

    fn spot(&self, turn: Self::Choice) -> Option<Spot> {
        self.state.spot(self.choice(turn))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Self::Choice> {
        self.state.choices_at(spot).into_iter().map(Turn::Asked).collect()
    }

    fn objection(&self, turn: Self::Choice) -> Option<Account<Self::Choice>> {
        self.state.objection(self.choice(turn)).map(|objection| Account::new(objection.sentence))
    }

    fn phrase(&self, turn: Self::Choice) -> String {
        self.state.phrase(self.choice(turn))
    }

    fn level(&self, depth: usize, turn: Self::Choice) -> String {
        self.state.level(depth, self.choice(turn))
    }

    fn call(&self, depth: usize, entered_by: Option<Self::Choice>) -> String {
        self.state.call(depth, entered_by.map(|turn| self.choice(turn)))
    }
}

impl<P: Logged> Inspect for LogReplay<P> {
    fn json(&self, turn: Self::Choice) -> serde_json::Value {
        self.state.json(self.choice(turn))
    }

    fn code(&self, last: Option<Event<Self::Choice>>, style: CodeStyle) -> Code {
        // The locals would be ours, and a student would take them for their own.
        Code {
            locals: Vec::new(),
            calls: Vec::new(),
            ..self.state.code(last.map(|event| self.in_problem(event)), style)
        }
    }

    /// A log may branch as it likes, so only the depth carries over.
    fn space(&self) -> Space {
        Space::Uncounted { levels: self.state.space().levels() }
    }

    fn level_ahead(&self, depth: usize) -> String {
        self.state.level_ahead(depth)
    }

    fn answer(&self) -> Answer {
        self.state.answer()
    }
}
