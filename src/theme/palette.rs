//! The colours of each theme.
//!
//! The accents keep to blue, vermilion, yellow, bluish green and purple, which stay apart under
//! red-green colour blindness. Each also has a sign or a word, so none carries meaning alone.

use super::Rgb;
use super::colour::{ANSI, hex};
use crate::scene::COLOUR_NAMES;
use crate::settings::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    /// `None` leaves the terminal's own.
    pub(crate) background: Option<Rgb>,
    /// `None` leaves the terminal's own.
    pub(crate) text: Option<Rgb>,
    pub(crate) muted: Rgb,
    /// Borders and other lines.
    pub(crate) rule: Rgb,
    /// In the order of [`super::Accent`].
    pub(crate) accents: [Rgb; 5],
    /// The light squares, then the dark ones.
    pub(crate) squares: [Rgb; 2],
    pub(crate) shaded: [Rgb; 2],
    pub(crate) wall: Rgb,
    pub(crate) piece: Rgb,
    /// Under the culprit and its line of attack.
    pub(crate) blame: Rgb,
    /// What a prune cuts off, in the cone and on the map.
    pub(crate) cut_off: Rgb,
    /// Under a square that was pruned earlier: on light squares, then on dark ones.
    pub(crate) pruned: [Rgb; 2],
    /// The sign of a dead end, and what lies under a lifted piece.
    pub(crate) abandoned: Rgb,
    /// Under a path.
    pub(crate) trail: Rgb,
    /// A cross on a square.
    pub(crate) cross: Rgb,
    /// A chosen digit or letter on a square.
    pub(crate) pen: Rgb,
    /// The values that a square has left.
    pub(crate) pencil: Rgb,
}

impl Palette {
    /// Middle tones on the terminal's own background, so it reads on dark and on light without
    /// asking the terminal which it is: a late reply to that question arrives as keypresses.
    const AUTO: Self = Self {
        background: None,
        text: None,
        muted: Rgb::hex(0x85868e),
        rule: Rgb::hex(0x74757d),
        accents: hex([0x3391f5, 0xf25c32, 0xbf8b00, 0x0aa38a, 0xb36be0]),
        squares: hex([0xf0e4cc, 0xd4b891]),
        shaded: hex([0xa39e96, 0x8f8982]),
        wall: Rgb::hex(0x45474f),
        piece: Rgb::hex(0x1d1850),
        blame: Rgb::hex(0xffaa80),
        cut_off: Rgb::hex(0x7a2e1c),
        abandoned: Rgb::hex(0x8f6600),
        pruned: hex([0xffd0c4, 0xf7b9ab]),
        trail: Rgb::hex(0xa9d1fa),
        cross: Rgb::hex(0x7d1400),
        pen: Rgb::hex(0x0a3f94),
        pencil: Rgb::hex(0x62626a),
    };

    pub(crate) const DARK: Self = Self {
        background: Some(Rgb::hex(0x15161b)),
        text: Some(Rgb::hex(0xececec)),
        muted: Rgb::hex(0xa0a2ad),
        rule: Rgb::hex(0x62646f),
        accents: hex([0x5cadff, 0xff7247, 0xf0c944, 0x3ad1b0, 0xcf9bff]),
        ..Self::AUTO
    };

    pub(crate) const LIGHT: Self = Self {
        background: Some(Rgb::hex(0xffffff)),
        text: Some(Rgb::hex(0x16161d)),
        muted: Rgb::hex(0x5f616b),
        rule: Rgb::hex(0x91939c),
        accents: hex([0x0b62c9, 0xc93a0e, 0x8f6600, 0x007a68, 0x8538b8]),
        shaded: hex([0xaba69d, 0x969088]),
        cut_off: Rgb::hex(0xf5c4b0),
        ..Self::AUTO
    };

    const CONTRAST: Self = Self {
        background: Some(Rgb::hex(0x000000)),
        text: Some(Rgb::hex(0xffffff)),
        muted: Rgb::hex(0xd0d0d0),
        rule: Rgb::hex(0xb0b0b0),
        accents: hex([0x4db8ff, 0xff6a2b, 0xffee00, 0x00f0c0, 0xee9cff]),
        squares: hex([0xffffff, 0xdadada]),
        shaded: hex([0x949494, 0x7c7c7c]),
        wall: Rgb::hex(0x303030),
        piece: Rgb::hex(0x000000),
        blame: Rgb::hex(0xffc070),
        cut_off: Rgb::hex(0x8c2410),
        abandoned: Rgb::hex(0x6b5500),
        pruned: hex([0xffc4c4, 0xffadad]),
        trail: Rgb::hex(0xa0d8ff),
        cross: Rgb::hex(0x400000),
        pen: Rgb::hex(0x002a80),
        pencil: Rgb::hex(0x444444),
    };

    /// For a terminal with sixteen colours, where the nearest match would merge too many.
    pub(crate) const SIXTEEN: Self = Self {
        background: None,
        text: None,
        muted: ANSI[8],
        rule: ANSI[8],
        accents: [ANSI[12], ANSI[9], ANSI[3], ANSI[6], ANSI[5]],
        squares: [ANSI[15], ANSI[7]],
        shaded: [ANSI[8], ANSI[8]],
        wall: ANSI[0],
        piece: ANSI[0],
        blame: ANSI[11],
        cut_off: ANSI[1],
        abandoned: ANSI[3],
        pruned: [ANSI[9], ANSI[9]],
        trail: ANSI[14],
        cross: ANSI[0],
        pen: ANSI[4],
        pencil: ANSI[8],
    };

    /// `None` for the theme without colour.
    pub(crate) fn named(name: ThemeName) -> Option<Self> {
        match name {
            ThemeName::Auto => Some(Self::AUTO),
            ThemeName::Dark => Some(Self::DARK),
            ThemeName::Light => Some(Self::LIGHT),
            ThemeName::Contrast => Some(Self::CONTRAST),
            ThemeName::Mono => None,
        }
    }

    /// A vertex's colour. They come round again, so each also carries its letter.
    pub(crate) fn vertex_colour(number: usize) -> Rgb {
        const OKABE_ITO: [Rgb; COLOUR_NAMES.len()] =
            hex([0x56b4e9, 0xe69f00, 0x009e73, 0xf0e442, 0xcc79a7, 0x0072b2, 0xd55e00]);
        OKABE_ITO[number % OKABE_ITO.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_is_legible_on_each_background_it_can_meet() {
        for palette in [Palette::AUTO, Palette::DARK, Palette::LIGHT, Palette::CONTRAST] {
            let (backgrounds, least) = match palette.background {
                Some(own) => (vec![own], 4.5),
                None => (hex([0x181818, 0xffffff]).to_vec(), 3.0),
            };
            for ink in palette.accents.into_iter().chain([palette.muted]) {
                assert!(backgrounds.iter().all(|&ground| ink.contrast(ground) >= least), "{ink}");
            }
            for ground in palette.squares.into_iter().chain(palette.shaded).chain(palette.pruned) {
                assert!(
                    palette.piece.contrast(ground) >= 4.5 && palette.cross.contrast(ground) >= 3.0,
                    "{ground}"
                );
            }
        }
    }
}
