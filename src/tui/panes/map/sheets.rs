//! How the whole map and its close-up share an area.

use std::ops::Range;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::player::Player;
use crate::tree::MapView;

const TALLEST_BAND: usize = 4;
/// A close-up with fewer rows would show nothing below its loop.
const LOWEST_CLOSE_UP: usize = 4;
/// In a narrower area, a level goes by the last word of its name.
const WIDTH_FOR_NAMES: u16 = 56;
const LONGEST_NAME: usize = 8;

/// Where one map is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    pub(crate) view: MapView,
    pub(super) names: Rect,
    pub(crate) plot: Rect,
}

#[derive(Default)]
pub(crate) struct Sheets {
    whole: Option<Sheet>,
    pub(super) close_up: Option<Sheet>,
}

impl Sheets {
    pub(crate) fn whole(area: Rect, player: &dyn Player) -> Self {
        Self { whole: Sheet::new(area, area.height.into(), player, MapView::whole), close_up: None }
    }

    /// The close-up is there while the search runs, unless the whole shows every node.
    pub(crate) fn with_close_up(area: Rect, player: &dyn Player) -> Self {
        let (rows, space, alone) =
            (usize::from(area.height), player.space(), Self::whole(area, player));
        let shows_all = alone.whole.is_none_or(|whole| space.has_at_most(whole.view.columns));
        if shows_all || player.position().finished || rows <= 2 * LOWEST_CLOSE_UP {
            return alone;
        }
        let most = rows - 1 - LOWEST_CLOSE_UP.max(rows / 3);
        let whole = Self::whole(Rect { height: most as u16, ..area }, player).whole;
        let taken = whole.map_or(0, |whole| whole.plot.height) + 1;
        let rest = Rect { y: area.y + taken, height: area.height - taken, ..area };
        let levels = LOWEST_CLOSE_UP.max(usize::from(rest.height) / 2);
        Self { whole, close_up: Sheet::new(rest, levels, player, MapView::close_up) }
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = &Sheet> {
        self.whole.iter().chain(&self.close_up)
    }

    pub(crate) fn views(&self) -> Vec<MapView> {
        self.each().map(|sheet| sheet.view).collect()
    }
}

impl Sheet {
    /// The rows of a band, counted from the top.
    pub(crate) fn rows(&self, level: usize) -> Range<usize> {
        let top = |level: usize| (level * usize::from(self.plot.height)).div_ceil(self.view.levels);
        top(level)..top(level + 1)
    }

    fn new(
        area: Rect,
        levels: usize,
        player: &dyn Player,
        view: fn(&dyn Player, usize, usize) -> MapView,
    ) -> Option<Self> {
        // The first and the last level stand for all, so that the margin never changes.
        let ends = [0, player.space().levels().unwrap_or(999).saturating_sub(1)];
        let width = |depth| match player.level_name(depth) {
            name if area.width < WIDTH_FOR_NAMES => last_word(&name).width(),
            name => name.width() + 1,
        };
        let margin = ends.map(width).into_iter().fold(1, usize::max).min(LONGEST_NAME) as u16;
        let columns = MapView::even_columns(player, area.width.saturating_sub(margin).into());
        let view = view(player, columns.max(1), levels);
        let (width, height) =
            (columns as u16, area.height.min((view.levels * TALLEST_BAND) as u16));
        let left = area.x + area.width.saturating_sub(margin + width).div_ceil(2);
        let plot = Rect { x: left + margin, y: area.y, width, height };
        let names = Rect { x: left.saturating_sub(1).max(area.x), width: margin, ..plot };
        (!plot.is_empty()).then_some(Self { view, names, plot })
    }
}

pub(super) fn last_word(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or(name)
}
