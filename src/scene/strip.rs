//! A row of items, such as the input, the choices so far, or the latest answers.

use super::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    pub(crate) title: String,
    /// Those in view, each with its position in the whole sequence.
    pub(crate) cells: Vec<(usize, Cell)>,
}
