//! Read every waiting key, work for a slice, draw once.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyEventKind};
use ratatui::buffer::Buffer;

use super::action::Action;
use super::app::App;
use super::draw::draw;
use super::keys::{Mouse, action_for};
use super::skin::Skin;
use super::terminal::{Abilities, Screen};
use crate::search::Budget;

/// Work between two frames.
const SLICE: Duration = Duration::from_millis(10);
/// Work between a key and the frame that answers it.
const SLICE_AFTER_A_KEY: Duration = Duration::from_millis(1);
/// With a zero timeout, crossterm misses keys when it reads from `/dev/tty`.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
/// A flood of keys still gets a frame this often.
const LONGEST_BATCH: Duration = Duration::from_millis(100);

/// In bytes a second. While steps rush by, no more is sent, so that keys never wait behind old frames.
const SLOW_LINK: f64 = 30_000.0;
const SHORTEST_REST: Duration = Duration::from_millis(50);

/// Runs the app on the terminal until the user quits.
pub(crate) fn show(app: &mut App) -> io::Result<()> {
    let abilities = Abilities::detect();
    let mut screen = Screen::open(abilities.depth)?;
    let mut mouse = Mouse::default();
    // The first look starts crossterm's watch for resizes, which must come before the first frame.
    event::poll(Duration::ZERO)?;
    // In a rush, no frame is drawn before this, unless it answers a key.
    let mut rest_until = None;
    loop {
        let is_rushing = app.session.transport.is_rushing(&app.session.view);
        if !is_rushing || rest_until.is_none_or(|time| time <= Instant::now()) {
            app.session.screen = screen.area()?;
            let mut frame = Buffer::empty(app.session.screen);
            mouse.targets = draw(app, &mut frame, Skin::new(&app.session.view, abilities));
            screen.present(frame, !app.session.view.no_mouse)?;
            let sending = Duration::from_secs_f64(screen.take_sent() as f64 / SLOW_LINK);
            rest_until = Some(Instant::now() + sending.max(SHORTEST_REST));
        }

        let mut waiting = match app.next_work() {
            Some(due) => {
                event::poll(due.saturating_duration_since(Instant::now()).max(SHORTEST_WAIT))?
            }
            None => true,
        };
        let mut batch = None;
        while waiting {
            let action = match event::read()? {
                Event::Key(key) if key.kind != KeyEventKind::Release => {
                    action_for(key, &app.keys())
                }
                Event::Mouse(event) => mouse.action_for(event),
                Event::Resize(..) => Some(Action::Repaint),
                _ => None,
            };
            match action {
                Some(Action::Quit) => return Ok(()),
                Some(Action::Suspend) => screen.suspend(),
                Some(Action::Repaint) => screen.forget(),
                Some(action) => app.update(action),
                None => {}
            }
            if action.is_some() {
                rest_until = None;
            }
            let batch = *batch.get_or_insert(Budget::of(LONGEST_BATCH));
            waiting = !batch.is_spent() && event::poll(SHORTEST_WAIT)?;
        }
        let slice = if batch.is_some() { SLICE_AFTER_A_KEY } else { SLICE };
        app.work(Instant::now(), Budget::of(slice));
    }
}
