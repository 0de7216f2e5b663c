//! True colour, reduced to what the terminal has. crossterm would send it as it is.

use std::collections::HashMap;

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::Palette as LossyPalette;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::Depth;
use crate::theme::{ANSI, Rgb};

pub(super) struct Colours {
    depth: Depth,
    /// A frame has thousands of cells, and a few dozen colours.
    nearest: HashMap<RgbColor, u8>,
}

impl Colours {
    pub(super) fn new(depth: Depth) -> Self {
        Self { depth, nearest: HashMap::new() }
    }

    pub(super) fn reduce(&mut self, frame: &mut Buffer) {
        let find = match self.depth {
            Depth::True => return,
            Depth::Indexed => |rgb| anstyle_lossy::rgb_to_xterm(rgb).index(),
            Depth::Sixteen | Depth::Console => nearest_of_16,
        };
        for colour in frame.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
            if let Color::Rgb(r, g, b) = *colour {
                *colour = Color::Indexed(
                    *self.nearest.entry(RgbColor(r, g, b)).or_insert_with_key(|&rgb| find(rgb)),
                );
            }
        }
        if self.depth == Depth::Console {
            frame.content.iter_mut().for_each(keep_apart);
        }
    }
}

/// The console paints a bright background as its dark twin, which may be the very colour of what stands on it.
fn keep_apart(cell: &mut Cell) {
    if let Color::Indexed(bright @ 8..) = cell.bg {
        let dark = bright - 8;
        cell.bg = Color::Indexed(dark);
        if cell.fg == cell.bg {
            cell.fg = Color::Indexed(bright);
        }
    }
}

fn nearest_of_16(rgb: RgbColor) -> u8 {
    let palette = LossyPalette(ANSI.map(|Rgb(r, g, b)| RgbColor(r, g, b)));
    Ansi256Color::from_ansi(anstyle_lossy::rgb_to_ansi(rgb, palette)).index()
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::theme::Rgb;
    use crate::tui::terminal::Depth;

    #[test]
    fn on_the_console_colours_that_differ_still_do() {
        let colour = |number: usize| {
            let Rgb(r, g, b) = ANSI[number];
            Color::Rgb(r, g, b)
        };
        for (ink, ground) in (0..16).flat_map(|ink| (0..16).map(move |ground| (ink, ground))) {
            let mut frame = Buffer::with_lines(["x"]);
            frame[(0, 0)].set_fg(colour(ink)).set_bg(colour(ground));
            Colours::new(Depth::Console).reduce(&mut frame);
            let Cell { fg, bg, .. } = frame[(0, 0)];
            assert!(
                matches!(bg, Color::Indexed(..8)) && (fg != bg || ink == ground),
                "{ink} on {ground}"
            );
        }
    }

    #[test]
    fn colours_that_xterm_has_map_to_their_own_numbers() {
        for (depth, Rgb(r, g, b), number) in [
            (Depth::Indexed, Rgb::hex(0xff0000), 196),
            (Depth::Indexed, Rgb::hex(0x5f87af), 67),
            (Depth::Indexed, Rgb::hex(0x808080), 244),
            (Depth::Indexed, Rgb::hex(0x000000), 16),
            (Depth::Sixteen, Rgb::hex(0xf01010), 9),
            (Depth::Sixteen, Rgb::hex(0x5c5cff), 12),
        ] {
            let mut frame = Buffer::with_lines(["x"]);
            frame[(0, 0)].set_bg(Color::Rgb(r, g, b));
            Colours::new(depth).reduce(&mut frame);
            assert_eq!(
                (frame[(0, 0)].fg, frame[(0, 0)].bg),
                (Color::Reset, Color::Indexed(number))
            );
        }
    }
}
