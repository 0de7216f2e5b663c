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
            held.push(answer);
            echoes += 1;
            Some(held.split_off(if echoes > MOST_ECHOES { 0 } else { held.len() }))
        }
        Some(answer) => {
            has_others = true;
            Some(vec![answer])
        }
        None => {
            let is_excused = has_others || echoes == 1 && Claim::of(text) != Claim::Unknown;
            Some(std::mem::take(&mut held)).filter(|held| !held.is_empty() && !is_excused)
        }
    };
    iter::from_fn(next_few).flatten()
}
