//! What every picture of a maze has in common: its walls, and its two ends.

use std::collections::HashSet;

use super::tracing::FLOORS;
use crate::input::PrintedRow;
use crate::player::Inspect;
use crate::problems::shared::path::Path;
use crate::scene::{Grid, Ground, Mark, Scene, Size, Square, Window};

/// How many characters a square may take, each with the place of its symbol among them.
const SPACINGS: [(usize, usize); 4] = [(1, 0), (2, 0), (2, 1), (3, 1)];

pub(super) struct Plan {
    size: Size,
    walls: Vec<Square>,
    floor: Vec<Square>,
    ends: Vec<Square>,
}

impl Plan {
    pub(super) fn of<P: Inspect + AsRef<Path>>(start: &P) -> Self {
        let size = start.as_ref().size;
        let mut plan = Self { size, walls: Vec::new(), floor: Vec::new(), ends: Vec::new() };
        if let Scene::Board(board) = start.scene(None, Window::new(size.rows, size.cols)) {
            let is_a_wall = |&square: &Square| {
                board.cell(square).is_some_and(|cell| cell.ground == Ground::Wall)
            };
            let is_an_end =
                |&square: &Square| board.cell(square).is_some_and(|cell| cell.mark == Mark::Given);
            (plan.walls, plan.floor) = size.squares().partition(is_a_wall);
            plan.ends = size.squares().filter(is_an_end).chain(start.as_ref().start).collect();
        }
        plan
    }

    /// Whether the `board` is the maze as it was set. The two ends may have symbols of their own.
    pub(super) fn is_all_that_shows_on(&self, board: &Grid<String>) -> bool {
        let symbol = |&square: &Square| board[square].as_str();
        let walls = HashSet::<&str>::from_iter(self.walls.iter().map(symbol));
        let is_an_end = |symbol: &str| ["S", "E", "G"].contains(&symbol);
        let floor =
            HashSet::from_iter(self.floor.iter().map(symbol).filter(|&one| !is_an_end(one)));
        floor.len() <= 1
            && match walls.len() {
                0 => floor.iter().all(|symbol| FLOORS.contains(symbol)),
                1 => walls != floor,
                _ => false,
            }
    }

    /// Whether `S  E` can be the row of the `start`, and cannot be two moves from there to a goal.
    pub(super) fn has_both_ends_in_a_row(&self, start: Square) -> bool {
        self.ends.iter().any(|&end| end != start && end.row == start.row)
            && !self.ends.contains(&Square::new(start.row + 1, start.col + 1))
    }

    /// The walls' symbol is no mark, even if it is `*`.
    pub(super) fn without_walls(&self, board: &Grid<String>) -> Grid<String> {
        let wall = self.wall_symbol(|square| &board[square]);
        let kept = |square| Some(&board[square]).filter(|&symbol| Some(symbol) != wall);
        Grid::from_fn(self.size, |square| kept(square).cloned().unwrap_or_default())
    }

    /// The symbol that stands on all the walls and nowhere else.
    fn wall_symbol<T: PartialEq>(&self, symbol: impl Fn(Square) -> T) -> Option<T> {
        let wall = symbol(*self.walls.first()?);
        let is_alike = |&square: &Square| symbol(square) == wall;
        (self.walls.iter().all(is_alike) && !self.floor.iter().any(is_alike)).then_some(wall)
    }

    /// The `text` with dots for the floor in each picture of the maze, if that changes any.
    /// With spaces for floor, a row may look too short, or like no row at all.
    pub(super) fn redrawn(&self, text: &str) -> Option<String> {
        let lines = PrintedRow::whole_lines(text);
        let lines = Vec::from_iter(lines.iter().map(|line| Vec::from_iter(line.text.chars())));
        let (mut rest, mut redrawn, mut is_changed) = (&lines[..], String::new(), false);
        while let [line, below @ ..] = rest {
            let picture = rest.get(..self.size.rows).and_then(|lines| {
                SPACINGS.into_iter().find_map(|spacing| self.picture_in(lines, spacing))
            });
            let Some(picture) = picture else {
                redrawn.extend(line.iter().chain(&['\n']));
                rest = below;
                continue;
            };
            let has_spaces = picture.cells().contains(&' ');
            is_changed |= has_spaces;
            let usual = |&symbol: &char| match symbol {
                ' ' => ['.', ' '],
                '.' if has_spaces => ['•', ' '],
                _ => [symbol, ' '],
            };
            for row in picture.cells().chunks(self.size.cols) {
                redrawn.extend(row.iter().flat_map(usual).chain(['\n']));
            }
            rest = &rest[self.size.rows..];
        }
        is_changed.then_some(redrawn)
    }

    /// The symbol of each square, if these `lines` show the ends and the walls. Spaces at their ends may be lost.
    fn picture_in(&self, lines: &[Vec<char>], (width, at): (usize, usize)) -> Option<Grid<char>> {
        let symbol =
            |square: Square| *lines[square.row].get(square.col * width + at).unwrap_or(&' ');
        let is_a_row = |line: &Vec<char>| {
            let is_a_square = |place: usize| place % width == at && place / width < self.size.cols;
            line.iter().enumerate().all(|(place, &symbol)| symbol == ' ' || is_a_square(place))
        };
        (self.ends.iter().all(|&end| symbol(end) != ' ')
            && (self.walls.is_empty() || self.wall_symbol(symbol).is_some_and(|wall| wall != ' '))
            && lines.iter().all(is_a_row))
        .then(|| Grid::from_fn(self.size, symbol))
    }
}
