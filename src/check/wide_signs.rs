//! Chinese and Japanese keyboards type signs and digits in a wide form, as in `解：（0，1）`.

/// Unicode keeps the wide forms of ASCII in its order, this far above it.
const OFFSET: u32 = '！' as u32 - '!' as u32;

/// `None` if the text has no wide ones.
pub(super) fn with_narrow_signs(text: &str) -> Option<String> {
    let narrow = |sign: char| match sign {
        '！'..='～' => char::from_u32(sign as u32 - OFFSET).unwrap_or(sign),
        '、' => ',',
        '。' => '.',
        _ => sign,
    };
    // A wide colon brings its own space.
    let narrowed = String::from_iter(text.replace('：', ": ").chars().map(narrow));
    (narrowed != text).then_some(narrowed)
}
