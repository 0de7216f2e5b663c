//! The words around a vertex and its colour.

use crate::input::{PrintedRow, words_of};

/// What stands between the two in "Vertex 1 ---> Color 2".
pub(super) const FILLERS: [&str; 14] = [
    "vertex", "node", "region", "color", "colour", "colored", "coloured", "is", "gets", "has",
    "assigned", "given", "with", "of",
];

/// More words of "The color for vertex 0 has been 2" and `x[0] = 2`, which a trace may have too.
const RARER_FILLERS: [&str; 9] =
    ["the", "for", "to", "been", "x", "colors", "colours", "result", "assignment"];

/// They are the same each time that one statement prints a pair.
pub(super) fn fillers_of(row: &PrintedRow) -> Vec<String> {
    let words = words_of(&row.label).chain(words_of(&row.text));
    words.filter(|word| FILLERS.contains(&word.as_str())).collect()
}

/// `color[0] = 2` or "The color of vertex 0 is 2." as the row `0 2`.
pub(super) fn as_a_pair(row: &PrintedRow) -> Option<PrintedRow> {
    let line = format!("{} {}", row.label, row.text.trim_end_matches('.'));
    let words = line.split(|symbol: char| symbol.is_whitespace() || "[]=".contains(symbol));
    let is_filler = |word: &&str| {
        let mut fillers = FILLERS.iter().chain(&RARER_FILLERS);
        word.is_empty() || fillers.any(|filler| word.eq_ignore_ascii_case(filler))
    };
    // "Color 2 to vertex 0" has the colour first. It keeps its "to", and so is no pair.
    let turns = |word: &str| ["to", "for"].iter().any(|turn| word.eq_ignore_ascii_case(turn));
    let words =
        Vec::from_iter(words.skip_while(is_filler).filter(|word| turns(word) || !is_filler(word)));
    let [vertex, color] = words[..] else { return None };
    Some(PrintedRow {
        line: row.line,
        words: vec![vertex.into(), color.into()],
        ..PrintedRow::default()
    })
}
