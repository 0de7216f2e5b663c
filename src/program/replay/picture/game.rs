//! Queens and sudokus.

use super::StepView;
use crate::problems::queens::Attack;
use crate::problems::sudoku::{Shape, symbol};
use crate::program::board::{Game, GameBoard, Placement};
use crate::scene::{Board, Cell, Line, Mark, Pattern, Piece, Size, Square};
use crate::search::Event;

impl StepView<'_> {
    pub(super) fn game(&self, game: &GameBoard, tried: Option<(Square, usize)>) -> Board {
        let run = self.run;
        let pieces = game.placements(run, self.now, self.depth, self.at.moment);
        let givens = game.at_start(run, run.call(self.now).outermost);
        let is = |piece: &Placement| Some((piece.square, piece.digit)) == tried;
        let cell = |digit, mark| {
            if game.game == Game::Queens {
                Cell::new(Piece::Queen, mark)
            } else {
                Cell::text(symbol(digit), mark)
            }
        };
        let focus = tried.map(|(square, _)| square);
        let mut board =
            Board::new(Size::new(game.side, game.side), self.window, focus, |square| match pieces
                .iter()
                .find(|piece| piece.square == square)
            {
                Some(piece)
                    if game.game == Game::Sudoku
                        && givens
                            .iter()
                            .any(|given| (given.square, given.digit) == (square, piece.digit)) =>
                {
                    cell(piece.digit, Mark::Given)
                }
                Some(piece) => cell(
                    piece.digit,
                    self.mark(
                        &piece.slot,
                        is(piece) && !matches!(self.last, Some(Event::Backtrack(_))),
                    ),
                ),
                None => Cell::default(),
            });
        board.focus = focus;
        if game.game == Game::Sudoku {
            board.pattern = Pattern::Boxes(Shape::of_side(game.side).boxes);
        }
        let Some((square, digit)) = tried else { return board };
        let passing = match self.last {
            Some(Event::Prune(_)) => Mark::Refused,
            Some(Event::Backtrack(_)) if !pieces.iter().any(is) => Mark::Lifted,
            _ => return board,
        };
        if let Some(place) = board.cell_mut(square).filter(|place| {
            place.piece == Piece::None || passing == Mark::Refused && place.mark != Mark::Given
        }) {
            *place = cell(digit, passing);
        }
        let others = Vec::from_iter(
            pieces.iter().map(|piece| piece.square).filter(|&other| other != square),
        );
        if let Some((culprit, _)) = Attack::on(square, &others)
            .filter(|_| passing == Mark::Refused && game.game == Game::Queens)
        {
            if board.cell(culprit).is_some_and(|cell| cell.mark != Mark::Stale) {
                board.mark(culprit, Mark::Culprit);
            }
            board.lines.push(Line { from: culprit, to: square, mark: Mark::Culprit });
        }
        board
    }
}
