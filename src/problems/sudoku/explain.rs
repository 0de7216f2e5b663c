//! What is said about a sudoku.

use super::answers::symbol;
use super::rules::Sudoku;
use super::{givens, picture};
use crate::player::{Answer, Code, Language};
use crate::problems::Method;
use crate::problems::shared::csp::{Assignment, ExplainCsp, Moment, Nouns};
use crate::problems::shared::programs::{Programs, cut};
use crate::scene::{Scene, Spot, Square, Window};
use crate::text::counted;

pub(super) const PROGRAMS: Programs = Programs(&[
    (Language::Python, include_str!("../../../assets/listings/sudoku/sudoku.py")),
    (Language::Java, include_str!("../../../assets/listings/sudoku/Sudoku.java")),
]);

impl ExplainCsp for Sudoku {
    fn nouns(&self) -> Nouns {
        Nouns { variable: "cell", variables: "cells", value: "digit", in_code: ["cell", "digit"] }
    }

    fn name(&self, cell: usize) -> String {
        self.square_name(self.square(cell))
    }

    fn in_code(&self, cell: usize) -> String {
        self.short_name(self.square(cell))
    }

    fn symbol(&self, value: usize) -> String {
        symbol(value + 1).into()
    }

    fn phrase(&self, value: usize) -> String {
        format!("digit {}", self.symbol(value))
    }

    fn question(&self) -> String {
        givens::clash(self).unwrap_or_else(|| {
            let blanks = counted(
                (self.shape.grid().area() - self.given_digits().len()) as u64,
                "empty cell",
            );
            format!(
                "Fill the {blanks} so that each row, column and box holds 1 to {} once.",
                symbol(self.shape.side())
            )
        })
    }

    fn placing(&self, choice: Assignment) -> String {
        format!("Digit {} goes in {}", self.symbol(choice.value), self.name(choice.variable))
    }

    fn lifting(&self, choice: Assignment) -> String {
        format!("The {} at {} is erased.", self.symbol(choice.value), self.name(choice.variable))
    }

    fn solved(&self) -> String {
        "Every cell is filled, and no row, column or box repeats a digit.".into()
    }

    fn conflict(&self, choice: Assignment, culprit: Assignment) -> (&'static str, String) {
        let (here, there) = (self.square(choice.variable), self.square(culprit.variable));
        let unit = self.shape.shared_unit(here, there).unwrap_or_default();
        let given = if self.givens[there] == 0 { "" } else { "given " };
        let digit = self.symbol(choice.value);
        let [here, there] = [here, there].map(|square| self.square_name(square));
        (
            unit,
            format!(
                "Digit {digit} cannot go in {here}: the {given}{digit} at {there} is in the same {unit}."
            ),
        )
    }

    fn program(
        &self,
        language: Language,
        method: Method,
        cell: Option<usize>,
        value: Option<usize>,
    ) -> Option<Code> {
        let square = cell.map(|cell| self.square(cell));
        let code = cut(&PROGRAMS.text(language)?, "plain", language, method, &[]);
        Some(
            code.local_if("row", square.map(|square| square.row))
                .local_if("col", square.map(|square| square.col))
                .local_if("digit", value.map(|value| value + 1)),
        )
    }

    fn scene(&self, moment: &Moment, window: Window) -> Scene {
        Scene::Board(picture::board(self, moment, window))
    }

    fn spot(&self, choice: Assignment) -> Spot {
        Spot::Square(self.square(choice.variable))
    }

    fn choices_at(&self, spot: Spot) -> Vec<Assignment> {
        let size = self.shape.grid();
        let square = spot.square().filter(|&square| size.contains(square));
        square.map_or_else(Vec::new, |square| {
            Assignment::all(size.index(square), self.shape.side()).collect()
        })
    }

    fn json(&self, choice: Assignment) -> serde_json::Value {
        let Square { row, col } = self.square(choice.variable);
        [row, col, choice.value + 1].into()
    }

    fn answer(&self, values: &[Option<usize>]) -> Answer {
        values.iter().map(|value| value.map_or(0, |value| value + 1)).collect()
    }
}
