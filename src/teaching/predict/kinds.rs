//! The kinds of question. Each is `None` where it cannot fairly be asked.

use super::Prediction;
use super::foresight::Sight;
use super::quiz::{Quiz, REACH};
use crate::player::{Named, Tried};
use crate::problems::{Order, Pick, Strategy};
use crate::search::Event;
use crate::teaching::Question;
use crate::teaching::question::Guess;

const PLACE: Event = Event::Place(());
const PRUNE: Event = Event::Prune(());
const BACKTRACK: Event = Event::Backtrack(());
const MOST: usize = Question::MOST_OPTIONS;

impl Quiz<'_> {
    /// Placed or pruned? Most candidates are pruned, so a coin decides which sort is asked about.
    pub(super) fn verdict(&self) -> Option<Prediction> {
        let right = self.draw("verdict", 2);
        let wanted = [PLACE, PRUNE][right];
        let sights: Vec<_> = self.tested_turn()?.iter().filter(|sight| sight.is(wanted)).collect();
        let sight = *sights.get(self.draw("candidate", sights.len()))?;
        let tried = sight.tried.as_ref()?;
        let prompt = format!("The loop comes to {}. Is it placed or pruned?", in_full(tried));
        let question = Question::new(prompt, ["placed", "pruned"].map(Guess::new).into(), right);
        Some(answered_by(sight, Question { subject: tried.choice.spot, ..question }))
    }

    /// Which choice is to blame?
    pub(super) fn culprit(&self) -> Option<Prediction> {
        let sights = self.tested_turn()?;
        let sight = sights.get(self.draw("pruned", sights.len()))?;
        let tried = sight.tried.as_ref()?;
        let culprit = sight.culprit.as_ref().filter(|culprit| culprit.spot != tried.choice.spot)?;
        let path = self.path(REACH);
        let blamed = path.iter().position(|placed| placed.choice == *culprit)?;
        let shown = self.window(path.len(), blamed, MOST);
        let options = path[shown.clone()]
            .iter()
            .map(|placed| Guess { text: in_full(placed), spot: placed.choice.spot });
        let prompt = format!(
            "The loop will prune {}. Which is the earliest choice that rules it out?",
            in_full(tried)
        );
        let question = Question::new(prompt, options.collect(), blamed - shown.start);
        (shown.len() > 1)
            .then(|| answered_by(sight, Question { subject: tried.choice.spot, ..question }))
    }

    /// Which candidate gets past the test?
    pub(super) fn first_placed(&self) -> Option<Prediction> {
        let sights = self.tested_turn().filter(|_| self.method.order() == Order::Natural)?;
        let untried = self.untried();
        let is_placed = sights.last()?.is(PLACE);
        if untried.len() < 2
            || sights.len() > untried.len()
            || !is_placed && sights.len() < untried.len()
        {
            return None;
        }
        let shown = self.window(untried.len(), sights.len() - 1, MOST - 1);
        let right = if is_placed { sights.len() - 1 - shown.start } else { shown.len() };
        let options = untried[shown].iter().map(guess).chain([Guess::new("none of these")]);
        let level = &sights[0].tried.as_ref()?.level;
        let prompt =
            format!("The loop for {level} tries these in turn. Which is the first to be placed?");
        let mut prediction =
            answered_by(sights.last()?, Question::new(prompt, options.collect(), right));
        if !is_placed {
            prediction.question.explanation.insert_str(0, "All are pruned. ");
        }
        Some(prediction)
    }

    /// Which value comes next, where the method has narrowed or sorted them?
    pub(super) fn value(&self) -> Option<Prediction> {
        let is_sorted = self.method.order() != Order::Natural;
        let sight = self.next_placed().filter(|_| is_sorted || !self.prunes())?;
        let tried = sight.tried.as_ref()?;
        let of_this_loop = self.this_turn().last().is_some_and(|last| last.is(PLACE));
        let mut others = if of_this_loop { self.untried() } else { Vec::new() };
        if self.method.order() != Order::Warnsdorff {
            // The values left are those that a class could guess, so ruled-out ones go first.
            let elsewhere = self.path(REACH).into_iter().chain(self.later().cloned());
            others.splice(0..0, elsewhere.map(|tried| tried.choice));
        }
        let (phrases, right) =
            sorted_among(&tried.choice.phrase, others.iter().map(|other| &other.phrase))?;
        let prompt = format!("The next choice is for {}. What is placed there?", tried.level);
        Some(answered_by(sight, Question::new(prompt, phrases, right)))
    }

    /// Which variable has the fewest values left?
    pub(super) fn variable(&self) -> Option<Prediction> {
        let is_fresh = matches!(self.player.position().last, None | Some(PLACE | Event::Narrow));
        let sight =
            self.this_turn().last().filter(|_| is_fresh && self.method.pick() != Pick::First)?;
        let filled = self.path(REACH);
        let open = self
            .later()
            .map(|tried| &tried.level)
            .filter(|&level| filled.iter().all(|placed| placed.level != *level));
        let level = &sight.tried.as_ref()?.level;
        let (levels, right) = sorted_among(level, open)?;
        let prompt = match self.method.pick() {
            Pick::MrvDegree => {
                "Fewest values left, then most open neighbours, then the first. Where does the search go on?"
            }
            Pick::First | Pick::Mrv => {
                "The search goes on where the fewest values are left, and takes the first in a tie. Where is that?"
            }
        };
        let mut prediction = answered_by(sight, Question::new(prompt, levels, right));
        let left = self.untried().len();
        if !self.prunes() && self.method.strategy() != Strategy::Brute {
            prediction
                .question
                .explanation
                .insert_str(0, &format!("It is {level}, with {left} left. "));
        }
        Some(prediction)
    }

    /// What does the latest choice lead to?
    pub(super) fn outcome(&self) -> Option<Prediction> {
        let at = self.player.position();
        let latest =
            self.path(1).pop().filter(|_| matches!(at.last, Some(PLACE | Event::Narrow)))?;
        let decisive =
            self.ahead.iter().position(|sight| !sight.is(PRUNE) && !sight.is(Event::Narrow))?;
        let (right, sight) = match self.ahead[decisive].at.last? {
            _ if self.every_node_is_a_solution() => return None,
            PLACE if self.ahead[0].is(Event::Narrow) => (0, &self.ahead[0]),
            PLACE => (0, &self.ahead[decisive]),
            Event::Solution => (2, &self.ahead[decisive]),
            Event::Fail | Event::Backtrack(()) | Event::Narrow | PRUNE => {
                (1, &self.ahead[decisive])
            }
        };
        let options = ["another choice, one level down", "a dead end, at once", "a solution"];
        let prompt =
            format!("The latest choice is {}. What comes straight after that?", in_full(&latest));
        let question = Question {
            subject: latest.choice.spot,
            shows_values_left: self.ahead[0].is(Event::Narrow),
            ..Question::new(prompt, options.map(Guess::new).into(), right)
        };
        Some(answered_by(sight, question))
    }

    /// Where does it go back to?
    pub(super) fn retreat(&self) -> Option<Prediction> {
        let at = self.player.position();
        if !self.ahead.first()?.is(BACKTRACK) {
            return None;
        }
        let sight = self.next_placed().or(self.ahead.last().filter(|last| last.at.finished))?;
        let path = self.path(MOST - 1);
        let (undone, explanation) = match &sight.tried {
            Some(tried) if sight.is(PLACE) => (
                at.depth + 1 - sight.at.depth,
                format!("It goes back to {}. {}", tried.level, sight.sentence),
            ),
            _ => (
                usize::MAX,
                "No level has a candidate left that fits, so the search is over.".into(),
            ),
        };
        let beyond =
            if at.depth > path.len() { "further back" } else { "nowhere: the search is over" };
        let options = path
            .iter()
            .rev()
            .map(|placed| Guess { text: placed.level.clone(), spot: placed.choice.spot });
        let options = options.chain([Guess::new(beyond)]).collect();
        let prompt =
            "The search must backtrack. How far back does it go before it can place something new?";
        let question = Question {
            explanation,
            ..Question::new(prompt, options, (undone - 1).min(path.len()))
        };
        Some(Prediction { question, answered_at: sight.at.totals.steps })
    }

    /// What can always be asked.
    pub(super) fn next_event(&self) -> Option<Prediction> {
        let sight =
            self.ahead.iter().find(|sight| !sight.is(Event::Narrow) && !sight.is(Event::Fail))?;
        let events = [
            (PLACE, "a candidate is placed"),
            (PRUNE, "a candidate is pruned"),
            (BACKTRACK, "a choice is taken back"),
            (Event::Solution, "a solution is recorded"),
        ];
        let right = events.iter().position(|&(event, _)| sight.is(event))?;
        let options = events.map(|(_, text)| Guess::new(text));
        Some(answered_by(sight, Question::new("What happens next?", options.into(), right)))
    }

    pub(super) fn has_just_solved(&self) -> bool {
        let at = self.player.position();
        let owed = self.ahead.iter().find(|sight| !sight.is(Event::Narrow));
        at.depth > 0
            && owed.is_some_and(|sight| sight.is(Event::Solution))
            && !self.every_node_is_a_solution()
    }
}

fn answered_by(sight: &Sight, question: Question) -> Prediction {
    Prediction {
        question: Question { explanation: sight.sentence.clone(), ..question },
        answered_at: sight.at.totals.steps,
    }
}

fn guess(choice: &Named) -> Guess {
    Guess { text: choice.phrase.clone(), spot: choice.spot }
}

/// Such as "column 3 for row 5", or "taking item 2", which names its level already.
fn in_full(Tried { choice, level, .. }: &Tried) -> String {
    match choice.phrase.ends_with(&format!(" {level}")) {
        true => choice.phrase.clone(),
        false => format!("{} for {level}", choice.phrase),
    }
}

/// The right text and some of the others, in an order that says nothing of which is which.
fn sorted_among<'a>(
    right: &'a String,
    others: impl Iterator<Item = &'a String>,
) -> Option<(Vec<Guess>, usize)> {
    let mut texts = vec![right];
    for other in others {
        if texts.len() < MOST && !texts.contains(&other) {
            texts.push(other);
        }
    }
    texts.sort_by_key(|&text| (text.len(), text));
    let position = texts.iter().position(|&text| text == right)?;
    (texts.len() > 1).then(|| (texts.into_iter().map(Guess::new).collect(), position))
}
