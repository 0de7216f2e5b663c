//! Where a printout shows the maze, whatever its symbols and their spacing.

use std::collections::BTreeSet;

use super::plan::Plan;
use super::tracing::{ARROWS, MARKS};
use crate::scene::{Grid, Square};

/// In characters. A square of `['S', ' ']` takes five.
const WIDEST_SQUARE: usize = 5;
const WIDEST_MARGIN: usize = 8;

/// What stands round the squares of a list or a table.
const FRAMES: &str = "[]|,'\"";

#[derive(PartialEq)]
pub(super) enum Part<'a> {
    Picture(Grid<char>),
    Line(&'a [char]),
}

/// An empty line may be a picture's first row, or stand above one. `is_late` prefers the latter.
pub(super) fn parts<'a>(plan: &Plan, mut lines: &'a [Vec<char>], is_late: bool) -> Vec<Part<'a>> {
    let picture_atop = |lines: &[Vec<char>]| picture_in(plan, lines.get(..plan.size.rows)?);
    let mut parts = Vec::new();
    while let [line, below @ ..] = lines {
        let is_above_one = || line.iter().all(|&one| one == ' ') && picture_atop(below).is_some();
        let picture = picture_atop(lines).filter(|_| !(is_late && is_above_one()));
        lines = if picture.is_some() { &lines[plan.size.rows..] } else { below };
        parts.push(picture.map_or(Part::Line(line), Part::Picture));
    }
    parts
}

/// Blank squares could as well be a margin, so the spacing that shows most of the ends comes first.
fn picture_in(plan: &Plan, lines: &[Vec<char>]) -> Option<Grid<char>> {
    if lines.iter().flatten().all(|symbol| symbol.is_whitespace()) {
        return None;
    }
    let longest = lines.iter().map(Vec::len).max()?;
    let at_width = |width| {
        (0..=WIDEST_MARGIN).map(move |margin| Spaced { plan, lines, longest, margin, width })
    };
    let pictures = (1..=WIDEST_SQUARE).flat_map(at_width).filter_map(|spaced| spaced.picture());
    pictures.min_by_key(|picture| plan.ends.iter().filter(|&&end| picture[end] == ' ').count())
}

/// Lines with a square at every `width` characters from the `margin` on. The rest is their frame.
struct Spaced<'a> {
    plan: &'a Plan,
    lines: &'a [Vec<char>],
    longest: usize,
    margin: usize,
    width: usize,
}

impl Spaced<'_> {
    /// The symbol of each square, if the lines show the walls, and have the same frame.
    /// The tests that most lines fail come first, since they run for every line of a printout.
    fn picture(&self) -> Option<Grid<char>> {
        let plan = self.plan;
        let is_alike =
            |place| (1..plan.size.rows).all(|row| self.at(row, place) == self.at(0, place));
        let has_walls = !plan.walls.is_empty();
        if plan.walls.iter().any(|&wall| self.is_blank(wall)) || !self.frame().all(is_alike) {
            return None;
        }
        let shows_the_ends = !plan.ends.iter().any(|&end| self.is_blank(end));
        // Without walls and ends to go by, almost any lines would do.
        let is_pinned = has_walls && shows_the_ends;
        if has_walls && plan.wall_symbol(|square| self.symbol(square)).is_none()
            || !is_pinned && !self.is_plain(shows_the_ends)
        {
            return None;
        }
        let picture = Grid::from_fn(plan.size, |square| self.symbol(square));
        // A path's mark in the frame is a square that this spacing has missed.
        let on_the_floor = BTreeSet::from_iter(plan.floor.iter().map(|&square| picture[square]));
        let is_a_border = |symbol| plan.walls.first().is_some_and(|&wall| picture[wall] == symbol);
        let is_missed = |symbol| {
            symbol != ' '
                && !is_a_border(symbol)
                && (MARKS.contains(symbol) || on_the_floor.contains(&symbol))
        };
        let misses_a_square = self.frame().map(|place| self.at(0, place)).any(is_missed);
        (!misses_a_square && (is_pinned || fillers(plan, &picture).len() <= 2)).then_some(picture)
    }

    /// Whether it has a usual frame and usual marks. A path may leave its goal unmarked, unless it
    /// numbers its moves, and the maze itself both ends.
    fn is_plain(&self, shows_the_ends: bool) -> bool {
        let plan = self.plan;
        let is_a_frame = |symbol: char| symbol.is_whitespace() || FRAMES.contains(symbol);
        let shows_the_start = plan.start.is_some_and(|start| !self.is_blank(start));
        let is_usual = |&square: &Square| match self.symbol(square) {
            ' ' => true,
            symbol if !shows_the_start || is_a_frame(symbol) => false,
            symbol if symbol.is_numeric() => shows_the_ends,
            // With no wall among them, letters may as well be moves.
            symbol if symbol.is_alphabetic() && symbol != 'v' && plan.walls.is_empty() => {
                MARKS.contains(symbol) || plan.ends.contains(&square)
            }
            _ => true,
        };
        self.frame().all(|place| is_a_frame(self.at(0, place))) && plan.floor.iter().all(is_usual)
    }

    /// The places in a line that hold no square.
    fn frame(&self) -> impl Iterator<Item = usize> {
        let is_a_square = |inward: usize| {
            inward.is_multiple_of(self.width) && inward / self.width < self.plan.size.cols
        };
        (0..self.longest)
            .filter(move |place| !place.checked_sub(self.margin).is_some_and(is_a_square))
    }

    fn is_blank(&self, square: Square) -> bool {
        self.symbol(square) == ' '
    }

    fn symbol(&self, square: Square) -> char {
        self.at(square.row, self.margin + square.col * self.width)
    }

    /// An editor may have cut the spaces at the end of a line.
    fn at(&self, row: usize, place: usize) -> char {
        *self.lines[row].get(place).unwrap_or(&' ')
    }
}

/// The symbols of the floor and the path, but for those of the ends, arrows, and the numbers of moves.
pub(super) fn fillers(plan: &Plan, picture: &Grid<char>) -> BTreeSet<char> {
    let between = plan.floor.iter().filter(|square| !plan.ends.contains(square));
    let mut symbols = BTreeSet::from_iter(between.map(|&square| picture[square]));
    let is_unique = |symbol| picture.cells().iter().filter(|&&other| other == symbol).count() == 1;
    symbols.retain(|&symbol| {
        !(ARROWS.as_flattened().contains(&symbol) || symbol.is_ascii_digit() && is_unique(symbol))
    });
    symbols
}
