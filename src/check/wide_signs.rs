//! Chinese and Japanese keyboards type signs and digits in a wide form, as in `解：（0，1）`.

use super::rereading::{Rereading, Weight};

/// Unicode keeps the wide forms of ASCII in its order, this far above it.
const OFFSET: u32 = '！' as u32 - '!' as u32;

/// It passes nothing, since labels in those languages are not known here: `输入：` repeats the input.
pub(super) fn with_narrow_signs(text: &str) -> Option<Rereading> {
    let narrow = |sign: char| match sign {
        '！'..='～' => char::from_u32(sign as u32 - OFFSET).unwrap_or(sign),
        '、' => ',',
        '。' => '.',
        _ => sign,
    };
    // A wide colon brings its own space.
    let narrowed = String::from_iter(text.replace('：', ": ").chars().map(narrow));
    let doubt =
        "has wide signs such as ： that may have been misread. As it stands, it has this fault.";
    (narrowed != text).then_some(Rereading { text: narrowed, weight: Weight::Excusing { doubt } })
}
