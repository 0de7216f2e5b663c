//! Break a text into words, with or without a memo of the positions that led nowhere.

use std::sync::Arc;

use super::dictionary::Dictionary;
use super::guided;
use super::rules::{Question, Rules, Story, Turn};
use crate::player::{Account, Answers, Code, Saving, Space};
use crate::problems::Method;
use crate::scene::{Cell, Ground, Mark, Role, Strip, Window};
use crate::search::{Event, Status};
use crate::text::{counted, short};

#[derive(Clone)]
pub(crate) struct WordBreak {
    dictionary: Arc<Dictionary>,
    /// For each position, whether it is known to lead nowhere.
    memo: Option<Vec<bool>>,
    /// The position that the latest return added to the memo.
    learned: Option<usize>,
}

impl WordBreak {
    pub(crate) fn new(dictionary: Dictionary) -> Self {
        Self { dictionary: Arc::new(dictionary), memo: None, learned: None }
    }

    fn is_dead(&self, position: usize) -> bool {
        self.memo.as_ref().is_some_and(|dead| dead[position])
    }

    fn dead_positions(&self) -> Vec<usize> {
        (0..self.n()).filter(|&position| self.is_dead(position)).collect()
    }

    fn memo_strip(&self, last: Option<Event<Turn>>, start: usize, window: Window) -> Strip {
        let (news, mark) = match last {
            Some(Event::Fail) => (Some(start), Mark::Culprit),
            Some(Event::Backtrack(_)) => (self.learned, Mark::Latest),
            _ => (None, Mark::None),
        };
        let dead = self.dead_positions();
        let focus = dead.partition_point(|&position| position < news.unwrap_or(start));
        Strip::new("Memo of dead positions", Role::Aside, dead.len(), window, focus, |at| {
            Cell::text(dead[at], if news == Some(dead[at]) { mark } else { Mark::None })
        })
    }

    /// The dictionary, open where the latest prefix stands or would stand.
    fn word_strip(&self, last: Option<Event<Turn>>, window: Window) -> Strip {
        let words = &self.dictionary.words;
        let prefix = last.and_then(Event::choice).map_or("", |turn| self.text(turn));
        let focus = words.partition_point(|word| word.as_str() < prefix);
        let is_found = |at| at == focus && matches!(last, Some(Event::Place(_)));
        Strip::new("Words", Role::Aside, words.len(), window, focus, |at| {
            Cell::text(short(&words[at]), if is_found(at) { Mark::Latest } else { Mark::None })
        })
    }
}

impl Rules for WordBreak {
    fn with_method(self, method: Method) -> Self {
        let memo = method.memo.then(|| vec![false; self.n() + 1]);
        Self { memo, ..self }
    }

    fn n(&self) -> usize {
        self.dictionary.len()
    }

    #[inline]
    fn allows(&self, turn: Turn) -> bool {
        self.dictionary.is_word(turn.start, turn.i)
    }

    fn unmark(&mut self, turn: Turn, fruitful: bool) {
        if let Some(dead) = &mut self.memo {
            let position = turn.i + 1;
            self.learned = (!fruitful && !dead[position]).then_some(position);
            dead[position] = !fruitful;
        }
    }

    fn status(&self, _: usize, start: usize) -> Status {
        if start == self.n() {
            Status::Solved
        } else if self.is_dead(start) {
            Status::Failed
        } else {
            Status::Open
        }
    }

    fn heap_size(&self) -> usize {
        self.memo.as_ref().map_or(0, Vec::len)
    }
}

impl Story for WordBreak {
    const INPUT: &str = "Text";
    const LISTING: &str = include_str!("../../../assets/listings/word-break.txt");

    fn question(&self) -> String {
        let text = short(self.dictionary.piece(0, self.n() - 1));
        format!("Break \"{text}\" into words, trying the shortest prefix first.")
    }

    fn text(&self, turn: Turn) -> &str {
        self.dictionary.piece(Self::first_taken(turn), turn.i)
    }

    fn written(&self, texts: &[&str]) -> String {
        match texts {
            [] => "nothing".into(),
            _ => texts.join(" "),
        }
    }

    fn sentence(&self, event: Event<Turn>, list: &str) -> String {
        let word = |turn| short(self.text(turn));
        match (event, self.learned) {
            (Event::Place(turn), _) => {
                let rest = counted((self.n() - turn.i - 1) as u64, "character");
                format!("\"{}\" is a word, so cut there, with {rest} to go.", word(turn))
            }
            (Event::Backtrack(_), Some(dead)) => format!("The memo notes position {dead} as dead."),
            (Event::Backtrack(turn), None) => {
                format!("The cut after \"{}\" is undone.", word(turn))
            }
            (Event::Fail, _) => {
                "The memo says that this position led nowhere before, so it is not searched again."
                    .into()
            }
            _ => format!("The whole text is words: {list}."),
        }
    }

    fn refusal(&self, turn: Turn, _: &[Turn]) -> Account<Turn> {
        Account::new(format!("\"{}\" is not a word.", short(self.text(turn))))
            .because("not-a-word", None)
    }

    fn saving(&self, turn: Turn) -> Option<Saving> {
        let gaps = self.n().checked_sub(turn.i + 2).filter(|&gaps| gaps > 0)?;
        Some(Saving {
            space: Space { values: 2, variables: gaps },
            what: "ways to cut the rest".into(),
        })
    }

    fn locals(&self, code: Code, last: Option<Event<Turn>>) -> Code {
        match last.and_then(Event::choice) {
            Some(turn) => code.local("prefix", short(self.text(turn)), !self.allows(turn)),
            None if last == Some(Event::Fail) => code.local("start in dead", true, true),
            None => code,
        }
    }

    /// Someone may point behind `start`, at a character that is already part of a word.
    fn first_taken(turn: Turn) -> usize {
        turn.start.min(turn.i)
    }

    fn cell(&self, i: usize, mark: Mark, _: usize) -> Cell {
        let mut cell = Cell::text(self.dictionary.piece(i, i), mark);
        if self.is_dead(i) {
            cell.ground = Ground::Shaded;
        }
        cell
    }

    fn asides(&self, last: Option<Event<Turn>>, start: usize, window: Window) -> Vec<Strip> {
        let memo = self.memo.as_ref().map(|_| self.memo_strip(last, start, window));
        memo.into_iter().chain([self.word_strip(last, window)]).collect()
    }
}

impl Question for WordBreak {
    fn knows(&self, word: &str) -> bool {
        self.dictionary.piece(0, self.n() - 1).contains(word)
    }

    fn title(&self) -> String {
        format!("Word break of {}", counted(self.n() as u64, "character"))
    }

    fn count(&self) -> Option<u128> {
        self.dictionary.ways().first().copied()
    }

    fn fast_answers(&self) -> Option<Answers<'static>> {
        let ways: Arc<[u128]> = self.dictionary.ways().into();
        Some(guided::answers(self.clone(), move |rules, start| {
            let ends = rules.dictionary.word_ends(start);
            ends.filter(|&last| ways[last + 1] > 0).collect()
        }))
    }
}
