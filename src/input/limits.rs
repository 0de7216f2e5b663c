//! The largest inputs that are taken.

use anyhow::Result;

use super::Source;
use crate::scene::Size;

pub(super) const MAX_MEBIBYTES: u64 = 64;
pub(super) const MAX_VERTICES: usize = 100_000;
pub(super) const MAX_EDGES: usize = 5_000_000;
pub(super) const MAX_GRID_SIDE: usize = 2_001;

/// Refuses a maze or a grid of letters that is too large.
pub(super) fn check_grid(source: &Source, size: Size) -> Result<()> {
    if size.rows.max(size.cols) > MAX_GRID_SIDE {
        return Err(source.error(format!(
            "the grid is {size}, and the limit is {MAX_GRID_SIDE}×{MAX_GRID_SIDE}"
        )));
    }
    Ok(())
}
