//! What is said about queens.

use super::{Attack, Chessboard};
use crate::player::Account;
use crate::scene::Square;
use crate::search::Event;
use crate::text::listed;

pub(crate) fn question(chessboard: &Chessboard) -> String {
    let (n, (line, _)) = (chessboard.n, chessboard.line_nouns());
    let [row, col] = chessboard.coordinates.nouns();
    clash(chessboard).unwrap_or_else(|| match n {
        1 => "Place 1 queen on a 1×1 board.".into(),
        _ => format!("Place {n} queens, one {line} at a time, so that no two share a {row}, a {col} or a diagonal."),
    })
}

/// Names two givens that attack each other, if any do.
pub(crate) fn clash(chessboard: &Chessboard) -> Option<String> {
    Some(format!("The given queens {}.", chessboard.clash_among(&chessboard.givens)?))
}

pub(crate) fn describe(
    chessboard: &Chessboard,
    queens: &[Square],
    event: Event<Square>,
) -> Account<Square> {
    let name = |square| chessboard.square_name(square);
    match event {
        Event::Place(square) => {
            Account::new(format!("Nothing attacks {}, so a queen goes there.", name(square)))
        }
        Event::Prune(square) => refusal(chessboard, square, queens),
        Event::Backtrack(square) => Account::new(format!("The queen leaves {}.", name(square))),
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

fn refusal(chessboard: &Chessboard, square: Square, queens: &[Square]) -> Account<Square> {
    let name = chessboard.square_name(square);
    let Some((culprit, attack)) = Attack::on(square, queens) else {
        return Account::new(format!("No queen attacks {name}."));
    };
    let relation = match attack {
        _ if queens.contains(&square) => {
            return Account::new(format!("A queen already stands at {name}."));
        }
        Attack::Row | Attack::Column => {
            format!("is in the same {} as", chessboard.attack_noun(attack))
        }
        Attack::Diagonal => "shares a diagonal with".into(),
    };
    let (subject, queen) =
        (chessboard.coordinates.opening(square.pair()), chessboard.square_name(culprit));
    Account::new(format!("{subject} {relation} the queen at {queen}."))
        .because(attack.name(), Some(culprit))
}

/// The full boards that would have held `queens` and `pruned`.
pub(crate) fn skipped(chessboard: &Chessboard, queens: &[Square], pruned: Square) -> String {
    let open: Vec<usize> = chessboard.open_lines(&[queens, &[pruned]].concat()).collect();
    let ((line, _), label) = (chessboard.line_nouns(), |line| chessboard.line_label(line));
    match open[..] {
        [] => "full board".into(),
        [only] => format!("ways to fill {line} {}", label(only)),
        [_, _] => format!("ways to fill {line}s {}", listed(open.iter().copied().map(label))),
        [first, .., last] if last - first + 1 == open.len() => {
            format!("ways to fill {line}s {} to {}", label(first), label(last))
        }
        _ => format!("ways to fill the other {} {line}s", open.len()),
    }
}
