//! Judging another program's subsets. As sums, they are those of `combination-sum --once`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::ListReader;
use super::lists::item_keys;
use crate::check::AnswerReader;
use crate::check::answer_reader::{Printed, legal};
use crate::input::PrintedRow;
use crate::player::{Answer, Move};
use crate::problems::combination_sum::CombinationSum;
use crate::problems::subset_sum::SubsetSum;

pub(crate) struct SubsetSumReader {
    sums: ListReader<CombinationSum>,
    /// The key of each number alone, and how often the input has it.
    numbers: Vec<(Answer, u64)>,
    /// The numbers sorted, and as they were typed.
    orders: [Arc<[u64]>; 2],
}

impl From<SubsetSum> for SubsetSumReader {
    fn from(SubsetSum { numbers, typed, target, so_far, .. }: SubsetSum) -> Self {
        let sums =
            ListReader::from(CombinationSum::of(numbers.clone(), so_far.items, target, true));
        let places = Vec::from_iter(0..numbers.len());
        let equals = places.chunk_by(|&a, &b| numbers[a] == numbers[b]);
        let counted = equals.map(|equal| (sums.key(&equal[..1]), equal.len() as u64)).collect();
        Self { sums, numbers: counted, orders: [numbers, typed] }
    }
}

impl AnswerReader for SubsetSumReader {
    /// Programs print the numbers, their places, or a 1 for each that is taken and a 0 for each that is left.
    fn answers(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed> {
        let flagged = self.orders.iter().map(|numbers| {
            let mut read = Vec::from_iter(rows.iter().map(|row| (taken(row, numbers), row)));
            // One line may show a subset both as flags and as numbers.
            read.dedup_by(|(next, next_written), (row, written)| {
                (next.line, &next.words) == (row.line, &row.words)
                    && (next_written.words == next.words) != (written.words == row.words)
            });
            Vec::from_iter(read.into_iter().map(|(row, _)| row))
        });
        let read = |rows: Vec<PrintedRow>| self.sums.answers(&rows, placed);
        // Places are told by their label, or by a 0, which is none of the numbers.
        let has_places = rows.iter().any(|row| {
            row.label.to_lowercase().contains("indices")
                || row.numbers().is_some_and(|all| all.contains(&0))
        });
        let by_place = (self.orders.iter().filter(|_| has_places))
            .map(|numbers| read(rows.iter().map(|row| at_places(row, numbers)).collect()))
            .filter(|answers| legal(answers) == answers.len());
        let readings = by_place.chain(flagged.chain([rows.into()]).map(read));
        // The most different legal answers, then the fewest illegal ones, then the fewest in all.
        let worth = |answers: &Vec<Printed>| {
            let legal = answers.iter().filter(|answer| answer.flaw.is_none());
            let different = HashSet::<_>::from_iter(legal.clone().map(|answer| &answer.key)).len();
            (different, Reverse(answers.len() - legal.count()), Reverse(answers.len()))
        };
        readings.max_by_key(worth).unwrap_or_default()
    }

    fn is_start(&self, key: &[usize], placed: &[Move]) -> bool {
        self.sums.is_start(key, placed)
    }

    fn has_item(&self, word: &str) -> bool {
        self.sums.has_item(word)
    }

    fn has_strange_words(&self, key: &[usize]) -> bool {
        self.sums.has_strange_words(key)
    }

    fn may_quote_the_input(&self, key: &[usize]) -> bool {
        self.sums.may_quote_the_input(key)
    }

    fn key(&self, answer: &[usize]) -> Answer {
        self.sums.key(answer)
    }

    /// The ways to pick its numbers from among their equals.
    fn copies(&self, key: &[usize]) -> u64 {
        let ways = |(number, offered): &(Answer, u64)| {
            let used = item_keys(key).filter(|term| term == number).count() as u128;
            (0..used).fold(1, |ways, taken| ways * (u128::from(*offered) - taken) / (taken + 1))
        };
        self.numbers.iter().map(ways).product::<u128>() as u64
    }
}

/// The row with numbers in place of its flags, if it is one of flags. They may stop at the last 1.
fn taken(row: &PrintedRow, numbers: &[u64]) -> PrintedRow {
    let are_flags = (2..=numbers.len()).contains(&row.words.len())
        && row.words.iter().all(|word| word == "0" || word == "1")
        // `[1, 1]` is more likely the number 1, used twice.
        && (row.words.len() == numbers.len() || !numbers.contains(&1) || row.words.contains(&"0".into()));
    let taken = row.words.iter().zip(numbers).filter(|(flag, _)| *flag == "1");
    match are_flags {
        true => PrintedRow {
            words: taken.map(|(_, number)| number.to_string()).collect(),
            ..row.clone()
        },
        false => row.clone(),
    }
}

/// The row with the numbers at the places that it lists.
fn at_places(row: &PrintedRow, numbers: &[u64]) -> PrintedRow {
    let number = |word: &String| Some(numbers.get(word.parse::<usize>().ok()?)?.to_string());
    let words = row.words.iter().map(number).collect::<Option<_>>();
    PrintedRow { words: words.unwrap_or_else(|| row.words.clone()), ..row.clone() }
}
