//! Text from a file, a pipe or the command line, with the name that errors call it by.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::encoding::{decode, normalise};
use super::limits::MAX_MEBIBYTES;
use super::{Note, Notes};
use crate::search::Meter;
use crate::text::quoted;

const STANDARD_INPUT: &str = "-";

/// A pipe can be read only once, but the menu builds its problem again after each change.
static PIPES: Mutex<BTreeMap<String, Pipe>> = Mutex::new(BTreeMap::new());

struct Pipe {
    source: Source,
    /// The file that holds its text, once one is needed.
    copy: Option<String>,
}

/// Named text, whose lines end in `\n` alone.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    notes: RefCell<Notes>,
}

impl Source {
    pub(crate) fn new(name: impl Into<String>, text: impl AsRef<str>) -> Self {
        Self { name: name.into(), text: normalise(text.as_ref()), notes: RefCell::default() }
    }

    /// Reads a file, or standard input for `-`. A pipe gives the same text every time.
    pub(crate) fn read(path: &str) -> Result<Self> {
        if let Some(pipe) = pipes().get(path) {
            return Ok(pipe.source.clone());
        }
        let source = with_reader(path, |name, reader| Self::from_reader(name, reader))?;
        if is_pipe(path) {
            pipes().insert(path.into(), Pipe { source: source.clone(), copy: None });
        }
        Ok(source)
    }

    /// If this name was read as a pipe, saves its text in the folder for temporary files, and says where.
    pub(crate) fn copy_of_pipe(path: &str) -> Option<Result<String>> {
        let mut pipes = pipes();
        let Pipe { source, copy } = pipes.get_mut(path)?;
        let save = || {
            let mut file =
                tempfile::Builder::new().prefix("unchoose-").suffix(".txt").tempfile()?;
            file.write_all(source.text.as_bytes())?;
            io::Result::Ok(file.keep()?.1.to_string_lossy().into_owned())
        };
        let saved = copy.clone().map_or_else(save, Ok).inspect(|saved| *copy = Some(saved.clone()));
        Some(saved.with_context(|| format!("cannot keep a copy of {}", source.name)))
    }

    /// Applies `read` to the file of this name if there is one, else to the argument itself.
    pub(crate) fn file_or_text<T>(
        argument: &str,
        notes: &mut Notes,
        read: impl Fn(&Self) -> Result<T>,
    ) -> Result<T> {
        if argument == STANDARD_INPUT || Path::new(argument).exists() {
            return Self::read(argument)?.parse(notes, read);
        }
        Self::new("read as text", argument)
            .parse(notes, read)
            .map_err(|error| anyhow!("there is no file {}; {error:#}", quoted(argument)))
    }

    /// Applies `read`, and adds how the text was read to `notes`.
    pub(crate) fn parse<T>(
        &self,
        notes: &mut Notes,
        read: impl Fn(&Self) -> Result<T>,
    ) -> Result<T> {
        let (outcome, mut own) = (read(self), self.notes.take());
        // A refusal may follow from what was decided.
        let with_notes =
            |error: Error| own.iter().fold(error, |error, note| anyhow!("{error:#}\n{note}"));
        outcome.map_err(with_notes).inspect(|_| notes.append(&mut own))
    }

    pub(crate) fn from_reader(name: &str, reader: impl Read) -> Result<Self> {
        let bytes = read_within_limit(name, reader, 0)?;
        let (text, encoding) = decode(&bytes).ok_or_else(|| not_text(name))?;
        let source = Self::new(name, text);
        if let Some(encoding) = encoding {
            source.note(format_args!("this is not UTF-8, and was read as {encoding}; if letters look wrong, save it as UTF-8"));
        }
        Ok(source)
    }

    /// Every line, with its number as an editor shows it.
    pub(crate) fn lines(&self) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
        (1..).zip(self.text.lines()).map(|(number, text)| NumberedLine { number, text })
    }

    /// Says what a reader has had to decide, and how to change that.
    pub(super) fn note(&self, decision: impl Display) {
        self.add_note(false, None, decision);
    }

    /// The same, about one line.
    pub(super) fn note_at(&self, line: usize, decision: impl Display) {
        self.add_note(false, Some(line), decision);
    }

    /// Says what is wrong with a line, though it is no reason to stop.
    pub(super) fn warn_at(&self, line: usize, fault: impl Display) {
        self.add_note(true, Some(line), fault);
    }

    fn add_note(&self, is_warning: bool, line: Option<usize>, text: impl Display) {
        let note = Note { is_warning, file: self.name.clone(), line, text: text.to_string() };
        let mut notes = self.notes.borrow_mut();
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// An error about the text as a whole.
    pub(crate) fn error(&self, cause: impl Display) -> Error {
        anyhow!("{}: {cause}", self.name)
    }

    /// An error about one line.
    pub(crate) fn error_at(&self, line: usize, cause: impl Display) -> Error {
        anyhow!("{}, line {line}: {cause}", self.name)
    }

    /// The same, about text that should be something else.
    pub(super) fn unexpected(&self, line: usize, found: &str, expected: impl Display) -> Error {
        self.error_at(line, format!("found {}, expected {expected}", quoted(found)))
    }
}

fn pipes() -> MutexGuard<'static, BTreeMap<String, Pipe>> {
    PIPES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_pipe(path: &str) -> bool {
    // Such a name may stand for a file now, and for the keyboard in the next run.
    let is_descriptor = path == "/dev/stdin" || path.starts_with("/dev/fd/");
    path == STANDARD_INPUT || is_descriptor || !Path::new(path).is_file()
}

/// Applies `read` to the name that errors use and the bytes of a file, or of standard input for `-`.
pub(super) fn with_reader<T>(
    path: &str,
    read: impl FnOnce(&str, &mut dyn Read) -> Result<T>,
) -> Result<T> {
    let kept = pipes().get(path).map(|pipe| pipe.source.clone());
    let open = || match kept {
        Some(source) => read(&source.name, &mut source.text.as_bytes()),
        None if path == STANDARD_INPUT => read("standard input", &mut io::stdin().lock()),
        None if Path::new(path).is_dir() => bail!("{path} is a directory; name a file in it"),
        None => match File::open(path) {
            Ok(mut file) => read(path, &mut file),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!("there is no file {}", quoted(path))
            }
            Err(error) => bail!("cannot open {path}: {error}"),
        },
    };
    if is_pipe(path) { Meter::while_reading_a_pipe(open) } else { open() }
}

/// All that the reader has, of a file of which so many bytes were read `before`.
pub(super) fn read_within_limit(name: &str, reader: impl Read, before: usize) -> Result<Vec<u8>> {
    let (room, mut bytes) = ((MAX_MEBIBYTES << 20) - before as u64, Vec::new());
    // One byte past the limit is enough to know, even of a pipe that never ends.
    reader
        .take(room + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| anyhow!("cannot read {name}: {error}"))?;
    ensure!(bytes.len() as u64 <= room, "{name} is larger than the limit of {MAX_MEBIBYTES} MiB");
    Ok(bytes)
}

pub(super) fn not_text(name: &str) -> Error {
    anyhow!("{name} is not a text file; save it as plain text or CSV")
}

/// One line of a [`Source`], without its ending.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NumberedLine<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_pipe_is_refused_at_the_limit() {
        let error = Source::from_reader("pipe", io::repeat(b'1')).unwrap_err();
        assert_eq!(error.to_string(), "pipe is larger than the limit of 64 MiB");
    }

    #[test]
    fn a_directory_is_refused() {
        let directory = tempfile::tempdir().unwrap();
        let error = Source::read(directory.path().to_str().unwrap()).unwrap_err();
        assert!(error.to_string().contains("is a directory"));
    }

    #[test]
    fn an_argument_is_a_file_if_one_exists_and_else_text() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "7").unwrap();
        let number =
            |source: &Source| source.text.parse::<u8>().map_err(|_| source.error("no number"));
        let read = |argument| Source::file_or_text(argument, &mut Notes::new(), number);
        assert_eq!(read(file.path().to_str().unwrap()).unwrap(), 7);
        assert_eq!(read("8").unwrap(), 8);
        assert_eq!(
            read("nine.txt").unwrap_err().to_string(),
            "there is no file \"nine.txt\"; read as text: no number"
        );
    }
}
