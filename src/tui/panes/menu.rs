//! The menu, and the command line for what is on the screen.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use crate::scene::scroll;
use crate::settings::Field;
use crate::theme::Accent;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, row};
use crate::tui::modes::Menu;
use crate::tui::session::Session;

const WIDTH: usize = 80;
const NAME_WIDTH: usize = 12;

pub(crate) fn draw(canvas: &mut Canvas, stage: Rect, menu: &Menu, session: &Session) {
    let skin = canvas.skin;
    let fields = menu.fields(session);
    let selected = menu.selected.min(fields.len() - 1);
    let remark = format!("{} of {}", selected + 1, fields.len());
    let inner = canvas
        .overlay(centred(stage, WIDTH, fields.len() + 7), "Menu", &remark)
        .inner(Margin::new(1, 0));
    let [list, _, help, command] =
        Layout::vertical([Fill(1), Length(1), Length(2), Length(2)]).areas(inner);

    for (position, index) in scroll(fields.len(), list.height.into(), selected).enumerate() {
        let area = row(list, position);
        let (marker, style) = if index == selected {
            ('›', skin.accent(Accent::Place))
        } else {
            (' ', skin.plain())
        };
        let rest =
            canvas.text(area, &format!("{marker} {:NAME_WIDTH$}", fields[index].name), style);
        draw_value(
            canvas,
            rest,
            &fields[index],
            index == selected,
            menu.typed.as_deref().filter(|_| index == selected),
        );
        canvas.on_click(area, Action::Pick(index));
    }
    match &menu.error {
        Some(error) => canvas.paragraph(help, &format!("✗ {error}"), skin.accent(Accent::Prune)),
        None => canvas.paragraph(help, &fields[selected].help, skin.muted()),
    };
    if !session.settings.line.problem.is_empty() {
        canvas.paragraph(command, &format!("$ {}", session.command()), skin.strong());
    }
}

fn draw_value(canvas: &mut Canvas, area: Rect, field: &Field, selected: bool, typed: Option<&str>) {
    let skin = canvas.skin;
    if let Some(typed) = typed {
        // The end of a long text is where the typing is.
        let fits = |tail: &&str| canvas.width(tail) + 2 <= area.width.into();
        let tail = typed.char_indices().map(|(start, _)| &typed[start..]).find(fits).unwrap_or("");
        let rest = canvas.text(area, &format!(" {tail}"), skin.strong());
        canvas.text(rest, " ", skin.badge(Accent::Place));
        return;
    }
    let value = if field.value.is_empty() { "–" } else { &field.value };
    let rest = canvas.text(
        area,
        &format!(" {value} "),
        if selected { skin.badge(Accent::Place) } else { skin.strong() },
    );
    let from_here = field
        .choices
        .iter()
        .cycle()
        .skip_while(|&choice| *choice != field.value && field.choices.contains(&field.value));
    let others: Vec<&str> =
        from_here.take(field.choices.len()).skip(1).map(String::as_str).collect();
    canvas.text(rest, &format!(" {}", others.join("  ")), skin.muted());
}
