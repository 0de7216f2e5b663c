//! A list in words.

use serde_json::Value;

use super::Chosen;
use super::recent_answers::Abridged;
use crate::player::Account;
use crate::problems::Format;
use crate::search::Event;
use crate::text::{Notation, printable, printable_json, short};

/// How people write a problem's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListStyle {
    /// `{a, b}`
    Set,
    /// `[a, b]`
    Sequence,
    /// `1 + 2`, whose items are numbers.
    Sum,
    /// `ice cream`
    Words,
}

impl ListStyle {
    pub(crate) fn write(self, texts: &[&str]) -> String {
        match self {
            Self::Set => format!("{{{}}}", texts.join(", ")),
            Self::Sequence => format!("[{}]", texts.join(", ")),
            Self::Sum | Self::Words if texts.is_empty() => "nothing".into(),
            Self::Sum => texts.join(" + "),
            Self::Words => texts.join(" "),
        }
    }

    /// An answer as `solve` prints it.
    pub(crate) fn format_answer(self, texts: &[&str], format: Format) -> String {
        match format {
            Format::Json if self == Self::Sum => format!("[{}]", texts.join(",")),
            Format::Json => printable_json(Value::from(texts).to_string()),
            Format::Line => printable(&texts.join(" ")),
            Format::Board | Format::Grid => printable(&self.write(texts)),
        }
    }
}

impl Chosen {
    /// The list as people write it, without the middle of a long one.
    pub(crate) fn written(&self) -> String {
        self.write(Abridged::of(&self.list))
    }

    pub(super) fn write(&self, list: Abridged) -> String {
        let text = |item: Option<usize>| item.map_or("...".into(), |item| short(&self.names[item]));
        let texts = Vec::from_iter(list.items().into_iter().map(text));
        self.style.write(&Vec::from_iter(texts.iter().map(AsRef::as_ref)))
    }

    /// What an event does to answers that are the list itself.
    pub(crate) fn remark<C: Copy>(&self, event: Event<C>) -> Option<String> {
        match self.recorded.changed_by(event) {
            Some(answers) => Some(format!("That turns {answers} into {} too.", self.written())),
            None => self.recorded.remark(event, "list"),
        }
    }
}

/// Why someone who points at a position before the loop's `start` cannot choose it, if they do.
pub(crate) fn behind<C>(position: usize, start: usize, notation: Notation) -> Option<Account<C>> {
    let [position, start] = [position, start].map(|index| notation.number(index));
    (position < start).then(|| {
        Account::new(format!(
            "Position {position} is behind us: this call's loop starts at {start}, so that no answer is found twice."
        ))
    })
}
