//! What is said where a square of entries could have been read in another way.

use super::entries::Diagonal;
use super::names::Naming;
use super::square::Square;
use crate::input::Source;
use crate::input::graph::cell::{is_bit, is_number};
use crate::text::quoted;

const TO_LABEL: &str = "write the same names above and beside it, and a word in their corner";
const TO_LIST: &str = "write each line as \"a: b, c\", or label the ends source and target";

/// None of the squares was read.
pub(super) fn note_list(squares: &[Square], source: &Source) {
    let is_in_doubt = |square: &&Square| {
        let has_shape = square.is_symmetric || square.diagonal > Diagonal::Mixed;
        has_shape && square.slip.is_none() && square.entries.side() > 2
    };
    if let Some(square) = squares.iter().rfind(is_in_doubt) {
        let decision = format!("took this line to start a list; if it is a matrix, {TO_LABEL}");
        source.note_at(square.entries.rows[0].line, decision);
    }
}

/// One square was read, rather than a list or one of the others.
pub(super) fn note_matrix(square: &Square, others: &[Square], source: &Source) {
    let (line, part) = match square.heading.filter(|_| square.names.above.is_some()) {
        Some(heading) => (heading.line, "the names above"),
        None => (square.entries.rows[0].line, "the first row of"),
    };
    let reading =
        format!("took this line for {part} a matrix of {} vertices", square.entries.side());
    let has_rival = is_adrift(square) || others.iter().any(|other| is_rival(other, square));
    match square.names.naming {
        _ if may_be_none(square) => {
            source.note_at(line, format!("{reading}; if this is no matrix, {TO_LIST}"))
        }
        Naming::Sure => {}
        Naming::Absent | Naming::Given if !has_rival => note_heading(square, source),
        _ => source.note_at(line, format!("{reading}; if that is wrong, {TO_LABEL}")),
    }
    let is_total = |name: &&&str| ["total", "sum", "degree"].contains(&&*name.to_lowercase());
    if let Some(name) = square.names.list().and_then(<[_]>::last).filter(is_total) {
        let advice = "if it adds the others up, delete its row and column";
        source.note(format!("took {} for a vertex; {advice}", quoted(name)));
    }
}

/// It could be a list, or it is only some table of numbers.
fn may_be_none(square: &Square) -> bool {
    let Square { entries, names, diagonal, is_symmetric, .. } = square;
    let is_sure =
        names.naming == Naming::Sure && *diagonal == Diagonal::NoEdge && is_bit(entries.at(0, 0));
    // Two lines of two numbers are edges too. Only `0 1` and `1 0` give the same graph either way.
    if entries.side() == 2 && square.heading.is_none() && entries.at(0, 1) != "1" {
        return square.could_be_list();
    }
    if is_sure || entries.is_binary() || *is_symmetric && *diagonal >= Diagonal::Empty {
        return false;
    }
    let has_numbers_on_diagonal =
        *diagonal == Diagonal::Mixed || *diagonal == Diagonal::Loops && is_number(entries.at(0, 0));
    square.could_be_list()
        || has_numbers_on_diagonal && !is_symmetric && !names.are_words_on_both_sides()
}

/// Without names or a diagonal, only the edges of the sheet show where a matrix with empty cells begins and ends.
fn is_adrift(Square { entries, heading, names, diagonal, .. }: &Square) -> bool {
    let side = entries.side();
    let fills = heading.is_some() || entries.rows[0].line == 1;
    let fills = fills && entries.rows.iter().all(|row| row.cells.len() == side);
    names.list().is_none()
        && *diagonal == Diagonal::Empty
        && !fills
        && entries.all().any(|(a, b, cell)| a != b && cell.is_empty())
}

fn is_rival(other: &Square, square: &Square) -> bool {
    let is_named = |square: &Square| square.names.naming >= Naming::Given;
    other.slip.is_none()
        && other.diagonal >= square.diagonal.min(Diagonal::Loops)
        && is_named(other) >= is_named(square)
}

/// A title may have as many words as there are vertices, and a line of names may have too few or too many.
fn note_heading(square: &Square, source: &Source) {
    let Some(heading) = square.heading else { return };
    let (words, side) = (Vec::from_iter(heading.filled()), square.entries.side());
    let text = source.text.lines().nth(heading.line - 1).unwrap_or("");
    let is_long = |word: &&str| word.chars().filter(|symbol| symbol.is_alphabetic()).count() > 3;
    let has_both_cases = [char::is_lowercase, char::is_uppercase]
        .iter()
        .all(|case| words.iter().any(|word| word.starts_with(*case)));
    let is_like_title = (words.iter().any(is_long) || has_both_cases)
        && (words.iter().any(|word| is_number(word)) || !text.contains([',', ';', '\t']));
    let decision = match square.names.above {
        Some(_) if is_like_title => {
            "the names above a matrix; if it is a title, put # before it".into()
        }
        None if square.names.beside.is_some() && words.len() >= side => {
            "a title, and the columns for the vertices beside the rows; if they are others, write one edge a line".into()
        }
        None if square.names.beside.is_none() && words.len() > 2 && (!is_like_title || words.len() >= side) => format!(
            "a title; if it names the vertices, give each of the {side} one name, in quotes if it has spaces"
        ),
        _ => return,
    };
    source.note_at(heading.line, format!("took this line for {decision}"));
}
