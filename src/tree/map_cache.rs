//! Keeping the maps of one search up to date, a slice of work at a time.

use super::{Map, MapView, Mapper};
use crate::player::Player;
use crate::search::Budget;

/// It saves time, and never changes what is shown.
#[derive(Default)]
pub(crate) struct MapCache(Vec<Mapper>);

impl MapCache {
    /// Paints these views up to the player's step, and forgets all others.
    pub(crate) fn work(&mut self, player: &dyn Player, views: &[MapView], budget: Budget) {
        self.0.retain(|mapper| views.contains(&mapper.view()));
        for &view in views {
            if self.mapper(view).is_none() {
                self.0.push(Mapper::new(player, view));
            }
        }
        let share = budget.left() / self.0.len().max(1) as u32;
        for mapper in &mut self.0 {
            mapper.work(player.position().totals.steps, Budget::of(share));
        }
    }

    pub(crate) fn is_ready(&self, views: &[MapView], now: u64) -> bool {
        views.iter().all(|&view| self.mapper(view).is_some_and(|mapper| mapper.has_reached(now)))
    }

    pub(crate) fn map(&self, view: MapView, now: u64) -> Option<Map> {
        Some(self.mapper(view)?.map(now))
    }

    fn mapper(&self, view: MapView) -> Option<&Mapper> {
        self.0.iter().find(|mapper| mapper.view() == view)
    }
}
