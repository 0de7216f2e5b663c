//! Mazes drawn with lines. Each becomes blocks, one for each cell, wall and post, and is read like any other; then the blocks become cells.

use anyhow::Result;

use super::cells::shared_indent;
use super::{MazeMap, MazeOptions};
use crate::input::source::NumberedLine;
use crate::input::{Source, fields, limits};
use crate::scene::{Fences, Grid, Size, Square};

const DASHES: &str = "-─━═";
const BARS: &str = "|│┃║";

/// The blocks and the line of each row of them, or `None` if this is no drawing.
pub(super) fn as_blocks(
    source: &Source,
    lines: &[NumberedLine],
    wall: Option<char>,
) -> Result<Option<(Grid<char>, Vec<usize>)>> {
    let has = |symbols: &str| {
        lines.iter().any(|line| line.text.contains(|symbol| symbols.contains(symbol)))
    };
    if !(has(BARS) || has("+")) || has("#%█") || wall.is_some_and(|wall| !is_stroke(wall)) {
        return Ok(None);
    }
    let indent = shared_indent(lines.iter().map(|line| line.text), &[' ']);
    let text: Vec<Vec<char>> =
        lines.iter().map(|line| line.text[indent..].trim_end().chars().collect()).collect();
    let at =
        |row: usize, col: usize| text.get(row).and_then(|row| row.get(col)).copied().unwrap_or(' ');
    let width = text.iter().map(Vec::len).max().unwrap_or(0);
    let block = |is_wall: bool| if is_wall { '#' } else { ' ' };

    if has("_") && has(BARS) && !has(DASHES) {
        let size = Size::new(text.len() - 1, width / 2);
        let symbol = |Square { row, col }| match (row % 2, col % 2) {
            (0, 0) => '#',
            (0, _) => block(at(row / 2, col) == '_'),
            (_, 0) => block(at(row / 2 + 1, col) == '|'),
            _ => Some(at(row / 2 + 1, col)).filter(|mark| mark.is_alphabetic()).unwrap_or(' '),
        };
        return blocks(source, lines, size, |row| row / 2, symbol);
    }
    let is_upright = |symbol: char| is_stroke(symbol) && !DASHES.contains(symbol);
    let across = text
        .iter()
        .flat_map(|row| (0..).zip(row).filter(|&(_, &symbol)| is_upright(symbol)))
        .fold(0, |pitch, (col, _)| gcd(pitch, col));
    let is_level =
        |row: &[char]| row.iter().any(|&symbol| symbol == '+' || DASHES.contains(symbol));
    let down = (0..)
        .zip(&text)
        .filter(|(_, row)| is_level(row))
        .fold(0, |pitch, (row, _)| gcd(pitch, row));
    // Round posts are not strokes, and may be all that shows the width of a cell.
    let across = (0..)
        .zip(&text[0])
        .filter(|(_, symbol)| "o*.".contains(**symbol))
        .fold(across, |pitch, (col, _)| gcd(pitch, col));
    if across < 2 || down == 1 || !has(DASHES) {
        return Ok(None);
    }
    let (last, bottom) = (text.len() - 1, &text[text.len() - 1]);
    if last == 0
        || !last.is_multiple_of(down)
        || bottom.len() + across < width
        || !bottom.iter().any(|&symbol| DASHES.contains(symbol))
    {
        return Err(source.error_at(
            lines[last].number,
            "the drawing ends without its bottom wall; is it cut short?",
        ));
    }
    let cells = Size::new(last / down, (width - 1) / across);
    let posts = |Square { row, col }| block(row % 2 == 0 && col % 2 == 0);
    let text_row = |row| row / 2 * down + row % 2;
    let Some((mut grid, line_numbers)) = blocks(source, lines, cells, text_row, posts)? else {
        return Ok(None);
    };
    // A block is the first symbol in it. Cells may be far larger than the text, so the text leads.
    let block_at = |index: usize, pitch: usize| index / pitch + index.div_ceil(pitch);
    for (row, symbols) in text.iter().enumerate() {
        for (col, &symbol) in symbols.iter().enumerate() {
            let square = Square::new(block_at(row, down), block_at(col, across));
            if grid.size().contains(square) && grid[square] == ' ' {
                grid[square] = if is_stroke(symbol) { '#' } else { symbol };
            }
        }
    }
    Ok(Some((grid, line_numbers)))
}

fn blocks(
    source: &Source,
    lines: &[NumberedLine],
    cells: Size,
    text_row: impl Fn(usize) -> usize,
    block: impl Fn(Square) -> char,
) -> Result<Option<(Grid<char>, Vec<usize>)>> {
    limits::check_grid(source, cells)?;
    let size = Size::new(2 * cells.rows + 1, 2 * cells.cols + 1);
    let line_numbers = (0..size.rows).map(|row| lines[text_row(row)].number);
    Ok((cells.area() > 0).then(|| (Grid::from_fn(size, block), line_numbers.collect())))
}

pub(super) fn is_stroke(symbol: char) -> bool {
    "+-|".contains(symbol) || fields::is_box_line(symbol)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn block_of(cell: Square) -> Square {
    Square::new(2 * cell.row + 1, 2 * cell.col + 1)
}

pub(super) fn options_in_blocks(options: MazeOptions) -> MazeOptions {
    MazeOptions {
        start: options.start.map(block_of),
        goal: options.goal.map(block_of),
        wall: None,
        ..options
    }
}

pub(super) fn as_cells(blocks: &MazeMap) -> MazeMap {
    let size = Size::new(blocks.walls.size().rows / 2, blocks.walls.size().cols / 2);
    // A gap in the outer wall stands for the cell behind it.
    let cell_of = |block: &Square| {
        Square::new((block.row / 2).min(size.rows - 1), (block.col / 2).min(size.cols - 1))
    };
    let fences = Grid::from_fn(size, |cell| {
        let Square { row, col } = block_of(cell);
        Fences {
            below: blocks.walls[Square::new(row + 1, col)],
            right: blocks.walls[Square::new(row, col + 1)],
        }
    });
    MazeMap {
        walls: Grid::from_fn(size, |cell| blocks.walls[block_of(cell)]),
        fences: Some(fences),
        start: cell_of(&blocks.start),
        goals: blocks.goals.iter().map(cell_of).collect(),
    }
}
