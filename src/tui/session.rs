//! The search on the screen, and how it is being watched. Every mode works on this.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::jump::{Direction, Jump};
use super::transport::{Track, Transport};
use crate::player::{Player, Position, Survey};
use crate::search::Budget;
use crate::settings::{CommandLine, Pane, Settings, ViewOptions};
use crate::teaching::{BugLab, Race};

/// A jump that takes no longer than this is done before the next key is read.
pub(super) const AT_ONCE: Duration = Duration::from_millis(8);

pub(crate) struct Session {
    pub(crate) settings: Settings,
    /// Its `step` and `play` are only how the search opened.
    pub(crate) view: ViewOptions,
    pub(crate) player: Box<dyn Player>,
    pub(crate) transport: Transport,
    pub(crate) survey: Survey,
    pub(crate) bug_lab: Option<BugLab>,
    /// While there is a race, the transport moves that, and the screen shows it.
    pub(crate) race: Option<Race>,
    /// A race that is over shows its results, and a duel its boards, unless it is turned over.
    pub(crate) race_turned_over: bool,
    /// What a mode fetches can depend on how much fits.
    pub(crate) screen: Rect,
    /// The one of the tree and the code that shows where only one fits.
    pub(crate) side: Pane,
    pub(crate) narration_shown: bool,
    /// A word to the user, until the next key.
    pub(crate) notice: Option<String>,
    /// It changes whenever the search does.
    pub(crate) searches_opened: u64,
    steps_by_size: HashMap<usize, u64>,
}

impl Session {
    pub(crate) fn new(settings: Settings, view: ViewOptions) -> Self {
        let player = settings.player_for(&view);
        let mut session = Self {
            survey: Survey::new(&*player),
            bug_lab: BugLab::new(&settings),
            transport: Transport::default(),
            race: None,
            race_turned_over: false,
            screen: Rect::ZERO,
            side: Pane::Tree,
            narration_shown: true,
            notice: None,
            searches_opened: 0,
            steps_by_size: HashMap::new(),
            player,
            settings,
            view,
        };
        session.jump(Jump::To(session.view.step.unwrap_or(session.settings.opening_step())));
        if session.view.play {
            session.transport.play(Direction::Forward);
        }
        session
    }

    /// Shows another search, paused at `step`, in the same way.
    pub(crate) fn open(&mut self, settings: Settings, step: u64) {
        let opened = Self::new(settings, self.view.paused_at(step, false));
        let steps_by_size = std::mem::take(&mut self.steps_by_size);
        let Self { screen, side, narration_shown, .. } = *self;
        *self = Self {
            screen,
            side,
            narration_shown,
            searches_opened: self.searches_opened + 1,
            steps_by_size,
            ..opened
        };
    }

    /// Shows a race, as its own `--step` and `--play` say. A duel opens where the two first differ.
    pub(crate) fn open_race(&mut self, race: Race) {
        let ViewOptions { step, play, .. } = race.options.view;
        let goes_to_the_bug = race.is_duel() && step.is_none() && !play;
        self.open(race.settings.clone(), 0);
        self.race = Some(race);
        self.jump(if goes_to_the_bug { Jump::ToSolution(1) } else { Jump::To(step.unwrap_or(0)) });
        if play {
            self.transport.play(Direction::Forward);
        }
    }

    /// Of the race if there is one, and else of the search.
    pub(crate) fn position(&self) -> Position {
        self.race.as_ref().map_or_else(|| self.player.position(), Track::position)
    }

    pub(crate) fn step(&self) -> u64 {
        self.position().totals.steps
    }

    pub(crate) fn jump(&mut self, jump: Jump) {
        self.transport.jump(jump);
        self.transport.finish_jumps(
            track(&mut self.race, &mut self.player),
            &self.view,
            Budget::of(AT_ONCE),
        );
        self.survey.learn(&*self.player);
    }

    /// The next size up or down, at the step where it was left.
    pub(crate) fn resize(&mut self, direction: Direction) {
        let size = self.settings.size().unwrap_or(0);
        let next = if direction == Direction::Forward { size + 1 } else { size.saturating_sub(1) };
        match self.settings.resized(next) {
            Ok(settings) => {
                self.steps_by_size.insert(size, self.step());
                self.open(settings, self.steps_by_size.get(&next).copied().unwrap_or(0));
            }
            Err(error) => self.notice = Some(error.to_string()),
        }
    }

    /// The command that opens what is on the screen.
    pub(crate) fn command(&self) -> CommandLine {
        let view = self.view.paused_at(self.step(), self.settings.opening_step() == 0);
        match &self.race {
            Some(race) => race.command(&self.view),
            None => self.settings.request().command_line(None).seen_with(&view),
        }
    }

    pub(crate) fn next_work(&self) -> Option<Instant> {
        let busy = match &self.race {
            Some(race) => race.is_busy(),
            None => self.survey.is_busy() || self.bug_lab.as_ref().is_some_and(BugLab::is_busy),
        };
        if busy { Some(Instant::now()) } else { self.transport.next_work(&self.view) }
    }

    /// The user's own moves come first, and the rest gets the time that is left.
    pub(crate) fn work(&mut self, now: Instant, budget: Budget) {
        self.transport.work(track(&mut self.race, &mut self.player), &self.view, now, budget);
        if let Some(race) = &mut self.race {
            return race.work(budget);
        }
        self.survey.learn(&*self.player);
        if let Some(lab) = &mut self.bug_lab {
            lab.work(budget);
        }
        self.survey.work(budget);
    }
}

fn track<'a>(race: &'a mut Option<Race>, player: &'a mut Box<dyn Player>) -> &'a mut dyn Track {
    match race {
        Some(race) => race,
        None => player,
    }
}
