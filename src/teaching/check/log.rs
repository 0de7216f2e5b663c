//! What is said about a log, and how to make one.

use super::{Finding, Outcome};
use crate::settings::{Log, Settings};
use crate::text::counted;

/// With `all`, a log that stops at a solution is at fault.
pub(crate) fn check_log(settings: &Settings, log: &Log, all: bool) -> Finding {
    let review = &log.review;
    let mut finding =
        Finding { file: log.name.clone(), answers: review.solutions, ..Finding::default() };
    let Some(fault) = review.fault.as_ref().or(review.unfinished.as_ref().filter(|_| all)) else {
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
    finding.outcome = Outcome::Wrong;
    if review.placed == 0 {
        finding.remarks.push("The log places nothing. That has no single cause.".into());
        finding.needs_log = true;
        return finding;
    }
    finding.line = Some(fault.line);
    finding.remarks.push(format!("The first fault is on line {}. {}", fault.line, fault.sentence));
    finding.remarks.extend(
        review
            .counts_from_one
            .then(|| "The log counts rows and columns from 1; here they count from 0.".into()),
    );
    finding.bugs.clone_from(&review.bugs);
    let step = review.fault.is_none().then(|| ("step".into(), Some(fault.step.to_string())));
    finding.command = Some(settings.line.typed(step.as_slice()));
    finding
}

/// The lines to paste into a solver so that it writes a log, if this problem's logs can be judged.
pub(crate) fn logging_lines(settings: &Settings) -> Option<String> {
    let fields = settings.puzzle.answer_reader()?.log_fields()?;
    let print = |verb: &str| {
        let list = fields.join(", ");
        [
            format!("Python  print(\"{verb}\", {list})"),
            format!("Java    System.out.println(\"{verb} \" + {});", fields.join(" + \" \" + ")),
            format!("C       printf(\"{verb}{}\\n\", {list});", " %d".repeat(fields.len())),
        ]
        .join("\n  ")
    };
    let mut line = settings.line.clone();
    line.options.retain(|(name, _)| name != "log");
    let command = line.typed(&[("log".into(), Some("log.txt".into()))]).replacen(' ', " check ", 1);
    Some(format!(
        "A log will show the cause. Just after the solver makes a choice, add:\n  {}\n\
         Just after it takes one back, add:\n  {}\n\
         Save the output as log.txt, and run:\n  {command}",
        print("place"),
        print("backtrack")
    ))
}
