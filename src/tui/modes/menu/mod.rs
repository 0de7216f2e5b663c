//! Choosing, without leaving the program, whatever the command line can choose.

mod draw;
mod lines;

use anyhow::Result;
use clap::ValueEnum;
use tui_input::{Input, InputRequest};

use super::{Layer, Mode, Reply};
use crate::problems::Incomplete;
use crate::settings::{ProblemArgs, Request, Settings};
use crate::text::Notation;
use crate::tui::action::{Action, Arrow};
use crate::tui::canvas::Canvas;
use crate::tui::keys::Context;
use crate::tui::session::Session;
use lines::{MenuLine, Owner, menu_lines};

pub(super) struct Menu {
    /// What the lines say. It is ahead of the search on the screen while it cannot be loaded.
    draft: Request,
    /// What the draft waits for, such as the words to go with a text.
    lacks: Option<String>,
    lines: Vec<MenuLine>,
    selected: usize,
    /// The new value of the selected field, while it is being typed.
    editor: Option<Input>,
    /// Why that value was refused.
    refusal: Option<String>,
    /// What was odd about the input that has just been read.
    notes: Option<String>,
    /// The built-in lesson that the last line offers.
    lesson: usize,
}

impl Mode for Menu {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn keys(&self) -> &'static [Context] {
        match self.editor {
            Some(_) => &[Context::Typing, Context::Always],
            None => &[Context::Menu, Context::Always],
        }
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        (self.refusal, self.notes) = (None, None);
        let (line, count) = (&self.lines[self.selected], self.lines.len());
        match (action, &mut self.editor) {
            (Action::Edit(request), Some(editor)) => _ = editor.handle(request),
            (Action::Type(typed), Some(editor)) => {
                _ = editor.handle(InputRequest::InsertChar(typed))
            }
            (Action::Erase, Some(editor)) => _ = editor.handle(InputRequest::DeletePrevChar),
            (Action::Cancel, Some(_)) => self.editor = None,
            (Action::Confirm, Some(editor)) => {
                let typed = editor.value().to_owned();
                self.set(&typed, session);
            }
            (_, Some(_)) => {}
            (Action::Arrow(Arrow::Up), _) => self.selected = (self.selected + count - 1) % count,
            (Action::Arrow(Arrow::Down), _) => self.selected = (self.selected + 1) % count,
            (Action::Pick(index), _) if index != self.selected => {
                self.selected = index.min(count - 1)
            }
            (Action::Confirm | Action::Pick(_), _) if line.owner == Owner::Lesson => {
                return Reply::Become(Action::Lesson(self.lesson));
            }
            (Action::Confirm | Action::Pick(_), _) if line.choices().is_empty() => {
                self.editor = Some(Input::new(line.typed()));
            }
            (Action::Arrow(_) | Action::Confirm | Action::Pick(_), _) => {
                let by = if action == Action::Arrow(Arrow::Left) { -1 } else { 1 };
                if let Some(neighbour) = line.neighbour(by) {
                    self.set(&neighbour, session);
                }
            }
            (Action::Menu | Action::Cancel, _) => {
                session.notice = self.lacks.take().map(|lacks| format!("Not opened: {lacks}"));
                return Reply::Close;
            }
            _ => return Reply::Pass,
        }
        Reply::Done
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        draw::draw(canvas, session.bands(false).stage, self, session);
    }
}

impl Menu {
    pub(super) fn new(session: &Session) -> Self {
        let draft = session.settings.request().clone();
        let lines = menu_lines(&draft, &session.view, 0);
        Self {
            draft,
            lacks: None,
            lines,
            selected: 0,
            editor: None,
            refusal: None,
            notes: None,
            lesson: 0,
        }
    }

    /// A value that is refused stays open for correction.
    fn set(&mut self, typed: &str, session: &mut Session) {
        match self.apply(typed, session) {
            Ok(()) => self.editor = None,
            Err(error) => self.refusal = Some(format!("{error:#}")),
        }
        self.lines = menu_lines(&self.draft, &session.view, self.lesson);
    }

    fn apply(&mut self, typed: &str, session: &mut Session) -> Result<()> {
        let line = &self.lines[self.selected];
        let chosen = line.choices().iter().position(|choice| choice == typed).unwrap_or(0);
        match line.owner {
            // An unchanged draft that is waiting gets another try, as its file may have been mended.
            _ if typed == line.typed() && self.lacks.is_none() => {}
            Owner::Problem => {
                let mut draft = Request::new(ProblemArgs::all()[chosen].clone());
                draft.notation =
                    self.draft.notation.map(|notation| draft.facts().fitting(notation));
                self.open(draft, true, session)?;
            }
            Owner::Notation => {
                let notation = Notation::from_str(typed, true).map_err(anyhow::Error::msg)?;
                session.open(session.settings.in_notation(notation)?, session.step());
                (self.draft, self.lacks) = (session.settings.request().clone(), None);
            }
            Owner::Request => {
                let mut draft = self.draft.clone();
                draft.enter(line.field.name, line.words(typed)?)?;
                self.open(draft, !line.field.is_option(), session)?;
            }
            Owner::View => {
                let listing = session.view.code_style().listing;
                session.view.enter(line.field.name, line.words(typed)?)?;
                // One listing stops at the first solution, which makes it another search.
                if session.view.code_style().listing != listing {
                    session.open(session.settings.clone(), session.step());
                }
            }
            Owner::Lesson => self.lesson = chosen,
        }
        Ok(())
    }

    /// A draft that cannot be loaded is kept if another line may yet mend it. Any line may mend a
    /// new input: a maze may need its ends, or fewer queens no longer suit the givens.
    fn open(&mut self, draft: Request, is_new_input: bool, session: &mut Session) -> Result<()> {
        match Settings::load(draft.clone()) {
            Ok(settings) => {
                self.notes = settings.notes_in_words();
                (self.draft, self.lacks) = (draft, None);
                session.open(settings, 0);
            }
            Err(error) if error.is::<Incomplete>() => {
                (self.draft, self.lacks) = (draft, Some(format!("{error:#}")))
            }
            // It may as well be a slip, so the line also stays open for correction.
            Err(error) if is_new_input || self.lacks.is_some() => {
                (self.draft, self.lacks) = (draft, Some(format!("{error:#}")));
                return Err(error);
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
