//! Cells in named rows and columns.

use super::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) heads: Vec<String>,
    pub(crate) rows: Vec<(String, Vec<Cell>)>,
    /// Some rows or columns are out of view.
    pub(crate) is_cut: bool,
}
