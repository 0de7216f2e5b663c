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
    // A label stands before all answers or none, and no answer comes before the empty one.
    let may_follow_another = !first_line.contains([':', '=']) && !first.key.is_empty();
    let prompted = above
        .filter(|_| may_follow_another)
        .and_then(|&(at, line)| Some((at, after_a_prompt(line)?)));
    // A search that takes before it leaves starts with the longest answer, and ends with the empty one.
    let at_the_short_end = if first.key.len() > last.key.len() { below } else { above };
    let empty = at_the_short_end
        .filter(|(_, line)| could_be_nothing(line.trim(), first_line))
        .map(|&(at, _)| (at, "[]"));
    let reread = |change| Rereading::of(text, [change], Weight::Possible);
    prompted.into_iter().chain(empty).map(reread).collect()
}

/// `Numbers: 2 3` is the question, or a prompt and then the first answer.
fn after_a_prompt(line: &str) -> Option<&str> {
    let (prompt, rest) = line.rsplit_once(": ").or(line.rsplit_once("= "))?;
    let is_a_heading = matches!(role(prompt), Role::Answers | Role::Expected);
    // One number, as in `Target: 7`, is what was typed.
    let was_typed = rest.trim().parse::<i64>().is_ok();
    (prompt.contains(char::is_alphabetic) && !is_a_heading && !was_typed).then_some(rest)
}

/// As `vacío` and `-` could, and `_ _ _` beside the `answer` `1 _ _`, but not a label or a rule.
fn could_be_nothing(line: &str, answer: &str) -> bool {
    let is_a_word = line.chars().all(char::is_alphabetic) && role(line) == Role::Unknown;
    let is_a_name = is_a_word || line.trim_start_matches('<').to_lowercase().starts_with("empty");
    let is_filler = line.chars().all(|symbol| answer.contains(symbol));
    let is_a_mark =
        (is_filler || line.chars().count() < 3) && !line.contains(char::is_numeric) && line != "[";
    is_a_name || is_a_mark
}
