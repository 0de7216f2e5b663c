//! The letters that a PDF uses, as fonts within it.

use anyhow::Result;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use crate::export::deflate::deflated;
use crate::export::font::{self, UNITS, Weight};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// For each weight, its object and its characters. A character's code is its place among those, from 1.
/// So one that the font lacks shows as a box, but can still be searched for and copied.
pub(super) struct Fonts([(Ref, Vec<char>); 2]);

/// Six capitals and a plus mark a font as a subset.
pub(super) fn name(weight: Weight) -> Name<'static> {
    match weight {
        Weight::Regular => Name(b"UNCHSR+DejaVuSans"),
        Weight::Bold => Name(b"UNCHSB+DejaVuSans-Bold"),
    }
}

impl Fonts {
    pub(super) fn new(next_id: &mut Ref) -> Self {
        Self(Weight::ALL.map(|_| (next_id.bump(), vec![' '])))
    }

    pub(super) fn names(&self) -> [(Name<'static>, Ref); 2] {
        Weight::ALL.map(|weight| (name(weight), self.0[weight as usize].0))
    }

    pub(super) fn encode(&mut self, words: &str, weight: Weight) -> Vec<u8> {
        let (_, used) = &mut self.0[weight as usize];
        let code = |character| {
            let place = used.iter().position(|&other| other == character).unwrap_or_else(|| {
                used.push(character);
                used.len() - 1
            });
            u16::try_from(place + 1).unwrap_or(0)
        };
        words.chars().map(code).flat_map(u16::to_be_bytes).collect()
    }

    pub(super) fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<()> {
        let mut fonts = Weight::ALL.into_iter().zip(&self.0);
        fonts.try_for_each(|(weight, (id, used))| embed(pdf, next_id, *id, weight, used))
    }
}

fn embed(pdf: &mut Pdf, next_id: &mut Ref, id: Ref, weight: Weight, used: &[char]) -> Result<()> {
    let [inner, descriptor, file, glyph_map, unicode_map] = [(); 5].map(|()| next_id.bump());
    let thousandths = |length: f32| length * 1000.0 / UNITS;
    pdf.type0_font(id)
        .base_font(name(weight))
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(inner)
        .to_unicode(unicode_map);

    let mut font = pdf.cid_font(inner);
    font.subtype(CidFontType::Type2).base_font(name(weight)).system_info(IDENTITY);
    font.font_descriptor(descriptor).cid_to_gid_map_stream(glyph_map);
    let widths = used.iter().map(|&character| thousandths(font::advance(character, weight)));
    font.widths().consecutive(1, widths);
    font.finish();

    let (face, length) = (weight.face(), |units: i16| thousandths(units.into()));
    let all = face.global_bounding_box();
    pdf.font_descriptor(descriptor)
        .name(name(weight))
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(length(all.x_min), length(all.y_min), length(all.x_max), length(all.y_max)))
        .italic_angle(0.0)
        .ascent(length(face.ascender()))
        .descent(length(face.descender()))
        .cap_height(length(face.ascender()))
        .stem_v(0.0)
        .font_file2(file);

    let (mut kept, mut glyphs) = (GlyphRemapper::new(), vec![0, 0]);
    let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    for (code, &character) in (1..=u16::MAX).zip(used) {
        glyphs.extend(kept.remap(font::glyph(character, weight).0).to_be_bytes());
        characters.pair(code, character);
    }
    let subset = subsetter::subset(weight.file(), 0, &kept)?;
    pdf.stream(file, &deflated(&subset))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), subset.len() as i32);
    pdf.stream(glyph_map, &glyphs);
    pdf.stream(unicode_map, &characters.finish());
    Ok(())
}
