//! The commands in the README and the manual run, and print what the pages say they print.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use rayon::prelude::*;

use crate::run::{UNCHOOSE, outcome, output};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    docs.chain([PathBuf::from("README.md")]).collect()
}

/// Each command on a page, with the line below it if it was typed at a `$`.
fn commands(page: &str) -> Vec<(&str, Option<&str>)> {
    let mut found = Vec::new();
    let lines: Vec<&str> = page.lines().collect();
    for (number, line) in lines.iter().enumerate() {
        let is_a_lessons_header = number > 0 && lines[number - 1] == "```lesson";
        if let Some(typed) = line.trim_start().strip_prefix("$ ") {
            found.push((typed, Some(lines[number + 1].trim())));
        } else if line.trim_start().starts_with("unchoose") && !is_a_lessons_header {
            found.extend(line.split(" # ").next().map(|command| (command.trim(), None)));
        }
        // Within a sentence, only a command with arguments and no placeholder can be run.
        let is_whole = |code: &&str| {
            code.matches(' ').count() > 1
                && !code.contains(char::is_uppercase)
                && !code.contains("...")
        };
        found.extend(line.split('`').skip(1).step_by(2).filter(is_whole).map(|code| (code, None)));
    }
    found.retain(|(command, _)| command.starts_with("unchoose"));
    found
}

/// A folder with the files that the pages suppose their reader has.
fn desk() -> tempfile::TempDir {
    let desk = tempfile::tempdir().unwrap();
    let answers = output("solve queens 4 --all --bug one-diagonal");
    fs::create_dir(desk.path().join("hand-in")).unwrap();
    fs::write(desk.path().join("hand-in/1.txt"), output("solve queens 8")).unwrap();
    fs::write(desk.path().join("out.txt"), answers).unwrap();
    fs::write(desk.path().join("log.txt"), output("trace queens 4 --bug skip-undo")).unwrap();
    for folder in ["assets", "examples"] {
        std::os::unix::fs::symlink(fs::canonicalize(folder).unwrap(), desk.path().join(folder))
            .unwrap();
    }
    desk
}

fn needs_an_interpreter(command: &str) -> bool {
    command.contains(".py") || command.contains(".java")
}

#[test]
fn every_command_runs() {
    let ran = run_commands(|command| !needs_an_interpreter(command));
    assert!(ran > 40, "only {ran} were found");
}

#[test]
#[ignore = "needs Python"]
fn every_command_on_a_program_runs() {
    let ran = run_commands(needs_an_interpreter);
    assert!(ran > 3, "only {ran} were found");
}

/// Returns how many there are.
fn run_commands(is_wanted: fn(&str) -> bool) -> usize {
    let path = format!(
        "{}:{}",
        Path::new(UNCHOOSE).parent().unwrap().display(),
        env::var("PATH").unwrap()
    );
    let run_page = |page: PathBuf| {
        // A command may read what an earlier one on its page wrote.
        let (desk, text) = (desk(), fs::read_to_string(&page).unwrap());
        let mut ran = HashSet::new();
        for (command, printed) in commands(&text) {
            if !is_wanted(command) || !ran.insert(command) {
                continue;
            }
            let mut shell = Command::new("sh");
            shell.args(["-c", command]).env("PATH", &path).current_dir(desk.path());
            let result = outcome(shell.stdin(Stdio::null()));
            match printed {
                Some(printed) => assert_eq!(
                    (result.out + &result.err).lines().next(),
                    Some(printed),
                    "{command}"
                ),
                None => assert!(result.status < 2, "{}: {command}: {}", page.display(), result.err),
            }
        }
        ran.len()
    };
    pages().into_par_iter().map(run_page).sum()
}

#[test]
fn every_link_leads_somewhere_and_the_readme_lists_every_page() {
    let readme = fs::read_to_string("README.md").unwrap();
    for page in pages() {
        assert!(
            page == Path::new("README.md") || readme.contains(&format!("({})", page.display())),
            "{}",
            page.display()
        );
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            assert!(
                target.contains("://") || page.with_file_name(target).exists() || target.is_empty(),
                "{}: {target}",
                page.display()
            );
        }
    }
}

#[test]
fn every_source_file_that_is_named_exists() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let is_a_source = |code: &&str| {
            ["src/", "tests/", "benches/", "examples/", "assets/"]
                .iter()
                .any(|folder| code.starts_with(folder))
                && !code.contains("NAME")
        };
        for path in text.split('`').skip(1).step_by(2).filter(is_a_source) {
            assert!(Path::new(path).exists(), "{}: {path}", page.display());
        }
    }
}
