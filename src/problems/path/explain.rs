//! A walk, for someone who is looking.

use super::{Heading, PathMove, Story, Walk, picture};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Recorded};
use crate::problems::{Bug, word};
use crate::scene::{Scene, Spot, Square, Window};
use crate::search::{Event, Problem, Status};
use crate::text::{bracketed, counted};

/// The locals spell out so many of the path's latest squares.
const SQUARES_SPELLED: usize = 3;

impl<R: Story> Walk<R> {
    fn refusal(&self, step: PathMove) -> Account<PathMove> {
        let square @ Square { row, col } = step.square();
        let subject = format!("Row {row}, column {col}");
        let earlier = self.path.position(square);
        if let Some(tip) = self.path.tip()
            && step.heading.is_none()
            && earlier.is_none()
        {
            let sentence = format!("{subject} is not {} {tip}.", R::WITHIN_REACH);
            return Account::new(sentence).because("distance", None);
        }
        match (self.barrier(step), earlier) {
            (Some(barrier), _) => barrier,
            (None, Some(moves)) => {
                Account::new(format!("{subject} {}.", self.rules.earlier_visit(moves)))
                    .because("visited", Some(self.path.steps[moves]))
            }
            (None, None) => Account::new(format!(
                "{subject} is marked as visited, but the path is not there: the mark is stale."
            ))
            .because("stale", None),
        }
    }

    pub(crate) fn within_reach(&self, step: PathMove) -> bool {
        step.heading.is_some() || self.path.tip().is_none()
    }

    /// What is in the way of a step that is within reach, the path aside.
    pub(crate) fn barrier(&self, step: PathMove) -> Option<Account<PathMove>> {
        let barrier = || self.rules.barrier(&self.path, step);
        self.within_reach(step).then(barrier)?
    }

    fn retreat(&self, from: Square) -> String {
        let sentence = self.rules.retreat(&self.path, from);
        match (self.method.bug, self.recorded(None)) {
            (Some(Bug::SkipUndo), _) => format!("{sentence} Its mark stays."),
            (Some(Bug::SharedSolution), 1..) => {
                format!("{sentence} Every recorded answer loses that square too.")
            }
            _ => sentence,
        }
    }

    /// How many answers have been recorded. The trail counts each a step early.
    pub(crate) fn recorded(&self, last: Option<Event<PathMove>>) -> u64 {
        let arrivals = self.trail.as_ref().map_or(0, |trail| trail.answers);
        let due = last != Some(Event::Solution) && self.status() == Status::Solved;
        arrivals.saturating_sub(due.into())
    }

    fn path_as_list(&self) -> String {
        let hidden = self.path.len().saturating_sub(SQUARES_SPELLED);
        let latest = self.path.steps[hidden..].iter();
        let items = (hidden > 0).then(|| "…".to_owned()).into_iter();
        let items: Vec<_> =
            items.chain(latest.map(|step| bracketed(step.square().pair()))).collect();
        format!("[{}]", items.join(" "))
    }
}

impl<R: Story> Explain for Walk<R> {
    fn question(&self) -> String {
        self.rules.question()
    }

    fn scene(&self, last: Option<Event<PathMove>>, window: Window) -> Scene {
        Scene::Board(picture::board(self, last, window))
    }

    fn describe(&self, event: Event<PathMove>) -> Account<PathMove> {
        match event {
            Event::Place(step) => Account::new(R::advance(self, step)),
            Event::Prune(step) => self.refusal(step),
            Event::Backtrack(step) => Account::new(self.retreat(step.square())),
            _ => self.rules.outcome(&self.path),
        }
    }

    fn label(&self, step: PathMove) -> String {
        self.rules.label(step)
    }

    fn spot(&self, step: PathMove) -> Option<Spot> {
        Some(Spot::Square(step.square()))
    }

    fn choices_at(&self, spot: Spot) -> Vec<PathMove> {
        let heading = |to| Heading::between(R::HEADINGS, self.path.tip()?, to);
        let square = spot.square().filter(|&to| self.path.size.contains(to));
        Vec::from_iter(square.map(|to| PathMove::new(to, heading(to))))
    }

    fn objection(&self, step: PathMove) -> Option<Account<PathMove>> {
        if self.status() != Status::Open && !self.path.has_visited(step.square()) {
            return Some(Account::new("The path is complete, so it goes no further."));
        }
        let legal = self.within_reach(step) && self.allows(step);
        (!legal).then(|| self.refusal(step))
    }

    fn phrase(&self, step: PathMove) -> String {
        self.rules.phrase(step)
    }

    fn level(&self, depth: usize, _: PathMove) -> String {
        self.rules.level(self.given + depth)
    }

    fn call(&self, _: usize, entered_by: Option<PathMove>) -> String {
        let root = self.path.steps[..self.given].last().copied();
        match entered_by.or(root).map(PathMove::square) {
            Some(square) => format!("solve{}", bracketed(square.pair())),
            None => "solve()".into(),
        }
    }
}

impl<R: Story> Inspect for Walk<R> {
    fn take_as_given(&mut self) {
        self.given = self.path.len();
    }

    fn json(&self, step: PathMove) -> serde_json::Value {
        let Square { row, col } = step.square();
        [row, col].into()
    }

    fn code(&self, last: Option<Event<PathMove>>, _: CodeStyle) -> Code {
        let method = [self.method.bug.map(word), self.method.order.map(word)];
        let mut flags: Vec<&str> = method.iter().flatten().map(String::as_str).collect();
        flags.extend(self.rules.flags());
        let mut code = Code::parse(R::LISTING, &flags);

        let pruned = matches!(last, Some(Event::Prune(_)));
        let step = last.and_then(Event::choice);
        let barred = pruned && step.is_some_and(|step| self.barrier(step).is_some());
        // Just after a place, the path is one longer than the call that chose it.
        let squares = self.path.len() - usize::from(matches!(last, Some(Event::Place(_))));
        if let Some(here) = squares.checked_sub(1) {
            code = code.local("here", bracketed(self.path.steps[here].square().pair()), false);
        }
        if let Some(step) = step {
            code = code.local("next", bracketed(step.square().pair()), false);
            code = self.rules.locals(code, squares, step, barred);
        }
        let marks = counted(self.path.visited.len() as u64, "square");
        code = code.local("path", self.path_as_list(), false).local(
            "visited",
            marks,
            pruned && !barred,
        );
        if self.method.bug == Some(Bug::SharedSolution) {
            let answers = format!("{} × path itself", self.recorded(last));
            code = code.local("answers", answers, false);
        }
        code
    }

    fn recorded(&self) -> Recorded {
        let mut recorded = self.method.recorded();
        (0..self.trail.as_ref().map_or(0, |trail| trail.answers)).for_each(|_| recorded.add());
        recorded
    }

    fn answer(&self) -> Answer {
        self.path.answer()
    }
}
