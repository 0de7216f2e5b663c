//! `unchoose lesson`: a guided lesson, or the list of them.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::exit::{Exit, output, say};
use super::output_file::{is_html, spare};
use super::watch;
use crate::export::{lesson_html, write_whole};
use crate::settings::{NotationArgs, ViewOptions};
use crate::teaching::{Lesson, Slide};
use crate::text::{counted, printable, separated};
use crate::tui::{Abilities, App};

#[derive(Args)]
pub(super) struct LessonOptions {
    /// A built-in lesson, or a lesson file [default: list the built-in ones]
    #[arg(value_name = "NAME|FILE")]
    lesson: Option<String>,
    /// Open at this slide, counted from 1
    #[arg(long, value_name = "K", default_value_t = 1, allow_negative_numbers = true)]
    slide: usize,
    /// Write the lesson as one .html file, and do not run it
    #[arg(short, long, value_name = "FILE", requires = "lesson")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reader: NotationArgs,
    #[command(flatten)]
    view: ViewOptions,
}

pub(super) fn run(options: LessonOptions) -> Result<Exit> {
    let LessonOptions { lesson, slide, output: page, reader, view } = options;
    let Some(name) = lesson else {
        return list();
    };
    if let Some(page) = &page {
        ensure!(
            is_html(page),
            "a lesson is written as a page: the name {} must end in .html",
            page.display()
        );
        spare(&name, page)?;
    }
    let lesson = Lesson::open(&name, reader.notation)?;
    let slides = lesson.slides.len();
    ensure!(
        (1..=slides).contains(&slide),
        "there is no slide {slide}: {name} has {}, counted from 1",
        counted(slides as u64, "slide")
    );
    let notes = lesson.slides.iter().flat_map(|slide| slide.settings.notes());
    BTreeSet::from_iter(notes).into_iter().for_each(say);
    if let Some(page) = page {
        write_whole(&page, lesson_html(&lesson, slide - 1, &view)?.as_bytes())?;
        return Ok(Exit::Success);
    }
    if Abilities::has_screen() {
        return watch::open(App::teaching(lesson, slide - 1, view));
    }
    let mut out = output();
    writeln!(out, "{}", printable(&lesson.title))?;
    for (number, slide) in (1..).zip(&lesson.slides).skip(slide - 1) {
        write_slide(&mut out, number, slide)?;
    }
    out.flush()?;
    Ok(Exit::Success)
}

fn list() -> Result<Exit> {
    let (mut out, catalogue) = (output(), Lesson::catalogue());
    let width = catalogue.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    for (name, title) in catalogue {
        writeln!(out, "{name:width$}  {title}")?;
    }
    out.flush()?;
    say("\nTo run one: unchoose lesson NAME");
    Ok(Exit::Success)
}

fn write_slide(out: &mut impl Write, number: usize, slide: &Slide) -> io::Result<()> {
    let steps = match [slide.from, slide.until].map(separated) {
        [from, to] if from == to => format!("step {from}"),
        [from, to] => format!("steps {from} to {to}"),
    };
    writeln!(out, "\n{number}. {} ({steps})", printable(&slide.command))?;
    if let Some(question) = &slide.question {
        writeln!(out, "   {}", question.prompt)?;
        for (number, guess) in (1..).zip(&question.options) {
            writeln!(out, "     ({number}) {}", guess.text)?;
        }
        writeln!(out, "   Answer: ({})", question.right + 1)?;
    }
    writeln!(out, "   {}", slide.caption)
}
