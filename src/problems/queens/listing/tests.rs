use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use clap::ValueEnum;

use super::*;
use crate::player::{Player, Tag, watch};
use crate::problems::Format;
use crate::problems::queens::answers::format_answer;
use crate::problems::queens::{By, Chessboard, FaultyQueens, Queens};
use crate::scene::Square;
use crate::search::{Budget, Event, Goal};
use crate::settings::Settings;

fn bugs() -> impl Iterator<Item = Option<Bug>> {
    Bug::value_variants().iter().copied().map(Some).chain([None])
}

fn styles() -> impl Iterator<Item = CodeStyle> {
    let in_language = |&language| {
        Listing::value_variants().iter().map(move |&listing| CodeStyle { language, listing })
    };
    Language::value_variants().iter().flat_map(in_language)
}

#[test]
fn every_listing_fits_the_pane_and_has_a_line_for_each_event_and_its_bug() {
    for (style, bug) in styles().flat_map(|style| bugs().map(move |bug| (style, bug))) {
        let (code, _) = fitting(style, &Chessboard::new(8, By::Rows, &[Square::new(2, 2)]), bug);
        let faulty = code.lines.iter().filter(|line| line.flaw.is_some()).count();
        assert_eq!(faulty, usize::from(bug.is_some()), "{code:#?}");
        for tag in [Tag::Choose, Tag::Explore, Tag::Unchoose, Tag::Prune, Tag::Record] {
            assert!(code.lines.iter().any(|line| line.tag == Some(tag)), "{tag:?} in {code:#?}");
        }
        for line in code.lines {
            assert!(line.text.len() <= 48 && !line.text.contains('@'), "{line:?}");
        }
    }
}

/// The locals at a step, with a `!` after those that are blamed.
fn locals(line: &str, step: u64, language: Language, listing: Listing) -> String {
    let mut player = Settings::of(line).player();
    player.seek(Goal::step(step), Budget::unlimited());
    let locals = player.code(CodeStyle { language, listing }).locals;
    let shown = locals.iter().map(|local| {
        format!("{}={}{}", local.name, local.value, if local.blamed { "!" } else { "" })
    });
    shown.collect::<Vec<_>>().join(" ")
}

#[test]
fn locals_have_the_names_and_values_of_the_listing() {
    use {Language::*, Listing::*};
    assert_eq!(
        locals("queens 4", 7, Pseudo, Sets),
        "row=2 col=2 cols={0, 2}! diffs={-1, 0}! sums={0, 3}"
    );
    assert_eq!(
        locals("queens 4 --by columns", 6, Java, First),
        "col=2 row=1 rows={0, 2} diffs={3, 4} sums={0, 3}!"
    );
    assert_eq!(locals("queens 4", 4, Python, Array), "row=1 col=2 cols=[0, 2, _, _]");
    let shared = locals("queens 4 --bug shared-solution", 32, Python, Array);
    assert!(shared.ends_with("found=[[1, 3, 0, -1]] * 1"), "{shared}");
}

#[test]
fn by_columns_the_loop_goes_down_a_column() {
    let code = solver(CodeStyle::default(), &Chessboard::new(8, By::Columns, &[]), None);
    let lines: Vec<_> = code.lines.iter().map(|line| line.text.as_str()).collect();
    assert_eq!([lines[0], lines[2]], ["solve(col):", "  for row in 0 .. n-1:"]);
}

/// How to make one of the real programs print its placements, build it, and run it.
struct Toolchain {
    language: Language,
    file: &'static str,
    print: &'static str,
    build: &'static [&'static str],
    run: &'static [&'static str],
}

fn output_of(words: &[&str], folder: &Path) -> String {
    let output = Command::new(words[0]).args(&words[1..]).current_dir(folder).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {}: {error}", words[0]));
    assert!(output.status.success(), "{words:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Each placement that the engine makes, then the answers as they stand at the end.
fn engine_output(mut player: Box<dyn Player>, bug: Option<Bug>) -> String {
    let (mut lines, mut answers) = (String::new(), Vec::new());
    while let Some(record) = player.next_record() {
        match record.event {
            Event::Place(square) => lines += &format!("place {} {}\n", square[0], square[1]),
            Event::Solution => answers.push(player.answer()),
            _ => {}
        }
    }
    if bug == Some(Bug::SharedSolution) {
        answers.fill(player.answer());
    }
    answers.iter().fold(lines, |lines, answer| lines + &format_answer(answer, Format::Line) + "\n")
}

/// Runs every solver of a program, with every bug that it has a place for, beside the engine.
fn hold_the_engine_to(toolchain: Toolchain) {
    let (language, folder) = (toolchain.language, tempfile::tempdir().unwrap());
    let editions = bugs()
        .map(|bug| (By::Rows, bug))
        .chain([(By::Columns, None), (By::Columns, Some(Bug::OneDiagonal))]);
    for (by, bug) in editions {
        let chessboard = Chessboard::new(8, by, &[Square::default()]);
        let mut program = String::new();
        for line in edition(source(language).0.lines(), language, &chessboard, bug).lines {
            program += &format!("{}\n", line.text);
            if line.tag == Some(Tag::Choose) && !line.text.contains("diffs") {
                let indent = &line.text[..line.text.len() - line.text.trim_start().len()];
                program +=
                    &format!("{indent}{}\n", reworded(&chessboard, language, toolchain.print));
            }
        }
        fs::write(folder.path().join(toolchain.file), program).unwrap();
        output_of(toolchain.build, folder.path());

        for &listing in Listing::value_variants() {
            if fitting(CodeStyle { language, listing }, &chessboard, bug).1.listing != listing {
                continue;
            }
            for (n, givens) in [(4, vec![]), (5, vec![]), (6, vec![Square::new(2, 0)])] {
                let mut arguments = format!("{} {n}", word(listing));
                for given in &givens {
                    arguments += &format!(" {} {}", given.row, given.col);
                }
                let words: Vec<_> =
                    toolchain.run.iter().copied().chain(arguments.split(' ')).collect();

                // A program that goes by columns reads and prints the mirror image.
                let chessboard = Arc::new(Chessboard::new(n, By::Rows, &givens));
                let player = match bug {
                    Some(bug) => watch(FaultyQueens::new(chessboard, bug)),
                    None => watch(Queens::new(chessboard)),
                };
                let limit = if listing == Listing::First { 1 } else { u64::MAX };
                let expected = engine_output(player.with_limit(limit), bug);
                assert_eq!(output_of(&words, folder.path()), expected, "{words:?} {by:?} {bug:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn the_python_listings_do_what_the_engine_does() {
    hold_the_engine_to(Toolchain {
        language: Language::Python,
        file: "queens.py",
        print: r#"print("place", row, col)"#,
        build: &["python3", "-m", "py_compile", "queens.py"],
        run: &["python3", "queens.py"],
    });
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_listings_do_what_the_engine_does() {
    hold_the_engine_to(Toolchain {
        language: Language::Java,
        file: "Queens.java",
        print: r#"System.out.printf("place %d %d\n", row, col);"#,
        build: &["javac", "Queens.java"],
        run: &["java", "-cp", ".", "Queens"],
    });
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_listings_do_what_the_engine_does() {
    hold_the_engine_to(Toolchain {
        language: Language::Cpp,
        file: "queens.cpp",
        print: r#"std::printf("place %d %d\n", row, col);"#,
        build: &["g++", "-std=c++17", "-Wall", "-Werror", "queens.cpp"],
        run: &["./a.out"],
    });
}
