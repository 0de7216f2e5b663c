//! The commands in the README and the manual run, and print what the pages say they print.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::run::{UNCHOOSE, outcome, output};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    docs.chain([PathBuf::from("README.md")]).collect()
}

/// Each command in a block of code, with the line below it if it was typed at a `$`.
fn commands(page: &str) -> Vec<(&str, Option<&str>)> {
    let (mut found, mut fenced) = (Vec::new(), false);
    let lines: Vec<&str> = page.lines().collect();
    for (number, line) in lines.iter().enumerate() {
        fenced ^= line.starts_with("```");
        let typed = line.trim_start().strip_prefix("$ ");
        let command = typed.unwrap_or(line.trim_start());
        if (fenced || line.starts_with("    ")) && command.split(' ').next() == Some("unchoose") {
            found.push((command, typed.map(|_| lines[number + 1].trim())));
        }
    }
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
    std::os::unix::fs::symlink(fs::canonicalize("assets").unwrap(), desk.path().join("assets"))
        .unwrap();
    desk
}

#[test]
fn every_command_runs() {
    let desk = desk();
    let path = format!(
        "{}:{}",
        Path::new(UNCHOOSE).parent().unwrap().display(),
        env::var("PATH").unwrap()
    );
    let mut ran = 0;
    for page in pages() {
        for (command, printed) in commands(&fs::read_to_string(&page).unwrap()) {
            let mut shell = Command::new("sh");
            let result = outcome(
                shell
                    .args(["-c", command])
                    .env("PATH", &path)
                    .current_dir(desk.path())
                    .stdin(Stdio::null()),
            );
            match printed {
                Some(printed) => assert_eq!(
                    (result.out + &result.err).lines().next(),
                    Some(printed),
                    "{command}"
                ),
                None => assert!(result.status < 2, "{}: {command}: {}", page.display(), result.err),
            }
            ran += 1;
        }
    }
    assert!(ran > 40, "only {ran} commands were found");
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
