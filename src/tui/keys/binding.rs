//! One row of the key table, and looking a key up.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::table::TABLE;
use crate::tui::action::Action;

/// Where a key applies. A mode lists its contexts, and the first that binds a key wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    /// Every other character types itself.
    Typing,
    /// Digits type themselves.
    Digits,
    WhyNot,
    Gallery,
    WholeTree,
    /// A node of the whole tree is selected.
    Selection,
    NoSelection,
    Menu,
    /// A question is open.
    Guess,
    Predict,
    Lesson,
    /// Away from a lesson's slide.
    Exploring,
    YouChoose,
    Help,
    /// Moving through the search.
    Transport,
    /// Moving by the calls of one search, which a race does not have.
    Calls,
    Race,
    /// Changing the view, and opening the modes.
    Watch,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Plain(KeyCode),
    Control(char),
}

pub(crate) struct Binding {
    pub(super) context: Context,
    /// An action with its keys, and often its opposite with theirs.
    pub(super) actions: &'static [(Action, &'static [Key])],
    pub(crate) help: &'static str,
    /// Its word on the hint line, if it is there.
    pub(crate) hint: Option<&'static str>,
}

pub(crate) fn bindings(context: Context) -> impl Iterator<Item = &'static Binding> {
    TABLE.iter().filter(move |binding| binding.context == context)
}

#[cfg(test)]
pub(crate) fn all_key_codes() -> impl Iterator<Item = KeyCode> {
    let keys = TABLE.iter().flat_map(|binding| binding.actions).flat_map(|(_, keys)| *keys);
    keys.filter_map(|key| match key {
        Key::Plain(code) => Some(*code),
        Key::Control(_) => None,
    })
}

/// With Caps Lock on, a capital that means nothing else means its small letter.
pub(crate) fn action_for(event: KeyEvent, contexts: &[Context]) -> Option<Action> {
    let KeyCode::Char(capital @ 'A'..='Z') = event.code else {
        return exact_action(event, contexts);
    };
    let small = KeyEvent { code: KeyCode::Char(capital.to_ascii_lowercase()), ..event };
    exact_action(event, contexts).or_else(|| exact_action(small, contexts))
}

fn exact_action(event: KeyEvent, contexts: &[Context]) -> Option<Action> {
    // Windows reports AltGr, which types [ and ] on many keyboards, as Ctrl with Alt.
    let key = match (event.code, event.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Char(letter), KeyModifiers::CONTROL) => Key::Control(letter),
        (code, _) => Key::Plain(code),
    };
    contexts.iter().find_map(|&context| {
        let bound = bindings(context)
            .flat_map(|binding| binding.actions)
            .find(|(_, keys)| keys.contains(&key));
        match (bound, context, key) {
            (Some(&(action, _)), ..) => Some(action),
            (None, Context::Typing, Key::Plain(KeyCode::Char(character))) => {
                Some(Action::Type(character))
            }
            (
                None,
                Context::Digits | Context::YouChoose,
                Key::Plain(KeyCode::Char(digit @ '0'..='9')),
            ) => Some(Action::Type(digit)),
            _ => None,
        }
    })
}

impl Binding {
    /// Every key, such as `→ l PageDown / ← h PageUp`.
    #[cfg(test)]
    pub(super) fn all_keys(&self) -> String {
        let names = |keys: &[Key]| keys.iter().map(|key| key.name()).collect::<Vec<_>>().join(" ");
        self.actions.iter().map(|(_, keys)| names(keys)).collect::<Vec<_>>().join(" / ")
    }

    /// The further keys of each action that has any, such as `F5 for Space`.
    pub(crate) fn other_keys(&self) -> impl Iterator<Item = String> {
        self.actions.iter().filter(|(_, keys)| keys.len() > 1).map(|(_, keys)| {
            let others: Vec<_> = keys[1..].iter().map(|key| key.name()).collect();
            format!("{} for {}", others.join(" or "), keys[0].name())
        })
    }

    /// The first key of each action, such as `→ ←`.
    pub(crate) fn main_keys(&self) -> String {
        self.actions.iter().map(|(_, keys)| keys[0].name()).collect::<Vec<_>>().join(" ")
    }
}

impl Key {
    fn name(self) -> String {
        match self {
            Self::Control(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Plain(KeyCode::Char(' ')) => "Space".into(),
            Self::Plain(KeyCode::Char(character)) => character.into(),
            Self::Plain(KeyCode::F(number)) => format!("F{number}"),
            Self::Plain(KeyCode::Left) => "←".into(),
            Self::Plain(KeyCode::Right) => "→".into(),
            Self::Plain(KeyCode::Up) => "↑".into(),
            Self::Plain(KeyCode::Down) => "↓".into(),
            Self::Plain(other) => format!("{other:?}"),
        }
    }
}
