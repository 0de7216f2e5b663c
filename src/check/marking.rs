//! Holding the answers that were read to the list of all answers.

use std::cmp::Ordering;
use std::iter::Fuse;

use super::claim::Claim;
use super::tally::Tally;
use super::{Exercise, Finding, Grade};
use crate::player::{Answer, Answers};
use crate::problems::Format;
use crate::text::{counted, separated};

/// More missing answers than this are not counted.
const MOST_MISSING: u64 = 20_000;
/// Of an answer that a remark quotes.
const MOST_CHARACTERS: usize = 200;

const NOTHING_READ: &str =
    "holds nothing that reads as an answer. Have the program print its answers as `solve` does.";

const NO_PLAIN_BEST: &str = "names no best value, or has other figures that cast doubt on it. \
    Have the program end by printing its answer as `solve` does.";

/// The right answers, searched for only as far as any file has needed.
pub(super) struct Marker<'a> {
    exercise: Exercise<'a>,
    known: Vec<Answer>,
    unknown: Fuse<Answers<'a>>,
    count_up_to: Box<dyn Fn(u64) -> u64 + 'a>,
}

impl<'a> Marker<'a> {
    pub(super) fn new(
        exercise: Exercise<'a>,
        answers: Answers<'a>,
        count_up_to: impl Fn(u64) -> u64 + 'a,
    ) -> Self {
        Self {
            exercise,
            known: Vec::new(),
            unknown: answers.fuse(),
            count_up_to: Box::new(count_up_to),
        }
    }

    /// What the file `claim`s matters only if it shows no answer.
    pub(super) fn mark(&mut self, file: &str, tally: &Tally, claim: Claim) -> Finding {
        let Exercise { all, last_only, .. } = self.exercise;
        let mut finding = tally.finding(file, &self.exercise);
        if finding.answers == 0 {
            if let Some(remark) = self.why_it_is_no_verdict(claim) {
                let remarks = vec![format!("{file} {remark}")];
                return Finding { grade: Grade::Unreadable, remarks, ..finding };
            }
            if self.answer(0).is_some() {
                finding.remarks.push(
                    "It printed no answer, though the problem has one. That has no single cause."
                        .into(),
                );
                finding.needs_log = true;
            }
        }
        if all {
            self.note_missing(tally, &mut finding);
        }
        if !finding.remarks.is_empty() {
            return Finding { grade: Grade::Wrong, ..finding };
        }
        finding.remarks.push(match (finding.answers, all) {
            (0, _) => "It holds no answer, and there is none.".into(),
            (1, _) if last_only => "It reaches the best value.".into(),
            (1, false) => "Its answer is legal.".into(),
            (1, true) => "Its answer is legal, and the only one.".into(),
            (count, false) => format!("All {} answers are legal.", separated(count)),
            (count, true) => format!(
                "All {} answers are legal, and none is missing or repeated.",
                separated(count)
            ),
        });
        finding
    }

    /// Output that shows no answer is wrong only if it denies that there is one. This goes after the file's name.
    fn why_it_is_no_verdict(&mut self, claim: Claim) -> Option<String> {
        let said = match claim {
            Claim::NoSolution => return None,
            _ if self.exercise.last_only => return Some(NO_PLAIN_BEST.into()),
            Claim::Unknown => return Some(NOTHING_READ.into()),
            Claim::Solvable => {
                let truth = if self.answer(0).is_some() { "right" } else { "not right" };
                format!("that there is a solution, which is {truth}")
            }
            Claim::Count(count) if count > MOST_MISSING => separated(count),
            Claim::Count(count) => {
                let truth = match (self.count_up_to)(count + 1).cmp(&count) {
                    Ordering::Less => "more than ",
                    Ordering::Equal => "",
                    Ordering::Greater => "less than ",
                };
                format!("{}, which is {truth}the number of answers", separated(count))
            }
        };
        Some(format!("says only {said}. Have the program print the answers themselves."))
    }

    fn note_missing(&mut self, tally: &Tally, finding: &mut Finding) {
        let Exercise { reader, puzzle, .. } = self.exercise;
        let (mut total, mut missing, mut first) = (0, 0, None);
        while missing <= MOST_MISSING
            && let Some(answer) = self.answer(total)
        {
            total += 1;
            if !tally.has(&reader.key(answer)) {
                missing += 1;
                first.get_or_insert_with(|| puzzle.format_answer(answer, Format::Json));
            }
        }
        finding.missing = (missing <= MOST_MISSING).then_some(missing);
        let Some(mut first) = first else { return };
        if let Some((end, _)) = first.char_indices().nth(MOST_CHARACTERS) {
            first.replace_range(end.., "…");
        }
        finding.remarks.push(match finding.missing {
            Some(1) => format!("1 of {} is missing: {first}", counted(total as u64, "answer")),
            Some(missing) => format!(
                "{} of {} are missing. The first is {first}",
                separated(missing),
                counted(total as u64, "answer")
            ),
            None => format!(
                "More than {} are missing. The first is {first}",
                counted(MOST_MISSING, "answer")
            ),
        });
    }

    /// The right answer with this number, from 0.
    fn answer(&mut self, number: usize) -> Option<&Answer> {
        if number == self.known.len() {
            self.known.extend(self.unknown.next());
        }
        self.known.get(number)
    }
}
