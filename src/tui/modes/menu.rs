//! Choosing, without leaving the program, whatever the command line can choose.

use anyhow::Result;

use super::Reply;
use crate::settings::{Change, Field, Settings, fields};
use crate::teaching::Lesson;
use crate::tui::action::{Action, Arrow};
use crate::tui::session::Session;

#[derive(Default)]
pub(crate) struct Menu {
    pub(crate) selected: usize,
    /// The new value of the selected field, while it is being typed.
    pub(crate) typed: Option<String>,
    pub(crate) error: Option<String>,
    /// The built-in lesson that the last line offers.
    lesson: usize,
}

impl Menu {
    pub(crate) fn fields(&self, session: &Session) -> Vec<Field> {
        let (names, titles): (_, Vec<_>) =
            Lesson::catalogue().into_iter().map(|(name, title)| (name.to_owned(), title)).unzip();
        let help = format!("{}. Enter starts it.", titles[self.lesson]);
        let mut fields = fields(&session.settings.line, &session.view);
        fields.push(Field::extra("lesson", help, names, self.lesson));
        fields
    }

    pub(super) fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let fields = self.fields(session);
        let field = &fields[self.selected.min(fields.len() - 1)];
        let is_lesson = self.selected + 1 >= fields.len();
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
            (Action::Confirm | Action::Pick(_), _) if is_lesson => {
                return Reply::Become(Action::Lesson(self.lesson));
            }
            (Action::Arrow(arrow), _) if is_lesson => {
                self.lesson = (self.lesson + field.choices.len())
                    .wrapping_add_signed(arrow.offset().1)
                    % field.choices.len();
            }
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
    let position = field.choices.iter().position(|choice| *choice == field.value).unwrap_or(0);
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
    match field.set(value, &session.settings.line, &session.view)? {
        Change::Search(line) => session.open(Settings::from_line(&line)?, 0),
        Change::ViewOptions(view) => {
            // One listing stops at the first solution, which makes it another search.
            if std::mem::replace(&mut session.view, view).listing != session.view.listing {
                session.open(session.settings.clone(), session.step());
            }
        }
    }
    Ok(())
}
