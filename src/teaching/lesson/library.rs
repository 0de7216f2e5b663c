//! A whole lesson, from a file or from those built in.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::Slide;
use super::script::Script;
use crate::input::Source;
use crate::search::Budget;
use crate::text::{Notation, listed, quoted};

/// How long a lesson's searches may take, together, to reach their steps.
const PATIENCE: Duration = Duration::from_millis(if cfg!(fuzzing) { 20 } else { 30_000 });

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/lessons/", $name, ".txt")))),*]
    };
}

/// In the order of teaching.
pub(super) const BUILT_IN: [(&str, &str); 7] = built_in!(
    "choose-explore-unchoose",
    "eight-queens",
    "pruning",
    "heuristics",
    "undo-bugs",
    "dynamic-programming",
    "branch-and-bound"
);

pub(crate) struct Lesson {
    /// What `unchoose lesson` takes to open it.
    pub(crate) name: String,
    pub(crate) title: String,
    /// The reader's, for every slide that names none of its own.
    pub(crate) notation: Option<Notation>,
    /// At least one.
    pub(crate) slides: Vec<Slide>,
}

impl Lesson {
    /// The name and the title of each built-in lesson.
    pub(crate) fn catalogue() -> Vec<(&'static str, String)> {
        let title = |name, text| Script::read(&Source::new(name, text)).ok()?.title;
        BUILT_IN.map(|(name, text)| (name, title(name, text).unwrap_or_default())).into()
    }

    /// The built-in lesson of this name, or else the file.
    pub(crate) fn open(name: &str, notation: Option<Notation>) -> Result<Self> {
        if let Some((_, text)) = BUILT_IN.iter().find(|(other, _)| *other == name) {
            return Self::read(name, &Source::new(name, text), notation);
        }
        ensure!(
            name == "-" || Path::new(name).exists(),
            "there is no lesson and no file called {}; the lessons are {}",
            quoted(name),
            listed(BUILT_IN.map(|(name, _)| name))
        );
        Self::read(name, &Source::read(name)?, notation)
    }

    pub(crate) fn read(name: &str, source: &Source, notation: Option<Notation>) -> Result<Self> {
        let script = Script::read(source)?;
        let folder = Path::new(name).parent().unwrap_or(Path::new(""));
        let budget = Budget::of(PATIENCE);
        let slides = script.drafts.iter().map(|draft| Slide::new(draft, folder, notation, budget));
        Ok(Self {
            name: name.into(),
            notation,
            slides: slides.collect::<Result<_>>()?,
            title: script.title.unwrap_or_else(|| name.into()),
        })
    }
}
