//! Judging another program's queens. A key is the numbers of a board's squares, ascending.

use std::sync::Arc;

use super::blank_items::rows_of_boards;
use crate::check::AnswerReader;
use crate::check::answer_reader::{Flaw, Printed};
use crate::check::log::{Attempt, Logged, Review, review};
use crate::input::{LogEntry, PrintedRow, Verb};
use crate::player::{Answer, Move, Player};
use crate::problems::Bug;
use crate::problems::queens::{By, Chessboard, FaultyQueens, Queens};
use crate::scene::{Size, Square};
use crate::text::counted;

mod pictures;
mod printed;

impl Chessboard {
    fn size(&self) -> Size {
        Size::new(self.n, self.n)
    }

    fn key_of(&self, queens: impl Iterator<Item = Square>) -> Answer {
        let mut key: Answer = queens
            .filter(|&queen| self.size().contains(queen))
            .map(|queen| self.size().index(queen))
            .collect();
        key.sort_unstable();
        key
    }

    pub(super) fn missing_given(&self, queens: &[Square]) -> Option<Square> {
        self.givens.iter().copied().find(|given| !queens.contains(given))
    }

    fn flaw(&self, queens: &[Square]) -> Option<Flaw> {
        if let Some(clash) = self.clash_among(queens) {
            return Some(Flaw::Rule(format!("The queens {clash}.")));
        }
        // More would have clashed.
        if queens.len() < self.n {
            let queens = counted(queens.len() as u64, "queen");
            return Some(Flaw::Unfinished(format!("It has {queens}, not {}.", self.n)));
        }
        let given = self.square_name(self.missing_given(queens)?);
        Some(Flaw::Rule(format!("It lacks the given queen at {given}.")))
    }

    /// Bit 0 of `mirror` swaps left and right, and bit 1 top and bottom.
    fn reflected(&self, Square { row, col }: Square, mirror: usize) -> Square {
        let flip = |line, bit| {
            if mirror & bit == 0 { line } else { self.n - 1 - line }
        };
        Square::new(flip(row, 2), flip(col, 1))
    }

    /// Givens spoil the symmetry.
    fn mirrors(&self) -> usize {
        if self.givens.is_empty() { 4 } else { 1 }
    }
}

impl AnswerReader for Chessboard {
    fn rows(&self, text: &str) -> Vec<PrintedRow> {
        rows_of_boards(text, self.n)
    }

    fn answers(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed> {
        let chessboard = self.with_placed(placed);
        let judge = |(lines, board): pictures::PrintedBoard| match board {
            Ok(queens) => Printed {
                lines,
                flaw: chessboard.flaw(&queens),
                key: self.key_of(queens.into_iter()),
            },
            Err(flaw) => Printed { lines, flaw: Some(flaw), key: vec![usize::MAX] },
        };
        printed::boards(&chessboard, rows).into_iter().map(judge).collect()
    }

    fn key(&self, answer: &[usize]) -> Answer {
        self.key_of((0..).zip(answer).map(|(row, &col)| Square::new(row, col)))
    }

    fn is_start(&self, key: &[usize], placed: &[Move]) -> bool {
        let givens = self.key_of(self.with_placed(placed).givens.iter().copied());
        key.iter().all(|queen| givens.contains(queen))
    }

    fn answer_size(&self) -> usize {
        self.n.saturating_mul(self.n)
    }

    fn images(&self, key: Answer, placed: &[Move]) -> Vec<Answer> {
        let mirrors = self.with_placed(placed).mirrors();
        let image =
            |mirror: usize, by_columns: bool| {
                let queens =
                    key.iter().map(|&number| self.reflected(self.size().square(number), mirror));
                self.key_of(queens.map(|queen| {
                    if by_columns { Square::new(queen.col, queen.row) } else { queen }
                }))
            };
        let turns = [false, true].into_iter().take(mirrors);
        turns
            .flat_map(|by_columns| (0..mirrors).map(move |mirror| (mirror, by_columns)))
            .map(|(mirror, by_columns)| image(mirror, by_columns))
            .collect()
    }

    fn review(&self, log: &[LogEntry], bugs: &[Bug]) -> Option<(Review, Box<dyn Player>)> {
        // A solver that goes by rows mostly stays in its row or steps to the next, and jumps about the columns.
        let places = log.iter().filter(|entry| entry.verb == Verb::Place);
        let small_steps = |axis: usize| {
            places
                .clone()
                .zip(places.clone().skip(1))
                .filter(|(a, b)| a.numbers[axis].abs_diff(b.numbers[axis]) <= 1)
                .count()
        };
        let is_by_columns = (small_steps(1), self.by == By::Columns) > (small_steps(0), false);
        let ways = if is_by_columns { [By::Columns, By::Rows] } else { [By::Rows, By::Columns] };
        let chessboard = |by| Arc::new(self.asking(by, &self.givens));
        Some(review(
            log,
            bugs,
            &ways,
            |by| Queens::new(chessboard(by)),
            |by, bug| FaultyQueens::new(chessboard(by), bug),
        ))
    }
}

impl Logged for Queens {
    fn loops(&self) -> impl Iterator<Item = impl Iterator<Item = Square> + Clone> {
        self.chessboard.open_lines(&self.placed).map(|line| self.chessboard.squares_of(line))
    }

    fn square_name(&self, square: Square) -> String {
        self.chessboard.square_name(square)
    }

    fn holds(&self, attempt: Attempt) -> bool {
        self.placed.contains(&attempt.square)
    }

    fn reflected(&self, square: Square, mirror: usize) -> Option<Square> {
        (mirror < self.chessboard.mirrors()).then(|| self.chessboard.reflected(square, mirror))
    }
}
