//! Typing into the menu.

use std::fs;

use super::Audience;

fn args(audience: &Audience) -> Vec<String> {
    audience.app.command().to_args()
}

/// Selects the line of this name, and types a value into it.
fn fill(audience: &mut Audience, name: &str, value: &str) {
    let is_there = (0..30).any(|_| audience.press("Down").reads(&format!("› {name} ")));
    assert!(is_there, "no {name} in\n{}", audience.text());
    audience.press("Enter").types(value).press("Enter");
}

#[test]
fn a_file_is_loaded_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["m.txt", "my maze.txt", "it's.txt", "back\\slash.txt"];
    for name in &names[..if cfg!(windows) { 3 } else { 4 }] {
        let path = folder.path().join(name).display().to_string();
        fs::write(&path, "S..\n.#G\n").unwrap();
        for typed in [path.clone(), shlex::try_quote(&path).unwrap().into()] {
            let mut audience = Audience::new("maze", 80, 24);
            audience
                .press("m Down Enter")
                .sees("an example")
                .types(&typed)
                .press("Enter")
                .sees("2×3 maze");
            assert_eq!(args(&audience), ["maze", &path]);
        }
    }
}

#[test]
fn no_default_is_edited_as_text() {
    for (problem, name, value) in [
        ("queens", "n", "6"),
        ("sudoku", "input", "1.3...1..1.3.3.1"),
        ("sudoku", "box", "1x9"),
        ("color", "file", "assets/examples/petersen.dot"),
        ("color", "colors", "4"),
        ("subsets", "items", "x\\y"),
        ("knight", "start", "2,2"),
        ("maze", "wall", "#"),
        ("word-search", "word", "BAN"),
        ("queens", "speed", "max"),
        ("queens", "panes", "board"),
    ] {
        let mut audience = Audience::new(problem, 100, 40);
        fill(audience.press("m"), name, value);
        assert_eq!(args(&audience).last().unwrap(), value, "{}", audience.text());
    }
}

#[test]
fn a_half_filled_form_waits_for_its_other_half_in_either_order() {
    for (problem, mut halves, title) in [
        ("word-break", [("text", "icecream"), ("words", "ice, cream")], "8 characters"),
        ("combination-sum", [("numbers", "2 3"), ("target", "7")], "Ways to make 7"),
        ("word-search", [("grid", "AB/CD"), ("word", "AB")], "for \"AB\""),
    ] {
        for _ in 0..2 {
            let mut audience = Audience::new(problem, 100, 40);
            audience.press("m");
            halves.iter().for_each(|(name, value)| fill(&mut audience, name, value));
            assert!(!audience.sees(title).reads("Waiting"));

            halves.reverse();
        }
    }
    let mut audience = Audience::new("word-break", 80, 24);
    fill(audience.press("m"), "text", "icecream");
    audience.sees("Waiting: name the words").press("Esc").sees("Not opened").sees("13 characters");
}

#[test]
fn the_cursor_moves_within_the_line() {
    let mut audience = Audience::new("permutations bXd", 80, 24);
    audience.press("m Down Enter Left c Left Left Delete Home a End é Enter");
    assert_eq!(args(&audience), ["permutations", "abcdé"]);
    audience.press("Enter Backspace*5 Enter");
    assert_eq!(args(&audience), ["permutations"]);
}

#[test]
fn a_missing_file_stays_open_for_correction() {
    let mut audience = Audience::new("maze", 80, 24);
    audience
        .press("m Down Enter assets/examples/maze.tx Enter")
        .sees("there is no file")
        .press("t Enter");
    assert_eq!(args(&audience), ["maze", "assets/examples/maze.txt"]);
}

#[test]
fn a_slip_in_an_input_stays_open_for_correction() {
    let mut audience = Audience::new("subsets", 80, 24);
    audience.press("m Down Enter a,,b Enter").sees("✗").press("Left Backspace Enter");
    assert_eq!(args(&audience), ["subsets", "a,b"]);
}

#[test]
fn what_is_odd_about_a_file_is_said() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "a b\nb b\n").unwrap();
    let mut audience = Audience::new("color", 80, 24);
    fill(audience.press("m"), "file", &file.path().display().to_string());
    audience.sees("Warning:").sees("self-loop");
}

#[test]
fn the_smallest_screen_shows_what_is_typed() {
    Audience::new("queens 8", 40, 12).press("m Down Enter Backspace 12").sees("› n 12");
}
