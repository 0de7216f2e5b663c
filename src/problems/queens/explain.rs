//! The plain solver, for someone who is looking.

use super::rules::{Attack, LARGEST};
use super::solver::Queens;
use super::{answers, picture, sentences};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Saving, Space};
use crate::scene::{Scene, Spot, Square, Window};
use crate::search::Event;

impl Queens {
    /// The queens as they stand on the board, in the order of placing.
    fn on_board(&self) -> Vec<Square> {
        self.placed
            .iter()
            .map(|&queen| self.rules.orient(queen))
            .collect()
    }
}

impl Explain for Queens {
    fn question(&self) -> String {
        sentences::question(&self.rules)
    }

    fn scene(&self, last: Option<Event<Square>>, window: Window) -> Scene {
        let last = last.map(|event| event.map(|square| self.rules.orient(square)));
        Scene::Board(picture::board(&self.rules, &self.on_board(), last, window))
    }

    fn describe(&self, event: Event<Square>) -> Account<Square> {
        let event = event.map(|square| self.rules.orient(square));
        let account = sentences::describe(&self.rules, &self.on_board(), event);
        Account {
            culprit: account.culprit.map(|culprit| self.rules.orient(culprit)),
            ..account
        }
    }

    fn label(&self, square: Square) -> String {
        square.col.to_string()
    }

    fn spot(&self, square: Square) -> Option<Spot> {
        Some(Spot::Square(self.rules.orient(square)))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Square> {
        spot.square()
            .map(|square| self.rules.orient(square))
            .into_iter()
            .collect()
    }

    fn objection(&self, square: Square) -> Option<Account<Square>> {
        Attack::on(square, &self.placed).map(|_| self.describe(Event::Prune(square)))
    }

    fn phrase(&self, square: Square) -> String {
        format!("{} {}", self.rules.nouns().1, square.col)
    }

    fn json(&self, square: Square) -> serde_json::Value {
        let Square { row, col } = self.rules.orient(square);
        [row, col].into()
    }

    fn level(&self, _: usize, square: Square) -> String {
        format!("{} {}", &self.rules.nouns().0[..3], square.row)
    }

    fn call(&self, _: usize, entered_by: Option<Square>) -> String {
        let after = entered_by.map_or(0, |queen| queen.row + 1);
        let row = self
            .rules
            .open_lines(&self.rules.givens)
            .find(|&row| row >= after);
        format!("solve({})", row.unwrap_or(self.rules.n))
    }

    fn code(&self, last: Option<Event<Square>>, _: CodeStyle) -> Code {
        let square = last.and_then(Event::choice);
        let pruned = square.filter(|_| matches!(last, Some(Event::Prune(_))));
        let set = |name, marks: &[bool], offset: usize, index: fn(Square) -> usize, code: Code| {
            let members = (0..marks.len()).filter(|&line| marks[line]);
            let members: Vec<_> = members
                .map(|line| (line as isize - offset as isize).to_string())
                .collect();
            let blamed = pruned.is_some_and(|square| marks[index(square)]);
            code.local(name, format!("{{{}}}", members.join(", ")), blamed)
        };
        let mut code = Code::parse(include_str!("../../../assets/listings/queens.txt"), &[]);
        code = code.local(
            "row",
            square.map_or(self.next_row(), |square| square.row),
            false,
        );
        if let Some(square) = square {
            code = code.local("col", square.col, false);
        }
        code = set("cols", &self.marks.cols, 0, |square| square.col, code);
        code = set(
            "diffs",
            &self.marks.diffs,
            LARGEST,
            |square| square.row + LARGEST - square.col,
            code,
        );
        set(
            "sums",
            &self.marks.sums,
            0,
            |square| square.row + square.col,
            code,
        )
    }

    fn answer(&self) -> Answer {
        answers::of(self.rules.n, &self.on_board())
    }

    fn space(&self) -> Option<Space> {
        Some(Space {
            values: self.rules.n,
            variables: self.rules.n.saturating_sub(self.placed.len()),
        })
    }

    fn saving(&self, square: Square) -> Option<Saving> {
        Some(sentences::saving(
            &self.rules,
            &self.on_board(),
            self.rules.orient(square),
        ))
    }
}
