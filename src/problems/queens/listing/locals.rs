//! The variables of a listing, with the names and the values that they have in it.

use super::{fitting, oriented};
use crate::player::{Code, CodeStyle, Language, Listing};
use crate::problems::Bug;
use crate::problems::queens::faulty::Fault;
use crate::problems::queens::marks::Line;
use crate::problems::queens::solver::Queens;
use crate::scene::Square;
use crate::search::Event;

impl<F> Queens<F> {
    /// The listing, and its variables just after the `last` event.
    pub(crate) fn listing(
        &self,
        fault: Option<Fault>,
        last: Option<Event<Square>>,
        style: CodeStyle,
    ) -> Code {
        let bug = fault.map(|fault| fault.bug);
        let (mut code, style) = fitting(style, &self.rules, bug);
        let square = last.and_then(Event::choice);
        let pruned = square.filter(|_| matches!(last, Some(Event::Prune(_))));

        code = code.local("row", square.map_or(self.next_row(), |square| square.row), false);
        if let Some(square) = square {
            code = code.local("col", square.col, false);
        }
        if style.listing == Listing::Array {
            // The solver does not read what is left in the rows that it has come back from.
            code = code.local("cols", self.array("_"), pruned.is_some());
        } else {
            let checked = fault.map_or(&Line::ALL[..], Fault::checked);
            for (line, name) in Line::ALL.into_iter().zip(["cols", "diffs", "sums"]) {
                let blamed = checked.contains(&line)
                    && pruned.is_some_and(|square| self.stopped_by(line, square));
                code = code.local(name, self.marked(line, style.language), blamed);
            }
        }
        if let Some(fault) = fault.filter(|fault| fault.bug == Bug::SharedSolution) {
            let empty = if style.language == Language::Pseudo { "_" } else { "-1" };
            let found = match fault.recorded {
                0 => "[]".into(),
                copies => format!("[{}] * {copies}", self.array(empty)),
            };
            code = code.local("found", found, false);
        }
        for local in &mut code.locals {
            local.name = oriented(&self.rules, &local.name);
        }
        code
    }

    /// Looks for a queen as well as a mark, since `extra-undo` has wiped the mark by now.
    fn stopped_by(&self, line: Line, square: Square) -> bool {
        self.marks.any(&[line], square)
            || self.placed.iter().any(|&queen| line.joins(queen, square))
    }

    /// The indices at which one array of marks is true.
    fn marked(&self, line: Line, language: Language) -> String {
        let n = self.rules.n as isize;
        // The real programs add `n` to `row - col`, to make it an index.
        let offset = if line == Line::Diff && language != Language::Pseudo { n } else { 0 };
        let numbers = if line == Line::Diff { 1 - n..n } else { 0..2 * n };
        let marked = numbers.filter(|&number| self.marks.has(line, number));
        let marked: Vec<_> = marked.map(|number| (number + offset).to_string()).collect();
        format!("{{{}}}", marked.join(", "))
    }

    /// The column of the queen in each row.
    fn array(&self, empty: &str) -> String {
        let mut cols = vec![empty.to_owned(); self.rules.n];
        for queen in &self.placed {
            cols[queen.row] = queen.col.to_string();
        }
        format!("[{}]", cols.join(", "))
    }
}
