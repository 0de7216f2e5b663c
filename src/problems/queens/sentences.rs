//! What is said about queens.

use super::{Attack, Chessboard};
use crate::player::Account;
use crate::scene::Square;
use crate::search::Event;
use crate::text::listed;

pub(crate) fn question(chessboard: &Chessboard) -> String {
    let (n, (line, _)) = (chessboard.n, chessboard.line_nouns());
    clash(chessboard).unwrap_or_else(|| match n {
        1 => "Place 1 queen on a 1×1 board.".into(),
        _ => format!("Place {n} queens, one {line} at a time, so that no two share a row, a column or a diagonal."),
    })
}

/// Names two givens that attack each other, if any do.
pub(crate) fn clash(chessboard: &Chessboard) -> Option<String> {
    let (second, first, attack) = Attack::among(&chessboard.givens)?;
    Some(format!("The given queens at {first} and at {second} share a {}.", attack.name()))
}

pub(crate) fn describe(
    chessboard: &Chessboard,
    queens: &[Square],
    event: Event<Square>,
) -> Account<Square> {
    match event {
        Event::Place(square) => {
            Account::new(format!("Nothing attacks {square}, so a queen goes there."))
        }
        Event::Prune(square) => refusal(square, queens),
        Event::Backtrack(square) => Account::new(format!("The queen leaves {square}.")),
        Event::Narrow | Event::Fail => {
            unreachable!("only the constraint core narrows or fails, and it has its own words")
        }
        Event::Solution if chessboard.n == 1 => Account::new("The one queen is placed."),
        Event::Solution => Account::new(format!(
            "All {} queens are placed, and none attacks another.",
            chessboard.n
        )),
    }
}

fn refusal(square: Square, queens: &[Square]) -> Account<Square> {
    let Square { row, col } = square;
    let Some((culprit, attack)) = Attack::on(square, queens) else {
        return Account::new(format!("No queen attacks {square}."));
    };
    let relation = match attack {
        _ if queens.contains(&square) => {
            return Account::new(format!("A queen already stands at {square}."));
        }
        Attack::Row => "is in the same row as",
        Attack::Column => "is in the same column as",
        Attack::Diagonal => "shares a diagonal with",
    };
    Account::new(format!("Row {row}, column {col} {relation} the queen at {culprit}."))
        .because(attack.name(), Some(culprit))
}

/// The full boards that would have held `queens` and `pruned`.
pub(crate) fn skipped(chessboard: &Chessboard, queens: &[Square], pruned: Square) -> String {
    let open: Vec<usize> = chessboard.open_lines(&[queens, &[pruned]].concat()).collect();
    let (line, _) = chessboard.line_nouns();
    match open[..] {
        [] => "full board".into(),
        [only] => format!("ways to fill {line} {only}"),
        [_, _] => format!("ways to fill {line}s {}", listed(&open)),
        [first, .., last] if last - first + 1 == open.len() => {
            format!("ways to fill {line}s {first} to {last}")
        }
        _ => format!("ways to fill the other {} {line}s", open.len()),
    }
}
