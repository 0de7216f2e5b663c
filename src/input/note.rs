//! What the user is told of how their input was read.

use std::fmt;

use crate::text::capitalised;

/// What a reader has had to decide and how to change that, or a fault that is no reason to stop.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Note {
    pub is_warning: bool,
    /// Empty if it is about no one file.
    pub file: String,
    pub line: Option<usize>,
    pub text: String,
}

pub(crate) type Notes = Vec<Note>;

impl Note {
    /// For the screen, which has no room for a path.
    pub(crate) fn sentence(&self) -> String {
        let warning = if self.is_warning { "warning: " } else { "" };
        let line = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        capitalised(&format!("{warning}{line}{}.", self.text))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { is_warning, file, line, text } = self;
        let label = if *is_warning { "warning" } else { "note" };
        match line {
            Some(line) => write!(f, "{label}: {file}, line {line}: {text}"),
            None if file.is_empty() => write!(f, "{label}: {text}"),
            None => write!(f, "{label}: {file}: {text}"),
        }
    }
}
