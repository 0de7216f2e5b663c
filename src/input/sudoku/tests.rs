use proptest::prelude::*;

use super::*;
use crate::input::tests::{assert_refused, notes_on, seeded};

fn read(text: &str) -> Result<Vec<Vec<u8>>> {
    let puzzles = read_sudokus(&Source::new("f", text), None)?;
    Ok(puzzles.iter().map(|puzzle| puzzle.cells.cells().to_vec()).collect())
}

/// A solved grid with about half of its cells blank. Its first row keeps the highest value and a blank.
fn puzzle(side: usize) -> impl Strategy<Value = Vec<u8>> {
    let boxes = Size::squarest(side);
    proptest::collection::vec(any::<bool>(), side * side).prop_map(move |given| {
        let value = |index: usize| {
            (index / side % boxes.rows * boxes.cols + index / side / boxes.rows + index % side)
                % side
                + 1
        };
        let is_given = |index: usize| {
            index == side - 1 || index == side * (side - 1) || index > 1 && given[index]
        };
        (0..side * side).map(|index| if is_given(index) { value(index) as u8 } else { 0 }).collect()
    })
}

/// The rows, with `gap` between cells and `bar` between boxes.
fn rows(cells: &[u8], write: impl Fn(u8) -> String, gap: &str, bar: &str) -> Vec<String> {
    let side = cells.len().isqrt();
    let write_box =
        |cells: &[u8]| cells.iter().map(|&value| write(value)).collect::<Vec<_>>().join(gap);
    let width = Size::squarest(side).cols;
    cells
        .chunks(side)
        .map(|row| row.chunks(width).map(write_box).collect::<Vec<_>>().join(bar))
        .collect()
}

fn symbols(blank: &str) -> impl Fn(u8) -> String {
    move |value| {
        if value == 0 {
            blank.into()
        } else {
            char::from_digit(value.into(), 36).unwrap().to_ascii_uppercase().into()
        }
    }
}

fn numbers(blank: &str) -> impl Fn(u8) -> String {
    move |value| {
        if value == 0 { blank.into() } else { value.to_string() }
    }
}

fn spellings(cells: &[u8]) -> Vec<String> {
    let side = cells.len().isqrt();
    let ruled = |rows: Vec<String>, rule: &str| {
        let bands: Vec<_> =
            rows.chunks(Size::squarest(side).rows).map(|band| band.join("\n")).collect();
        format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
    };
    let framed = |rows: Vec<String>, left: &str, right: &str| {
        rows.iter().map(|row| format!("{left}{row}{right}")).collect::<Vec<_>>()
    };
    let mut texts = Vec::new();
    for blank in [".", "0", "_", "-", "*", "?", "#"].into_iter().chain((side < 24).then_some("x")) {
        texts.push(rows(cells, symbols(blank), "", "").concat());
        texts.push(format!("Puzzle 001\n{}", rows(cells, symbols(blank), "", "").join("\n")));
        texts.push(format!(
            "// from page 12\n{side}\n{}",
            rows(cells, numbers(blank), " ", "   ").join("\r\n")
        ));
        texts.push(ruled(
            framed(rows(cells, numbers(blank), " ", " | "), "| ", " |"),
            "+-------+-------+",
        ));
        texts.push(ruled(framed(rows(cells, symbols(blank), "│", "║"), "║", "║"), "╠═══╬═══╣"));
    }
    for mark in [",", ";", "\t"] {
        texts.push(rows(cells, numbers(""), mark, mark).join("\n"));
        texts.push(framed(rows(cells, numbers("0"), mark, mark), "", mark).join("\n"));
    }
    for gap in ["", " "] {
        let grid = rows(cells, symbols("0"), gap, gap).join("\n");
        texts.push(format!("another one from the paper\n{grid}\nmade in a cafe"));
        texts.push(format!("A FINE AND DIFFICULT ONE\n=====\n\n{grid}\n\ndecade\n"));
    }
    let header: Vec<_> = (0..side).map(|col| col.to_string()).collect();
    let indexed: Vec<_> = (0..)
        .zip(rows(cells, numbers("0"), ",", ","))
        .map(|(index, row)| format!("{index},{row}"))
        .collect();
    texts.push(format!(",{}\n{}", header.join(","), indexed.join("\n")));
    texts.push(format!(
        "c{}\n{}",
        header.join(",c"),
        rows(cells, numbers("0"), ",", ",").join("\n")
    ));
    texts.push(format!("id,puzzle,rating\n7,{},2.5", rows(cells, symbols("."), "", "").concat()));
    texts.push(format!(
        "board = [{}]",
        framed(rows(cells, numbers("."), "\",\"", "\",\""), "[\"", "\"]").join(",")
    ));
    texts.push(format!(
        "int grid[9][9] = {{\n{}\n}};",
        framed(rows(cells, numbers("0"), ", ", ", "), "  {", "},").join("\n")
    ));
    texts.push(format!(
        "{{\"id\": 3, \"puzzle\": [{}]}}",
        rows(cells, numbers("null"), ",\n", ",\n").join(",\n")
    ));
    if side == 9 {
        texts.push(rows(cells, symbols(" "), "", "").concat());
        texts.push(rows(cells, symbols(" "), "", "").join("\n"));
        texts.push(
            rows(cells, symbols(" "), " ", " ")
                .iter()
                .map(|row| row.trim_end())
                .collect::<Vec<_>>()
                .join("\n"),
        );
        texts.push(ruled(framed(rows(cells, symbols(" "), " ", " | "), "| ", " |"), "+-------+"));
        texts.push(ruled(framed(rows(cells, symbols(" "), " | ", " | "), "| ", " |"), "+---+---+"));
        texts.push(ruled(rows(cells, symbols(" "), "", "|"), "---+---+---"));
        texts.push(ruled(
            framed(rows(cells, symbols(" "), " | ", " | "), "  | ", " | "),
            " ---------",
        ));
    }
    if side == 16 {
        let from =
            |first: &'static str| move |value: u8| first.chars().nth(value.into()).unwrap().into();
        texts.push(rows(cells, from(".0123456789abcdef"), "", "").join("\n"));
        texts.push(rows(cells, from(".ABCDEFGHIJKLMNOP"), " ", " ").join("\n"));
    }
    texts
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_spelling_reads_back(cells in proptest::sample::select(&[4, 6, 9, 9, 9, 12, 16, 25][..]).prop_flat_map(puzzle)) {
        for text in spellings(&cells) {
            prop_assert_eq!(read(&text).map_err(|error| error.to_string()), Ok(vec![cells.clone()]), "\n{}", text);
        }
    }

    #[test]
    fn many_puzzles_keep_their_order(puzzles in proptest::collection::vec(puzzle(9), 2..5)) {
        for (within, between) in [("", "\n"), ("\n", "\n"), ("\n", "\n\n"), ("\n", "\n====\nGRID 2\n")] {
            let texts: Vec<_> = puzzles.iter().map(|cells| rows(cells, symbols("0"), "", "").join(within)).collect();
            prop_assert_eq!(&read(&texts.join(between)).unwrap(), &puzzles);
        }
    }

    #[test]
    fn a_grid_cut_anywhere_is_refused(cells in puzzle(9), length in 0..89_usize) {
        let text = rows(&cells, symbols("."), "", "").join("\n");
        prop_assert!(read(&text[..length]).is_err());
    }
}

#[test]
fn solutions_beside_a_puzzle_are_not_puzzles() {
    for text in [
        "quiz,solution\n1..4..1..1..4..1,1234341221434321",
        "1..4\n..1.\n.1..\n4..1\nSolution:\n1234\n3412\n2143\n4321",
        "1..4\n..1.\n.1..\n4..1\nSolution:\n2234\n3412\n2143\n43.1",
        "1..4\n..1.\n.1..\n4..1\nAnswer:\n.23.\n34.2\n2.43\n.32.",
        "1..4\n..1.\n.1..\n4..1\nAnswer:\n0000\n0000\n0000\n0000",
        "1..4\n..1.\n.1..\n4..1\nSolution:\n1234\n3412\n....\n....",
        "[Puzzle]\n1..4\n..1.\n.1..\n4..1\n[State]\n12.4\n..1.\n.1..\n4..1",
    ] {
        assert_eq!(read(text).unwrap(), [[1, 0, 0, 4, 0, 0, 1, 0, 0, 1, 0, 0, 4, 0, 0, 1]]);
    }
}

#[test]
fn a_puzzle_after_an_empty_answer_is_kept() {
    for heading in ["Answer:", "Solution:", "Key:\n\n# Puzzle 2"] {
        let text = format!("1..4\n..1.\n.1..\n4..1\n{heading}\n2..4\n..2.\n.2..\n4..2");
        assert_eq!(read(&text).unwrap().len(), 2, "{text}");
    }
    let without_a_clash = "1...\n..2.\n.3..\n...4\nAnswer:\n\n.1..\n...2\n3...\n..4.";
    assert_eq!(read(without_a_clash).unwrap().len(), 2);
    let notes = notes_on(without_a_clash, |source| read_sudokus(source, None));
    assert!(notes.contains("line 7: took this grid, and any like it, for another puzzle"));
    let half_done = "1..4\n..1.\n.1..\n4..1\nAnswer:\n1234\n3412\n....\n....";
    let notes = notes_on(half_done, |source| read_sudokus(source, None));
    assert!(notes.contains("line 6: skipped this grid"));
    let larger =
        format!("1...\n....\n....\n....\nAnswer:\n{}{}", ".".repeat(54), "123456789".repeat(3));
    assert_eq!(read(&larger).unwrap().len(), 2);
    let largest = format!("A{blanks}\nAnswer:\nB{blanks}", blanks = "x".repeat(624));
    assert!(notes_on(&largest, |source| read_sudokus(source, None)).contains("line 3"));
    assert_eq!(read(&largest).unwrap()[0][..2], [1, 0]);
    let spoilt = "1..4\n..1.\n.1..\n4..1\nAnswer:\n1234\n3412\n2193\n4321";
    assert!(notes_on(spoilt, |source| read_sudokus(source, None)).contains("line 6: skipped"));
}

#[test]
fn rows_may_be_labelled() {
    let text = "Row 1: 1 0 0 4\nRow 2: 0 4 1 0\nRow 3: 2 0 0 3\nRow 4: 0 3 2 0";
    assert_eq!(read(text).unwrap(), [[1, 0, 0, 4, 0, 4, 1, 0, 2, 0, 0, 3, 0, 3, 2, 0]]);
    assert_eq!(read("1004\n0410\n2003\n0320\nRow 1: 1 2 3 4").unwrap(), read(text).unwrap());
    assert!(read(&text.replace("Row 2", "Row 5")).is_err());
}

#[test]
fn boxes_are_wider_than_high_unless_given() {
    let source = Source::new("f", ".".repeat(36));
    let boxes = |wanted| read_sudokus(&source, wanted).map(|puzzles| puzzles[0].boxes);
    assert_eq!(boxes(None).unwrap(), Size::new(2, 3));
    assert_eq!(boxes(Some(Size::new(3, 2))).unwrap(), Size::new(3, 2));
    assert!(boxes(Some(Size::new(3, 3))).is_err());
}

#[test]
fn faults_name_their_line_and_cause() {
    assert_refused(
        read,
        &[
            ("", "found no sudoku"),
            (&"1".repeat(80), "line 1: found 80 cells"),
            (&format!("{0}\n{0}\n1...", ".".repeat(81)), "line 3"),
            ("1..4\n..1\n.1..\n4..1", "line 2: found \"..1\", expected row 2"),
            ("1..4.\n..1.\n.1..\n4..1", "line 1: found 5 cells, expected 4"),
            ("1..4\n..1.\n.1..", "line 3: the puzzle ends after 3 of its 4 rows"),
            ("1,n/a,0,4\n0,0,1,0\n0,1,0,0\n4,0,0,1", "or is line 1 a row with a stray"),
            ("1..4\n..1.\n.5..\n4..1", "line 3: found 5"),
            ("1..4\n..1.\n.1..\n4?.1", "line 4: found '?'"),
            (".?..\n..1.\n.1..\n4..1", "line 1: found '?'"),
            ("[[1,0,0,4],\n[0,0,1,0]", "never closed"),
            (&"12345\n".repeat(5), "has no boxes"),
        ],
    );
}

#[test]
fn colour_codes_are_passed_over() {
    let read =
        |text: &str| read_sudokus(&Source::new("grid", text), None).unwrap()[0].cells.clone();
    assert_eq!(read("\x1b[1;31m1\x1b[0m.3.\n..1.\n.1.3\n.3.1"), read("1.3...1..1.3.3.1"));
}

#[test]
fn an_answer_without_a_heading_is_noted() {
    let notes = |text| notes_on(text, |source| read_sudokus(source, None));
    assert!(notes("12..34....43..21\n1234341221434321").contains("line 2: took this full grid"));
    assert_eq!(notes("43..21....34..12\n1234341221434321"), "");
}
