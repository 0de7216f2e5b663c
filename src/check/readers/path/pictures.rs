//! Where a printout shows the maze, whatever its symbols and their spacing.

use std::collections::BTreeSet;

use super::plan::Plan;
use super::tracing::ARROWS;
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
    let spacings = (1..=WIDEST_SQUARE)
        .flat_map(|width| (0..=WIDEST_MARGIN).map(move |margin| Spaced { lines, margin, width }));
    let ranked = |spaced: Spaced| {
        let blank_ends = plan.ends.iter().filter(|&&end| spaced.is_blank(end)).count();
        // A path may leave its goal unmarked, and the maze itself both ends.
        let may_be_one = plan.start.is_some_and(|start| !spaced.is_blank(start))
            || plan.floor.iter().all(|&square| spaced.is_blank(square));
        let picture = may_be_one.then(|| spaced.picture(plan))??;
        let is_pinned = blank_ends == 0 && !plan.walls.is_empty();
        (is_pinned || is_plain(plan, &picture, lines)).then_some((blank_ends, picture))
    };
    let (_, picture) = spacings.filter_map(ranked).min_by_key(|&(blank_ends, _)| blank_ends)?;
    Some(picture)
}

/// Lines with a square at every `width` characters from the `margin` on. The rest is their frame.
struct Spaced<'a> {
    lines: &'a [Vec<char>],
    margin: usize,
    width: usize,
}

impl Spaced<'_> {
    /// The symbol of each square, if the lines show the walls, and have the same frame.
    fn picture(&self, plan: &Plan) -> Option<Grid<char>> {
        let wall = plan.wall_symbol(|square| self.symbol(square));
        if !plan.walls.is_empty() && wall.is_none_or(|wall| wall == ' ') {
            return None;
        }
        let is_a_square = |place: usize| {
            let inward = place.checked_sub(self.margin);
            inward.is_some_and(|at| at % self.width == 0 && at / self.width < plan.size.cols)
        };
        let longest = self.lines.iter().map(Vec::len).max()?;
        let frame = (0..longest).filter(|&place| !is_a_square(place));
        let is_alike =
            |place| (1..plan.size.rows).all(|row| self.at(row, place) == self.at(0, place));
        let picture = (frame.clone().all(is_alike))
            .then(|| Grid::from_fn(plan.size, |square| self.symbol(square)))?;
        // A path's mark in the frame is a square that this spacing has missed.
        let on_the_floor = BTreeSet::from_iter(plan.floor.iter().map(|&square| picture[square]));
        let is_missed = |symbol| symbol != ' ' && on_the_floor.contains(&symbol);
        (!frame.map(|place| self.at(0, place)).any(is_missed)).then_some(picture)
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

/// Without walls and ends to go by, any lines would do. So they must show something, and no more than a floor and a path.
fn is_plain(plan: &Plan, picture: &Grid<char>, lines: &[Vec<char>]) -> bool {
    fillers(plan, picture).len() <= 2
        && !plan.floor.iter().any(|&square| FRAMES.contains(picture[square]))
        && lines.iter().flatten().any(|symbol| !symbol.is_whitespace())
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
