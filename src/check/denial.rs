//! A search may pass through a whole legal answer, print its steps, and yet report that it has found none.

use super::batches::BATCH;
use super::claim::{Claim, LAST_LINES, announces_an_answer, is_of_effort};
use super::reading::Reading;
use super::role::{Role, is_unset, names_a_try, role};

/// Whether the only answer is called a try or has its squares on several lines, and the last words deny it.
pub(super) fn denies_its_trace(reading: &Reading) -> bool {
    let Reading { printout, exercise, tally, .. } = reading;
    let ([only], ..=BATCH) = (&tally.kept[..], printout.len()) else { return false };
    let lines = Vec::from_iter(printout.lines());
    let Some((above, [first, ..])) = lines.split_at_checked(only.lines.start() - 1) else {
        return false;
    };
    let has_squares = || exercise.reader.rows(first).iter().any(|row| !row.pairs().is_empty());
    let may_be_a_trace = names_a_try(first) || !only.is_one_line() && has_squares();
    // What stands above a heading such as `Path:` is about something else.
    let is_a_heading =
        |line: &str| (role(line) == Role::Answers || announces_an_answer(line)) && !denies(line);
    let above = above.iter().rev().take_while(|line| !is_a_heading(first) && !is_a_heading(line));
    let below = lines.iter().skip(*only.lines.end()).rev();
    let written = below.chain(above).filter(|line| !line.trim().is_empty());
    may_be_a_trace && written.take(LAST_LINES).any(|line| denies(line))
}

/// As `found = False` and `Matches: 0` do, but not `Backtracks: 0`, nor the `None` that any function may return.
fn denies(line: &str) -> bool {
    let part_denies = |part: &str| {
        let is_zero = part.split_once(':').is_some_and(|(_, value)| value.trim() == "0");
        part.contains(char::is_alphabetic) && Claim::of(part) == Claim::NoSolution
            || is_zero && !line.contains(',') && !is_of_effort(&part.to_lowercase())
    };
    line.trim() == "0"
        || !is_unset(line.trim()) && line.replace('=', ":").split(',').any(part_denies)
}
