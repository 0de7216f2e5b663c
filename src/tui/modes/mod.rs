//! What can be open on top of the plain screen. Each has its state here and its drawing in `panes`.

mod gallery;
mod go_to;
mod help;
mod menu;
mod mode;
mod predict;
mod whole_tree;
mod why_not;
mod you_choose;

pub(super) use gallery::{Gallery, Tiling};
pub(super) use go_to::GoTo;
pub(super) use help::Help;
pub(super) use menu::Menu;
pub(super) use mode::{Mode, Reply};
pub(super) use predict::Predict;
pub(super) use whole_tree::{Diagram, Frame, Plot, WholeTree, fold_size};
pub(super) use why_not::WhyNot;
pub(super) use you_choose::YouChoose;
