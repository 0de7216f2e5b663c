//! Placing by hand: whether a solution is still possible, the values to choose from, and any refusal.

use ratatui::layout::{Margin, Rect};

use super::YouChoose;
use crate::teaching::Prospect;
use crate::text::counted;
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row};
use crate::tui::layout::Bands;
use crate::tui::panes::narration::say;
use crate::tui::panes::{stage, title};

/// Only so many values have a key of their own.
const DIGITS: usize = 9;

pub(super) fn draw(canvas: &mut Canvas, bands: Bands, state: &YouChoose) {
    let hand = &state.hand;
    let card = stage::draw_board_and_card(canvas, bands, Some(state.cursor.spot), |window| {
        match state.refusal {
            Some(_) => hand.player.probe_scene(state.cursor, window),
            None => hand.scene(window),
        }
    });
    draw_card(canvas, card, state);
    draw_words(canvas, bands.narration, state);
    title::draw_name(canvas, bands.title, &hand.settings.title(), "by hand");
}

fn draw_card(canvas: &mut Canvas, area: Rect, state: &YouChoose) {
    let skin = canvas.skin;
    let placed = counted(state.hand.moves().len() as u64, "move");
    let inner = canvas.pane(area, "You choose", &placed).inner(Margin::new(1, 0));
    let (verdict, accent) = match state.verdict() {
        _ if state.hand.is_solved() => ("◆ Solved!", Some(Accent::Solution)),
        None => ("Can it still be solved? v tells", None),
        Some(Prospect::Possible) => ("◆ A solution is still possible", Some(Accent::Solution)),
        Some(Prospect::Impossible) => ("✗ No solution from here", Some(Accent::Prune)),
        Some(Prospect::Searching) => ("? Not known yet: searching", Some(Accent::Backtrack)),
        Some(Prospect::Unknown) => ("? Not known: too long a search", Some(Accent::Backtrack)),
    };
    let (gap, style) =
        (usize::from(inner.height > 8), accent.map_or(skin.muted(), |accent| skin.badge(accent)));
    canvas.fill(row(inner, gap), style);
    canvas.text_centred(row(inner, gap), verdict, style);

    let options = state.options();
    let below = |rows: usize| Rect { y: inner.y + rows as u16, ..inner }.intersection(inner);
    if options.len() < 2 {
        let how = "Enter or a click places a piece, and lifts one of yours.";
        canvas.paragraph(below(2 * gap + 1), how, skin.plain());
        return;
    }
    let texts = (1..).zip(&options).map(|(key, option)| match &option.choice.label {
        label if key > DIGITS || *label == key.to_string() => format!(" {label} "),
        _ => format!(" {key} {} ", option.choice.phrase),
    });
    let mut y = 2 * gap + 1;
    let mut rest = canvas.text(row(inner, y), "Value:", skin.muted());
    for (index, text) in texts.enumerate() {
        if index == 0 && gap > 0 || canvas.width(&text) > rest.width.into() {
            y += 1;
            rest = row(inner, y);
        }
        let is_chosen = index == state.cursor.option;
        let after = canvas.text(
            rest,
            &text,
            if is_chosen { skin.badge(Accent::Place) } else { skin.strong() },
        );
        canvas.on_click(Rect { width: rest.width - after.width, ..rest }, Action::Pick(index));
        rest = after;
    }
    let how = "Go to a place, then press a value's number or click it. Enter lifts one of yours.";
    canvas.paragraph(below(y + 1 + gap), how, skin.plain());
}

fn draw_words(canvas: &mut Canvas, area: Rect, state: &YouChoose) {
    let hand = &state.hand;
    let (badge, accent, words) = match (&state.refusal, state.verdict()) {
        (Some(refusal), _) => ("✗ ILLEGAL", Accent::Prune, refusal.clone()),
        _ if hand.is_solved() => ("◆ SOLVED", Accent::Solution, hand.player.narration().sentence),
        (None, _) if hand.is_stuck && !hand.moves().is_empty() => ("▲ STUCK", Accent::Backtrack, "No rule is broken, yet there is no way to go on. What would you do now? Backspace lifts the latest piece.".into()),
(None, Some(Prospect::Impossible)) if !hand.moves().is_empty() => (
            "▲ DEAD END",
            Accent::Backtrack,
            "No rule is broken, yet nothing can complete this position. Backspace is your backtrack, and s lets the solver show why.".into(),
        ),
        (None, _) => ("YOUR MOVE", Accent::Place, hand.goal.clone()),
    };
    say(canvas, area, badge, accent, &[words]);
}
