//! A worksheet and its answers, as two PDFs in black and white.

mod column;
mod tasks;

use anyhow::{Result, ensure};
use zeno::Point;

use super::drawing::Drawing;
use super::pdf::PdfWriter;
use super::text::{Align, Text};
use super::{Exporter, Inks};
use crate::problems::Method;
use crate::scene::{Scene, Size};
use crate::settings::{Settings, ThemeName};
use crate::teaching::Worksheet;
use crate::text::capitalised;
use column::Column;
use tasks::{FIT, Setter};

/// A4, with margins that leave it whole on Letter paper too.
const PAPER: Point = Point::new(794.0, 1123.0);
const MARGIN: Point = Point::new(52.0, 56.0);
const WIDTH: f32 = PAPER.x - 2.0 * MARGIN.x;

const READING: &str = "Each picture shows one moment. ✗ or a stroke marks what has been pruned, ! what is to blame, \
    ▲ a dead end, ↑ what has just been taken back, and ● where a path ends.";

/// Refuses a search whose questions could not be answered from the sheet alone.
pub(crate) fn check_fits_on_paper(settings: &Settings) -> Result<()> {
    ensure!(
        settings.diagnosis().is_none()
            && settings.log().is_none()
            && settings.method().bug.is_none(),
        "a worksheet asks what the rules lead to, so it cannot be of a recorded program, a --log or a --bug"
    );
    let Size { rows, cols } = FIT.window.size;
    let is_whole = match settings.player().scene(FIT.window) {
        Scene::Board(board) => board.size.rows <= rows && board.size.cols <= cols,
        Scene::Network(network) => network.hidden == 0,
        Scene::Strips(strips) => strips.iter().all(|strip| strip.cells.len() == strip.length),
    };
    ensure!(
        is_whole,
        "this puzzle is too large for paper, which has room for {rows} × {cols} squares, {cols} items, letters or words, or a graph of about 10 vertices"
    );
    Ok(())
}

pub(crate) fn sheet_and_answers(
    settings: &Settings,
    sheet: &Worksheet,
    seed: u64,
) -> Result<[Vec<u8>; 2]> {
    // With these, the opening sentence would tell what the solver works out first.
    let unaided = Method { strategy: None, pick: None, order: None, ..settings.method() };
    let goal = settings.player_with(unaided)?.narration().sentence;
    let rules = settings.puzzle().rules_for_paper(settings.method()).unwrap_or_default();
    let file = |has_answers| {
        let exporter = Exporter::new(settings, settings.player(), ThemeName::Mono);
        let inks = exporter.inks;
        let title = format!("{} · {}", capitalised(&exporter.title), settings.how());
        let name = format!("{} {seed}", if has_answers { "Answers to sheet" } else { "Sheet" });

        let mut heading = Column::new(WIDTH, &inks);
        heading.write(Text::new(&title, 21.0).bold());
        let blanks = format!("{name}     Name: {}", "_".repeat(44));
        heading.write(Text::new(if has_answers { &name } else { &blanks }, 15.0));
        heading.write(Text::new(format!("{goal} {}", rules.trim()), 13.0));
        heading.write(Text::new(READING, 13.0));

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
