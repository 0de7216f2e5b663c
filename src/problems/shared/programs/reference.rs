//! Running a listing in its own language, to hold the engine to it.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::Programs;
use crate::player::{Code, CodeStyle, Language, Player, Tag};
use crate::problems::{Bug, Format, Method, Puzzle};
use crate::search::Event;
use crate::settings::Settings;

/// A program that has been built.
pub(crate) struct Built {
    folder: TempDir,
    command: Vec<String>,
}

impl Built {
    /// Before each call that explores, it prints `place` and the values of some `variables`: the
    /// calls take those lists in turn.
    pub(crate) fn new(name: &str, code: &Code, variables: &[&[&str]]) -> Self {
        let (extension, build, run) = match code.language {
            Language::Python => ("py", "python3 -m py_compile", format!("python3 {name}.py")),
            Language::Java => ("java", "javac -Xlint:all -Werror", format!("java -cp . {name}")),
            Language::Cpp | Language::Pseudo => {
                ("cpp", "g++ -std=c++17 -Wall -Werror", "./a.out".into())
            }
        };
        let file = format!("{name}.{extension}");
        let mut prints =
            variables.iter().cycle().map(|names| print_statement(code.language, names));
        let mut program = String::new();
        for line in &code.lines {
            if line.tag == Some(Tag::Explore) {
                let indent = &line.text[..line.text.len() - line.text.trim_start().len()];
                program += &format!("{indent}{}\n", prints.next().unwrap());
            }
            program += &format!("{}\n", line.text);
        }
        let words = |line: &str| line.split(' ').map(String::from).collect();
        let mut built = Self { folder: tempfile::tempdir().unwrap(), command: words(build) };
        fs::write(built.folder.path().join(&file), program).unwrap();
        built.output(&file);
        built.command = words(&run);
        built
    }

    /// In small letters, as languages differ in how they print `true`.
    pub(crate) fn output(&self, arguments: &str) -> String {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(arguments.split(' ')).current_dir(&self.folder);
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap().to_lowercase()
    }
}

fn print_statement(language: Language, names: &[&str]) -> String {
    match language {
        Language::Python => format!(r#"print("place", {})"#, names.join(", ")),
        Language::Java => {
            format!(r#"System.out.println("place " + {});"#, names.join(r#" + " " + "#))
        }
        Language::Cpp | Language::Pseudo => {
            format!(r#"std::printf("place %d %d\n", {});"#, names.join(", "))
        }
    }
}

/// What a program should print: each choice that the engine places, then the answers as they stand at the end.
pub(crate) fn engine_output(
    mut player: Box<dyn Player>,
    puzzle: &dyn Puzzle,
    choice: impl Fn(&Value) -> String,
) -> String {
    let (mut lines, mut answers) = (String::new(), Vec::new());
    while let Some(record) = player.next_record() {
        match record.event {
            Event::Place(placed) => lines += &format!("place {}\n", choice(&placed)),
            Event::Solution => answers.push(player.answer()),
            _ => {}
        }
    }
    if player.recorded().is_shared() {
        answers.fill(player.answer());
    }
    let answers = answers.iter().map(|answer| puzzle.format_answer(answer, Format::Line) + "\n");
    (lines + &String::from_iter(answers)).to_lowercase()
}

/// Runs the Python and the Java program, plain and with each bug, beside the engine. Each case is
/// our command line, the program's arguments, and the flags of its listing.
pub(crate) fn hold_the_engine_to(
    programs: &Programs,
    name: &str,
    variables: &[&[&str]],
    choice: fn(&Value) -> String,
    cases: &[(&str, &str, &[&str])],
) {
    for language in [Language::Python, Language::Java] {
        for bug in [None, Some(Bug::SkipUndo), Some(Bug::SharedSolution)] {
            for &(line, arguments, flags) in cases {
                let method = Method { bug, ..Method::PLAIN };
                let code =
                    Code { language, ..method.code(&programs.text(language).unwrap(), flags) };
                let built = Built::new(name, &code, variables);
                let settings = Settings::of(line);
                let expected =
                    engine_output(settings.player_with(method).unwrap(), settings.puzzle(), choice);
                assert!(expected.lines().count() > 3, "{line}");
                assert_eq!(built.output(arguments), expected, "{line} {language:?} {bug:?}");
            }
        }
    }
}

/// The Python and the Java are shown, whole, with a line for each event, and with each bug marked.
pub(crate) fn assert_listings_fit(lines: &[&str]) {
    for line in lines {
        for language in [Language::Python, Language::Java] {
            for bug in ["", "--bug skip-undo", "--bug shared-solution"] {
                let player = Settings::of(&format!("{line} {bug}")).player();
                let code = player.code(CodeStyle { language, ..CodeStyle::default() });
                let faulty = code.lines.iter().filter(|line| line.flaw.is_some()).count();
                assert_eq!((code.language, faulty), (language, usize::from(!bug.is_empty())));
                for tag in [Tag::Choose, Tag::Explore, Tag::Unchoose, Tag::Record] {
                    assert!(code.lines.iter().any(|line| line.tag == Some(tag)), "{code:#?}");
                }
                for line in code.lines {
                    assert!(line.text.len() <= 48 && !line.text.contains('@'), "{line:?}");
                }
            }
        }
    }
}
