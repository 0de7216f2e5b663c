//! Imports point one way, down the rows of `docs/architecture.md`.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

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
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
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
            for rest in product(&path).split("crate::").skip(1) {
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

#[test]
fn no_pane_exporter_or_command_names_a_problem() {
    let list = product(Path::new("src/settings/problem.rs"));
    let modules: Vec<_> =
        list.split("(problems::").skip(1).filter_map(|rest| rest.split("::").next()).collect();
    assert_eq!(modules.len(), 10);
    let folders = ["cli", "tui", "export", "teaching", "theme"];
    for path in folders.iter().flat_map(|folder| sources(&Path::new("src").join(folder))) {
        let code = product(&path);
        assert!(
            !modules.iter().any(|module| code.contains(&format!("{module}::"))),
            "{}",
            path.display()
        );
    }
}
