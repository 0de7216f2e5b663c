//! The shared solver, for someone who is looking.

use super::recorded::abridged;
use super::rules::{Story, Turn};
use super::solver::Sequence;
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Recorded, Saving};
use crate::problems::Bug;
use crate::scene::{Scene, Spot, Window};
use crate::search::{Event, Problem};
use crate::text::{counted, short};

impl<R: Story> Sequence<R> {
    /// The solver's list as people write it.
    pub(crate) fn written_list(&self) -> String {
        self.written(abridged(&self.list))
    }

    pub(crate) fn written(&self, turns: impl Iterator<Item = Option<Turn>>) -> String {
        let text =
            |turn: Option<Turn>| turn.map_or("...".into(), |turn| short(self.rules.text(turn)));
        let texts: Vec<_> = turns.map(text).collect();
        let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
        self.rules.written(&texts)
    }

    /// Whether every recorded answer is the working list itself.
    pub(crate) fn shares_its_list(&self) -> bool {
        self.method.bug == Some(Bug::SharedSolution)
    }

    fn sentence(&self, event: Event<Turn>) -> String {
        let list = self.written_list();
        let sentence = self.rules.sentence(event, &list);
        match (event, self.recorded.count) {
            _ if !self.shares_its_list() => sentence,
            (Event::Solution, _) => format!("{sentence} The list itself is recorded, not a copy."),
            (_, 0) => sentence,
            (_, count) => {
                let recorded = counted(count, "recorded answer");
                format!("{sentence} That turns {recorded} into {list} too.")
            }
        }
    }
}

impl<R: Story> Explain for Sequence<R> {
    fn question(&self) -> String {
        self.rules.question()
    }

    fn scene(&self, last: Option<Event<Turn>>, window: Window) -> Scene {
        Scene::Strips(self.strips(last, window))
    }

    fn describe(&self, event: Event<Turn>) -> Account<Turn> {
        match event {
            Event::Prune(Turn { start, i }) if i < start => Account::new(format!(
                "Position {i} is behind us: this call's loop starts at {start}, so that no answer is found twice."
            )),
            Event::Prune(turn) => self.rules.refusal(turn, &self.list),
            _ => Account::new(self.sentence(event)),
        }
    }

    fn label(&self, turn: Turn) -> String {
        short(self.rules.text(turn)).into()
    }

    fn spot(&self, turn: Turn) -> Option<Spot> {
        Some(Spot::Index(turn.i))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Turn> {
        let start = self.start();
        let i = spot.index().filter(|&i| i < self.rules.n());
        i.map(|i| Turn { start, i }).into_iter().collect()
    }

    fn objection(&self, turn: Turn) -> Option<Account<Turn>> {
        (turn.i < turn.start || !self.allows(turn)).then(|| self.describe(Event::Prune(turn)))
    }

    fn phrase(&self, turn: Turn) -> String {
        format!("\"{}\"", self.label(turn))
    }

    fn call(&self, depth: usize, entered_by: Option<Turn>) -> String {
        let start = self.start_after(entered_by);
        format!("solve({})", self.rules.arguments(depth, entered_by, start))
    }
}

impl<R: Story> Inspect for Sequence<R> {
    fn json(&self, turn: Turn) -> serde_json::Value {
        self.rules.json(turn)
    }

    fn code(&self, last: Option<Event<Turn>>, _: CodeStyle) -> Code {
        let name = self.method.name();
        let mut flags: Vec<&str> = name.split('+').collect();
        flags.extend(self.rules.flags());
        // Where two lines prune, the reason says which of them just did.
        if let Some(event @ Event::Prune(_)) = last {
            flags.extend(self.describe(event).reason);
        }
        let mut code = Code::parse(R::LISTING, &flags);
        let turn = last.and_then(Event::choice);
        if R::LISTING.contains("start") {
            code = code.local("start", turn.map_or(self.start(), |turn| turn.start), false);
        }
        if let Some(turn) = turn {
            code = code.local("i", turn.i, false);
        }
        self.rules.locals(code, last).local("chosen", self.written_list(), false)
    }

    fn recorded(&self) -> Recorded {
        let mut recorded = self.method.recorded();
        (0..self.recorded.count).for_each(|_| recorded.add());
        recorded
    }

    fn answer(&self) -> Answer {
        self.list.iter().map(|turn| turn.i).collect()
    }

    fn saving(&self, turn: Turn) -> Option<Saving> {
        self.rules.saving(turn)
    }
}
