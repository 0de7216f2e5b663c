//! Judging another program's path, by walking it under the rules.

mod blanks;
mod boards;
mod drawn;
mod habits;
mod pictures;
mod plan;
mod printed;
mod reach;
mod redrawing;
mod squares;
mod tracing;

use super::blank_items::rows_of_boards;
use crate::check::AnswerReader;
use crate::check::answer_reader::{Flaw, Printed, legal};
use crate::check::log::{Attempt, Logged, Review, review_by_method};
use crate::check::rereading::Rereading;
use crate::input::{Lines, LogEntry, PrintedRow};
use crate::player::{Inspect, Move, Player};
use crate::problems::shared::path::{Path, PathMove};
use crate::problems::{Bug, Method};
use crate::scene::{Spot, Square};
use crate::search::{Event, Status};
use blanks::{are_ragged, have_gaps};
use habits::Habits;
use plan::{Plan, is_a_maze};
use squares::{WrittenPath, numbers, wrapped_lists};

/// The reader of any problem whose answer is a path.
pub(crate) struct PathReader<P> {
    pub(crate) start: P,
    /// The same start, for a solver that may have a bug.
    pub(crate) with_method: fn(&P, Method) -> P,
}

impl<P: Inspect<Choice = PathMove> + AsRef<Path>> AnswerReader for PathReader<P> {
    fn rows(&self, text: &str) -> Vec<PrintedRow> {
        rows_of_boards(text, self.start.as_ref().size.cols)
    }

    fn answers(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed> {
        let start = &self.start;
        let (paths, are_squares) = printed::paths(start, rows, placed);
        let opens_at_the_start = |path: &Vec<[i64; 2]>, origin: i64| {
            let first = start.as_ref().start.map(|first| numbers(first).map(|at| at + origin));
            first.is_some() && path.first() == first.as_ref()
        };
        let may_lack_blanks = |(lines, path): &WrittenPath| match path {
            _ if !is_a_maze(start.as_ref()) || lines.start() == lines.end() => false,
            Ok(path) if are_squares => {
                have_gaps(rows, lines) && !(0..2).any(|origin| opens_at_the_start(path, origin))
            }
            _ => are_ragged(rows, lines, start.as_ref().size.cols),
        };
        let judge_one = |written @ (lines, path): &WrittenPath, origin: i64, habits: Habits| {
            let path = path.clone().map(|path| habits.undo(path));
            let answer = judge(start, lines.clone(), &path, origin, placed);
            match answer.flaw {
                Some(Flaw::Rule(why) | Flaw::Unfinished(why)) if may_lack_blanks(written) => {
                    Printed { flaw: Some(Flaw::Shape(why)), ..answer }
                }
                _ => answer,
            }
        };
        let looks_from_one = paths
            .first()
            .is_some_and(|(_, path)| path.as_ref().is_ok_and(|path| opens_at_the_start(path, 1)));
        let origins = [!looks_from_one, looks_from_one].map(i64::from);
        let as_written = origins.map(|origin| {
            Vec::from_iter(paths.iter().map(|path| judge_one(path, origin, Habits::NONE)))
        });
        let as_written =
            as_written.into_iter().max_by_key(|answers| legal(answers)).unwrap_or_default();
        if !are_squares || legal(&as_written) == as_written.len() {
            return as_written;
        }
        let wrapped = wrapped_lists(start, rows).filter(|lists| lists.len() != paths.len());
        let if_all_legal = |habits: Habits, origin: i64| {
            let paths = if habits.wraps { wrapped.as_ref()? } else { &paths };
            let answers = paths.iter().map(|path| judge_one(path, origin, habits));
            let answers = answers.map(|answer| answer.flaw.is_none().then_some(answer));
            Some(doubted(answers.collect::<Option<_>>()?, habits.doubt()))
        };
        Habits::all()
            .find_map(|habits| origins.into_iter().find_map(|origin| if_all_legal(habits, origin)))
            .unwrap_or(as_written)
    }

    fn redrawn(&self, text: &str) -> Vec<Rereading> {
        let plan = is_a_maze(self.start.as_ref()).then(|| Plan::of(&self.start));
        plan.map(|plan| redrawing::redrawn(&plan, text)).unwrap_or_default()
    }

    fn is_start(&self, key: &[usize], _: &[Move]) -> bool {
        key == self.start.as_ref().answer()
    }

    fn answer_size(&self) -> usize {
        self.start.as_ref().size.area()
    }

    fn review(&self, log: &[LogEntry], bugs: &[Bug]) -> Option<(Review, Box<dyn Player>)> {
        let solver = |method| (self.with_method)(&self.start, method);
        Some(review_by_method(log, bugs, solver))
    }
}

fn doubted(answers: Vec<Printed>, doubt: Option<&str>) -> Vec<Printed> {
    let Some(doubt) = doubt else { return answers };
    let doubted =
        |answer| Printed { flaw: Some(Flaw::Shape(doubt.into())), key: vec![usize::MAX], ..answer };
    answers.into_iter().map(doubted).collect()
}

/// `origin` is the number of the first row and column.
fn judge<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    start: &P,
    lines: Lines,
    path: &Result<Vec<[i64; 2]>, Flaw>,
    origin: i64,
    placed: &[Move],
) -> Printed {
    let mut walk = start.clone();
    let flaw = path
        .clone()
        .and_then(|path| {
            follow(&mut walk, &path, origin).map_err(|flaw| {
                let kind = match path.len() {
                    // A program may only say where the word or the tour starts.
                    1 => Flaw::Shape,
                    length if length <= walk.as_ref().len() && walk.status() == Status::Open => {
                        Flaw::Unfinished
                    }
                    _ => Flaw::Rule,
                };
                kind(flaw)
            })
        })
        .err();

    let is_broken =
        path.as_ref().map_or(true, |path| path.len() > walk.as_ref().len()) && flaw.is_some();
    let mut moves = walk.as_ref().squares().skip(start.as_ref().len());
    let missed = Move::squares(placed).find(|&square| moves.next() != Some(square));
    let flaw = flaw.or(missed.map(|square| {
        Flaw::Rule(format!("It does not make the placed move to {}.", start.as_ref().name(square)))
    }));
    let mut key = walk.as_ref().answer();
    // A path that breaks off is not the same answer as its legal beginning.
    key.extend(is_broken.then_some(usize::MAX));
    Printed { lines, key, flaw }
}

fn follow<P: Inspect<Choice = PathMove> + AsRef<Path>>(
    walk: &mut P,
    path: &[[i64; 2]],
    origin: i64,
) -> Result<(), String> {
    for (position, numbers) in path.iter().enumerate() {
        let [row, col] = numbers.map(|number| number.saturating_sub(origin));
        let square =
            row.try_into().ok().zip(col.try_into().ok()).map(|(row, col)| Square::new(row, col));
        let step = square.and_then(|square| walk.choices_at(Spot::Square(square)).pop());
        let step = step.ok_or_else(|| {
            let [row, col] = [row, col].map(|index| {
                index.saturating_add(walk.as_ref().coordinates.notation.first() as i64)
            });
            format!("Row {row}, column {col} is off the {} board.", walk.as_ref().size)
        })?;
        // The start may be left out, and a closed tour may end on it again.
        let closes =
            position + 1 == path.len() && walk.status() == Status::Solved && step.heading.is_some();
        if square == walk.as_ref().start
            && (position == 0 || closes && walk.as_ref().len() == walk.as_ref().size.area())
        {
            continue;
        }
        match walk.objection(step) {
            Some(objection) => return Err(objection.sentence),
            None => walk.place(step),
        }
    }
    match (walk.status(), walk.as_ref().tip()) {
        (Status::Solved, _) => Ok(()),
        (Status::Failed, _) => Err(walk.describe(Event::Fail).sentence),
        (_, Some(tip)) => Err(format!("It stops short, at {}.", walk.as_ref().name(tip))),
        (_, None) => Err("It is empty.".into()),
    }
}

impl<P: Inspect<Choice = PathMove> + AsRef<Path>> Logged for P {
    fn square_name(&self, square: Square) -> String {
        self.as_ref().name(square)
    }

    fn holds(&self, attempt: Attempt) -> bool {
        self.as_ref().has_visited(attempt.square)
    }
}
