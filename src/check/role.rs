//! What the words of a caption say. Under words that are not known here, content alone decides.

use crate::input::{called, wording_of, words_of};

const PROMPTS: [&str; 8] = ["enter", "input", "type", "give", "please", "how", "what", "which"];
const QUESTIONS: [&str; 25] = [
    "set",
    "array",
    "arr",
    "list",
    "string",
    "elements",
    "numbers",
    "dict",
    "original",
    "initial",
    "input",
    "given",
    "start",
    "starting",
    "puzzle",
    "graph",
    "adjacency",
    "edges",
    "vertices",
    "nodes",
    "maze",
    "matrix",
    "variables",
    "domain",
    "domains",
];
const TRIES: [&str; 7] =
    ["try", "trying", "checking", "testing", "partial", "current", "candidate"];
/// These name a try only at the start, and not in "Solution found after visiting 9 squares".
const VISITS: [&str; 4] = ["visiting", "exploring", "rejecting", "rejected"];
/// These may also stand before an answer, as in "Step 9: solution found".
const STEPS: [&str; 4] = ["step", "placing", "removing", "backtracking"];
const ANSWERS: [&str; 7] = ["solution", "solved", "answer", "result", "output", "actual", "got"];
/// A search has one of these on its way, too.
const KINDS: [&str; 6] = ["path", "tour", "cycle", "subset", "permutation", "combination"];
const FILLERS: [&str; 17] = [
    "the", "a", "my", "your", "is", "are", "of", "no", "number", "found", "valid", "board", "grid",
    "sudoku", "state", "position", "square",
];
/// A line about the run or the student starts with one of these words.
const CREDITS: [&str; 7] = ["time", "elapsed", "runtime", "restart", "name", "id", "roll"];
/// Shells, notebooks and editors start their own lines so.
const CONSOLES: [&str; 6] = ["in [", "[finished", "(base) ", "(venv) ", "(.venv) ", "\"c:\\"];

/// What a caption says that it introduces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Question,
    /// The right answer, as a test shows it beside the program's own.
    Expected,
    /// The search on its way.
    Try,
    Answers,
    #[default]
    Unknown,
}

pub(super) fn role(caption: &str) -> Role {
    let words = Vec::from_iter(words_of(caption));
    let has =
        |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.trim_end_matches('s')));
    // "Expected 6 permutations" leads up to the program's own.
    let expected = words.iter().position(|word| word == "expected");
    let is_expected = expected
        .is_some_and(|at| words.get(at + 1).is_none_or(|next| next.parse::<u64>().is_err()));
    let first_word = words.iter().find(|word| !["now", "currently"].contains(&word.as_str()));
    if has(&TRIES) || first_word.is_some_and(|word| VISITS.contains(&word.as_str())) {
        Role::Try
    } else if is_expected {
        Role::Expected
    } else if names_the_question(caption) {
        Role::Question
    } else if has(&ANSWERS) || has(&KINDS) {
        Role::Answers
    } else if words.first().is_some_and(|word| STEPS.contains(&word.as_str())) {
        Role::Try
    } else {
        Role::Unknown
    }
}

/// As "Visiting" does. "Step 3" may number the squares of an answer.
pub(super) fn names_a_try(caption: &str) -> bool {
    role(caption) == Role::Try && !wording_of(&caption.to_lowercase()).starts_with("step")
}

/// As "Found path 2:" does.
pub(super) fn numbers_an_answer(caption: &str) -> bool {
    let is_a_name = |word: &str| ANSWERS.contains(&word) || KINDS.contains(&word);
    let is_numbered = |pair: &[String]| is_a_name(&pair[0]) && pair[1].parse::<u64>().is_ok();
    telling_words(caption).windows(2).any(is_numbered)
}

/// The end of `Enter n: Solution 1:`, but not that of `Trying: path 1:`.
pub(super) fn heading_after_a_prompt(line: &str) -> Option<&str> {
    let (prompt, heading) = line.trim_end().rsplit_once(": ")?;
    let is_a_label =
        numbers_an_answer(prompt) || matches!(role(prompt), Role::Try | Role::Expected);
    (numbers_an_answer(heading) && !is_a_label).then_some(heading)
}

/// As "Stuck at (2, 0)" does. That is no [`Role::Try`], since such a line may stand above an answer.
pub(super) fn tells_of_a_dead_end(line: &str) -> bool {
    words_of(line).any(|word| ["stuck", "dead"].contains(&word.as_str()))
}

/// As "The solution is:" is, but not "Solution found!", which may follow one.
pub(super) fn is_a_plain_heading(caption: &str) -> bool {
    let words = telling_words(caption);
    !words.is_empty()
        && words.iter().all(|word| ANSWERS.contains(&word.as_str()))
        && (caption.ends_with(':') || words_of(caption).count() == 1)
}

/// "Graph coloring" does not, nor does "Input the graph", which asks for it.
fn names_the_question(caption: &str) -> bool {
    let label = caption.split([':', '=', '[', '{', '(']).next().unwrap_or(caption);
    let words = Vec::from_iter(words_of(label));
    // One word alone, such as "Start", may head anything.
    let is_a_label = words.len() > 1 || caption.contains([':', '=']);
    let asks = matches!(&words[..], [verb, next, ..] if verb == "input" && FILLERS.contains(&next.as_str()));
    is_a_label
        && !asks
        && match &telling_words(label)[..] {
            [] => false,
            [first, _] if first == "initial" => true,
            words => words.iter().all(|word| QUESTIONS.contains(&word.as_str())),
        }
}

pub(super) fn is_a_prompt(line: &str) -> bool {
    let mut words = words_of(line.split([':', '=', '[', '{', '(']).next().unwrap_or(line));
    words.next().is_some_and(|word| PROMPTS.contains(&word.as_str()))
        || words.any(|word| PROMPTS[..3].contains(&word.as_str()))
}

/// Input from a pipe leaves a program's first words on the line of its prompts.
pub(super) fn without_prompts(mut line: &str) -> &str {
    while let Some((_, rest)) = line.split_once(": ")
        && is_a_prompt(line)
        && has_a_word(rest)
    {
        line = rest;
    }
    line
}

/// As `Calling solve(0, 0)`, `Elapsed (ms): 12` and `In [1]:` are, which are not about the outcome.
pub(super) fn is_a_stray(line: &str) -> bool {
    let lower = line.to_lowercase();
    is_a_call(line)
        || words_of(line).next().is_some_and(|word| CREDITS.contains(&word.as_str()))
        || CONSOLES.iter().any(|start| lower.starts_with(start))
        || line.trim() == ">>>"
}

/// `Point(0, 0)` and `Queen at square(0, 0)` are data, and so is what follows `solve(4) =`.
fn is_a_call(line: &str) -> bool {
    let (Some((before, _)), Some((_, after))) = (line.split_once('('), line.rsplit_once(')'))
    else {
        return false;
    };
    called(before).is_some_and(|name| name.len() > 2 && name.starts_with(char::is_lowercase))
        && !before.contains(" at ")
        && !line.contains("(s)")
        && !after.contains(|symbol: char| symbol.is_numeric() || "[{".contains(symbol))
}

/// Whether a program prints this for an item that it has failed to set.
pub(super) fn is_unset(word: &str) -> bool {
    ["null", "None", "undefined", "nil", "NaN"].contains(&word)
}

/// As an array is before a search fills it. Its label may have figures, as in `n=4: [0, 0, 0, 0]`.
pub(super) fn is_all_zeros(line: &str) -> bool {
    let are_zeros = |text: &str| {
        let digits = Vec::from_iter(text.matches(char::is_numeric));
        digits.len() > 1 && digits.iter().all(|&digit| digit == "0")
    };
    let list =
        line.split_once('[').and_then(|(_, rest)| rest.rsplit_once(']')).map(|(list, _)| list);
    let value = list.or_else(|| line.rsplit([':', '=']).next());
    // "0.00" is a time.
    are_zeros(line) || value.is_some_and(|value| are_zeros(value) && !value.contains("0.0"))
}

/// As an array does that a search has filled in part.
pub(super) fn ends_in_zero(line: &str) -> bool {
    line.rsplit(|symbol: char| !symbol.is_numeric()).find(|digits| !digits.is_empty()) == Some("0")
}

fn telling_words(text: &str) -> Vec<String> {
    words_of(text).filter(|word| !FILLERS.contains(&word.as_str())).collect()
}

/// Rows of a board have letters too, as in `QXXX` or `xxQx`, but only two kinds.
pub(super) fn has_a_word(text: &str) -> bool {
    let is_word = |run: &str| {
        let mut letters = Vec::from_iter(run.chars());
        letters.sort_unstable();
        letters.dedup();
        letters.len() > 2 || letters.len() == 2 && run.chars().count() == 2
    };
    text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}
