//! Where each lane of a race goes: whichever way makes the pictures largest.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::scene::{Scene, Size, Window};
use crate::settings::Pane;
use crate::teaching::Race;
use crate::tui::session::Session;

/// The most counters that a lane shows.
const COUNTERS: u16 = 4;
const SENTENCE_HEIGHT: u16 = 3;
const MAP_WIDTH: usize = 3;
/// A picture that is no board is taken to need as much room as a board of this size.
const USUAL_SHAPE: Size = Size::new(12, 20);

#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) heading: Rect,
    pub(super) picture: Rect,
    pub(super) map: Rect,
    /// Beside the picture or under it.
    pub(super) counters: Rect,
    pub(super) sentence: Rect,
}

pub(super) fn lanes(session: &Session, race: &Race) -> Vec<Lane> {
    // The last row is the legend's.
    let stage = session.bands(session.narration_shown).stage;
    let stage = Rect { height: stage.height.saturating_sub(1), ..stage };
    let (panes, count) = (session.view.panes(), race.contestants.len());
    let has_map = panes.shows(Pane::Map);
    let has_picture = panes.shows(Pane::Board) || !has_map;
    let shape = match race.contestants.first().map(|first| first.player.scene(Window::new(1, 1))) {
        Some(Scene::Board(board)) => board.size,
        _ => USUAL_SHAPE,
    };
    // A map takes the room of so many pictures.
    let size = Size::new(
        shape.rows,
        shape.cols * (usize::from(has_picture) + MAP_WIDTH * usize::from(has_map)),
    );
    let parts = [Fill(has_picture.into()), Fill(if has_map { MAP_WIDTH as u16 } else { 0 })];
    let narrated = race.is_duel();
    let arrangement = |across: usize, beside: bool| {
        let rows = Layout::vertical(vec![Fill(1); count.div_ceil(across)])
            .split(stage.inner(Margin::new(1, 0)));
        let columns = Layout::horizontal(vec![Fill(1); across]).spacing(1 + stage.width / 100);
        let areas = rows.iter().flat_map(|&row| columns.split(row).to_vec());
        areas.take(count).map(|area| Lane::new(area, beside, narrated)).collect::<Vec<_>>()
    };
    // In hundredths of a row for each square.
    let scale = |lane: &Lane| {
        let Rect { width, height, .. } = lane.picture;
        (50 * usize::from(width) / size.cols.max(1))
            .min(100 * usize::from(height) / size.rows.max(1))
    };
    let arrangements = (1..=count)
        .map(|down| count.div_ceil(down))
        .flat_map(|across| [true, false].map(|beside| arrangement(across, beside)));
    // A square takes whole rows. Where that makes no difference, bars are longer under a picture.
    let merit = |lane: &Lane| {
        let (scale, is_under) = (scale(lane), lane.counters.y > lane.picture.y);
        (if has_map { scale } else { scale / 100 }, scale.min(100), is_under, scale)
    };
    let mut lanes =
        arrangements.max_by_key(|lanes| lanes.iter().map(merit).min()).unwrap_or_default();
    for lane in &mut lanes {
        let [picture, map] = Layout::horizontal(parts).areas(lane.picture);
        // A scrap of a board beside its map would only confuse.
        let is_scrap = has_map
            && (usize::from(picture.width) < 2 * shape.cols
                || usize::from(picture.height) < shape.rows);
        (lane.picture, lane.map) =
            if is_scrap { (Rect::ZERO, lane.picture) } else { (picture, map) };
    }
    lanes
}

impl Lane {
    fn new(area: Rect, beside: bool, narrated: bool) -> Self {
        let sentence = if narrated { SENTENCE_HEIGHT } else { 0 };
        let gap = u16::from(area.height > 20);
        let [heading, body, sentence, _] =
            Layout::vertical([Length(1), Fill(1), Length(sentence), Length(gap)]).areas(area);
        let split = if beside {
            Layout::horizontal([Fill(1), Length((area.width / 4).clamp(6, 14))]).spacing(1)
        } else {
            Layout::vertical([Fill(1), Length(COUNTERS)])
        };
        let [picture, counters] = split.areas(body);
        Self { heading, picture, map: Rect::ZERO, counters, sentence }
    }
}
