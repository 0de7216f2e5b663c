//! Where each lane of a race goes: whichever way makes the pictures largest.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::scene::{Scene, Size};

/// The most counters that a lane shows.
const COUNTERS: u16 = 4;
const SENTENCE_HEIGHT: u16 = 3;
/// A picture that is no board is taken to need as much room as a board of this size.
const USUAL_SHAPE: Size = Size::new(12, 20);

#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) heading: Rect,
    pub(super) picture: Rect,
    /// Beside the picture or under it.
    pub(super) counters: Rect,
    pub(super) sentence: Rect,
}

pub(super) fn lanes(stage: Rect, count: usize, shape: &Scene, narrated: bool) -> Vec<Lane> {
    let size = match shape {
        Scene::Board(board) => board.size,
        _ => USUAL_SHAPE,
    };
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
        (scale / 100, scale.min(100), is_under, scale)
    };
    arrangements.max_by_key(|lanes| lanes.iter().map(merit).min()).unwrap_or_default()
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
        Self { heading, picture, counters, sentence }
    }
}
