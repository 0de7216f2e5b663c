//! The recursive solver with its current line, the call stack and the locals.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect, Size,
};
use ratatui::style::Style;

use crate::player::{Code, CodeStyle, Flaw, Language, Level, Player, Tag};
use crate::scene::scroll;
use crate::theme::Accent;
use crate::tui::canvas::{Canvas, row};

/// The rows of locals under the listing.
const FOOT: u16 = 3;
/// From this width up, the stack gets a column of its own.
const WIDTH_FOR_STACK: u16 = 84;
const STACK_WIDTH: u16 = 28;

/// The room that the pane would like, with its border.
pub(crate) fn size(code: &Code) -> Size {
    let longest = code.lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0);
    Size::new(longest as u16 + 3, code.lines.len() as u16 + FOOT + 2)
}

pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    player: &dyn Player,
    style: CodeStyle,
    remark: &str,
) {
    let code = &player.code(style);
    let title = match code.language {
        Language::Pseudo if style.language != Language::Pseudo => {
            format!("No {} here: pseudocode", style.language.name())
        }
        language if code.notation(canvas.notation) != canvas.notation => {
            format!("{}, from 0", language.name())
        }
        language => language.name().into(),
    };
    let inner = canvas.pane(area, &title, remark);
    let spare = inner.height.saturating_sub(code.lines.len() as u16);
    let [listing, foot] = Layout::vertical([Fill(1), Length(spare.max(FOOT))]).areas(inner);
    let gap = u16::from(foot.height > FOOT + 1);
    let foot = Rect { y: foot.y + gap, height: foot.height - gap, ..foot }.inner(Margin::new(1, 0));
    if inner.width >= WIDTH_FOR_STACK {
        let [left, stack] = Layout::horizontal([Fill(1), Length(STACK_WIDTH)]).areas(inner);
        draw_listing(canvas, listing.intersection(left), player, code);
        draw_locals(canvas, foot.intersection(left), code);
        draw_stack_column(canvas, stack.inner(Margin::new(1, 0)), player, code);
    } else {
        // With no row to spare, the stack goes on the border.
        let [locals, mut stack] = Layout::vertical([Length(FOOT), Fill(1)]).areas(foot);
        if stack.is_empty() {
            stack = Rect { y: inner.bottom(), height: 1, ..foot }.intersection(area);
        }
        draw_listing(canvas, listing, player, code);
        draw_locals(canvas, locals, code);
        draw_stack_trail(canvas, stack, player, code);
    }
}

fn draw_listing(canvas: &mut Canvas, area: Rect, player: &dyn Player, code: &Code) {
    let skin = canvas.skin;
    let last = player.position().last;
    let is_current = |tag: Option<Tag>| tag.is_some() && tag == last.map(Tag::of);
    let focus = code.lines.iter().position(|line| is_current(line.tag)).unwrap_or(code.start);
    for (position, index) in scroll(code.lines.len(), area.height.into(), focus).enumerate() {
        let (line, area) = (&code.lines[index], row(area, position));
        let accent = |event| if line.flaw.is_some() { Accent::Narrow } else { Accent::of(event) };
        let current = last.filter(|_| is_current(line.tag)).map(|event| skin.badge(accent(event)));
        let style = current.unwrap_or(match (line.tag, last.map(Tag::of)) {
            _ if line.flaw.is_some() => skin.accent(Accent::Narrow),
            // The call has no event of its own: it comes straight after the choice.
            (Some(Tag::Explore), Some(Tag::Choose)) => skin.accent(Accent::Place),
            _ => skin.plain(),
        });
        canvas.fill(area, current.unwrap_or_default());

        // A tag is written once for the lines that share it, and gives way to the code. A flaw does not.
        let repeats = index > 0 && code.lines[index - 1].tag == line.tag;
        let tag = line.tag.filter(|_| !repeats && line.flaw.is_none()).map(Tag::name);
        let area = match line.flaw {
            Some(Flaw::Bug) => canvas.text_right(area, " BUG ", style),
            Some(Flaw::Doubt) => canvas.text_right(area, " BUG?", style),
            None => area,
        };
        let marker = match (
            current.is_some() || (last.is_none() && index == code.start),
            line.flaw.is_some(),
        ) {
            (true, _) => '›',
            (false, true) => '!',
            (false, false) => ' ',
        };
        let rest = canvas.text(area, &format!("{marker}{}", line.text), style);
        if let Some(tag) = tag {
            let tag_style = if current.is_some() { style } else { skin.muted() };
            let padded = format!(" {tag:<8}");
            canvas.text_right(
                rest,
                if padded.len() <= rest.width.into() { &padded } else { padded.trim_end() },
                tag_style,
            );
        }
    }
}

fn draw_locals(canvas: &mut Canvas, area: Rect, code: &Code) {
    let skin = canvas.skin;
    let entry = |spacing: &str, name: &str, value: &str| {
        format!("{name}{spacing}={spacing}{}", value.replace(", ", &format!(",{spacing}")))
    };
    let flowed = |spacing| {
        let entries = code.locals.iter().map(|local| {
            let text = entry(spacing, &local.name, &local.value);
            if local.stale {
                (format!("? {text}"), skin.accent(Accent::Narrow))
            } else if local.blamed {
                (format!("✗ {text}"), skin.accent(Accent::Prune))
            } else {
                (text, skin.plain())
            }
        });
        flow(canvas, entries.collect(), area.width.into(), if spacing.is_empty() { 2 } else { 3 })
    };
    let mut rows = flowed(" ");
    if rows.len() > area.height.into() {
        rows = flowed("");
    }
    // If some must go, the one that matters stays.
    let blamed = rows
        .iter()
        .position(|row| row.iter().any(|(_, text, _)| text.starts_with(['✗', '?'])))
        .unwrap_or(0);
    for (position, entries) in
        rows[scroll(rows.len(), area.height.into(), blamed)].iter().enumerate()
    {
        draw_entries(canvas, row(area, position), entries);
    }
}

type ListingLine = (usize, String, Style);

/// Lays texts out in rows, `gap` apart, and gives each its column.
fn flow(
    canvas: &Canvas,
    texts: Vec<(String, Style)>,
    width: usize,
    gap: usize,
) -> Vec<Vec<ListingLine>> {
    let (mut rows, mut x) = (Vec::<Vec<ListingLine>>::new(), usize::MAX);
    for (text, style) in texts {
        let length = canvas.width(&text);
        if x.saturating_add(length) > width {
            rows.push(Vec::new());
            x = 0;
        }
        rows.last_mut().into_iter().for_each(|row| row.push((x, text.clone(), style)));
        x += length + gap;
    }
    rows
}

fn draw_entries(canvas: &mut Canvas, area: Rect, entries: &[ListingLine]) {
    for (x, text, style) in entries {
        let x = (*x as u16).min(area.width);
        canvas.text(Rect { x: area.x + x, width: area.width - x, ..area }, text, *style);
    }
}

/// The innermost `count` calls, outermost first, and whether there are more.
fn calls(player: &dyn Player, code: &Code, count: usize) -> (Vec<Level>, bool) {
    let at = player.position();
    // Just after a place, the call that it leads to has not begun.
    let depth =
        if at.last.map(Tag::of) == Some(Tag::Choose) { at.active_depth() } else { at.depth };
    let first = (depth + 1).saturating_sub(count);
    let call = |depth| {
        let level = player.level(depth, 1);
        Level { call: code.calls.get(depth).cloned().unwrap_or(level.call), ..level }
    };
    ((first..=depth).map(call).collect(), first > 0)
}

fn place_in_loop(level: &Level, between: &str) -> String {
    if level.turn == 0 {
        String::new()
    } else {
        format!(" {}{between}{}", level.turn, level.candidates)
    }
}

fn draw_stack_trail(canvas: &mut Canvas, area: Rect, player: &dyn Player, code: &Code) {
    let skin = canvas.skin;
    for count in (1..=usize::from(area.width / 10 * area.height).max(1)).rev() {
        let (calls, more) = calls(player, code, count);
        let texts = calls.iter().enumerate().map(|(position, level)| {
            let lead = if position > 0 {
                "› "
            } else if more {
                " … "
            } else {
                " "
            };
            let style = if position + 1 == calls.len() { skin.strong() } else { skin.muted() };
            (format!("{lead}{}{} ", level.call, place_in_loop(level, "/")), style)
        });
        let rows = flow(canvas, texts.collect(), area.width.into(), 0);
        if rows.len() <= area.height.into() {
            return rows.iter().enumerate().for_each(|(position, entries)| {
                draw_entries(canvas, row(area, position), entries)
            });
        }
    }
}

fn draw_stack_column(canvas: &mut Canvas, area: Rect, player: &dyn Player, code: &Code) {
    let (calls, more) = calls(player, code, usize::from(area.height).saturating_sub(1));
    let area = Rect { x: area.x + 2, width: area.width.saturating_sub(2), ..area };
    canvas.text(area, if more { "call stack …" } else { "call stack" }, canvas.skin.muted());
    for (position, level) in calls.iter().enumerate() {
        let style =
            if position + 1 == calls.len() { canvas.skin.strong() } else { canvas.skin.plain() };
        let rest = canvas.text_right(
            row(area, position + 1),
            &place_in_loop(level, " of "),
            canvas.skin.muted(),
        );
        canvas.text(rest, &level.call, style);
    }
}
