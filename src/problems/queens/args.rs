//! The queens' command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;

use super::rules::{By, LARGEST, Rules};
use super::solver::Queens;
use super::{answers, constrained, sentences};
use crate::player::{Answer, Player, watch};
use crate::problems::{Answers, Format, Method, Puzzle, constraints};
use crate::scene::Square;

/// Up to this size, the first answer is the one that plain backtracking finds.
const LARGEST_IN_ORDER: usize = 30;

#[derive(Args, Clone, Debug)]
pub(crate) struct QueensArgs {
    /// The side of the board, from 1 to 64
    #[arg(default_value = "8", value_parser = side, allow_negative_numbers = true)]
    n: usize,
    /// Fill the board one row, or one column, at a time
    #[arg(long, default_value = "rows")]
    by: By,
    /// A queen that is there from the start (repeatable)
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    given: Vec<Square>,
}

fn side(text: &str) -> Result<usize, String> {
    let n = text.parse().ok().filter(|n| (1..=LARGEST).contains(n));
    n.ok_or(format!("N must be a whole number from 1 to {LARGEST}"))
}

impl QueensArgs {
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let n = self.n;
        for given in &self.given {
            ensure!(
                given.row < n && given.col < n,
                "--given {},{} is off the {n}×{n} board: rows and columns run from 0 to {}",
                given.row,
                given.col,
                n - 1
            );
        }
        Ok(Arc::new(QueensPuzzle(Arc::new(Rules::new(
            n,
            self.by,
            &self.given,
        )))))
    }
}

struct QueensPuzzle(Arc<Rules>);

impl Puzzle for QueensPuzzle {
    fn title(&self) -> String {
        format!("{}-queens", self.0.n)
    }

    fn player(&self, method: Method) -> Box<dyn Player> {
        if !method.is_plain() {
            return self.contestant(method);
        }
        watch(Queens::new(self.0.clone()))
    }

    fn contestant(&self, method: Method) -> Box<dyn Player> {
        match method.bug {
            Some(_) => self.player(method),
            None => watch(constrained::search(&self.0, method)),
        }
    }

    fn rivals(&self) -> Vec<Method> {
        constraints::rivals()
    }

    fn fast_answers(&self, limit: Option<u64>) -> Option<Answers<'_>> {
        (limit.is_some() && self.0.n > LARGEST_IN_ORDER).then(|| constrained::any_answers(&self.0))
    }

    fn spell(&self, answer: &[usize], format: Format) -> String {
        answers::spell(answer, format)
    }

    fn offers(&self, _: Format) -> bool {
        true
    }

    fn obstacle(&self) -> Option<String> {
        sentences::clash(&self.0)
    }

    fn symmetry(&self) -> Option<fn(&[usize]) -> Answer> {
        self.0.givens.is_empty().then_some(answers::representative)
    }

    fn size(&self) -> Option<usize> {
        Some(self.0.n)
    }
}
