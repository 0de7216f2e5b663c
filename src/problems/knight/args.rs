//! The knight's command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::lookahead::Lookahead;
use super::obstacle::{SMALL, obstacle};
use super::rules::Knight;
use super::splice;
use crate::player::{Player, watch};
use crate::problems::marking::AnswerReader;
use crate::problems::path::{self, Walk};
use crate::problems::{Answers, Format, Method, Order, Puzzle, Tally};
use crate::scene::{Size, Square};

const LARGEST: usize = 64;

#[derive(Args, Clone, Debug)]
pub(crate) struct KnightArgs {
    /// The board: N or ROWSxCOLUMNS, each from 1 to 64
    #[arg(default_value = "5", value_parser = board, allow_negative_numbers = true)]
    size: Size,
    /// Where the knight starts
    #[arg(long, value_name = "R,C", default_value = "0,0", allow_hyphen_values = true)]
    start: Square,
    /// End one move away from the start
    #[arg(long)]
    closed: bool,
}

fn board(text: &str) -> Result<Size, String> {
    let size: Size = text.parse()?;
    let fits = [size.rows, size.cols].iter().all(|side| (1..=LARGEST).contains(side));
    fits.then_some(size).ok_or(format!("each side must be from 1 to {LARGEST}"))
}

impl KnightArgs {
    pub(crate) fn load(self) -> Result<Arc<dyn Puzzle>> {
        let knight = Arc::new(Knight {
            size: self.size,
            start: path::on_board("start", self.start, self.size)?,
            closed: self.closed,
        });
        Ok(Arc::new(knight))
    }
}

impl Puzzle for Arc<Knight> {
    fn title(&self) -> String {
        let kind = if self.closed { "closed " } else { "" };
        format!("{} {kind}knight's tour", self.size)
    }

    fn player(&self, method: Method) -> Box<dyn Player> {
        watch(Walk::new(self.clone(), method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let numbered = |tour: &[Square]| path::table(self.size, tour, |moves| moves.to_string());
        path::format_answer(self.size, answer, format, numbered)
    }

    fn obstacle(&self) -> Option<String> {
        obstacle(self)
    }

    fn fast_answers(&self, limit: Option<u64>) -> Option<Answers<'_>> {
        let solver = if limit.is_some() && self.size.area() > SMALL && obstacle(self).is_none() {
            Lookahead::starting_with(self, splice::tour(self))
        } else {
            Lookahead::in_order(self)
        };
        Some(solver.answers())
    }

    fn fast_count(&self, tally: Tally) -> Option<Result<u64>> {
        let count = || path::count(Lookahead::in_order(self), tally);
        Some(Ok(obstacle(self).map_or_else(count, |_| 0)))
    }

    fn size(&self) -> Option<usize> {
        (self.size.rows == self.size.cols).then_some(self.size.rows)
    }

    fn methods_to_compare(&self) -> Vec<Method> {
        let warnsdorff = Method { order: Some(Order::Warnsdorff), ..Method::default() };
        vec![Method::default(), warnsdorff]
    }

    fn answer_reader(&self) -> Option<&dyn AnswerReader> {
        Some(self)
    }
}
