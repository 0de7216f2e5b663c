//! The whole screen of a race, but for the hint line.

use ratatui::layout::Rect;

use super::{grid, lane, results};
use crate::scene::Window;
use crate::teaching::Race;
use crate::text::{counted, separated};
use crate::theme::Accent;
use crate::tui::canvas::Canvas;
use crate::tui::panes::{narration, timeline, title};
use crate::tui::session::Session;
use crate::tui::transport::Track;

pub(super) fn draw(canvas: &mut Canvas, session: &Session, race: &Race, is_turned_over: bool) {
    let bands = session.bands(session.narration_shown);
    if race.is_over() && race.is_duel() == is_turned_over {
        results::draw(canvas, bands.stage, race);
    } else if let Some(first) = race.contestants.first() {
        let shape = first.player.scene(Window::new(1, 1));
        let lanes = grid::lanes(bands.stage, race.contestants.len(), &shape, race.is_duel());
        for (contestant, lane) in race.contestants.iter().zip(lanes) {
            lane::draw(canvas, lane, contestant, race, &shape);
        }
        // "Why not?" is a question about one search.
        canvas.targets.clear();
    }
    if let Some(remark) = race.remark() {
        narration::say(canvas, bands.narration, "BUG", Accent::Narrow, &[remark]);
    }
    let totals = race.position().totals;
    let rest = title::draw_motion(canvas, bands.title, &session.transport, &session.view, totals);
    title::draw_name(canvas, rest, &race.settings.title(), race.extent());
    draw_clock(canvas, bands.status, race);

    let time = race.time();
    let length = if race.is_over() { time } else { timeline::open_ended(time) };
    let passed = race.milestones().into_iter().filter(|&milestone| milestone <= time);
    timeline::draw_line(canvas, bands.timeline, time, length, passed);
}

fn draw_clock(canvas: &mut Canvas, area: Rect, race: &Race) {
    let skin = canvas.skin;
    let (name, unit) = if race.is_duel() { ("step ", "") } else { ("clock ", " candidates tried") };
    let rest = canvas.text(area, name, skin.muted());
    let rest = canvas.text(rest, &separated(race.reading()), skin.strong());
    let rest = canvas.text(rest, unit, skin.muted());
    let running = race.contestants.iter().filter(|one| !one.is_done()).count();
    let news = match running {
        0 => "Tab: boards or results".into(),
        _ => format!("{} running · End finishes", counted(running as u64, "solver")),
    };
    canvas.text_right(rest, &news, skin.muted());
}
