//! The only list of problems. It joins each to its parts in `fast/` and `check/`.

use std::sync::Arc;

use anyhow::Result;
use clap::{Command, Subcommand};

use super::grammar;
use super::own_program::load_program;
use crate::check::{AnswerReader, KnapsackReader, ListReader, PathReader, SubsetSumReader};
use crate::fast;
use crate::fast::{FastSolver, FastWordSearch};
use crate::input::Notes;
use crate::problems::{
    Facts, Form, Puzzle, color, combination_sum, hamiltonian, knapsack, knight, maze, permutations,
    queens, subset_sum, subsets, sudoku, word_break, word_search,
};
use crate::program;
use crate::text::{Notation, listed};

#[derive(Subcommand, Clone)]
pub(crate) enum ProblemArgs {
    /// Put N queens on a board so that none attacks another
    Queens(queens::QueensArgs),
    /// Fill a grid so that each row, column and box holds every digit once
    Sudoku(sudoku::SudokuArgs),
    /// Colour a map or a graph so that no two neighbours match
    Color(color::ColorArgs),
    /// List every subset of some items
    Subsets(subsets::SubsetsArgs),
    /// List every order of some items
    Permutations(permutations::PermutationsArgs),
    /// Find every way to add some numbers up to a target
    CombinationSum(combination_sum::CombinationSumArgs),
    /// Break a text into words
    WordBreak(word_break::WordBreakArgs),
    /// Take a knight to every square of a board exactly once
    Knight(knight::KnightArgs),
    /// Find a way through a maze
    Maze(maze::MazeArgs),
    /// Spell a word along neighbouring cells of a grid
    WordSearch(word_search::WordSearchArgs),
    /// Find every subset of some numbers that adds up to a target
    SubsetSum(subset_sum::SubsetSumArgs),
    /// Find a cycle that visits every vertex of a graph once
    Hamiltonian(hamiltonian::HamiltonianArgs),
    /// Pack the most value into a sack, by branch and bound
    Knapsack(knapsack::KnapsackArgs),
    /// Step through a program of your own, as `unchoose run --save` kept it
    Recording(program::RecordingArgs),
    /// From another crate, so no command line names it.
    #[command(skip)]
    Custom(Arc<dyn Puzzle>),
}

/// One puzzle, with what solves it quickly and what reads a student's answers to it.
#[derive(Clone)]
pub(super) struct Parts {
    pub(super) puzzle: Arc<dyn Puzzle>,
    pub(super) fast: Option<Arc<dyn FastSolver>>,
    pub(super) reader: Option<Arc<dyn AnswerReader>>,
    /// The same puzzle, if it is a user's own program.
    pub(super) program: Option<Arc<program::RecordedProgram>>,
}

impl Parts {
    /// The engine solves it, and nothing checks answers to it.
    fn plain(puzzle: Arc<dyn Puzzle>) -> Self {
        Self { puzzle, fast: None, reader: None, program: None }
    }

    fn new(
        puzzle: Arc<dyn Puzzle>,
        fast: Arc<dyn FastSolver>,
        reader: Arc<dyn AnswerReader>,
    ) -> Self {
        Self { puzzle, fast: Some(fast), reader: Some(reader), program: None }
    }

    /// For a puzzle that is its own fast solver.
    fn of<P: Puzzle + FastSolver + Clone + 'static, R: AnswerReader + 'static>(
        puzzle: P,
        reader: impl FnOnce(P) -> R,
    ) -> Self {
        let reader = Arc::new(reader(puzzle.clone()));
        let puzzle = Arc::new(puzzle);
        Self::new(puzzle.clone(), puzzle, reader)
    }
}

impl ProblemArgs {
    /// Each problem, with its built-in example.
    pub(crate) fn all() -> Vec<Self> {
        vec![
            Self::Queens(Default::default()),
            Self::Sudoku(Default::default()),
            Self::Color(Default::default()),
            Self::Subsets(Default::default()),
            Self::Permutations(Default::default()),
            Self::CombinationSum(Default::default()),
            Self::WordBreak(Default::default()),
            Self::Knight(Default::default()),
            Self::Maze(Default::default()),
            Self::WordSearch(Default::default()),
            Self::SubsetSum(Default::default()),
            Self::Hamiltonian(Default::default()),
            Self::Knapsack(Default::default()),
            Self::Recording(Default::default()),
        ]
    }

    pub(crate) fn facts(&self) -> &'static Facts {
        match self {
            Self::Queens(_) => &queens::FACTS,
            Self::Sudoku(_) => &sudoku::FACTS,
            Self::Color(_) => &color::FACTS,
            Self::Subsets(_) => &subsets::FACTS,
            Self::Permutations(_) => &permutations::FACTS,
            Self::CombinationSum(_) => &combination_sum::FACTS,
            Self::WordBreak(_) => &word_break::FACTS,
            Self::Knight(_) => &knight::FACTS,
            Self::Maze(_) => &maze::FACTS,
            Self::WordSearch(_) => &word_search::FACTS,
            Self::SubsetSum(_) => &subset_sum::FACTS,
            Self::Hamiltonian(_) => &hamiltonian::FACTS,
            Self::Knapsack(_) => &knapsack::FACTS,
            Self::Recording(_) => &program::FACTS,
            Self::Custom(_) => &const { Facts::named("your own") },
        }
    }

    pub(super) fn fields(&mut self, form: &mut Form) {
        match self {
            Self::Queens(args) => args.fields(form),
            Self::Sudoku(args) => args.fields(form),
            Self::Color(args) => args.fields(form),
            Self::Subsets(args) => args.fields(form),
            Self::Permutations(args) => args.fields(form),
            Self::CombinationSum(args) => args.fields(form),
            Self::WordBreak(args) => args.fields(form),
            Self::Knight(args) => args.fields(form),
            Self::Maze(args) => args.fields(form),
            Self::WordSearch(args) => args.fields(form),
            Self::SubsetSum(args) => args.fields(form),
            Self::Hamiltonian(args) => args.fields(form),
            Self::Knapsack(args) => args.fields(form),
            Self::Recording(args) => args.fields(form),
            Self::Custom(_) => {}
        }
    }

    /// Each puzzle of the input. There is at least one.
    pub(super) fn load(&self, notation: Notation, notes: &mut Notes) -> Result<Vec<Parts>> {
        Ok(vec![match self {
            Self::Queens(args) => {
                let puzzle = Arc::new(args.load(notation, fast::count_subtree)?);
                Parts::new(puzzle.clone(), puzzle.chessboard.clone(), puzzle.chessboard.clone())
            }
            Self::Sudoku(args) => {
                let parts = |sudoku: Arc<sudoku::Sudoku>| {
                    Parts::new(sudoku.clone(), sudoku.clone(), sudoku)
                };
                return Ok(args
                    .load(notation, notes, fast::count_sudokus)?
                    .into_iter()
                    .map(Arc::new)
                    .map(parts)
                    .collect());
            }
            Self::Color(args) => {
                let puzzle = Arc::new(args.load(notes)?);
                let mut parts = Parts::new(puzzle.clone(), puzzle.clone(), puzzle.clone());
                // It knows nothing of an opening.
                parts.fast.take_if(|_| !puzzle.opening.is_empty());
                parts
            }
            Self::Subsets(args) => {
                let puzzle = Arc::new(args.load(notation, notes)?);
                let start = puzzle.start.clone();
                Parts::new(puzzle, Arc::new(start.clone()), Arc::new(ListReader::from(start)))
            }
            Self::Permutations(args) => Parts::of(args.load(notation)?, ListReader::from),
            Self::CombinationSum(args) => Parts::of(args.load(notation)?, ListReader::from),
            Self::WordBreak(args) => Parts::of(args.load(notation, notes)?, ListReader::from),
            Self::Knight(args) => Parts::of(args.load(notation)?, |start| PathReader {
                start,
                with_method: knight::Knight::with_method,
            }),
            Self::Maze(args) => Parts::of(args.load(notation, notes)?, |start| PathReader {
                start,
                with_method: maze::Maze::with_method,
            }),
            Self::WordSearch(args) => {
                let parts = |start: word_search::WordSearch| {
                    let (puzzle, fast) =
                        (Arc::new(start.clone()), Arc::new(FastWordSearch::new(start.clone())));
                    Parts::new(
                        puzzle,
                        fast,
                        Arc::new(PathReader { start, with_method: |start, _| start.clone() }),
                    )
                };
                return Ok(args.load(notation, notes)?.into_iter().map(parts).collect());
            }
            Self::SubsetSum(args) => Parts::of(args.load(notation)?, SubsetSumReader::from),
            Self::Hamiltonian(args) => Parts::of(args.load(notation, notes)?, |start| start),
            Self::Knapsack(args) => {
                let start = args.load(notation)?;
                Parts {
                    reader: Some(Arc::new(KnapsackReader::from(start.clone()))),
                    ..Parts::plain(Arc::new(start))
                }
            }
            Self::Recording(args) => {
                let program = load_program(args)?;
                Parts { program: Some(program.clone()), ..Parts::plain(program) }
            }
            Self::Custom(puzzle) => Parts::plain(puzzle.clone()),
        }])
    }

    /// The file that `--random` makes up, if it was given.
    pub(crate) fn generated(&self) -> Result<Option<String>> {
        match self {
            Self::Sudoku(args) => args.generated(fast::count_sudokus),
            Self::Color(args) => args.generated(),
            Self::Maze(args) => args.generated(),
            _ => Ok(None),
        }
    }

    /// Where the usual example would not tell the methods apart, takes one that does.
    pub(super) fn take_race_example(&mut self) {
        if let Self::WordBreak(args) = self {
            args.take_race_example();
        }
    }

    /// Clap's definition of this problem's arguments and search options.
    pub(crate) fn command(&self) -> Command {
        grammar::problems().find_subcommand(self.facts().name).cloned().unwrap_or_default()
    }
}

/// The names of the problems of which this holds, as a list in a sentence.
pub(crate) fn problems_that(holds: impl Fn(&Facts) -> bool) -> String {
    let facts = ProblemArgs::all().into_iter().map(|problem| problem.facts());
    listed(facts.filter(|facts| holds(facts)).map(|facts| facts.name))
}
