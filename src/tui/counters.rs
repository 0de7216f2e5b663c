//! The counters as text. They are always exact, so billions of steps may need more than one row.

use crate::search::Totals;
use crate::text::separated;
use crate::theme::Accent;

/// One counter, as the status band shows it.
pub(crate) struct Reading {
    /// With the spaces round it.
    pub(crate) name: String,
    pub(crate) number: String,
    pub(crate) accent: Option<Accent>,
}

/// The fewest rows, and then the most readable, that fit so many columns.
pub(crate) fn counter_rows(totals: Totals, width: u16) -> Vec<Vec<Reading>> {
    let counters = [
        ("step", totals.steps, None),
        ("placed", totals.placed, Some(Accent::Place)),
        ("pruned", totals.pruned, Some(Accent::Prune)),
        ("backtracks", totals.backtracks, Some(Accent::Backtrack)),
        ("solutions", totals.solutions, Some(Accent::Solution)),
    ];
    let arranged = |on_a_row: usize, (gap, has_commas): (&str, bool)| -> Vec<Vec<Reading>> {
        let reading = |(position, &(name, count, accent)): (usize, &(&str, u64, _))| Reading {
            name: format!("{}{name} ", if position == 0 { "" } else { gap }),
            number: if has_commas { separated(count) } else { count.to_string() },
            accent,
        };
        counters.chunks(on_a_row).map(|row| row.iter().enumerate().map(reading).collect()).collect()
    };
    let fits = |row: &Vec<Reading>| {
        row.iter().map(|one| one.name.len() + one.number.len()).sum::<usize>() <= width.into()
    };
    let styles = [("  ", true), ("  ", false), (" ", false)];
    let mut arrangements = [5, 3, 2]
        .into_iter()
        .flat_map(|on_a_row| styles.map(|style| (on_a_row, style)))
        .map(|(on_a_row, style)| arranged(on_a_row, style));
    arrangements.find(|rows| rows.iter().all(fits)).unwrap_or_else(|| arranged(1, styles[0]))
}
