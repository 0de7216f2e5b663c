//! Questions for paper, from a real search.
//!
//! A picture of one moment shows how every call then in progress has gone so far. So each task has a
//! span of steps, up to where the call that holds its answer returns, and no other picture is taken there.

mod course;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};

use super::predict::Kind;
use super::{Prediction, Question};
use crate::player::Player;
use crate::problems::Method;
use crate::problems::shared::dice::Dice;
use crate::search::{Budget, Goal};
use crate::settings::Settings;
use crate::text::counted;
pub(crate) use course::Branch;
use course::Course;

/// A richer tree is not worth having fewer questions than this.
const FEW_QUESTIONS: usize = 2;
/// Making a question runs the search on a little, so only so many are looked at.
const MOST_DRAFTS: usize = 600;
/// An early pick can take the room of several others, so the picks are made so many times.
const ROUNDS: usize = 60;

#[derive(Default)]
pub(crate) struct Worksheet {
    pub(crate) tasks: Vec<Task>,
    /// The part of the tree to fill in, unless no part fits on paper.
    pub(crate) branch: Option<Branch>,
}

#[derive(Clone)]
pub(crate) struct Task {
    kind: Kind,
    pub(crate) question: Question,
    /// It is asked at the first of these steps, and a picture of any would give it away.
    pub(crate) span: RangeInclusive<u64>,
}

impl Worksheet {
    pub(crate) const USUAL_QUESTIONS: usize = 6;

    /// With no number of `questions`, it has the usual number, or as many as there is room for.
    pub(crate) fn new(settings: &Settings, seed: u64, questions: Option<usize>) -> Result<Self> {
        let (player, method) = (&*settings.player(), settings.method());
        let (course, mut dice) = (Course::of(player, settings.facts().asks), Dice::new(seed));
        let (drafts, branches) = (drafts(player, method, &course, &mut dice), course.branches());
        let wanted = questions.unwrap_or(Self::USUAL_QUESTIONS);
        let rich = Vec::from_iter(branches.iter().filter(|branch| branch.is_rich).cloned());
        let pool = |round| if round < ROUNDS / 2 && !rich.is_empty() { &rich } else { &branches };
        let merit = |sheet: &Self| {
            let is_rich = sheet.branch.as_ref().is_some_and(|branch| branch.is_rich);
            (sheet.tasks.len().min(questions.unwrap_or(FEW_QUESTIONS)), is_rich, sheet.tasks.len())
        };
        let rounds = (0..ROUNDS).map(|round| Self::pick(&drafts, pool(round), wanted, &mut dice));
        let mut sheet = rounds.max_by_key(merit).unwrap_or_default();
        dice.shuffle(&mut sheet.tasks);
        let found = sheet.tasks.len();
        ensure!(found > 0 || sheet.branch.is_some(), "this search is too short to ask about");
        ensure!(
            questions.is_none_or(|asked| found == asked),
            "this search has room for {}, as none may give another away: use --questions {found}, or a larger puzzle",
            counted(found as u64, "question")
        );
        Ok(sheet)
    }

    fn pick(drafts: &[Task], branches: &[Branch], wanted: usize, dice: &mut Dice) -> Self {
        let branch = (!branches.is_empty()).then(|| branches[dice.below(branches.len())].clone());
        let mut order = Vec::from_iter(drafts);
        dice.shuffle(&mut order);
        let mut tasks: Vec<Task> = Vec::new();
        // Every kind of question comes once before any comes twice.
        for most_alike in 1..=wanted {
            for draft in &order {
                let alike = tasks.iter().filter(|task| task.kind == draft.kind).count();
                let mut spans =
                    tasks.iter().map(|task| &task.span).chain(branch.iter().map(|one| &one.span));
                let is_apart = |span: &RangeInclusive<u64>| {
                    !span.contains(draft.span.start()) && !draft.span.contains(span.start())
                };
                if tasks.len() < wanted && alike < most_alike && spans.all(is_apart) {
                    tasks.push((*draft).clone());
                }
            }
        }
        Self { tasks, branch }
    }
}

/// Predict's questions at some steps.
fn drafts(player: &dyn Player, method: Method, course: &Course, dice: &mut Dice) -> Vec<Task> {
    let mut steps = Vec::from_iter(0..=course.last_step());
    dice.shuffle(&mut steps);
    steps.truncate(MOST_DRAFTS);
    steps.sort_unstable();
    let mut scout = player.fork();
    let draft = |step| {
        scout.seek(Goal::step(step), Budget::unlimited());
        let (kind, Prediction { question, answered_at }) = Prediction::for_paper(&*scout, method)?;
        Some(Task {
            kind,
            question,
            span: course.span(step, course.end_of_the_call_at(answered_at)),
        })
    };
    steps.into_iter().filter_map(draft).collect()
}
