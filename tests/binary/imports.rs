//! Imports point one way, down the rows of `docs/architecture.md`.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::run::run;

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// Each folder with its row, from the code map.
fn rows() -> HashMap<&'static str, u8> {
    let row = |line: &'static str| {
        let mut cells = line.split('|').skip(1).map(str::trim);
        let row = cells.next()?.parse().ok()?;
        Some((cells.next()?.trim_matches(['`', '/']), row))
    };
    include_str!("../../docs/architecture.md").lines().filter_map(row).collect()
}

/// The file without its tests, which may set themselves up from any row.
fn product(path: &Path) -> String {
    let is_test =
        path.iter().any(|part| part == "tests" || part == "tests.rs" || part == "reference.rs");
    let text = if is_test { String::new() } else { fs::read_to_string(path).unwrap() };
    text.split("#[cfg(test)]\nmod tests {").next().unwrap().into()
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("//")
}

#[test]
fn a_folder_imports_only_from_the_rows_below_it() {
    let rows = rows();
    let folders = fs::read_dir("src")
        .unwrap()
        .map(|entry| entry.unwrap())
        .filter(|entry| entry.path().is_dir());
    assert_eq!(folders.count(), rows.len(), "the code map lists every folder");
    for (&folder, &row) in &rows {
        for path in sources(&Path::new("src").join(folder)) {
            let code = product(&path);
            let lines = code.lines().filter(|line| !is_comment(line));
            for rest in lines.flat_map(|line| line.split("crate::").skip(1)) {
                let imported = rest.split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
                let points_down = rows.get(imported).is_some_and(|&other| other < row);
                assert!(
                    imported == folder || points_down,
                    "{} imports {imported:?}",
                    path.display()
                );
            }
        }
    }
}

/// The problems, as the program lists them when it is given one that it does not know.
fn problem_names() -> Vec<String> {
    let refusal = run("no-such-problem").err;
    let (_, list) = refusal.split_once("The problems are ").unwrap();
    let words = list.split(|symbol: char| !symbol.is_alphabetic() && symbol != '-');
    words.filter(|word| !["", "and"].contains(word)).map(String::from).collect()
}

/// Whether a line has the name as a word, be it of a module or a type, in a message or in a help text.
fn names(line: &str, problem: &str) -> bool {
    // The names of terminals, a variable, libraries' functions and a type, a lesson, and a piece.
    let others = [
        r#""-color", "-8color", "-16color""#,
        "NO_COLOR",
        "force_color_output",
        "set_color(",
        "Color",
        r#""eight-queens""#,
        "Piece::Knight",
        r#""knight", "N""#,
        "KNIGHT",
    ];
    let line = line.replace("Args::Color", " color");
    let line = others.iter().fold(line, |line, other| line.replace(other, ""));
    let mut words = String::new();
    for symbol in line.replace('_', "-").chars() {
        if symbol.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push('-');
        }
        words.push(symbol);
    }
    let line = words.to_lowercase();
    line.match_indices(problem).any(|(start, _)| {
        let (before, after) = (&line[..start], &line[start + problem.len()..]);
        // `color=` is an attribute in DOT.
        !before.ends_with(char::is_alphabetic)
            && !after.starts_with(|next: char| next.is_alphabetic() || next == '=')
    })
}

#[test]
fn no_pane_exporter_or_command_names_a_problem() {
    let problems = problem_names();
    assert!(problems.len() >= 10, "{problems:?}");
    for line in [
        "\"--format {} is for queens\"",
        "/// Count queens",
        "word_search::FACTS",
        "ProblemArgs::WordBreak(_) => Piece::Knight",
        "ProblemArgs::Color(_)",
        "FaultyQueens::new",
        "\"Sudoku only\"",
    ] {
        assert!(problems.iter().any(|problem| names(line, problem)), "{line} would pass");
    }

    let mut named = Vec::new();
    let folders = ["cli", "tui", "export", "teaching", "theme", "tree", "player", "search"];
    for path in folders.iter().flat_map(|folder| sources(&Path::new("src").join(folder))) {
        // A doc comment in `cli/` is help that users read.
        let is_read =
            |line: &&str| !is_comment(line) || path.starts_with("src/cli") && line.contains("///");
        for line in product(&path).lines().filter(is_read) {
            let found = problems.iter().filter(|problem| names(line, problem));
            named
                .extend(found.map(|problem| format!("{} names {problem}: {line}", path.display())));
        }
    }
    assert!(named.is_empty(), "{}", named.join("\n"));
}
