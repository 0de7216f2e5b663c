//! How the gallery's tiles lie on this screen.

use ratatui::layout::{Margin, Rect};

use crate::scene::{Scene, Size, Window};
use crate::tui::session::Session;

/// Rotations and reflections of a square.
const FAMILY: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub(super) area: Rect,
    /// The selected solution, large. It is empty where there is no room.
    pub(super) preview: Rect,
    /// The columns and rows of one tile, its caption and gap included.
    pub(super) tile: (u16, u16),
    pub(super) across: usize,
    pub(super) down: usize,
    /// `None` lists the answers as text.
    pub(super) board: Option<Size>,
    /// One square is half a cell.
    pub(super) tiny: bool,
}

impl Tiling {
    pub(super) fn new(session: &Session) -> Self {
        let bands = session.bands(false);
        let inner = bands.stage.inner(Margin::new(2, 1));
        let board = match session.player.scene(Window::new(1, 1)) {
            // A ruled board is all digits, which no small picture can show.
            Scene::Board(board) if !board.is_ruled() => Some(board.size),
            _ => None,
        };
        let has_families = session.settings.symmetry().is_some();
        let tile_of = |size: Size, (wide, halves): (usize, usize)| {
            (size.cols * wide + 1, (size.rows * halves).div_ceil(2) + 1)
        };
        let tiny = has_families
            && board.is_some_and(|size| FAMILY * tile_of(size, (2, 2)).0 > inner.width.into());
        let square = if tiny {
            (1, 1)
        } else if has_families {
            (2, 2)
        } else {
            (3, 2)
        };
        let tile = board.map(|size| tile_of(size, square));
        let tile = tile.filter(|&(width, height)| {
            width <= inner.width.into() && height <= inner.height.into()
        });

        let half = if inner.width >= 70 { inner.width / 2 } else { inner.width };
        let (width, height) =
            tile.map_or((half, 1), |(width, height)| (width.max(6) as u16, height as u16));
        let across = usize::from(inner.width / width.max(1))
            .clamp(1, if tile.is_some() { FAMILY } else { 1 });
        let area = Rect { width: (across as u16 * width).min(inner.width), ..inner };
        let spare = inner.width - area.width;
        let preview = Rect { x: area.right(), width: if spare >= 30 { spare } else { 0 }, ..inner };
        let down = usize::from(inner.height / height).max(1);
        Self { area, preview, tile: (width, height), across, down, board: tile.and(board), tiny }
    }
}
