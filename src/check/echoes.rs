//! Programs often print the puzzle itself, before they solve it or after they have undone it all.

use std::iter;

use super::answer_reader::Printed;
use super::claim::Claim;

/// Before and after. More are the program's answers.
const MOST_ECHOES: usize = 2;

/// The answers without such echoes, unless they are all that the program has to show.
pub(super) fn without_echoes(
    mut answers: impl Iterator<Item = Printed>,
    text: &str,
    is_echo: impl Fn(&Printed) -> bool,
) -> impl Iterator<Item = Printed> {
    let (mut held, mut echoes, mut has_others) = (Vec::new(), 0, false);
    let next_few = move || match answers.next() {
        Some(answer) if is_echo(&answer) => {
            echoes += 1;
            if echoes <= MOST_ECHOES && is_called_an_answer(text, answer.line) {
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
            let is_excused = has_others
                || match Claim::of(text) {
                    Claim::NoSolution => true,
                    Claim::Solvable | Claim::Count(_) => echoes == 1,
                    Claim::Unknown => false,
                };
            Some(std::mem::take(&mut held)).filter(|held| !held.is_empty() && !is_excused)
        }
    };
    iter::from_fn(next_few).flatten()
}

/// Whether its label, or the heading above it, is such as "Solution 2:". Without a number, that may
/// be printed whatever the outcome.
fn is_called_an_answer(text: &str, line: usize) -> bool {
    let own = text.lines().nth(line.saturating_sub(1)).and_then(|own| own.split_once(':'));
    let above =
        text.lines().take(line.saturating_sub(1)).filter(|above| !above.trim().is_empty()).last();
    let label = own.map(|(label, _)| label).or(above).unwrap_or_default().to_lowercase();
    let word = label.trim_matches(|symbol: char| !symbol.is_alphabetic());
    ["solution", "solved", "answer"].contains(&word)
        && !label.contains('[')
        && (label.contains(char::is_numeric) || Claim::of(text) != Claim::NoSolution)
}
