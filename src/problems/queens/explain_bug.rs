//! How a bug shows: where the solver's marks and its queens disagree, in the picture and in words.
//!
//! Squares here are the solver's, until they are shown.

use super::faulty::Fault;
use super::marks::Line;
use super::picture::draw_attack;
use super::rules::Attack;
use super::solver::Queens;
use crate::player::Account;
use crate::problems::Bug;
use crate::scene::{Board, Ground, Mark, Piece, Square};
use crate::search::Event;
use crate::text::counted;

impl<F> Queens<F> {
    /// A line through this square that is marked, although no queen attacks the square.
    fn stale_line(&self, square: Square) -> Option<Line> {
        let marked = Line::ALL.into_iter().find(|&line| self.marks.any(&[line], square));
        marked.filter(|_| Attack::on(square, &self.placed).is_none())
    }

    fn line_name(&self, line: Line) -> &'static str {
        match line {
            Line::Col => self.rules.nouns().1,
            Line::Diff | Line::Sum => "diagonal",
        }
    }

    /// Adds stale and missing marks, and the attacks that the solver has let through.
    pub(crate) fn draw_symptoms(
        &self,
        fault: Fault,
        last: Option<Event<Square>>,
        board: &mut Board,
    ) {
        let open: Vec<usize> = self.rules.open_lines(&self.on_board()).collect();
        let blocked_by = |pruned| Some((pruned, self.stale_line(pruned)?));
        let stale_prune = match last {
            Some(Event::Prune(square)) => blocked_by(square),
            _ => None,
        };
        for shown in board.squares() {
            let square = self.rules.orient(shown);
            let Some(cell) = board.cell_mut(shown).filter(|cell| cell.piece == Piece::None) else {
                continue;
            };
            let is_open = open.contains(&square.row);
            let marked = self.marks.any(fault.checked(), square);
            let attacked = Attack::on(square, &self.placed).is_some();
            if fault.bug == Bug::ShortLoop && square.col == self.rules.n - 1 {
                cell.ground = Ground::Wall;
            } else if is_open && marked != attacked {
                cell.mark = if marked { Mark::Stale } else { Mark::Missing };
            } else if stale_prune.is_some_and(|(pruned, line)| line.joins(pruned, square)) {
                cell.mark = Mark::Stale;
            }
        }

        let queens = self.on_board();
        for (earlier, &queen) in queens.iter().enumerate() {
            let Some((attacker, _)) = Attack::on(queen, &queens[..earlier]) else {
                continue;
            };
            if board.cell(queen).is_some_and(|cell| cell.mark != Mark::Culprit) {
                board.mark(queen, Mark::Failed);
            }
            if last == Some(Event::Solution) || last == Some(Event::Place(self.rules.orient(queen)))
            {
                draw_attack(board, attacker, queen);
            }
        }
    }

    /// Why the solver refuses a square that no queen attacks, if it does.
    pub(crate) fn stale_refusal(&self, square: Square) -> Option<Account<Square>> {
        let line = self.line_name(self.stale_line(square)?);
        let Square { row, col } = self.rules.orient(square);
        let sentence = format!(
            "Row {row}, column {col} is refused: its {line} is marked, but no queen is there."
        );
        Some(Account::new(sentence).because(line, None))
    }

    /// What the faulty solver did. The culprit is a square of the board.
    pub(crate) fn describe_faulty(&self, fault: Fault, event: Event<Square>) -> Account<Square> {
        let queens = self.on_board();
        let shown = event.map(|square| self.rules.orient(square));
        let unexpected = match shown {
            Event::Prune(square) => self.stale_refusal(self.rules.orient(square)),
            Event::Place(square) => illegal_place(fault, square, &queens),
            Event::Solution => illegal_answer(&queens),
            _ => None,
        };
        let mut account = unexpected.unwrap_or_else(|| self.describe_by_the_rules(event));
        if let Some(remark) = self.remark(fault, event) {
            account.sentence = format!("{} {remark}", account.sentence);
        }
        account
    }

    /// What the bug adds to an event that is otherwise as it should be.
    fn remark(&self, fault: Fault, event: Event<Square>) -> Option<String> {
        let (n, col) = (self.rules.n, self.line_name(Line::Col));
        let recorded = fault.recorded;
        Some(match (fault.bug, event) {
            (Bug::SkipUndo, Event::Backtrack(_)) => format!("Its {col} and diagonals stay marked."),
            (Bug::PartialUndo, Event::Backtrack(_)) => {
                "Its row + col diagonal stays marked.".into()
            }
            (Bug::ExtraUndo, Event::Prune(_)) => {
                "The undo runs anyway, and clears marks that this square never set.".into()
            }
            (Bug::SharedSolution, Event::Solution) => {
                "The board itself is recorded, not a copy.".into()
            }
            (Bug::SharedSolution, Event::Place(_) | Event::Backtrack(_)) if recorded > 0 => {
                format!("That also changes {}.", counted(recorded, "recorded answer"))
            }
            (Bug::ShortLoop, Event::Prune(square) | Event::Backtrack(square))
                if square.col + 2 == n =>
            {
                format!("The loop never tries {col} {}.", n - 1)
            }
            _ => return None,
        })
    }
}

fn illegal_place(fault: Fault, square: Square, queens: &[Square]) -> Option<Account<Square>> {
    let (_, earlier) = queens.split_last()?;
    let (attacker, attack) = Attack::on(square, earlier)?;
    let excuse = match fault.bug {
        Bug::OneDiagonal => "is never checked",
        _ => "has lost its mark",
    };
    Some(Account::new(format!(
        "The queen at {attacker} attacks {square}, but that {} {excuse}, so a queen goes there.",
        attack.name()
    )))
}

fn illegal_answer(queens: &[Square]) -> Option<Account<Square>> {
    let (second, first, attack) = Attack::among(queens)?;
    Some(Account::new(format!(
        "The solver reports this board, although the queens at {first} and at {second} share a {}.",
        attack.name()
    )))
}
