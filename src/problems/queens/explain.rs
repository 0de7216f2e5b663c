//! The plain solver, with a bug or without, for someone who is looking.

use super::faulty::Fault;
use super::rules::{Attack, Rules};
use super::solver::{NoFault, Queens};
use super::{answers, picture, sentences};
use crate::player::{Account, Answer, Code, CodeStyle, Explain, Inspect, Recorded, Saving, Space};
use crate::problems::Method;
use crate::scene::{Scene, Spot, Square, Window};
use crate::search::{Event, Problem};

impl From<NoFault> for Option<Fault> {
    fn from(_: NoFault) -> Self {
        None
    }
}

impl<F> Queens<F> {
    /// The queens as they stand on the board, in the order of placing.
    pub(crate) fn on_board(&self) -> Vec<Square> {
        self.placed.iter().map(|&queen| self.rules.orient(queen)).collect()
    }

    /// What a correct solver would say. The culprit is a square of the board.
    pub(crate) fn describe_by_the_rules(&self, event: Event<Square>) -> Account<Square> {
        let shown = event.map(|square| self.rules.orient(square));
        sentences::describe(&self.rules, &self.on_board(), shown)
    }

    fn blaming_in_own_squares(&self, account: Account<Square>) -> Account<Square> {
        let culprit = account.culprit.map(|culprit| self.rules.orient(culprit));
        Account { culprit, ..account }
    }
}

impl<F: Copy + Into<Option<Fault>>> Explain for Queens<F>
where
    Self: Problem<Choice = Square>,
{
    fn question(&self) -> String {
        sentences::question(&self.rules)
    }

    fn scene(&self, last: Option<Event<Square>>, window: Window) -> Scene {
        let shown = last.map(|event| event.map(|square| self.rules.orient(square)));
        let mut board = picture::board(&self.rules, &self.on_board(), shown, window);
        if let Some(fault) = self.fault.into() {
            self.draw_symptoms(fault, last, &mut board);
        }
        Scene::Board(board)
    }

    fn describe(&self, event: Event<Square>) -> Account<Square> {
        self.blaming_in_own_squares(match self.fault.into() {
            Some(fault) => self.describe_faulty(fault, event),
            None => self.describe_by_the_rules(event),
        })
    }

    fn label(&self, square: Square) -> String {
        square.col.to_string()
    }

    fn spot(&self, square: Square) -> Option<Spot> {
        Some(Spot::Square(self.rules.orient(square)))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Square> {
        spot.square()
            .filter(|square| square.row.max(square.col) < self.rules.n)
            .map(|square| self.rules.orient(square))
            .into_iter()
            .collect()
    }

    fn objection(&self, square: Square) -> Option<Account<Square>> {
        match Attack::on(square, &self.placed) {
            Some(_) => {
                Some(self.blaming_in_own_squares(self.describe_by_the_rules(Event::Prune(square))))
            }
            None => self.stale_refusal(square),
        }
    }

    fn phrase(&self, square: Square) -> String {
        format!("{} {}", self.rules.nouns().1, square.col)
    }

    fn level(&self, _: usize, square: Square) -> String {
        format!("{} {}", &self.rules.nouns().0[..3], square.row)
    }

    fn call(&self, _: usize, entered_by: Option<Square>) -> String {
        let after = entered_by.map_or(0, |queen| queen.row + 1);
        let row = self.rules.open_lines(&self.rules.givens).find(|&row| row >= after);
        format!("solve({})", row.unwrap_or(self.rules.n))
    }
}

impl<F: Copy + Into<Option<Fault>>> Inspect for Queens<F>
where
    Self: Problem<Choice = Square>,
{
    fn take_as_given(&mut self) {
        self.rules = Rules::new(self.rules.n, self.rules.by, &self.on_board()).into();
    }

    fn json(&self, square: Square) -> serde_json::Value {
        let Square { row, col } = self.rules.orient(square);
        [row, col].into()
    }

    fn trace_key(&self, event: Event<Square>) -> Option<u64> {
        // What a faulty solver says depends on all its marks.
        if self.fault.into().is_some() {
            return None;
        }
        let square = event.choice()?;
        let other = match event {
            Event::Prune(_) => Attack::on(square, &self.placed)?.0,
            _ => square,
        };
        Some(
            u32::from_le_bytes(
                [square.row, square.col, other.row, other.col].map(|line| line as u8),
            )
            .into(),
        )
    }

    fn code(&self, last: Option<Event<Square>>, style: CodeStyle) -> Code {
        self.listing(self.fault.into(), last, style)
    }

    fn recorded(&self) -> Recorded {
        let mut recorded =
            Method { bug: self.fault.into().map(|fault| fault.bug), ..Method::PLAIN }.recorded();
        (0..self.fault.into().map_or(0, |fault| fault.recorded)).for_each(|_| recorded.add());
        recorded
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
        Some(sentences::saving(&self.rules, &self.on_board(), self.rules.orient(square)))
    }
}
