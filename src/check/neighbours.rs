//! The lines next to the answers. Where one answer is missing, it may be there in a form of its own.

use super::answer_reader::Printed;
use super::rereading::{Rereading, Weight};
use super::role::{Role, role};

/// Each takes one more line of the `text` for an answer, beside the `answers` that were read in it.
pub(super) fn with_a_neighbour(text: &str, answers: &[Printed]) -> Vec<Rereading> {
    let lines = Vec::from_iter(text.lines().enumerate());
    let (Some(first), Some(last)) = (answers.first(), answers.last()) else { return Vec::new() };
    let Some((before, &[(_, first_line), ..])) = lines.split_at_checked(first.lines.start() - 1)
    else {
        return Vec::new();
    };
    let is_written = |(_, line): &&(usize, &str)| !line.trim().is_empty();
    let above = before.iter().rfind(is_written);
    let below = lines.iter().skip(*last.lines.end()).find(is_written);
    // The empty answer comes first or last, and a label stands before all answers or none.
    let may_be_second = !first.key.is_empty() && !first_line.contains(':');
    let prompted =
        above.filter(|_| may_be_second).and_then(|&(at, line)| Some((at, after_a_prompt(line)?)));
    let empty = (above.into_iter().chain(below))
        .filter(|(_, line)| could_be_nothing(line.trim(), first_line))
        .map(|&(at, _)| (at, "[]"));
    let reread = |change| Rereading::of(text, [change], Weight::Possible);
    prompted.into_iter().chain(empty).map(reread).collect()
}

/// `Numbers: 2 3` is the question, or a prompt and then the first answer.
fn after_a_prompt(line: &str) -> Option<&str> {
    let (prompt, rest) = line.rsplit_once(": ").or(line.rsplit_once("= "))?;
    (prompt.contains(char::is_alphabetic) && !is_a_heading(prompt)).then_some(rest)
}

/// As `vacío` and `-` could, and `_ _ _` beside the `answer` `1 _ _`, but not a label or a rule.
fn could_be_nothing(line: &str, answer: &str) -> bool {
    let is_a_word = !line.contains([' ', ':', '.', '!']) && line.contains(char::is_alphabetic);
    let is_filler = line.chars().all(|symbol| answer.contains(symbol));
    let is_a_mark = line.chars().count() < 3;
    is_a_word && !is_a_heading(line)
        || is_filler
        || is_a_mark
        || line.to_lowercase().contains("empty")
}

fn is_a_heading(words: &str) -> bool {
    matches!(role(words), Role::Answers | Role::Expected)
}
