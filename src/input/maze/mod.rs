//! Mazes: the text becomes a grid of symbols, the symbols become walls and marks, and the marks or the shape give the ends.

mod cells;
mod drawing;
mod ends;
mod kinds;
mod legend;
mod sheet;
#[cfg(test)]
mod tests;

use anyhow::Result;

use super::Source;
use crate::scene::{Fences, Grid, Square};
use crate::text::{Coordinates, Notation, listed};
use legend::Legend;
use sheet::Sheet;

/// What the command line says, which counts for more than the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MazeOptions {
    pub start: Option<Square>,
    pub goal: Option<Square>,
    pub wall: Option<char>,
    /// For messages.
    pub notation: Notation,
}

impl MazeOptions {
    /// That the start or the goal cannot be where it is.
    fn misplaced(self, end: &str, square: Square, fault: &str) -> String {
        let (name, first) =
            (Coordinates::on_grid(self.notation).name(square.pair()), self.notation.first());
        format!("the {end}, {name}, is {fault}; rows and columns count from {first}")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MazeMap {
    /// The squares that are solid.
    pub walls: Grid<bool>,
    /// The thin walls between the squares of a `+--+` drawing, which has no solid ones.
    pub fences: Option<Grid<Fences>>,
    pub start: Square,
    /// At least one.
    pub goals: Vec<Square>,
}

impl MazeMap {
    /// Whether no wall, solid or thin, stops the move between two squares that touch.
    #[inline]
    pub(crate) fn can_move(&self, from: Square, to: Square) -> bool {
        let is_fenced = |fences: &Grid<Fences>| {
            let fences = fences[from.min(to)];
            if from.row == to.row { fences.right } else { fences.below }
        };
        !self.walls[to] && !self.fences.as_ref().is_some_and(is_fenced)
    }
}

pub(crate) fn read_maze(source: &Source, options: MazeOptions) -> Result<MazeMap> {
    let sheet = Sheet::read(source, options.wall)?;
    let options = MazeOptions {
        start: options.start.or(sheet.start),
        goal: options.goal.or(sheet.goal),
        ..options
    };
    let size = sheet.size();
    for (end, square) in [("start", options.start), ("goal", options.goal)] {
        if let Some(square) = square.filter(|&square| !size.contains(square)) {
            let fault = format!("outside this {size} maze");
            return Err(source.error(options.misplaced(end, square, &fault)));
        }
    }
    let given = options;
    let options = if sheet.is_drawing { drawing::options_in_blocks(options) } else { options };
    let legend = Legend::of(source, &sheet, options)?;
    let walls =
        Grid::from_fn(sheet.symbols.size(), |square| legend.walls.contains(&sheet.symbols[square]));
    let (start, goals) = ends::find(source, &sheet, &legend, &walls, options)?;
    let blocks = MazeMap { walls, fences: None, start, goals };
    let maze = if sheet.is_drawing { drawing::as_cells(&blocks) } else { blocks };
    let name = |square: Square| Coordinates::on_grid(given.notation).name(square.pair());
    let guessed = [
        ("start", given.start, legend.start, maze.start),
        ("goal", given.goal, legend.goal, maze.goals[0]),
    ]
    .into_iter()
    .filter(|(_, given, mark, _)| {
        given.is_none() && !mark.is_some_and(|mark| "SsEeGg".contains(mark))
    });
    let (choices, flags): (Vec<_>, Vec<_>) = guessed
        .map(|(end, _, _, square)| {
            (format!("{} for the {end}", name(square)), format!("--{end} R,C"))
        })
        .unzip();
    if !choices.is_empty() {
        source.note(format_args!("took {}; change that with {}", listed(choices), listed(flags)));
    }
    Ok(maze)
}
