//! Setting text: measuring it, shrinking it to fit, and breaking it into lines.

use super::font::{self, UNITS, Weight};
use crate::text::printable;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    /// Free of control characters.
    words: String,
    pub(super) size: f32,
    pub(super) weight: Weight,
    pub(super) align: Align,
}

/// Which part of the text lies at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Align {
    Start,
    Middle,
    End,
}

impl Text {
    pub(super) fn new(words: impl ToString, size: f32) -> Self {
        Self {
            words: printable(&words.to_string()),
            size,
            weight: Weight::Regular,
            align: Align::Middle,
        }
    }

    pub(super) fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub(super) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(super) fn words(&self) -> &str {
        &self.words
    }

    pub(super) fn width(&self) -> f32 {
        self.words.chars().map(|c| self.advance(c)).sum()
    }

    pub(super) fn advance(&self, character: char) -> f32 {
        font::advance(character, self.weight) * self.size / UNITS
    }

    /// How far its left end lies to the left of its position.
    pub(super) fn lead(&self) -> f32 {
        match self.align {
            Align::Start => 0.0,
            Align::Middle => self.width() / 2.0,
            Align::End => self.width(),
        }
    }

    /// How far the baseline lies below the position, which is half way up a capital.
    pub(super) fn drop(&self) -> f32 {
        0.36 * self.size
    }

    /// No wider than `room`: somewhat smaller if need be, and then cut short.
    pub(super) fn within(mut self, room: f32) -> Self {
        self.size *= (0.99 * room / self.width().max(1.0)).clamp(0.6, 1.0);
        if self.width() > room {
            self.words.truncate(self.fitting(&self.words, room - self.advance('…')));
            self.words.push('…');
        }
        self
    }

    /// In lines no wider than `room`. The last one is cut short if there would be too many.
    pub(super) fn wrapped(&self, room: f32, most: usize) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut rest = self.words.trim();
        while !rest.is_empty() && lines.len() < most {
            let is_last = lines.len() + 1 == most;
            let end = self.fitting(rest, room - self.advance('…'));
            let (line, more) = match rest[..end].rfind(' ') {
                Some(space) if end < rest.len() => rest.split_at(space),
                _ => rest.split_at(end),
            };
            let cut = if is_last && !more.is_empty() { "…" } else { "" };
            lines.push(Self { words: format!("{line}{cut}"), ..*self });
            rest = more.trim_start();
        }
        lines
    }

    /// How many bytes from the start of `words` fit in `room`.
    fn fitting(&self, words: &str, mut room: f32) -> usize {
        let overflow = words.char_indices().find(|&(_, character)| {
            room -= self.advance(character);
            room < 0.0
        });
        overflow.map_or(words.len(), |(position, _)| position)
    }
}
