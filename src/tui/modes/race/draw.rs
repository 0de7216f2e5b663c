//! The whole screen of a race, but for the hint line.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{RaceTrack, grid, lane, results};
use crate::scene::{Cell, Ground, Mark, Pattern, Piece, Scene, Window};
use crate::settings::Pane;
use crate::teaching::Race;
use crate::text::{counted, separated};
use crate::theme::{Accent, sign};
use crate::tui::canvas::{Canvas, row};
use crate::tui::panes::{cell, legend, map, narration, timeline, title};
use crate::tui::session::Session;
use crate::tui::transport::Track;

pub(super) fn draw(canvas: &mut Canvas, session: &Session, track: &RaceTrack) {
    let (bands, race) = (session.bands(session.narration_shown), &track.race);
    let ends_on_lanes = race.is_duel() || session.view.panes().shows(Pane::Map);
    if race.is_over() && ends_on_lanes == track.is_turned_over {
        results::draw(canvas, bands.stage, race);
    } else {
        for ((contestant, maps), lane) in
            race.contestants.iter().zip(&track.maps).zip(grid::lanes(session, race))
        {
            lane::draw(canvas, lane, contestant, race, maps);
        }
        // "Why not?" and a node's step are about one search.
        canvas.targets.clear();
        draw_legend(
            canvas,
            row(bands.stage, usize::from(bands.stage.height).saturating_sub(1)),
            session,
            race,
        );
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

/// For the maps if they show, and else for the marks on the pictures.
fn draw_legend(canvas: &mut Canvas, area: Rect, session: &Session, race: &Race) {
    let skin = canvas.skin;
    let sample = |mark, ground| {
        let cell = Cell { ground, ..Cell::new(Piece::None, mark) };
        let blank = if ground == Ground::Shaded && skin.palette.is_none() { '░' } else { ' ' };
        Span::styled(sign(mark).unwrap_or(blank).to_string(), cell::style(skin, &cell, false))
    };
    let marks = [
        (Mark::Refused, "pruned"),
        (Mark::Culprit, "clash"),
        (Mark::Lifted, "lifted"),
        (Mark::DeadEnd, "dead end"),
    ];
    let mut entries = Vec::from_iter(marks.map(|(mark, word)| (sample(mark, Ground::Plain), word)));
    if race.is_duel() {
        entries.extend(
            [(Mark::Stale, "stale"), (Mark::Missing, "unmarked")]
                .map(|(mark, word)| (sample(mark, Ground::Plain), word)),
        );
    } else if race.contestants.iter().any(|one| one.player.checks().is_some()) {
        entries.push((sample(Mark::Narrowed, Ground::Plain), "removed"));
    }
    if matches!(session.player.scene(Window::new(1, 1)), Scene::Board(board) if board.pattern == Pattern::Chequered)
    {
        entries.push((sample(Mark::None, Ground::Shaded), "ruled out"));
    }
    if session.view.panes().shows(Pane::Map) {
        entries = map::legend_entries(canvas);
    }
    entries.push((Span::styled("bars:", skin.muted()), "log scale"));
    legend::draw(canvas, area, &entries);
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
