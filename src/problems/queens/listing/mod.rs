//! The code pane for queens: a solver out of one of the programs in `assets/listings/queens/`.

mod locals;
#[cfg(test)]
mod tests;
mod wording;

use super::Chessboard;
use crate::player::{Code, CodeStyle, Language, Listing};
use crate::problems::shared::programs::{Programs, cut};
use crate::problems::{Bug, Method, word};
use wording::reworded;

const PROGRAMS: Programs = Programs(&[
    (Language::Pseudo, include_str!("../../../../assets/listings/queens/pseudocode.txt")),
    (Language::Python, include_str!("../../../../assets/listings/queens/queens.py")),
    (Language::Java, include_str!("../../../../assets/listings/queens/Queens.java")),
    (Language::Cpp, include_str!("../../../../assets/listings/queens/queens.cpp")),
]);

/// The whole program, worded for this board, and the flags that it needs there.
fn program(language: Language, chessboard: &Chessboard) -> (String, &'static [&'static str]) {
    let text = reworded(chessboard, language, &PROGRAMS.text(language).unwrap_or_default());
    (text, if chessboard.givens.is_empty() { &[] } else { &["given"] })
}

fn solver(style: CodeStyle, chessboard: &Chessboard, bug: Option<Bug>) -> Code {
    let (text, flags) = program(style.language, chessboard);
    cut(&text, &word(style.listing), style.language, Method { bug, ..Method::PLAIN }, flags)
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
