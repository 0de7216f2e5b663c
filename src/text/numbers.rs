//! Numbers as people read them.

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

/// For an option that takes any number.
pub(crate) fn whole_number(text: &str) -> Result<u64, &'static str> {
    text.parse().or(Err("expected a whole number from 0 up that fits in 64 bits"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_english() {
        assert_eq!([0, 999, 1_000, 17_868].map(separated), ["0", "999", "1,000", "17,868"]);
        assert_eq!([1, 2].map(|n| counted(n, "step")), ["1 step", "2 steps"]);
        assert_eq!(
            [0, 999, 1_973, 17_868, u64::MAX].map(abbreviated),
            ["0", "999", "1.9k", "17k", "18E"]
        );
        assert_eq!(superscript(63), "⁶³");
    }
}
