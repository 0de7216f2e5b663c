//! `unchoose check`: judge a student's answers or log.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use serde::Serialize;

use super::exit::{Exit, for_later, output};
use super::rows::{inert, write_csv, write_json};
use crate::check::{Finding, Grade, logging_lines};
use crate::problems::word;
use crate::settings::Settings;
use crate::text::{counted, printable};

#[derive(Args)]
pub(super) struct CheckOptions {
    /// What students' programs printed, one file each; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1..)]
    answers: Vec<String>,
    /// Every answer was asked for: missing and repeated ones are faults too
    #[arg(long)]
    all: bool,
    /// How to print the findings
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum ReportFormat {
    /// For people
    Text,
    /// One row a file, for a spreadsheet
    Csv,
    /// One array, with an object for each file
    Json,
}

const TRY_RUN: &str =
    "To be shown the faulty line of a Python or Java program, run:\n  unchoose run PROGRAM";

pub(super) fn run(settings: Settings, options: CheckOptions) -> Result<Exit> {
    ensure!(
        !settings.method().is_chosen(),
        "check judges by the rules, so it takes no search option"
    );
    ensure!(
        settings.batch()?.is_none(),
        "the file holds many puzzles; say which was set, with {}",
        settings.facts().picked_by
    );
    let findings: Box<dyn Iterator<Item = Finding>> = match (settings.log(), &options.answers[..]) {
        (Some(_), []) => Box::new(settings.log_finding(options.all).into_iter()),
        (None, [_, ..]) => {
            let mut checker = settings.answer_checker(options.all)?;
            Box::new(options.answers.iter().map(move |path| checker.check_file(path)))
        }
        (Some(_), _) => bail!("give --answers or --log, not both"),
        (None, []) => bail!("say what to check, with --answers FILE... or --log FILE"),
    };
    let mut grades = Vec::new();
    let findings = findings.inspect(|finding| grades.push(finding.grade));
    let command = |finding: &Finding| settings.command_to_see(finding).map(for_later);
    let mut out = output();
    match options.format {
        ReportFormat::Text => {
            write_report(&mut out, &settings, findings, options.answers.len() > 1)?
        }
        ReportFormat::Csv => {
            let row = |finding| {
                FindingRow::new(&finding, command(&finding), inert, |bugs| bugs.join(" "))
            };
            write_csv(&mut out, findings.map(row))?;
        }
        ReportFormat::Json => {
            let row =
                |finding| FindingRow::new(&finding, command(&finding), str::to_owned, |bugs| bugs);
            write_json(&mut out, findings.map(row))?;
        }
    }
    out.flush()?;
    if grades.contains(&Grade::Wrong) && !matches!(options.format, ReportFormat::Text) {
        _ = writeln!(io::stderr(), "{TRY_RUN}");
    }
    let unreadable = count(&grades, Grade::Unreadable);
    ensure!(unreadable == 0, "{} could not be read", counted(unreadable, "file"));
    Ok(if grades.contains(&Grade::Wrong) { Exit::No } else { Exit::Success })
}

fn count(grades: &[Grade], wanted: Grade) -> u64 {
    grades.iter().filter(|&&grade| grade == wanted).count() as u64
}

/// Each finding as it comes, then the totals of a class, and what to do next.
fn write_report(
    out: &mut impl Write,
    settings: &Settings,
    findings: impl Iterator<Item = Finding>,
    is_class: bool,
) -> Result<()> {
    let (mut grades, mut needs_log) = (Vec::new(), false);
    for finding in findings {
        ensure!(is_class || finding.grade != Grade::Unreadable, "{}", finding.remarks.join(" "));
        write_text(out, &finding, settings.command_to_see(&finding).map(for_later))?;
        out.flush()?;
        grades.push(finding.grade);
        needs_log |= finding.needs_log;
    }
    if is_class {
        let counts = [Grade::Correct, Grade::Wrong, Grade::Unreadable]
            .map(|grade| format!("{} {}", count(&grades, grade), grade.name()));
        writeln!(out, "\n{}: {}", counted(grades.len() as u64, "file"), counts.join(", "))?;
    }
    if grades.contains(&Grade::Wrong) {
        writeln!(out, "\n{TRY_RUN}")?;
    }
    if let Some(command) = settings.command_to_check_a_log().filter(|_| needs_log) {
        let command = printable(&for_later(command));
        writeln!(out, "\n{}", logging_lines(settings.facts().log_fields, &command))?;
    }
    Ok(())
}

fn write_text(out: &mut impl Write, finding: &Finding, command: Option<String>) -> io::Result<()> {
    let mut lines = finding.remarks.clone();
    match finding.bugs.len() {
        0 => {}
        1 => lines.push("A solver with this known bug does the same:".into()),
        _ => lines.push("A solver with any of these known bugs does the same:".into()),
    }
    for bug in finding.bugs.iter().filter_map(ValueEnum::to_possible_value) {
        lines.push(format!(
            "  {}: {}.",
            bug.get_name(),
            bug.get_help().cloned().unwrap_or_default()
        ));
    }
    lines.extend(command.map(|command| format!("To see it: {command}")));
    writeln!(out, "{}: {}", printable(&finding.file), finding.grade.name())?;
    lines.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))
}

/// The columns of the CSV, which are the fields of the JSON.
#[derive(Serialize)]
struct FindingRow<B> {
    file: String,
    verdict: &'static str,
    answers: u64,
    illegal: u64,
    repeated: u64,
    missing: Option<u64>,
    line: Option<usize>,
    bugs: B,
    remarks: String,
    command: Option<String>,
}

impl<B> FindingRow<B> {
    /// The two formats differ in how they hold a student's `text`, and a `list`.
    fn new(
        finding: &Finding,
        command: Option<String>,
        text: fn(&str) -> String,
        list: fn(Vec<String>) -> B,
    ) -> Self {
        let Finding { answers, illegal, repeated, missing, line, .. } = *finding;
        Self {
            file: text(&finding.file),
            verdict: finding.grade.name(),
            answers,
            illegal,
            repeated,
            missing,
            line,
            bugs: list(finding.bugs.iter().map(|&bug| word(bug)).collect()),
            remarks: text(&finding.remarks.join(" ")),
            command: command.as_deref().map(text),
        }
    }
}
