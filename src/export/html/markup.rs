//! The parts of a frame that are text, and not drawings. Everything in them is escaped.

use crate::export::svg::escaped;
use crate::player::{Code, Flaw, Tag};
use crate::search::Event;
use crate::text::printable;

pub(super) fn text(words: &str) -> String {
    escaped(&printable(words))
}

/// The lines of the listing, after the event `last`.
pub(super) fn listing(code: &Code, last: Option<Event>) -> impl Iterator<Item = String> {
    code.lines.iter().enumerate().map(move |(index, line)| {
        let is_current = last.map_or(index == code.start, |last| line.tag == Some(Tag::of(last)));
        let repeats = index > 0 && code.lines[index - 1].tag == line.tag;
        let note = match line.flaw {
            Some(Flaw::Bug) => "BUG",
            Some(Flaw::Doubt) => "BUG?",
            None => line.tag.filter(|_| !repeats).map_or("", Tag::name),
        };
        format!(
            "<div{}{}><code>{}</code><i>{note}</i></div>",
            if is_current { r#" aria-current="step""# } else { "" },
            if line.flaw.is_some() { r#" class="faulty""# } else { "" },
            text(&line.text)
        )
    })
}

pub(super) fn locals(code: &Code) -> impl Iterator<Item = String> {
    code.locals.iter().map(|local| {
        let (class, sign) = match (local.stale, local.blamed) {
            (true, _) => ("faulty", "? "),
            (false, true) => ("blamed", "✗ "),
            (false, false) => ("", ""),
        };
        format!(
            r#"<span class="{class}">{sign}{} = {}</span>"#,
            text(&local.name),
            text(&local.value)
        )
    })
}
