//! What is said where a square of entries could have been read in another way.

use super::entries::Diagonal;
use super::names::Naming;
use super::square::Square;
use crate::input::Source;
use crate::input::graph::cell::is_number;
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

/// One of the `squares` was read. It bears that out between the same names, or if it is plain and has no title.
pub(super) fn note_matrix(square: &Square, squares: &[Square], source: &Source) {
    let Square { entries, heading, names, is_symmetric, .. } = square;
    // Two lines of two numbers are edges too. Only `0 1` and `1 0` give the same graph either way.
    let is_plain = match entries.side() {
        2 => entries.is_binary() && entries.at(0, 1) == "1",
        _ => entries.is_binary() || entries.is_plain() && *is_symmetric,
    };
    let has_title = heading.is_some_and(|row| !row.filled().all(is_number));
    let is_sure = match names.naming {
        Naming::Sure => is_plain || !square.could_be_list(),
        Naming::Absent | Naming::Given => {
            let has_rival = squares.iter().any(|other| other.names.are_on_both_sides);
            is_plain && names.above.is_none() && !has_title && !has_rival
        }
        Naming::Unlikely | Naming::Likely => false,
    };
    if !is_sure {
        let (line, part) = match heading {
            Some(heading) if names.above.is_some() => (heading.line, "the names above"),
            Some(heading) if has_title => (heading.line, "a title above"),
            _ => (entries.rows[0].line, "the first row of"),
        };
        let reading = format!("took this line for {part} a matrix of {} vertices", entries.side());
        let advice = if !is_plain && square.could_be_list() {
            format!("if this is no matrix, {TO_LIST}")
        } else {
            format!("if that is wrong, {TO_LABEL}")
        };
        source.note_at(line, format!("{reading}; {advice}"));
    }
    let is_total = |name: &&&str| ["total", "sum", "degree"].contains(&&*name.to_lowercase());
    if let Some(name) = names.list().and_then(<[_]>::last).filter(is_total) {
        let advice = "if it adds the others up, delete its row and column";
        source.note(format!("took {} for a vertex; {advice}", quoted(name)));
    }
}
