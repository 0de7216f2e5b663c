//! The steps that a slide names, found by running its search.

use anyhow::{Result, bail, ensure};

use crate::player::Player;
use crate::search::{Budget, Counter, Goal, Progress};
use crate::teaching::Race;
use crate::text::{counted, quoted, separated};

const TOO_FAR: &str =
    "the lesson's searches take too long to get here; use a smaller puzzle or an earlier step";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// The step at which a counter, called by this word, reaches a value.
    At(Counter, &'static str, u64),
    End,
}

impl Stop {
    pub(super) fn step(step: u64) -> Self {
        Self::At(Counter::Steps, "step", step)
    }

    /// `12`, or `12 to solution 1`. A single stop is both ends of its range.
    pub(super) fn range(text: &str) -> Result<[Self; 2]> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let stops: Vec<_> = words.split(|&word| word == "to").map(Self::parse).collect();
        match stops[..] {
            [Some(only)] => Ok([only, only]),
            [Some(from), Some(to)] => Ok([from, to]),
            _ => bail!(
                "found {}, expected a step such as 12, solution 1, backtrack 3 or end, or two of them with \"to\" between",
                quoted(text)
            ),
        }
    }

    fn parse(words: &[&str]) -> Option<Self> {
        let from_one = |number: &str| number.parse().ok().filter(|&number| number > 0);
        Some(match *words {
            ["end"] => Self::End,
            [step] => Self::step(step.parse().ok()?),
            ["solution", number] => Self::At(Counter::Solutions, "solution", from_one(number)?),
            ["backtrack", number] => Self::At(Counter::Backtracks, "backtrack", from_one(number)?),
            _ => return None,
        })
    }

    /// Moves a search here, and returns the step.
    pub(super) fn find(self, player: &mut dyn Player, budget: Budget) -> Result<u64> {
        let goal = match self {
            Self::At(counter, _, value) => Goal::Reach(counter, value),
            Self::End => Goal::END,
        };
        ensure!(player.seek(goal, budget) == Progress::Arrived, TOO_FAR);
        let totals = player.position().totals;
        if let Self::At(counter, noun, value) = self {
            let all = totals.get(counter);
            ensure!(
                all == value,
                "there is no {noun} {}: the search has {}",
                separated(value),
                counted(all, noun)
            );
        }
        Ok(totals.steps)
    }

    /// Moves a race here, and returns the time on its clock.
    pub(super) fn find_in_race(self, race: &mut Race, budget: Budget) -> Result<u64> {
        let time = match self {
            Self::At(Counter::Steps, _, time) => time,
            Self::At(_, noun, _) => bail!(
                "each solver of a race has its own {noun}s; expected a time on the clock, or end"
            ),
            Self::End => u64::MAX,
        };
        ensure!(race.seek(time, budget) == Progress::Arrived, TOO_FAR);
        ensure!(
            self == Self::End || race.time() == time,
            "the race is over at {}",
            separated(race.time())
        );
        Ok(race.time())
    }

    /// Where a duel with a bug opens by itself.
    pub(super) fn first_difference(race: &mut Race, budget: Budget) -> Result<Self> {
        while race.seek_milestone(1, budget) == Progress::Underway {
            ensure!(!budget.is_spent(), TOO_FAR);
        }
        Ok(Self::step(race.time()))
    }
}
