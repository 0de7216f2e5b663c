//! Keeping the chart of what a camera sees up to date, a slice of work at a time.

use std::time::Instant;

use super::overview::scale;
use super::{Camera, Overview, Replay};
use crate::player::Player;

pub(crate) enum Chart {
    Nodes(Replay),
    Overview(Overview),
}

/// What has been replayed of one search. It saves time, and never changes what is shown.
#[derive(Default)]
pub(crate) struct Atlas {
    chart: Option<Chart>,
}

impl Atlas {
    pub(crate) fn chart(&self) -> Option<&Chart> {
        self.chart.as_ref()
    }

    /// Turns to what `camera` sees at the player's step, on a screen with so many columns.
    pub(crate) fn aim(&mut self, player: &dyn Player, camera: Camera, columns: usize) {
        let now = player.position().totals.steps;
        let steps = camera.steps(now);
        if camera.shows_nodes(now) {
            if !matches!(&self.chart, Some(Chart::Nodes(replay)) if *replay.steps() == steps) {
                self.chart = Some(Chart::Nodes(Replay::new(player, steps)));
            }
            return;
        }
        let scale = scale(&steps, columns);
        let mut overview = match self.chart.take() {
            Some(Chart::Overview(overview)) if overview.scale() == scale => overview,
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

    pub(crate) fn work(&mut self, deadline: Instant) {
        match &mut self.chart {
            Some(Chart::Nodes(replay)) => replay.work(deadline),
            Some(Chart::Overview(overview)) => overview.work(deadline),
            None => {}
        }
    }
}
