//! What happened, why, and what it saved.

use ratatui::layout::Rect;

use crate::program::{Diagnosis, LineFinding};
use crate::search::Event;
use crate::theme::Accent;
use crate::tui::canvas::{Canvas, row};
use crate::tui::session::Session;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, session: &Session) {
    let (at, mut narration) = (session.player.position(), session.player.narration());
    let diagnosis = session.settings.diagnosis();
    let findings = diagnosis.map_or(&[][..], |diagnosis| &diagnosis.findings);
    let here = Vec::from_iter(
        findings.iter().filter(|finding| u64::from(finding.step) == at.totals.steps),
    );
    if !here.is_empty() {
        return draw_findings(canvas, area, &here, findings.len() > here.len());
    }
    let may_be_faulty = session.settings.method().bug.is_some() || session.settings.log().is_some();
    if may_be_faulty && at.finished && at.totals.solutions == 0 {
        narration.ending = Some("The search is over, with no solution found.".into());
    }
    let (badge, accent) = match at.last {
        None if at.finished && diagnosis.is_none() => ("NO SOLUTION".into(), Accent::Prune),
        None => ("START".into(), Accent::Place),
        Some(Event::Solution) => (format!("◆ SOLUTION {}", at.totals.solutions), Accent::Solution),
        Some(event) => {
            (format!("{} {}", sign(event), event.name().to_uppercase()), Accent::of(event))
        }
    };
    let remark = session.bug_lab.as_ref().and_then(|lab| lab.remark(at));
    let remark =
        remark.or(diagnosis.filter(|_| at.last.is_none() || at.finished).map(Diagnosis::in_short));
    let remark = remark.or_else(|| session.likely_cause());
    let savings = narration.saving.map(Some).into_iter().chain([None]);
    let told = |sentence: Option<&String>, saving: Option<String>| {
        let parts = [sentence, saving.as_ref(), narration.ending.as_ref(), remark.as_ref()];
        parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ")
    };
    let mut versions: Vec<String> =
        savings.map(|saving| told(Some(&narration.sentence), saving)).collect();

    if at.last.is_none()
        && let Some(notes) = session.settings.notes_in_words()
    {
        // How the input was read matters more than the question, which the title has too.
        versions = vec![format!("{} {notes}", versions[0]), notes];
    }
    // How it all came out matters more than the last step's own sentence.
    versions.extend(narration.ending.is_some().then(|| told(None, None)));
    say(canvas, area, &badge, accent, &versions);
}

/// They take the place of the step's own sentence. Later sentences give way where there is no room.
fn draw_findings(canvas: &mut Canvas, area: Rect, findings: &[&LineFinding], has_others: bool) {
    let text = Vec::from_iter(findings.iter().map(|finding| finding.text.as_str())).join(" ");
    let shorter = text.rmatch_indices(". ").map(|(end, _)| format!("{}. …", &text[..end]));
    let hint = if has_others { " (f: next)" } else { "" };
    let versions =
        Vec::from_iter([text.clone()].into_iter().chain(shorter).map(|text| text + hint));
    say(canvas, area, if findings[0].sure { "! BUG" } else { "BUG?" }, Accent::Narrow, &versions);
}

fn sign(event: Event) -> char {
    match event {
        Event::Place(()) => '↓',
        Event::Prune(()) => '✗',
        Event::Backtrack(()) => '↑',
        Event::Narrow => '−',
        Event::Fail => '!',
        Event::Solution => '◆',
    }
}

/// A badge, then the first of `versions` that fits.
pub(crate) fn say(
    canvas: &mut Canvas,
    area: Rect,
    badge: &str,
    accent: Accent,
    versions: &[String],
) {
    let rest = canvas.text(area, &format!(" {badge} "), canvas.skin.badge(accent));
    let (width, indent) = (usize::from(area.width), usize::from(area.width - rest.width) + 1);
    // Lines hang beside the badge if they fit that way, and otherwise run on under it.
    let layouts = versions.iter().flat_map(|text| {
        [
            (indent, canvas.wrap(text, width.saturating_sub(indent), 0)),
            (0, canvas.wrap(text, width, indent)),
        ]
    });
    let mut layouts: Vec<_> = layouts.collect();
    let fitting = layouts.iter().position(|(_, lines)| lines.len() <= area.height.into());
    layouts.truncate(fitting.map_or(usize::MAX, |position| position + 1));
    let Some((hang, mut lines)) = layouts.pop() else {
        return;
    };
    if let Some(last) =
        usize::from(area.height).checked_sub(1).filter(|&last| last + 1 < lines.len())
    {
        lines[last] = lines[last..].join(" ");
    }
    for (position, line) in lines.iter().enumerate() {
        let left = (if position == 0 { indent } else { hang }).min(width) as u16;
        let area = Rect { x: area.x + left, width: area.width - left, ..area };
        canvas.text(row(area, position), line, canvas.skin.strong());
    }
}
