//! What a printout says, if it holds no answer that can be checked.

/// Phrases that deny that there is a solution.
const DENIALS: [&str; 15] = [
    "no solution",
    "no answer",
    "no path",
    "no way",
    "no route",
    "no tour",
    "no valid",
    "not possible",
    "impossible",
    "unsolvable",
    "not solvable",
    "not be solved",
    "n't be solved",
    "cannot solve",
    "not solve",
];
/// These deny it only beside a word for an answer: a file may be missing too.
const ABSENCES: [&str; 5] = ["not exist", "n't exist", "not found", "not find", "n't find"];
const ANSWERS: [&str; 8] = ["solution", "answer", "path", "ways", "tour", "route", "word", "colo"];
const TOTALS: [&str; 3] = ["total", "count", "found"];
/// A program has its say in its last few lines.
const LAST_LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// It says so, or is empty.
    NoSolution,
    /// It says that there is a solution, and does not show it.
    Solvable,
    Count(u64),
    Unknown,
}

impl Claim {
    pub(super) fn of(text: &str) -> Self {
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let is_brief = lines().nth(LAST_LINES).is_none();
        let mut claims = lines()
            .rev()
            .take(LAST_LINES)
            .map(|line| Self::of_line(&line.to_lowercase(), is_brief))
            .peekable();
        if claims.peek().is_none() {
            return Self::NoSolution;
        }
        claims.find(|&claim| claim != Self::Unknown).unwrap_or(Self::Unknown)
    }

    /// A bare number is a count only in a brief printout.
    fn of_line(line: &str, is_brief: bool) -> Self {
        let has = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
        let bare = line.trim_end_matches(['.', '!']);
        let numbers =
            Vec::from_iter(bare.split([' ', ':', '=']).filter_map(|word| word.parse().ok()));
        let is_count = has(&ANSWERS) || has(&TOTALS) || is_brief && bare.parse::<u64>().is_ok();
        match (bare.rsplit(':').next().unwrap_or(bare).trim(), &numbers[..]) {
            ("[]" | "false" | "none" | "null" | "no", _) => Self::NoSolution,
            _ if has(&DENIALS) || has(&ABSENCES) && has(&ANSWERS) => Self::NoSolution,
            ("true" | "yes", _) => Self::Solvable,
            (_, [0]) if is_count => Self::NoSolution,
            (_, &[count]) if is_count => Self::Count(count),
            _ => Self::Unknown,
        }
    }
}
