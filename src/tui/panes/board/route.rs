//! The line of a path, from the middle of each square to the middle of the next.

use std::collections::BTreeMap;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::scene::{Board, Cell, Line, Mark, Piece, Square};
use crate::theme::{Accent, sign};
use crate::tui::canvas::Canvas;
use crate::tui::skin::colour;

/// Up, down, left and right, as columns and rows of the screen.
const SIDES: [(i16, i16); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
/// By the sides that meet, one bit each.
const JOINTS: [char; 16] =
    [' ', '┃', '┃', '┃', '━', '┛', '┓', '┫', '━', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

/// For each of the [`SIDES`] of a square, the mark of the move that crosses it. Then the same for
/// its corners: top left, bottom right, top right and bottom left.
pub(super) type Arms = [Option<Mark>; 8];

/// The squares in view that moves pass through.
pub(super) fn arms(board: &Board) -> BTreeMap<Square, Arms> {
    let mut arms = BTreeMap::<Square, Arms>::new();
    for line in board.lines.iter().filter(|line| is_drawn(line)) {
        let mut here = line.from;
        while here != line.to {
            let (next, side) = towards(here, line);
            for (square, side) in [(here, side), (next, side ^ 1)] {
                if board.cell(square).is_some() {
                    arms.entry(square).or_default()[side] = Some(line.mark);
                }
            }
            here = next;
        }
    }
    arms
}

/// Jumps cross each other, so of those only the one that this step is about is drawn.
fn is_drawn(line: &Line) -> bool {
    let is_jump =
        line.from.row != line.to.row && line.from.col != line.to.col && !is_diagonal(line);
    match line.mark {
        Mark::Culprit => false,
        Mark::Placed | Mark::Solved => !is_jump,
        _ => true,
    }
}

fn is_diagonal(Line { from, to, .. }: &Line) -> bool {
    from.row.abs_diff(to.row) == 1 && from.col.abs_diff(to.col) == 1
}

/// The next square of a move, longer leg first, and the side that leads to it.
fn towards(Square { row, col }: Square, line @ Line { from, to, .. }: &Line) -> (Square, usize) {
    if is_diagonal(line) {
        let (is_down, is_right) = (row < to.row, col < to.col);
        return (*to, 4 + 2 * usize::from(is_down != is_right) + usize::from(is_down));
    }
    let is_tall = from.row.abs_diff(to.row) > from.col.abs_diff(to.col);
    let goes_upright = col == to.col || is_tall && row != to.row;
    match (goes_upright, row < to.row, col < to.col) {
        (true, false, _) => (Square::new(row - 1, col), 0),
        (true, true, _) => (Square::new(row + 1, col), 1),
        (false, _, false) => (Square::new(row, col - 1), 2),
        (false, _, true) => (Square::new(row, col + 1), 3),
    }
}

/// Draws the arms of a square up to what it shows, and out over the `gap` to its neighbours.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, gap: u16, cell: &Cell, arms: Arms) {
    let is_bare = cell.piece == Piece::None && sign(cell.mark).is_none() && cell.note.is_none();
    let middle = Position::new(
        area.x + area.width.saturating_sub(1) / 2,
        area.y + area.height.saturating_sub(1) / 2,
    );
    let mut taken = Rect::new(middle.x, middle.y, 1, 1);
    if !is_bare {
        taken = taken.union(contents(canvas, area));
    }
    let lengths = [
        middle.y - area.y,
        area.bottom().saturating_sub(middle.y + 1),
        middle.x - area.x,
        area.right().saturating_sub(middle.x + 1),
    ];
    let (mut joint, mut joint_style) = (0, Style::new());
    for (corner, mark) in arms[SIDES.len()..].iter().enumerate() {
        let Some(mark) = *mark else { continue };
        let x = if [0, 3].contains(&corner) { area.x } else { area.right().saturating_sub(1) };
        let y = if corner % 2 == 0 { area.y } else { area.bottom().saturating_sub(1) };
        if is_blank(canvas, Position::new(x, y)) {
            canvas.glyph(x, y, if corner < 2 { '▚' } else { '▞' }, ink(canvas, cell, mark));
        }
    }
    for (side, mark) in arms.into_iter().enumerate().take(SIDES.len()) {
        let Some(mark) = mark else {
            continue;
        };
        let (style, (right, down)) = (ink(canvas, cell, mark), SIDES[side]);
        (joint, joint_style) = (joint | 1 << side, style);
        // A refused move may have been stopped by what is in the gap.
        let gap = if mark == Mark::Refused { 0 } else { gap };
        for distance in 1..=(lengths[side] + gap) as i16 {
            let x = middle.x.saturating_add_signed(right * distance);
            let y = middle.y.saturating_add_signed(down * distance);
            // Large letters reach the edge, and a path must still show which way it leaves them.
            let at = Position::new(x, y);
            let is_free_edge = distance as u16 == lengths[side] && is_blank(canvas, at);
            if is_free_edge || !taken.contains(at) {
                canvas.glyph(x, y, JOINTS[1 << side], style);
            }
        }
    }
    if is_bare {
        canvas.glyph(middle.x, middle.y, JOINTS[joint], joint_style);
    }
}

/// The box round the piece or sign that has been drawn in `area`.
fn contents(canvas: &Canvas, area: Rect) -> Rect {
    let cells = area.positions().filter(|&at| !is_blank(canvas, at));
    let boxes = cells.map(|at| Rect::new(at.x, at.y, 1, 1));
    boxes.reduce(Rect::union).unwrap_or(area)
}

fn is_blank(canvas: &Canvas, at: Position) -> bool {
    let symbol = canvas.buffer.cell(at).map(|cell| cell.symbol());
    matches!(symbol, Some(" " | "░"))
}

fn ink(canvas: &Canvas, cell: &Cell, mark: Mark) -> Style {
    let Some(palette) = canvas.skin.palette else {
        return Style::new();
    };
    Style::new().fg(colour(match (Accent::filling(cell.mark), mark) {
        (Some(accent), _) => palette.accent(accent).ink(),
        (None, Mark::Refused | Mark::Lifted) => palette.cross,
        (None, _) => palette.pen,
    }))
}
