//! `unchoose run`: record a user's program, and show it with its findings.

use std::io::{self, BufWriter, Seek, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};

use super::exit::{Exit, output, say};
use super::interrupt::Interrupt;
use super::{progress, watch};
use crate::export::write_whole;
use crate::program::{Diagnosis, News, Program, ProgramOptions, Run};
use crate::settings::{Settings, ViewOptions};
use crate::text::{counted, printable, printable_json, separated};
use crate::tui::{Abilities, App};

#[derive(Args)]
pub(super) struct RunOptions {
    /// A Python or Java program, which is run with your rights; or a file that --save wrote
    file: String,
    #[command(flatten)]
    program: ProgramOptions,
    /// Print the findings, and do not open the screen
    #[arg(long)]
    format: Option<ReportFormat>,
    /// Keep what is recorded in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// For the program
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<String>,
    #[command(flatten)]
    view: ViewOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum ReportFormat {
    Text,
    Json,
}

pub(super) fn run(options: RunOptions) -> Result<Exit> {
    let RunOptions { file, program, format, save, arguments, view } = options;
    Settings::check_standard(&program)?;
    let is_program = Program::is_one(&file);
    ensure!(
        is_program || save.is_none() && arguments.is_empty(),
        "--save and arguments are for a program that ends in .py or .java, and {file} is none"
    );
    let to_run =
        Program { file: &file, function: program.function.as_deref(), arguments: &arguments };
    let has_screen = format.is_none() && Abilities::has_screen();
    // Ctrl-C ends the program. With a screen to open, what was recorded by then is shown.
    let interrupt = is_program.then(Interrupt::defer);
    let recorded =
        interrupt.as_ref().map(|interrupt| record(&to_run, save.as_deref(), interrupt)).transpose();
    progress::end_line();
    progress::hold();
    progress::set_caption(None);
    let recorded = recorded?;
    interrupt.filter(|_| has_screen).into_iter().for_each(Interrupt::hand_over);
    let file = save.map_or(file, |path| path.to_string_lossy().into_owned());
    let settings = Settings::of_run(file, program, recorded, arguments)?;
    let diagnosis = settings.diagnosis().context("this run has no diagnosis")?.clone();
    let exit = if diagnosis.findings.iter().any(|finding| finding.sure) {
        Exit::No
    } else {
        Exit::Success
    };

    if !has_screen {
        report(&diagnosis, format.unwrap_or(ReportFormat::Text))?;
        return Ok(exit);
    }
    let mut app = App::new(settings, view);
    watch::show_screen(&mut app)?;
    report(&diagnosis, ReportFormat::Text)?;
    say(format_args!("To resume here: {}", app.command()));
    Ok(exit)
}

fn record(program: &Program, save: Option<&Path>, interrupt: &Interrupt) -> Result<Run> {
    progress::set_caption(Some((0.0, "starting".into())));
    let tell = &mut |news: News| {
        pass_on(news);
        if interrupt.is_pending() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let Some(path) = save else {
        return program.record(Program::users_input(), &mut io::sink(), tell);
    };
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    check_target(path)?;
    let draft = tempfile::tempfile_in(folder)
        .with_context(|| format!("cannot write {}", path.display()))?;
    let mut draft = BufWriter::new(draft);
    let run = program.record(Program::users_input(), &mut draft, tell)?;
    let mut draft = draft.into_inner()?;
    draft.rewind()?;
    write_whole(path, draft)?;
    Ok(run)
}

/// Before the program runs, and wherever a link leads.
fn check_target(path: &Path) -> Result<()> {
    let (name, target) = (path.display().to_string(), path.canonicalize().unwrap_or(path.into()));
    ensure!(
        !Program::is_one(&target.to_string_lossy()) && !Program::is_one(&name),
        "--save would write over {name}, which is a program; try a name that ends in .jsonl"
    );
    let is_file = name != "-"
        && !name.ends_with(std::path::is_separator)
        && (target.is_file() || !target.exists());
    ensure!(is_file, "--save needs the name of a plain file, and {name} is none");
    Ok(())
}

/// The program's output goes to standard error, as text.
fn pass_on(news: News) {
    match news {
        News::Printed(text) => {
            let lines = text
                .split('\n')
                .map(|line| printable(&line.trim_end_matches('\r').replace('\t', "    ")));
            let _ = progress::write_past(
                &mut io::stderr(),
                Vec::from_iter(lines).join("\n").as_bytes(),
            );
        }
        News::Waiting => progress::hold(),
        News::Running { calls, spent, allowed } => {
            let text = format!(
                "{}, {} of {} seconds; Ctrl-C stops",
                counted(calls, "call"),
                spent.as_secs(),
                allowed.as_secs()
            );
            progress::set_caption(Some((spent.div_duration_f64(allowed), text)));
        }
    }
}

/// The findings alone go to standard output.
fn report(diagnosis: &Diagnosis, format: ReportFormat) -> Result<()> {
    let mut out = output();
    if format == ReportFormat::Json {
        writeln!(out, "{}", printable_json(serde_json::to_string(diagnosis)?))?;
        diagnosis.notes.iter().for_each(say);
        return Ok(out.flush()?);
    }
    say(format_args!("Followed {} of `{}`.", counted(diagnosis.calls, "call"), diagnosis.function));
    for finding in &diagnosis.findings {
        let (file, weight) = (&diagnosis.file, if finding.sure { "bug" } else { "question" });
        let heading = format!(
            "{file}:{}: {weight} ({}), at step {}",
            finding.line,
            finding.kind,
            separated(finding.step)
        );
        writeln!(out, "{}\n  {}", printable(&heading), printable(&finding.text))?;
    }
    if diagnosis.findings.is_empty() {
        writeln!(out, "{}", printable(&diagnosis.all_clear()))?;
    }
    out.flush()?;
    diagnosis.notes.iter().for_each(say);
    Ok(())
}
