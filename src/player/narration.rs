//! The sentences that are the same for every problem: why a call returns, and how a search ends.

use super::{Account, Explain, Inspect, Named, Narration};
use crate::search::{Event, Search, Totals};
use crate::text::counted;

pub(super) fn narration<P: Inspect>(search: &Search<P>) -> Narration {
    let (problem, last) = (search.problem(), search.last_event());
    let account = last.map(|event| account(search, event));
    let culprit = account.as_ref().and_then(|account| account.culprit);
    let (cut_off, what) = match last {
        Some(Event::Prune(choice)) => {
            let (turn, _) = search.turn(search.depth());
            (Some(problem.space().below(turn - 1)), problem.skipped(choice))
        }
        Some(Event::Fail) => (Some(problem.space()), None),
        None | Some(Event::Place(_) | Event::Backtrack(_) | Event::Solution | Event::Narrow) => {
            (None, None)
        }
    };
    let size = cut_off.and_then(|space| space.in_full());
    Narration {
        sentence: account.map_or_else(|| problem.question(), |account| account.sentence),
        choice: last.and_then(Event::choice).map(|choice| Named::of(problem, choice)),
        culprit: culprit.map(|culprit| Named::of(problem, culprit)),
        cut_off,
        saving: size.zip(what).map(|(size, what)| format!("That skips {size} {what}.")),
        ending: search.is_finished().then(|| problem.ending().unwrap_or_else(|| ending(search))),
    }
}

/// The problem's account of the latest event. For a backtrack it adds what only the stack knows.
pub(super) fn account<P: Inspect>(
    search: &Search<P>,
    event: Event<P::Choice>,
) -> Account<P::Choice> {
    let problem = search.problem();
    let mut account = problem.describe(event);
    if let (Event::Backtrack(choice), Some(branch)) = (event, search.latest_branch())
        && !P::TELLS_WHY_IT_RETURNS
    {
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

fn ending<P: Explain>(search: &Search<P>) -> String {
    let untried = (0..=search.depth()).any(|depth| search.untried(depth).next().is_some());
    match search.totals().solutions {
        0 => "The search is over: there is no solution.".into(),
        _ if untried => "The search stops here, with the rest untried.".into(),
        found => format!("The search is over: {} in all.", counted(found, "solution")),
    }
}
