//! What every picture of a maze has in common: its walls, and its two ends.

use std::collections::HashSet;

use super::tracing::FLOORS;
use crate::input::PrintedRow;
use crate::player::Inspect;
use crate::problems::shared::path::Path;
use crate::scene::{Grid, Ground, Mark, Scene, Size, Square, Window};

/// In characters. A square of `['S', ' ']` takes five.
const WIDEST_SQUARE: usize = 5;
const WIDEST_MARGIN: usize = 8;

/// For a path whose own mark is needed for the walls or the floor.
const OTHER_MARK: char = '•';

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

    /// The `text` with `#` for the walls and `.` for spaces in each picture of the maze, if that changes any.
    /// A row of spaces looks like no row, one of `W` like moves to the west, and one of `*` like a path.
    pub(super) fn redrawn(&self, text: &str) -> Option<String> {
        let lines = PrintedRow::whole_lines(text);
        let lines = Vec::from_iter(lines.iter().map(|line| Vec::from_iter(line.text.chars())));
        let (mut rest, mut redrawn, mut is_changed) = (&lines[..], String::new(), false);
        while let [line, below @ ..] = rest {
            let picture = rest.get(..self.size.rows).and_then(|lines| {
                let at_width = |width| {
                    (0..=WIDEST_MARGIN).find_map(|margin| self.picture_in(lines, margin, width))
                };
                (1..=WIDEST_SQUARE).find_map(at_width)
            });
            let Some(picture) = picture else {
                // Outside a picture, a line of spaces is no row.
                let is_spaces = line.last() == Some(&' ') && line.iter().all(|&one| one == ' ');
                is_changed |= is_spaces;
                redrawn.extend(line.iter().filter(|_| !is_spaces).chain(&['\n']));
                rest = below;
                continue;
            };
            let has_spaces = picture.cells().contains(&' ');
            let wall = picture[self.walls[0]];
            is_changed |= has_spaces || wall != '#';
            let usual = |&symbol: &char| match symbol {
                _ if symbol == wall => ['#', ' '],
                ' ' => ['.', ' '],
                '#' => [OTHER_MARK, ' '],
                '.' if has_spaces => [OTHER_MARK, ' '],
                _ => [symbol, ' '],
            };
            for row in picture.cells().chunks(self.size.cols) {
                redrawn.extend(row.iter().flat_map(usual).chain(['\n']));
            }
            rest = &rest[self.size.rows..];
        }
        is_changed.then_some(redrawn)
    }

    /// The symbol of each square, if these `lines` show the walls and the ends, and differ only in their squares.
    fn picture_in(&self, lines: &[Vec<char>], margin: usize, width: usize) -> Option<Grid<char>> {
        // An editor may have cut the spaces at the end of a line.
        let at = |line: &[char], place: usize| *line.get(place).unwrap_or(&' ');
        let symbol = |square: Square| at(&lines[square.row], margin + square.col * width);
        let is_a_square = |place: usize| {
            let inward = place.checked_sub(margin);
            inward.is_some_and(|inward| inward % width == 0 && inward / width < self.size.cols)
        };
        let are_alike = |pair: &[Vec<char>]| {
            (0..pair[0].len().max(pair[1].len()))
                .all(|place| is_a_square(place) || at(&pair[0], place) == at(&pair[1], place))
        };
        (self.ends.iter().all(|&end| symbol(end) != ' ')
            && self.wall_symbol(symbol).is_some_and(|wall| wall != ' ')
            && lines.windows(2).all(are_alike))
        .then(|| Grid::from_fn(self.size, symbol))
    }
}
