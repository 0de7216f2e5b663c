//! Judging another program's lists, by making the same choices under the rules.

use std::borrow::Cow;

use crate::check::AnswerReader;
use crate::check::answer_reader::{Flaw, Printed};
use crate::check::role::has_a_word;
use crate::input::PrintedRow;
use crate::player::{Answer, Explain, Move};
use crate::problems::combination_sum::CombinationSum;
use crate::problems::permutations::Permutations;
use crate::problems::shared::chosen::ListStyle;
use crate::problems::subsets::Subsets;
use crate::problems::word_break::WordBreak;
use crate::search::{Event, Problem, Status};
use crate::text::{letters, short};

/// What programs print for the empty answer.
const EMPTY: [&str; 8] = ["∅", "ø", "φ", "phi", "null", "empty", "empty set", "nothing"];

/// The reader of any problem that builds a list.
pub(crate) struct ListReader<P: Problem> {
    start: P,
    style: ListStyle,
    /// What a choice adds to the list.
    text: fn(&P, P::Choice) -> &str,
    /// The same for each choice of an answer.
    texts: for<'a> fn(&'a P, &[usize]) -> Vec<&'a str>,
    /// How near a list is to an answer, where that can be said.
    progress: fn(&P) -> Option<String>,
}

impl From<Subsets> for ListReader<Subsets> {
    fn from(start: Subsets) -> Self {
        Self {
            start,
            style: ListStyle::Set,
            text: |list, i| &list.items.names[i],
            texts: |list, answer| list.items.texts(answer),
            progress: |_| None,
        }
    }
}

impl From<Permutations> for ListReader<Permutations> {
    fn from(start: Permutations) -> Self {
        Self {
            start,
            style: ListStyle::Sequence,
            text: |list, i| &list.items.names[i],
            texts: |list, answer| list.items.texts(answer),
            progress: |_| None,
        }
    }
}

impl From<CombinationSum> for ListReader<CombinationSum> {
    fn from(start: CombinationSum) -> Self {
        Self {
            start,
            style: ListStyle::Sum,
            text: |list, i| &list.items.names[i],
            texts: |list, answer| list.items.texts(answer),
            progress: |sum| Some(sum.progress()),
        }
    }
}

impl From<WordBreak> for ListReader<WordBreak> {
    fn from(start: WordBreak) -> Self {
        Self {
            start,
            style: ListStyle::Words,
            text: WordBreak::text,
            texts: |text, answer| text.dictionary.pieces(answer),
            progress: |_| None,
        }
    }
}

/// How a row is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    List,
    Words,
    Blank,
}

impl Form {
    fn of(row: &PrintedRow) -> Self {
        match row.is_list {
            true => Self::List,
            false if row.words.is_empty() => Self::Blank,
            false => Self::Words,
        }
    }
}

impl<P: Explain> AnswerReader for ListReader<P> {
    fn answers(&self, rows: &[PrintedRow], _: &[Move]) -> Vec<Printed> {
        // `["ab", "ba"]` and `["no where", "now here"]` are each two answers.
        let holds_answer = |word: &str| {
            word.len() > 1 && !self.knows(word) && (word.contains(' ') || self.is_packed(word))
        };
        let judge = |row: &PrintedRow| {
            let items = self.items(row)?;
            let items = self.in_order(items.iter().map(String::as_str).collect());
            let printed =
                Printed { lines: row.lines(), flaw: self.flaw(&items), key: key_of(&items) };
            Some((Form::of(row), printed))
        };
        let rows = rows.iter().flat_map(|row| match self.run_together(row) {
            Some(answers) => answers.into_iter().map(Cow::Owned).collect(),
            None => row.unpacked(holds_answer),
        });
        let mut answers: Vec<_> = rows.filter_map(|row| judge(&row)).collect();
        let may_be_empty = self.flaw(&[]).is_none();
        let of_form = |wanted| {
            answers.iter().filter(move |(form, _)| *form == wanted).map(|(_, answer)| answer)
        };
        let is_empty = |answer: &Printed| answer.key.is_empty();
        // The empty answer may need brackets to be seen, where the others have none.
        let are_lists = match Vec::from_iter(of_form(Form::List).take(2))[..] {
            [] => false,
            [only] => !(may_be_empty && is_empty(only) && of_form(Form::Words).next().is_some()),
            _ => true,
        };
        // Empty lines abound. Among other answers, one of them is the empty answer, if that is not written out.
        let mut written = of_form(Form::List).chain(of_form(Form::Words));
        let mut wants_a_blank =
            may_be_empty && written.clone().next().is_some() && !written.any(is_empty);
        answers.retain(|(form, answer)| match form {
            Form::List => true,
            Form::Words => !are_lists && (may_be_empty || !is_empty(answer)),
            Form::Blank => !are_lists && std::mem::take(&mut wants_a_blank),
        });
        answers.into_iter().map(|(_, answer)| answer).collect()
    }

    fn key(&self, answer: &[usize]) -> Answer {
        key_of(&self.in_order((self.texts)(&self.start, answer)))
    }

    /// The whole input, in any order.
    fn is_start(&self, key: &[usize], _: &[Move]) -> bool {
        let items = self.start.candidates().map(|choice| (self.text)(&self.start, choice));
        let mut items = Vec::from_iter(items);
        if self.style == ListStyle::Words {
            // The last prefix is the whole text.
            items.drain(..items.len().saturating_sub(1));
        }
        let whole = key_of(&items);
        let [mut whole, mut printed] = [&whole[..], key].map(|key| Vec::from_iter(item_keys(key)));
        whole.sort_unstable();
        printed.sort_unstable();
        whole == printed
    }
}

fn key_of(items: &[&str]) -> Answer {
    items.iter().flat_map(|item| item.bytes().map(usize::from).chain([usize::MAX])).collect()
}

/// The key that each item of this one would have alone.
pub(super) fn item_keys(key: &[usize]) -> impl Iterator<Item = &[usize]> {
    key.split_inclusive(|&part| part == usize::MAX)
}

impl<P: Explain> ListReader<P> {
    /// Whether this could be an item of an answer.
    fn knows(&self, word: &str) -> bool {
        let mut texts = self.start.candidates().map(|choice| (self.text)(&self.start, choice));
        match self.style {
            // The last prefix is the whole text.
            ListStyle::Words => texts.last().is_some_and(|text| text.contains(word)),
            ListStyle::Set | ListStyle::Sequence | ListStyle::Sum => texts.any(|text| text == word),
        }
    }

    /// A row for each answer of a line such as `ab a b`, and one for the empty answer, which cannot be seen there.
    fn run_together(&self, row: &PrintedRow) -> Option<Vec<PrintedRow>> {
        let words = || row.words.iter();
        let is_a_run = matches!(self.style, ListStyle::Set | ListStyle::Sequence)
            && !row.is_list
            && row.words.len() > 1
            && words().all(|word| letters(word).all(|letter| self.knows(letter)))
            && words().any(|word| !self.knows(word));
        let blank = PrintedRow { line: row.line, ..PrintedRow::default() };
        let alone = |word: &String| PrintedRow { words: vec![word.clone()], ..blank.clone() };
        is_a_run.then(|| words().map(alone).chain([blank.clone()]).collect())
    }

    /// The items of a row, unless it is chatter.
    fn items(&self, row: &PrintedRow) -> Option<Vec<String>> {
        let knows = |word: &str| self.knows(word);
        let is_a_rule = |symbol: char| !symbol.is_alphanumeric() && !"\"'∅".contains(symbol);
        let text = row.text.trim();
        if !text.is_empty()
            && text.chars().all(is_a_rule)
            && !row.words.iter().any(|word| letters(word).all(knows))
        {
            return None;
        }
        let terms = row.words.iter().take_while(|word| *word != "=" || knows(word));
        let mut items: Vec<String> = terms
            .flat_map(|word| word.split(|symbol| symbol == '+' && !knows(word)))
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect();
        match &items[..] {
            [] if !row.is_list
                && !row.label.is_empty()
                && !row.label.ends_with(char::is_numeric) =>
            {
                return None;
            }
            [word] if knows(word) => {}
            words
                if EMPTY.contains(&words.join(" ").to_lowercase().as_str())
                    && !words.iter().any(|word| knows(word)) =>
            {
                items.clear()
            }
            [word] if self.is_packed(word) => {
                items = letters(word).map(String::from).collect();
            }
            _ => {}
        }
        let known = items.iter().filter(|item| knows(item)).count();
        let is_numeric = row.is_list && row.numbers().is_some();
        let is_meant =
            is_numeric || items.is_empty() || known * 2 + usize::from(row.is_list) > items.len();
        // As in `Found 2 2 3`. In a sentence, any word may be meant as a piece.
        let is_a_label = |item: &&String| {
            !row.is_list && self.style != ListStyle::Words && !knows(item) && has_a_word(item)
        };
        let label = items.iter().take_while(is_a_label).count();
        is_meant.then(|| items.split_off(label))
    }

    /// Whether each character is an item, as in `abc`. A short number is more likely a count.
    fn is_packed(&self, word: &str) -> bool {
        let could_be_count = word.len() < 3
            && word.len() + 1 < self.start.candidates().count()
            && word.parse::<u64>().is_ok();
        !could_be_count && letters(word).all(|letter| self.knows(letter))
    }

    /// The order in which the solver would choose them.
    fn in_order<'a>(&self, mut items: Vec<&'a str>) -> Vec<&'a str> {
        if matches!(self.style, ListStyle::Set | ListStyle::Sum) {
            let start = &self.start;
            items.sort_by_cached_key(|&item| {
                (
                    start.candidates().position(|choice| (self.text)(&self.start, choice) == item),
                    item,
                )
            });
        }
        items
    }

    fn flaw(&self, items: &[&str]) -> Option<Flaw> {
        let mut solver = self.start.clone();
        let answer = || {
            self.style.write(&Vec::from_iter(
                items.iter().copied().take(20).chain((items.len() > 20).then_some("…")),
            ))
        };
        if let Some(breach) = items.iter().find_map(|item| self.choose(&mut solver, item).err()) {
            return Some(Flaw::Rule(format!("{} {breach}", answer())));
        }
        let progress =
            (self.progress)(&solver).map(|progress| format!(": {progress}")).unwrap_or_default();
        (!matches!(solver.status(), Status::Solved | Status::SolvedAndOpen))
            .then(|| Flaw::Unfinished(format!("{} is not complete{progress}.", answer())))
    }

    /// Makes the choice that adds this item, or says what the list does wrong.
    fn choose(&self, solver: &mut P, item: &str) -> Result<(), String> {
        if solver.status() == Status::Solved {
            return Err("goes on after it is complete.".into());
        }
        let choices =
            solver.candidates().filter(|&choice| (self.text)(&self.start, choice) == item);
        match (choices.clone().find(|&choice| solver.allows(choice)), choices.clone().next()) {
            (Some(choice), _) => {
                solver.place(choice);
                Ok(())
            }
            (None, Some(choice)) => {
                Err(format!("breaks a rule. {}", solver.describe(Event::Prune(choice)).sentence))
            }
            (None, None) if self.knows(item) => {
                Err(format!("has {} where the input has none left.", short(item)))
            }
            (None, None) => Err(format!("has {}, which is not in the input.", short(item))),
        }
    }
}
