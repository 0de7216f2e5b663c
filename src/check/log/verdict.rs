//! What is said about a log, and how to make one.

use super::excuses::Excuse;
use super::readings::{Judged, best_reading};
use super::unreadable::{denies, gives_up_at_once, only_denies, why_unreadable};
use super::{Review, known};
use crate::check::{AnswerReader, Finding, Grade};
use crate::input::{LogEntry, Source, read_log};
use crate::player::Player;
use crate::problems::{Bug, Method};
use crate::text::{Notation, counted};

/// A log that has been read and judged.
pub(crate) struct Log {
    name: String,
    /// Why it gets no verdict.
    why_unreadable: Option<String>,
    /// The whole log, if it gives up before any choice. It is wrong only if there is a solution.
    denial: Option<Source>,
    review: Review,
    replay: Box<dyn Player>,
}

impl Log {
    /// `None` if this problem's logs cannot be judged. Its solver may have any of these `bugs`, or
    /// be one of the `correct` ones.
    pub(crate) fn judge(
        source: &Source,
        has_digits: bool,
        reader: &dyn AnswerReader,
        bugs: &[Bug],
        correct: impl Iterator<Item = (Method, Box<dyn Player>)> + Clone,
    ) -> Option<Self> {
        let lines = read_log(source);
        let lines = Vec::from_iter(&lines);
        let judge = |entries: Vec<LogEntry>| {
            let (review, replay) = reader.review(&entries, bugs)?;
            // Arc consistency may end before its first choice, but `hello` is no log of that.
            let may_be_known =
                !review.is_flawless() && (review.placed > 0 || only_denies(&source.text));
            let known = (correct.clone().take_while(|_| may_be_known))
                .filter_map(|(method, start)| known::following(method, &*start, &entries))
                .find(|(known, _)| review.fault.is_some() || known.is_flawless());
            let (review, replay) = known.unwrap_or((review, replay));
            Some(Judged { entries, review, replay })
        };
        let best = best_reading(&lines, has_digits, reader, judge)?;
        let why_unreadable = why_unreadable(source, &lines, has_digits, &best);
        let denial = (best.review.fault.is_some() && gives_up_at_once(&source.text, &lines))
            .then(|| source.clone());
        let Judged { mut review, replay, .. } = best;
        // A solver that gives up has not just left out the goal.
        review.excuse.take_if(|excuse| {
            matches!(excuse, Excuse::OfAPath { omits_the_last: true, .. }) && denies(&source.text)
        });
        Some(Self { name: source.name.clone(), why_unreadable, denial, review, replay })
    }

    /// The student's search, at step 0.
    pub(crate) fn replay(&self) -> Box<dyn Player> {
        self.replay.fork()
    }

    /// The step at which the replay shows the first fault.
    pub(crate) fn first_fault(&self) -> Option<u64> {
        self.review.fault.as_ref().map(|fault| fault.step)
    }

    /// With `all`, a log that stops at a solution is at fault. To tell whether a denial `is_false`
    /// may take a long search, which a replay must not wait for.
    pub(crate) fn finding(
        &self,
        all: bool,
        notation: Notation,
        is_false: impl Fn(&Source) -> bool,
    ) -> Finding {
        let review = &self.review;
        let mut finding =
            Finding { file: self.name.clone(), answers: review.solutions, ..Finding::default() };
        if let Some(remark) = &self.why_unreadable
            && !self.denial.as_ref().is_some_and(is_false)
        {
            return Finding {
                grade: Grade::Unreadable,
                remarks: vec![remark.clone()],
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
            finding.remarks.push(excuse.advice().into());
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
