//! What holds for every reader.

use std::fmt::Debug;

use anyhow::Result;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{MazeOptions, Source, read_letters, read_maze, read_sudokus};
use crate::fuzzing::{READERS, fuzz};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Each text must give an error that holds the words beside it.
pub(super) fn assert_refused<T: Debug>(read: impl Fn(&str) -> Result<T>, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let outcome = read(text).map_err(|error| error.to_string());
        assert!(
            outcome.as_ref().is_err_and(|error| error.contains(cause)),
            "{text}\ngave {outcome:?}"
        );
    }
}

/// All that is said of how this text was read.
pub(super) fn notes_on<T>(text: &str, read: impl Fn(&Source) -> Result<T>) -> String {
    let mut notes = Vec::new();
    Source::new("f", text).parse(&mut notes, read).unwrap();
    Vec::from_iter(notes.iter().map(ToString::to_string)).join("\n")
}

const ABOVE: [&str; 26] = [
    "",
    "/* case 2\n * from a book\n */",
    "##########\n# Test 1 #\n##########",
    "# by me",
    "Puzzle 12",
    "PUZZLE OF THE DAY",
    "Sunday",
    "Level: hard",
    "2024-03-12",
    "# made by hand",
    "// made by hand",
    "Homework 3, due on Friday",
    "Week 2\n======",
    "Title\n~~~~~",
    "Title\n--",
    "Answer Key",
    "## Puzzle\n```text",
    "# 5x7",
    "#  12.03.2024",
    "********\nEvening\n********",
    "% made by hand",
    "# 2024-03-12",
    "*** Daily puzzle ***",
    "Name: ________",
    "Rätsel für Montag",
    "cat\ndog\nlion",
];
/// `@` stands for the grid.
const BELOW: [&str; 15] = [
    "",
    "Good luck!",
    "HAVE FUN",
    "```",
    "Figure 2: the puzzle",
    "(c) 2024 Puzzle Club",
    "©1999\n© 2024 XO",
    "(c) Someone",
    "# the end",
    "# 2024",
    "Page 1 of 2",
    "Words: cat, dog",
    "Solution:\n@",
    "Answer key\n@",
    "cat\ndog\nlion",
];

/// Each grid reads the same among any of those lines as alone.
fn assert_found<T: PartialEq + Debug>(grids: &[&str], read: impl Fn(&Source) -> Result<T>) {
    let mut faults = Vec::new();
    for grid in grids {
        let alone = read(&Source::new("f", grid)).unwrap();
        for (above, below) in ABOVE.iter().flat_map(|above| BELOW.map(|below| (above, below))) {
            for gap in ["\n", "\n\n"] {
                let text = [above, *grid, &below.replace('@', grid)].join(gap);
                if read(&Source::new("f", &text)).ok().as_ref() != Some(&alone) {
                    faults.push(text);
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_copyright_sign_may_be_a_wall() {
    for top in ["©   SE", "©2000©", "©00000"] {
        let bottom = if top.contains('S') { "©    ©" } else { "S0000E" };
        let options = MazeOptions { wall: Some('©'), ..MazeOptions::default() };
        let maze = read_maze(&Source::new("f", format!("{top}\n{bottom}")), options).unwrap();
        assert_eq!(maze.walls.size().rows, 2, "{top}");
    }
}

#[test]
fn every_kind_of_grid_is_found_among_the_same_titles_and_captions() {
    assert_found(
        &[
            "12..\n34..\n..43\n..21",
            "1 2 0 0\n3 4 0 0\n0 0 4 3\n0 0 2 1",
            "1,2,,\n3,4,,\n,,4,3\n,,2,1",
        ],
        |source| read_sudokus(source, None),
    );
    assert_found(
        &[
            "#######\n#S  # #\n# #  E#\n#######",
            "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1",
            "+--+--+\n   |  |\n+  +  +\n|      \n+--+--+",
        ],
        |source| read_maze(source, MazeOptions::default()),
    );
    assert_found(
        &["CATSX\nUQOWY\nBXYZK\nDOGAB", "C A T S\nU Q O W\nB X Y Z", "c,a,t\nd,o,g\nx,y,z"],
        |source| read_letters(source).map(|grid| (grid.cells, grid.alphabet)),
    );
}

fn read_as_everything(text: &str) {
    for (reader, _) in READERS {
        fuzz(reader, text.as_bytes());
    }
}

const PIECES: [&str; 40] = [
    "\n",
    "\n",
    "\n",
    " ",
    " ",
    "  ",
    "0",
    "1",
    "1 2",
    "9",
    "1234",
    "0 1 0",
    ".",
    "....",
    "#",
    "S",
    "E",
    "|",
    "+--+",
    "-",
    "_",
    "│",
    "é",
    ",",
    ";",
    "\t",
    ":",
    "->",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "graph {",
    "p edge 3 1\n",
    "e ",
    "a",
    "=",
    "18446744073709551615",
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_gives_a_sound_puzzle_or_an_error(pieces in proptest::collection::vec(proptest::sample::select(&PIECES[..]), 0..14), copies in 1..5_usize) {
        read_as_everything(&pieces.concat().repeat(copies));
    }
}

#[test]
fn deep_brackets_do_not_overflow_the_stack() {
    read_as_everything(&"[".repeat(50_000));
}
