//! Setting the screen up for a slide. Each way to do so gives the modes that show it.

use super::Presenter;
use crate::settings::ViewOptions;
use crate::teaching::{Race, Response, Showing, Slide};
use crate::tui::jump::{Direction, Jump};
use crate::tui::modes::whole_tree::WholeTree;
use crate::tui::modes::{Mode, RaceTrack, Watch};
use crate::tui::session::Session;

impl Presenter {
    pub(super) fn turn_to(&mut self, index: usize, session: &mut Session) -> Vec<Box<dyn Mode>> {
        (self.index, self.response) = (index, Response::Awaited);
        self.show(session)
    }

    /// From the start of its range, which plays unless a question waits.
    pub(super) fn show(&mut self, session: &mut Session) -> Vec<Box<dyn Mode>> {
        let modes = self.set_up(self.slide().from, session);
        if self.open_question().is_none() {
            self.play(session);
        }
        modes
    }

    /// To the slide as it ends, or to its question if that is still open.
    pub(super) fn come_back(&mut self, session: &mut Session) -> Vec<Box<dyn Mode>> {
        // A theme chosen in the menu is a choice for the room, and not for one slide.
        if session.view.theme() != self.slide().view.over(&self.view).theme() {
            self.view.theme = session.view.theme;
        }
        let Slide { from, until, .. } = *self.slide();
        self.set_up(if self.open_question().is_some() { from } else { until }, session)
    }

    fn set_up(&mut self, step: u64, session: &mut Session) -> Vec<Box<dyn Mode>> {
        self.is_exploring = false;
        let slide = self.slide();
        session.view = ViewOptions { nonstop: true, ..slide.view.over(&self.view) };
        session.open(
            slide.settings.clone(),
            if matches!(slide.showing, Showing::Race(_)) { 0 } else { step },
        );
        let modes: Vec<Box<dyn Mode>> = match &slide.showing {
            Showing::Search => vec![Box::new(Watch)],
            Showing::WholeTree => vec![Box::new(Watch), Box::new(WholeTree::new(session))],
            Showing::Race(options) => match Race::new(slide.settings.clone(), options.clone()) {
                Ok(race) => vec![Box::new(RaceTrack::new(race, Jump::To(step), session))],
                Err(error) => {
                    session.notice = Some(format!("{error:#}"));
                    vec![Box::new(Watch)]
                }
            },
        };
        (session.narration_shown, session.transport.range_end) = (true, Some(slide.until));
        modes
    }

    fn play(&self, session: &mut Session) {
        if self.slide().until > self.slide().from {
            session.transport.play(Direction::Forward);
        }
    }

    pub(super) fn reveal(&mut self, response: Response, session: &mut Session) {
        if let (Response::Guessed(guess), Some(question), false) =
            (response, self.open_question(), self.revealed[self.index])
        {
            self.score.count(guess == question.right);
        }
        (self.response, self.revealed[self.index]) = (response, true);
        self.play(session);
    }
}
