//! Recognising queens or a sudoku without being told.

use super::finding::sample;
use super::game::{Game, GameBoard, Placement, QUEENS};
use crate::problems::sudoku::{Shape, symbol};
use crate::program::run::Run;
use crate::scene::Grid;

impl GameBoard {
    pub(crate) fn plain(run: &Run) -> Option<Self> {
        let mut sudokus =
            [9, 4, 6, 16].into_iter().filter_map(|side| Self::find(run, Game::Sudoku, side, 0));
        let queens = || {
            queens_sides(run).into_iter().find_map(|side| Self::find(run, Game::Queens, side, 0))
        };
        sudokus
            .find(|board| board.is_sudoku(run))
            .or_else(|| queens().filter(|board| board.is_queens(run)))
    }

    fn is_sudoku(&self, run: &Run) -> bool {
        let is_said = self.side == 9 || speaks_of(run, "sudoku");
        let deepest = sample(run, 0).max_by_key(|&id| run.call(id).depth).filter(|_| !is_said);
        let (pieces, shape) = (self.at_start(run, deepest.unwrap_or(0)), Shape::of_side(self.side));
        let clash = |a: &Placement, b: &Placement| {
            a.square != b.square
                && a.digit == b.digit
                && shape.shared_unit(a.square, b.square).is_some()
        };
        self.at_start(run, 0).len() + 1 >= self.side
            && !pieces.iter().any(|a| pieces.iter().any(|b| clash(a, b)))
            && (is_said || sample(run, 0).any(|id| run.call(id).forks.len() == self.side))
    }

    fn is_queens(&self, run: &Run) -> bool {
        let is_queen = |piece: &Placement| QUEENS.contains(&piece.slot.text.as_str());
        speaks_of(run, "queen")
            || sample(run, 0).any(|id| self.at_start(run, id).iter().any(is_queen))
            || self.keeps_rules(run, 0) && sample(run, 0).any(|id| run.call(id).depth >= 3)
    }

    /// What follows `--as` to name this puzzle.
    pub(crate) fn arguments(&self, run: &Run) -> String {
        let mut cells = Grid::from_fn(self.size(), |_| '.');
        self.at_start(run, 0).iter().for_each(|given| cells[given.square] = symbol(given.digit));
        match self.game {
            Game::Queens => format!("queens {}", self.side),
            Game::Sudoku => format!("sudoku {}", String::from_iter(cells.cells())),
        }
    }
}

fn speaks_of(run: &Run, word: &str) -> bool {
    run.outline
        .lines
        .iter()
        .chain([&run.outline.file])
        .any(|line| line.to_lowercase().contains(word))
}

/// The turns of the loop, and one more in case that is the bug. The likelier comes first.
fn queens_sides(run: &Run) -> Vec<usize> {
    let began = run.calls[0].began;
    let turns = sample(run, 0).map(|id| run.call(id).forks.len()).max().unwrap_or(0);
    let is_stated = |side| {
        run.variables(0, began)
            .iter()
            .any(|variable| run.history.size(variable.value, began) == side as i64)
    };
    let is_short = run.answers.is_empty() && is_stated(turns + 1) && !is_stated(turns);
    let mut sides = if is_short { vec![turns + 1, turns] } else { vec![turns, turns + 1] };
    sides.retain(|&side| (4..=64).contains(&side) && (side == turns || is_stated(side)));
    sides
}
