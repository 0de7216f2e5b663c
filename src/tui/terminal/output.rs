//! Standard output, a frame at a time.

use std::cell::Cell;
use std::io::{self, Write};
use std::rc::Rc;

use super::Depth;
use super::guard::write_if_ours;

pub(super) struct Output {
    depth: Depth,
    pending: Vec<u8>,
    /// How many bytes have been flushed.
    sent: Rc<Cell<usize>>,
}

impl Output {
    pub(super) fn new(depth: Depth, sent: Rc<Cell<usize>>) -> Self {
        Self { depth, pending: Vec::new(), sent }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.pending);
        self.sent.update(|sent| sent + bytes.len());
        match self.depth {
            Depth::Sixteen | Depth::Console => {
                write_if_ours(with_basic_colours(&String::from_utf8_lossy(&bytes)).as_bytes())
            }
            Depth::Indexed | Depth::True => write_if_ours(&bytes),
        }
    }
}

/// crossterm names even the first sixteen colours as `38;5;N`, which a terminal that has no more
/// of them does not understand.
fn with_basic_colours(frame: &str) -> String {
    let rewritten = |piece: &str| {
        let (codes, text) = piece.split_once('m')?;
        let codes: Vec<u8> =
            codes.split(';').map(|code| code.parse().ok()).collect::<Option<_>>()?;
        let (mut basic, mut rest) = (Vec::new(), &codes[..]);
        while let [code, after @ ..] = rest {
            let (code, after) = match (code, after) {
                (38 | 48, [5, dark @ ..8, after @ ..]) => (code - 8 + dark, after),
                (38 | 48, [5, bright @ ..16, after @ ..]) => (code + 44 + bright, after),
                _ => (*code, after),
            };
            basic.push(code.to_string());
            rest = after;
        }
        Some(format!("{}m{text}", basic.join(";")))
    };
    let pieces = frame.split("\x1b[").map(|piece| rewritten(piece).unwrap_or_else(|| piece.into()));
    Vec::from_iter(pieces).join("\x1b[")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_get_their_oldest_codes_and_text_stays() {
        assert_eq!(
            with_basic_colours(
                "\x1b[2;3Hm\x1b[38;5;9;48;5;0m38;5;9m\x1b[38;5;7;48;5;15m\x1b[39;49m"
            ),
            "\x1b[2;3Hm\x1b[91;40m38;5;9m\x1b[37;107m\x1b[39;49m"
        );
    }
}
