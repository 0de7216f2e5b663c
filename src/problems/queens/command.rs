//! The queens' command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Args;

use super::board::LARGEST;
use super::{By, Chessboard, FaultyQueens, Queens, answers, search_spaces};
use crate::player::{Player, watch, watch_search};
use crate::problems::{Bug, Facts, Form, Format, Method, Puzzle, naming_defaults};
use crate::scene::Square;
use crate::search::{CountSubtree, Search};
use crate::text::{Coordinates, Notation, TypedSquare};

const USUAL_SIDE: usize = 8;

pub(crate) const FACTS: Facts = Facts {
    bugs: &[
        Bug::SkipUndo,
        Bug::PartialUndo,
        Bug::ExtraUndo,
        Bug::SharedSolution,
        Bug::OneDiagonal,
        Bug::ShortLoop,
    ],
    formats: &[Format::Board, Format::Line, Format::Json, Format::Grid],
    has_languages: true,
    has_chessboard: true,
    log_fields: &["row", "col"],
    symmetry: Some(answers::representative),
    search_spaces: search_spaces::search_spaces,
    ..Facts::of_csp("queens")
};

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct QueensArgs {
    /// The side of the board, from 1 to 64
    #[arg(value_parser = side, allow_negative_numbers = true)]
    n: Option<usize>,
    /// Fill the board one row, or one column, at a time
    #[arg(long)]
    by: Option<By>,
    /// A queen that is there from the start, such as 2,3 or d6 (repeatable)
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    given: Vec<TypedSquare>,
}

fn side(text: &str) -> Result<usize, String> {
    let n = text.parse().ok().filter(|n| (1..=LARGEST).contains(n));
    n.ok_or(format!("N must be a whole number from 1 to {LARGEST}"))
}

impl QueensArgs {
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.value("n", &mut self.n, USUAL_SIDE, side);
        form.choice("--by", &mut self.by, Some(By::Rows), |_| true);
        form.squares("--given", &mut self.given);
    }

    /// With `count_subtree`, plain backtracking jumps over billions of steps.
    pub(crate) fn load(
        &self,
        notation: Notation,
        count_subtree: CountSubtree<Queens>,
    ) -> Result<QueensPuzzle> {
        let n = self.n.unwrap_or(USUAL_SIDE);
        let coordinates = Coordinates::on_chessboard(notation, n);
        let read =
            |&given| coordinates.read_within(given, [n, n]).map(|[row, col]| Square::new(row, col));
        let givens: Result<Vec<_>, _> = self.given.iter().map(read).collect();
        let givens = givens.map_err(|cause| anyhow!("--given {cause}"))?;
        let chessboard =
            Chessboard { coordinates, ..Chessboard::new(n, self.by.unwrap_or(By::Rows), &givens) }
                .into();
        Ok(QueensPuzzle { chessboard, count_subtree })
    }
}

pub(crate) struct QueensPuzzle {
    pub(crate) chessboard: Arc<Chessboard>,
    count_subtree: CountSubtree<Queens>,
}

impl Puzzle for QueensPuzzle {
    fn title(&self) -> String {
        format!("{}-queens", self.chessboard.n)
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        let chessboard = self.chessboard.clone();
        match method.bug {
            Some(bug) => watch(FaultyQueens::new(chessboard, bug)),
            None if method.is_plain() && !method.counts_checks => {
                watch_search(Search::new(Queens::new(chessboard)).skipping(self.count_subtree))
            }
            None => watch(chessboard.csp(method)),
        }
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        answers::format_answer(answer, format)
    }

    fn size(&self) -> Option<usize> {
        Some(self.chessboard.n)
    }

    fn has_givens(&self) -> bool {
        !self.chessboard.givens.is_empty()
    }
}
