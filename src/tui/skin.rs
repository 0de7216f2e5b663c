//! The theme as this terminal can show it.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use super::terminal::{Abilities, Depth};
use crate::settings::{ThemeName, ViewOptions};
use crate::text::printable;
use crate::theme::{Accent, Paint, Palette, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Skin {
    /// `None` draws with bold and reverse alone.
    pub(crate) palette: Option<Palette>,
    pub(crate) ascii: bool,
}

pub(crate) fn colour(Rgb(r, g, b): Rgb) -> Color {
    Color::Rgb(r, g, b)
}

pub(crate) fn painted(paint: Paint) -> Style {
    Style::new().fg(colour(paint.ink)).bg(colour(paint.ground))
}

impl Skin {
    pub(crate) fn new(view: &ViewOptions, abilities: Abilities) -> Self {
        let unwanted = abilities.colourless && view.theme() == ThemeName::Auto;
        let palette = Palette::named(view.theme()).filter(|_| !unwanted).map(|palette| {
            match abilities.depth {
                Depth::Sixteen | Depth::Console => Palette {
                    background: palette.background,
                    text: palette.text,
                    ..Palette::SIXTEEN
                },
                _ => palette,
            }
        });
        Self { palette, ascii: view.ascii || !abilities.unicode }
    }

    /// The background, and ordinary text on it.
    pub(crate) fn base(&self) -> Style {
        let own = |pick: fn(Palette) -> Option<Rgb>| {
            self.palette.and_then(pick).map_or(Color::Reset, colour)
        };
        Style::reset().fg(own(|palette| palette.text)).bg(own(|palette| palette.background))
    }

    pub(crate) fn plain(&self) -> Style {
        Style { bg: None, ..self.base() }
    }

    pub(super) fn strong(&self) -> Style {
        self.plain().bold()
    }

    pub(crate) fn muted(&self) -> Style {
        self.inked(|palette| palette.muted)
    }

    pub(crate) fn rule(&self) -> Style {
        self.inked(|palette| palette.rule)
    }

    pub(crate) fn accent(&self, accent: Accent) -> Style {
        self.inked(|palette| palette.accent(accent)).bold()
    }

    /// Text on a block of the accent.
    pub(super) fn badge(&self, accent: Accent) -> Style {
        match self.palette.map(|palette| palette.accent(accent)) {
            Some(ground) => self.strong().patch(painted(Paint { ground, ink: ground.ink() })),
            None => self.strong().reversed(),
        }
    }

    fn inked(&self, pick: impl Fn(&Palette) -> Rgb) -> Style {
        self.palette.map_or(self.plain(), |palette| self.plain().fg(colour(pick(&palette))))
    }

    /// Any text, made safe to show. What needs more room in ASCII gets it here.
    pub(crate) fn printable(&self, text: &str) -> String {
        let text = printable(text);
        if !self.ascii {
            return text;
        }
        let mut plain = String::new();
        let mut raised = false;
        for character in text.chars() {
            let digit = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|other| other == character);
            match digit {
                Some(digit) => plain += &format!("{}{digit}", if raised { "" } else { "^" }),
                None if character == '≤' => plain += "<=",
                None => plain.push(in_ascii(character)),
            }
            raised = digit.is_some();
        }
        plain
    }

    /// The last pass over a frame, so that no pane has to think of ASCII for its lines.
    pub(crate) fn finish(&self, frame: &mut Buffer) {
        for cell in frame.content.iter_mut().filter(|cell| self.ascii && !cell.symbol().is_ascii())
        {
            cell.set_char(in_ascii(cell.symbol().chars().next().unwrap_or(' ')));
        }
    }
}

fn in_ascii(character: char) -> char {
    match character {
        _ if character.is_ascii() => character,
        '─' | '−' | '–' | '—' | '╴' | '╶' | '┄' | '╌' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' | '╵' | '╷' | '┆' | '╎' => '|',
        '╲' | '▚' | '↖' | '↘' => '\\',
        '╱' | '▞' | '↗' | '↙' => '/',
        '✗' | '×' | '╳' => 'x',
        '\u{2500}'..='\u{257f}' => '+',
        '·' | '…' | '▁' => '.',
        '░' | '▒' => ':',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '▲' | '↑' => '^',
        '↓' | '▼' => 'v',
        '←' | '‹' => '<',
        '→' | '›' => '>',
        '◆' | '•' => '*',
        '●' => '@',
        '○' | '◇' => 'o',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '≈' => '~',
        _ => '?',
    }
}
