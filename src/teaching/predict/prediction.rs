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

impl Prediction {
    /// It depends on the step alone, so a rehearsal gets the questions that the lecture will.
    pub(crate) fn new(player: &dyn Player, method: Method) -> Option<Self> {
        let ahead = foresee(player);
        let quiz = Quiz { player, method, ahead: &ahead };
        Self::pointed(&quiz).or_else(|| quiz.next_event())
    }

    /// The same for someone who has not watched the steps before. They cannot be asked just what happens next.
    pub(crate) fn for_paper(player: &dyn Player, method: Method) -> Option<Self> {
        Self::pointed(&Quiz { player, method, ahead: &foresee(player) })
    }

    fn pointed(quiz: &Quiz) -> Option<Self> {
        // Nobody wants to be taken past a solution without seeing it.
        if quiz.has_just_solved() {
            return quiz.outcome();
        }
        let fair = [
            quiz.verdict(),
            quiz.culprit(),
            quiz.first_placed(),
            quiz.value(),
            quiz.variable(),
            quiz.outcome(),
            quiz.retreat(),
        ];
        let fair: Vec<Self> = fair.into_iter().flatten().collect();
        let chosen = quiz.draw("kind", fair.len());
        fair.into_iter().nth(chosen)
    }
}
