//! What holds for the file of any `-o`.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::problems::Field;
use crate::settings::Settings;

pub(super) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

pub(super) fn is_html(path: &Path) -> bool {
    has_ending(path, "html") || has_ending(path, "htm")
}

/// A graph can be read from a .dot file, and one slip would put its tree in its place.
pub(super) fn spare_the_input(settings: &Settings, output: &Path) -> Result<()> {
    settings
        .request()
        .fields()
        .iter()
        .filter_map(Field::path)
        .try_for_each(|input| spare(input, output))
}

pub(super) fn spare(input: &str, output: &Path) -> Result<()> {
    let is_the_same = fs::canonicalize(output)
        .is_ok_and(|target| fs::canonicalize(input).is_ok_and(|source| source == target));
    ensure!(!is_the_same, "{input} is the input: give -o another name");
    Ok(())
}
