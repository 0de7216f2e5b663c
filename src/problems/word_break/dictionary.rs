//! A text, and every place in it where a word stands.

use std::iter;
use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::text::{letters, separated};

const MOST_CHARACTERS: usize = 10_000;

pub(crate) struct Dictionary {
    pub(crate) text: String,
    /// Where each character starts, and where the text ends.
    offsets: Vec<usize>,
    /// In order, each once.
    pub(crate) words: Arc<[String]>,
    /// For each position, the last position of each word that starts there, ascending.
    word_ends: Vec<Vec<u16>>,
}

impl Dictionary {
    pub(crate) fn new(text: String, mut words: Vec<String>) -> Result<Self> {
        let ends = letters(&text).scan(0, |end, letter| {
            *end += letter.len();
            Some(*end)
        });
        let offsets: Vec<usize> = iter::once(0).chain(ends).collect();
        let length = offsets.len() - 1;
        ensure!(length > 0, "TEXT is empty; give the letters to break into words");
        ensure!(
            length <= MOST_CHARACTERS,
            "TEXT has {} characters, and the limit is {}",
            separated(length),
            separated(MOST_CHARACTERS)
        );
        words.sort_unstable();
        words.dedup();
        let mut dictionary = Self { text, offsets, words: words.into(), word_ends: Vec::new() };
        dictionary.word_ends = (0..length).map(|start| dictionary.find_ends(start)).collect();
        Ok(dictionary)
    }

    /// The words that begin alike are neighbours, so each byte narrows them by binary search.
    fn find_ends(&self, start: usize) -> Vec<u16> {
        let mut alike = &*self.words;
        let mut ends = Vec::new();
        let first = self.offsets[start];
        for i in start..self.len() {
            for offset in self.offsets[i]..self.offsets[i + 1] {
                let wanted = self.text.as_bytes().get(offset).copied();
                let byte = |word: &String| word.as_bytes().get(offset - first).copied();
                alike = &alike[alike.partition_point(|word| byte(word) < wanted)..];
                alike = &alike[..alike.partition_point(|word| byte(word) == wanted)];
            }
            match alike.first() {
                None => break,
                Some(word) if word.len() == self.offsets[i + 1] - first => ends.push(i as u16),
                Some(_) => {}
            }
        }
        ends
    }

    /// In characters.
    pub(crate) fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    /// The characters from `first` to `last`, both included.
    pub(crate) fn piece(&self, first: usize, last: usize) -> &str {
        &self.text[self.offsets[first]..self.offsets[last + 1]]
    }

    /// The pieces that end at these positions, one after another.
    pub(crate) fn pieces(&self, ends: &[usize]) -> Vec<&str> {
        let starts = iter::once(0).chain(ends.iter().map(|last| last + 1));
        starts.zip(ends).map(|(first, &last)| self.piece(first, last)).collect()
    }

    /// Where this text stands among the words, or would stand.
    pub(super) fn position_of(&self, text: &str) -> usize {
        self.words.partition_point(|word| word.as_str() < text)
    }

    #[inline]
    pub(super) fn is_word(&self, first: usize, last: usize) -> bool {
        self.word_ends[first].binary_search(&(last as u16)).is_ok()
    }

    pub(crate) fn word_ends(&self, start: usize) -> impl Iterator<Item = usize> {
        self.word_ends[start].iter().map(|&last| last.into())
    }
}
