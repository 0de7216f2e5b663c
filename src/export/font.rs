//! The type: DejaVu Sans, which is compiled in. It measures all text, and draws it wherever no viewer does.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_width::UnicodeWidthChar;

/// For formats that name their font. Verdana has nearly the same widths.
pub(super) const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";
/// The font's own units in one unit of size.
pub(super) const UNITS: f32 = 2048.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(super) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    pub(super) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| Face::parse(weight.file(), 0).expect("the font is sound"))
        });
        &FACES[self as usize]
    }
}

/// Glyph 0 is an empty box, for a character that the font lacks.
pub(super) fn glyph(character: char, weight: Weight) -> GlyphId {
    weight.face().glyph_index(character).unwrap_or_default()
}

/// In the font's units.
pub(super) fn advance(character: char, weight: Weight) -> f32 {
    let face = weight.face();
    let own = face.glyph_index(character).and_then(|glyph| face.glyph_hor_advance(glyph));
    // A viewer will find another font for a missing character, so it keeps its usual width.
    own.map_or_else(|| UNITS * [0.0, 0.6, 1.0][character.width().unwrap_or(0).min(2)], f32::from)
}

/// In SVG's path notation and the font's units, with y running down as in a drawing.
pub(super) fn outline(character: char, weight: Weight) -> String {
    let mut path = PathData(String::new());
    weight.face().outline_glyph(glyph(character, weight), &mut path);
    path.0
}

struct PathData(String);

impl OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("M{x} {}", -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("L{x} {}", -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0 += &format!("Q{x1} {} {x} {}", -y1, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0 += &format!("C{x1} {} {x2} {} {x} {}", -y1, -y2, -y);
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}
