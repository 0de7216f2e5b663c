//! The words and figures that one print statement puts round each answer, as in `Solution 2 - 3 5 | total 8`.

use std::collections::HashMap;

use super::AnswerReader;
use super::role::{Role, role};

/// What a program prints for an item that it has failed to set.
const UNSET: [&str; 3] = ["null", "None", "undefined"];

/// A line, cut at all that is no item.
struct Cut<'a> {
    frame: Vec<&'a str>,
    /// Those before each part of the frame, and after the last.
    items: Vec<Vec<&'a str>>,
}

impl<'a> Cut<'a> {
    fn of(line: &'a str, reader: &dyn AnswerReader) -> Self {
        let mut cut = Self { frame: Vec::new(), items: vec![Vec::new()] };
        let pieces = line.split_inclusive(|symbol: char| !symbol.is_alphanumeric());
        let tokens = pieces.flat_map(|piece| {
            let word = piece.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
            [word, piece[word.len()..].trim_matches([' ', '\t', ',', '+', '\'', '"'])]
        });
        for token in tokens.filter(|token| !token.is_empty()) {
            if token.parse::<u64>().is_ok() || UNSET.contains(&token) || reader.has_item(token) {
                cut.items[cut.frame.len()].push(token);
            } else {
                cut.frame.push(token);
                cut.items.push(Vec::new());
            }
        }
        cut
    }
}

/// The text with only the answer left on each line of its fullest frame, and how many lines those are.
pub(super) fn without_frames(text: &str, reader: &dyn AnswerReader) -> Option<(String, u64)> {
    let cuts = Vec::from_iter(text.lines().map(|line| Cut::of(line, reader)));
    let mut framed = HashMap::<_, Vec<usize>>::new();
    for (at, line) in text.lines().enumerate() {
        if matches!(role(line), Role::Answers | Role::Unknown) {
            framed.entry(&cuts[at].frame).or_default().push(at);
        }
    }
    let places =
        framed.iter().flat_map(|(frame, lines)| (0..=frame.len()).map(move |place| (lines, place)));
    let items_at = |lines: &[usize], place: usize| -> usize {
        lines.iter().map(|&at| cuts[at].items[place].len()).sum()
    };
    let (lines, place) =
        places.max_by_key(|&(lines, place)| (items_at(lines, place), lines[0], place))?;
    let frame = &cuts[lines[0]].frame;
    // The rest must be single figures. One line alone may hold several answers, or be the question.
    let is_a_figure =
        |other: usize| other == place || lines.iter().all(|&at| cuts[at].items[other].len() < 2);
    let is_alone = || {
        let lists = cuts.iter().flat_map(|cut| &cut.items).filter(|items| items.len() > 1);
        lists.count() == 1 && frame.iter().filter(|part| "[{(".contains(**part)).count() < 2
    };
    let is_a_frame = !frame.is_empty()
        && items_at(lines, place) > lines.len()
        && (0..=frame.len()).all(is_a_figure)
        && (lines.len() > 1 || is_alone());
    is_a_frame.then(|| {
        // In `Solution 2 3 5`, the first number counts the answers.
        let first = |at: usize| cuts[at].items[place].first().and_then(|first| first.parse().ok());
        let follows_a_name = place > 0 && role(frame[place - 1]) == Role::Answers;
        let are_counted =
            follows_a_name && lines.iter().map(|&at| first(at)).eq((1..=lines.len()).map(Some));
        let unframed = |(at, line): (usize, &str)| match lines.binary_search(&at) {
            Ok(_) => {
                format!("Line: {}\n", cuts[at].items[place][usize::from(are_counted)..].join(" "))
            }
            Err(_) => format!("{line}\n"),
        };
        (text.lines().enumerate().map(unframed).collect(), lines.len() as u64)
    })
}
