//! The type: DejaVu Sans, which is compiled in. It measures all text, and draws that of a GIF.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Cursor;
use std::rc::Rc;

use font::glyph::Segment;
use unicode_width::UnicodeWidthChar;

/// For formats that name their font. Verdana has nearly the same widths.
pub(super) const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";
/// The font's own units in one unit of size.
pub(super) const UNITS: f32 = 2048.0;
/// An empty box.
const MISSING: &str = "M200 0v1490h800V0zM320 120h560v1250H320z";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

/// In the font's units, with y running up from the baseline.
pub(super) struct Glyph {
    pub(super) advance: f32,
    pub(super) path: String,
}

type Face = font::Font<Cursor<&'static [u8]>>;

thread_local! {
    static FACES: RefCell<[Option<Face>; 2]> =
        RefCell::new([dejavu::sans::regular(), dejavu::sans::bold()].map(open));
    static GLYPHS: RefCell<HashMap<(char, Weight), Rc<Glyph>>> = RefCell::default();
}

fn open(file: &'static [u8]) -> Option<Face> {
    font::File::read(Cursor::new(file)).ok()?.fonts.pop()
}

pub(super) fn glyph(character: char, weight: Weight) -> Rc<Glyph> {
    // A viewer will find another font for a missing character, so it keeps its usual width.
    let missing = || Glyph {
        advance: UNITS * [0.0, 0.6, 1.0][character.width().unwrap_or(0).min(2)],
        path: MISSING.into(),
    };
    GLYPHS.with_borrow_mut(|glyphs| {
        let glyph = glyphs.entry((character, weight));
        Rc::clone(glyph.or_insert_with(|| Rc::new(read(character, weight).unwrap_or_else(missing))))
    })
}

fn read(character: char, weight: Weight) -> Option<Glyph> {
    let glyph =
        FACES.with_borrow_mut(|faces| faces[weight as usize].as_mut()?.glyph(character).ok()?)?;
    let mut path = String::new();
    // Every point is given as an offset from the one before it.
    let mut pen = font::Offset::default();
    for contour in &glyph.contours {
        let mut command = |letter: char, offsets: &[font::Offset]| {
            path.push(letter);
            for &offset in offsets {
                pen += offset;
                path.push_str(&format!("{} {} ", pen.0, pen.1));
            }
        };
        command('M', &[contour.offset]);
        for segment in &contour.segments {
            match *segment {
                Segment::Linear(a) => command('L', &[a]),
                Segment::Quadratic(a, b) => command('Q', &[a, b]),
                Segment::Cubic(a, b, c) => command('C', &[a, b, c]),
            }
        }
        command('Z', &[]);
    }
    Some(Glyph { advance: glyph.advance_width, path })
}
