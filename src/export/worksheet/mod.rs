//! A worksheet and its answers, as two PDFs in black and white.

mod column;
mod tasks;

use anyhow::Result;
use zeno::Point;

use super::drawing::Drawing;
use super::pdf::PdfWriter;
use super::text::{Align, Text};
use super::{Exporter, Inks};
use crate::settings::{Settings, ThemeName};
use crate::teaching::Worksheet;
use column::Column;
use tasks::Setter;

/// A4, with margins that leave it whole on Letter paper too.
const PAPER: Point = Point::new(794.0, 1123.0);
const MARGIN: Point = Point::new(52.0, 56.0);
const WIDTH: f32 = PAPER.x - 2.0 * MARGIN.x;

const MARKS: &str = "Each picture shows the search at one moment, and each question has one right answer. \
    ✗ or a stroke marks what has been pruned, ▲ a dead end, and ↑ what has just been taken back.";

pub(crate) fn sheet_and_answers(
    settings: &Settings,
    sheet: &Worksheet,
    seed: u64,
) -> Result<[Vec<u8>; 2]> {
    let file = |has_answers| {
        let exporter = Exporter::new(settings, settings.player(), ThemeName::Mono);
        let (inks, goal) = (exporter.inks, exporter.player.narration().sentence);
        let title = format!("{} · {}", exporter.title, settings.how());
        let name = format!("{} {seed}", if has_answers { "Answers to sheet" } else { "Sheet" });

        let mut heading = Column::new(WIDTH, &inks);
        heading.write(Text::new(&title, 21.0).bold());
        let blanks = format!("{name}     Name: {}", "_".repeat(44));
        heading.write(Text::new(if has_answers { &name } else { &blanks }, 15.0));
        heading.write(Text::new(format!("{goal} {MARKS}"), 13.0));

        let mut setter = Setter { exporter, has_answers };
        let mut blocks = vec![heading.drawing];
        for (number, task) in (1..).zip(&sheet.tasks) {
            blocks.push(setter.question(number, task)?);
        }
        if let Some(branch) = &sheet.branch {
            blocks.push(setter.tree(sheet.tasks.len() + 1, branch)?);
        }
        let mut pdf = PdfWriter::new(&format!("{title}: {name}"));
        pages(blocks, &name, &inks).into_iter().for_each(|page| pdf.add(&inks.print(page)));
        pdf.finish()
    };
    Ok([file(false)?, file(true)?])
}

/// No block is split between two pages.
fn pages(blocks: Vec<Drawing>, name: &str, inks: &Inks) -> Vec<Drawing> {
    let (mut pages, mut top) = (Vec::new(), f32::INFINITY);
    for block in blocks {
        if top + block.height > PAPER.y - MARGIN.y {
            let mut page = Drawing::sheet(PAPER.x, PAPER.y, inks.paper);
            let foot = Text::new(format!("{name}, page {}", pages.len() + 1), 11.0);
            page.text(PAPER - MARGIN + Point::new(0.0, 12.0), foot.aligned(Align::End), inks.text);
            pages.push(page);
            top = MARGIN.y;
        }
        let (corner, last) = (Point::new(MARGIN.x, top), pages.len() - 1);
        top += block.height + 10.0;
        pages[last].insert(corner, block);
    }
    pages
}
