//! Keys and clicks, turned into actions.

mod binding;
mod mouse;
mod table;

#[cfg(test)]
pub(super) use binding::all_key_codes;
pub(super) use binding::{Binding, Context, action_for, bindings};
pub(super) use mouse::{Mouse, Targets};
#[cfg(test)]
mod tests;
