//! The menu, and the command line for what is on the screen.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Margin, Rect};
use tui_input::Input;

use super::Menu;
use super::lines::MenuLine;
use crate::scene::scroll;
use crate::settings::ProblemArgs;
use crate::text::letters;
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, row};
use crate::tui::session::Session;

const WIDTH: usize = 80;
const NAME_WIDTH: usize = 12;

pub(super) fn draw(canvas: &mut Canvas, stage: Rect, menu: &Menu, session: &Session) {
    let (skin, count) = (canvas.skin, menu.lines.len());
    let remark = format!("{} of {count}", menu.selected + 1);
    let inner =
        canvas.overlay(centred(stage, WIDTH, count + 7), "Menu", &remark).inner(Margin::new(1, 0));
    let [list, _, help, command] =
        Layout::vertical([Min(1), Length(1), Length(2), Length(2)]).areas(inner);

    for (position, index) in scroll(count, list.height.into(), menu.selected).enumerate() {
        let (area, line, is_selected) =
            (row(list, position), &menu.lines[index], index == menu.selected);
        let (marker, style) =
            if is_selected { ('›', skin.accent(Accent::Place)) } else { (' ', skin.plain()) };
        let rest =
            canvas.text(area, &format!("{marker} {:NAME_WIDTH$}", line.field.label()), style);
        match menu.editor.as_ref().filter(|_| is_selected) {
            Some(editor) => draw_editor(canvas, rest, editor, &line.field.default),
            None => draw_value(canvas, rest, line, is_selected),
        }
        canvas.on_click(area, Action::Pick(index));
    }

    match (&menu.refusal, &menu.notes) {
        (Some(refusal), _) => {
            canvas.paragraph(help, &format!("✗ {refusal}"), skin.accent(Accent::Prune))
        }
        (None, Some(notes)) => canvas.paragraph(help, notes, skin.accent(Accent::Backtrack)),
        (None, None) => canvas.paragraph(help, &menu.lines[menu.selected].help, skin.muted()),
    };
    if let Some(lacks) = &menu.lacks {
        let lacks = if menu.refusal.is_some() { "mend this line, or another." } else { lacks };
        canvas.paragraph(command, &format!("Waiting: {lacks}"), skin.accent(Accent::Backtrack));
    } else if !matches!(menu.draft.problem, ProblemArgs::Custom(_)) {
        canvas.paragraph(command, &format!("$ {}", session.command()), skin.strong());
    }
}

fn draw_value(canvas: &mut Canvas, area: Rect, line: &MenuLine, is_selected: bool) {
    let (skin, shown, mut others) = (canvas.skin, line.shown(), line.choices());
    let style = if is_selected { skin.badge(Accent::Place) } else { skin.strong() };
    let rest =
        canvas.text(area, &format!(" {} ", if shown.is_empty() { "–" } else { &shown }), style);
    if let Some(position) = others.iter().position(|choice| *choice == shown) {
        others.rotate_left(position);
        others.remove(0);
    }
    canvas.text(rest, &format!(" {}", others.join("  ")), skin.muted());
}

/// While nothing is typed, the `default` shows faintly after the cursor.
fn draw_editor(canvas: &mut Canvas, area: Rect, editor: &Input, default: &str) {
    let (skin, text) = (canvas.skin, editor.value());
    let (before, after) =
        text.split_at(text.char_indices().nth(editor.cursor()).map_or(text.len(), |(at, _)| at));
    // A long text loses its start, so that the cursor stays in view.
    let fits = |tail: &&str| canvas.width(tail) + 4 <= area.width.into();
    let tails = before.char_indices().rev().map(|(start, _)| &before[start..]);
    let shown = tails.take_while(fits).last().unwrap_or("");
    let (under, after) = after.split_at(letters(after).next().map_or(0, str::len));

    let rest = canvas.text(
        area,
        &format!("{}{shown}", if shown == before { ' ' } else { '…' }),
        skin.strong(),
    );
    let rest =
        canvas.text(rest, if under.is_empty() { " " } else { under }, skin.badge(Accent::Place));
    if text.is_empty() {
        canvas.text(rest, default, skin.muted());
    } else {
        canvas.text(rest, after, skin.strong());
    }
}
