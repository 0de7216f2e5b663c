//! The queens' command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;
use num_bigint::BigUint;

use super::faulty::Fault;
use super::rules::{By, LARGEST, Rules};
use super::solver::Queens;
use super::{answers, constrained, count, search_spaces, sentences};
use crate::player::{Answer, Player, watch, watch_search};
use crate::problems::marking::AnswerReader;
use crate::problems::shared::csp;
use crate::problems::{Answers, Format, Method, Puzzle, Tally};
use crate::scene::Square;
use crate::search::Search;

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
        Ok(Arc::new(QueensPuzzle(Arc::new(Rules::new(n, self.by, &self.given)))))
    }
}

struct QueensPuzzle(Arc<Rules>);

impl Puzzle for QueensPuzzle {
    fn title(&self) -> String {
        format!("{}-queens", self.0.n)
    }

    fn player(&self, method: Method) -> Box<dyn Player> {
        match method.bug {
            Some(bug) => watch(Queens::with_fault(self.0.clone(), Fault::new(bug))),
            None if method.is_plain() && !method.counts_checks => {
                watch_search(Search::new(Queens::new(self.0.clone())).skipping(Queens::subtree))
            }
            None => watch(constrained::search(&self.0, method)),
        }
    }

    fn search_spaces(&self) -> Vec<(&'static str, BigUint)> {
        search_spaces::search_spaces(&self.0)
    }

    fn methods_to_compare(&self) -> Vec<Method> {
        csp::methods_to_compare()
    }

    fn fast_answers(&self, limit: Option<u64>) -> Option<Answers<'_>> {
        let rules = &self.0;
        if limit.is_some() && rules.n > LARGEST_IN_ORDER {
            return Some(constrained::any_answers(rules));
        }
        let givens: Vec<_> = rules.givens.iter().map(|&given| rules.orient(given)).collect();
        let by_row = |cols: Vec<usize>| {
            let queens = (0..).zip(cols).map(|(row, col)| rules.orient(Square::new(row, col)));
            answers::of(rules.n, &queens.collect::<Vec<_>>())
        };
        Some(Box::new(count::Solutions::new(rules.n, &givens).map(by_row)))
    }

    fn check_countable(&self) -> Result<()> {
        ensure!(
            self.0.n <= count::LARGEST,
            "count takes queens up to {}, which already needs decades; for one answer, try: unchoose solve queens {}",
            count::LARGEST,
            self.0.n
        );
        Ok(())
    }

    fn fast_count(&self, Tally { unique, progress }: Tally) -> Option<Result<u64>> {
        Some(Ok(if unique {
            count::unique(self.0.n, progress)
        } else {
            count::solutions(self.0.n, &self.0.givens, progress)
        }))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        answers::format_answer(answer, format)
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

    fn answer_reader(&self) -> Option<&dyn AnswerReader> {
        Some(&*self.0)
    }
}
