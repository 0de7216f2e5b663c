//! The knight's command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;

use super::rules::Knight;
use crate::player::{Player, watch};
use crate::problems::shared::path;
use crate::problems::{Facts, Form, Format, Method, Order, Puzzle, naming_defaults};
use crate::scene::{Size, Square};
use crate::text::typed_square;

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
        let start = self.start.unwrap_or_default();
        ensure!(
            size.contains(start),
            "--start {} is off the {size} board: rows run from 0 to {}, and columns to {}",
            typed_square(start.pair()),
            size.rows - 1,
            size.cols - 1
        );
        Ok(Knight::new(size, start, self.closed))
    }
}

impl Puzzle for Knight {
    fn title(&self) -> String {
        let kind = if self.closed { "closed " } else { "" };
        format!("{} {kind}knight's tour", self.path.size)
    }

    fn search(self: Arc<Self>, method: Method) -> Box<dyn Player> {
        watch(self.with_method(method))
    }

    fn format_answer(&self, answer: &[usize], format: Format) -> String {
        let numbered =
            |tour: &[Square]| path::table(self.path.size, tour, |moves| moves.to_string());
        path::format_answer(self.path.size, answer, format, numbered)
    }

    fn size(&self) -> Option<usize> {
        let Size { rows, cols } = self.path.size;
        (rows == cols).then_some(rows)
    }
}
