//! What is said and shown of a run.

use serde_json::json;

use super::RunReplay;
use super::sentences::quoting;
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Space};
use crate::program::recording::Ending;
use crate::program::run::{Fork, NodeId};
use crate::scene::{Scene, Spot, Window};
use crate::search::Event;
use crate::text::{counted, letters};

/// The letters of a label in the tree.
const LABEL: usize = 7;

impl Explain for RunReplay {
    fn question(&self) -> String {
        let run = self.run();
        let sentence = match run.node(0).fork {
            Some(_) => format!(
                "Line {} of {} calls {}.",
                run.calls[0].from,
                run.outline.file,
                run.call_name(0)
            ),
            None => format!(
                "{} calls `{}` from outside {}.",
                run.outline.file,
                run.name(),
                counted(run.node(0).children.len() as u64, "time")
            ),
        };
        sentence + &quoting("It has printed", run.printed_outside(0, run.calls[0].began))
    }

    fn scene(&self, last: Option<Event<NodeId>>, window: Window) -> Scene {
        self.picture(last, window)
    }

    fn describe(&self, event: Event<NodeId>) -> Account<NodeId> {
        let run = self.run();
        let reason = |test: Option<_>| test.map_or("", |test| run.test_text(test)).to_owned();
        match event {
            Event::Place(id) => Account::new(self.placing(id)),
            Event::Prune(id) => {
                let test = if let Some(Fork::Turn(turn)) = run.node(id).fork {
                    run.turn(turn).test
                } else {
                    None
                };
                Account::new(self.pruning(id)).refused_by(reason(test))
            }
            Event::Backtrack(id) => Account::new(self.returning(id)),
            Event::Solution | Event::Narrow | Event::Fail => match run.node(self.node).answer {
                Some(answer) => Account::new(self.solving(&run.answers[answer as usize])),
                None => Account::new(self.failing())
                    .refused_by(reason(run.call(run.call_of(self.node)).test)),
            },
        }
    }

    /// Of a growing list or text, only the end is new.
    fn label(&self, id: NodeId) -> String {
        let (run, history) = (self.run(), &self.run().history);
        let Some(fork) = run.node(id).fork else { return String::new() };
        let is_argument = fork.call().is_some_and(|call| run.call(call).turn.is_none());
        let values = run.candidate(fork).into_iter().map(|(_, value, at)| {
            match history.items(value, at).last() {
                Some(last) if is_argument && value.container().is_some() => {
                    history.show_bare(last, at)
                }
                _ => history
                    .show_bare(value, at)
                    .replace(' ', "")
                    .trim_matches(|symbol| history.text(value).is_none() && "()[]".contains(symbol))
                    .into(),
            }
        });
        let item = fork.call().filter(|_| is_argument).and_then(|call| {
            Some(history.show_bare(run.item_added_for(call)?, run.call(call).began))
        });
        let label = item.unwrap_or_else(|| Vec::from_iter(values).join(","));
        match letters(&label).count() {
            0 => (id + 1 - run.node(run.node(id).parent).children.start).to_string(),
            1..=LABEL => label,
            _ => String::from_iter(letters(&label).take(LABEL - 1)) + "…",
        }
    }

    fn phrase(&self, id: NodeId) -> String {
        self.candidate_name(id)
    }

    fn spot(&self, id: NodeId) -> Option<Spot> {
        self.tried_square(id).map(Spot::Square)
    }

    fn call(&self, _: usize, entered_by: Option<NodeId>) -> String {
        let (run, id) = (self.run(), entered_by.unwrap_or_default());
        match run.node(id).fork {
            Some(Fork::Call(call)) => run.call_name(call),
            Some(Fork::Turn(_)) => self.candidate_name(id),
            None => run.outline.file.clone(),
        }
    }
}

impl Inspect for RunReplay {
    const TELLS_WHY_IT_RETURNS: bool = true;

    fn json(&self, id: NodeId) -> serde_json::Value {
        json!(self.candidate_name(id))
    }

    fn code(&self, last: Option<Event<NodeId>>, _: CodeStyle) -> Code {
        self.listing(last)
    }

    fn answer(&self) -> Answer {
        vec![self.node as usize]
    }

    /// It is only known how deep the program went.
    fn space(&self) -> Space {
        let depth = self.run().level(self.node);
        Space::Uncounted { levels: Some(self.program.levels.saturating_sub(depth)) }
    }

    fn ending(&self) -> Option<String> {
        let found = counted(self.run().answers.len() as u64, "solution");
        let last = self.run().calls.last().map_or(0, |call| self.run().call(call.outermost).ended);
        let sentence = match self.run().ending {
            Ending::Ended => format!("The search is over, with {found} seen."),
            _ => format!("The recording ends here, with {found} seen."),
        };
        Some(
            sentence
                + &quoting(
                    "The program then prints",
                    self.run().printed_outside(last, self.run().last_moment),
                ),
        )
    }
}
