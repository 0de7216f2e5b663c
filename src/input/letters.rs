//! The grid of a word search, and the words that are listed with it.

use std::collections::HashMap;

use anyhow::Result;

use super::grid::{self, Found, GridLine, Kind, SymbolRow, is_separator, rectangle};
use super::literal::Literal;
use super::source::NumberedLine;
use super::{Source, fields, limits, word_list};
use crate::scene::Grid;
use crate::text::letters;

/// A letter with all its accents, by its place in an alphabet.
pub(crate) type Letter = u32;

#[derive(Debug)]
pub(crate) struct LetterGrid {
    pub cells: Grid<Letter>,
    pub alphabet: Vec<String>,
    /// Those that the text asks to find.
    pub words: Vec<String>,
}

/// Rows on lines of their own or between `/`, with or without separators, or a list as in JSON.
pub(crate) fn read_letters(source: &Source) -> Result<LetterGrid> {
    let (mut alphabet, mut places) = (Vec::new(), HashMap::<String, Letter>::new());
    let mut letter = |text: &str| {
        places.get(text).copied().unwrap_or_else(|| {
            alphabet.push(text.to_owned());
            *places.entry(text.into()).or_insert(alphabet.len() as Letter - 1)
        })
    };
    let literals = Literal::all_in(source)?;
    let (rows, words) = match Literal::rows(&literals, &["board", "grid"]) {
        [] => written(source, letter)?,
        rows => {
            let listed = literals[0].field(&["words", "word"]);
            let words =
                listed.and_then(|listed| listed.words().or(listed.word().map(|word| vec![word])));
            let cell = |cell: &str| (letters(cell).count() == 1).then(|| letter(cell));
            let words = words.into_iter().flatten().filter(|word| !word.is_empty());
            (Literal::cells_of(source, rows, cell)?, words.map(String::from).collect())
        }
    };
    if rows.first().is_none_or(|(_, row)| row.is_empty()) {
        return Err(source.error("found no letters; write one row a line, or ABCE/SFCS/ADEE"));
    }
    Ok(LetterGrid { cells: rectangle(source, &rows)?, alphabet, words })
}

fn written(
    source: &Source,
    mut letter: impl FnMut(&str) -> Letter,
) -> Result<(Vec<SymbolRow<Letter>>, Vec<String>)> {
    limits::check_written_grid(source, source.text.split(['\n', '/']))?;
    // Without this, the name of a file that does not exist would pass for a grid of one row.
    if [".txt", ".csv", ".json", ".in"].iter().any(|ending| source.text.ends_with(ending))
        && source.lines().count() == 1
    {
        return Err(source.error("this looks like the name of a file, not like rows of letters"));
    }
    let lines = parted_lines(source);
    let rows = (1..).zip(&lines).map(|(number, &(text, _))| NumberedLine { number, text });
    let mut found = grid::find(source, rows, kind_of);
    decide_on_title(source, &mut found);
    grid::note_doubt(source, &found);
    found.rows.retain(|row| row.kind != Kind::Rule);
    cut_to_size(source, &mut found)?;
    let mut rows = Vec::new();
    for GridLine { line, text, .. } in &found.rows {
        for row in text.trim().trim_end_matches('/').split('/') {
            rows.push((*line, cells(row).map(&mut letter).collect()));
        }
    }
    let beside = Vec::from_iter(lines.iter().map(|&(_, words)| words));
    Ok((rows, word_list::around(&found, &beside)))
}

/// Each line, and any words that stand beside it if it is a spaced row as wide as its neighbour.
fn parted_lines(source: &Source) -> Vec<(&str, &str)> {
    let lines = Vec::from_iter(source.lines().map(|line| {
        let is_a_cell = |piece: &&str| letters(piece.trim_end_matches(is_separator)).count() < 2;
        let length =
            line.text.split_inclusive(is_separator).take_while(is_a_cell).map(str::len).sum();
        let end = line.text[..length].trim_end_matches(is_separator).len();
        (line.text, line.text.split_at(end))
    }));
    let width = |at: usize| lines.get(at).map_or(0, |(_, (row, _))| cells(row).count());
    let part = |(at, &(whole, (row, words))): (usize, &(_, (&str, &str)))| {
        let is_a_row =
            || width(at) > 2 && [at.wrapping_sub(1), at + 1].map(width).contains(&width(at));
        if grid::spells(words, 2) && grid::spells(row, 1) && is_a_row() {
            lines[at].1
        } else {
            (whole, "")
        }
    };
    lines.iter().enumerate().map(part).collect()
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_separator).flat_map(letters)
}

/// Any symbol may be a cell, but for the colon of a label and the lines round the cells.
fn kind_of(text: &str) -> Kind {
    if text.chars().all(|symbol| is_separator(symbol) || "+-=~".contains(symbol)) {
        Kind::Rule
    } else if text.contains(": ") || text.trim_end().ends_with(':') {
        Kind::Text
    } else if grid::spells(text, 2) {
        Kind::Letters
    } else {
        Kind::Cells
    }
}

/// A title as wide as the grid passes for its first row. It shows in how it is written, in a gap
/// below it, or in being the one line too many for a square.
fn decide_on_title(source: &Source, Found { above, rows, .. }: &mut Found) {
    let has_size =
        above.iter().any(|line| fields::numbers(line.text).is_some_and(|size| !size.is_empty()));
    let Some((first, rest)) = rows.split_first() else { return };
    let gap = rest.iter().take_while(|row| row.kind == Kind::Rule).count();
    let (rest, width) = (&rest[gap..], cells(first.text).count());
    let is_alike = |row: &GridLine| {
        row.kind != Kind::Rule
            && style(row.text) == style(rest[0].text)
            && cells(row.text).count() == width
    };
    if has_size || rest.len() < 3 || !rest.iter().all(is_alike) {
        return;
    }
    let is_unlike = !is_alike(first)
        || is_in_order(first.text) && !is_in_order(rest[0].text) && first.kind == Kind::Cells;
    let is_extra = rest.len() == width;
    // Markdown rules off the first row of any table.
    let is_apart = gap > 0 && !first.text.contains('|');
    let is_underlined = is_apart && !rows[1].text.trim().is_empty();
    if is_unlike && is_extra || is_apart && rest.len() + 1 != width {
        source.note_at(first.line, "took this line for a title; if it is a row, write it like the others, right above them");
        rows.drain(..=gap);
    } else if is_unlike || is_underlined || is_extra && could_be_a_word(first.text) {
        source.note_at(first.line, "took this line for the first row; if it is a title, delete it");
    }
}

/// As the names of the columns are.
fn is_in_order(row: &str) -> bool {
    let letters = || cells(row).flat_map(str::chars).map(u32::from);
    letters().count() > 3 && letters().zip(letters().skip(1)).all(|(one, next)| one + 1 == next)
}

/// Its indent, and whether it has capitals, small letters, spaces between them, and other symbols.
fn style(row: &str) -> (usize, [bool; 4]) {
    let is_other = |symbol: char| symbol.is_ascii_digit() || symbol.is_ascii_punctuation();
    let kinds = [char::is_uppercase, char::is_lowercase, char::is_whitespace, is_other];
    (row.len() - row.trim_start().len(), kinds.map(|kind| row.trim().contains(kind)))
}

/// Rows of random letters mostly have long runs without a vowel.
fn could_be_a_word(row: &str) -> bool {
    let is_vowel = |letter: char| !letter.is_ascii() || "AEIOUYaeiouy".contains(letter);
    row.contains(is_vowel) && row.split(is_vowel).all(|run| cells(run).count() < 4)
}

/// Holds the grid to a size that stands just above it. Rows past that size may be words.
fn cut_to_size(source: &Source, Found { above, rows, below }: &mut Found) -> Result<()> {
    let before = above.iter().rfind(|line| line.kind != Kind::Rule);
    let Some((line, size)) = before.and_then(|line| Some((line.line, fields::numbers(line.text)?)))
    else {
        return Ok(());
    };
    let width = rows.first().map_or(0, |row| cells(row.text).count());
    let height = match size[..] {
        [a, b] if b == width => a,
        [a, b] if a == width => b,
        [side] => side,
        _ => 0,
    };
    if height > 0
        && rows.get(height).is_some_and(|row| row.kind == Kind::Letters)
        && size.contains(&width)
    {
        below.splice(..0, rows.drain(height..));
    }
    if size.contains(&rows.len()) {
        return Ok(());
    }
    Err(source
        .error_at(line, format!("this size does not fit the {} rows that follow", rows.len())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::tests::{assert_refused, notes_on};

    /// The size, the letters and the words.
    fn read(text: &str) -> Result<String> {
        let LetterGrid { cells, alphabet, words } = read_letters(&Source::new("f", text))?;
        let letters: String =
            cells.cells().iter().map(|&letter| &*alphabet[letter as usize]).collect();
        Ok(format!("{} {letters} {}", cells.size(), words.join(",")))
    }

    #[test]
    fn every_spelling_gives_the_same_grid() {
        for text in [
            "ABÉ/SFC",
            "ABE\u{301}\r\nSFC\r\n\r\n",
            "A B É\nS F C",
            "2 3\nABÉ\nSFC",
            "3x2\n\nABÉ\n\nSFC",
            "My first puzzle\n\nA,B,É\nS,F,C\nFrom the Sunday paper",
            "# two rows\n+-+-+-+\n|A|B|É|\n|S|F|C|\n+-+-+-+",
            r#"board = [["A","B","\u00c9"],["S","F","C"]]"#,
            r#"["ABE\u0301", "SFC"]"#,
        ] {
            assert_eq!(read(text).unwrap(), "2×3 ABÉSFC ", "{text}");
        }
    }

    #[test]
    fn a_letter_keeps_accents_that_have_no_composed_form() {
        assert_eq!(read("कि ता\nn\u{308} a").unwrap(), "2×2 किताn\u{308}a ");
    }

    #[test]
    fn the_grid_is_told_from_its_words() {
        for grid in ["CATS\nUQOW\nBXYZ", "C A T S\nU Q O W\nB X Y Z"] {
            for (layout, words) in [
                ("@\n\nCATS\nCUB", "CATS,CUB"),
                ("@\ncats\ncub", "cats,cub"),
                ("@\nCUB\nAT\nSTOWS", "CUB,AT,STOWS"),
                ("3 4\n@\nCATS\nCUB", "CATS,CUB"),
                ("3 4\n@\n2\nCATS\nCUB", "CATS,CUB"),
                ("cub\ncats\n@", "cub,cats"),
                ("Zoo\n===\n@\nWords to find:\n1. cat\n2. cub\n", "cat,cub"),
                ("Find these words: cats, cub.\n\n@\nMade at home", "cats,cub"),
                ("@\n\nCAT CUB STOW", "CAT,CUB,STOW"),
                ("ANIMALS\n@", ""),
                ("03\n@\n0", ""),
                ("@\n## Words ##\nCAT\nDOG\n\n2024", "CAT,DOG"),
                ("Animals\nPuzzle\n\n@\n\nCAT DOG LION", "CAT,DOG,LION"),
                ("@\nWords:\nCat dog lion", "Cat,dog,lion"),
                ("Word Find: Zoo animals\n\n@\n\nCAT\nDOG", "CAT,DOG"),
                ("@\nWords:\n\nCAT\nDOG\n\nGood luck\nAnswer key\nCATS", "CAT,DOG"),
                ("@\nWords: CAT, DOG\nBonus:\nCUB", "CAT,DOG,CUB"),
                ("Animal Word Search\nBy Its Maker\n\n@\n\nCAT\nDOG\n\nGood Luck!", "CAT,DOG"),
                ("@\n\nWords:\nCAT\nDOG\nSea lion\nHints:\npet", "CAT,DOG,Sealion"),
                ("ANIMAL WORD SEARCH\n\n@\n\nCAT\nDOG\nSea Lion", "CAT,DOG,SeaLion"),
                (
                    "Find the hidden words:\n@\n\nCAT\nDOG\nWords may run in any direction.",
                    "CAT,DOG",
                ),
                ("@\nWords to search for:\nCAT DOG LION\nCUB\nCOW", "CAT,DOG,LION,CUB,COW"),
                ("@\nAnimals:\nCAT  WORD  DOG", "CAT,WORD,DOG"),
                ("@\n\nCATS\nCOWS\nOWLS", "CATS,COWS,OWLS"),
                ("@\n\nCAT\nSWORDS\nPOLAR BEAR", "CAT,SWORDS,POLARBEAR"),
                ("CAT\nDOG\nEMU\n\n@\n\nGood luck!\nTHE END", "CAT,DOG,EMU"),
                (
                    "@\n\nCat    Dog\nLion   Cub\n\nSolution:\nC . . .\n. . . .\n. . . .",
                    "Cat,Dog,Lion,Cub",
                ),
            ] {
                let text = layout.replace('@', grid);
                assert_eq!(read(&text).unwrap(), format!("3×4 CATSUQOWBXYZ {words}"), "{text}");
            }
        }
        for (text, lines) in [
            ("cub\nCAT\nUQO", "2 to 3"),
            ("CATSXYZ\nUQOWABC\nHAVE FUN", "1 to 3"),
            ("AL\nRF\n\ncat\ndog", "4 to 5"),
        ] {
            let note = format!("took lines {lines} for the grid");
            assert!(notes_on(text, read_letters).contains(&note), "{text}");
        }
        assert_eq!(read(r#"{"board": ["AB", "CD"], "words": ["AB"]}"#).unwrap(), "2×2 ABCD AB");
        for text in [
            "C A T S    CAT\nU Q O W    CUB\nB X Y Z",
            "C A T S    CAT, CUB\nU Q O W\nB X Y Z",
            "| C | A | T | S | CAT |\n| U | Q | O | W | CUB |\n| B | X | Y | Z | |",
            "C A T S\t1. CAT\nU Q O W\t2. CUB\nB X Y Z",
            "W O R D S   by me\n\nC A T S\nU Q O W\nB X Y Z\nWords: CAT, CUB",
            "C,A,T,S,,CAT\nU,Q,O,W,,CUB\nB,X,Y,Z,,",
        ] {
            assert_eq!(read(text).unwrap(), "3×4 CATSUQOWBXYZ CAT,CUB", "{text}");
        }
        assert_eq!(read("Cat\nxyz").unwrap(), "2×3 Catxyz ");
        for text in ["ABCE\nSFCS\n\nADEE", "ABCE\nSF CS\nADEE"] {
            assert_eq!(read(text).unwrap(), "3×4 ABCESFCSADEE ");
        }
        assert_eq!(read("ABC\n123\nDEF").unwrap(), "3×3 ABC123DEF ");
        assert_eq!(notes_on("A B C\nD E F\n\nBED\nFE", read_letters), "");
        assert_eq!(read("12\n34").unwrap(), "2×2 1234 ");
    }

    #[test]
    fn a_title_as_wide_as_the_grid_is_dropped_or_noted() {
        let (square, wide) = ("CATSX\nUQOWL\nBXYZK\nDOGMN\nEMUPR", "CATSX\nUQOWL\nBXYZK");
        let spaced = "C A T S\nO R E D\nW X Y Z\nD O G Q";
        for (top, grid, size, note) in [
            ("MY ZOO", square, "5×5", "line 1: took this line for a title"),
            ("MyZoo", square, "5×5", "line 1: took this line for a title"),
            ("ZOOS!", square, "5×5", "line 1: took this line for a title"),
            ("  BIRDS", square, "5×5", "line 1: took this line for a title"),
            ("BIRDS\n", wide, "3×5", "line 1: took this line for a title"),
            ("BIRDS\n=====", wide, "3×5", "line 1: took this line for a title"),
            ("BIRDS", square, "6×5", "line 1: took this line for the first row"),
            ("ZOO12", wide, "4×5", "line 1: took this line for the first row"),
            ("1 2 3 4", spaced, "4×4", "line 1: took this line for a title"),
            ("A B C D", spaced, "4×4", "line 1: took this line for a title"),
            ("P E T S\n", spaced, "4×4", "line 1: took this line for a title"),
            ("P E T S", spaced, "5×4", "line 1: took this line for the first row"),
            ("PETS\n----", "CATS\nORED\nWXYZ", "4×4", "line 1: took this line for the first row"),
            ("|C|A|T|\n|-|-|-|", "|O|R|E|\n|W|X|Y|\n|D|O|G|\n|B|N|M|", "5×3", ""),
            ("A B C D", "E F G H\nI J K L\nM N O P", "4×4", ""),
            ("BIRDS", wide, "4×5", ""),
            ("QXZTR", square, "6×5", ""),
            ("6 5\nBIRDS", square, "6×5", ""),
        ] {
            let text = format!("{top}\n{grid}");
            let notes = notes_on(&text, read_letters);
            assert!(read(&text).unwrap().starts_with(size), "{text}");
            assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text}\n{notes}");
        }
    }

    #[test]
    fn faults_are_named() {
        assert_refused(
            read,
            &[
                ("1 8 2\n8 4 2\n5 3", "line 3: found a row of 2 cells"),
                ("1 8 2\n8 4 2\n5", "line 3: found a row of 1 cell"),
                ("2024\nC A T S\nD O G S", "line 1: this size does not fit"),
                ("ABC\nAB", "line 2: found a row of 2 cells, expected 3"),
                ("ABC\nDEF\nGH\nIJK\nLMN", "line 3: found a row of 2 cells"),
                ("A B C\nD E F\nG H", "line 3: found a row of 2 cells"),
                ("A B C\nD E F\nGH I\nJ K L\nM", "line 5"),
                ("C A T\nD O G\nD E FF", "line 3"),
                ("ABCDE\nFGHI\nJKLMN\nOPQRS\nTUV", "line 2"),
                ("3 4\nABCD\nABCD", "does not fit the 2 rows"),
                ("[[\"A\"],\n[\"B\"", "never closed"),
                ("grid.txt", "name of a file"),
                ("", "no letters"),
                (&"A".repeat(2002), "limit is 2001×2001"),
            ],
        );
    }
}
