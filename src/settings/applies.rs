//! Which search options apply to which problems.

use anyhow::{Result, ensure};

use crate::problems::{Method, word};
use crate::text::listed;

const CONSTRAINT_PROBLEMS: &[&str] = &["queens", "sudoku", "color"];

/// The problems that take this option with this value. `None` is all of them.
fn takers(option: &str, value: &str) -> Option<&'static [&'static str]> {
    Some(match (option, value) {
        ("strategy" | "pick", _) | ("order", "lcv") => CONSTRAINT_PROBLEMS,
        ("order", "warnsdorff") => &["knight"],
        ("order", _) => &["queens", "sudoku", "color", "knight"],
        ("memo", _) => &["word-break"],
        ("bug", "skip-undo" | "shared-solution") => {
            &["queens", "sudoku", "maze", "subsets", "permutations"]
        }
        ("bug", _) => &["queens"],
        _ => return None,
    })
}

pub(crate) fn applies(problem: &str, option: &str, value: &str) -> bool {
    takers(option, value).is_none_or(|takers| takers.contains(&problem))
}

/// Refuses an option that does not apply to `problem`, and says where it does.
pub(crate) fn check(problem: &str, method: Method) -> Result<()> {
    let given = [
        ("strategy", method.strategy.map(word)),
        ("pick", method.pick.map(word)),
        ("order", method.order.map(word)),
        ("memo", method.memo.then(String::new)),
        ("bug", method.bug.map(word)),
    ];
    for (option, value) in
        given.iter().filter_map(|(option, value)| Some((*option, value.as_deref()?)))
    {
        let typed = format!("--{option} {value}");
        ensure!(
            applies(problem, option, value),
            "{} does not apply to {problem}; it applies to {}",
            typed.trim_end(),
            listed(takers(option, value).unwrap_or_default())
        );
        ensure!(
            option == "bug" || method.bug.is_none(),
            "--bug runs the plain solver, so it cannot go with {}",
            typed.trim_end()
        );
    }
    Ok(())
}
