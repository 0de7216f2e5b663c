//! The lines of a board that is ruled into boxes: heavy between boxes, and light between squares
//! where there is room.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::scene::{Board, Cell, Size};
use crate::tui::canvas::Canvas;
use crate::tui::panes::cell;
use crate::tui::skin::colour;

/// By default, no lines at all.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Ruling {
    /// Between columns.
    pub(super) across: Lines,
    /// Between rows.
    pub(super) down: Lines,
}

/// The lines that one direction of a board meets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Lines {
    /// There is one after every so many squares, or none for 0.
    every: usize,
    /// The length of a box.
    heavy_every: usize,
}

impl Lines {
    /// The columns or rows of the screen from the first square in view to the start of this one.
    pub(super) fn offset(self, view: Range<usize>, index: usize, square: u16) -> u16 {
        let lines = (view.start..=index).filter(|&edge| self.has_line(edge)).count();
        (index - view.start) as u16 * square + lines as u16
    }

    /// The most room that so many squares can take with their lines.
    pub(super) fn span(self, squares: usize, square: usize) -> usize {
        squares * square + squares.checked_div(self.every).map_or(0, |lines| lines + 1)
    }

    /// How many squares of `length` fit in `room`.
    pub(super) fn fitting(self, length: usize, square: usize, room: usize) -> usize {
        (0..=length.min(room))
            .rev()
            .find(|&squares| self.span(squares, square) <= room)
            .unwrap_or(0)
    }

    fn has_line(self, edge: usize) -> bool {
        self.every > 0 && edge.is_multiple_of(self.every)
    }

    /// The offset of each line in view, and whether it is heavy.
    fn in_view(self, view: Range<usize>, square: u16) -> Vec<(u16, bool)> {
        let line = |edge: usize| {
            (self.offset(view.clone(), edge, square) - 1, edge.is_multiple_of(self.heavy_every))
        };
        (view.start..=view.end).filter(|&edge| self.has_line(edge)).map(line).collect()
    }
}

/// The ways to lay out a ruled board, the roomiest first: the columns and rows of a square, and the lines.
pub(super) fn layouts(boxes: Size) -> impl Iterator<Item = ((usize, usize), Ruling)> {
    let all = |heavy_every| Lines { every: 1, heavy_every };
    let heavy = |every| Lines { every, heavy_every: every };
    let ruling = |across, down| Ruling { across, down };
    let Size { rows, cols } = boxes;
    let full = ruling(all(cols), all(rows));
    let roomy = [(15, 7), (11, 5), (7, 3), (5, 1), (3, 1)].map(|square| (square, full));
    roomy.into_iter().chain([
        ((3, 1), ruling(all(cols), heavy(rows))),
        ((3, 1), ruling(heavy(cols), heavy(rows))),
        ((2, 1), ruling(heavy(cols), heavy(rows))),
        ((2, 1), Ruling::default()),
    ])
}

impl Ruling {
    /// Room for a line between every two squares.
    pub(super) const EVERYWHERE: Self = {
        let lines = Lines { every: 1, heavy_every: 1 };
        Self { across: lines, down: lines }
    };

    /// `area` starts at the board's top left corner, and ends where drawing must.
    pub(super) fn draw(self, canvas: &mut Canvas, area: Rect, board: &Board, square: (u16, u16)) {
        let Self { across, down } = self;
        let (uprights, levels) =
            (across.in_view(board.cols(), square.0), down.in_view(board.rows(), square.1));
        let width = across.offset(board.cols(), board.cols().end, square.0);
        let height = down.offset(board.rows(), board.rows().end, square.1);
        let style = cell::style(canvas.skin, &Cell::default(), false);
        let weight = |lines: &[(u16, bool)], offset| {
            lines.iter().find(|line| line.0 == offset).map(|line| line.1)
        };
        let ruled = Rect { width, height, ..area };
        for at in ruled.intersection(area).positions() {
            let (x, y) = (at.x - area.x, at.y - area.y);
            // 0 at the start, 2 at the end, and 1 between.
            let part = |offset, length| usize::from(offset > 0) + usize::from(offset + 1 == length);
            let (glyphs, index, is_heavy) = match (weight(&uprights, x), weight(&levels, y)) {
                (None, None) => continue,
                (Some(heavy), None) => ("│┃", usize::from(heavy), heavy),
                (None, Some(heavy)) => ("─━", usize::from(heavy), heavy),
                (Some(upright), Some(level)) => {
                    let joints = match (upright, level) {
                        (false, false) => "┌┬┐├┼┤└┴┘",
                        (false, true) => "┍┯┑┝┿┥┕┷┙",
                        (true, false) => "┎┰┒┠╂┨┖┸┚",
                        (true, true) => "┏┳┓┣╋┫┗┻┛",
                    };
                    (joints, 3 * part(y, height) + part(x, width), upright || level)
                }
            };
            let style = match canvas.skin.palette {
                Some(palette) if !is_heavy => style.fg(colour(palette.shaded[0])),
                _ => style,
            };
            canvas.glyph(at.x, at.y, glyphs.chars().nth(index).unwrap_or(' '), style);
        }
    }
}
