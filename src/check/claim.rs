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
/// These deny it too, unless what is missing is the program or its input.
const ABSENCES: [&str; 5] = ["not exist", "n't exist", "not found", "not find", "n't find"];
const FAILURES: [&str; 4] = ["error", "exception", " file ", "command not"];
const CRASHES: [&str; 2] = ["Traceback (most recent", "Exception in thread"];
const SHELLS: [&str; 5] = ["bash:", "sh:", "zsh:", "make:", "/bin/"];
/// A number beside one of these counts the answers, unless the line is about effort.
const ANSWERS: [&str; 5] = ["solution", "answer", "path", "ways", "tour"];
const EFFORTS: [&str; 8] = ["time", " ms", "second", "node", "backtrack", "step", "call", "tries"];
/// These count them only with no other word beside them.
const TOTALS: [&str; 3] = ["total", "count", "found"];
/// A program has its say in its last few lines of words.
const LAST_LINES: usize = 4;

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
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let is_brief = lines.clone().nth(LAST_LINES - 1).is_none();
        let worded = lines.clone().rev().filter(|line| line.contains(char::is_alphabetic));
        let last = lines.rev().take(1).chain(worded.take(LAST_LINES));
        let mut claims = last.map(|line| Self::of_line(&line.to_lowercase(), is_brief)).peekable();
        match claims.peek() {
            None => Self::NoSolution,
            Some(_) if CRASHES.iter().any(|crash| text.contains(crash)) => Self::Unknown,
            Some(_) => {
                let made = Vec::from_iter(claims.filter(|&claim| claim != Self::Unknown));
                // A printout that says both yes and no gets no verdict.
                let agree = made
                    .windows(2)
                    .all(|pair| (pair[0] == Self::NoSolution) == (pair[1] == Self::NoSolution));
                made.first().copied().filter(|_| agree).unwrap_or(Self::Unknown)
            }
        }
    }

    /// A bare number is a count only in a brief printout.
    fn of_line(line: &str, is_brief: bool) -> Self {
        // As in "2 solutions in 5 ms".
        let line = line
            .split_once(" in ")
            .filter(|(_, rest)| rest.starts_with(char::is_numeric) && !rest.contains(':'))
            .map_or(line, |(start, _)| start);
        let has = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
        let bare = line.trim_end_matches(['.', '!']);
        let numbers =
            Vec::from_iter(bare.split([' ', ':', '=']).filter_map(|word| word.parse().ok()));
        let is_total = TOTALS.contains(&bare.trim_matches(|symbol: char| !symbol.is_alphabetic()));
        let is_count =
            has(&ANSWERS) && !has(&EFFORTS) || is_total || is_brief && bare.parse::<u64>().is_ok();
        match (bare.rsplit(':').next().unwrap_or(bare).trim(), &numbers[..]) {
            _ if has(&DENIALS) => Self::NoSolution,
            _ if has(&FAILURES)
                || line.starts_with("file ")
                || SHELLS.iter().any(|shell| line.starts_with(shell)) =>
            {
                Self::Unknown
            }
            _ if has(&ABSENCES) => Self::NoSolution,
            ("[]" | "false" | "none" | "null" | "no", _) => Self::NoSolution,
            ("true" | "yes", _) => Self::Solvable,
            (_, [0]) if is_count => Self::NoSolution,
            (_, &[count]) if is_count => Self::Count(count),
            _ => Self::Unknown,
        }
    }
}
