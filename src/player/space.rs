//! All that a search could go through if nothing were pruned.

use std::ops::Range;

use crate::text::{Magnitude, superscript};

/// The tree below a state, rules aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    /// Each variable takes each value in turn.
    Assignments { values: usize, variables: usize },
    /// Each call adds one of the later items, and every node is a subset.
    Selections { items: usize },
    /// Each call cuts off a prefix of the rest.
    Cuts { letters: usize },
    /// Its branches vary. It may still be known how deep it is.
    Uncounted { levels: Option<usize> },
}

impl Space {
    pub(crate) fn levels(self) -> Option<usize> {
        match self {
            Self::Assignments { variables: levels, .. }
            | Self::Selections { items: levels }
            | Self::Cuts { letters: levels } => Some(levels),
            Self::Uncounted { levels } => levels,
        }
    }

    /// The part that hangs from the branch with this number.
    pub(super) fn below(self, branch: usize) -> Self {
        match self {
            Self::Assignments { values, variables } => {
                Self::Assignments { values, variables: variables.saturating_sub(1) }
            }
            Self::Selections { items } => {
                Self::Selections { items: items.saturating_sub(branch + 1) }
            }
            Self::Cuts { letters } => Self::Cuts { letters: letters.saturating_sub(branch + 1) },
            Self::Uncounted { levels } => {
                Self::Uncounted { levels: levels.map(|levels| levels.saturating_sub(1)) }
            }
        }
    }

    /// Where a branch lies within any call of this space that has so many candidates, from 0 to 1.
    /// Its width is its part of the call's size, or an equal part if that is not known.
    pub(super) fn share(self, branch: usize, candidates: usize) -> Range<f64> {
        let edge = |branch: usize| match self {
            Self::Assignments { values, .. } => branch as f64 / values as f64,
            Self::Uncounted { .. } => branch as f64 / candidates as f64,
            Self::Cuts { .. } if branch == candidates => 1.0,
            Self::Selections { .. } | Self::Cuts { .. } => 1.0 - 0.5_f64.powi(branch as i32),
        };
        edge(branch)..edge(branch + 1)
    }

    /// The parts of a call, from 0 to 1, that the branch with this number takes, and all after it together.
    pub(super) fn parts(self, branch: usize, candidates: usize) -> (f64, f64) {
        let (later, halved) =
            ((candidates - branch - 1) as f64, |times: usize| 0.5_f64.powi(times as i32));
        match self {
            Self::Assignments { values, .. } => (1.0 / values as f64, later / values as f64),
            Self::Uncounted { .. } => (1.0 / candidates as f64, later / candidates as f64),
            Self::Cuts { .. } if later == 0.0 => (halved(branch), 0.0),
            Self::Cuts { .. } => (halved(branch + 1), halved(branch + 1)),
            Self::Selections { .. } => {
                (halved(branch + 1), halved(branch + 1) - halved(candidates))
            }
        }
    }

    /// Its size, had it only so many levels. On its last level, that is its size in full.
    pub(crate) fn level_size(self, level: usize) -> Option<Magnitude> {
        match self {
            Self::Assignments { values, .. } => Some(Magnitude::power(values, level)),
            Self::Selections { items } => Some(Magnitude::choices(items, level)),
            Self::Cuts { letters } => {
                Some(Magnitude::choices(letters.saturating_sub(1), level - 1))
            }
            Self::Uncounted { .. } => None,
        }
    }

    /// How many answers it could hold, as a base and an exponent.
    fn size(self) -> Option<(usize, usize)> {
        match self {
            Self::Assignments { values, variables } => Some((values, variables)),
            Self::Selections { items } => Some((2, items)),
            Self::Cuts { letters } => Some((2, letters.saturating_sub(1))),
            Self::Uncounted { .. } => None,
        }
    }

    /// Whether it is known to hold no more answers than this.
    pub(crate) fn has_at_most(self, answers: usize) -> bool {
        let size =
            self.size().and_then(|(base, exponent)| base.checked_pow(exponent.try_into().ok()?));
        size.is_some_and(|size| size <= answers)
    }

    /// Its exact size as a power, such as `8²`.
    pub(crate) fn power(self) -> Option<String> {
        Some(match self.size()? {
            (_, 0) => "1".into(),
            (base, 1) => base.to_string(),
            (base, exponent) => format!("{base}{}", superscript(exponent)),
        })
    }

    /// Its size for people, such as `8² = 64` or `9⁴⁸ ≈ 6.4×10⁴⁵`.
    pub(crate) fn in_full(self) -> Option<String> {
        let ((base, exponent), power) = (self.size()?, self.power()?);
        let size = Magnitude::power(base, exponent);
        let equals = if size.is_exact() { '=' } else { '≈' };
        Some(if exponent < 2 { power } else { format!("{power} {equals} {size}") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_share_is_the_size_of_its_branch() {
        let count = |space: Space| {
            let (base, exponent) = space.size().unwrap();
            base.pow(exponent as u32) as f64
        };
        let grid = Space::Assignments { values: 5, variables: 3 };
        for space in [grid, Space::Selections { items: 5 }, Space::Cuts { letters: 5 }] {
            for branch in 0..5 {
                let share = space.share(branch, 5);
                let part = count(space.below(branch)) / count(space);
                assert!((share.end - share.start - part).abs() < 1e-12, "{space:?} {branch}");
                let (own, later) = space.parts(branch, 5);
                assert!(
                    (own - part).abs() + (share.end + later - space.share(4, 5).end).abs() < 1e-12
                );
            }
        }
    }

    #[test]
    fn large_sizes_are_rounded() {
        let size = |values, variables| Space::Assignments { values, variables }.in_full().unwrap();
        assert_eq!([size(8, 0), size(8, 1), size(8, 6)], ["1", "8", "8⁶ = 262,144"]);
        assert_eq!(size(9, 48), "9⁴⁸ ≈ 6.4×10⁴⁵");
        let levels = (1..=4).map(|level| Space::Selections { items: 4 }.level_size(level).unwrap());
        assert_eq!(Vec::from_iter(levels.map(|size| size.to_string())), ["5", "11", "15", "16"]);
        assert_eq!(Space::Cuts { letters: 9 }.level_size(9).unwrap().to_string(), "256");
    }
}
