//! Judging what a program printed.

use std::collections::HashMap;

use super::batches::BATCH;
use super::claim::Claim;
use super::counts::without_counts;
use super::crash_report::{is_abridged, without_reports};
use super::denial::denies_its_trace;
use super::guesses::guesses_at;
use super::margins::without_margins;
use super::marking::Marker;
use super::reading::Reading;
use super::rereading::{Rereading, Weight};
use super::surroundings::without_surroundings;
use super::suspects::Suspects;
use super::wide_signs::with_narrow_signs;
use super::{Exercise, Finding, Grade};
use crate::input::LongText;
use crate::player::{Answers, Player};
use crate::problems::Bug;

/// A word break has two questions, its text and its dictionary, and a console may add its own lines.
const MOST_SURROUNDINGS: usize = 3;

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
        let own = whole_text(printout).and_then(|text| without_reports(&text));
        let reread = |text: String| LongText::from_reader(&printout.name, text.as_bytes());
        let Some([Ok(in_place), Ok(closed_up)]) =
            own.map(|own| [own.in_place, own.closed_up].map(reread))
        else {
            return self.check_own_output(printout);
        };
        let finding = self.check_own_output(&in_place);
        // A prompt is looked for only at the start, and a count at the end.
        let other = (finding.grade != Grade::Correct).then(|| self.check_own_output(&closed_up));
        // Its lines have other numbers, so none of its faults is told.
        match other.filter(|other| other.answers > 0) {
            Some(other) if other.grade == Grade::Correct => other,
            Some(other) if (finding.grade, other.grade) == (Grade::Wrong, Grade::Unreadable) => {
                finding.into_doubt_of_reports()
            }
            _ => finding,
        }
    }

    fn check_own_output(&mut self, printout: &LongText) -> Finding {
        let finding = self.check_within(MOST_SURROUNDINGS, printout);
        if finding.blames_words {
            finding.into_doubt_of_words()
        } else if finding.denies_its_trace {
            finding.into_doubt_of_trace()
        } else if finding.grade == Grade::Wrong
            && whole_text(printout).is_some_and(|text| is_abridged(&text))
        {
            finding.into_doubt_of_length()
        } else if self.rests_on_wide_signs(&finding, printout) {
            finding.into_doubt_of_signs()
        } else {
            finding
        }
    }

    /// Whether its faulty answers read otherwise with plain signs. Neither reading is then sure,
    /// since labels in those languages are not known here: `输入：` repeats the input.
    fn rests_on_wide_signs(&mut self, finding: &Finding, printout: &LongText) -> bool {
        if finding.grade == Grade::Wrong
            && finding.answers > 0
            && let Some(text) = whole_text(printout).and_then(|text| with_narrow_signs(&text))
            && let Ok(narrow) = LongText::from_reader(&printout.name, text.as_bytes())
        {
            let other = self.check_within(MOST_SURROUNDINGS, &narrow);
            let denies_it = other.grade == Grade::Wrong && other.answers == 0;
            return other != *finding && !denies_it;
        }
        false
    }

    /// So many more layers may stand round the answers.
    fn check_within(&mut self, layers_left: usize, printout: &LongText) -> Finding {
        let (exercise, name) = (self.exercise, &printout.name);
        let reading = Reading::of(printout, &exercise);
        let mut finding = self.judge(&reading);
        let Some(text) = whole_text(printout) else { return finding };
        // The first moves on a board may pass for the numbers of its rows, or for counts.
        // So taking out counts never makes a board in doubt wrong. Taking out the numbers of rows,
        // which are often real, may do so, unless it is a trace or has a legal answer as it stands.
        let is_in_doubt = finding.grade == Grade::Unreadable;
        let has_a_board = reading.tally.kept.iter().any(|answer| !answer.is_one_line());
        let has_a_legal_answer = reading.tally.answers > reading.tally.illegal();
        let trimmed = without_margins(&text)
            .map(|it| it.lenient_if(is_in_doubt && (reading.is_animated || has_a_legal_answer)));
        let uncounted = without_counts(trimmed.as_ref().map_or(&text, |trimmed| &trimmed.text))
            .map(|it| it.lenient_if(is_in_doubt && has_a_board));
        let mut guesses = Vec::new();
        for Rereading { text: barer_text, weight } in trimmed.iter().chain(&uncounted) {
            let Ok(barer) = LongText::from_reader(name, barer_text.as_bytes()) else { continue };
            let barer_reading = Reading::of(&barer, &exercise);
            let reread = self.judge(&barer_reading);
            if *weight != Weight::Possible {
                guesses.extend(guesses_at(barer_text, &text, &barer_reading, &reread));
            }
            finding = weight.settle(finding, reread);
        }
        // The text as it stands may clear up a doubt that a rereading has raised.
        guesses.splice(..0, guesses_at(&text, &text, &reading, &finding));
        for Rereading { text, weight } in guesses {
            if weight.may_change(finding.grade)
                && let Ok(guessed) = LongText::from_reader(name, text.as_bytes())
            {
                finding = weight.settle(finding, self.judge(&Reading::of(&guessed, &exercise)));
            }
        }
        for Rereading { text, weight } in without_surroundings(&text, &reading, &finding) {
            if layers_left > 0
                && weight.may_change(finding.grade)
                && let Ok(rest) = LongText::from_reader(name, text.as_bytes())
            {
                finding = weight.settle(finding, self.check_within(layers_left - 1, &rest));
            }
        }
        finding
    }

    fn judge(&mut self, reading: &Reading) -> Finding {
        let (exercise, file) = (self.exercise, &reading.printout.name);
        let Reading { ref tally, claim, .. } = *reading;
        let mut finding = self.marker.mark(file, tally, claim);
        if finding.grade != Grade::Wrong {
            return Finding { denies_its_trace: denies_its_trace(reading), ..finding };
        }
        // Many bugs print nothing, so that tells none from another.
        if tally.answers > 0 && tally.is_all_kept() {
            finding.bugs = self.suspects.that_print(&exercise, &tally.kept);
        }
        if !finding.bugs.is_empty() {
            if tally.kept.iter().all(|answer| answer.flaw.is_some() && exercise.is_start(answer)) {
                finding.remarks.push("Its search may also have found nothing.".into());
            }
            return finding;
        }
        let rest = reading.beyond_doubt().map(|(rest, claim)| self.marker.mark(file, &rest, claim));
        match rest.filter(|rest| rest.grade == Grade::Correct) {
            Some(rest) => finding.into_doubt_of_meaning(&rest),
            None if reading.is_animated && claim != Claim::NoSolution => {
                finding.into_doubt_of_moves()
            }
            None if tally.may_be_misread(&exercise) => finding.into_doubt_of_shape(),
            None => Finding { blames_words: tally.blames_words(&exercise), ..finding },
        }
    }
}

/// `None` for a long one, which is not held in memory.
fn whole_text(printout: &LongText) -> Option<String> {
    (printout.len() <= BATCH).then(|| printout.part(0..BATCH))
}
