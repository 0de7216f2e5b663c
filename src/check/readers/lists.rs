//! Judging another program's lists, by making the same choices under the rules.

use crate::check::AnswerReader;
use crate::check::answer_reader::Printed;
use crate::input::PrintedRow;
use crate::player::{Answer, Move};
use crate::problems::Method;
use crate::problems::sequences::puzzle::SequencePuzzle;
use crate::problems::sequences::rules::Question;
use crate::problems::sequences::solver::Sequence;
use crate::search::{Problem, Status};
use crate::text::short;

impl<R: Question> AnswerReader for SequencePuzzle<R> {
    fn answers(&self, rows: &[PrintedRow], _: &[Move]) -> Vec<Printed> {
        // `["ab", "ba"]` and `["no where", "now here"]` are each two answers.
        let holds_answer = |word: &str| {
            word.len() > 1 && !self.0.knows(word) && (word.contains(' ') || self.is_packed(word))
        };
        let judge = |row: &PrintedRow| {
            let items = self.items(row)?;
            let items = self.in_order(items.iter().map(String::as_str).collect());
            let printed = Printed { line: row.line, flaw: self.flaw(&items), key: key_of(&items) };
            Some((row.is_list, printed))
        };
        let rows = rows.iter().flat_map(|row| row.unpacked(holds_answer));
        let mut answers: Vec<_> = rows.filter_map(|row| judge(&row)).collect();
        if answers.iter().any(|&(is_list, _)| is_list) {
            answers.retain(|&(is_list, _)| is_list);
        } else {
            // Empty lines abound. One of them is the empty answer, if there is such an answer.
            let mut wanted = self.flaw(&[]).is_none();
            answers.retain(|(_, answer)| !answer.key.is_empty() || std::mem::take(&mut wanted));
        }
        answers.into_iter().map(|(_, answer)| answer).collect()
    }

    fn key(&self, answer: &[usize]) -> Answer {
        key_of(&self.in_order(self.turns(answer).map(|turn| self.0.text(turn)).collect()))
    }
}

fn key_of(items: &[&str]) -> Answer {
    items.iter().flat_map(|item| item.bytes().map(usize::from).chain([usize::MAX])).collect()
}

impl<R: Question> SequencePuzzle<R> {
    /// The items of a row, unless it is chatter.
    fn items(&self, row: &PrintedRow) -> Option<Vec<String>> {
        let knows = |word: &str| self.0.knows(word);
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
            [word] if ["∅", "empty", "nothing"].contains(&word.as_str()) => items.clear(),
            [word] if self.is_packed(word) => {
                items = word.chars().map(String::from).collect();
            }
            _ => {}
        }
        let known = items.iter().filter(|item| knows(item)).count();
        let is_numeric = row.is_list && row.numbers().is_some();
        (is_numeric || items.is_empty() || known * 2 + usize::from(row.is_list) > items.len())
            .then_some(items)
    }

    /// Whether each character is an item, as in `abc`. A short number is more likely a count.
    fn is_packed(&self, word: &str) -> bool {
        let could_be_count =
            word.len() < 3 && word.len() + 1 < self.0.n() && word.parse::<u64>().is_ok();
        !could_be_count && word.chars().all(|letter| self.0.knows(&letter.to_string()))
    }

    /// The order in which the solver would choose them.
    fn in_order<'a>(&self, mut items: Vec<&'a str>) -> Vec<&'a str> {
        if !R::ORDER_MATTERS {
            let start = Sequence::new(self.0.clone(), Method::PLAIN);
            items.sort_by_cached_key(|&item| {
                (start.candidates().position(|turn| self.0.text(turn) == item), item)
            });
        }
        items
    }

    fn flaw(&self, items: &[&str]) -> Option<String> {
        let mut solver = Sequence::new(self.0.clone(), Method::PLAIN);
        let answer = || {
            self.0.written(&Vec::from_iter(
                items.iter().copied().take(20).chain((items.len() > 20).then_some("…")),
            ))
        };
        for &item in items {
            let turns = solver.candidates().filter(|&turn| self.0.text(turn) == item);
            if solver.status() == Status::Solved {
                return Some(format!("{} goes on after it is complete.", answer()));
            }
            match (turns.clone().find(|&turn| solver.allows(turn)), turns.clone().next()) {
                (Some(turn), _) => solver.place(turn),
                (None, Some(turn)) => {
                    return Some(format!(
                        "{} breaks a rule. {}",
                        answer(),
                        self.0.refusal(turn, &solver.list).sentence
                    ));
                }
                (None, None) if self.0.knows(item) => {
                    return Some(format!(
                        "{} has {} where the input has none left.",
                        answer(),
                        short(item)
                    ));
                }
                (None, None) => {
                    return Some(format!(
                        "{} has {}, which is not in the input.",
                        answer(),
                        short(item)
                    ));
                }
            }
        }
        let progress =
            solver.rules.progress().map(|progress| format!(": {progress}")).unwrap_or_default();
        (!matches!(solver.status(), Status::Solved | Status::SolvedAndOpen))
            .then(|| format!("{} is not complete{progress}.", answer()))
    }
}
