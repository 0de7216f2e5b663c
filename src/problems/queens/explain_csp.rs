//! The plain solver's words and picture, with what the core knows laid over them.

use super::names::in_code;
use super::{By, Chessboard};
use crate::player::Answer;
use crate::problems::queens::{answers, picture, sentences};
use crate::problems::shared::csp::{Assignment, ExplainCsp, Moment, Nouns};
use crate::scene::{Ground, Line, Mark, PencilMark, Scene, Spot, Square, Window};
use crate::search::Event;

impl ExplainCsp for Chessboard {
    fn nouns(&self) -> Nouns {
        let (variable, along) = self.line_nouns();
        let plurals = ["rows", "columns", "ranks", "files"];
        let variables =
            plurals.into_iter().find(|plural| plural.starts_with(variable)).unwrap_or(variable);
        Nouns { variable, variables, value: "square", in_code: [variable, along].map(in_code) }
    }

    fn name(&self, line: usize) -> String {
        format!("{} {}", self.line_nouns().0, self.line_label(line))
    }

    fn in_code(&self, line: usize) -> String {
        self.line_label(line)
    }

    fn symbol(&self, along: usize) -> String {
        self.place_label(along)
    }

    fn phrase(&self, along: usize) -> String {
        self.place_name(along)
    }

    fn question(&self) -> String {
        sentences::question(self)
    }

    fn placing(&self, choice: Assignment) -> String {
        format!("A queen goes to {}", self.square_name(self.square(choice)))
    }

    fn lifting(&self, choice: Assignment) -> String {
        sentences::describe(self, &[], Event::Backtrack(self.square(choice))).sentence
    }

    fn solved(&self) -> String {
        sentences::describe(self, &[], Event::Solution).sentence
    }

    fn conflict(&self, choice: Assignment, culprit: Assignment) -> (&'static str, String) {
        let account =
            sentences::describe(self, &[self.square(culprit)], Event::Prune(self.square(choice)));
        (account.reason.unwrap_or_default(), account.sentence)
    }

    fn scene(&self, moment: &Moment, window: Window) -> Scene {
        let queens: Vec<_> = moment.placed().into_iter().map(|queen| self.square(queen)).collect();
        let last = moment.last.map(|event| event.map(|choice| self.square(choice)));
        let mut board = picture::board(self, &queens, last, window);
        for square in board.squares() {
            let choice = self.assignment(square);
            let Some(cell) = board.cell_mut(square) else {
                continue;
            };
            let mark = moment.mark(choice.variable);
            if queens.contains(&square) {
                cell.mark = if cell.mark == Mark::Culprit { cell.mark } else { mark };
            } else if moment.is_open(choice.variable) && cell.mark == Mark::None {
                let pencil = moment.pencil(choice);
                let is_ruled_out = pencil != PencilMark::Left;
                cell.ground = if is_ruled_out { Ground::Shaded } else { Ground::Plain };
                cell.mark = match (mark, pencil) {
                    (Mark::Failed, _) => Mark::Failed,
                    (Mark::Narrowed, PencilMark::JustRemoved) => Mark::Narrowed,
                    _ => Mark::None,
                };
            }
        }
        if last == Some(Event::Fail) {
            board.lines.extend(moment.conflicts().iter().map(|&(one, other)| Line {
                from: self.square(other),
                to: self.square(one),
                mark: Mark::Culprit,
            }));
        }
        for (choice, score) in moment.scores() {
            if let Some(cell) = board.cell_mut(self.square(choice)) {
                cell.note = Some(score.to_string());
            }
        }
        let counts = (0..self.n).filter_map(|line| Some((line, moment.count(line)?.to_string())));
        match self.by {
            By::Rows => board.row_notes.extend(counts),
            By::Columns => board.col_notes.extend(counts),
        }
        Scene::Board(board)
    }

    fn spot(&self, choice: Assignment) -> Spot {
        Spot::Square(self.square(choice))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Assignment> {
        let on_board = spot.square().filter(|square| square.row.max(square.col) < self.n);
        Vec::from_iter(on_board.map(|square| self.assignment(square)))
    }

    fn json(&self, choice: Assignment) -> serde_json::Value {
        let Square { row, col } = self.square(choice);
        [row, col].into()
    }

    fn answer(&self, values: &[Option<usize>]) -> Answer {
        let queens = values
            .iter()
            .enumerate()
            .filter_map(|(line, &along)| Some(self.square(Assignment::new(line, along?))));
        answers::of(self.n, &queens.collect::<Vec<_>>())
    }
}
