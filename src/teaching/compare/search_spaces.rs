//! From every placement down to the solutions: what each idea leaves to look at.

use num_bigint::BigUint;

use super::results::UNFINISHED;
use super::{Contestant, Entry, Measure, Table};
use crate::problems::Method;
use crate::search::{Budget, Counter, Progress};
use crate::settings::Settings;
use crate::text::separated;

/// A number with more digits than this is written as a power of ten.
const MOST_DIGITS: usize = 18;

pub(crate) struct SearchSpaces {
    /// The upper rows, which come from formulas.
    spaces: Vec<(&'static str, BigUint)>,
    /// The lower rows come from the whole of the plain search.
    search: Contestant,
}

impl SearchSpaces {
    pub(super) fn new(settings: &Settings, max_steps: u64) -> Option<Self> {
        let (spaces, plain) = (settings.search_spaces(), Method::PLAIN);
        let player = (!spaces.is_empty()).then(|| settings.player_with(plain))?.ok()?;
        Some(Self { spaces, search: Contestant::new(plain.name(), player, max_steps) })
    }

    pub(crate) fn work(&mut self, budget: Budget) -> Progress {
        self.search.seek(Counter::Steps, u64::MAX, budget)
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.search.is_done()
    }

    pub(crate) fn table(&self) -> Table {
        let standing = self.search.standing();
        let searched = [
            ("tried by backtracking", Measure::Tried),
            ("placed", Measure::Placed),
            ("solutions", Measure::Solutions),
        ]
        .map(|(name, measure)| (name, measure.of(&standing).map(BigUint::from)));
        let spaces = self.spaces.iter().map(|(name, size)| (*name, Some(size.clone())));
        let row = |name: &str, size: String, time: String| {
            vec![Entry::Label(name.into()), Entry::Figure(size), Entry::Figure(time)]
        };
        let mut rows =
            vec![row("the whole search", "how many".into(), "at a billion a second".into())];
        rows.extend(spaces.chain(searched).map(|(name, size)| match size {
            Some(size) => row(name, amount(&size), duration(&size)),
            None if self.is_ready() => row(name, UNFINISHED.into(), String::new()),
            None => row(name, "counting".into(), String::new()),
        }));
        Table(rows)
    }
}

fn amount(size: &BigUint) -> String {
    match size.to_string() {
        digits if digits.len() <= MOST_DIGITS => separated(digits),
        _ => power_of_ten(roughly(size)),
    }
}

fn roughly(size: &BigUint) -> f64 {
    size.to_string().parse().unwrap_or(f64::INFINITY)
}

fn power_of_ten(number: f64) -> String {
    format!("{number:.1e}").replace('e', " x 10^")
}

/// So many nanoseconds, in the largest unit that they fill.
fn duration(nanoseconds: &BigUint) -> String {
    const LARGER_UNITS: [(f64, &str); 7] = [
        (1e3, "microseconds"),
        (1e3, "milliseconds"),
        (1e3, "seconds"),
        (60.0, "minutes"),
        (60.0, "hours"),
        (24.0, "days"),
        (365.25, "years"),
    ];
    let (mut number, mut unit) = (roughly(nanoseconds), "nanoseconds");
    for (factor, larger) in LARGER_UNITS {
        if number < factor {
            break;
        }
        (number, unit) = (number / factor, larger);
    }
    match number {
        ..10.0 => format!("{number:.1} {unit}"),
        ..1e9 => format!("{} {unit}", separated(number.round())),
        _ => format!("{} {unit}", power_of_ten(number)),
    }
}
