//! What several problems are built from.

pub(crate) mod csp;
