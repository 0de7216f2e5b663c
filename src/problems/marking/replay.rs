//! A student's search as a problem: its candidates are the nodes of the log's tree.

use std::sync::Arc;

use super::Logged;
use super::tree::{Children, Node, Role};
use crate::player::{Account, Answer, Code, CodeStyle, Explain};
use crate::scene::{Mark, Scene, Spot, Window};
use crate::search::{Event, Problem, Status};

#[derive(Clone)]
pub(super) struct Replay<P: Logged> {
    state: P,
    nodes: Arc<[Node<P::Choice>]>,
    /// The node of the first fault, and what is said there.
    fault: Option<(usize, Arc<str>)>,
    path: Vec<usize>,
    /// Each illegal choice in place, with the state before it.
    illegal: Vec<(usize, P)>,
}

impl<P: Logged> Replay<P> {
    pub(super) fn new(
        state: P,
        nodes: Arc<[Node<P::Choice>]>,
        fault: Option<(usize, Arc<str>)>,
    ) -> Self {
        Self { state, nodes, fault, path: Vec::new(), illegal: Vec::new() }
    }

    fn choice(&self, node: usize) -> P::Choice {
        self.nodes[node].choice
    }

    fn in_problem(&self, event: Event<usize>) -> Event<P::Choice> {
        event.map(|node| self.choice(node))
    }

    /// The state before this node, if it is illegal and was the last such to be placed.
    fn before(&self, node: usize) -> Option<&P> {
        self.illegal.last().filter(|(latest, _)| *latest == node).map(|(_, before)| before)
    }

    fn objection_to(&self, node: usize) -> Option<Account<P::Choice>> {
        self.before(node).unwrap_or(&self.state).objection(self.choice(node))
    }
}

impl<P: Logged> Problem for Replay<P> {
    type Choice = usize;
    type Candidates = Children<P::Choice>;

    fn candidates(&self) -> Self::Candidates {
        Children::of(&self.nodes, self.path.last().copied())
    }

    fn allows(&self, node: usize) -> bool {
        self.nodes[node].role.is_placed()
    }

    fn place(&mut self, node: usize) {
        if self.nodes[node].role.is_illegal() {
            self.illegal.push((node, self.state.clone()));
        }
        self.state.place(self.choice(node));
        self.path.push(node);
    }

    fn unplace(&mut self, node: usize) {
        self.path.pop();
        match self.illegal.pop_if(|(latest, _)| *latest == node) {
            Some((_, before)) => self.state = before,
            None => self.state.unplace(self.choice(node)),
        }
    }

    fn status(&self) -> Status {
        match self.path.last() {
            Some(&node) if self.nodes[node].role == Role::Illegal => Status::Open,
            _ => self.state.status(),
        }
    }

    fn heap_size(&self) -> usize {
        size_of_val(self.path.as_slice())
            + (self.illegal.len() + 1) * (size_of::<P>() + self.state.heap_size())
    }
}

impl<P: Logged> Explain for Replay<P> {
    fn question(&self) -> String {
        format!("This is a replay of the log. {}", self.state.question())
    }

    fn scene(&self, last: Option<Event<usize>>, window: Window) -> Scene {
        let mut scene = match last {
            // The picture of a prune shows the culprit.
            Some(Event::Place(node)) if let Some(before) = self.before(node) => {
                before.scene(Some(Event::Prune(self.choice(node))), window)
            }
            _ => self.state.scene(last.map(|event| self.in_problem(event)), window),
        };
        for (node, _) in &self.illegal {
            if let Some(cell) = self.spot(*node).and_then(|spot| scene.cell_mut(spot)) {
                cell.mark = Mark::Failed;
            }
        }
        scene
    }

    fn describe(&self, event: Event<usize>) -> Account<usize> {
        let (Event::Place(node) | Event::Prune(node)) = event else {
            return Account::new(match self.illegal.first() {
                Some((node, _)) if event == Event::Solution => format!(
                    "The solver takes this for a solution, but its choice on line {} breaks a rule.",
                    self.nodes[*node].line
                ),
                _ => self.state.describe(self.in_problem(event)).sentence,
            });
        };
        let Node { choice, role, line, .. } = self.nodes[node];
        let objection = (role != Role::Legal).then(|| self.objection_to(node)).flatten();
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
                self.state.attempt(choice)
            ),
        };
        let culprit = objection.as_ref().and_then(|objection| objection.culprit);
        let culprit =
            self.path.iter().copied().find(|&placed| Some(self.choice(placed)) == culprit);
        match objection.and_then(|objection| objection.reason) {
            _ if role == Role::Legal => Account::new(sentence),
            reason => Account::new(sentence).because(reason.unwrap_or("fault"), culprit),
        }
    }

    fn label(&self, node: usize) -> String {
        self.state.label(self.choice(node))
    }

    fn spot(&self, node: usize) -> Option<Spot> {
        self.state.spot(self.choice(node))
    }

    fn phrase(&self, node: usize) -> String {
        self.state.phrase(self.choice(node))
    }

    fn json(&self, node: usize) -> serde_json::Value {
        self.state.json(self.choice(node))
    }

    fn level(&self, depth: usize, node: usize) -> String {
        self.state.level(depth, self.choice(node))
    }

    fn call(&self, depth: usize, entered_by: Option<usize>) -> String {
        self.state.call(depth, entered_by.map(|node| self.choice(node)))
    }

    fn code(&self, last: Option<Event<usize>>, style: CodeStyle) -> Code {
        self.state.code(last.map(|event| self.in_problem(event)), style)
    }

    fn answer(&self) -> Answer {
        self.state.answer()
    }
}
