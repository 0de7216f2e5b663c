//! Lists, and users' words, as people read them.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Whether a terminal would obey this, or reorder text for it, instead of showing it.
fn is_unprintable(character: char) -> bool {
    let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// Spells out what is unprintable.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The same JSON, safe on a terminal. Its own rules escape only what comes before the space.
pub(crate) fn printable_json(json: String) -> String {
    if json.bytes().all(|byte| byte < 0x7f) {
        return json;
    }
    let mut shown = String::with_capacity(json.len());
    for character in json.chars() {
        if character > ' ' && is_unprintable(character) {
            shown += &format!("\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A user's text as a message may show it: in quotes, short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 100;
    let visible = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    let start: String = text.chars().take(SHOWN).map(visible).collect();
    let rest = if text.chars().nth(SHOWN).is_some() { "..." } else { "" };
    format!("\"{start}{rest}\"")
}

/// A long item, or a long piece of text, with its middle left out.
pub(crate) fn short(text: &str) -> Cow<'_, str> {
    const END: usize = 10;
    let boundaries = || text.char_indices().map(|(offset, _)| offset);
    match (boundaries().nth(END), boundaries().nth_back(END - 1)) {
        (Some(head), Some(tail)) if text[head.min(tail)..tail].chars().nth(3).is_some() => {
            format!("{}...{}", &text[..head], &text[tail..]).into()
        }
        _ => text.into(),
    }
}

pub(crate) fn capitalised(sentence: &str) -> String {
    let mut characters = sentence.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Without a pair of quotes round it.
pub(crate) fn unquoted(text: &str) -> &str {
    ['"', '\'']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text)
}

/// The one spelling that equal texts share: an accent may be stored in its letter, or after it.
pub(crate) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// What a reader takes for letters, each with its accents.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.graphemes(true)
}
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!([1, 2, 3].map(|n| listed(0..n)), ["0", "0 and 1", "0, 1 and 2"]);
    }

    #[test]
    fn escape_codes_become_text() {
        assert_eq!(printable("a\x1b[2J\n\u{202e}東"), r"a\u{1b}[2J\n\u{202e}東");
    }
}
