//! Keys and clicks, turned into actions.

mod binding;
mod mouse;
mod table;

pub(super) use binding::{Binding, Context, action_for, bindings};
pub(super) use mouse::{Mouse, Targets};
