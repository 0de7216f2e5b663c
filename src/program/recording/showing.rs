//! Values, written as the program's own language would write them.

use super::{History, Kind, Moment, Value};

/// The characters that a value may take in a sentence, roughly.
const ROOM: usize = 48;

impl History {
    /// Shortened to fit in a sentence.
    pub(crate) fn show(&self, value: Value, at: Moment) -> String {
        self.show_within(value, at, ROOM)
    }

    /// The same, but a string has no quotes.
    pub(crate) fn show_bare(&self, value: Value, at: Moment) -> String {
        match self.text(value) {
            Some(text) if !text.trim().is_empty() => cut(text, ROOM),
            _ => self.show(value, at),
        }
    }

    pub(crate) fn show_within(&self, value: Value, at: Moment, room: usize) -> String {
        let word =
            |python: &str, other: &str| if self.is_capitalised { python } else { other }.into();
        let item = |item, room| self.show_within(item, at, room);
        match value {
            Value::Null => word("None", "null"),
            Value::Bool(true) => word("True", "true"),
            Value::Bool(false) => word("False", "false"),
            Value::Int(number) => number.to_string(),
            Value::Text(number) => {
                format!("\"{}\"", cut(self.values.texts.get(number), room.max(8)))
            }
            Value::Other(number) => cut(self.values.texts.get(number), room.max(8)),
            Value::Tuple(_) => enclosed(['(', ')'], self.items(value, at), room, item),
            Value::Ref(id) => match self.kind(id) {
                Kind::List => enclosed(['[', ']'], self.items(value, at), room, item),
                Kind::Set => enclosed(['{', '}'], self.items(value, at), room, item),
                Kind::Map | Kind::Object | Kind::Variables => {
                    enclosed(['{', '}'], self.entries(id, at), room, |(key, value), room| {
                        format!("{}: {}", item(key, room), item(value, room))
                    })
                }
            },
        }
    }
}

/// As many items as there is room for. Each level has less, so a list that holds itself ends too.
fn enclosed<T>(
    [open, close]: [char; 2],
    items: impl Iterator<Item = T>,
    room: usize,
    write: impl Fn(T, usize) -> String,
) -> String {
    let (mut written, mut left) = (Vec::new(), room.saturating_sub(2));
    for item in items {
        if left == 0 {
            written.push("…".into());
            break;
        }
        let text = write(item, left - left / 8);
        left = left.saturating_sub(text.chars().count() + 2);
        written.push(text);
    }
    format!("{open}{}{close}", written.join(", "))
}

fn cut(text: &str, room: usize) -> String {
    let start: String = text.chars().take(room).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    start.replace('\n', "\\n") + more
}
