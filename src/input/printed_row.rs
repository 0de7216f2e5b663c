//! One row of a program's output, and the ways to look at it.

use std::borrow::Cow;
use std::ops::RangeInclusive;

/// The numbers of a first line and a last.
pub(crate) type Lines = RangeInclusive<usize>;

/// One line, or one innermost list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PrintedRow {
    pub line: usize,
    /// What stood before a colon, such as "Solution 3", or the key in a map.
    pub label: String,
    /// The rest of the line. A list has none.
    pub text: String,
    pub words: Vec<String>,
    pub is_list: bool,
    /// It stands within another list, or a map.
    pub is_nested: bool,
    /// Rows with one number here have no empty line, label or closing bracket between them.
    pub group: usize,
}

impl PrintedRow {
    /// Each line as its `text` alone, for a reader that cuts it in a way of its own.
    pub(crate) fn whole_lines(text: &str) -> Vec<Self> {
        let text = super::printout::without_colours(text);
        (1..)
            .zip(text.lines())
            .map(|(line, text)| Self { line, text: text.into(), ..Self::default() })
            .collect()
    }

    pub(crate) fn lines(&self) -> Lines {
        self.line..=self.line
    }

    /// The wording of its label.
    pub(crate) fn wording(&self) -> String {
        wording_of(&self.label)
    }

    /// The words, if all are whole numbers.
    pub(crate) fn numbers(&self) -> Option<Vec<i64>> {
        self.words.iter().map(|word| word.parse().ok()).collect()
    }

    /// The squares that it names: `(0, 1)`, `0,1 1,3`, or "Queen at row 0, column 1".
    pub(crate) fn pairs(&self) -> Vec<[i64; 2]> {
        let pair = |numbers: Vec<i64>| <[i64; 2]>::try_from(numbers).ok();
        let worded = || {
            let line = format!("{} {}", self.label, self.text).to_lowercase();
            let after = |name: &str| words_of(&line[line.find(name)?..]).nth(1)?.parse().ok();
            // With more, it lists a whole board.
            Some([after("row")?, after("col")?]).filter(|_| line.matches("row").count() < 4)
        };
        let in_word = |word: &str| {
            pair(word.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?)
        };
        let several = || {
            self.text
                .split_whitespace()
                .filter(|word| !["->", "→"].contains(word))
                .map(in_word)
                .collect()
        };
        self.numbers()
            .and_then(pair)
            .or_else(worded)
            .map(|pair| vec![pair])
            .or_else(several)
            .unwrap_or_default()
    }

    /// A row for each string, if this is a list in which some string `is_row`, as in `[".Q", "Q."]`. Else this row.
    pub(crate) fn unpacked(&self, is_row: impl Fn(&str) -> bool) -> Vec<Cow<'_, Self>> {
        if !self.is_list || !self.words.iter().any(|word| is_row(word)) {
            return vec![Cow::Borrowed(self)];
        }
        let row = |text: &String| Self {
            text: text.clone(),
            words: text.split_whitespace().map(String::from).collect(),
            label: String::new(),
            ..*self
        };
        self.words.iter().map(row).map(Cow::Owned).collect()
    }

    /// The words if there are `count` of them, and else their characters, for `.Q..` is four cells.
    pub(crate) fn cells(&self, count: usize) -> Vec<String> {
        // The number of the row may stand before the first bar.
        let text = self.text.trim().trim_start_matches(char::is_numeric).trim_start();
        let barred = text.strip_prefix('|').and_then(|text| text.strip_suffix('|'));
        match barred.map(|text| Vec::from_iter(text.split('|').map(|cell| cell.trim().to_owned())))
        {
            Some(cells) if cells.len() == count => cells,
            _ if self.words.len() == count => self.words.clone(),
            _ => self
                .words
                .concat()
                .chars()
                .filter(|&symbol| symbol != '\u{fe0f}')
                .map(String::from)
                .collect(),
        }
    }
}

/// Cuts rows, each beside what was read from it, into answers of `height` rows. If some are missing, groups show where.
pub(crate) fn stacks<'r, 'p, T>(
    rows: &'r [(&'p PrintedRow, T)],
    height: usize,
) -> Vec<&'r [(&'p PrintedRow, T)]> {
    let groups = || rows.chunk_by(|(a, _), (b, _)| a.group == b.group);
    let is_spread =
        groups().all(|group| group.len() * 2 <= height || group.len().is_multiple_of(height));
    if rows.len().is_multiple_of(height) && is_spread {
        rows.chunks(height).collect()
    } else {
        groups().flat_map(|group| group.chunks(height)).collect()
    }
}

/// Of one of the [`stacks`].
pub(crate) fn lines_of<T>(rows: &[(&PrintedRow, T)]) -> Lines {
    rows[0].0.line..=rows[rows.len() - 1].0.line
}

/// The letters of a text, which are the same each time that one statement prints it.
pub(crate) fn wording_of(text: &str) -> String {
    text.matches(char::is_alphabetic).collect()
}

pub(crate) fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}
