//! The answers that a printout is held to, once what is no answer has been set aside.

use std::rc::Rc;

use super::Exercise;
use super::answer_reader::{Flaw, Printed};
use super::asides::Asides;
use super::batches::{self, BATCH};
use super::caption::{Caption, captions};
use super::claim::{Claim, LAST_LINES, announces_an_answer};
use super::empty_list::{has_an_empty_list, lists_an_empty_answer};
use super::passage::Passage;
use super::question::{Question, bare_input};
use super::role::{Role, has_a_word, is_all_zeros, numbers_an_answer, role, tells_of_a_dead_end};
use super::stretches::Stretches;
use super::tally::Tally;
use crate::input::{Lines, LongText};

/// What is set aside may have hidden answers in another form, and those may have asides of their own.
const MOST_ROUNDS: usize = 3;

pub(super) struct Reading<'a> {
    pub(super) printout: &'a LongText,
    pub(super) exercise: &'a Exercise<'a>,
    pub(super) claim: Claim,
    pub(super) tally: Tally,
    pub(super) set_aside: Stretches,
    pub(super) question: Option<Question>,
    /// It prints the board after each move, so an answer may show twice, or never quite whole.
    pub(super) is_animated: bool,
    doubtful: Stretches,
    bare_input: Option<Lines>,
    /// Tries were all that could be seen, so any answer since may be no more than their chatter.
    was_all_tries: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn of(printout: &'a LongText, exercise: &'a Exercise<'a>) -> Self {
        let ending = printout.ending();
        let whole =
            Some(ending.trim()).filter(|ending| ending.is_empty() || printout.len() <= BATCH);
        // `[]` is a list of no answers, not one empty answer. Empty lines may be that, if short.
        let may_be_an_answer = (1..=BATCH).contains(&printout.len());
        let is_empty = whole == Some("[]") || whole == Some("") && !may_be_an_answer;
        let mut reading = Self {
            printout,
            exercise,
            claim: Claim::of(if is_empty { "" } else { &ending }),
            tally: Tally::default(),
            set_aside: Stretches::default(),
            doubtful: Stretches::default(),
            question: None,
            is_animated: false,
            bare_input: None,
            was_all_tries: false,
        };
        if is_empty {
            return reading;
        }
        let tally = reading.tally_without(&reading.set_aside);
        // The reader of a best answer has weighed every label itself.
        if exercise.last_only {
            return Self { tally, ..reading };
        }
        // A bare count may look like the beginning of an answer.
        let is_count = whole.is_some_and(|text| text.len() < 4 && text.parse::<u64>().is_ok());
        if !is_count || tally.is_all_legal() {
            reading.tally = tally;
        }
        for _ in 0..MOST_ROUNDS {
            reading.is_animated |= reading.tally.is_animated();
            if !reading.set_more_aside() {
                break;
            }
        }
        if reading.was_all_tries && !reading.tally.is_all_legal() {
            (reading.tally, reading.doubtful) = Default::default();
        }
        reading
    }

    /// What is left without all that may be no answer, if there is any, and what the printout then says.
    pub(super) fn beyond_doubt(&self) -> Option<(Tally, Claim)> {
        if self.may_list_no_answers() || self.may_show_a_failed_search() {
            return Some((Tally::default(), Claim::NoSolution));
        }
        let doubtful = self.doubtful.with(self.bare_input.clone().into_iter().collect());
        (!doubtful.is_empty())
            .then(|| (self.tally_without(&self.set_aside.with(doubtful)), self.claim))
    }

    /// Its one answer is an empty list with no number on its line, and it does not say that it has found one.
    fn may_list_no_answers(&self) -> bool {
        let [only] = &self.tally.kept[..] else { return false };
        let is_such = |line: String| has_an_empty_list(&line) && !numbers_an_answer(&line);
        (only.key.is_empty() || self.exercise.is_start(only))
            && self.claim != Claim::Solvable
            && !lists_an_empty_answer(&self.printout.ending())
            && self.printout.lines().nth(only.lines.end() - 1).is_some_and(is_such)
    }

    /// It does not claim a solution, and shows only what a failed search may print: its steps,
    /// dead ends, boards with no known fault against a rule, the puzzle as it was set, or an array of zeros.
    fn may_show_a_failed_search(&self) -> bool {
        let (Claim::Unknown | Claim::NoSolution, Some(lines)) = (self.claim, self.lines()) else {
            return false;
        };
        let announces_one = lines.iter().any(|line| announces_an_answer(line));
        let written = lines.iter().rev().filter(|line| has_a_word(line));
        let is_denied = written.take(LAST_LINES).any(|line| Claim::of(line) == Claim::NoSolution);
        // A denial outweighs "Path:", which may be printed whatever the outcome.
        let mentions_one = !is_denied && lines.iter().any(|line| role(line) == Role::Answers);
        let is_left_over = |answer: &Printed| {
            let line = lines.get(answer.lines.start() - 1).map_or("", String::as_str);
            match answer.flaw {
                _ if self.exercise.is_start(answer) => true,
                Some(Flaw::Unfinished(_)) if tells_of_a_dead_end(line) => true,
                _ if answer.is_one_line() => is_all_zeros(line),
                Some(Flaw::Rule(_)) if announces_one => false,
                Some(Flaw::Rule(_)) => {
                    role(line) == Role::Try || !mentions_one && self.has_steps(answer, line)
                }
                _ => true,
            }
        };
        !self.tally.kept.is_empty()
            && self.tally.kept.iter().all(|answer| answer.flaw.is_some() && is_left_over(answer))
            && !lines.iter().any(|line| numbers_an_answer(line) || has_an_empty_list(line))
    }

    /// Whether the `answer` that starts on this `line` has its squares on several lines, as a trace does.
    pub(super) fn has_steps(&self, answer: &Printed, line: &str) -> bool {
        !answer.is_one_line()
            && self.exercise.reader.rows(line).iter().any(|row| !row.pairs().is_empty())
    }

    /// `None` for a long printout, which is not held in memory.
    pub(super) fn lines(&self) -> Option<Vec<String>> {
        (self.printout.len() <= BATCH).then(|| self.printout.lines().collect())
    }

    /// One for each answer that is kept.
    pub(super) fn captions(&self) -> Vec<Rc<Caption>> {
        let is_start = |answer: &Printed| self.exercise.is_start(answer);
        captions(self.printout, &self.tally.kept, &self.set_aside, is_start)
    }

    /// Whether there was any more.
    fn set_more_aside(&mut self) -> bool {
        let Self { exercise, claim, ref tally, .. } = *self;
        let captions = self.captions();
        let asides = Asides::among(Passage::all(&tally.kept, &captions, exercise), claim, exercise);
        let lines = |answer: &Printed| answer.lines.clone();
        self.doubtful = asides.doubtful.iter().copied().map(lines).collect();
        if self.set_aside.is_empty() {
            self.bare_input = bare_input(&tally.kept, &captions, exercise).map(lines);
            self.question = Question::among(&tally.kept, &captions, claim, exercise);
        }
        if asides.certain().next().is_none() {
            return false;
        }
        // Among the answers that were not kept, tries cannot be told from the rest.
        if !asides.tries.is_empty() && !tally.is_all_kept() {
            (self.tally, self.doubtful, self.claim) =
                (Tally::default(), Stretches::default(), Claim::Unknown);
            return false;
        }
        let set_aside = self.set_aside.with(asides.certain().map(lines).collect());
        let rest = self.tally_without(&set_aside);
        let is_the_answer =
            matches!(&tally.kept[..], [only] if only.flaw.is_none() && exercise.is_start(only));
        if rest.answers == 0 && (is_the_answer || self.ends_with(&asides.unsolved)) {
            return false;
        }
        self.was_all_tries |=
            !asides.tries.is_empty() && asides.certain().count() == tally.kept.len();
        (self.tally, self.set_aside, self.doubtful) = (rest, set_aside, Stretches::default());
        true
    }

    /// Whether the `unsolved` puzzle is all that the program has to show for its search.
    fn ends_with(&self, unsolved: &[&Printed]) -> bool {
        match (unsolved, self.claim) {
            ([], _) | (_, Claim::NoSolution) | ([_], Claim::Solvable | Claim::Count(_)) => false,
            // What follows it may be the answer, in a form that is not known here.
            ([only], Claim::Unknown) => {
                !self.printout.lines().skip(*only.lines.end()).any(|line| has_a_word(&line))
            }
            _ => true,
        }
    }

    fn tally_without(&self, set_aside: &Stretches) -> Tally {
        let Exercise { reader, placed, last_only, .. } = *self.exercise;
        let answers = batches::answers(self.printout, BATCH, reader, placed, set_aside);
        match last_only {
            true => Tally::of(answers.last().into_iter(), reader),
            false => Tally::of(answers, reader),
        }
    }
}
