//! The bottom row: the keys that matter now, or a word to the user.

use ratatui::layout::Rect;

use crate::theme::Accent;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Context, bindings};

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, contexts: &[Context], notice: Option<&str>) {
    let skin = canvas.skin;
    if let Some(notice) = notice {
        canvas.text(area, notice, skin.accent(Accent::Backtrack));
        return;
    }
    let hints_of = |&context: &Context| {
        bindings(context).filter_map(|binding| Some((binding.main_keys(), binding.hint?)))
    };
    // A mode shows its own keys. With none open, there is nothing for Esc to close.
    let in_a_mode = contexts.first() != Some(&Context::Transport)
        && !contexts.contains(&Context::Lesson)
        && !contexts.contains(&Context::Exploring);
    let shown = match contexts {
        [Context::Guess, ..] => 2,
        [Context::Lesson | Context::Exploring, ..] => usize::MAX,
        _ if contexts.contains(&Context::Watch) => usize::MAX,
        _ => 1,
    };
    let own = contexts.iter().filter(|&&context| context != Context::Always).take(shown);
    let mut own: Vec<_> = own.flat_map(hints_of).collect();
    let always = hints_of(&Context::Always).skip(usize::from(!in_a_mode));
    let always: Vec<_> =
        always.take(if contexts.contains(&Context::Typing) { 1 } else { usize::MAX }).collect();

    let gap = if area.width < 100 { "  " } else { "   " };
    let width = |(keys, word): &(String, &str)| canvas.width(keys) + 1 + word.len() + gap.len();
    while own.iter().chain(&always).map(width).sum::<usize>() > usize::from(area.width) + gap.len()
        && own.pop().is_some()
    {}
    let mut rest = area;
    for (keys, word) in own.into_iter().chain(always) {
        rest = canvas.text(rest, &keys, skin.accent(Accent::Place));
        rest = canvas.text(rest, &format!(" {word}"), skin.muted());
        rest = canvas.text(rest, &gap[..gap.len().min(rest.width.into())], skin.muted());
    }
}
