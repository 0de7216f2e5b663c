//! What every picture of a maze has in common: its walls, and its two ends.

use std::collections::HashSet;

use super::squares::numbers;
use super::tracing::FLOORS;
use crate::player::Inspect;
use crate::problems::shared::path::{Path, SIDES};
use crate::scene::{Grid, Ground, Mark, Scene, Size, Square, Window};

pub(super) struct Plan {
    pub(super) size: Size,
    /// In reading order.
    pub(super) walls: Vec<Square>,
    pub(super) floor: Vec<Square>,
    pub(super) start: Option<Square>,
    pub(super) ends: Vec<Square>,
}

pub(super) fn is_a_maze(path: &Path) -> bool {
    path.start.is_some() && path.headings == &SIDES
}

impl Plan {
    pub(super) fn of<P: Inspect + AsRef<Path>>(start: &P) -> Self {
        let size = start.as_ref().size;
        let mut plan = Self {
            size,
            walls: Vec::new(),
            floor: Vec::new(),
            start: start.as_ref().start,
            ends: Vec::new(),
        };
        if let Scene::Board(board) = start.scene(None, Window::new(size.rows, size.cols)) {
            let is_a_wall = |&square: &Square| {
                board.cell(square).is_some_and(|cell| cell.ground == Ground::Wall)
            };
            let is_an_end =
                |&square: &Square| board.cell(square).is_some_and(|cell| cell.mark == Mark::Given);
            (plan.walls, plan.floor) = size.squares().partition(is_a_wall);
            plan.ends = size.squares().filter(is_an_end).chain(plan.start).collect();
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

    /// Whether `S  E` can be the row of the start, and cannot be two moves from there to a goal.
    pub(super) fn has_both_ends_in_a_row(&self) -> bool {
        let Some(start) = self.start else { return false };
        self.ends.iter().any(|&end| end != start && end.row == start.row)
            && !self.ends.contains(&Square::new(start.row + 1, start.col + 1))
    }

    /// There are none if the `path` has reached one, has jumped, or has entered a wall.
    pub(super) fn goals_one_move_beyond(&self, path: &[[i64; 2]]) -> Vec<Square> {
        let distance = |a: [i64; 2], b: [i64; 2]| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]);
        let goals_at = |moves| {
            let goals = self.ends.iter().copied().filter(|&end| Some(end) != self.start);
            let is_there = |&goal: &Square| {
                path.last().is_some_and(|&last| distance(last, numbers(goal)) == moves)
            };
            Vec::from_iter(goals.filter(is_there))
        };
        let is_a_wall = |at| self.walls.binary_search_by_key(at, |&wall| numbers(wall)).is_ok();
        let is_a_walk = path.windows(2).all(|pair| distance(pair[0], pair[1]) == 1)
            && !path.iter().any(is_a_wall);
        if is_a_walk && goals_at(0).is_empty() { goals_at(1) } else { Vec::new() }
    }

    /// The walls' symbol is no mark, even if it is `*`.
    pub(super) fn without_walls(&self, board: &Grid<String>) -> Grid<String> {
        let wall = self.wall_symbol(|square| &board[square]);
        let kept = |square| Some(&board[square]).filter(|&symbol| Some(symbol) != wall);
        Grid::from_fn(self.size, |square| kept(square).cloned().unwrap_or_default())
    }

    /// The symbol that stands on all the walls and nowhere else.
    pub(super) fn wall_symbol<T: PartialEq>(&self, symbol: impl Fn(Square) -> T) -> Option<T> {
        let wall = symbol(*self.walls.first()?);
        let is_alike = |&square: &Square| symbol(square) == wall;
        (self.walls.iter().all(is_alike) && !self.floor.iter().any(is_alike)).then_some(wall)
    }
}
