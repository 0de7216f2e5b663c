//! What is said about a log, and how to make one.

use super::{Review, known};
use crate::check::claim::Claim;
use crate::check::{AnswerReader, Finding, Grade};
use crate::input::{LogLines, Source, read_log, words_of};
use crate::player::Player;
use crate::problems::{Bug, Method};
use crate::text::{Notation, counted};

/// A log that has been read and judged.
pub(crate) struct Log {
    name: String,
    /// It has text, but no line that tells of a choice.
    is_unreadable: bool,
    review: Review,
    replay: Box<dyn Player>,
}

impl Log {
    /// `None` if this problem's logs cannot be judged. Its solver may have any of these `bugs`, or
    /// be one of the `correct` ones.
    pub(crate) fn judge(
        source: &Source,
        reader: &dyn AnswerReader,
        bugs: &[Bug],
        mut correct: impl Iterator<Item = (Method, Box<dyn Player>)>,
    ) -> Option<Self> {
        let LogLines { all, usual } = read_log(source);
        let (mut review, mut replay) = reader.review(&all, bugs)?;
        // A log's own lines are no answer in words, so `False` below them is a denial.
        let last = source.text.trim_end().lines().next_back().filter(|&line| line.trim() != "None");
        let denies = last
            .into_iter()
            .chain([&*source.text])
            .any(|text| Claim::of(text) == Claim::NoSolution);
        let could_name_a_square = |line: &&str| {
            line.contains(char::is_alphabetic)
                && words_of(line).filter(|word| word.parse::<u32>().is_ok()).count() > 1
        };
        let has_unread =
            || source.text.lines().filter(could_name_a_square).nth(all.len() + 1).is_some();
        let is_unreadable = review.placed == 0 && (!denies || has_unread());
        let mut excuse = review.excuse;
        // The student gets the benefit of the doubt.
        for (rank, usual) in usual.iter().enumerate() {
            if review.is_flawless() {
                break;
            }
            let (lenient, its_replay) = reader.review(usual, bugs)?;
            excuse = excuse.or(lenient.excuse);
            let is_better = match (&review.fault, &lenient.fault) {
                (Some(fault), Some(later)) => {
                    rank == 0 && later.line > fault.line && !later.is_at_the_end
                }
                (Some(_), None) => true,
                (None, _) => lenient.is_flawless(),
            };
            if is_better {
                (review, replay) = (lenient, its_replay);
            }
        }
        let following = |(method, start): (Method, Box<dyn Player>)| {
            let known = [&all]
                .into_iter()
                .chain(&usual)
                .find_map(|log| known::following(method, &*start, log));
            known.filter(|(known, _)| review.fault.is_some() || known.is_flawless())
        };
        if !review.is_flawless()
            && !is_unreadable
            && let Some(known) = correct.find_map(following)
        {
            (review, replay) = known;
        }
        // A solver that gives up has not just left out the goal.
        review.excuse = excuse.filter(|excuse| !(excuse.omits_the_last && denies));
        Some(Self { name: source.name.clone(), is_unreadable, review, replay })
    }

    /// The student's search, at step 0.
    pub(crate) fn replay(&self) -> Box<dyn Player> {
        self.replay.fork()
    }

    /// The step at which the replay shows the first fault.
    pub(crate) fn first_fault(&self) -> Option<u64> {
        self.review.fault.as_ref().map(|fault| fault.step)
    }

    /// With `all`, a log that stops at a solution is at fault.
    pub(crate) fn finding(&self, all: bool, notation: Notation) -> Finding {
        let review = &self.review;
        let mut finding =
            Finding { file: self.name.clone(), answers: review.solutions, ..Finding::default() };
        if self.is_unreadable && review.fault.is_some() {
            let remark = format!(
                "{} holds no line that reads as a choice, such as \"place 0 0\".",
                self.name
            );
            return Finding {
                grade: Grade::Unreadable,
                remarks: vec![remark],
                needs_log: true,
                ..finding
            };
        }
        let Some(fault) = review.fault.as_ref().or(review.unfinished.as_ref().filter(|_| all))
        else {
            let extent = if review.unfinished.is_some() {
                "It stops at a solution"
            } else {
                "The search is complete"
            };
            let (placed, solutions) =
                (counted(review.placed as u64, "choice"), counted(review.solutions, "solution"));
            finding.remarks.push(format!(
                "The log keeps the rules. {extent}, with {placed} placed and {solutions}."
            ));
            return finding;
        };
        finding.grade = Grade::Wrong;
        if review.placed == 0 {
            finding.remarks.push("The log places nothing. That has no single cause.".into());
            finding.needs_log = true;
            return finding;
        }
        finding.line = Some(fault.line);
        finding
            .remarks
            .push(format!("The first fault is on line {}. {}", fault.line, fault.sentence));
        let (theirs, ours) = (usize::from(review.counts_from_one), notation.first());
        if theirs != ours && notation != Notation::Chess {
            finding.remarks.push(format!(
                "The log counts rows and columns from {theirs}; here they count from {ours}."
            ));
        }
        if let Some(excuse) = review.excuse.filter(|_| review.fault.is_some()) {
            let doubt = format!(
                "{} is right if the solver {}, and otherwise wrong.",
                self.name,
                excuse.habit()
            );
            finding.remarks.insert(0, doubt);
            finding.remarks.push(
                "Log each square of the path, row first, once it has passed the test.".into(),
            );
            return Finding { grade: Grade::Unreadable, ..finding };
        }
        finding.bugs.clone_from(&review.bugs);
        finding.step = Some(fault.step);
        finding
    }
}

/// The lines to paste into a solver so that it logs these fields, and the `command` that then checks its log.
pub(crate) fn logging_lines(fields: &[&str], command: &str) -> String {
    let print = |verb: &str| {
        let list = fields.join(", ");
        [
            format!("Python  print(\"{verb}\", {list})"),
            format!("Java    System.out.println(\"{verb} \" + {});", fields.join(" + \" \" + ")),
            format!("C       printf(\"{verb}{}\\n\", {list});", " %d".repeat(fields.len())),
        ]
        .join("\n  ")
    };
    format!(
        "A log will show the cause. Just after the solver makes a choice, add:\n  {}\n\
         Just after it takes one back, add:\n  {}\n\
         Save the output as log.txt, and run:\n  {command}",
        print("place"),
        print("backtrack")
    )
}
