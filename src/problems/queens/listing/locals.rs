//! The variables of a listing, with the names and the values that they have in it.

use std::collections::BTreeSet;

use super::{fitting, oriented};
use crate::player::{Code, CodeStyle, Language, Listing, Recorded};
use crate::problems::Bug;
use crate::problems::queens::Queens;
use crate::problems::queens::marked_line::MarkedLine;
use crate::scene::Square;
use crate::search::Event;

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
        let square = last.and_then(Event::choice);
        let pruned = square.filter(|_| matches!(last, Some(Event::Prune(_))));

        let in_code = square.map(|square| self.chessboard.orient(square));
        code = code.local("row", in_code.map_or(self.next_line(), |square| square.row), false);
        code = code.local_if("col", in_code.map(|square| square.col));
        if style.listing == Listing::Array {
            // The solver does not read what is left in the rows that it has come back from.
            code = code.local("cols", self.array("_"), pruned.is_some());
        } else {
            let checked = MarkedLine::checked_with(bug);
            for (line, name) in MarkedLine::ALL.into_iter().zip(["cols", "diffs", "sums"]) {
                let blamed = checked.contains(&line)
                    && pruned.is_some_and(|square| self.stopped_by(line, square));
                code = code.local(name, self.marked(line, style.language), blamed);
            }
        }
        if recorded.is_shared() {
            let empty = if style.language == Language::Pseudo { "_" } else { "-1" };
            let found = match recorded.count() {
                0 => "[]".into(),
                copies => format!("[{}] * {copies}", self.array(empty)),
            };
            code = code.local("found", found, false);
        }
        for local in &mut code.locals {
            local.name = oriented(&self.chessboard, &local.name);
        }
        code
    }

    /// Looks for a queen as well as a mark, since `extra-undo` has wiped the mark by now.
    fn stopped_by(&self, line: MarkedLine, square: Square) -> bool {
        self.is_marked(line, square)
            || self.placed.iter().any(|&queen| self.joins(line, queen, square))
    }

    /// The indices at which one array of marks is true.
    fn marked(&self, line: MarkedLine, language: Language) -> String {
        let n = self.chessboard.n;
        // The real programs add `n` to `row - col`, to make it an index.
        let offset =
            if line == MarkedLine::Diff && language != Language::Pseudo { n as isize } else { 0 };
        // Every line touches one of three edges.
        let edges =
            (0..n).flat_map(|at| [Square::new(0, at), Square::new(at, 0), Square::new(at, n - 1)]);
        let marked = edges
            .filter(|&square| self.is_marked(line, square))
            .map(|square| self.number_of(line, square));
        let marked = Vec::from_iter(
            BTreeSet::from_iter(marked).iter().map(|number| (number + offset).to_string()),
        );
        format!("{{{}}}", marked.join(", "))
    }

    /// The column of the queen in each row.
    fn array(&self, empty: &str) -> String {
        let mut cols = vec![empty.to_owned(); self.chessboard.n];
        for queen in self.placed.iter().map(|&queen| self.chessboard.orient(queen)) {
            cols[queen.row] = queen.col.to_string();
        }
        format!("[{}]", cols.join(", "))
    }
}
