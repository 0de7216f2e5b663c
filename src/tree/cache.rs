//! Keeping the chart of what a camera sees up to date, a slice of work at a time.

use super::overview::scale;
use super::{Camera, Overview, Replay};
use crate::player::Player;
use crate::search::Budget;

pub(crate) enum Chart {
    Nodes(Replay),
    Overview(Overview),
}

/// What has been replayed of one search. It saves time, and never changes what is shown.
#[derive(Default)]
pub(crate) struct TreeCache {
    chart: Option<Chart>,
    /// The last finished overview stands in while the search's growth has it redrawn.
    outgrown: Option<Chart>,
    camera: Camera,
}

impl TreeCache {
    pub(crate) fn chart(&self) -> Option<&Chart> {
        self.outgrown.as_ref().or(self.chart.as_ref())
    }

    /// Turns to what `camera` sees at the player's step, on a screen with so many columns.
    pub(crate) fn aim(&mut self, player: &dyn Player, camera: Camera, columns: usize) {
        let now = player.position().totals.steps;
        let steps = camera.steps(now);
        let has_turned = std::mem::replace(&mut self.camera, camera) != camera;
        let stand_in = self.outgrown.take().filter(|_| !has_turned);
        if camera.shows_nodes(now) {
            if !matches!(&self.chart, Some(Chart::Nodes(replay)) if *replay.steps() == steps) {
                self.chart = Some(Chart::Nodes(Replay::new(player, steps)));
            }
            return;
        }
        let scale = scale(&steps, columns);
        self.outgrown = stand_in;
        let mut overview = match self.chart.take() {
            Some(Chart::Overview(overview)) if overview.scale() == scale => overview,
            Some(Chart::Overview(old)) if !has_turned && old.is_done() && old.scale() < scale => {
                self.outgrown = Some(Chart::Overview(old));
                Overview::new(player, scale)
            }
            _ => Overview::new(player, scale),
        };
        overview.aim(*steps.start()..=now.min(*steps.end()));
        self.chart = Some(Chart::Overview(overview));
    }

    pub(crate) fn is_busy(&self) -> bool {
        match &self.chart {
            Some(Chart::Nodes(replay)) => !replay.is_done(),
            Some(Chart::Overview(overview)) => !overview.is_done(),
            None => false,
        }
    }

    pub(crate) fn work(&mut self, budget: Budget) {
        match &mut self.chart {
            Some(Chart::Nodes(replay)) => replay.work(budget),
            Some(Chart::Overview(overview)) => overview.work(budget),
            None => {}
        }
        if !self.is_busy() {
            self.outgrown = None;
        }
    }
}
