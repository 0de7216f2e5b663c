//! Lists as programs print them: in brackets, one a line, or several on a line.

use std::collections::HashSet;

use super::{ListReader, key_of};
use crate::check::answer_reader::{Printed, legal};
use crate::check::role::{has_a_word, is_unset};
use crate::input::PrintedRow;
use crate::player::Explain;
use crate::problems::shared::chosen::ListStyle;
use crate::text::letters;

/// What programs print for the empty answer.
const EMPTY: [&str; 8] = ["∅", "ø", "φ", "phi", "null", "empty", "empty set", "nothing"];

/// How a row is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    List,
    Words,
    Blank,
}

impl Form {
    fn of(row: &PrintedRow, items: &[&str]) -> Self {
        match row.is_list {
            true => Self::List,
            false if items.is_empty() && row.words.iter().all(|word| is_a_mark(word)) => {
                Self::Blank
            }
            false => Self::Words,
        }
    }
}

impl<P: Explain> ListReader<P> {
    pub(super) fn printed(&self, rows: &[PrintedRow]) -> Vec<Printed> {
        let plain = self.lists(rows);
        if !rows.iter().any(|row| self.is_a_run(row)) {
            return plain;
        }
        let apart = rows.iter().flat_map(|row| match self.has_only_letters_of_items(row) {
            true => taken_apart(row).collect(),
            false => vec![row.clone()],
        });
        let apart = self.lists(&Vec::from_iter(apart));
        if legal(&apart) > legal(&plain) { apart } else { plain }
    }

    fn lists(&self, rows: &[PrintedRow]) -> Vec<Printed> {
        // `["ab", "ba"]` and `["no where", "now here"]` are each two answers.
        let holds_answer = |word: &str| {
            word.len() > 1 && !self.knows(word) && (word.contains(' ') || self.is_packed(word))
        };
        let judge = |row: &PrintedRow| {
            let items = self.items(row)?;
            let items = self.in_order(items.iter().map(String::as_str).collect());
            let printed =
                Printed { lines: row.lines(), flaw: self.flaw(&items), key: key_of(&items) };
            Some((Form::of(row, &items), printed))
        };
        let unpacked = without_false_blanks(rows).flat_map(|row| row.unpacked(holds_answer));
        let mut answers: Vec<_> = unpacked.filter_map(|row| judge(&row)).collect();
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
        // A sum of 0 has no other answer, and one empty line is the first subset.
        let is_alone = (self.style == ListStyle::Sum || rows.len() == 1)
            && rows
                .iter()
                .all(|row| row.label.is_empty() && row.text.trim().is_empty() && !row.is_list);
        // Empty lines abound. Among other answers, one of them is the empty answer, if that is not written out.
        let mut written = of_form(Form::List).chain(of_form(Form::Words));
        let mut wants_a_blank = may_be_empty
            && (is_alone || written.clone().next().is_some())
            && !written.any(is_empty);
        let lists_lack_it = !of_form(Form::List).any(is_empty) && of_form(Form::Words).count() == 1;
        answers.retain(|(form, answer)| match form {
            Form::List => true,
            // As `∅` among `{1}` and `{2}`.
            Form::Words if is_empty(answer) => may_be_empty && (!are_lists || lists_lack_it),
            Form::Words => !are_lists,
            Form::Blank => !are_lists && std::mem::take(&mut wants_a_blank),
        });
        answers.into_iter().map(|(_, answer)| answer).collect()
    }

    /// Whether this could be an item of an answer.
    pub(super) fn knows(&self, word: &str) -> bool {
        let mut texts = self.start.candidates().map(|choice| (self.text)(&self.start, choice));
        match self.style {
            // The last prefix is the whole text.
            ListStyle::Words => texts.last().is_some_and(|text| text.contains(word)),
            ListStyle::Set | ListStyle::Sequence | ListStyle::Sum => texts.any(|text| text == word),
        }
    }

    /// A word of the program's own. One for an item that it failed to set is none.
    pub(super) fn is_a_strange_word(&self, word: &str) -> bool {
        has_a_word(word) && !self.knows(word) && !is_unset(word)
    }

    /// Whether several answers share this line, as in `ab a b`.
    fn is_a_run(&self, row: &PrintedRow) -> bool {
        let could_be_answers = match self.style {
            ListStyle::Set => row.words.len() > 2,
            ListStyle::Sequence => {
                row.words.len() > 1 && row.words.iter().all(|word| word.len() == row.words[0].len())
            }
            ListStyle::Sum | ListStyle::Words => false,
        };
        could_be_answers
            && row.words.iter().any(|word| !self.knows(word))
            && self.has_only_letters_of_items(row)
    }

    fn has_only_letters_of_items(&self, row: &PrintedRow) -> bool {
        let mut letters = row.words.iter().flat_map(|word| letters(word));
        !row.is_list
            && !row.words.is_empty()
            && !row.text.contains(['>', '→'])
            && letters.all(|letter| self.knows(letter))
    }

    /// The items of a row, unless it is chatter.
    fn items(&self, row: &PrintedRow) -> Option<Vec<String>> {
        let knows = |word: &str| self.knows(word);
        let symbols = Vec::from_iter(letters(&row.text).filter(|symbol| *symbol != " "));
        let is_a_stroke = |symbol: &&str| !symbol.contains(char::is_alphanumeric) && !knows(symbol);
        let is_a_rule = symbols.len() > 2 && symbols.iter().all(is_a_stroke);
        // The `s` of `s = catsanddog` is a variable, though it is a piece of the text too.
        let is_a_variable = matches!(&row.words[..], [name, sign, ..]
            if sign == "=" && !knows(sign) && name.starts_with(char::is_alphabetic));
        if is_a_rule || is_a_variable {
            return None;
        }
        // A bullet or an arrow is no item. Long marks on both sides make a heading.
        let is_no_item = |word: &String| !row.is_list && !knows(word) && is_a_mark(word);
        if let [first, _, .., last] = &row.words[..]
            && is_no_item(last)
            && first.len() > 1
            && is_no_item(first)
        {
            return None;
        }
        let terms = row.words.iter().take_while(|word| *word != "=" || knows(word));
        let terms = terms.filter(|word| !is_no_item(word));
        let mut items: Vec<String> = terms
            .flat_map(|word| word.split(|symbol| symbol == '+' && !knows(word)))
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect();
        match &items[..] {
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
        // Marks count against a line with words, such as `Solution 1 / 3`.
        let has_words = items.iter().any(|item| !knows(item) && has_a_word(item));
        let all = if has_words { row.words.len().max(items.len()) } else { items.len() };
        let is_meant = is_numeric || items.is_empty() || known * 2 + usize::from(row.is_list) > all;
        let label = self.words_of_the_label(row, &items);
        is_meant.then(|| items.split_off(label))
    }

    /// How many of these `items` only lead up to the answer, as in `Found 2 2 3` and `icecream => ice cream`.
    fn words_of_the_label(&self, row: &PrintedRow, items: &[String]) -> usize {
        match (self.style, items) {
            _ if row.is_list => 0,
            // In a sentence, any word may be meant as a piece, but not the whole text before an arrow or a gap.
            (ListStyle::Words, [first, _, ..]) if self.inputs[0] == [first.as_str()] => {
                let rest = row
                    .text
                    .split_once(first)
                    .unwrap_or_default()
                    .1
                    .trim_start_matches(['"', '\'']);
                usize::from(["=>", " =>", "\t", "  "].iter().any(|gap| rest.starts_with(gap)))
            }
            (ListStyle::Words, _) => 0,
            _ => items.iter().take_while(|item| self.is_a_strange_word(item)).count(),
        }
    }

    /// Whether each character is an item, as in `abc`. A short number is more likely a count.
    fn is_packed(&self, word: &str) -> bool {
        let could_be_count = word.len() < 3
            && word.len() + 1 < self.start.candidates().count()
            && word.parse::<u64>().is_ok();
        !could_be_count && letters(word).all(|letter| self.knows(letter))
    }
}

/// Leaves out what would pass for the empty answer: a label that no other answer has, and the
/// `null` that a function has returned after it printed its lists.
fn without_false_blanks(rows: &[PrintedRow]) -> impl Iterator<Item = &PrintedRow> {
    let filled = rows.iter().filter(|row| !row.words.is_empty());
    let has_lists = filled.clone().any(|row| row.is_list);
    let wordings = HashSet::<_>::from_iter(
        filled.filter(|row| !row.label.is_empty()).map(PrintedRow::wording),
    );
    rows.iter().filter(move |row| match &row.words[..] {
        _ if row.is_list => true,
        [word] if word == "null" => !has_lists,
        _ if row.label.is_empty() || !row.words.iter().all(|word| is_a_mark(word)) => true,
        _ => row.label.ends_with(char::is_numeric) && wordings.contains(&row.wording()),
    })
}

/// A row for each word. A gap too many may be the empty answer.
fn taken_apart(row: &PrintedRow) -> impl Iterator<Item = PrintedRow> {
    let blank = row.text.split([' ', ',']).any(str::is_empty).then(Vec::new);
    let answers = row.words.iter().map(|word| vec![word.clone()]).chain(blank);
    answers.map(|words| PrintedRow { line: row.line, words, ..PrintedRow::default() })
}

fn is_a_mark(word: &str) -> bool {
    word.chars().all(|symbol| symbol.is_ascii_punctuation() || symbol == '•')
}
