//! How the visualizer opens, and how it looks.

use std::fmt;
use std::str::FromStr;

use clap::{Args, Command, FromArgMatches, ValueEnum};

use super::grammar::in_one_line;
use crate::player::{CodeStyle, Language, Listing};
use crate::problems::word;
use crate::search::Counter;

#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "View")]
pub(crate) struct ViewOptions {
    /// Open at this step
    #[arg(
        long,
        value_name = "K",
        default_value_t,
        hide_default_value = true,
        allow_negative_numbers = true
    )]
    pub(crate) step: u64,
    /// Start playing at once
    #[arg(long)]
    pub(crate) play: bool,
    /// Play on through solutions, without pausing at each
    #[arg(long)]
    pub(crate) nonstop: bool,
    /// From 0.5 up, or "max"
    #[arg(long, value_name = "STEPS_A_SECOND", default_value_t, allow_negative_numbers = true)]
    pub(crate) speed: Speed,
    /// What counts as one step
    #[arg(long, value_enum, default_value_t)]
    pub(crate) grain: Grain,
    /// The panes to show, where there is room
    #[arg(long, value_name = "LIST", default_value_t)]
    pub(crate) panes: Panes,
    /// The language of the code pane
    #[arg(long, value_enum, default_value_t)]
    pub(crate) language: Language,
    /// Which queens solver the code pane shows
    #[arg(long, value_enum, default_value_t)]
    pub(crate) listing: Listing,
    /// The colours
    #[arg(long, value_enum, default_value_t)]
    pub(crate) theme: ThemeName,
    /// Draw with ASCII alone
    #[arg(long)]
    pub(crate) ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    pub(crate) no_mouse: bool,
}

impl ViewOptions {
    pub(crate) fn code_style(&self) -> CodeStyle {
        CodeStyle { language: self.language, listing: self.listing }
    }

    /// This view, with `base`'s options wherever it has none of its own.
    pub(crate) fn over(&self, base: &Self) -> Self {
        let (mut options, own) = (base.options(), self.options());
        options.retain(|(name, _)| own.iter().all(|(other, _)| other != name));
        Self::from_options(&[options, own].concat()).unwrap_or_else(|_| self.clone())
    }

    /// The inverse of [`ViewOptions::options`].
    pub(super) fn from_options(options: &[(String, Option<String>)]) -> anyhow::Result<Self> {
        let words = options.iter().map(|(name, value)| match value {
            Some(value) => format!("--{name}={value}"),
            None => format!("--{name}"),
        });
        let command = Self::augment_args(Command::new("view").no_binary_name(true));
        Ok(Self::from_arg_matches(&command.try_get_matches_from(words).map_err(in_one_line)?)?)
    }

    /// The options that differ from their defaults, as a command line has them.
    pub(crate) fn options(&self) -> Vec<(String, Option<String>)> {
        let all = |view: &Self| {
            [
                ("step", Some(view.step.to_string())),
                ("speed", Some(view.speed.to_string())),
                ("grain", Some(word(view.grain))),
                ("panes", Some(view.panes.to_string())),
                ("language", Some(word(view.language))),
                ("listing", Some(word(view.listing))),
                ("theme", Some(word(view.theme))),
            ]
        };
        let changed =
            all(self).into_iter().filter(|option| !all(&Self::default()).contains(option));
        let flags = [
            ("play", self.play),
            ("nonstop", self.nonstop),
            ("ascii", self.ascii),
            ("no-mouse", self.no_mouse),
        ];
        let flags = flags.into_iter().filter_map(|(name, on)| on.then_some((name, None)));
        changed.chain(flags).map(|(name, value)| (name.to_owned(), value)).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Grain {
    /// Every event
    #[default]
    Event,
    /// Every event but a prune
    Move,
    /// Solutions alone
    Solution,
}

impl Grain {
    pub(crate) fn counter(self) -> Counter {
        match self {
            Self::Event => Counter::Steps,
            Self::Move => Counter::Moves,
            Self::Solution => Counter::Solutions,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum ThemeName {
    /// Dark or light, to suit the terminal
    #[default]
    Auto,
    Dark,
    Light,
    /// For a washed-out projector
    Contrast,
    /// No colour at all
    Mono,
}

/// Steps a second. Infinity is as fast as the machine goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speed(pub(crate) f64);

impl Speed {
    const NOTCHES: [f64; 14] =
        [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 200.0, 1e3, 1e4, 1e5, 1e6, f64::INFINITY];

    pub(crate) fn faster(self) -> Self {
        Self::NOTCHES.into_iter().find(|&notch| notch > self.0).map_or(self, Self)
    }

    pub(crate) fn slower(self) -> Self {
        Self::NOTCHES.into_iter().rfind(|&notch| notch < self.0).map_or(self, Self)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(4.0)
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let speed = if text == "max" { Some(f64::INFINITY) } else { text.parse().ok() };
        speed
            .filter(|&speed| speed >= Self::NOTCHES[0])
            .map(Self)
            .ok_or("expected steps a second from 0.5 up, or max")
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_finite() { write!(f, "{}", self.0) } else { write!(f, "max") }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Pane {
    Board,
    Tree,
    Code,
}

/// A set of panes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Panes([bool; 3]);

impl Panes {
    pub(crate) fn shows(self, pane: Pane) -> bool {
        self.0[pane as usize]
    }

    /// Shows or hides a pane. The last one stays.
    pub(crate) fn toggled(self, pane: Pane) -> Self {
        let mut shown = self.0;
        shown[pane as usize] ^= true;
        if shown.contains(&true) { Self(shown) } else { self }
    }
}

impl Default for Panes {
    fn default() -> Self {
        Self([true; 3])
    }
}

impl FromStr for Panes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut shown = [false; 3];
        for name in text.split(',') {
            let pane =
                Pane::from_str(name.trim(), true).or(Err("expected some of board,tree,code"))?;
            shown[pane as usize] = true;
        }
        Ok(Self(shown))
    }
}

impl fmt::Display for Panes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = Pane::value_variants().iter().filter(|&&pane| self.shows(pane));
        write!(f, "{}", shown.map(|&pane| word(pane)).collect::<Vec<_>>().join(","))
    }
}
