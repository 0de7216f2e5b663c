mod answers;
mod asides;
mod log_wordings;
mod logs;
mod paths;
mod rereadings;
mod scans;
mod surroundings;
mod textbook;

use super::*;
use crate::problems::word;

const SUDOKU: &str = "sudoku 12343.1221.34321";
const WORD_BREAK: &str = "word-break catsanddog --words cat,cats,and,sand,dog";

/// The verdict, the remarks and the bugs in one line.
fn summary(finding: &Finding) -> String {
    let bugs = Vec::from_iter(finding.bugs.iter().map(|&bug| word(bug)));
    format!("{}: {} [{}]", finding.grade.name(), finding.remarks.join(" "), bugs.join(" "))
}

#[track_caller]
fn assert_says(finding: &Finding, words: &str, context: &str) {
    let summary = summary(finding);
    assert!(summary.contains(words), "expected {words:?} in {summary:?} for:\n{context}");
}
