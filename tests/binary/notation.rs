//! `--notation`, as the commands show it.

use serde_json::Value;

use crate::run::{run, run_among};

fn trace(line: &str) -> Vec<Value> {
    let traced = run(&format!("trace {line} --to 150"));
    assert_eq!(traced.status, 0, "{line}: {traced:?}");
    traced.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The same text, with each number that follows one of these words raised by 1.
fn raised(text: &str, words: &[&str]) -> String {
    let mut result = String::new();
    for piece in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let piece = std::str::from_utf8(piece).unwrap();
        let follows = words.iter().any(|word| result.to_lowercase().ends_with(word));
        result += &piece
            .parse::<usize>()
            .map_or(piece.into(), |number| (number + usize::from(follows)).to_string());
    }
    result
}

#[test]
fn from_one_every_sentence_changes_and_no_data_does() {
    let squares = ["row ", "column "];
    let calls = ["row ", "column ", "solve(", ",", "position ", "item ", "in place "];
    for (line, words) in [
        ("queens 6", &calls[..]),
        ("queens 5 --by columns --bug short-loop", &calls),
        ("queens 4 --bug extra-undo", &calls),
        ("queens 6 --strategy brute", &squares),
        ("sudoku", &squares),
        ("knight 4", &calls),
        ("maze", &calls),
        ("word-search", &calls),
        ("subsets", &calls),
        ("permutations ABA", &calls),
        ("combination-sum", &calls),
        ("word-break --memo", &calls),
    ] {
        let mut expected = trace(line);
        for record in &mut expected {
            record["text"] = raised(record["text"].as_str().unwrap(), words).into();
        }
        assert_eq!(trace(&format!("{line} --notation one")), expected, "{line}");
    }
}

#[test]
fn chess_speaks_of_ranks_and_files_alone() {
    for line in [
        "queens",
        "queens 5 --by columns",
        "queens 4 --bug skip-undo",
        "queens 5 --strategy arc --pick mrv",
        "knight 3x4",
    ] {
        for (mut record, mut plain) in
            trace(&format!("{line} --notation chess")).into_iter().zip(trace(line))
        {
            let text = record["text"].take().to_string().to_lowercase();
            assert!(!text.contains("row") && !text.contains("col"), "{text}");
            plain["text"].take();
            assert_eq!(record, plain);
        }
    }
    assert_eq!(
        trace("queens --notation chess")[2]["text"],
        "The square b7 shares a diagonal with the queen at a8."
    );
}

#[test]
fn arguments_are_read_in_the_notation_and_answers_still_count_from_0() {
    for same in [
        &[
            "queens --given 7,0",
            "queens --given a1",
            "queens --given 8,1 --notation one",
            "queens --given A1 --notation chess",
            "queens --placed a1 --notation one",
        ][..],
        &[
            "knight 3x4 --start 2,0",
            "knight 3x4 --start a1",
            "knight 3x4 --start 3,1 --notation one",
        ],
        &["maze --start 2,0", "maze --start 3,1 --notation one"],
        &["sudoku --placed 0,2=1", "sudoku --placed 1,3=1 --notation one"],
        &[
            "color --placed 0=G",
            "color --placed WA=G",
            "color --placed wa=g",
            "color --placed 1=G --notation one",
        ],
    ] {
        let solved = |line| run(&format!("solve {line} --all --format line"));
        let first = solved(same[0]);
        assert!(!first.out.is_empty(), "{first:?}");
        same.iter().for_each(|line| assert_eq!(solved(line).out, first.out, "{line}"));
    }
    assert!(run("solve word-search --notation one").out.contains("\n1,1 1,2 "));
    // A number stays a position, even where a vertex is called by it.
    let graph = [("g.txt", "b 0\n")];
    let solved = |place| {
        run_among(&graph, &format!("solve color g.txt --placed {place}=G --format line")).out
    };
    assert!(solved("0") == solved("b") && solved("0") != solved("1"));
}

#[test]
fn a_square_that_could_be_misread_is_refused() {
    for (line, cause) in [
        ("queens --given 0,0 --notation one", "count from 1"),
        ("queens --given 9,1 --notation one", "rows run from 1 to 8"),
        ("queens --given 1,1 --notation chess", "write a square as a1"),
        ("queens --given i1", "files run from a to h"),
        ("queens --given a9", "ranks run from 1 to 8"),
        ("maze --start a1", "write ROW,COLUMN"),
        (
            "maze --start 1,4 --notation one",
            "row 1, column 4, is a wall; rows and columns count from 1",
        ),
        ("sudoku --notation chess", "applies to queens and knight"),
        ("color --placed Atlantis=B", "no place \"Atlantis\""),
        ("color --placed 0=B --notation one", "no place \"0\""),
    ] {
        let refused = run(&format!("solve {line}"));
        assert!(refused.status == 2 && refused.err.contains(cause), "{line}: {refused:?}");
    }
}

#[test]
fn marking_and_lessons_use_it_too() {
    let files = [("a.txt", "0 1 2 3\n"), ("log.txt", "place 0 0\nplace 1 1\n")];
    assert!(
        run_among(&files, "check queens 4 --answers a.txt --notation chess")
            .out
            .contains("at a4 and at b3")
    );
    let judged = run_among(&files, "check queens 4 --log log.txt --notation one").out;
    assert!(
        judged.contains("Row 2, column 2") && judged.contains("from 0; here they count from 1"),
        "{judged}"
    );
    assert!(
        run("lesson eight-queens --notation chess")
            .out
            .contains("Every square of rank 3 is attacked")
    );
    assert!(run("lesson choose-explore-unchoose --notation chess").out.contains("leaves c3"));
}
