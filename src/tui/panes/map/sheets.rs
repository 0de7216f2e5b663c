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
const NAMES_MEASURED: usize = 24;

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
        let all_levels =
            space.levels().filter(|levels| levels + LOWEST_CLOSE_UP <= rows).unwrap_or(0);
        let most = all_levels.max(rows - 1 - LOWEST_CLOSE_UP.max(rows / 3));
        let whole = Self::whole(Rect { height: most as u16, ..area }, player).whole;
        let taken = whole.map_or(0, |whole| whole.plot.height) + 1;
        let rest = Rect { y: area.y + taken, height: area.height - taken, ..area };
        let levels = LOWEST_CLOSE_UP.max(usize::from(rest.height) / 2).min(rest.height.into());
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
        // Where one row is lacking, the first band does without.
        let pitch = usize::from(self.plot.height).div_ceil(self.view.levels);
        let lacking = pitch * self.view.levels - usize::from(self.plot.height);
        (level * pitch).saturating_sub(lacking)..(level + 1) * pitch - lacking
    }

    fn new(
        area: Rect,
        levels: usize,
        player: &dyn Player,
        view: fn(&dyn Player, usize, usize) -> MapView,
    ) -> Option<Self> {
        // The names at the top and the bottom stand for all, so that the margin never changes.
        let all = player.space().levels().unwrap_or(999);
        let width = |depth| match player.level_name(depth) {
            name if area.width < WIDTH_FOR_NAMES => shortened(&name).width(),
            name => name.width(),
        };
        let names = (0..all.min(NAMES_MEASURED))
            .chain(all.checked_sub(1))
            .map(width)
            .fold(1, usize::max)
            .min(LONGEST_NAME) as u16;
        let room = area.width.saturating_sub(names);
        // A gap after the names gives way to equal nodes.
        let columns =
            [room, room.saturating_sub(1)].map(|room| MapView::even_columns(player, room.into()));
        let columns = if columns[0] == MapView::even_columns(player, usize::from(room) + 1) {
            columns[0]
        } else {
            columns[1]
        };
        let view = view(player, columns.max(1), levels);
        let pitch = ((usize::from(area.height) + 1) / view.levels.max(2)).clamp(1, TALLEST_BAND);
        let (width, height) = (columns as u16, area.height.min((view.levels * pitch) as u16));
        let margin = names + u16::from(width < room);
        let left = area.x + area.width.saturating_sub(margin + width).div_ceil(2);
        let plot = Rect { x: left + margin, y: area.y, width, height };
        let names = Rect { x: left, width: names, ..plot };
        (!plot.is_empty()).then_some(Self { view, names, plot })
    }
}

/// A depth keeps its initial, or it would pass for a row.
pub(super) fn shortened(name: &str) -> String {
    name.replace("depth ", "d").rsplit(' ').next().unwrap_or(name).into()
}
