//! What a compiler or a runtime writes into a printout. It quotes code, whose lists are no answers.

/// A line of a report starts so.
const STARTS: [&str; 5] =
    ["Exception in thread", "Caused by: ", "panic: ", "goroutine ", "what(): "];
/// A line with one of these names a place in the code, which may be quoted below it.
const DIAGNOSES: [&str; 6] =
    [": error: ", ": warning: ", ": note: ", "Warning: ", ": In function ", " panicked at "];

/// It is no answer, and it puts whatever the program claims in doubt.
const STAND_IN: &str = "Traceback (most recent call last):";

/// The text with nothing left in its reports, and each other line in its place. `None` if it has none.
pub(super) fn without_reports(text: &str) -> Option<String> {
    let lines = Vec::from_iter(text.lines());
    let marks = are_reported(&lines);
    let kept = lines
        .iter()
        .zip(&marks)
        .flat_map(|(&line, &mark)| [if mark { STAND_IN } else { line }, "\n"]);
    marks.contains(&true).then(|| kept.collect())
}

/// The program's own output may go on below a report.
fn are_reported(lines: &[&str]) -> Vec<bool> {
    let mut marks = Vec::new();
    // How many more indented lines may be quoted code.
    let mut quoted = 0;
    for line in lines {
        let is_quoted = quoted > 0 && line.starts_with([' ', '\t']);
        quoted = match line.trim_start() {
            start if start.starts_with("File \"") => usize::MAX,
            _ if is_quoted => quoted - 1,
            _ => usize::from(names_a_place(line)),
        };
        marks.push(is_quoted || quoted > 0 || is_a_message(line.trim()));
    }
    // An empty line amid a report is no empty answer.
    for at in 1..lines.len().saturating_sub(1) {
        marks[at] |= lines[at].is_empty() && marks[at - 1] && marks[at + 1];
    }
    marks
}

fn names_a_place(line: &str) -> bool {
    let has_a_file =
        line.split_once(':').is_some_and(|(file, _)| file.contains('.')) || line.contains(":\\");
    has_a_file && DIAGNOSES.iter().any(|diagnosis| line.contains(diagnosis))
        || line.trim_end_matches(char::is_numeric).ends_with(".js:")
}

/// Such as `KeyError: (0, 1)`, `at Main.solve(Main.java:12)` or `1 error`.
fn is_a_message(line: &str) -> bool {
    let name = line.split([':', ' ']).next().unwrap_or(line);
    STARTS.iter().any(|start| line.starts_with(start))
        || ["Error", "Exception"].iter().any(|end| name.len() > end.len() && name.ends_with(end))
        || name.parse::<u32>().is_ok()
            && [" error", " warning"].contains(&line[name.len()..].trim_end_matches('s'))
        || name == "at" && [".java:", ".js:", ".kt:"].iter().any(|file| line.contains(file))
}
