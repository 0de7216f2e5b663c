//! The values that the view options take.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;

use crate::problems::word;
use crate::search::Counter;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub(crate) enum Pane {
    Board,
    Tree,
    Map,
    Code,
    /// The values left after each choice
    Table,
}

/// At least one pane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Panes(BTreeSet<Pane>);

impl Panes {
    pub(crate) fn shows(&self, pane: Pane) -> bool {
        self.0.contains(&pane)
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = Pane> {
        self.0.iter().copied()
    }

    /// Those that stand beside the board, in their order.
    pub(crate) fn sides(&self) -> Vec<Pane> {
        self.each().filter(|&pane| pane != Pane::Board).collect()
    }

    /// Shows or hides a pane. The last one stays.
    pub(crate) fn toggled(self, pane: Pane) -> Self {
        let shown = &self.0 ^ &BTreeSet::from([pane]);
        if shown.is_empty() { self } else { Self(shown) }
    }
}

impl Default for Panes {
    fn default() -> Self {
        Self([Pane::Board, Pane::Tree, Pane::Code].into())
    }
}

impl From<Pane> for Panes {
    fn from(only: Pane) -> Self {
        Self([only].into())
    }
}

impl FromStr for Panes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let panes = text.split(',').map(|name| Pane::from_str(name.trim(), true));
        panes
            .collect::<Result<_, _>>()
            .map(Self)
            .or(Err("expected some of board,tree,map,code,table"))
    }
}

impl fmt::Display for Panes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.each().map(word)).join(","))
    }
}
