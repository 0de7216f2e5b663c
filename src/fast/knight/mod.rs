//! Knight's tours: why a board has none, one tour at once, and all of them with foresight.

mod cover;
mod lookahead;
mod obstacle;
mod splice;

use anyhow::Result;

use super::{FastSolver, Tally, path};
use crate::player::{Answers, Move};
use crate::problems::knight::Knight;
use lookahead::Lookahead;
use obstacle::{SMALL, obstacle};

impl FastSolver for Knight {
    fn obstacle(&self) -> Option<String> {
        obstacle(self)
    }

    fn answers(&self, placed: &[Move], limit: Option<u64>) -> Option<Answers<'_>> {
        let solver = if limit.is_some() && self.path.size.area() > SMALL && obstacle(self).is_none()
        {
            Lookahead::starting_with(self, splice::tour(self, placed).unwrap_or_default())
        } else {
            Lookahead::in_order(self)
        };
        Some(path::after(solver, placed).answers())
    }

    fn count(&self, placed: &[Move], tally: Tally) -> Option<Result<u64>> {
        let count = || path::count(path::after(Lookahead::in_order(self), placed), tally);
        Some(Ok(obstacle(self).map_or_else(count, |_| 0)))
    }
}
