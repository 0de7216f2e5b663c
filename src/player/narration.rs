//! The sentences that are the same for every problem: why a call returns, and how a search ends.

use super::{Account, Explain};
use crate::search::{Event, Search, Totals};
use crate::text::counted;

/// The problem's account of the latest event. For a backtrack it adds what only the stack knows.
pub(super) fn account<P: Explain>(
    search: &Search<P>,
    event: Event<P::Choice>,
) -> Account<P::Choice> {
    let problem = search.problem();
    let mut account = problem.describe(event);
    if let (Event::Backtrack(choice), Some(branch)) = (event, search.latest_branch()) {
        let depth = search.depth();
        let returned = problem.call(depth + 1, Some(choice));
        let caller = problem.call(depth, search.choice_at(depth));
        let (why, undone) = (why_it_returns(branch), &account.sentence);
        account.sentence = match search.untried(depth).next().map(|next| problem.phrase(next)) {
            Some(next) => {
                format!("{why}, so {returned} returns. {undone} Next, {caller} tries {next}.")
            }
            None => format!(
                "{why}, so {returned} returns. {undone} That was the last candidate of {caller}."
            ),
        };
    }
    account
}

pub(super) fn why_it_returns(branch: Totals) -> &'static str {
    match (branch.placed > 1, branch.pruned > 0, branch.solutions > 0) {
        (false, false, true) => "The solution is recorded",
        (false, false, false) => "Nothing can follow",
        (false, true, false) => "Every candidate was pruned",
        (true, _, false) => "No candidate led to a solution",
        (_, _, true) => "Every candidate has been tried",
    }
}

pub(super) fn ending<P: Explain>(search: &Search<P>) -> String {
    let untried = (0..=search.depth()).any(|depth| search.untried(depth).next().is_some());
    match search.totals().solutions {
        0 => "The search is over: there is no solution.".into(),
        _ if untried => "The search stops here, with the rest untried.".into(),
        found => format!("The search is over: {} in all.", counted(found, "solution")),
    }
}
