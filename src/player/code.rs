//! The recursive solver as students write it, with each line's role.

use clap::ValueEnum;

use crate::search::Event;
use crate::text::Notation;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CodeStyle {
    pub(crate) language: Language,
    pub(crate) listing: Listing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Language {
    #[default]
    Pseudo,
    Python,
    Java,
    Cpp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Listing {
    /// Three sets of marks, undone on the way back
    #[default]
    Sets,
    /// One array, where overwriting is the unchoose
    Array,
    /// Returns true at the first solution
    First,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Code {
    /// What the lines are written in, which need not be what was asked for.
    pub(crate) language: Language,
    pub(crate) lines: Vec<CodeLine>,
    /// The position of the line that is current before the first step.
    pub(crate) start: usize,
    pub(crate) locals: Vec<Local>,
    /// The name of the call at each depth, where that may differ from what the sentences call it.
    pub(crate) calls: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodeLine {
    pub(crate) text: String,
    pub(crate) tag: Option<Tag>,
    pub(crate) flaw: Option<Flaw>,
}

/// What is the matter with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Flaw {
    Bug,
    Doubt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Local {
    pub(crate) name: String,
    pub(crate) value: String,
    /// It caused the prune.
    pub(crate) blamed: bool,
    /// It holds something that a finished branch left behind.
    pub(crate) stale: bool,
}

/// A line's role in the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    Choose,
    Explore,
    Unchoose,
    Prune,
    Record,
    Narrow,
    Fail,
}

impl Tag {
    const ALL: [Self; 7] = [
        Self::Choose,
        Self::Explore,
        Self::Unchoose,
        Self::Prune,
        Self::Record,
        Self::Narrow,
        Self::Fail,
    ];

    /// The role of the lines that make this event.
    pub(crate) fn of(event: Event) -> Self {
        match event {
            Event::Place(()) => Self::Choose,
            Event::Prune(()) => Self::Prune,
            Event::Backtrack(()) => Self::Unchoose,
            Event::Solution => Self::Record,
            Event::Narrow => Self::Narrow,
            Event::Fail => Self::Fail,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Choose => "choose",
            Self::Explore => "explore",
            Self::Unchoose => "unchoose",
            Self::Prune => "prune",
            Self::Record => "record",
            Self::Narrow => "narrow",
            Self::Fail => "fail",
        }
    }
}

impl Code {
    /// Reads a listing in which a line may end in `@@` and some words: the name of its [`Tag`],
    /// `prune:flag` for that tag only with that flag, `faulty`, `+flag` to keep it only with that flag, `-flag` to keep it only without.
    pub(crate) fn parse(listing: &str, flags: &[&str]) -> Self {
        let lines = listing.lines().filter_map(|line| CodeLine::parse(line, flags)).collect();
        Self { lines, ..Self::default() }
    }

    #[must_use]
    pub(crate) fn local(mut self, name: &str, value: impl ToString, blamed: bool) -> Self {
        self.locals.push(Local {
            name: name.into(),
            value: value.to_string(),
            blamed,
            stale: false,
        });
        self
    }

    /// Real code counts as its arrays do, and pseudocode as the reader does.
    pub(crate) fn notation(&self, readers: Notation) -> Notation {
        if self.language == Language::Pseudo { readers } else { Notation::Zero }
    }

    /// A variable that has a value only at times, such as that of the loop.
    #[must_use]
    pub(crate) fn local_if(self, name: &str, value: Option<impl ToString>) -> Self {
        value.into_iter().fold(self, |code, value| code.local(name, value, false))
    }
}

/// Pseudocode that counts from 0, as a reader with this notation writes it.
pub(crate) fn counted_in(notation: Notation, pseudocode: &str) -> String {
    let from_one = [
        ("in 0 ..", "in 1 .."),
        (".. n-1", ".. n"),
        (".. n-2", ".. n-1"),
        ("== n:", "> n:"),
        ("= len(path)", "= len(path) + 1"),
    ];
    let changes = from_one.into_iter().filter(|_| notation != Notation::Zero);
    changes.fold(pseudocode.into(), |text, (old, new)| text.replace(old, new))
}

impl CodeLine {
    fn parse(line: &str, flags: &[&str]) -> Option<Self> {
        let (text, words) = line.split_once("@@").unwrap_or((line, ""));
        let words: Vec<&str> = words.split_whitespace().collect();
        let kept = words.iter().all(|word| match word.split_at_checked(1) {
            Some(("+", flag)) => flags.contains(&flag),
            Some(("-", flag)) => !flags.contains(&flag),
            _ => true,
        });
        let names = |word: &str, tag: &str| match word.split_once(':') {
            Some((name, flag)) => name == tag && flags.contains(&flag),
            None => word == tag,
        };
        kept.then(|| Self {
            text: text.trim_end().into(),
            tag: Tag::ALL.into_iter().find(|tag| words.iter().any(|word| names(word, tag.name()))),
            flaw: words.contains(&"faulty").then_some(Flaw::Bug),
        })
    }
}

impl Language {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pseudo => "Code",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
        }
    }
}
