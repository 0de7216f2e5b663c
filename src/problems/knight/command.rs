//! The knight's command line, and the puzzle that it names.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Args;

use super::rules::Knight;
use crate::player::{Player, watch};
use crate::problems::shared::path;
use crate::problems::{Facts, Form, Format, Method, Order, Puzzle, naming_defaults};
use crate::scene::{Size, Square};
use crate::text::listed;
use crate::text::{Coordinates, Notation, TypedSquare};

const LARGEST: usize = 64;

const USUAL_SIDE: usize = 5;

pub(crate) const FACTS: Facts = Facts {
    orders: &[Order::Natural, Order::Warnsdorff],
    methods_to_compare: &[
        Method::PLAIN,
        Method { order: Some(Order::Warnsdorff), ..Method::PLAIN },
    ],
    has_chessboard: true,
    log_fields: &["row", "col"],
    ..Facts::named("knight")
};

#[derive(Args, Clone, Debug, Default)]
#[command(mut_args = naming_defaults(|form| Self::default().fields(form)))]
pub(crate) struct KnightArgs {
    /// The board: N or ROWSxCOLUMNS, each from 1 to 64
    #[arg(value_parser = board, allow_negative_numbers = true)]
    size: Option<Size>,
    /// Where the knight starts, such as 2,3 or d6
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    start: Option<TypedSquare>,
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
        form.square("--start", &mut self.start, "the top left");
        form.flag("--closed", &mut self.closed);
    }

    pub(crate) fn load(&self, notation: Notation) -> Result<Knight> {
        let size = self.size.unwrap_or(Size::new(USUAL_SIDE, USUAL_SIDE));
        let coordinates = Coordinates::on_chessboard(notation, size.rows);
        let start = self.start.map(|start| coordinates.read_within(start, [size.rows, size.cols]));
        let [row, col] =
            start.transpose().map_err(|cause| anyhow!("--start {cause}"))?.unwrap_or_default();
        let mut knight = Knight::new(size, Square::new(row, col), self.closed);
        knight.path.coordinates = coordinates;
        Ok(knight)
    }
}

impl Puzzle for Knight {
    fn rules_for_paper(&self, _: Method) -> Option<String> {
        let moves = self.path.headings.iter().map(|heading| format!("{:?}", heading.offset()));
        Some(format!("In their natural order, the moves go (down, right) by {}.", listed(moves)))
    }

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
