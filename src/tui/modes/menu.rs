//! Choosing, without leaving the program, whatever the command line can choose.

use anyhow::Result;

use super::Reply;
use crate::settings::{Change, Field, Settings, fields};
use crate::tui::action::{Action, Arrow};
use crate::tui::session::Session;

#[derive(Default)]
pub(crate) struct Menu {
    pub(crate) selected: usize,
    /// The new value of the selected field, while it is being typed.
    pub(crate) typed: Option<String>,
    pub(crate) error: Option<String>,
}

impl Menu {
    pub(crate) fn fields(session: &Session) -> Vec<Field> {
        fields(&session.settings.line, &session.look)
    }

    pub(super) fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let fields = Self::fields(session);
        let field = &fields[self.selected.min(fields.len() - 1)];
        self.error = None;
        match (action, &mut self.typed) {
            (Action::Type(character), Some(typed)) => typed.push(character),
            (Action::Erase, Some(typed)) => drop(typed.pop()),
            (Action::Cancel, Some(_)) => self.typed = None,
            (Action::Confirm, Some(typed)) => {
                let value = typed.clone();
                self.set(field, &value, session);
            }
            (_, Some(_)) => {}
            (Action::Arrow(Arrow::Up), _) => {
                self.selected = (self.selected + fields.len() - 1) % fields.len()
            }
            (Action::Arrow(Arrow::Down), _) => self.selected = (self.selected + 1) % fields.len(),
            (Action::Pick(index), _) if index != self.selected => self.selected = index,
            (Action::Confirm | Action::Pick(_), _) if field.choices.is_empty() => {
                self.typed = Some(field.value.clone())
            }
            (Action::Arrow(Arrow::Left), _) => self.set(field, &neighbour(field, -1), session),
            (Action::Arrow(Arrow::Right) | Action::Confirm | Action::Pick(_), _) => {
                self.set(field, &neighbour(field, 1), session);
            }
            (Action::Menu, _) => return Reply::Close,
            _ => return Reply::Pass,
        }
        Reply::Stay
    }

    /// A value that is refused stays open for correction.
    fn set(&mut self, field: &Field, value: &str, session: &mut Session) {
        match apply(field, value, session) {
            Ok(()) => self.typed = None,
            Err(error) => self.error = Some(format!("{error:#}")),
        }
    }
}

/// The next choice or the next number, up or down.
fn neighbour(field: &Field, by: isize) -> String {
    let position = field
        .choices
        .iter()
        .position(|choice| *choice == field.value)
        .unwrap_or(0);
    match field.value.parse::<usize>() {
        _ if !field.choices.is_empty() => field.choices
            [(position + field.choices.len()).wrapping_add_signed(by) % field.choices.len()]
        .clone(),
        Ok(number) => number.saturating_add_signed(by).to_string(),
        Err(_) => field.value.clone(),
    }
}

fn apply(field: &Field, value: &str, session: &mut Session) -> Result<()> {
    if value == field.value {
        return Ok(());
    }
    match field.set(value, &session.settings.line, &session.look)? {
        Change::Search(line) => session.open(Settings::from_line(&line)?, 0),
        Change::Look(look) => {
            // One listing stops at the first solution, which makes it another search.
            if std::mem::replace(&mut session.look, look).listing != session.look.listing {
                session.open(session.settings.clone(), session.step());
            }
        }
    }
    Ok(())
}
