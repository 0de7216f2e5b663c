//! Bytes as editors and shells save them, turned into text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::text::composed;

const BYTE_ORDER_MARK: char = '\u{feff}';
const DOS_END_OF_FILE: char = '\x1a';
const ESCAPE: char = '\x1b';

/// The text in these bytes, with the name of its encoding if that is not UTF-8. `None` if they are binary.
pub(super) fn decode(bytes: &[u8]) -> Option<(Cow<'_, str>, Option<&'static str>)> {
    let encoding = encoding_of(bytes, true)?;
    let (text, ..) = encoding.decode(bytes);
    let name = if encoding == WINDOWS_1252 { "Windows-1252" } else { "UTF-16" };
    (!text.contains(is_binary)).then_some((text, (encoding != UTF_8).then_some(name)))
}

/// Unless the bytes are `whole`, they may end within a letter.
pub(super) fn encoding_of(bytes: &[u8], whole: bool) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        Some(encoding)
    } else if bytes.contains(&0) {
        unmarked_utf16(bytes)
    } else if str::from_utf8(bytes).is_err_and(|error| whole || error.error_len().is_some()) {
        Some(WINDOWS_1252)
    } else {
        Some(UTF_8)
    }
}

pub(super) fn is_binary(symbol: char) -> bool {
    symbol.is_ascii_control()
        && !symbol.is_whitespace()
        && ![DOS_END_OF_FILE, ESCAPE].contains(&symbol)
}

/// Line ends show the byte order best: swapped, box-drawing characters pass for ASCII.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let ascii = |text: &str| text.bytes().filter(u8::is_ascii).count();
    let readings = [UTF_16BE, UTF_16LE].into_iter().filter_map(|order| {
        Some((order, order.decode_without_bom_handling_and_without_replacement(bytes)?))
    });
    let (order, text) = readings.max_by_key(|(_, text)| (text.contains('\n'), ascii(text)))?;
    (ascii(&text) >= bytes.len() / 40).then_some(order)
}

pub(super) fn normalise(text: &str) -> String {
    let mut clean = spelled_one_way(text);
    strip_wrapping(&mut clean);
    clean
}

/// Ends every line with `\n`, spells each accent in one way, and drops what copying and joining files leaves behind.
pub(super) fn spelled_one_way(text: &str) -> String {
    let is_clean = text.is_ascii() && !text.contains('\r') && !text.contains(DOS_END_OF_FILE);
    if is_clean { text.into() } else { composed(&cleaned(text)) }
}

fn cleaned(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    // `\r\r\n`, from converting a file twice, is one line end; but `\r\r` is two.
    let mut returns = 0;
    for symbol in text.chars() {
        if symbol == '\r' {
            returns += 1;
            continue;
        }
        if symbol != '\n' {
            clean.extend(std::iter::repeat_n('\n', returns));
        }
        returns = 0;
        match symbol {
            BYTE_ORDER_MARK | DOS_END_OF_FILE | '\u{200b}' => {}
            '\u{a0}' => clean.push(' '),
            _ => clean.push(symbol),
        }
    }
    clean.extend(std::iter::repeat_n('\n', returns));
    clean
}

/// Empties Excel's `sep=;` line, and the fence around text that was copied from Markdown. Lines keep their numbers.
pub(super) fn strip_wrapping(text: &mut String) {
    let first_line = text.find('\n').unwrap_or(0);
    if text.starts_with("```") {
        text.truncate(text.trim_end().trim_end_matches('`').len().max(first_line));
        text.drain(..first_line);
    } else if text.starts_with("sep=") {
        text.drain(..first_line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_reads_in_either_order_with_or_without_a_mark() {
        for text in ["1 2 é", "┌────────┐\n└────────┘", "\u{feff}a b"]
        {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(decode(&bytes).unwrap(), (normalise(text).into(), Some("UTF-16")));
            }
        }
    }

    #[test]
    fn bytes_that_are_not_utf8_are_latin1() {
        assert_eq!(decode(b"Z\xfcrich").unwrap(), ("Zürich".into(), Some("Windows-1252")));
    }

    #[test]
    fn binary_files_are_not_text() {
        for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"PK\x03\x04", &[0; 64]] {
            assert_eq!(decode(bytes), None);
        }
    }

    #[test]
    fn wrapping_goes_and_its_lines_stay() {
        assert_eq!(normalise("```csv\na,b\n```\n"), "\na,b\n");
        assert_eq!(normalise("sep=;\na;b"), "\na;b");
    }

    #[test]
    fn every_line_end_becomes_a_newline() {
        assert_eq!(normalise("\u{feff}a\r\nb\r\r\nc\r\rd\r"), "a\nb\nc\n\nd\n");
    }
}
