//! The figures of finished races, as tables and as charts.

use super::{Entry, Standing, Table};
use crate::search::Counter;
use crate::text::separated;

pub(super) const UNFINISHED: &str = "unfinished";

/// One column of figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Steps,
    Placed,
    Pruned,
    Backtracks,
    Solutions,
    Tried,
    Checks,
}

impl Measure {
    pub(crate) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub(crate) fn of(self, standing: &Standing) -> Option<u64> {
        let totals = standing.totals?;
        Some(match self {
            Self::Steps => totals.steps,
            Self::Placed => totals.placed,
            Self::Pruned => totals.pruned,
            Self::Backtracks => totals.backtracks,
            Self::Solutions => totals.solutions,
            Self::Tried => totals.get(Counter::Tried),
            Self::Checks => standing.checks?,
        })
    }

    /// What the work is measured in, and what that is called. Not every problem counts checks.
    pub(crate) fn costs(standings: &[Standing]) -> Vec<(Self, &'static str)> {
        let mut costs = vec![(Self::Tried, "Candidates tried")];
        if standings.iter().any(|standing| standing.checks.is_some()) {
            costs.push((Self::Checks, "Constraint checks"));
        }
        costs
    }

    fn figure(self, standing: &Standing) -> Entry {
        Entry::Figure(match (self.of(standing), standing.totals) {
            (Some(value), _) => separated(value),
            (None, None) => UNFINISHED.into(),
            (None, Some(_)) => "-".into(),
        })
    }

    fn bar(self, standing: &Standing, most: u64) -> Entry {
        match self.of(standing) {
            Some(value) => Entry::Bar(log_scale(value, most)),
            None => Entry::Label(if standing.totals.is_none() { UNFINISHED } else { "-" }.into()),
        }
    }
}

/// From 0 for nothing to 1 for `most`. Each factor of ten adds the same length.
pub(crate) fn log_scale(value: u64, most: u64) -> f64 {
    let length = |value: u64| (2.0 * value as f64).max(1.0).ln();
    length(value) / length(most.max(1))
}

impl Table {
    /// A row for each contestant.
    pub(crate) fn results(standings: &[Standing]) -> Self {
        let costs = Measure::costs(standings).into_iter().map(|(cost, _)| cost);
        let measures: Vec<_> =
            costs.chain([Measure::Placed, Measure::Backtracks, Measure::Solutions]).collect();
        let header = measures.iter().map(|measure| Entry::Figure(measure.name()));
        let mut rows = vec![labelled("method", header)];
        for standing in standings {
            rows.push(row_of(standing, measures.iter().map(|measure| measure.figure(standing))));
        }
        Self(rows)
    }

    /// A row for each contestant, with the figure and a bar for each cost. All the bars share one scale.
    pub(crate) fn chart(standings: &[Standing]) -> Self {
        let costs = Measure::costs(standings);
        let values = |standing| costs.iter().filter_map(move |(cost, _)| cost.of(standing));
        let most = standings.iter().flat_map(values).max().unwrap_or(0);
        let header = costs
            .iter()
            .flat_map(|(cost, _)| [Entry::Figure(cost.name()), Entry::Label("(log scale)".into())]);
        let mut rows = vec![labelled("method", header)];
        for standing in standings {
            let bars = costs
                .iter()
                .flat_map(|(cost, _)| [cost.figure(standing), cost.bar(standing, most)]);
            rows.push(row_of(standing, bars));
        }
        Self(rows)
    }
}

/// The same race at several sizes.
pub(crate) struct Growth(pub(crate) Vec<(usize, Vec<Standing>)>);

impl Growth {
    pub(crate) fn standings(&self) -> Vec<Standing> {
        self.0.iter().flat_map(|(_, standings)| standings.clone()).collect()
    }

    /// A row for each size, and a column for each contestant.
    pub(crate) fn table(&self, measure: Measure) -> Table {
        self.by_size(Entry::Figure, |standing| measure.figure(standing))
    }

    /// The same in bars, on a log scale.
    pub(crate) fn chart(&self, measure: Measure) -> Table {
        let most = self.standings().iter().filter_map(|standing| measure.of(standing)).max();
        self.by_size(Entry::Label, |standing| measure.bar(standing, most.unwrap_or(0)))
    }

    fn by_size(&self, heading: fn(String) -> Entry, entry: impl Fn(&Standing) -> Entry) -> Table {
        let contestants = self.0.iter().take(1).flat_map(|(_, standings)| standings);
        let mut rows =
            vec![labelled("N", contestants.map(|standing| heading(standing.name.clone())))];
        for (size, standings) in &self.0 {
            rows.push(labelled(&size.to_string(), standings.iter().map(&entry)));
        }
        Table(rows)
    }
}

fn labelled(label: &str, entries: impl Iterator<Item = Entry>) -> Vec<Entry> {
    [Entry::Label(label.into())].into_iter().chain(entries).collect()
}

/// "Unfinished" is said once.
fn row_of(standing: &Standing, entries: impl Iterator<Item = Entry>) -> Vec<Entry> {
    let shown = standing.totals.map_or(1, |_| usize::MAX);
    labelled(&standing.name, entries.take(shown))
}
