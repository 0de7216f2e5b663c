//! Painting a map by running the search again. It looks only at the nodes that a column's probe
//! passes through, and jumps over the rest.

use std::ops::Range;

use super::column::{Column, Probed};
use super::map_view::{length, within};
use super::{Band, Map, MapView, Patch, Region};
use crate::player::Player;
use crate::search::{Bounds, Budget, Event, Goal, Progress};

pub(crate) struct Mapper {
    view: MapView,
    scout: Box<dyn Player>,
    columns: Vec<Column>,
    /// The calls that hold a probe, from the view's own down. It is empty until the scout is there.
    calls: Vec<Call>,
    /// While the scout is below the last of those, the column that it is in.
    detour: Option<usize>,
    /// The view's call has returned, or the search has ended.
    is_over: bool,
}

struct Call {
    /// In columns.
    extent: Range<f64>,
    /// The columns whose probes it holds, each with where that lies in the call, from 0 to 1.
    probes: Vec<(usize, f64)>,
    /// Those of its candidates that are still to come.
    shares: std::vec::IntoIter<Range<f64>>,
}

impl Mapper {
    pub(crate) fn new(player: &dyn Player, view: MapView) -> Self {
        let columns = vec![Column::default(); view.columns];
        Self {
            view,
            scout: player.scout(view.step),
            columns,
            calls: Vec::new(),
            detour: None,
            is_over: false,
        }
    }

    pub(crate) fn view(&self) -> MapView {
        self.view
    }

    /// How far its replay has come.
    pub(crate) fn step(&self) -> u64 {
        self.scout.position().totals.steps
    }

    /// Whether it knows all that is painted by step `now`.
    pub(crate) fn has_reached(&self, now: u64) -> bool {
        self.is_over || !self.calls.is_empty() && self.step() >= now
    }

    pub(crate) fn work(&mut self, now: u64, budget: Budget) {
        while !self.has_reached(now) {
            if self.scout.seek(self.next_goal(now), budget) == Progress::Underway {
                return;
            }
            match self.detour {
                _ if self.calls.is_empty() => self.enter_view(),
                Some(column) => self.take_news_of(column),
                None => self.take_event(),
            }
            self.is_over |= self.scout.position().finished;
            if budget.is_spent() {
                return;
            }
        }
    }

    fn next_goal(&self, now: u64) -> Goal {
        let totals = self.scout.position().totals;
        match self.detour.map(|column| &self.columns[column]) {
            _ if self.calls.is_empty() => Goal::step(self.view.step),
            None => Goal::step(totals.steps + 1),
            // Only two things there would show: a longer root, and a first solution.
            Some(Column { roots, solution, .. }) => Goal::Meet(Bounds {
                step: now,
                solutions: solution.map_or(totals.solutions + 1, |_| u64::MAX),
                shallowest: self.depth_of_last_call(),
                deepest: match roots.len() {
                    levels if levels < self.view.levels => self.view.depth + levels + 1,
                    _ => usize::MAX,
                },
            }),
        }
    }

    fn depth_of_last_call(&self) -> usize {
        self.view.depth + self.calls.len() - 1
    }

    fn enter_view(&mut self) {
        let columns = self.view.columns;
        let probes = (0..columns).map(|column| (column, Column::probe(column, columns)));
        self.enter(0.0..columns as f64, probes.collect());
    }

    fn enter(&mut self, extent: Range<f64>, probes: Vec<(usize, f64)>) {
        let at = self.scout.position();
        let shares = self.scout.shares(at.depth);
        let is_tried = |probe: &f64| shares.iter().any(|share| share.contains(probe));
        // Values that were removed beforehand have no event. A later one may give another reason.
        let (step, region) = match at.owes_an_event {
            false if shares.is_empty() => (at.totals.steps, Region::Nothing),
            owes => (at.totals.steps + u64::from(owes), Region::CutOff),
        };
        for &(column, _) in probes.iter().filter(|(_, probe)| !is_tried(probe)) {
            self.columns[column].rest = Some((step, region));
        }
        self.calls.push(Call { extent, probes, shares: shares.into_iter() });
    }

    fn take_event(&mut self) {
        let at = self.scout.position();
        let (Some(event), Some(call)) = (at.last, self.calls.last()) else {
            return;
        };
        match event {
            Event::Place(()) => self.take_candidate(Region::Placed),
            Event::Prune(()) => self.take_candidate(Region::Pruned),
            Event::Backtrack(()) => {
                self.calls.pop();
                self.is_over = self.calls.is_empty();
            }
            Event::Solution => {
                for &(column, _) in &call.probes {
                    let Column { nodes, rest, .. } = &mut self.columns[column];
                    nodes
                        .last_mut()
                        .into_iter()
                        .for_each(|last| last.solved = Some(at.totals.steps));
                    rest.iter_mut().for_each(|rest| rest.1 = Region::Nothing);
                }
            }
            Event::Narrow | Event::Fail => {}
        }
    }

    fn take_candidate(&mut self, region: Region) {
        let (depth, level) = (self.depth_of_last_call(), self.calls.len() - 1);
        let call = &mut self.calls[level];
        let (share, step) =
            (call.shares.next().unwrap_or_default(), self.scout.position().totals.steps);
        let extent = within(&call.extent, &share);
        let held = call
            .probes
            .iter()
            .filter(|(_, probe)| level < self.view.levels && share.contains(probe));
        let probes = Vec::from_iter(
            held.map(|&(column, probe)| (column, (probe - share.start) / length(&share))),
        );
        for &(column, _) in &probes {
            let column = &mut self.columns[column];
            column.nodes.extend(self.scout.tried(depth).map(|node| Probed {
                node,
                region,
                solved: None,
            }));
            column.rest = (region == Region::Pruned).then_some((step, Region::CutOff));
        }
        match (region, probes.is_empty()) {
            (Region::Placed, false) => self.enter(extent, probes),
            (Region::Placed, true) => {
                let column = self.column_of(&extent);
                self.columns[column].grow_root(level, step);
                self.detour = Some(column);
            }
            _ => {}
        }
    }

    fn take_news_of(&mut self, column: usize) {
        let at = self.scout.position();
        if at.depth <= self.depth_of_last_call() {
            self.detour = None;
        } else if at.last == Some(Event::Solution) {
            self.columns[column].solution.get_or_insert(at.totals.steps);
        } else if at.last == Some(Event::Place(())) {
            let level = (at.depth - self.view.depth - 1).min(self.view.levels);
            self.columns[column].grow_root(level, at.totals.steps);
        }
    }

    fn column_of(&self, extent: &Range<f64>) -> usize {
        (extent.start.midpoint(extent.end) as usize).min(self.columns.len() - 1)
    }

    /// The picture at step `now`, as far as it is known.
    pub(crate) fn map(&self, now: u64) -> Map {
        let MapView { depth, levels, .. } = self.view;
        let solution = |column: &Column| column.solution.filter(|&step| step <= now);
        Map {
            bands: (0..levels).map(|level| self.band(level, now)).collect(),
            solutions: self.columns.iter().map(solution).collect(),
            is_cropped: self.scout.space().levels().is_none_or(|all| depth + levels < all),
        }
    }

    fn band(&self, level: usize, now: u64) -> Band {
        let (mut patches, mut roots) = (Vec::<Patch>::new(), Vec::new());
        for (number, column) in self.columns.iter().enumerate() {
            let (region, step, node) = column.at(level, now);
            match patches.last_mut() {
                Some(patch) if (patch.region, patch.step) == (region, step) => {
                    patch.columns.end += 1
                }
                _ => patches.push(Patch {
                    columns: number..number + 1,
                    region,
                    step,
                    node: node.cloned(),
                }),
            }
            let root = column.roots.get(level).copied();
            roots.push(root.filter(|&step| {
                step <= now && !matches!(region, Region::Placed | Region::Solution)
            }));
        }
        Band { name: self.scout.level_name(self.view.depth + level), patches, roots }
    }
}
