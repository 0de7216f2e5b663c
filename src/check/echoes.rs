//! Programs often print the puzzle itself, before they solve it or after they have undone it all.

use std::iter;

use super::answer_reader::Printed;
use super::claim::Claim;
use crate::input::LongText;

/// Before and after. More are the program's answers.
const MOST_ECHOES: usize = 2;

/// The answers without such echoes, unless they are all that the program has to show.
pub(super) fn without_echoes(
    mut answers: impl Iterator<Item = Printed>,
    text: &LongText,
    claim: Claim,
    is_echo: impl Fn(&Printed) -> bool,
) -> impl Iterator<Item = Printed> {
    let (mut held, mut echoes, mut has_others) = (Vec::new(), 0, false);
    let next_few = move || match answers.next() {
        Some(answer) if is_echo(&answer) => {
            echoes += 1;
            if echoes <= MOST_ECHOES && is_called_an_answer(&label(text, answer.line), claim) {
                has_others = true;
                return Some(vec![answer]);
            }
            held.push(answer);
            Some(held.split_off(if echoes > MOST_ECHOES { 0 } else { held.len() }))
        }
        Some(answer) => {
            has_others = true;
            Some(vec![answer])
        }
        None => {
            let only = held.first().filter(|_| echoes == 1);
            let is_excused = has_others
                || match claim {
                    Claim::NoSolution => true,
                    Claim::Solvable | Claim::Count(_) => only.is_some(),
                    // What follows it may be the answer, in a form that is not known here.
                    Claim::Unknown => only.is_some_and(|echo| has_words_after(text, echo.line)),
                };
            Some(std::mem::take(&mut held)).filter(|held| !held.is_empty() && !is_excused)
        }
    };
    iter::from_fn(next_few).flatten()
}

fn has_words_after(text: &LongText, line: usize) -> bool {
    let is_word = |word: &str| word.chars().filter(|symbol| symbol.is_alphabetic()).count() > 2;
    text.around(line).1.lines().skip(1).flat_map(str::split_whitespace).any(is_word)
}

/// What stands before a colon on this line, or else the line of words above it, in small letters.
fn label(text: &LongText, line: usize) -> String {
    let (before, after) = text.around(line);
    let above = before.lines().rfind(|above| above.contains(char::is_alphanumeric));
    let own = after.lines().next().and_then(|own| own.split_inclusive(':').next());
    own.filter(|own| own.ends_with(':')).or(above).unwrap_or_default().to_lowercase()
}

/// As by "Found solution 2:". A plain "Solution:" may be printed whatever the outcome.
fn is_called_an_answer(label: &str, claim: Claim) -> bool {
    const NAMES: [&str; 5] = ["solution", "solved", "answer", "path", "tour"];
    const FILLERS: [&str; 7] = ["no", "number", "the", "a", "is", "found", "valid"];
    // With an answer or more words after it, it is not the label of what is below.
    if label.contains('[')
        || label.split_once(':').is_some_and(|(_, rest)| rest.contains(char::is_alphanumeric))
    {
        return false;
    }
    let all = Vec::from_iter(
        label.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()),
    );
    let words = Vec::from_iter(all.iter().filter(|word| !FILLERS.contains(word)));
    match words[..] {
        [name, number, ..] => NAMES.contains(name) && number.parse::<u64>().is_ok(),
        [name] => {
            NAMES.contains(name)
                && (all.len() == 1 || label.contains(':'))
                && claim != Claim::NoSolution
        }
        [] => false,
    }
}
