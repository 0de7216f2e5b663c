//! The list of problems.

use std::sync::Arc;

use anyhow::Result;
use clap::Subcommand;

use crate::problems::{self, Puzzle};

#[derive(Subcommand)]
pub(super) enum ProblemArgs {
    /// Put N queens on a board so that none attacks another
    Queens(problems::queens::QueensArgs),
    /// Fill a grid so that each row, column and box holds every digit once
    Sudoku(problems::sudoku::SudokuArgs),
    /// Colour a map or a graph so that no two neighbours match
    Color(problems::color::ColorArgs),
    /// List every subset of some items
    Subsets(problems::sequences::SubsetsArgs),
    /// List every order of some items
    Permutations(problems::sequences::PermutationsArgs),
    /// Find every way to add some numbers up to a target
    CombinationSum(problems::sequences::CombinationSumArgs),
    /// Break a text into words
    WordBreak(problems::sequences::WordBreakArgs),
    /// Take a knight to every square of a board exactly once
    Knight(problems::knight::KnightArgs),
    /// Find a way through a maze
    Maze(problems::maze::MazeArgs),
    /// Spell a word along neighbouring cells of a grid
    WordSearch(problems::word_search::WordSearchArgs),
}

impl ProblemArgs {
    pub(super) fn load(self) -> Result<Arc<dyn Puzzle>> {
        match self {
            Self::Queens(args) => args.load(),
            Self::Sudoku(args) => args.load(),
            Self::Color(args) => args.load(),
            Self::Subsets(args) => args.load(),
            Self::Permutations(args) => args.load(),
            Self::CombinationSum(args) => args.load(),
            Self::WordBreak(args) => args.load(),
            Self::Knight(args) => args.load(),
            Self::Maze(args) => args.load(),
            Self::WordSearch(args) => args.load(),
        }
    }
}
