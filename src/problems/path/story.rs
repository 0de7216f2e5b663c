//! How one path problem looks and sounds.

use anyhow::{Result, ensure};

use super::{Path, PathMove, Rules, Walk};
use crate::player::{Account, Code};
use crate::scene::{Cell, Pattern, Piece, Size, Square};

/// The words and pieces that [`Walk`] needs to explain itself.
pub(crate) trait Story: Rules + Sized {
    /// Pseudocode whose marks are called `visited`. Its flags are the bugs and `warnsdorff`.
    const LISTING: &str;
    /// What a square must be for one move to reach it, such as "next to".
    const WITHIN_REACH: &str;

    fn question(&self) -> String;

    /// The sentence for the step that the walk has just taken.
    fn advance(walk: &Walk<Self>, step: PathMove) -> String;

    /// Why [`Rules::admits`] refuses this step, if it does.
    fn barrier(&self, _path: &Path, _step: PathMove) -> Option<Account<PathMove>> {
        None
    }

    /// What the path did on a square after so many moves: it completes "Row 1, column 2 …".
    fn earlier_visit(&self, moves: usize) -> String;

    /// The sentence for a path that has just given up this square.
    fn retreat(&self, path: &Path, from: Square) -> String;

    /// What a path that can go no further amounts to: a solution or a failure.
    fn outcome(&self, path: &Path) -> Account<PathMove>;

    fn pattern(&self) -> Pattern {
        Pattern::Chequered
    }

    /// The most characters that a square may have to show.
    fn text_width(&self) -> usize {
        1
    }

    /// The square with no path on it.
    fn cell(&self, square: Square) -> Cell;

    /// What stands where the path was after so many moves, in place of what is on the square.
    fn footprint(&self, _path: &Path, _moves: usize) -> Option<Piece> {
        None
    }

    /// A character or two for the tree.
    fn label(&self, step: PathMove) -> String;

    fn phrase(&self, step: PathMove) -> String {
        step.square().to_string()
    }

    /// The name of the choice that makes the path so many moves long.
    fn level(&self, moves: usize) -> String {
        format!("move {moves}")
    }

    /// The listing's own flags.
    fn flags(&self) -> &[&str] {
        &[]
    }

    /// Adds the locals of the call that tries `step` after so many squares.
    fn locals(&self, code: Code, _squares: usize, _step: PathMove, _barred: bool) -> Code {
        code
    }
}

/// Refuses a square that an option has put off the board.
pub(crate) fn on_board(option: &str, square: Square, size: Size) -> Result<Square> {
    let Square { row, col } = square;
    ensure!(
        size.contains(square),
        "--{option} {row},{col} is off the {size} board: rows run from 0 to {}, and columns to {}",
        size.rows - 1,
        size.cols - 1
    );
    Ok(square)
}
