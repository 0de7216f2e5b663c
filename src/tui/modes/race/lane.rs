//! One contestant: its name, its picture, and its counters with their bars.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::grid::Lane;
use crate::player::Player;
use crate::scene::{Scene, Window};
use crate::search::Counter;
use crate::teaching::{Contestant, Race, bar, log_scale};
use crate::text::{abbreviated, separated};
use crate::theme::Accent;
use crate::tree::MapCache;
use crate::tui::canvas::{Canvas, row};
use crate::tui::panes::map::Sheets;
use crate::tui::panes::{board, map, scene, timeline};

pub(super) fn draw(
    canvas: &mut Canvas,
    lane: Lane,
    contestant: &Contestant,
    race: &Race,
    maps: &MapCache,
) {
    let player = &*contestant.player;
    draw_heading(canvas, lane.heading, contestant);
    if !lane.picture.is_empty() {
        draw_picture(canvas, lane, player);
    }
    map::draw(canvas, &Sheets::whole(lane.map, player), player, maps, None);
    draw_counters(canvas, lane.counters, contestant, race);
    if !lane.sentence.is_empty() {
        canvas.paragraph(lane.sentence, &player.narration().sentence, canvas.skin.strong());
    }
}

fn draw_picture(canvas: &mut Canvas, lane: Lane, player: &dyn Player) {
    let (area, shape) = (lane.picture, player.scene(Window::new(1, 1)));
    // The squares' numbers are worth their room only where a sentence speaks of them.
    let bare = matches!(shape, Scene::Board(_)) && lane.sentence.is_empty();
    let window = match bare {
        true => Window::new(area.height.into(), (area.width / 2).into()),
        false => scene::window(&shape, area),
    };
    match player.scene(window) {
        Scene::Board(picture) if bare => board::draw_bare(canvas, area, &picture),
        picture => scene::draw(canvas, area, &picture, None),
    }
}

fn draw_heading(canvas: &mut Canvas, area: Rect, contestant: &Contestant) {
    let (skin, at) = (canvas.skin, contestant.player.position());
    let (outcome, accent) = match at.totals.solutions {
        _ if contestant.has_given_up() => (" unfinished ", Accent::Backtrack),
        _ if !at.finished => ("", Accent::Place),
        0 => (" ✗ none ", Accent::Prune),
        _ => (" ◆ done ", Accent::Solution),
    };
    let rest = canvas.text_right(area, outcome, skin.badge(accent));
    let rest = canvas.text(rest, &contestant.name, skin.strong());
    if let Some(length) = usize::from(rest.width).checked_sub(1) {
        canvas.text(rest, &format!(" {}", "─".repeat(length)), skin.rule());
    }
}

/// The two costs have bars, on one log scale for all the lanes.
fn draw_counters(canvas: &mut Canvas, area: Rect, contestant: &Contestant, race: &Race) {
    let (skin, totals) = (canvas.skin, contestant.player.position().totals);
    let checks = race.contestants.iter().filter_map(|one| one.player.checks());
    let most = timeline::open_ended(checks.fold(race.time(), u64::max));
    let counters = [
        Some(("tried", totals.get(Counter::Tried), Accent::Place, true)),
        contestant.player.checks().map(|checks| ("checks", checks, Accent::Narrow, true)),
        race.runs_whole_searches().then_some(("found", totals.solutions, Accent::Solution, false)),
        Some(("placed", totals.placed, Accent::Place, false)),
    ];
    let mut top = 0;
    for (name, value, accent, has_bar) in counters.into_iter().flatten() {
        // A narrow column stacks what a wide one sets side by side.
        let (places, height) = match area.width {
            ..18 => ([0, 1, 2].map(|down| row(area, top + down)), 2 + usize::from(has_bar)),
            width => {
                let columns = [Length(6), Length((width / 3).min(11)), Fill(1)];
                (Layout::horizontal(columns).spacing(1).areas(row(area, top)), 1)
            }
        };
        let [label, figure, room] = places;
        if figure.is_empty() {
            return;
        }
        let number = Some(separated(value)).filter(|number| number.len() <= figure.width.into());
        canvas.text(label, name, skin.muted());
        canvas.text(figure, &number.unwrap_or_else(|| abbreviated(value)), skin.strong());
        if has_bar {
            let bar = bar(log_scale(value, most), room.width.into(), skin.ascii);
            canvas.text(room, &bar, skin.accent(accent));
        }
        top += height;
    }
}
