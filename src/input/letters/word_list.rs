//! The words to find, which stand above, below or beside the grid of a word search.
//!
//! An English heading settles which they are. Else the grid does, in any language, by having them.

use std::collections::HashSet;

use super::entries::{columns, entries, is_sentence};
use super::footers::without_footers;
use super::rays::Rays;
use crate::input::grid::{Found, GridLine, Kind, heads_a_solution, is_separator};
use crate::input::{Source, fields};

/// These need no colon.
const HEADINGS: [&str; 6] =
    ["words", "find the words", "word list", "word bank", "words to find", "find these words"];

/// These name the puzzle, and not its words.
const TITLES: [&str; 3] = ["wordsearch", "wordfind", "wordpuzzle"];

/// The lines round a grid. What stands beside its rows counts as below it.
pub(super) struct Margins<'a> {
    above: Vec<&'a str>,
    below: Vec<&'a str>,
}

impl<'a> Margins<'a> {
    pub(super) fn new(found: &Found<'a>, beside: impl Iterator<Item = &'a str>) -> Self {
        let beside =
            beside.map(|text| text.trim_matches(is_separator)).filter(|text| !text.is_empty());
        Self { above: written(&found.above), below: beside.chain(written(&found.below)).collect() }
    }

    /// Each only once.
    pub(super) fn words(&self, source: &Source, rays: impl FnOnce() -> Rays) -> Vec<String> {
        if self.above.is_empty() && self.below.is_empty() {
            return Vec::new();
        }
        let rays = rays();
        let headed = [&self.below, &self.above].map(|lines| under_headings(lines));
        let headed = headed.into_iter().find(|lines| !entries(lines).is_empty());
        let lines = headed.unwrap_or_else(|| self.unheaded(&rays));
        let (mut words, mut seen) =
            (entries(&without_footers(source, lines, &rays)), HashSet::new());
        words.retain(|word| seen.insert(word.clone()));
        words
    }

    fn unheaded(&self, rays: &Rays) -> Vec<&'a str> {
        let [mut above, below] = [&self.above, &self.below].map(|lines| list_in_grid(lines, rays));
        let words_below = entries(&below);
        // One line above the grid is its title. A caption has few words that stand alone.
        let cells = list(&self.above).into_iter().flat_map(columns);
        let alone = cells.filter(|cell| !cell.is_empty() && !cell.contains(' ')).count();
        if alone > words_below.len().max(1) {
            return above;
        }
        // The grid may show that the words are above all the same, and a caption below.
        let titles = above.iter().take_while(|text| !rays.contain_some(&entries(&[text]))).count();
        above.drain(..titles);
        let words_above = entries(&above);
        let is_a_caption =
            words_below.len() <= words_above.len() && !rays.contain_some(&words_below);
        if is_a_caption && rays.contain_most(&words_above) { above } else { below }
    }
}

/// The empty lines and the lines of words, up to a solution.
fn written<'a>(lines: &[GridLine<'a>]) -> Vec<&'a str> {
    let texts = lines.iter().map(|line| {
        if line.kind == Kind::Rule || fields::is_fence(line.text) {
            ""
        } else {
            line.text.trim().trim_end_matches([',', ';'])
        }
    });
    let texts = texts.filter(|text| {
        text.is_empty() || fields::numbers(text).is_none() && fields::named_size(text).is_none()
    });
    texts.take_while(|text| !heads_a_solution(text)).collect()
}

/// What follows each heading such as "Words:", up to the next label.
fn under_headings<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_heading = |text: &str| match text.to_lowercase().split_once(':') {
        Some((label, _)) => {
            ["word", "find", "bonus"].iter().any(|word| label.contains(word))
                && !TITLES.iter().any(|title| label.replace([' ', '-'], "").contains(title))
        }
        None => HEADINGS.contains(&text.trim_matches(['[', ']', '*']).to_lowercase().as_str()),
    };
    let groups = lines.chunk_by(|_, next| !next.contains(':') && !is_heading(next));
    let words = |group: &[&'a str]| {
        let beside = group[0].split_once(':').map(|(_, rest)| rest).filter(|rest| !rest.is_empty());
        let mut rest = beside.into_iter().chain(group[1..].iter().copied());
        // The first paragraph is the list, however it is written.
        let first =
            rest.by_ref().skip_while(|text| text.is_empty()).take_while(|text| !text.is_empty());
        let is_remark = |text: &str| is_sentence(text) && text.ends_with(['.', '!', '?']);
        let first = Vec::from_iter(first.filter(|text| !is_remark(text)));
        first.into_iter().chain([""]).chain(list(&Vec::from_iter(rest)))
    };
    groups.filter(|group| is_heading(group[0])).flat_map(words).collect()
}

fn list<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    lines.iter().copied().filter(|text| !is_sentence(text)).collect()
}

/// The [`list`], and what follows any labels, if the grid has those words.
fn list_in_grid<'a>(lines: &[&'a str], rays: &Rays) -> Vec<&'a str> {
    let unlabelled = |text: &'a str| {
        let rest = text.rsplit(':').next().unwrap_or(text);
        Some(rest).filter(|rest| !is_sentence(rest) || rays.contain_all(&entries(&[rest])))
    };
    let lists = lines.iter().filter(|text| is_sentence(text)).filter_map(|text| unlabelled(text));
    if !lists.map(|rest| entries(&[rest])).any(|words| rays.contain_most(&words)) {
        return list(lines);
    }
    // The next label may have only words that bend, or that are missing.
    let mut is_in_list = false;
    let listed = lines.iter().filter_map(|&text| {
        let rest = unlabelled(text)?;
        is_in_list = is_in_list && !text.is_empty() || rays.contain_some(&entries(&[rest]));
        (is_in_list || !is_sentence(text)).then_some(rest)
    });
    listed.collect()
}
