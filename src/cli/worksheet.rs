//! `unchoose worksheet`: printable questions, and their answers.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::exit::{Exit, say};
use super::output_file::{has_ending, spare_the_input};
use crate::export::{sheet_and_answers, write_whole};
use crate::settings::Settings;
use crate::teaching::Worksheet;
use crate::text::{printable, whole_number};

#[derive(Args)]
pub(super) struct WorksheetOptions {
    /// The sheet, as a .pdf. Its answers go beside it, with -answers in their name
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Each whole number gives a sheet of its own
    #[arg(long, value_name = "S", default_value_t = 1, value_parser = whole_number, allow_negative_numbers = true)]
    seed: u64,
    /// How many questions come before the tree, up to 50 [default: 6, or as many as fit]
    #[arg(long, value_name = "K", value_parser = RangedU64ValueParser::<usize>::new().range(0..=50), allow_negative_numbers = true)]
    questions: Option<usize>,
}

pub(super) fn run(settings: Settings, options: WorksheetOptions) -> Result<Exit> {
    let WorksheetOptions { output, seed, questions } = options;
    ensure!(
        has_ending(&output, "pdf"),
        "a worksheet is a PDF: the name {} must end in .pdf",
        output.display()
    );
    let mut name = output.file_stem().unwrap_or_default().to_owned();
    name.push("-answers.pdf");
    let key = output.with_file_name(name);
    spare_the_input(&settings, &output)?;
    spare_the_input(&settings, &key)?;

    let sheet = Worksheet::new(&*settings.player(), settings.method(), seed, questions)?;
    let [tasks, answers] = sheet_and_answers(&settings, &sheet, seed)?;
    // A sheet is of no use without its answers, so those come first.
    write_whole(&key, answers.as_slice())?;
    write_whole(&output, tasks.as_slice())?;
    if sheet.branch.is_none() {
        say("note: no part of this tree fits on paper, so there is none to fill in");
    }
    say(printable(&format!("The answers are in {}.", key.display())));
    Ok(Exit::Success)
}
