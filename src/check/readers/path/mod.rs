//! Judging another program's path, by walking it under the rules.

mod printed;
mod tracing;

use std::sync::Arc;

use crate::check::AnswerReader;
use crate::check::answer_reader::{Printed, legal};
use crate::check::log::{Attempt, Logged, Review, review_by_method};
use crate::input::{LogEntry, PrintedRow};
use crate::player::{Explain, Move, Player};
use crate::problems::path::{Story, Walk};
use crate::problems::{Bug, Method};
use crate::scene::{Spot, Square};
use crate::search::{Problem, Status};

impl<R: Story> AnswerReader for Arc<R> {
    fn answers(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed> {
        let start = Walk::new(self.clone(), Method::PLAIN);
        let paths = printed::paths(&start, rows);
        let judge_all = |origin: i64| {
            Vec::from_iter(
                paths.iter().map(|(line, path)| judge(&start, *line, path, origin, placed)),
            )
        };

        let opens_from_one = |path: &Vec<[i64; 2]>| {
            self.start().is_some_and(|start| {
                path.first() == Some(&[start.row as i64 + 1, start.col as i64 + 1])
            })
        };
        let looks_from_one =
            paths.first().is_some_and(|(_, path)| path.as_ref().is_ok_and(opens_from_one));
        let (likelier, other) =
            (judge_all(looks_from_one.into()), judge_all((!looks_from_one).into()));
        std::cmp::max_by_key(other, likelier, |answers| legal(answers))
    }

    fn review(&self, log: &[LogEntry], bugs: &[Bug]) -> Option<(Review, Box<dyn Player>)> {
        let solver = |method| Walk::new(self.clone(), method);
        Some(review_by_method(log, bugs, solver))
    }
}

/// `origin` is the number of the first row and column.
fn judge<R: Story>(
    start: &Walk<R>,
    line: usize,
    path: &Result<Vec<[i64; 2]>, String>,
    origin: i64,
    placed: &[Move],
) -> Printed {
    let mut walk = start.clone();
    let flaw = path.clone().and_then(|path| follow(&mut walk, &path, origin)).err();

    let mut moves = walk.path.squares().skip(start.path.len());
    let missed = Move::squares(placed).find(|&square| moves.next() != Some(square));
    let flaw =
        flaw.or(missed.map(|square| format!("It does not make the placed move to {square}.")));
    Printed { line, key: walk.path.answer(), flaw }
}

fn follow<R: Story>(walk: &mut Walk<R>, path: &[[i64; 2]], origin: i64) -> Result<(), String> {
    for (position, numbers) in path.iter().enumerate() {
        let [row, col] = numbers.map(|number| number.saturating_sub(origin));
        let square =
            row.try_into().ok().zip(col.try_into().ok()).map(|(row, col)| Square::new(row, col));
        let step = square.and_then(|square| walk.choices_at(Spot::Square(square)).pop());
        let step = step.ok_or_else(|| {
            format!("Row {row}, column {col} is off the {} board.", walk.rules.size())
        })?;
        // The start may be left out, and a closed tour may end on it again.
        let closes =
            position + 1 == path.len() && walk.status() == Status::Solved && step.heading.is_some();
        if square == walk.rules.start()
            && (position == 0 || closes && walk.path.len() == walk.rules.size().area())
        {
            continue;
        }
        match walk.objection(step) {
            Some(objection) => return Err(objection.sentence),
            None => walk.place(step),
        }
    }
    match (walk.status(), walk.path.tip()) {
        (Status::Solved, _) => Ok(()),
        (Status::Failed, _) => Err(walk.rules.outcome(&walk.path).sentence),
        (_, Some(tip)) => Err(format!("It stops short, at {tip}.")),
        (_, None) => Err("It is empty.".into()),
    }
}

impl<R: Story> Logged for Walk<R> {
    fn holds(&self, attempt: Attempt) -> bool {
        self.path.has_visited(attempt.square)
    }
}
