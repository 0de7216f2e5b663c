//! The answer to "why not this square?", in place of the narration.

use ratatui::layout::Rect;

use crate::player::Verdict;
use crate::text::Coordinates;
use crate::text::listed;
use crate::theme::Accent;
use crate::tui::canvas::Canvas;
use crate::tui::panes::narration::say;

/// `option` is the one of `verdicts` that is asked about.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    verdicts: &[Verdict],
    option: usize,
    coordinates: Coordinates,
) {
    let Some(verdict) = verdicts.get(option) else {
        return say(
            canvas,
            area,
            "WHY NOT?",
            Accent::Backtrack,
            &["There is nothing to choose here.".into()],
        );
    };
    let (badge, accent, sentence) =
        match (&verdict.objection, verdict.choice.spot.and_then(|spot| spot.square())) {
            (Some(objection), _) => ("✗ WHY NOT", Accent::Prune, objection.clone()),
            (None, Some(square)) if verdicts.len() == 1 => (
                "FREE",
                Accent::Solution,
                format!("No rule stands against {}: it is free.", coordinates.name(square.pair())),
            ),
            (None, _) => (
                "FREE",
                Accent::Solution,
                format!("No rule stands against {}: it is free.", verdict.choice.phrase),
            ),
        };
    let free = verdicts
        .iter()
        .filter(|verdict| verdict.objection.is_none())
        // Of two, only one is ever named here, so there is room for its words.
        .map(|other| if verdicts.len() == 2 { &other.choice.phrase } else { &other.choice.label });
    let summary = match listed(free) {
        _ if verdicts.len() == 1 || verdicts.len() == 2 && verdict.objection.is_none() => {
            String::new()
        }
        // One objection to all of them, such as a filled cell, has said it already.
        _ if verdicts
            .iter()
            .all(|other| other.objection.is_some() && other.objection == verdict.objection) =>
        {
            String::new()
        }
        free if free.is_empty() => " Nothing fits here.".into(),
        free => format!(" Free here: {free}."),
    };
    say(canvas, area, badge, accent, &[format!("{sentence}{summary}"), sentence]);
}
