//! Where the path starts and ends: as the options say, else as the marks say, else by the shape of the maze.

use anyhow::Result;

use super::{Legend, MazeOptions, Sheet};
use crate::input::Source;
use crate::scene::{Grid, Size, Square};

pub(super) fn find(
    source: &Source,
    sheet: &Sheet,
    legend: &Legend,
    walls: &Grid<bool>,
    options: MazeOptions,
) -> Result<(Square, Vec<Square>)> {
    let size = walls.size();
    let marked = |given: Option<Square>, mark: Option<char>| match given {
        Some(square) => vec![square],
        None => size.squares().filter(|&square| Some(sheet.symbols[square]) == mark).collect(),
    };
    let (starts, mut goals) =
        (marked(options.start, legend.start), marked(options.goal, legend.goal));
    if let [_, second, ..] = starts[..] {
        return Err(source.error_at(
            sheet.lines[second.row],
            "found a second start; keep one, or choose with --start ROW,COLUMN",
        ));
    }
    for (end, square) in [("start", options.start), ("goal", options.goal)] {
        if let Some(square) = square.filter(|&square| walls[square]) {
            return Err(
                source.error_at(sheet.lines[square.row], options.misplaced(end, square, "a wall"))
            );
        }
    }
    let missing = |end: &str, mark: char| {
        source.error(format!(
            "cannot tell where the {end} is; mark it {mark}, or give --{end} ROW,COLUMN"
        ))
    };
    let gaps = gaps(walls);
    let other_gap = |taken: &[Square]| {
        let is_free = |gap: &&Vec<Square>| !taken.iter().any(|square| gap.contains(square));
        match Vec::from_iter(gaps.iter().filter(is_free))[..] {
            [gap] if walls[Square::default()] => gap.iter().min().copied(),
            _ => None,
        }
    };
    let usual = usual_ends(walls, &gaps);
    let start = starts
        .first()
        .copied()
        .or_else(|| other_gap(&goals[..goals.len().min(2)]).filter(|_| !goals.is_empty()))
        .or(usual.map(|(start, _)| start));
    let start = start.ok_or_else(|| missing("start", 'S'))?;
    if goals.is_empty() {
        // Where the start is marked and the goal is not, the goal may have been cut off.
        let unmarked = usual.map(|(_, goal)| goal).filter(|_| legend.start.is_none());
        goals.push(other_gap(&[start]).or(unmarked).ok_or_else(|| missing("goal", 'E'))?);
    }
    Ok((start, goals))
}

/// From the top left to the bottom right, or between the two gaps in the outer wall.
fn usual_ends(walls: &Grid<bool>, gaps: &[Vec<Square>]) -> Option<(Square, Square)> {
    let size = walls.size();
    let (first, last) = (Square::default(), size.square(size.area() - 1));
    match gaps {
        _ if !walls[first] && !walls[last] => Some((first, last)),
        [a, b] if walls[first] || a.len() + b.len() == 2 => {
            let (a, b) = (*a.iter().min()?, *b.iter().min()?);
            Some((a.min(b), a.max(b)))
        }
        [] => size
            .squares()
            .find(|&square| !walls[square])
            .zip(size.squares().filter(|&square| !walls[square]).last()),
        // A goal that is blocked makes a maze without a path.
        _ => (!walls[first]).then_some((first, last)),
    }
}

/// Once round the edge, clockwise from the top left.
pub(super) fn border(size: Size) -> impl Iterator<Item = Square> {
    let (bottom, right) = (size.rows - 1, size.cols - 1);
    let top_side = (0..=right).map(|col| Square::new(0, col));
    let right_side = (1..=bottom).map(move |row| Square::new(row, right));
    let bottom_side = (0..right).rev().map(move |col| Square::new(bottom, col));
    top_side
        .chain(right_side)
        .chain(bottom_side)
        .chain((1..bottom).rev().map(|row| Square::new(row, 0)))
}

/// The open stretches of the edge.
fn gaps(walls: &Grid<bool>) -> Vec<Vec<Square>> {
    let edge: Vec<Square> = border(walls.size()).collect();
    edge.split(|&square| walls[square]).filter(|gap| !gap.is_empty()).map(<[_]>::to_vec).collect()
}
