//! The search on the screen, and how it is being watched. Every mode works on this.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use ratatui::layout::Rect;

use super::action::Action;
use super::jump::{Direction, Jump};
use super::layout::Bands;
use super::transport::{Track, Transport};
use crate::player::{CodeStyle, Language, Player, Survey};
use crate::search::Budget;
use crate::settings::{CommandLine, Pane, Settings, ViewOptions, problems_that};
use crate::teaching::BugLab;
use crate::tree::MapCache;

/// A key waits no longer than this for a move that is called off to get back.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

pub(crate) struct Session {
    pub(crate) settings: Settings,
    /// Its `step` and `play` are only how the search opened.
    pub(crate) view: ViewOptions,
    pub(crate) player: Box<dyn Player>,
    pub(super) transport: Transport,
    pub(crate) survey: Survey,
    pub(crate) maps: MapCache,
    pub(crate) bug_lab: Option<BugLab>,
    /// The time that play goes by.
    pub(crate) now: Instant,
    /// What a mode fetches can depend on how much fits.
    pub(crate) screen: Rect,
    /// The pane beside the board that shows where only one fits.
    pub(crate) side: Pane,
    pub(super) narration_shown: bool,
    /// A word to the user, until the next key.
    pub(super) notice: Option<String>,
    /// It changes whenever the search does.
    pub(super) searches_opened: u64,
    steps_by_size: HashMap<usize, u64>,
    /// Finding it may take a search of its own.
    likely_cause: OnceCell<Option<String>>,
}

impl Session {
    pub(crate) fn new(settings: Settings, view: ViewOptions) -> Self {
        let player = settings.player_for(&view);
        let mut session = Self {
            survey: Survey::new(&*player),
            maps: MapCache::default(),
            bug_lab: BugLab::new(&settings),
            transport: Transport::default(),
            now: Instant::now(),
            screen: Rect::ZERO,
            side: if settings.diagnosis().is_some() { Pane::Code } else { Pane::Tree },
            narration_shown: true,
            notice: None,
            searches_opened: 0,
            steps_by_size: HashMap::new(),
            likely_cause: OnceCell::new(),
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

    pub(crate) fn step(&self) -> u64 {
        self.player.position().totals.steps
    }

    /// Once the search has ended with no solution: a slip that would explain it.
    pub(crate) fn likely_cause(&self) -> Option<String> {
        let at = self.player.position();
        let cause = || self.likely_cause.get_or_init(|| self.settings.likely_cause()).clone();
        (at.finished && at.totals.solutions == 0).then(cause)?
    }

    /// The rows of the screen, with or without those for words.
    pub(crate) fn bands(&self, is_narrated: bool) -> Bands {
        Bands::new(self.screen, is_narrated, self.player.position().totals)
    }

    pub(crate) fn jump(&mut self, jump: Jump) {
        self.transport.jump(jump, &mut self.player, &self.view);
        self.survey.learn(&*self.player);
    }

    /// Ends play and any long move. The way back to where one began is mostly short, but a very
    /// deep search keeps few checkpoints.
    pub(crate) fn stop(&mut self) -> Result<()> {
        self.stop_within(Budget::of(LONGEST_WAIT))
    }

    pub(super) fn stop_within(&mut self, budget: Budget) -> Result<()> {
        self.transport.stop();
        self.transport.work(&mut self.player, &self.view, self.now, budget);
        ensure!(
            self.transport.long_move().is_none(),
            "The search is on its way back. Try again once it has paused."
        );
        Ok(())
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

    /// The command that opens this search at this step.
    pub(crate) fn command(&self) -> CommandLine {
        let view = self.view.paused_at(self.step(), self.settings.opening_step() == 0);
        self.settings.request().command_line(None).seen_with(&view)
    }

    pub(super) fn change_view(&mut self, action: Action) {
        let view = &mut self.view;
        match action {
            Action::Faster => view.speed = Some(view.speed().faster()),
            Action::Slower => view.speed = Some(view.speed().slower()),
            Action::NextGrain => view.grain = Some(next(view.grain())),
            Action::NextLanguage => self.next_language(),
            Action::Toggle(pane) => {
                view.panes = Some(view.panes().toggled(pane));
                if view.panes().sides().contains(&pane) {
                    self.side = pane;
                }
            }
            Action::ToggleNarration => self.narration_shown ^= true,
            Action::SwapSide => {
                let sides = view.panes().sides();
                let shown = sides.iter().position(|&pane| pane == self.side).unwrap_or(0);
                self.side =
                    sides.get((shown + 1) % sides.len().max(1)).copied().unwrap_or(self.side);
            }
            _ => {}
        }
    }

    fn next_language(&mut self) {
        let style = self.view.code_style();
        let later =
            std::iter::successors(Some(next(style.language)), |&language| Some(next(language)));
        let is_there = |&language: &Language| {
            self.player.code(CodeStyle { language, ..style }).language == language
        };
        let language = later.take_while(|&language| language != style.language).find(is_there);
        (self.view.language, self.side) = (language, Pane::Code);
        if language.is_none() {
            let problems = problems_that(|facts| facts.has_languages);
            self.notice =
                Some(format!("This solver is in one language only. Plain {problems} have more."));
        }
    }
}

fn next<T: ValueEnum + Copy + PartialEq>(value: T) -> T {
    let from_here = T::value_variants().iter().cycle().skip_while(|&&other| other != value);
    from_here.copied().nth(1).unwrap_or(value)
}
