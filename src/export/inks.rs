//! A theme's colours, for a page that has no terminal's background to borrow.

use super::drawing::Drawing;
use crate::settings::ThemeName;
use crate::theme::{Accent, Palette, Rgb};
use crate::tree::Region;

#[derive(Clone, Copy)]
pub(crate) struct Inks {
    pub(super) palette: Palette,
    pub(super) paper: Rgb,
    pub(super) text: Rgb,
    grey: bool,
}

impl Inks {
    /// `auto` is light, as paper is, and `mono` is that in greys.
    pub(crate) fn named(theme: ThemeName) -> Self {
        let own = Palette::named(theme).filter(|palette| palette.background.is_some());
        let palette = own.unwrap_or(Palette::LIGHT);
        let paper = palette.background.unwrap_or(Rgb::hex(0xffffff));
        Self {
            palette,
            paper,
            text: palette.text.unwrap_or(paper.ink()),
            grey: theme == ThemeName::Mono,
        }
    }

    /// For a sheet that is photocopied: pale grounds, and black on them.
    pub(super) fn of_a_worksheet() -> Self {
        let (greys, grey) = (Self::named(ThemeName::Mono), |level| Rgb(level, level, level));
        let (squares, black) = ([grey(255), grey(226)], grey(0));
        let palette = Palette {
            accents: [black, grey(190), grey(190), grey(190), grey(190)],
            squares,
            pruned: squares,
            abandoned: grey(120),
            trail: grey(208),
            wall: grey(50),
            piece: black,
            pen: black,
            cross: black,
            ..greys.palette
        };
        Self { palette, ..greys }
    }

    pub(super) fn accent(&self, accent: Accent) -> Rgb {
        self.palette.accent(accent)
    }

    /// In greys, the hues of a map would come out alike, so it goes by lightness.
    pub(super) fn region(&self, region: Region) -> Rgb {
        let shade = |cover| self.paper.mixed(self.text, cover);
        match region {
            Region::ToCome => shade(14),
            Region::Placed | Region::Solution if self.grey => shade(225),
            Region::Pruned if self.grey => shade(125),
            Region::CutOff if self.grey => shade(56),
            _ => self.palette.region(region).unwrap_or(self.paper),
        }
    }

    /// The drawing as it goes into the file.
    pub(super) fn print(&self, mut drawing: Drawing) -> Drawing {
        drawing.shapes.iter_mut().for_each(|shape| shape.colour = self.printed(shape.colour));
        drawing
    }

    /// The same for one colour.
    pub(super) fn printed(&self, colour: Rgb) -> Rgb {
        let [red, green, blue] = [colour.0, colour.1, colour.2].map(u16::from);
        let grey = ((3 * red + 6 * green + blue) / 10) as u8;
        if self.grey { Rgb(grey, grey, grey) } else { colour }
    }
}
