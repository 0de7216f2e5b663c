//! The variables of a listing, with the names and the values that they have in it.

use std::collections::BTreeMap;

use super::fitting;
use super::wording::{coordinates, reworded};
use crate::player::{Code, CodeStyle, Language, Listing, Recorded};
use crate::problems::Bug;
use crate::problems::queens::marked_line::MarkedLine;
use crate::problems::queens::{Chessboard, Queens};
use crate::scene::Square;
use crate::search::Event;
use crate::text::Notation;

impl Queens {
    /// The listing, and its variables just after the `last` event.
    pub(crate) fn listing(
        &self,
        bug: Option<Bug>,
        recorded: Recorded,
        last: Option<Event<Square>>,
        style: CodeStyle,
    ) -> Code {
        let (mut code, style) = fitting(style, &self.chessboard, bug);
        let (by, givens) = (self.chessboard.by, &self.chessboard.givens);
        // The board as the listing names its parts.
        let names = Chessboard {
            coordinates: coordinates(&self.chessboard, style.language),
            ..self.chessboard.asking(by, givens)
        };
        let square = last.and_then(Event::choice);
        let pruned = square.filter(|_| matches!(last, Some(Event::Prune(_))));
        let in_code = square.map(|square| names.orient(square));
        code = code.local(
            "row",
            names.line_label(in_code.map_or(self.next_line(), |square| square.row)),
            false,
        );
        code = code.local_if("col", in_code.map(|square| names.place_label(square.col)));
        if style.listing == Listing::Array {
            // The solver does not read what is left in the rows that it has come back from.
            code = code.local("cols", self.array(&names, "_"), pruned.is_some());
        } else {
            let checked = MarkedLine::checked_with(bug);
            for (line, name) in MarkedLine::ALL.into_iter().zip(["cols", "diffs", "sums"]) {
                let blamed = checked.contains(&line)
                    && pruned.is_some_and(|square| self.stopped_by(line, square));
                code = code.local(name, self.marked(&names, line, style.language), blamed);
            }
        }
        if recorded.is_shared() {
            let empty = if style.language == Language::Pseudo { "_" } else { "-1" };
            let found = match recorded.count() {
                0 => "[]".into(),
                copies => format!("[{}] * {copies}", self.array(&names, empty)),
            };
            code = code.local("found", found, false);
        }
        for local in &mut code.locals {
            local.name = reworded(&self.chessboard, style.language, &local.name);
        }
        let lines = names.open_lines(givens).chain([names.n]);
        code.calls = lines.map(|line| format!("solve({})", names.line_label(line))).collect();
        code
    }

    /// Looks for a queen as well as a mark, since `extra-undo` has wiped the mark by now.
    fn stopped_by(&self, line: MarkedLine, square: Square) -> bool {
        self.is_marked(line, square)
            || self.placed.iter().any(|&queen| self.joins(line, queen, square))
    }

    /// The indices at which one array of marks is true.
    fn marked(&self, names: &Chessboard, line: MarkedLine, language: Language) -> String {
        let (n, coordinates) = (names.n, names.coordinates);
        let index = |square: Square| {
            let numbers = Square::new(
                coordinates.row_number(square.row),
                coordinates.notation.number(square.col),
            );
            let [filled, across] = names.orient(numbers).pair().map(usize::cast_signed);
            let number = match line {
                MarkedLine::Across => return (across, names.place_label(names.orient(square).col)),
                _ if (line == MarkedLine::Sum) != (coordinates.notation == Notation::Chess) => {
                    filled + across
                }
                // The real programs add `n` to `row - col`, to make it an index.
                _ => filled - across + if language == Language::Pseudo { 0 } else { n as isize },
            };
            (number, number.to_string())
        };
        // Every line touches one of three edges.
        let edges =
            (0..n).flat_map(|at| [Square::new(0, at), Square::new(at, 0), Square::new(at, n - 1)]);
        let marked =
            BTreeMap::from_iter(edges.filter(|&square| self.is_marked(line, square)).map(index));
        format!("{{{}}}", Vec::from_iter(marked.into_values()).join(", "))
    }

    /// The column of the queen in each row.
    fn array(&self, names: &Chessboard, empty: &str) -> String {
        let mut cols = vec![empty.to_owned(); names.n];
        for queen in self.placed.iter().map(|&queen| names.orient(queen)) {
            cols[queen.row] = names.place_label(queen.col);
        }
        format!("[{}]", cols.join(", "))
    }
}
