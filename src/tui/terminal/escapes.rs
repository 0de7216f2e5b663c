//! The escape codes that turn one frame into the next.
//!
//! crossterm writes even the basic colours in their 256-colour form, never reduces true colour,
//! and under `NO_COLOR` wipes bold and reverse with it. So the styles are written here.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::Depth;
use crate::theme::Rgb;

pub(super) fn write_changes(
    out: &mut Vec<u8>,
    shown: &Buffer,
    next: &Buffer,
    depth: Depth,
) -> io::Result<()> {
    let (mut cursor, mut style) = (None, None);
    for (x, y, cell) in shown.diff(next) {
        if cursor.replace((x + 1, y)) != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        let wanted = (cell.fg, cell.bg, cell.modifier);
        if style.replace(wanted) != Some(wanted) {
            write_style(out, cell, depth)?;
        }
        out.write_all(cell.symbol().as_bytes())?;
    }
    out.write_all(b"\x1b[0m")
}

fn write_style(out: &mut Vec<u8>, cell: &Cell, depth: Depth) -> io::Result<()> {
    out.write_all(b"\x1b[0")?;
    let attributes = [
        (Modifier::BOLD, 1),
        (Modifier::DIM, 2),
        (Modifier::UNDERLINED, 4),
        (Modifier::REVERSED, 7),
        (Modifier::CROSSED_OUT, 9),
    ];
    for (_, code) in attributes.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier)) {
        write!(out, ";{code}")?;
    }
    for (colour, base) in [(cell.fg, 30), (cell.bg, 40)] {
        let Color::Rgb(r, g, b) = colour else {
            continue;
        };
        match depth {
            Depth::True => write!(out, ";{};2;{r};{g};{b}", base + 8)?,
            Depth::Indexed => write!(out, ";{};5;{}", base + 8, Rgb(r, g, b).nearest_of_256())?,
            Depth::Sixteen => match Rgb(r, g, b).nearest_of_16() {
                normal @ 0..8 => write!(out, ";{}", base + normal)?,
                bright => write!(out, ";{}", base + 60 + bright - 8)?,
            },
        }
    }
    out.write_all(b"m")
}
