//! Drawings as the pages of a PDF. Shapes stay shapes, and text stays text.

mod content;
mod fonts;

use anyhow::Result;
use pdf_writer::{Filter, Finish, Pdf, Rect, Ref, TextStr};

use super::deflate::deflated;
use super::drawing::Drawing;
use crate::text::printable;
use fonts::Fonts;

/// A unit is a 96th of an inch, as in SVG.
const POINTS_A_UNIT: f32 = 0.75;
/// In points. Readers refuse a longer side, so a larger picture is scaled down.
const LONGEST_SIDE: f32 = 14_400.0;

pub(super) struct PdfWriter {
    pdf: Pdf,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    fonts: Fonts,
}

impl PdfWriter {
    pub(super) fn new(title: &str) -> Self {
        let (mut pdf, mut next_id) = (Pdf::new(), Ref::new(1));
        // Older versions of LaTeX warn of anything later.
        pdf.set_version(1, 5);
        let page_tree = next_id.bump();
        pdf.catalog(next_id.bump()).pages(page_tree);
        pdf.document_info(next_id.bump()).title(TextStr(&printable(title)));
        Self { fonts: Fonts::new(&mut next_id), pdf, next_id, page_tree, pages: Vec::new() }
    }

    pub(super) fn add(&mut self, drawing: &Drawing) {
        let scale = POINTS_A_UNIT.min(LONGEST_SIDE / drawing.width.max(drawing.height));
        let [id, stream] = [self.next_id.bump(), self.next_id.bump()];
        let operators = content::of(drawing, scale, &mut self.fonts);
        self.pdf.stream(stream, &deflated(&operators)).filter(Filter::FlateDecode);

        let mut page = self.pdf.page(id);
        let size = drawing.size() * scale;
        page.parent(self.page_tree).media_box(Rect::new(0.0, 0.0, size.x, size.y)).contents(stream);
        page.resources().fonts().pairs(self.fonts.names());
        page.finish();
        self.pages.push(id);
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>> {
        self.pdf.pages(self.page_tree).count(self.pages.len() as i32).kids(self.pages);
        self.fonts.embed(&mut self.pdf, &mut self.next_id)?;
        Ok(self.pdf.finish())
    }
}
