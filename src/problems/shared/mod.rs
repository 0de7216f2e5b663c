//! What several problems are built from.

pub(crate) mod chosen;
pub(crate) mod csp;
pub(crate) mod dice;
pub(crate) mod graph_view;
pub(crate) mod path;
pub(crate) mod programs;
