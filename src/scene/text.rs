//! Numbers, lists and users' words, as people read them.

use std::fmt::Display;

/// `17868` as `17,868`.
pub(crate) fn separated(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (position, digit) in digits.chars().enumerate() {
        if position > 0 && (digits.len() - position).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `17868` as `17k`: four characters at most, rounded down.
pub(crate) fn abbreviated(number: u64) -> String {
    let thousands = number.max(1).ilog10() / 3;
    let suffix = ["", "k", "M", "G", "T", "P", "E"][thousands as usize];
    let (unit, whole) = (1_000u64.pow(thousands), number / 1_000u64.pow(thousands));
    match whole {
        ..10 if thousands > 0 => format!("{whole}.{}{suffix}", number % unit / (unit / 10)),
        _ => format!("{whole}{suffix}"),
    }
}

/// `1 solution`, `2 solutions`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", separated(count), if count == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `A` to `Z`, then `AA`, as a spreadsheet names its columns.
pub(crate) fn lettered(number: usize) -> String {
    let before = (number / 26).checked_sub(1).map(lettered).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (number % 26) as u8))
}

/// `12` as `¹²`.
pub(crate) fn superscript(number: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!([0, 999, 1_000, 17_868].map(separated), ["0", "999", "1,000", "17,868"]);
        assert_eq!([1, 2].map(|n| counted(n, "step")), ["1 step", "2 steps"]);
        assert_eq!([1, 2, 3].map(|n| listed(0..n)), ["0", "0 and 1", "0, 1 and 2"]);
        assert_eq!(
            [0, 999, 1_973, 17_868, u64::MAX].map(abbreviated),
            ["0", "999", "1.9k", "17k", "18E"]
        );
        assert_eq!(superscript(63), "⁶³");
    }

    #[test]
    fn escape_codes_become_text() {
        assert_eq!(printable("a\x1b[2J\n\u{202e}東"), r"a\u{1b}[2J\n\u{202e}東");
    }
}
