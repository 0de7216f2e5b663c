//! The answers of a printout, counted as they go by.

use std::collections::HashMap;

use super::answer_reader::{Flaw, Printed};
use super::{AnswerReader, Exercise, Finding};
use crate::player::Answer;
use crate::text::{counted, separated};

/// No more answers than this are kept to be compared, with each other and with those of the known bugs.
const MOST_KEPT: usize = 100_000;

#[derive(Default)]
pub(super) struct Tally {
    pub(super) answers: u64,
    /// The first answers and the last. If there are more, the last but one here spans their lines.
    pub(super) kept: Vec<Printed>,
    /// Each with its number, and how often it came.
    legal: HashMap<Answer, (u64, u64)>,
    illegal: Faults,
    repeated: Faults,
    misshapen: u64,
}

#[derive(Default)]
struct Faults {
    count: u64,
    /// Its line, and a sentence.
    first: Option<(usize, String)>,
}

impl Faults {
    fn add(&mut self, number: u64, line: usize, fault: impl FnOnce() -> String) {
        self.count += 1;
        self.first
            .get_or_insert_with(|| (line, format!("Answer {number}, on line {line}, {}", fault())));
    }
}

impl Tally {
    pub(super) fn of(answers: impl Iterator<Item = Printed>, reader: &dyn AnswerReader) -> Self {
        let mut tally = Self::default();
        for answer in answers {
            tally.count(&answer, reader);
            if let Some(passed) = tally.kept.get(MOST_KEPT).map(|passed| *passed.lines.end()) {
                tally.kept.pop();
                let spanning = &mut tally.kept[MOST_KEPT - 1].lines;
                *spanning = *spanning.start()..=passed;
            }
            tally.kept.push(answer);
        }
        tally
    }

    fn count(&mut self, Printed { lines, key, flaw }: &Printed, reader: &dyn AnswerReader) {
        self.answers += 1;
        let (number, line) = (self.answers, *lines.start());
        self.misshapen += u64::from(matches!(flaw, Some(Flaw::Shape(_))));
        if let Some(Flaw::Rule(flaw) | Flaw::Unfinished(flaw) | Flaw::Shape(flaw)) = flaw {
            return self.illegal.add(number, line, || format!("is illegal. {flaw}"));
        }
        let (earlier, times) = self.legal.entry(key.clone()).or_insert((number, 0));
        *times += 1;
        if *times > reader.copies(key) {
            self.repeated.add(number, line, || format!("repeats answer {earlier}."));
        }
    }

    pub(super) fn has(&self, key: &Answer) -> bool {
        self.legal.contains_key(key)
    }

    pub(super) fn is_all_kept(&self) -> bool {
        self.kept.len() as u64 == self.answers
    }

    pub(super) fn illegal(&self) -> u64 {
        self.illegal.count
    }

    pub(super) fn is_all_legal(&self) -> bool {
        self.illegal.count == 0
    }

    /// It has flaws of shape, and no other fault.
    pub(super) fn may_be_misread(&self, exercise: &Exercise) -> bool {
        self.are_the_only_faults(self.misshapen, exercise)
    }

    /// Every illegal answer has words among its items, and no repeat counts against it.
    pub(super) fn blames_words(&self, exercise: &Exercise) -> bool {
        let illegal = self.kept.iter().filter(|answer| answer.flaw.is_some());
        let wordy = illegal.filter(|answer| exercise.reader.has_strange_words(&answer.key));
        self.are_the_only_faults(wordy.count() as u64, exercise)
    }

    /// A board with some moves on it stands next to one that goes on from them. No answer breaks a rule.
    pub(super) fn is_animated(&self) -> bool {
        let leads_to = |board: &Printed, longer: &Printed| {
            let is_begun = board.flaw.is_some() && !board.is_one_line() && board.key.len() > 1;
            is_begun && longer.key.len() > board.key.len() && longer.key.starts_with(&board.key)
        };
        self.kept
            .windows(2)
            .any(|pair| leads_to(&pair[0], &pair[1]) || leads_to(&pair[1], &pair[0]))
            && !self.kept.iter().any(|answer| matches!(answer.flaw, Some(Flaw::Rule(_))))
    }

    fn are_the_only_faults(&self, illegal: u64, exercise: &Exercise) -> bool {
        illegal > 0 && self.illegal.count == illegal && !(exercise.all && self.repeated.count > 0)
    }

    /// With a remark on each kind of fault, and no grade yet.
    pub(super) fn finding(&self, file: &str, exercise: &Exercise) -> Finding {
        let mut finding = Finding {
            file: file.into(),
            answers: self.answers,
            illegal: self.illegal.count,
            repeated: self.repeated.count,
            ..Finding::default()
        };
        let kinds = [(&self.illegal, "illegal"), (&self.repeated, "repeated")];
        for (Faults { count, first }, fault) in &kinds[..1 + usize::from(exercise.all)] {
            let Some((line, sentence)) = first else { continue };
            finding.line.get_or_insert(*line);
            finding.remarks.push(sentence.clone());
            finding.remarks.extend((*count > 1).then(|| {
                let answers = counted(self.answers, "answer");
                format!("In all, {} of {answers} are {fault}.", separated(*count))
            }));
        }
        finding
    }
}
