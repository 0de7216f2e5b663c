//! An eleventh problem, from outside the crate: `cargo run --example magic_square`.

use std::ops::RangeInclusive;

use unchoose::{Account, Event, Explain, Problem, Status};
use unchoose::{Board, Cell, Mark, Scene, Size, Square, Window};

/// The rows, columns and diagonals, as places in reading order.
#[rustfmt::skip]
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The numbers written so far, in reading order.
#[derive(Clone, Default)]
struct MagicSquare(Vec<u8>);

impl MagicSquare {
    /// The sum of a line that `number` would complete, if it is not 15.
    fn wrong_sum(&self, number: u8) -> Option<u8> {
        let completed = LINES.iter().filter(|line| line[2] == self.0.len());
        completed.map(|line| self.0[line[0]] + self.0[line[1]] + number).find(|&sum| sum != 15)
    }
}

impl Problem for MagicSquare {
    type Choice = u8;
    type Candidates = RangeInclusive<u8>;

    fn candidates(&self) -> Self::Candidates {
        1..=9
    }
    fn allows(&self, number: u8) -> bool {
        !self.0.contains(&number) && self.wrong_sum(number).is_none()
    }
    fn place(&mut self, number: u8) {
        self.0.push(number);
    }
    fn unplace(&mut self, _: u8) {
        self.0.pop();
    }
    fn status(&self) -> Status {
        if self.0.len() == 9 { Status::Solved } else { Status::Open }
    }
}

impl Explain for MagicSquare {
    fn question(&self) -> String {
        "Write 1 to 9 so that every row, column and diagonal adds up to 15.".into()
    }

    fn label(&self, number: u8) -> String {
        number.to_string()
    }

    fn describe(&self, event: Event<u8>) -> Account<u8> {
        match event {
            Event::Place(number) => Account::new(format!("{number} fits here.")),
            Event::Prune(number) => match self.wrong_sum(number) {
                Some(sum) => Account::new(format!("{number} makes a line add up to {sum}.")),
                None => Account::new(format!("{number} is already used.")),
            },
            Event::Backtrack(number) => Account::new(format!("{number} is rubbed out.")),
            _ => Account::new("Every line adds up to 15."),
        }
    }

    fn scene(&self, last: Option<Event<u8>>, window: Window) -> Scene {
        let cell = |square: Square| {
            let place = 3 * square.row + square.col;
            match (self.0.get(place), last) {
                (Some(n), Some(Event::Solution)) => Cell::text(n, Mark::Solved),
                (Some(n), Some(Event::Place(new))) if *n == new => Cell::text(n, Mark::Latest),
                (Some(n), _) => Cell::text(n, Mark::Placed),
                (None, Some(Event::Prune(n))) if place == self.0.len() => {
                    Cell::text(n, Mark::Refused)
                }
                (None, _) => Cell::default(),
            }
        };
        Scene::Board(Board::new(Size::new(3, 3), window, None, cell))
    }
}

fn main() -> std::io::Result<()> {
    unchoose::visualize("Magic square", MagicSquare::default())
}
