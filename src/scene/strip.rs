//! A row of items, such as the input, the choices so far, or the latest answers.

use super::{Cell, Window, scroll};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    pub(crate) title: String,
    pub(crate) role: Role,
    /// Of the whole sequence.
    pub(crate) length: usize,
    /// The position to keep in view.
    pub(crate) focus: usize,
    /// Those in view, each with its position in the whole sequence.
    pub(crate) cells: Vec<(usize, Cell)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// What is chosen from. Its cells are numbered, and can be pointed at.
    Input,
    /// What the solver is building.
    Working,
    /// Small print, such as a memo or the latest answers.
    Aside,
}

impl Strip {
    /// A strip that keeps `focus` in view, and asks `cell` for each position it shows.
    pub(crate) fn new(
        title: impl Into<String>,
        role: Role,
        length: usize,
        window: Window,
        focus: usize,
        mut cell: impl FnMut(usize) -> Cell,
    ) -> Self {
        let cursor = window.cursor.filter(|_| role == Role::Input);
        let focus = cursor.and_then(|spot| spot.index()).unwrap_or(focus);
        let focus = focus.min(length.saturating_sub(1));
        Self {
            title: title.into(),
            role,
            length,
            focus,
            cells: scroll(length, window.size.cols, focus)
                .map(|position| (position, cell(position)))
                .collect(),
        }
    }
}
