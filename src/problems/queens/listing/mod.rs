//! The code pane for queens: a solver out of one of the programs in `assets/listings/queens/`.
//!
//! Each program holds three solvers, each between `@@ begin` with its name and `@@ end`. The other
//! `@@` words are those of [`Code::parse`], here inside comments so that the programs run as they
//! stand. A faulty line is a comment from its first column of code.

mod locals;
#[cfg(test)]
mod tests;
mod wording;

use super::Chessboard;
use crate::player::{Code, CodeStyle, Language, Listing};
use crate::problems::{Bug, word};
use wording::reworded;

/// A program's text, and what starts a comment in it.
fn source(language: Language) -> (&'static str, &'static str) {
    macro_rules! asset {
        ($name:literal) => {
            include_str!(concat!("../../../../assets/listings/queens/", $name))
        };
    }
    match language {
        Language::Pseudo => (asset!("pseudocode.txt"), "# "),
        Language::Python => (asset!("queens.py"), "# "),
        Language::Java => (asset!("Queens.java"), "// "),
        Language::Cpp => (asset!("queens.cpp"), "// "),
    }
}

/// Some lines of a program, as they are for these rules and this bug.
fn edition<'a>(
    lines: impl Iterator<Item = &'a str>,
    language: Language,
    chessboard: &Chessboard,
    bug: Option<Bug>,
) -> Code {
    let (_, comment) = source(language);
    let uncommented = lines.map(|line| match line.contains("@@") {
        true if line.ends_with("faulty") => line.replacen(comment, "", 1),
        true => line.replace(&format!("{comment}@@"), "@@"),
        false => line.to_owned(),
    });
    let text = reworded(chessboard, language, &uncommented.collect::<Vec<_>>().join("\n"));
    let bug = bug.map(word).unwrap_or_default();
    let given = if chessboard.givens.is_empty() { "" } else { "given" };
    Code { language, ..Code::parse(&text, &[&bug, given]) }
}

/// One solver, with half its indentation, as the pane is narrow.
fn solver(style: CodeStyle, chessboard: &Chessboard, bug: Option<Bug>) -> Code {
    let begin = format!("@@ begin {}", word(style.listing));
    let lines = source(style.language).0.lines();
    let lines = lines.skip_while(|line| !line.ends_with(&begin)).skip(1);
    let lines = lines.take_while(|line| !line.ends_with("@@ end")).filter(|line| !line.is_empty());
    let mut code = edition(lines, style.language, chessboard, bug);

    let indent = |text: &str| text.len() - text.trim_start().len();
    let margin = code.lines.first().map_or(0, |line| indent(&line.text));
    for line in &mut code.lines {
        line.text.drain(..(indent(&line.text) + margin) / 2);
    }
    code
}

/// The solver that was asked for, unless it has no place for the bug, as one array has no undo to
/// forget. The solver with marks has a place for every bug.
fn fitting(style: CodeStyle, chessboard: &Chessboard, bug: Option<Bug>) -> (Code, CodeStyle) {
    let code = solver(style, chessboard, bug);
    if bug.is_none() || code.lines.iter().any(|line| line.flaw.is_some()) {
        return (code, style);
    }
    let listing = Listing::Sets;
    let style = CodeStyle { listing, ..style };
    (solver(style, chessboard, bug), style)
}
