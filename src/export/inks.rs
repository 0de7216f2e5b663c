//! A theme's colours, for a page that has no terminal's background to borrow.

use crate::settings::ThemeName;
use crate::theme::{Accent, Palette, Rgb};
use crate::tree::Region;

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

    /// The colour as it goes into the file.
    pub(super) fn printed(&self, colour: Rgb) -> Rgb {
        let [red, green, blue] = [colour.0, colour.1, colour.2].map(u16::from);
        let grey = ((3 * red + 6 * green + blue) / 10) as u8;
        if self.grey { Rgb(grey, grey, grey) } else { colour }
    }
}
