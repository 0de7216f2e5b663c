//! The largest inputs that are taken.

use anyhow::Result;

use super::Source;
use crate::scene::Size;

pub(super) const MAX_MEBIBYTES: u64 = 64;
pub(super) const MAX_VERTICES: usize = 100_000;
pub(super) const MAX_EDGES: usize = 5_000_000;
pub(super) const MAX_GRID_SIDE: usize = 2_001;
/// In lines and in bytes a line: room for the largest grid with any walls, margins and remarks.
const MAX_WRITTEN_SIDE: usize = 100_000;

/// Refuses at a glance a text that is far too large for a grid, which would take long to measure.
pub(super) fn check_written_grid<'a>(
    source: &Source,
    rows: impl Iterator<Item = &'a str>,
) -> Result<()> {
    if rows.enumerate().any(|(index, row)| index.max(row.len()) > MAX_WRITTEN_SIDE) {
        return Err(source.error(format!(
            "this is far too large for a grid; the limit is {MAX_GRID_SIDE}×{MAX_GRID_SIDE}"
        )));
    }
    Ok(())
}

/// Refuses a maze or a grid of letters that is too large.
pub(super) fn check_grid(source: &Source, size: Size) -> Result<()> {
    if size.rows.max(size.cols) > MAX_GRID_SIDE {
        return Err(source.error(format!(
            "the grid is {size}, and the limit is {MAX_GRID_SIDE}×{MAX_GRID_SIDE}"
        )));
    }
    Ok(())
}
