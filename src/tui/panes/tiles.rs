//! How large the tiles of a sequence are. It follows from the input, so it holds from step to step.

use ratatui::layout::Rect;

use crate::scene::{Cell, Piece, Role, Strip};
use crate::theme::Sprite;
use crate::tui::canvas::Canvas;

/// In rows, with the most lines that an input may take at that height.
const HEIGHTS: [(usize, usize); 5] = [(9, 1), (6, 1), (4, 2), (3, 2), (1, 4)];
/// A strip's title, and one line.
const LEAST_ASIDE: usize = 2;
/// With no input to go by, a pane of so many rows gets tiles of three.
const TALL: u16 = 16;

#[derive(Clone, Copy)]
pub(super) struct Tiles {
    height: usize,
    /// Of every tile of the input.
    width: usize,
    /// Whether the text is drawn in large letters.
    lettered: bool,
    gap: usize,
    lines: usize,
    aside_lines: usize,
    /// Blank rows between strips.
    pub(super) spacing: usize,
}

impl Tiles {
    /// The largest that let every strip show, or else the smallest. The input, if there is one, comes first.
    pub(super) fn new(canvas: &Canvas, area: Rect, strips: &[Strip]) -> Option<Self> {
        let input = strips.first()?;
        if input.role != Role::Input {
            let (height, lines) = if area.height >= TALL { (3, 2) } else { (1, 2) };
            return Some(Self {
                height,
                width: 0,
                lettered: false,
                gap: 1,
                lines,
                aside_lines: 2,
                spacing: 1,
            });
        }
        let asides = strips.iter().filter(|strip| strip.role == Role::Aside).count();
        let spare_rows = |tiles: &Self| {
            let large =
                [Role::Input, Role::Working].map(|role| 1 + tiles.lines * tiles.line_height(role));
            usize::from(area.height).checked_sub(large.iter().sum::<usize>() + asides * LEAST_ASIDE)
        };
        let mut sizes = HEIGHTS.into_iter().flat_map(|(height, most_lines)| {
            let tiles = Self::for_input(canvas, input, height, area.width.into());
            let worth_it = height <= 3 || tiles.lettered;
            let lines = match height {
                1 => 1..=tiles.lines.min(most_lines),
                _ => tiles.lines..=tiles.lines.min(most_lines),
            };
            lines.rev().filter(move |_| worth_it).map(move |lines| Self { lines, ..tiles })
        });
        // Large tiles must leave the answers a few lines.
        let fits = |tiles: &Self| spare_rows(tiles).is_some_and(|spare| spare >= tiles.height - 1);
        let tiles = sizes.find(fits).unwrap_or_else(|| Self {
            lines: 1,
            ..Self::for_input(canvas, input, 1, area.width.into())
        });
        let spare = spare_rows(&tiles).unwrap_or(0);
        let spacing = usize::from(spare >= strips.len() - 1);
        let spare = spare - spacing * (strips.len() - 1);
        Some(Self { spacing, aside_lines: 1 + (spare / asides.max(1)).min(2), ..tiles })
    }

    fn for_input(canvas: &Canvas, input: &Strip, height: usize, room: usize) -> Self {
        let cells = || input.cells.iter().map(|(_, cell)| cell);
        let mut tiles = Self {
            height,
            width: 0,
            lettered: !canvas.skin.ascii && cells().all(|cell| lettering(cell, height).is_some()),
            gap: 1,
            lines: 1,
            aside_lines: 1,
            spacing: 0,
        };
        let note = |cell: &Cell| cell.note.as_ref().map_or(0, |note| canvas.width(note));
        let widths = cells().map(|cell| tiles.width(canvas, Role::Input, cell).max(note(cell)));
        tiles.width = widths.max().unwrap_or(0).max(1);

        let lines = |gap: usize| input.length.div_ceil(((room + gap) / (tiles.width + gap)).max(1));
        let is_crowded = lines(1) > 1 && height <= 3 && cells().all(|cell| cell.note.is_none());
        let gap = usize::from(!is_crowded);
        Self { gap, lines: lines(gap), ..tiles }
    }

    pub(super) fn width(&self, canvas: &Canvas, role: Role, cell: &Cell) -> usize {
        let plain = canvas.width(text(cell)) + 2;
        match (role, lettering(cell, self.height).filter(|_| self.lettered)) {
            (Role::Aside, _) => plain,
            (_, Some(sprite)) => self.width.max(sprite.width() + 2 * (self.height / 2).min(3)),
            (_, None) => self.width.max(plain + self.height - 1),
        }
    }

    pub(super) fn height(&self, role: Role) -> usize {
        if role == Role::Aside { 1 } else { self.height }
    }

    /// The input has its numbers above it, and its marks below.
    pub(super) fn line_height(&self, role: Role) -> usize {
        self.height(role) + if role == Role::Input { 2 } else { 0 }
    }

    pub(super) fn lines(&self, role: Role) -> usize {
        if role == Role::Aside { self.aside_lines } else { self.lines }
    }

    pub(super) fn gap(&self, role: Role) -> usize {
        if role == Role::Input { self.gap } else { 1 }
    }
}

fn text(cell: &Cell) -> &str {
    match &cell.piece {
        Piece::Text(text) => text,
        _ => "",
    }
}

/// The cell's text in the large letters that suit a tile of this height, if there are any.
fn lettering(cell: &Cell, height: usize) -> Option<Sprite> {
    Sprite::lettering(text(cell), usize::MAX, 2 * height - usize::from(height > 3))
}
