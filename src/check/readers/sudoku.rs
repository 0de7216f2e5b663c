//! Judging another program's sudoku.

use std::sync::Arc;

use crate::check::AnswerReader;
use crate::check::answer_reader::{Flaw, Printed};
use crate::check::log::{Attempt, Logged, Review, review_by_method};
use crate::input::{LogEntry, PrintedRow, lines_of, stacks};
use crate::player::{Explain, Inspect, Move, Player};
use crate::problems::Bug;
use crate::problems::shared::csp::{Assignment, Csp};
use crate::problems::sudoku::{Sudoku, symbol};
use crate::scene::{Grid, Size, Spot, Square};

impl AnswerReader for Sudoku {
    fn answers(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed> {
        let Self { ref givens, shape, .. } = self.with_placed(placed);
        let side = shape.side();
        let rows: Vec<_> =
            rows.iter().flat_map(|row| row.unpacked(|word| word.len() >= side)).collect();
        // `_________` is a row of blanks only beside rows that are written in the same way.
        let is_mixed = |blank| {
            let has_both =
                |text: &str| text.contains(blank) && text.contains(char::is_alphanumeric);
            rows.iter().any(|row| row.text.len() == side && has_both(&row.text))
        };
        let rules = ["_", "."].map(|blank| (!is_mixed(blank)).then(|| blank.repeat(side)));
        let grid_rows: Vec<_> = rows
            .iter()
            .filter(|row| !rules.iter().flatten().any(|rule| *rule == row.text))
            .flat_map(|row| digit_rows(row, side).into_iter().map(move |digits| (&**row, digits)))
            .collect();
        let judge = |rows: &[(&PrintedRow, Vec<usize>)]| {
            let key: Vec<usize> =
                rows.iter().flat_map(|(_, digits)| digits.iter().copied()).collect();
            let kind = if key.contains(&0) { Flaw::Unfinished } else { Flaw::Rule };
            let flaw =
                Flaw::of_height(rows.len(), side).or_else(|| flaw(&key, givens, self).map(kind));
            Printed { lines: lines_of(rows), flaw, key }
        };
        stacks(&grid_rows, side).into_iter().map(judge).collect()
    }

    fn is_start(&self, key: &[usize], placed: &[Move]) -> bool {
        let shows = |grid: &Grid<u8>| {
            grid.cells().iter().map(|&digit| usize::from(digit)).eq(key.iter().copied())
        };
        shows(&self.givens) || shows(&self.with_placed(placed).givens)
    }

    fn review(&self, log: &[LogEntry], bugs: &[Bug]) -> Option<(Review, Box<dyn Player>)> {
        let sudoku = Arc::new(self.clone());
        let solver = |method| Arc::clone(&sudoku).csp(method);
        Some(review_by_method(log, bugs, solver))
    }
}

/// One row of a grid, or all of them, or none.
fn digit_rows(row: &PrintedRow, side: usize) -> Vec<Vec<usize>> {
    let digit = |cell: &String| match cell.as_str() {
        "" | "." | "_" => Some(0),
        _ => cell.parse::<usize>().ok().or_else(|| {
            cell.parse::<char>()
                .ok()?
                .to_digit(36)
                .map(|digit| digit as usize)
                .filter(|&digit| digit <= side)
        }),
    };
    let digits = [side, side * side].into_iter().find_map(|count| {
        row.cells(count)
            .iter()
            .map(digit)
            .collect::<Option<Vec<_>>>()
            .filter(|digits| digits.len() == count)
    });
    // A time such as 0.0031250 has nine characters too.
    let digits = digits.filter(|_| row.label.is_empty() || row.is_list || !row.text.contains('.'));
    digits.unwrap_or_default().chunks(side).map(<[_]>::to_vec).collect()
}

fn flaw(cells: &[usize], givens: &Grid<u8>, sudoku: &Sudoku) -> Option<String> {
    let (shape, name) = (sudoku.shape, |square| sudoku.square_name(square));
    let (size, side) = (shape.grid(), shape.side());
    size.squares()
        .zip(cells)
        .find_map(|(square, &digit)| match usize::from(givens[square]) {
            given @ 1.. if given != digit => {
                Some(format!("It has changed the given {} at {}.", symbol(given), name(square)))
            }
            _ if digit == 0 => Some(format!("It leaves {} blank.", name(square))),
            _ if digit > side => {
                Some(format!("It has {digit} at {}, and digits end at {side}.", name(square)))
            }
            _ => None,
        })
        .or_else(|| {
            size.squares().zip(cells).find_map(|(second, &digit)| {
                let mut twins = size
                    .squares()
                    .zip(cells)
                    .take(size.index(second))
                    .filter(|&(_, &other)| other == digit);
                let (first, unit) = twins
                    .find_map(|(first, _)| Some((first, shape.shared_unit(first, second)?)))?;
                let [first, second] = [first, second].map(name);
                Some(format!("The {}s at {first} and at {second} share a {unit}.", symbol(digit)))
            })
        })
}

impl Logged for Csp {
    const HAS_DIGITS: bool = true;

    fn loops(&self) -> impl Iterator<Item = impl Iterator<Item = Assignment> + Clone> {
        let cells = self.answer();
        let side = cells.len().isqrt();
        let blanks = (0..).zip(cells).filter(|&(_, digit)| digit == 0);
        blanks.map(move |(cell, _)| (0..side).map(move |value| Assignment::new(cell, value)))
    }

    fn square_name(&self, square: Square) -> String {
        let cell = self.choices_at(Spot::Square(square)).pop();
        cell.map(|choice| self.variable_name(choice.variable)).unwrap_or_default()
    }

    fn holds(&self, Attempt { square, digit }: Attempt) -> bool {
        let cells = self.answer();
        let side = cells.len().isqrt();
        let held = cells[Size::new(side, side).index(square)];
        held != 0 && [0, held].contains(&digit)
    }

    fn digit(&self, choice: Assignment) -> usize {
        choice.value + 1
    }
}
