//! How a bug shows: where the solver's marks and its queens disagree, in the picture and in words.

use super::marked_line::MarkedLine;
use super::picture::draw_attack;
use super::{Attack, By, FaultyQueens, Queens};
use crate::player::Account;
use crate::problems::Bug;
use crate::scene::{Board, Ground, Mark, Piece, Square};
use crate::search::{Event, Problem};
use crate::text::Notation;

impl FaultyQueens {
    /// A line through this square that is marked, although no queen attacks the square.
    fn stale_line(&self, square: Square) -> Option<MarkedLine> {
        let marked = MarkedLine::ALL.into_iter().find(|&line| self.queens.is_marked(line, square));
        marked.filter(|_| Attack::on(square, &self.queens.placed).is_none())
    }

    /// Adds stale and missing marks, and the squares that the loop never comes to.
    pub(super) fn draw_wrong_marks(&self, last: Option<Event<Square>>, board: &mut Board) {
        let Queens { chessboard, placed, .. } = &self.queens;
        let open: Vec<usize> = chessboard.open_lines(placed).collect();
        let stale_prune = if let Some(Event::Prune(pruned)) = last {
            self.stale_line(pruned).zip(Some(pruned))
        } else {
            None
        };
        for square in board.squares() {
            let Some(cell) = board.cell_mut(square).filter(|cell| cell.piece == Piece::None) else {
                continue;
            };
            let [line, place] = chessboard.orient(square).pair();
            let (marked, attacked) = (!self.allows(square), Attack::on(square, placed).is_some());
            if self.bug == Bug::ShortLoop && place == chessboard.n - 1 {
                cell.ground = Ground::Wall;
            } else if open.contains(&line) && marked != attacked {
                cell.mark = if marked { Mark::Stale } else { Mark::Missing };
            } else if stale_prune
                .is_some_and(|(line, pruned)| self.queens.joins(line, pruned, square))
            {
                cell.mark = Mark::Stale;
            }
        }
    }

    /// Adds the attacks that the solver has let through.
    pub(super) fn draw_missed_attacks(&self, last: Option<Event<Square>>, board: &mut Board) {
        let queens = &self.queens.placed;
        for (earlier, &queen) in queens.iter().enumerate() {
            let Some((attacker, _)) = Attack::on(queen, &queens[..earlier]) else {
                continue;
            };
            if board.cell(queen).is_some_and(|cell| cell.mark != Mark::Culprit) {
                board.mark(queen, Mark::Failed);
            }
            if last == Some(Event::Solution) || last == Some(Event::Place(queen)) {
                draw_attack(board, attacker, queen);
            }
        }
    }

    /// What the solver did, if a correct one would not have.
    pub(super) fn surprise(&self, event: Event<Square>) -> Option<Account<Square>> {
        match event {
            Event::Prune(square) => self.stale_refusal(square),
            Event::Place(square) => illegal_place(self.bug, square, &self.queens),
            Event::Solution => illegal_answer(&self.queens),
            Event::Backtrack(_) | Event::Narrow | Event::Fail => None,
        }
    }

    fn stale_refusal(&self, square: Square) -> Option<Account<Square>> {
        let chessboard = &self.queens.chessboard;
        let attack = match (self.stale_line(square)?, chessboard.by) {
            (MarkedLine::Across, By::Rows) => Attack::Column,
            (MarkedLine::Across, By::Columns) => Attack::Row,
            (MarkedLine::Diff | MarkedLine::Sum, _) => Attack::Diagonal,
        };
        let (square, line) =
            (chessboard.coordinates.opening(square.pair()), chessboard.attack_noun(attack));
        let sentence = format!("{square} is refused: its {line} is marked, but no queen is there.");
        Some(Account::new(sentence).because(attack.name(), None))
    }

    /// What the bug adds to an event that is otherwise as it should be.
    pub(super) fn remark(&self, event: Event<Square>) -> Option<String> {
        let chessboard = &self.queens.chessboard;
        let (n, (_, across)) = (chessboard.n, chessboard.line_nouns());
        Some(match (self.bug, event) {
            (Bug::SkipUndo, Event::Backtrack(_)) => {
                format!("Its {across} and diagonals stay marked.")
            }
            (Bug::PartialUndo, Event::Backtrack(_))
                if chessboard.coordinates.notation == Notation::Chess =>
            {
                "Its rank − file diagonal stays marked.".into()
            }
            (Bug::PartialUndo, Event::Backtrack(_)) => {
                "Its row + col diagonal stays marked.".into()
            }
            (Bug::ExtraUndo, Event::Prune(_)) => {
                "The undo runs anyway, and clears marks that this square never set.".into()
            }
            (Bug::ShortLoop, Event::Prune(square) | Event::Backtrack(square))
                if chessboard.orient(square).col + 2 == n =>
            {
                format!("The loop never tries {}.", chessboard.place_name(n - 1))
            }
            _ => return self.recorded.remark(event, "board"),
        })
    }
}

fn illegal_place(bug: Bug, square: Square, queens: &Queens) -> Option<Account<Square>> {
    let (chessboard, (_, earlier)) = (&queens.chessboard, queens.placed.split_last()?);
    let (attacker, attack) = Attack::on(square, earlier)?;
    let excuse = match bug {
        Bug::OneDiagonal => "is never checked",
        _ => "has lost its mark",
    };
    let [attacker, square] = [attacker, square].map(|square| chessboard.square_name(square));
    Some(Account::new(format!(
        "The queen at {attacker} attacks {square}, but that {} {excuse}, so a queen goes there.",
        chessboard.attack_noun(attack)
    )))
}

fn illegal_answer(queens: &Queens) -> Option<Account<Square>> {
    let clash = queens.chessboard.clash_among(&queens.placed)?;
    Some(Account::new(format!("The solver reports this board, although the queens {clash}.")))
}
