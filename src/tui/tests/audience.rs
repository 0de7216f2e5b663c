//! An app on a screen in memory.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::search::{Budget, Totals};
use crate::settings::{Request, Settings};
use crate::tui::App;
use crate::tui::action::Action;
use crate::tui::draw::draw;
use crate::tui::keys::{Mouse, action_for};
use crate::tui::skin::Skin;
use crate::tui::terminal::{Abilities, Depth};

pub(crate) struct Audience {
    pub(crate) app: App,
    mouse: Mouse,
    /// Time as the app is told it, so that play does not depend on the machine.
    now: Instant,
}

impl Audience {
    /// `line` is a command line, such as `queens 4 --step 9`.
    pub(crate) fn new(line: &str, width: u16, height: u16) -> Self {
        let (request, view) = Request::parse(shlex::split(line).unwrap()).unwrap();
        let settings = Settings::load(request).unwrap();
        let mut audience = Self::of(App::new(settings, view), width, height);
        audience.finish_moves();
        audience
    }

    pub(crate) fn of(app: App, width: u16, height: u16) -> Self {
        let mut audience = Self { app, mouse: Mouse::default(), now: Instant::now() };
        audience.resize(width, height);
        audience
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) {
        self.app.session.screen = Rect::new(0, 0, width, height);
    }

    /// Keys by name, such as `Right*24 g 982 Enter`. Each move runs to its end.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let (name, times) = word
                .split_once('*')
                .map_or((word, 1), |(name, times)| (name, times.parse().unwrap()));
            for code in std::iter::repeat_n(codes(name), times).flatten() {
                self.key(code);
                self.finish_moves();
            }
        }
        self
    }

    /// Types this text, spaces and all.
    pub(crate) fn types(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|character| self.key(KeyCode::Char(character)));
        self
    }

    /// One key, with no time to work afterwards.
    pub(crate) fn key(&mut self, code: KeyCode) {
        let action = action_for(KeyEvent::from(code), &self.app.keys());
        self.act(action);
    }

    pub(crate) fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.frame();
        let action =
            self.mouse.action_for(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
        self.act(action);
    }

    pub(crate) fn click(&mut self, at: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at);
        self.finish_moves();
        self
    }

    fn act(&mut self, action: Option<Action>) {
        if let Some(action) = action.filter(|&action| action != Action::Quit) {
            self.app.update(action);
        }
    }

    /// Moves the clock on, and gives the app one slice of work of at most `slice`.
    pub(crate) fn tick(&mut self, elapsed: Duration, slice: Duration) {
        self.now += elapsed;
        self.app.work(self.now, Budget::of(slice));
    }

    fn finish_moves(&mut self) {
        while self.app.session.transport.long_move().is_some() {
            self.tick(Duration::ZERO, Duration::from_millis(10));
        }
    }

    /// Works, with the clock running at 60 frames a second, until only a key can change anything.
    pub(crate) fn settle(&mut self) -> &mut Self {
        while self.app.next_work().is_some() {
            self.tick(Duration::from_millis(16), Duration::from_millis(50));
        }
        self
    }

    pub(crate) fn totals(&self) -> Totals {
        self.app.session.player.position().totals
    }

    pub(crate) fn frame(&mut self) -> Buffer {
        let abilities = Abilities { depth: Depth::True, colourless: false, unicode: true };
        let mut frame = Buffer::empty(self.app.session.screen);
        self.mouse.targets =
            draw(&self.app, &mut frame, Skin::new(&self.app.session.view, abilities));
        frame
    }

    pub(crate) fn text(&mut self) -> String {
        let frame = self.frame();
        let rows = frame.content.chunks(frame.area.width.max(1).into());
        rows.map(|row| {
            row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    /// Whether these words are on the screen, wherever the lines break.
    pub(crate) fn reads(&mut self, words: &str) -> bool {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.reads(words), "no {words:?} in\n{}", self.text());
        self
    }

    /// The column and row at which this text starts.
    #[track_caller]
    pub(crate) fn find(&mut self, wanted: &str) -> (u16, u16) {
        let text = self.text();
        let found = (0..)
            .zip(text.lines())
            .find_map(|(y, line)| Some((line[..line.find(wanted)?].chars().count() as u16, y)));
        found.unwrap_or_else(|| panic!("no {wanted:?} in\n{text}"))
    }
}

pub(super) fn codes(name: &str) -> Vec<KeyCode> {
    use KeyCode::*;
    let named =
        [Left, Right, Up, Down, Home, End, PageUp, PageDown, Enter, Esc, Tab, Backspace, Delete];
    match (name, named.into_iter().find(|code| format!("{code:?}") == name)) {
        (_, Some(code)) => vec![code],
        ("Space", _) => vec![Char(' ')],
        ("F5", _) => vec![F(5)],
        _ => name.chars().map(Char).collect(),
    }
}
