//! A long printout, read a part at a time. Its rows take some 80 times the room of their text.

use super::AnswerReader;
use super::answer_reader::Printed;
use super::stretches::Stretches;
use crate::input::LongText;
use crate::player::Move;

/// In bytes. It must hold a few of the largest answers, and enough to tell how they are written.
pub(super) const BATCH: usize = 1 << 20;

/// No cell of an answer takes more, with its label and its brackets.
const BYTES_A_CELL: usize = 40;

/// Every answer outside the lines that are `set_aside`, in order, from parts of about `batch` bytes.
pub(super) fn answers<'a>(
    printout: &'a LongText,
    batch: usize,
    reader: &'a dyn AnswerReader,
    placed: &'a [Move],
    set_aside: &'a Stretches,
) -> impl Iterator<Item = Printed> {
    let mut rest = Rest {
        text: String::new(),
        start: 0,
        lines_before: 0,
        is_in_list: false,
        longest: reader.answer_size().saturating_mul(BYTES_A_CELL).saturating_add(BATCH),
    };
    let read = move |text: String, lines_before: usize| {
        let mut rows = reader.rows(&text);
        rows.retain(|row| !set_aside.contains(lines_before + row.line));
        reader.answers(&rows, placed)
    };
    let next_batch = move || {
        rest.text = printout.part(rest.start..rest.start.saturating_add(rest.farthest_cut()));
        (!rest.text.is_empty()).then(|| rest.next_batch(batch, read))
    };
    std::iter::from_fn(next_batch).flatten()
}

struct Rest {
    /// As much of it as one batch may take.
    text: String,
    /// Where in the printout it begins.
    start: usize,
    lines_before: usize,
    /// It begins between two items of a list that is too long for one batch.
    is_in_list: bool,
    /// No batch grows past this, whatever it then cuts through.
    longest: usize,
}

impl Rest {
    /// Past any place that [`Rest::cut`] may choose, by more than a letter.
    fn farthest_cut(&self) -> usize {
        self.longest.saturating_add(8).saturating_mul(2)
    }

    fn next_batch(
        &mut self,
        mut batch: usize,
        read: impl Fn(String, usize) -> Vec<Printed>,
    ) -> Vec<Printed> {
        let opening = if self.is_in_list { "[" } else { "" };
        let (mut answers, length, is_in_list) = loop {
            let (end, is_in_list) = self.cut(batch);
            let text = [opening, &self.text[..end], if is_in_list { "]" } else { "" }].concat();
            let mut answers = read(text, self.lines_before);
            if is_in_list || end == self.text.len() {
                break (answers, end + usize::from(is_in_list), is_in_list);
            }
            // The last answer may be cut short, so it is read again with the next batch.
            match answers.last().map(|last| *last.lines.start()) {
                None => break (answers, end, false),
                Some(1) if end >= self.longest => break (answers, end, false),
                Some(1) => batch *= 2,
                Some(line) => {
                    answers.retain(|answer| *answer.lines.start() < line);
                    break (
                        answers,
                        self.text.split_inclusive('\n').take(line - 1).map(str::len).sum(),
                        false,
                    );
                }
            }
        };
        for Printed { lines, .. } in &mut answers {
            *lines = lines.start() + self.lines_before..=lines.end() + self.lines_before;
        }
        self.lines_before += self.text[..length].matches('\n').count();
        (self.start, self.is_in_list) = (self.start + length, is_in_list);
        answers
    }

    /// The first place past `batch` bytes that ends a line outside all lists, or is a comma between the
    /// items of a long one; and whether it is the latter.
    fn cut(&self, batch: usize) -> (usize, bool) {
        let (mut depth, mut opened) = (usize::from(self.is_in_list), 0);
        for (at, byte) in self.text.bytes().enumerate() {
            match byte {
                b'[' | b'(' | b'{' => {
                    (depth, opened) = (depth + 1, if depth == 0 { at } else { opened })
                }
                b']' | b')' | b'}' => depth = depth.saturating_sub(1),
                b',' if depth == 1
                    && at >= opened + batch
                    && self.text[..at].ends_with([']', ')', '}', '"', '\''])
                    && (self.is_in_list || self.text[opened..].starts_with('[')) =>
                {
                    return (at, true);
                }
                // A bracket in some chatter may never be closed.
                b'\n' if at >= batch && (depth == 0 || at >= 4 * batch) => return (at + 1, false),
                b' ' if at >= self.longest && depth == 0 => return (at + 1, false),
                _ if at / 2 >= self.longest && self.text.is_char_boundary(at) => {
                    return (at, false);
                }
                _ => {}
            }
        }
        (self.text.len(), false)
    }
}
