//! One HTML file that steps: frames that were drawn here, and a small player for them.

mod exhibit;
mod frames;
mod markup;

use anyhow::Result;
use serde_json::json;

use super::svg::escaped;
use super::{Exporter, FrameRange, Inks, TreeOptions, font};
use crate::settings::{Settings, ViewOptions};
use crate::teaching::Lesson;
use crate::text::printable;
use crate::theme::Accent;
use exhibit::Exhibit;

const BODY: &str = include_str!("../../../assets/page/body.html");
const STYLE: &str = include_str!("../../../assets/page/style.css");
const PLAYER: &str = include_str!("../../../assets/page/player.js");

/// Without options for the `tree`, it is drawn whole if it is small, and else as its spine.
pub(crate) fn search_html(
    exporter: &mut Exporter,
    settings: &Settings,
    view: &ViewOptions,
    tree: Option<TreeOptions>,
    frames: FrameRange,
) -> Result<String> {
    let slide = Exhibit::of_search(exporter, settings, view, tree, frames)?;
    Ok(document(&exporter.title, &[slide], 0, &exporter.inks))
}

/// It opens at the slide in place `first`. The `view` fills in what a slide leaves open.
pub(crate) fn lesson_html(lesson: &Lesson, first: usize, view: &ViewOptions) -> Result<String> {
    let slides = lesson.slides.iter().map(|slide| Exhibit::of_lesson(slide, view));
    let slides = slides.collect::<Result<Vec<_>>>()?;
    Ok(document(&lesson.title, &slides, first, &Inks::named(view.theme())))
}

fn document(title: &str, slides: &[Exhibit], first: usize, inks: &Inks) -> String {
    // Within a script element, a `<` could begin its end tag or a comment.
    let frames = json!({ "slides": slides, "first": first }).to_string().replace('<', r"\u003c");
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
:root {{ {} --family: {}; }}
{STYLE}</style>
</head>
<body>
{BODY}<script id="frames" type="application/json">{frames}</script>
<script type="module">
{PLAYER}</script>
</body>
</html>
"#,
        escaped(&printable(title)),
        colours(inks),
        font::FAMILY,
    )
}

fn colours(inks: &Inks) -> String {
    let accents = [
        ("place", Accent::Place),
        ("prune", Accent::Prune),
        ("backtrack", Accent::Backtrack),
        ("solution", Accent::Solution),
        ("narrow", Accent::Narrow),
    ];
    let accents = accents.map(|(name, accent)| (name, inks.accent(accent)));
    let plain = [("paper", inks.paper), ("text", inks.text), ("muted", inks.palette.muted)];
    let all = plain.into_iter().chain(accents).map(|(name, colour)| (name, inks.printed(colour)));
    all.map(|(name, colour)| format!("--{name}: {colour}; --on-{name}: {}; ", colour.ink()))
        .collect()
}
