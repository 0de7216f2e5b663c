//! How the visualizer opens, and how it looks.

use anyhow::Result;
use clap::Args;

use super::{Grain, Panes, Speed, ThemeName};
use crate::player::{CodeStyle, Language, Listing};
use crate::problems::{Field, Form, naming_defaults};

/// `None` means that the option was not given, so that a lesson's slide or a default can fill it.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "View", about = None, long_about = None)]
#[command(mut_args = naming_defaults(|form| Self::default().list(form)))]
pub(crate) struct ViewOptions {
    /// Open at this step
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub(crate) step: Option<u64>,
    /// Start playing at once
    #[arg(long)]
    pub(crate) play: bool,
    /// Play on through solutions, without pausing at each
    #[arg(long)]
    pub(crate) nonstop: bool,
    /// From 0.5 up, or "max"
    #[arg(long, value_name = "STEPS_A_SECOND", allow_negative_numbers = true)]
    pub(crate) speed: Option<Speed>,
    /// What counts as one step
    #[arg(long)]
    pub(crate) grain: Option<Grain>,
    /// The panes to show, where there is room
    #[arg(long, value_name = "LIST")]
    pub(crate) panes: Option<Panes>,
    /// The language of the code pane
    #[arg(long)]
    pub(crate) language: Option<Language>,
    /// Which queens solver the code pane shows
    #[arg(long)]
    pub(crate) listing: Option<Listing>,
    /// The colours
    #[arg(long)]
    pub(crate) theme: Option<ThemeName>,
    /// Draw with ASCII alone
    #[arg(long)]
    pub(crate) ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    pub(crate) no_mouse: bool,
}

impl ViewOptions {
    pub(crate) fn speed(&self) -> Speed {
        self.speed.unwrap_or_default()
    }

    pub(crate) fn grain(&self) -> Grain {
        self.grain.unwrap_or_default()
    }

    pub(crate) fn panes(&self) -> Panes {
        self.panes.clone().unwrap_or_default()
    }

    pub(crate) fn theme(&self) -> ThemeName {
        self.theme.unwrap_or_default()
    }

    pub(crate) fn code_style(&self) -> CodeStyle {
        CodeStyle {
            language: self.language.unwrap_or_default(),
            listing: self.listing.unwrap_or_default(),
        }
    }

    /// These options, with `base`'s wherever they are not given.
    pub(crate) fn over(&self, base: &Self) -> Self {
        Self {
            step: self.step.or(base.step),
            play: self.play || base.play,
            nonstop: self.nonstop || base.nonstop,
            speed: self.speed.or(base.speed),
            grain: self.grain.or(base.grain),
            panes: self.panes.clone().or(base.panes.clone()),
            language: self.language.or(base.language),
            listing: self.listing.or(base.listing),
            theme: self.theme.or(base.theme),
            ascii: self.ascii || base.ascii,
            no_mouse: self.no_mouse || base.no_mouse,
        }
    }

    /// The same way of looking, paused at `step`. A screen that opens at step 0 need not be told to.
    pub(crate) fn paused_at(&self, step: u64, opens_at_the_start: bool) -> Self {
        let step = Some(step).filter(|&step| step > 0 || !opens_at_the_start);
        Self { step, play: false, ..self.clone() }
    }

    pub(crate) fn fields(&self) -> Vec<Field> {
        Form::read(|form| self.clone().list(form))
    }

    /// Those that are not only about how the screen opens.
    pub(crate) fn lasting_fields(&self) -> Vec<Field> {
        Form::read(|form| self.clone().list_lasting(form))
    }

    pub(crate) fn enter(&mut self, name: &'static str, words: Vec<String>) -> Result<()> {
        Form::enter(name, words, |form| self.list(form))
    }

    fn list(&mut self, form: &mut Form) {
        form.value("--step", &mut self.step, "", str::parse);
        form.flag("--play", &mut self.play);
        self.list_lasting(form);
    }

    fn list_lasting(&mut self, form: &mut Form) {
        form.flag("--nonstop", &mut self.nonstop);
        form.value("--speed", &mut self.speed, Speed::default(), str::parse);
        form.choice("--grain", &mut self.grain, Some(Grain::default()), |_| true);
        form.value("--panes", &mut self.panes, Panes::default(), str::parse);
        form.choice("--language", &mut self.language, Some(Language::default()), |_| true);
        form.choice("--listing", &mut self.listing, Some(Listing::default()), |_| true);
        form.choice("--theme", &mut self.theme, Some(ThemeName::default()), |_| true);
        form.flag("--ascii", &mut self.ascii);
        form.flag("--no-mouse", &mut self.no_mouse);
    }
}
