//! Sudoku's command line.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;

use super::random::{self, CountSolutions};
use super::{Shape, Sudoku, answers};
use crate::input::{Notes, Source, SudokuGrid, read_sudokus};
use crate::player::{Player, watch};
use crate::problems::{Bug, Facts, FieldKind, Form, Format, Method, Puzzle, naming_defaults};
use crate::scene::Size;
use crate::text::{Coordinates, Notation, counted, separated, whole_number};

const EXAMPLE: &str = include_str!("../../../assets/examples/sudoku.txt");

pub(crate) const FACTS: Facts = Facts {
    bugs: &[Bug::SkipUndo, Bug::SharedSolution],
    log_fields: &["row", "col", "digit"],
    picked_by: "--puzzle K",
    has_languages: true,
    has_random: true,
    ..Facts::of_csp("sudoku")
};

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct SudokuArgs {
    /// A file, - for standard input, or the puzzle itself with . or 0 for a blank
    #[arg(value_name = "FILE|TEXT")]
    input: Option<String>,
    /// Which puzzle of a file that holds many, from 1
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    puzzle: Option<usize>,
    /// The rows and columns of one box
    #[arg(long = "box", value_name = "RxC")]
    boxes: Option<Size>,
    /// Make up a puzzle with one solution, from this whole number
    #[arg(long, value_name = "SEED", value_parser = whole_number, allow_negative_numbers = true, conflicts_with = "input")]
    random: Option<u64>,
}

impl SudokuArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.file_or_seed(
            "input",
            FieldKind::FileOrText,
            &mut self.input,
            "an example",
            &mut self.random,
        );
        form.value("--puzzle", &mut self.puzzle, "", str::parse);
        form.size("--box", &mut self.boxes, "as square as can be, and wider than high", str::parse);
    }

    /// The file that `--random` makes up.
    pub(crate) fn generated(&self, count: CountSolutions) -> Result<Option<String>> {
        let Some(seed) = self.random else { return Ok(None) };
        let shape = self.boxes.map_or(Shape::of_side(9), |boxes| Shape { boxes });
        let Size { rows, cols } = shape.boxes;
        ensure!(
            [rows, cols].iter().all(|side| (2..=3).contains(side)),
            "--random makes sudokus whose --box is 2x2, 2x3, 3x2 or 3x3"
        );
        let givens = random::givens(seed, shape, count);
        let cells = Vec::from_iter(givens.cells().iter().map(|&digit| digit.into()));
        Ok(Some(answers::format_answer(&cells, shape, Format::Board) + "\n"))
    }

    /// The puzzle that is asked for, or else all that the input holds.
    pub(crate) fn load(
        &self,
        notation: Notation,
        notes: &mut Notes,
        count: CountSolutions,
    ) -> Result<Vec<Sudoku>> {
        let read = |source: &Source| read_sudokus(source, self.boxes);
        let grids = match (self.generated(count)?, &self.input) {
            (Some(text), _) => read(&Source::new("the random sudoku", text))?,
            (None, Some(argument)) => Source::file_or_text(argument, notes, read)?,
            (None, None) => read(&Source::new("the example", EXAMPLE))?,
        };
        let count = grids.len();
        if let Some(number) = self.puzzle {
            ensure!(
                (1..=count).contains(&number),
                "there is no puzzle {number}: the input holds {}, counted from 1",
                counted(count as u64, "puzzle")
            );
        }
        let sudoku = |(number, SudokuGrid { cells, boxes })| Sudoku {
            shape: Shape { boxes },
            givens: cells,
            place_in_file: (number, count),
            coordinates: Coordinates::on_grid(notation),
        };
        let is_asked_for =
            |(number, _): &(usize, _)| self.puzzle.is_none_or(|asked| asked == *number);
        Ok((1..).zip(grids).filter(is_asked_for).map(sudoku).collect())
    }
}

impl Puzzle for Sudoku {
    fn rules_for_paper(&self, _: Method) -> Option<String> {
        Some("In their natural order, cells go row by row, and digits upwards.".into())
    }

    fn title(&self) -> String {
        let name = format!("{} sudoku", self.shape.grid());
        match self.place_in_file {
            (_, 1) => name,
            (number, count) => format!("{name} {} of {}", separated(number), separated(count)),
        }
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        watch(self.csp(method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        answers::format_answer(answer, self.shape, format)
    }
}
