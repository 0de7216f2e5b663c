//! Whatever users call their things, it stays text.

use serde_json::{Value, json};

use crate::run::{output, run, run_among};

const NAMES: [&str; 7] =
    ["\x1b[2J", "\u{9b}31m", "\u{202e}abc", "<b>&\"\\", "=1+1", "東京", "two\nlines"];

fn is_inert(text: &str) -> bool {
    text.chars().all(|symbol| symbol == '\n' || !symbol.is_control() && symbol != '\u{202e}')
}

/// The names in a ring of odd length.
fn ring() -> String {
    Value::from_iter(NAMES.iter().zip(NAMES.iter().cycle().skip(1)).map(|(a, b)| json!([a, b])))
        .to_string()
}

fn items() -> String {
    shlex::try_join(NAMES[..6].iter().copied()).unwrap()
}

#[test]
fn nothing_that_is_printed_commands_the_terminal() {
    let files = [("ring", &*ring()), ("answers", &*format!("{}\nNo solution", NAMES[1]))];
    for problem in
        ["color ring".into(), "color ring --colors 1".into(), format!("subsets {}", items())]
    {
        for line in [
            "solve PROBLEM",
            "solve PROBLEM --format line",
            "solve PROBLEM --format json",
            "trace PROBLEM --to 50",
            "trace PROBLEM --to 50 --format text",
            "compare PROBLEM",
            "check PROBLEM --all --answers answers",
            "check PROBLEM --all --answers answers --format csv",
            "check PROBLEM --all --answers answers --format json",
        ] {
            let printed = run_among(&files, &line.replace("PROBLEM", &problem));
            assert!(
                printed.status < 2 && is_inert(&printed.out) && is_inert(&printed.err),
                "{line}: {printed:?}"
            );
        }
    }
}

#[test]
fn json_gives_the_names_back() {
    let colourings: Value = serde_json::from_str(
        &run_among(&[("ring", &ring())], "solve color ring --format json").out,
    )
    .unwrap();
    assert!(NAMES.iter().all(|name| colourings[0][name].is_u64()), "{colourings}");

    let orders = output(&format!("solve permutations {} --limit 1 --format json", items()));
    assert_eq!(serde_json::from_str::<Value>(&orders).unwrap(), json!([NAMES[..6]]));
}

#[test]
fn an_error_quotes_a_name_as_text() {
    for name in NAMES {
        for command in ["solve maze", "solve queens", "solve combination-sum --target 1", "solve"] {
            let refused = run(&format!("{command} {}", shlex::try_quote(name).unwrap()));
            assert!(refused.status == 2 && is_inert(&refused.err), "{refused:?}");
        }
    }
}

#[test]
fn an_accent_is_part_of_its_letter_however_it_is_stored() {
    let files = [
        ("triangle.txt", "caf\u{e9} a\na b\nb cafe\u{301}\n"),
        ("words.txt", "cafe\u{301}\n"),
        ("cafe\u{301}.txt", "a b\n"),
        ("lesson.txt", "unchoose lesson 1\nshow: color cafe\u{301}.txt\nsay: Two.\n"),
    ];
    for (line, printed) in [
        ("count color triangle.txt", "6\n"),
        ("count word-break caf\u{e9} --words-file words.txt", "1\n"),
        ("count word-break cafe\u{301} --words caf\u{e9}", "1\n"),
        ("count word-search e\u{301}a --word \u{e9}a", "1\n"),
        ("count permutations cafe\u{301}", "24\n"),
        // No single character has this accent.
        ("count permutations q\u{301}ab", "6\n"),
        ("lesson lesson.txt", "Two.\n"),
    ] {
        assert!(run_among(&files, line).out.ends_with(printed), "{line}");
    }
}
