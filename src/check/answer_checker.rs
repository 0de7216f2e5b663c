//! Judging what a program printed.

use std::collections::HashMap;

use super::batches::BATCH;
use super::frames::without_frames;
use super::margins::without_margins;
use super::marking::Marker;
use super::reading::Reading;
use super::suspects::Suspects;
use super::{Exercise, Finding, Grade};
use crate::input::LongText;
use crate::player::{Answers, Player};
use crate::problems::Bug;

/// Checks one file after another. What it has had to search for is kept for the next.
pub(crate) struct AnswerChecker<'a> {
    exercise: Exercise<'a>,
    marker: Marker<'a>,
    suspects: Suspects,
    /// By path, as a pipe that is named twice can be read only once.
    findings: HashMap<String, Finding>,
}

impl<'a> AnswerChecker<'a> {
    /// The right `answers` are drawn on only as far as needed. `faulty` has a solver for each known bug.
    pub(crate) fn new(
        exercise: Exercise<'a>,
        answers: Answers<'a>,
        count_up_to: impl Fn(u64) -> u64 + 'a,
        faulty: Vec<(Bug, Box<dyn Player>)>,
    ) -> Self {
        Self {
            exercise,
            marker: Marker::new(exercise, answers, count_up_to),
            suspects: Suspects::new(faulty),
            findings: HashMap::new(),
        }
    }

    pub(crate) fn check_file(&mut self, path: &str) -> Finding {
        if let Some(finding) = self.findings.get(path) {
            return finding.clone();
        }
        let outcome = LongText::read(path).and_then(|printout| {
            let finding = self.check(&printout);
            printout.close().map(|()| finding)
        });
        let finding = outcome.unwrap_or_else(|error| Finding {
            file: path.into(),
            grade: Grade::Unreadable,
            remarks: vec![format!("{error:#}")],
            ..Finding::default()
        });
        self.findings.insert(path.into(), finding.clone());
        finding
    }

    pub(crate) fn check(&mut self, printout: &LongText) -> Finding {
        let finding = self.check_as_it_stands(printout);
        // A long text is not held in memory.
        if printout.len() > BATCH {
            return finding;
        }
        let (text, Exercise { reader, last_only, .. }) = (printout.part(0..BATCH), self.exercise);
        let mut check = |text: String| {
            let barer = LongText::from_reader(&printout.name, text.as_bytes()).ok()?;
            Some(self.check_as_it_stands(&barer))
        };
        let trimmed = without_margins(&text).and_then(&mut check);
        let finding = trimmed.filter(|trimmed| trimmed.is_fairer_than(&finding)).unwrap_or(finding);
        if finding.grade == Grade::Correct || finding.answers == 0 || last_only {
            return finding;
        }
        // Which part of a line is its answer is a guess, so it may only be made for the student.
        let acquittal = |(text, answers)| {
            check(text).filter(|barer| barer.grade == Grade::Correct && barer.answers == answers)
        };
        without_frames(&text, reader).and_then(acquittal).unwrap_or(finding)
    }

    fn check_as_it_stands(&mut self, printout: &LongText) -> Finding {
        let (exercise, file) = (self.exercise, &printout.name);
        let reading = Reading::of(printout, &exercise);
        let Reading { ref tally, claim, .. } = reading;
        let mut finding = self.marker.mark(file, tally, claim);
        if finding.grade != Grade::Wrong {
            return finding;
        }
        // Many bugs print nothing, so that tells none from another.
        if tally.answers > 0 && tally.is_all_kept() {
            finding.bugs = self.suspects.that_print(&exercise, &tally.kept);
        }
        if !finding.bugs.is_empty() {
            return finding;
        }
        let rest = reading.beyond_doubt().map(|rest| self.marker.mark(file, &rest, claim));
        match rest.filter(|rest| rest.grade == Grade::Correct) {
            Some(rest) => finding.into_doubt_of_meaning(&rest),
            None if tally.may_be_misread(&exercise) => finding.into_doubt_of_shape(),
            None => finding,
        }
    }
}
