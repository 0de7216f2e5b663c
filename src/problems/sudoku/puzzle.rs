//! A loaded file of sudokus, for the commands.

use std::sync::Arc;

use anyhow::Result;

use super::rules::Sudoku;
use super::shape::Shape;
use super::solver::{self, Solutions};
use super::{answers, givens};
use crate::input::SudokuGrid;
use crate::player::{Player, watch};
use crate::problems::marking::AnswerReader;
use crate::problems::shared::csp;
use crate::problems::{Answers, Format, Method, Puzzle, Puzzles, Tally};
use crate::scene::Grid;
use crate::text::separated;

pub(super) struct SudokuPuzzle {
    file: Arc<[SudokuGrid]>,
    /// With none chosen, commands that can take only one puzzle take the first.
    chosen: Option<usize>,
}

impl SudokuPuzzle {
    pub(super) fn new(file: Arc<[SudokuGrid]>, chosen: Option<usize>) -> Self {
        Self { file, chosen }
    }

    pub(super) fn grid(&self) -> (&Grid<u8>, Shape) {
        let SudokuGrid { cells, boxes } = &self.file[self.chosen.unwrap_or(0)];
        (cells, Shape { boxes: *boxes })
    }
}

impl Puzzle for SudokuPuzzle {
    fn title(&self) -> String {
        let name = format!("{} sudoku", self.grid().1.grid());
        match self.file.len() {
            1 => name,
            many => {
                format!("{name} {} of {}", separated(self.chosen.unwrap_or(0) + 1), separated(many))
            }
        }
    }

    fn player(&self, method: Method) -> Box<dyn Player> {
        let (givens, shape) = self.grid();
        watch(Arc::new(Sudoku { shape, givens: givens.clone() }).csp(method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        answers::format_answer(answer, self.grid().1, format)
    }

    fn obstacle(&self) -> Option<String> {
        let (cells, shape) = self.grid();
        givens::clash(cells, shape).or_else(|| givens::starved_cell(cells, shape))
    }

    fn fast_answers(&self, limit: Option<u64>) -> Option<Answers<'_>> {
        let (givens, shape) = self.grid();
        let answer = |solved: Grid<u8>| solved.cells().iter().map(|&digit| digit.into()).collect();
        Some(match limit {
            Some(_) => Box::new(Solutions::new(givens, shape).map(answer)),
            None => Box::new(solver::in_order(givens, shape).map(answer)),
        })
    }

    fn fast_count(&self, _: Tally) -> Option<Result<u64>> {
        let (givens, shape) = self.grid();
        Some(Ok(Solutions::new(givens, shape).fold(0, |count, _| count + 1)))
    }

    fn batch(&self) -> Option<Puzzles<'_>> {
        let one = |index| Arc::new(Self::new(self.file.clone(), Some(index))) as Arc<dyn Puzzle>;
        (self.chosen.is_none() && self.file.len() > 1)
            .then(|| Box::new((0..self.file.len()).map(one)) as Puzzles)
    }

    fn methods_to_compare(&self) -> Vec<Method> {
        csp::methods_to_compare()
    }

    fn answer_reader(&self) -> Option<&dyn AnswerReader> {
        Some(self)
    }
}
