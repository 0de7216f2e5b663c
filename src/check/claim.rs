//! What a printout says, if it holds no answer that can be checked.

/// Phrases that deny that there is a solution.
const DENIALS: [&str; 14] = [
    "no solution",
    "no answer",
    "no path",
    "no way",
    "no route",
    "no tour",
    "no valid",
    "not exist",
    "n't exist",
    "not found",
    "not possible",
    "impossible",
    "unsolvable",
    "be solved",
];
/// A count among more lines than this is not all that the program has to say.
const MOST_LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// It is empty, or says that there is no solution.
    None,
    /// It says that there is one, and does not show it.
    Some,
    Count(u64),
    Unknown,
}

impl Claim {
    pub(super) fn of(text: &str) -> Self {
        let lines = Vec::from_iter(
            text.lines()
                .map(str::trim)
                .filter(|line| !line.is_empty())
                .rev()
                .take(MOST_LINES + 1)
                .map(str::to_lowercase),
        );
        let Some(last) = lines.first() else { return Self::None };
        let denies = |line: &String| {
            DENIALS.iter().any(|denial| line.contains(denial)) && !line.contains("can be solved")
        };
        let numbers = Vec::from_iter(
            last.split([' ', ':', '=']).filter_map(|word| word.trim_end_matches('.').parse().ok()),
        );
        match (last.trim_end_matches(['.', '!']), &numbers[..]) {
            ("[]" | "false" | "none" | "null" | "no", _) => Self::None,
            _ if lines.iter().any(denies) => Self::None,
            ("true" | "yes", _) => Self::Some,
            (_, &[count]) if lines.len() <= MOST_LINES => Self::Count(count),
            _ => Self::Unknown,
        }
    }
}
