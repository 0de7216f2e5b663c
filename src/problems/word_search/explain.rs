//! What is said and shown of a word search.

use serde_json::Value;

use super::WordSearch;
use crate::input::Letter;
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Space, counted_in};
use crate::problems::shared::path::{PathMove, SIDES, objection};
use crate::scene::{Cell, Mark, Scene, Spot, Window};
use crate::search::Event;
use crate::text::{capitalised, quoted};

const LISTING: &str = include_str!("../../../assets/listings/word-search.txt");

/// Of a longer word, sentences show only the end.
const LETTERS_SHOWN: usize = 24;

impl WordSearch {
    pub(crate) fn written(&self, letter: Letter) -> &str {
        &self.alphabet[letter as usize]
    }

    pub(crate) fn spelled(&self, letters: &[Letter]) -> String {
        let hidden = letters.len().saturating_sub(LETTERS_SHOWN);
        let shown = letters[hidden..].iter().map(|&letter| self.written(letter));
        quoted(&String::from_iter((hidden > 0).then_some("…").into_iter().chain(shown)))
    }

    pub(crate) fn has_diagonals(&self) -> bool {
        self.path.headings != &SIDES
    }

    /// Why the latest move is refused, if that is for its letter.
    fn wrong_letter(&self, last: Option<Event<PathMove>>) -> Option<Account<PathMove>> {
        let Some(Event::Prune(step)) = last else { return None };
        let found = self.letters[step.square()];
        let wanted =
            self.wanted().filter(|&wanted| wanted != found && self.path.can_reach(step))?;
        let place = match &self.word[..self.path.len()] {
            [] => "the word starts with".into(),
            so_far => format!("after {} comes", self.spelled(so_far)),
        };
        let (found, wanted) = (self.written(found), self.written(wanted));
        let sentence =
            format!("{} holds {found}, and {place} {wanted}.", self.path.name(step.square()));
        Some(Account::new(capitalised(&sentence)).because("letter", None))
    }

    fn earlier_visit(&self, moves: usize) -> String {
        format!(
            "is already used, for the {} that ends {}",
            self.written(self.word[moves]),
            self.spelled(&self.word[..=moves])
        )
    }
}

impl Explain for WordSearch {
    fn question(&self) -> String {
        format!(
            "Spell {} by moving {}, and use no cell twice.",
            self.spelled(&self.word),
            if self.has_diagonals() { "to any side or corner" } else { "down, left, right or up" }
        )
    }

    fn scene(&self, last: Option<Event<PathMove>>, window: Window) -> Scene {
        let cell = |square| Cell::text(self.written(self.letters[square]), Mark::None);
        Scene::Board(self.path.board(last, self.wrong_letter(last).is_some(), window, cell))
    }

    fn describe(&self, event: Event<PathMove>) -> Account<PathMove> {
        let so_far = self.spelled(&self.word[..self.path.len().min(self.word.len())]);
        Account::new(match event {
            Event::Place(step) => format!(
                "{} is the letter wanted, which makes {so_far}.",
                capitalised(&self.phrase(step))
            ),
            Event::Prune(step) => {
                let refusal =
                    || self.path.refusal(step, "next to", |moves| self.earlier_visit(moves));
                return self.wrong_letter(Some(event)).unwrap_or_else(refusal);
            }
            Event::Backtrack(step) => format!("{} is free again.", capitalised(&self.phrase(step))),
            Event::Solution => format!("The path spells {so_far}."),
            Event::Narrow | Event::Fail => unreachable!("no word is narrowed, and none fails"),
        })
    }

    fn label(&self, step: PathMove) -> String {
        self.written(self.letters[step.square()]).into()
    }

    fn phrase(&self, step: PathMove) -> String {
        format!("the {} at {}", self.label(step), self.path.name(step.square()))
    }

    fn spot(&self, step: PathMove) -> Option<Spot> {
        Some(Spot::Square(step.square()))
    }

    fn choices_at(&self, spot: Spot) -> Vec<PathMove> {
        self.path.moves_to(spot)
    }

    fn objection(&self, step: PathMove) -> Option<Account<PathMove>> {
        objection(self, step)
    }

    fn level(&self, depth: usize, _: PathMove) -> String {
        self.level_ahead(depth)
    }

    fn call(&self, _: usize, entered_by: Option<PathMove>) -> String {
        self.path.call(entered_by)
    }
}

impl Inspect for WordSearch {
    fn take_as_given(&mut self) {
        self.path.take_as_given();
    }

    fn json(&self, step: PathMove) -> Value {
        step.json()
    }

    fn space(&self) -> Space {
        Space::Uncounted { levels: Some(self.word.len().saturating_sub(self.path.len())) }
    }

    fn level_ahead(&self, depth: usize) -> String {
        format!("word[{}]", self.path.coordinates.notation.number(self.path.len_at(depth)))
    }

    fn answer(&self) -> Answer {
        self.path.answer()
    }

    fn code(&self, last: Option<Event<PathMove>>, _: CodeStyle) -> Code {
        let notation = self.path.coordinates.notation;
        let listing =
            LISTING.replace("sides", if self.has_diagonals() { "around" } else { "sides" });
        let mut code =
            self.path.loop_locals(Code::parse(&counted_in(notation, &listing), &[]), last);
        let is_wrong = self.wrong_letter(last).is_some();
        if let Some(step) = last.and_then(Event::choice) {
            let index = self.path.len_before(last);
            code = code.local("grid[next]", self.label(step), is_wrong).local(
                &format!("word[{}]", notation.number(index)),
                self.word.get(index).map_or("", |&letter| self.written(letter)),
                false,
            );
        }
        self.path.path_locals(code, matches!(last, Some(Event::Prune(_))) && !is_wrong)
    }
}
