//! A text that is never in memory whole, so that a runaway printout costs no more than a short one.

use std::cell::{Cell, RefCell};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use anyhow::{Context, Result};
use encoding_rs::Decoder;
use tempfile::SpooledTempFile;

use super::encoding::{encoding_of, is_binary, spelled_one_way, strip_wrapping};
use super::printout::without_colours;
use super::source::{not_text, read_within_limit, with_reader};

/// In bytes. No more is read at once, and a longer text is kept in a temporary file.
const PIECE: usize = 1 << 20;
/// In bytes. The rest of a line is left out where only its words matter.
const LONGEST_LINE: usize = 200;

/// The same text as a [`Source`](super::Source) would hold.
pub(crate) struct LongText {
    pub name: String,
    spool: RefCell<SpooledTempFile>,
    length: usize,
    /// Where the white space at its end begins.
    written: usize,
    failure: Cell<Option<io::Error>>,
}

impl LongText {
    /// Reads a file, or standard input for `-`.
    pub(crate) fn read(path: &str) -> Result<Self> {
        with_reader(path, |name, reader| Self::from_reader(name, reader))
    }

    pub(crate) fn from_reader(name: &str, reader: impl Read) -> Result<Self> {
        Self::from_pieces(name, reader, PIECE)
    }

    fn from_pieces(name: &str, mut reader: impl Read, piece: usize) -> Result<Self> {
        let spool = RefCell::new(SpooledTempFile::new(PIECE));
        let mut text =
            Self { name: name.into(), spool, length: 0, written: 0, failure: Cell::default() };
        let (mut decoder, mut decoded, mut read) = (None::<Decoder>, String::new(), 0);
        loop {
            let bytes = read_within_limit(name, reader.by_ref().take(piece as u64), read)?;
            let is_last = bytes.len() < piece;
            // Plain ASCII is the same in all that it may turn out to be.
            if decoder.is_none() && (!bytes.is_ascii() || bytes.contains(&0)) {
                let encoding = encoding_of(&bytes, is_last).ok_or_else(|| not_text(name))?;
                decoder = Some(encoding.new_decoder());
            }
            match &mut decoder {
                Some(decoder) => {
                    decoded.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
                    _ = decoder.decode_to_string(&bytes, &mut decoded, is_last);
                }
                None => decoded.push_str(&String::from_utf8_lossy(&bytes)),
            }
            if decoded.contains(is_binary) {
                return Err(not_text(name));
            }
            // The last letter may yet get an accent, and a `\r` after it its `\n`.
            let unfinished =
                decoded.rfind(|symbol: char| symbol.is_ascii_graphic() || symbol == ' ');
            let end = unfinished.filter(|&at| at > 0 && !is_last).unwrap_or(decoded.len());
            let mut finished = spelled_one_way(decoded.drain(..end).as_str());
            if read == 0 {
                strip_wrapping(&mut finished);
            }
            text.append(&finished).with_context(|| {
                format!("cannot keep a copy of {name} in the folder for temporary files")
            })?;
            read += bytes.len();
            if is_last {
                return Ok(text);
            }
        }
    }

    fn append(&mut self, more: &str) -> io::Result<()> {
        if !more.trim_end().is_empty() {
            self.written = self.length + more.trim_end().len();
        }
        self.length += more.len();
        self.spool.get_mut().write_all(more.as_bytes())
    }

    pub(crate) fn len(&self) -> usize {
        self.length
    }

    /// The whole letters among these bytes. After a failure it is empty, and [`LongText::close`] tells why.
    pub(crate) fn part(&self, bytes: Range<usize>) -> String {
        self.bytes(bytes).utf8_chunks().map(|chunk| chunk.valid()).collect()
    }

    /// Its last lines that are not empty, which is all of a short text.
    pub(crate) fn ending(&self) -> String {
        self.part(self.written.saturating_sub(PIECE)..self.written)
    }

    /// The beginning of each line, without the codes that colour it.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        let pieces = (0..self.length).step_by(PIECE).map(|first| self.bytes(first..first + PIECE));
        let mut bytes = pieces.flatten().peekable();
        std::iter::from_fn(move || {
            bytes.peek()?;
            let mut line = bytes.by_ref().take_while(|&byte| byte != b'\n');
            let beginning = Vec::from_iter(line.by_ref().take(LONGEST_LINE));
            line.for_each(drop);
            Some(without_colours(&String::from_utf8_lossy(&beginning)))
        })
    }

    /// Whether every part could be read back.
    pub(crate) fn close(self) -> Result<()> {
        let outcome = self.failure.take().map_or(Ok(()), Err);
        outcome.with_context(|| format!("cannot read the copy of {}", self.name))
    }

    fn bytes(&self, range: Range<usize>) -> Vec<u8> {
        let mut bytes = vec![0; range.end.min(self.length).saturating_sub(range.start)];
        let mut spool = self.spool.borrow_mut();
        let outcome = spool
            .seek(SeekFrom::Start(range.start as u64))
            .and_then(|_| spool.read_exact(&mut bytes));
        if let Err(error) = outcome {
            self.failure.set(Some(error));
            bytes.clear();
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Source;

    #[test]
    fn it_holds_what_a_source_does_wherever_the_pieces_end() {
        let text = "plain at first\r\nthen Zu\u{308}rich, ♛ and 👑\r\r\nend\r\n".repeat(3);
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [
            text.clone().into_bytes(),
            utf16(&format!("\u{feff}{text}")),
            utf16(&"1 3 0 2\r\n".repeat(9)),
            b"plain for longer than a piece is, or two of them\r\nZ\xfcrich\r\n".to_vec(),
        ] {
            let whole = Source::from_reader("f", &bytes[..]).unwrap().text;
            for piece in (16..40).step_by(2) {
                let long = LongText::from_pieces("f", &bytes[..], piece).unwrap();
                assert_eq!(long.part(0..long.len()), whole, "{piece}");
            }
        }
    }

    #[test]
    fn lines_are_found_far_into_a_text() {
        let text = format!("{}above\nhere\nbelow{}", "é\n".repeat(PIECE), "\n".repeat(2 * PIECE));
        let long = LongText::from_reader("f", text.as_bytes()).unwrap();
        assert!(long.lines().skip(PIECE).take(4).eq(["above", "here", "below", ""]));
        assert!(long.ending().ends_with("here\nbelow") && long.ending().len() <= PIECE);
        assert!(long.spool.borrow().is_rolled());
    }

    #[test]
    fn what_is_endless_or_no_text_is_refused() {
        let error = |reader: &mut dyn Read| LongText::from_reader("f", reader).err().unwrap();
        assert!(error(&mut io::repeat(b'1')).to_string().contains("larger than the limit"));
        let late = &mut io::repeat(b'1').take(2 * PIECE as u64).chain(&b"\x03\x04"[..]);
        assert!(error(late).to_string().contains("not a text file"));
    }
}
