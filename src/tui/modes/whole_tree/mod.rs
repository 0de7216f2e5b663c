//! The whole tree so far: what is in view, and what is selected.

mod areas;
mod diagram;
mod draw;
mod plot;
mod state;

use areas::TreeAreas;
use diagram::Diagram;
use plot::Plot;
pub(super) use state::WholeTree;
