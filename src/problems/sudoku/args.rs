//! Sudoku's command line.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;

use super::puzzle::SudokuPuzzle;
use crate::input::{Source, read_sudokus};
use crate::problems::Puzzle;
use crate::scene::Size;
use crate::text::counted;

const EXAMPLE: &str = include_str!("../../../assets/examples/sudoku.txt");

#[derive(Args, Clone, Debug)]
pub(crate) struct SudokuArgs {
    /// A file, - for standard input, or the puzzle itself with . or 0 for a blank [default: an example]
    #[arg(value_name = "FILE|TEXT")]
    input: Option<String>,
    /// Which puzzle of a file that holds many, from 1
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    puzzle: Option<usize>,
    /// The rows and columns of one box [default: as square as can be, and wider than high]
    #[arg(long = "box", value_name = "RxC")]
    boxes: Option<Size>,
}

impl SudokuArgs {
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let read = |source: &Source| read_sudokus(source, self.boxes);
        let grids = match &self.input {
            Some(argument) => Source::file_or_text(argument, read)?,
            None => read(&Source::new("the example", EXAMPLE))?,
        };
        if let Some(number) = self.puzzle {
            ensure!(
                (1..=grids.len()).contains(&number),
                "there is no puzzle {number}: the input holds {}, counted from 1",
                counted(grids.len() as u64, "puzzle")
            );
        }
        Ok(Arc::new(SudokuPuzzle::new(grids.into(), self.puzzle.map(|number| number - 1))))
    }
}
