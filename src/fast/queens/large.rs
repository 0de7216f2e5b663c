//! Answers for boards on which plain backtracking would take years.
//!
//! Forward checking with the fewest squares first usually needs a few hundred steps, but now and
//! then an early mistake costs millions. Searches that differ a little are rarely unlucky together,
//! so four take turns, and the first to get anywhere goes on alone.

use std::sync::Arc;

use crate::player::{Answers, Inspect};
use crate::problems::queens::{By, Chessboard};
use crate::problems::{Method, Order, Pick, Strategy};
use crate::search::{Event, Search};

/// Every answer, in an order that is the same on every run.
pub(super) fn any_answers(chessboard: &Chessboard) -> Answers<'static> {
    let variants =
        [By::Rows, By::Columns].into_iter().flat_map(|by| [(by, Order::Natural), (by, Order::Lcv)]);
    let start = |(by, order)| {
        let method = Method {
            strategy: Some(Strategy::Forward),
            pick: Some(Pick::Mrv),
            order: Some(order),
            ..Method::PLAIN
        };
        Search::new(Arc::new(Chessboard::new(chessboard.n, by, &chessboard.givens)).csp(method))
    };
    let mut searches: Vec<_> = variants.map(start).collect();
    Box::new(std::iter::from_fn(move || {
        let mut turn = 0;
        while searches[turn].step()? != Event::Solution {
            turn = (turn + 1) % searches.len();
        }
        searches.swap(0, turn);
        searches.truncate(1);
        Some(searches[0].problem().answer())
    }))
}
