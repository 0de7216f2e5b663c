//! What several problems are built from.

pub(crate) mod chosen;
pub(crate) mod csp;
pub(crate) mod path;
