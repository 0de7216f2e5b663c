//! The knight's command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::rules::Knight;
use crate::player::{Player, watch};
use crate::problems::path::{self, Walk};
use crate::problems::{Facts, Form, Format, Method, Order, Puzzle, naming_defaults};
use crate::scene::{Size, Square};

const LARGEST: usize = 64;

const USUAL_SIDE: usize = 5;

pub(crate) const FACTS: Facts = Facts {
    orders: &[Order::Natural, Order::Warnsdorff],
    methods_to_compare: &[
        Method::PLAIN,
        Method { order: Some(Order::Warnsdorff), ..Method::PLAIN },
    ],
    log_fields: &["row", "col"],
    ..Facts::named("knight")
};

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct KnightArgs {
    /// The board: N or ROWSxCOLUMNS, each from 1 to 64
    #[arg(value_parser = board, allow_negative_numbers = true)]
    size: Option<Size>,
    /// Where the knight starts
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    start: Option<Square>,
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
    pub(crate) fn fields(&mut self, form: &mut Form) {
        form.size("size", &mut self.size, USUAL_SIDE, board);
        form.square("--start", &mut self.start, "0,0");
        form.flag("--closed", &mut self.closed);
    }

    pub(crate) fn load(&self) -> Result<Knight> {
        let size = self.size.unwrap_or(Size::new(USUAL_SIDE, USUAL_SIDE));
        let start = path::on_board("start", self.start.unwrap_or_default(), size)?;
        Ok(Knight { size, start, closed: self.closed })
    }
}

impl Puzzle for Knight {
    fn title(&self) -> String {
        let kind = if self.closed { "closed " } else { "" };
        format!("{} {kind}knight's tour", self.size)
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        watch(Walk::new(self, method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let numbered = |tour: &[Square]| path::table(self.size, tour, |moves| moves.to_string());
        path::format_answer(self.size, answer, format, numbered)
    }

    fn size(&self) -> Option<usize> {
        (self.size.rows == self.size.cols).then_some(self.size.rows)
    }
}
