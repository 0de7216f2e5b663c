//! What a race ends on: the figures, their bars on a log scale, and the search spaces.

use ratatui::layout::{Margin, Rect};

use crate::teaching::{Race, Table};
use crate::theme::Accent;
use crate::tui::canvas::{Canvas, centred, row};

pub(super) fn draw(canvas: &mut Canvas, stage: Rect, race: &Race) {
    let (skin, standings) = (canvas.skin, race.standings());
    let inner = canvas.pane(stage, "Results", "").inner(Margin::new(1, 0));
    let mut tables = vec![Table::results(&standings), Table::chart(&standings)];
    tables.extend(race.search_spaces.as_ref().map(|search_spaces| search_spaces.table()));
    let height = |tables: &[Table]| tables.iter().map(|table| table.0.len() + 1).sum::<usize>() - 1;
    if height(&tables) > inner.height.into() {
        // The chart has the two figures that matter most.
        tables.remove(0);
    }
    let lines_of = |table: &Table| table.lines(inner.width.into(), skin.ascii);
    let paragraphs: Vec<Vec<String>> = tables.iter().map(lines_of).collect();
    let width = paragraphs.iter().flatten().map(|line| canvas.width(line)).max();
    let area = centred(inner, width.unwrap_or(0), height(&tables));

    let mut top = 0;
    for lines in paragraphs {
        for (position, line) in lines.iter().enumerate() {
            match position {
                0 => drop(canvas.text(row(area, top), line, skin.muted())),
                _ => draw_figures(canvas, row(area, top + position), line),
            }
        }
        top += lines.len() + 1;
    }
}

/// The first bar is the candidates tried, and the second the checks, as in the lanes.
fn draw_figures(canvas: &mut Canvas, mut area: Rect, line: &str) {
    let skin = canvas.skin;
    let mut accents = [Accent::Place, Accent::Narrow].into_iter();
    for word in line.split_inclusive(' ') {
        let is_bar = word.starts_with(|glyph: char| glyph == '#' || !glyph.is_ascii());
        let accent = is_bar.then(|| accents.next()).flatten();
        area = canvas.text(area, word, accent.map_or(skin.strong(), |accent| skin.accent(accent)));
    }
}
