//! The words and figures that one print statement puts round each answer, as in `Solution 2 - 3 5`.

use std::collections::{BTreeMap, HashMap, HashSet};

use unicode_width::UnicodeWidthChar;

use super::AnswerReader;
use super::claim::Claim;
use super::reading::Reading;
use super::rereading::{Rereading, Weight};
use super::role::{Role, has_a_word, is_unset, role};
use super::stretches::Stretches;
use crate::input::leads_to_an_echo;

const OPENERS: [&str; 3] = ["[", "{", "("];
const CLOSERS: [&str; 3] = ["]", "}", ")"];
/// Stands for any date or time, so that lines which differ in one have the same frame.
const TIME: &str = "0:00";

/// Lines that differ only in their items.
struct Frame<'a> {
    /// All that is no item.
    parts: Vec<&'a str>,
    /// By the place of each line in the text: the items before each part, and after the last.
    slots: BTreeMap<usize, Vec<Vec<&'a str>>>,
}

/// For work that has not passed: only the answer is left on each line of the fullest frame.
pub(super) fn without_frames(text: &str, reading: &Reading) -> Option<Rereading> {
    let (frame, slot) = Frame::fullest(text, &Stretches::default(), reading.exercise.reader)?;
    // Words may say that these are not the program's answers, but marks cannot.
    let has_only_marks = !frame.parts.iter().any(|part| has_a_word(part));
    let may_be_meant =
        reading.tally.answers > 0 || has_only_marks && reading.claim != Claim::NoSolution;
    let weight = Weight::Likely { lines: frame.slots.len() as u64 };
    may_be_meant.then(|| frame.taken_off(text, slot, weight))
}

/// For work that has passed: the same, if only some of that frame's lines were read as answers of their own.
pub(super) fn with_the_whole_frame(text: &str, reading: &Reading) -> Option<Rereading> {
    let (frame, slot) = Frame::fullest(text, &reading.set_aside, reading.exercise.reader)?;
    let read = reading
        .tally
        .kept
        .iter()
        .filter(|answer| frame.slots.contains_key(&(answer.lines.start() - 1)));
    let different = HashSet::<_>::from_iter(read.map(|answer| &answer.key)).len();
    let weight = Weight::Wary { lines: frame.slots.len() as u64 };
    (1..frame.slots.len()).contains(&different).then(|| frame.taken_off(text, slot, weight))
}

impl<'a> Frame<'a> {
    /// The one with the most items in one slot, and that slot, if it may hold answers.
    fn fullest(
        text: &'a str,
        set_aside: &Stretches,
        reader: &dyn AnswerReader,
    ) -> Option<(Self, usize)> {
        let with_its_fullest_slot = |frame: Self| {
            let slot = (0..=frame.parts.len()).max_by_key(|&slot| frame.items_in(slot))?;
            Some((frame, slot))
        };
        let is_the_question = |(frame, slot): &(Self, usize)| {
            // `nums = [1, 2]` is, but `Found a sum with [1, 2]` need not be.
            let label = frame.parts[..*slot].join(" ");
            frame.slots.len() == 1 && label.contains([':', '=']) && leads_to_an_echo(&label)
        };
        let frames =
            Self::all_in(text, set_aside, reader).into_iter().filter_map(with_its_fullest_slot);
        let frames = Vec::from_iter(frames.filter(|frame| !is_the_question(frame)));
        let lists = frames.iter().flat_map(|(frame, _)| frame.slots.values().flatten());
        let lists = lists.filter(|items| items.len() > 1).count();
        let (frame, slot) = frames.into_iter().max_by_key(|(frame, slot)| {
            (frame.items_in(*slot), frame.slots.keys().next().copied())
        })?;
        // One line alone may be the question, or hold several answers.
        let is_the_only_list =
            lists == 1 && frame.parts.iter().filter(|part| OPENERS.contains(part)).count() < 2;
        (frame.holds_answers_in(slot) && (frame.slots.len() > 1 || is_the_only_list))
            .then_some((frame, slot))
    }

    fn taken_off(&self, text: &str, slot: usize, weight: Weight) -> Rereading {
        // Readers know that the last number under this label may be a total.
        let lines =
            self.slots.iter().map(|(&at, slots)| (at, format!("Found: {}", slots[slot].join(" "))));
        Rereading::of(text, lines, weight)
    }

    fn all_in(text: &'a str, set_aside: &Stretches, reader: &dyn AnswerReader) -> Vec<Self> {
        let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
        let has_wide_items = words.any(|word| word.contains(is_wide) && reader.has_item(word));
        let is_prose = |symbol: char| is_wide(symbol) && !has_wide_items;
        // A wrong item is an item too.
        let is_an_item = |token: &str| {
            token.parse::<i64>().is_ok()
                || token
                    .parse()
                    .is_ok_and(|letter: char| letter.is_alphabetic() && !is_prose(letter))
                || is_unset(token)
                || reader.has_item(token)
        };
        let mut frames = HashMap::<_, BTreeMap<_, _>>::new();
        for (at, line) in text.lines().enumerate().filter(|(at, _)| !set_aside.contains(at + 1)) {
            let (mut parts, mut slots) = (Vec::new(), vec![Vec::new()]);
            for token in tokens(line, is_prose) {
                if is_an_item(token) {
                    slots[parts.len()].push(token);
                } else {
                    parts.push(token);
                    slots.push(Vec::new());
                }
            }
            let label = line.split(':').next().unwrap_or(line);
            if role(label) != Role::Expected && matches!(role(line), Role::Answers | Role::Unknown)
            {
                frames.entry(parts).or_default().insert(at, slots);
            }
        }
        frames.into_iter().map(|(parts, slots)| Self { parts, slots }).collect()
    }

    fn items_in(&self, slot: usize) -> usize {
        self.slots.values().map(|slots| slots[slot].len()).sum()
    }

    /// Whether this slot has lists, none of them cut short of its brackets, and the others single figures.
    fn holds_answers_in(&self, slot: usize) -> bool {
        let is_opened = self.parts[..slot].last().is_some_and(|part| OPENERS.contains(part));
        let is_closed = self.parts.get(slot).is_some_and(|part| CLOSERS.contains(part));
        // As in `(3 + 5 = 8)`.
        let has_a_sum = self
            .slots
            .values()
            .all(|slots| slots[slot + 1..].iter().any(|items| !items.is_empty()));
        let is_a_figure =
            |items: &[&str]| items.len() < 2 && !items.iter().any(|item| is_unset(item));
        let has_figures = |slots: &Vec<Vec<&str>>| {
            slots.iter().enumerate().all(|(other, items)| other == slot || is_a_figure(items))
        };
        !self.parts.is_empty()
            && (is_opened == is_closed || has_a_sum)
            && self.slots.values().any(|slots| slots[slot].len() > 1)
            && self.slots.values().all(has_figures)
    }
}

/// Words, numbers with their signs, and single symbols, but not what parts the items of a list.
/// A word ends where letters that are prose begin or end.
fn tokens(mut line: &str, is_prose: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        line = line.trim_start_matches([' ', '\t', ',', '+', '\'', '"']);
        if let Some(rest) = after_a_time(line) {
            line = rest;
            return Some(TIME);
        }
        let first = line.chars().next()?;
        let rest = &line[first.len_utf8()..];
        let goes_on = first.is_alphanumeric() || first == '-' && rest.starts_with(char::is_numeric);
        let is_in_the_word =
            |next: char| next.is_alphanumeric() && is_prose(next) == is_prose(first);
        let rest = if goes_on { rest.trim_start_matches(is_in_the_word) } else { rest };
        let token = &line[..line.len() - rest.len()];
        line = rest;
        Some(token)
    })
}

/// Chinese and Japanese have words of one sign, and no space between a word and a number.
fn is_wide(symbol: char) -> bool {
    symbol.width() == Some(2)
}

/// What follows the `12:30:05,120`, `2026-01-31` or `0.25` that starts this text.
fn after_a_time(text: &str) -> Option<&str> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let rest = text.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let rest = rest.strip_prefix([':', '-', '.'])?.strip_prefix(is_digit)?;
    Some(rest.trim_start_matches(|symbol| is_digit(symbol) || ":-.,".contains(symbol)))
}
