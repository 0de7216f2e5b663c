//! `unchoose worksheet`: printable questions, and their answers.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::exit::{Exit, say};
use super::output_file::{has_ending, spare_the_input};
use crate::export::{Draft, check_fits_on_paper, sheet_and_answers};
use crate::settings::Settings;
use crate::teaching::Worksheet;
use crate::text::{counted, printable, whole_number};

#[derive(Args)]
pub(super) struct WorksheetOptions {
    /// The sheet, as a .pdf. Its answers go beside it, with -answers in their name
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Picks the questions: the same whole number gives the same sheet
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

    check_fits_on_paper(&settings)?;
    let sheet = Worksheet::new(&settings, seed, questions)?;
    let [tasks, answers] = sheet_and_answers(&settings, &sheet, seed)?;
    // An old sheet must not end up beside new answers.
    let drafts = [Draft::new(&output, tasks.as_slice())?, Draft::new(&key, answers.as_slice())?];
    drafts.into_iter().try_for_each(Draft::put_in_place)?;
    if questions.is_none() && sheet.tasks.len() < Worksheet::USUAL_QUESTIONS {
        let found = counted(sheet.tasks.len() as u64, "question");
        say(format_args!(
            "note: the sheet has {found}, so that none gives another away; a larger puzzle has room for more"
        ));
    }
    if sheet.branch.is_none() {
        say("note: no part of this tree fits on paper, so there is none to fill in");
    }
    say(printable(&format!("The answers are in {}.", key.display())));
    Ok(Exit::Success)
}
