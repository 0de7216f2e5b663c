//! Holding printed answers to the rules, and to the list of all answers.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::iter::{self, Fuse};

use super::answer_reader::{Flaw, Printed};
use super::batches::{self, BATCH};
use super::claim::Claim;
use super::echoes::without_echoes;
use super::surroundings::{barer_texts, without_question};
use super::suspects::Suspects;
use super::{AnswerReader, Finding, Grade};
use crate::input::LongText;
use crate::player::{Answer, Answers, Move, Player};
use crate::problems::{Bug, Format, Puzzle};
use crate::text::{counted, separated};

/// More missing answers than this are not counted.
const MOST_MISSING: u64 = 20_000;
/// A printout with more answers is not compared with those of the known bugs.
const MOST_COMPARED: usize = 100_000;
/// Of an answer that a remark quotes.
const MOST_CHARACTERS: usize = 200;

const NOTHING_READ: &str =
    "holds nothing that reads as an answer. Have the program print its answers as `solve` does.";

const NO_PLAIN_BEST: &str = "names no best value, or has other figures that cast doubt on it. \
    Have the program end by printing its answer as `solve` does.";

/// What the students were asked.
pub(crate) struct Exercise<'a> {
    pub(crate) puzzle: &'a dyn Puzzle,
    pub(crate) reader: &'a dyn AnswerReader,
    pub(crate) placed: &'a [Move],
    /// Missing and repeated answers are faults too.
    pub(crate) all: bool,
    /// Only the last answer counts, as those before it were the best so far.
    pub(crate) last_only: bool,
}

/// Checks one file after another. What it has had to search for is kept for the next.
pub(crate) struct AnswerChecker<'a> {
    exercise: Exercise<'a>,
    known: Vec<Answer>,
    unknown: Fuse<Answers<'a>>,
    count_up_to: Box<dyn Fn(u64) -> u64 + 'a>,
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
            known: Vec::new(),
            unknown: answers.fuse(),
            count_up_to: Box::new(count_up_to),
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

    pub(super) fn check(&mut self, printout: &LongText) -> Finding {
        let finding = self.check_as_it_stands(printout);
        // A long text is not held in memory, and the reader of a best answer needs every label.
        if printout.len() > BATCH || self.exercise.last_only {
            return finding;
        }
        let text = printout.part(0..BATCH);
        let mut check = |text: &str| {
            let barer = LongText::from_reader(&printout.name, text.as_bytes());
            barer.ok().map(|barer| self.check_as_it_stands(&barer))
        };
        // The question must not fill in for an answer that is missing.
        let answered = without_question(&text)
            .find_map(|text| Some((check(&text).filter(|barer| barer.answers > 0)?, text)));
        let (finding, text) = answered.unwrap_or((finding, text));
        if finding.grade == Grade::Correct {
            return finding;
        }
        let mut barest = None;
        for barer in barer_texts(&text).iter().filter_map(|text| check(text)) {
            if barer.grade == Grade::Correct {
                return barer;
            }
            barest = Some(barer);
        }
        barest.filter(|barest| barest.is_fairer_than(&finding)).unwrap_or(finding)
    }

    fn check_as_it_stands(&mut self, printout: &LongText) -> Finding {
        let Exercise { reader, placed, all, last_only, .. } = self.exercise;
        let ending = printout.ending();
        let whole =
            Some(ending.trim()).filter(|ending| ending.is_empty() || printout.len() <= BATCH);
        // This is a list of no answers, not one empty answer.
        let is_empty = matches!(whole, Some("" | "[]"));
        let mut finding = Finding { file: printout.name.clone(), ..Finding::default() };
        // A bare count may look like the beginning of an answer.
        let is_count =
            !last_only && whole.is_some_and(|text| text.len() < 4 && text.parse::<u64>().is_ok());
        let is_echo = |answer: &Printed| {
            answer.flaw.is_some() && (is_count || reader.is_start(&answer.key, placed))
        };
        let mut first_few = Vec::new();
        let claim = Claim::of(if is_empty { "" } else { &ending });
        let mut answers: Box<dyn Iterator<Item = Printed>> = if is_empty {
            Box::new(iter::empty())
        } else {
            Box::new(batches::answers(printout, BATCH, reader, placed))
        };
        if last_only {
            answers = Box::new(answers.last().into_iter());
        }
        let mut misshapen = 0;
        let printed = without_echoes(answers, printout, claim, is_echo).inspect(|answer| {
            misshapen += u64::from(matches!(answer.flaw, Some(Flaw::Shape(_))));
            first_few.extend((first_few.len() <= MOST_COMPARED).then(|| answer.clone()));
        });
        let legal = self.note_illegal_and_repeated(printed, &mut finding);
        if finding.answers == 0 {
            if let Some(remark) = self.why_it_is_no_verdict(claim) {
                return Finding {
                    grade: Grade::Unreadable,
                    remarks: vec![format!("{} {remark}", printout.name)],
                    ..finding
                };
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
            self.note_missing(&legal, &mut finding);
        }
        if finding.remarks.is_empty() {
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
            return finding;
        }
        finding.grade = Grade::Wrong;
        // Many bugs print nothing, so that tells none from another.
        if (1..=MOST_COMPARED).contains(&first_few.len()) {
            finding.bugs = self.suspects.that_print(&self.exercise, &first_few);
        }
        let has_other_faults = finding.illegal > misshapen || all && finding.repeated > 0;
        if misshapen > 0 && !has_other_faults && finding.bugs.is_empty() {
            return finding.into_doubt_of_shape();
        }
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

    /// Returns the legal answers, each with its number and how often it came.
    fn note_illegal_and_repeated(
        &self,
        printed: impl Iterator<Item = Printed>,
        finding: &mut Finding,
    ) -> HashMap<Answer, (u64, u64)> {
        let mut legal = HashMap::new();
        let (mut first_illegal, mut first_repeat) = (None, None);
        for (number, Printed { line, key, flaw }) in (1..).zip(printed) {
            finding.answers = number;
            if let Some(Flaw::Rule(flaw) | Flaw::Shape(flaw)) = flaw {
                finding.illegal += 1;
                first_illegal.get_or_insert_with(|| {
                    (line, format!("Answer {number}, on line {line}, is illegal. {flaw}"))
                });
                continue;
            }
            let copies = self.exercise.reader.copies(&key);
            let (earlier, times) = legal.entry(key).or_insert((number, 0));
            *times += 1;
            if *times > copies {
                finding.repeated += 1;
                first_repeat.get_or_insert_with(|| {
                    (line, format!("Answer {number}, on line {line}, repeats answer {earlier}."))
                });
            }
        }
        for (first, count, fault) in [
            (first_illegal, finding.illegal, "illegal"),
            (first_repeat.filter(|_| self.exercise.all), finding.repeated, "repeated"),
        ] {
            let Some((line, sentence)) = first else {
                continue;
            };
            finding.line.get_or_insert(line);
            finding.remarks.push(sentence);
            finding.remarks.extend((count > 1).then(|| {
                format!(
                    "In all, {} of {} are {fault}.",
                    separated(count),
                    counted(finding.answers, "answer")
                )
            }));
        }
        legal
    }

    fn note_missing(&mut self, legal: &HashMap<Answer, (u64, u64)>, finding: &mut Finding) {
        let Exercise { reader, puzzle, .. } = self.exercise;
        let (mut total, mut missing, mut first) = (0, 0, None);
        while missing <= MOST_MISSING
            && let Some(answer) = self.answer(total)
        {
            total += 1;
            if !legal.contains_key(&reader.key(answer)) {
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
