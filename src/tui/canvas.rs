//! What panes draw on. Everything is clipped, so no size of screen can make a pane panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::keys::Targets;
use super::skin::Skin;
use crate::text::Notation;
use crate::theme::Sprite;

pub(crate) struct Canvas<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(super) skin: Skin,
    pub(super) notation: Notation,
    pub(super) targets: Targets,
}

/// The `index`-th row of an area. It is empty if the area has no such row.
pub(crate) fn row(area: Rect, index: usize) -> Rect {
    let y = area.y.saturating_add(index.try_into().unwrap_or(u16::MAX));
    Rect::new(area.x, y, area.width, 1).intersection(area)
}

/// A box of this size in the middle of an area, cut down to fit.
pub(crate) fn centred(area: Rect, width: usize, height: usize) -> Rect {
    let (width, height) =
        (width.min(area.width.into()) as u16, height.min(area.height.into()) as u16);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The block character that covers those quarters of a cell which are set, by column and row.
pub(crate) fn quarters(is_set: impl Fn(usize, usize) -> bool) -> char {
    let bits: usize =
        (0..4).map(|quarter| usize::from(is_set(quarter % 2, quarter / 2)) << quarter).sum();
    " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().nth(bits).unwrap_or(' ')
}

impl Canvas<'_> {
    /// The columns that this text takes on this screen.
    pub(crate) fn width(&self, text: &str) -> usize {
        self.skin.printable(text).width()
    }

    pub(crate) fn glyph(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Writes on the first row of `area`, and returns the part of that row that is left.
    pub(crate) fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = row(area.intersection(self.buffer.area), 0);
        if area.is_empty() {
            return area;
        }
        let text = self.skin.printable(text);
        let (x, _) = self.buffer.set_stringn(area.x, area.y, &text, area.width.into(), style);
        if text.width() > area.width.into() {
            self.buffer.set_stringn(area.x, area.y, &text, usize::from(area.width) - 1, style);
            self.glyph(x.saturating_sub(1).max(area.x), area.y, '…', style);
            return Rect { x: area.right(), width: 0, ..area };
        }
        Rect { x, width: area.right() - x, ..area }
    }

    pub(super) fn spans(&mut self, area: Rect, spans: &[Span]) -> Rect {
        spans.iter().fold(area, |rest, span| self.text(rest, &span.content, span.style))
    }

    /// Writes against the right edge if it fits, and returns the part of the row that is left.
    pub(super) fn text_right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let Some(spare) = usize::from(area.width).checked_sub(self.width(text)) else {
            return area;
        };
        self.text(
            Rect { x: area.x + spare as u16, width: area.width - spare as u16, ..area },
            text,
            style,
        );
        Rect { width: spare as u16, ..area }
    }

    pub(super) fn text_centred(&mut self, area: Rect, text: &str, style: Style) {
        self.text(centred(area, self.width(text), 1), text, style);
    }

    /// Breaks text into lines of `width` columns, the first of them `indent` shorter.
    pub(crate) fn wrap(&self, text: &str, width: usize, indent: usize) -> Vec<String> {
        let (text, margin) = (self.skin.printable(text), " ".repeat(indent));
        let options =
            Options::new(width).initial_indent(&margin).word_splitter(WordSplitter::NoHyphenation);
        let mut lines =
            Vec::from_iter(textwrap::wrap(&text, options).into_iter().map(String::from));
        if let Some(first) = lines.first_mut() {
            first.drain(..indent);
        }
        lines
    }

    /// Wrapped text. Returns the number of rows that it wanted.
    pub(super) fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> usize {
        let lines = self.wrap(text, area.width.into(), 0);
        for (index, line) in lines.iter().enumerate() {
            self.text(row(area, index), line, style);
        }
        lines.len()
    }

    pub(crate) fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub(crate) fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
        self.fill(area, self.skin.base());
    }

    /// Draws a sprite in the middle of `area`.
    pub(crate) fn sprite(&mut self, area: Rect, sprite: &Sprite, style: Style) {
        let left = sprite.margin(area.width.into());
        let top = (2 * usize::from(area.height)).saturating_sub(sprite.height()).div_ceil(2);
        // Terminals differ on blocks in reverse video, so the pixels are reversed instead.
        let negative = style.add_modifier.contains(Modifier::REVERSED);
        let is_set = |x: usize, y: usize| {
            let inside = x.checked_sub(left).zip(y.checked_sub(top));
            inside.is_some_and(|(x, y)| sprite.is_set(x, y)) != negative
        };
        for at in area.positions() {
            let (x, y) = (2 * usize::from(at.x - area.x), 2 * usize::from(at.y - area.y));
            let glyph = quarters(|right, down| is_set(x + right, y + down));
            self.glyph(at.x, at.y, glyph, style.remove_modifier(Modifier::REVERSED));
        }
    }

    /// A border with a title, and a remark on the right. Returns the room inside.
    pub(crate) fn pane(&mut self, area: Rect, title: &str, remark: &str) -> Rect {
        let area = area.intersection(self.buffer.area);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.skin.rule())
            .render(area, self.buffer);
        let rest =
            self.text(area.inner(Margin::new(2, 0)), &format!(" {title} "), self.skin.strong());
        if !remark.is_empty() {
            self.text_right(rest, &format!(" {remark} "), self.skin.muted());
        }
        area.inner(Margin::new(1, 1))
    }

    /// A pane on top of the others, which takes all clicks.
    pub(super) fn overlay(&mut self, area: Rect, title: &str, remark: &str) -> Rect {
        self.clear(area);
        self.targets.clear();
        self.pane(area, title, remark)
    }

    pub(super) fn on_click(&mut self, area: Rect, action: Action) {
        self.targets.push((area, action));
    }
}
