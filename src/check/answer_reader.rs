//! What a problem must know to judge the output of someone else's program.

use super::log::Review;
use super::rereading::Rereading;
use crate::input::{Lines, LogEntry, PrintedRow, Source, read_printout};
use crate::player::{Answer, Move, Player};
use crate::problems::Bug;
use crate::text::counted;

/// One answer in a program's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    pub(crate) lines: Lines,
    /// Equal for equal answers, however they were spelled.
    pub(crate) key: Answer,
    pub(crate) flaw: Option<Flaw>,
}

impl Printed {
    pub(crate) fn is_one_line(&self) -> bool {
        self.lines.start() == self.lines.end()
    }
}

/// Why something is no answer, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Rule(String),
    /// It is only the beginning of one, as the search has on its way.
    Unfinished(String),
    /// It has too few rows or the like, so the fault may lie in how it was read.
    Shape(String),
}

impl Flaw {
    /// Of a board with so many `rows`.
    pub(crate) fn of_height(rows: usize, height: usize) -> Option<Self> {
        (rows != height)
            .then(|| Self::Shape(format!("It has {}, not {height}.", counted(rows as u64, "row"))))
    }
}

pub(crate) trait AnswerReader {
    fn rows(&self, text: &str) -> Vec<PrintedRow> {
        read_printout(&Source::new("", text))
    }

    /// The answers among these rows, each of which must keep what is `placed`. The other rows are chatter.
    fn answers(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed>;

    /// The same lines with their pictures drawn more plainly, where they could be misread.
    fn redrawn(&self, _text: &str) -> Vec<Rereading> {
        Vec::new()
    }

    /// The [`Printed::key`] of an answer from the problem's own solver, faulty or not.
    fn key(&self, answer: &[usize]) -> Answer {
        answer.to_vec()
    }

    /// How often a correct solver may print this answer, as when it has equal numbers to choose from.
    fn copies(&self, _key: &[usize]) -> u64 {
        1
    }

    /// Whether an answer may hold this word, as it may any number.
    fn has_item(&self, _word: &str) -> bool {
        false
    }

    /// Whether this key is the puzzle as it was set.
    fn is_start(&self, _key: &[usize], _placed: &[Move]) -> bool {
        false
    }

    /// Whether this key holds words that no search could have put there.
    fn has_strange_words(&self, _key: &[usize]) -> bool {
        false
    }

    /// Whether this key may be part of the question, though it may be a faulty answer too.
    fn may_quote_the_input(&self, _key: &[usize]) -> bool {
        false
    }

    /// How many cells, vertices or queens one answer may list, where that can be many.
    fn answer_size(&self) -> usize {
        0
    }

    /// A key, then what the same solver would give if it went through the problem from another side.
    fn images(&self, key: Answer, _placed: &[Move]) -> Vec<Answer> {
        vec![key]
    }

    /// Judges a log, tries it against the solver of each of these bugs, and gives its replay.
    /// A problem has this if its facts name the fields of a log.
    fn review(&self, _log: &[LogEntry], _bugs: &[Bug]) -> Option<(Review, Box<dyn Player>)> {
        None
    }
}

/// Whether these numbers, of `count` possible ones, start at 0 or at 1.
pub(crate) fn first_number(numbers: impl Iterator<Item = i64>, count: usize) -> i64 {
    let votes: i64 =
        numbers.map(|number| i64::from(number == count as i64) - i64::from(number == 0)).sum();
    i64::from(votes > 0)
}

/// How many of these answers keep the rules.
pub(crate) fn legal(answers: &[Printed]) -> usize {
    answers.iter().filter(|answer| answer.flaw.is_none()).count()
}
