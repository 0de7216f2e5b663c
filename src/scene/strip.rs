//! A row of items, such as the input, the choices so far, or the latest answers.

use std::sync::Arc;

use super::{Cell, Gauge, Window, scroll};

#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub(crate) title: String,
    pub(crate) role: Role,
    /// Of the whole sequence.
    pub(crate) length: usize,
    /// The position to keep in view.
    pub(crate) focus: usize,
    /// Those in view, each with its position in the whole sequence.
    pub(crate) cells: Vec<(usize, Cell)>,
    /// For each position, where its item stood in the input, if they go by that.
    pub(crate) places: Option<Arc<[usize]>>,
    /// It stands in place of the title and the cells.
    pub(crate) gauge: Option<Gauge>,
    /// It lists the answers so far.
    pub(crate) has_answers: bool,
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
            places: None,
            gauge: None,
            has_answers: false,
        }
    }

    #[must_use]
    pub(crate) fn of_answers(self) -> Self {
        Self { has_answers: true, ..self }
    }

    /// What the cell at this position is numbered by, from 0.
    pub(crate) fn place(&self, position: usize) -> usize {
        self.places.as_ref().map_or(position, |places| places[position])
    }
}

impl From<Gauge> for Strip {
    fn from(gauge: Gauge) -> Self {
        let empty = Self::new("", Role::Aside, 0, Window::new(1, 1), 0, |_| Cell::default());
        Self { gauge: Some(gauge), ..empty }
    }
}
