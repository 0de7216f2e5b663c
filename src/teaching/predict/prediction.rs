//! Choosing which question to ask at a step.

use super::foresight::foresee;
use super::quiz::Quiz;
use crate::player::Player;
use crate::problems::Method;
use crate::teaching::Question;

/// A question about a search, and the step that answers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prediction {
    pub(crate) question: Question,
    pub(crate) answered_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Verdict,
    Culprit,
    FirstPlaced,
    Value,
    Variable,
    Outcome,
    Retreat,
}

impl Prediction {
    /// It depends on the step alone, so a rehearsal gets the questions that the lecture will.
    pub(crate) fn new(player: &dyn Player, method: Method) -> Option<Self> {
        let ahead = foresee(player);
        let quiz = Quiz { player, method, ahead: &ahead };
        Self::pointed(&quiz).map(|(_, prediction)| prediction).or_else(|| quiz.next_event())
    }

    /// The same for someone who has not watched the steps before. They cannot be asked just what happens next.
    pub(crate) fn for_paper(player: &dyn Player, method: Method) -> Option<(Kind, Self)> {
        Self::pointed(&Quiz { player, method, ahead: &foresee(player) })
    }

    fn pointed(quiz: &Quiz) -> Option<(Kind, Self)> {
        // Nobody wants to be taken past a solution without seeing it.
        if quiz.has_just_solved() {
            return Some((Kind::Outcome, quiz.outcome()?));
        }
        let fair = [
            (Kind::Verdict, quiz.verdict()),
            (Kind::Culprit, quiz.culprit()),
            (Kind::FirstPlaced, quiz.first_placed()),
            (Kind::Value, quiz.value()),
            (Kind::Variable, quiz.variable()),
            (Kind::Outcome, quiz.outcome()),
            (Kind::Retreat, quiz.retreat()),
        ];
        let fair = Vec::from_iter(fair.into_iter().filter_map(|(kind, one)| Some((kind, one?))));
        let chosen = quiz.draw("kind", fair.len());
        fair.into_iter().nth(chosen)
    }
}
