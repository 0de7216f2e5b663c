//! The lines of a plain graph file, as rows of fields.

use std::collections::HashSet;

use super::links::has_link;
use crate::input::source::NumberedLine;
use crate::input::{Source, fields};

pub(super) const MOST_TITLES: usize = 3;
/// A line of nothing else names no vertex.
const FILLING: [char; 7] = [' ', '\t', ',', ';', '-', '=', '|'];

/// Fields are cut when asked for, since millions of edges would fill the memory with them.
pub(super) struct EdgeTable<'a> {
    pub lines: Vec<NumberedLine<'a>>,
    /// With one, names may hold spaces.
    pub delimiter: Option<char>,
}

impl<'a> EdgeTable<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        let is_blank = |text: &str| text.trim_matches(FILLING).is_empty();
        let is_header = |text: &str| !text.starts_with("; ") && text.matches(';').count() > 1;
        let lines = data_lines(source, is_header).filter(|line| !is_blank(line.text));
        let mut lines = Vec::from_iter(lines);
        for line in lines.iter_mut().filter(|line| line.text.contains('{')) {
            // NetworkX writes each edge's attributes after it.
            let end = line.text.find(" {'").or(line.text.find(" {}"));
            line.text = &line.text[..end.unwrap_or(line.text.len())];
        }
        drop_bullets(&mut lines);
        drop_end_punctuation(&mut lines);
        let delimiter = likeliest_delimiter(&lines);
        // In a spreadsheet, the table may begin in column B.
        while let Some(mark) =
            delimiter.filter(|&mark| lines.iter().all(|line| line.text.starts_with(mark)))
        {
            lines.iter_mut().for_each(|line| line.text = &line.text[mark.len_utf8()..]);
        }
        Self { lines, delimiter }
    }

    /// The cells that are not empty.
    pub(super) fn fields<'l>(&self, text: &'l str) -> Vec<&'l str> {
        let mut cells = self.cells(text.trim());
        cells.retain(|cell| !cell.is_empty());
        cells
    }

    /// Empty ones too, so that each stays in its column.
    pub(super) fn cells<'l>(&self, text: &'l str) -> Vec<&'l str> {
        cells(text, self.delimiter)
    }

    /// The `1.` and `2.` of a numbered list, unless later names have them too.
    pub(super) fn drop_line_numbers(&mut self, source: &Source) {
        let unnumbered = |(number, line): (usize, &NumberedLine<'a>)| {
            let text = line.text.trim_start().strip_prefix(&number.to_string())?;
            let text = text.strip_prefix(['.', ')'])?;
            let is_numbering = |three: &[u8]| matches!(three, [b'0'..=b'9', b'.', b' ']);
            let has_another = text.matches(')').count() > text.matches('(').count()
                || text.as_bytes().windows(3).any(is_numbering);
            let has_names = text.contains(char::is_alphabetic) || has_link(text);
            (!has_another && text.starts_with(' ') && has_names)
                .then_some(NumberedLine { text, ..*line })
        };
        let lines: Option<Vec<_>> = (1..).zip(&self.lines).map(unnumbered).collect();
        if let Some(lines) = lines.filter(|lines| !lines.is_empty()) {
            source.note_at(lines[0].number, "took 1 for the number of this line, and so on; if it is part of a name, put the name in quotes");
            self.lines = lines;
        }
    }

    pub(super) fn lines_below(&self, top: NumberedLine) -> &[NumberedLine<'a>] {
        &self.lines[self.lines.partition_point(|line| line.number <= top.number)..]
    }

    pub(super) fn rows<'t>(
        &'t self,
        lines: &'t [NumberedLine<'a>],
    ) -> impl Iterator<Item = (usize, Vec<&'a str>)> + Clone + 't {
        lines.iter().map(|line| (line.number, self.fields(line.text)))
    }
}

/// Without comments, rules and outer bars. A semicolon starts a comment, unless the line `is_a_row`.
pub(super) fn data_lines(
    source: &Source,
    is_a_row: impl Fn(&str) -> bool + Clone,
) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    let is_data = move |line: &NumberedLine| {
        let is_comment =
            fields::is_comment(line.text) && !(line.text.starts_with(';') && is_a_row(line.text));
        !is_comment && !is_rule(line.text)
    };
    let lines = fields::records(&source.text).filter(is_data);
    let inside = |text| str::trim(text).strip_prefix('|')?.strip_suffix('|');
    let mut barred = lines.clone().take(100).filter(|line| line.text.contains('|'));
    let is_boxed = barred.all(|line| inside(line.text).is_some());
    lines.map(move |line| {
        let text = inside(line.text).filter(|_| is_boxed);
        NumberedLine { text: text.unwrap_or_else(|| fields::before_comment(line.text)), ..line }
    })
}

/// A line across a table. Single dashes may be entries of a matrix, unless they are set as in Markdown.
pub(super) fn is_rule(text: &str) -> bool {
    let is_markdown =
        text.contains('-') && (text.starts_with('|') || text.contains('|') && text.contains(':'));
    text.chars().all(|symbol| FILLING.contains(&symbol) || "+:".contains(symbol))
        && (text.contains("--") || text.contains('=') || is_markdown)
}

/// Those of a line that holds nothing else.
pub(super) fn numbers(text: &str) -> Option<Vec<usize>> {
    fields::numbers(&text.replace('|', " "))
}

pub(super) fn cells(text: &str, delimiter: Option<char>) -> Vec<&str> {
    let bracketed = text
        .trim()
        .strip_prefix(['(', '[', '{'])
        .and_then(|rest| rest.strip_suffix([')', ']', '}']));
    let text = bracketed.unwrap_or(text);
    let mark = delimiter.filter(|&mark| text.contains(mark) || text.contains(char::is_alphabetic));
    let is_separator = |symbol: char| mark.map_or(symbol.is_whitespace(), |mark| symbol == mark);
    fields::split(text, is_separator).filter(|cell| mark.is_some() || !cell.is_empty()).collect()
}

/// A name or a list may hold one of the other marks. The delimiter is on the most lines, and as often on each.
/// Failing that it is the one that is rarest in names and numbers.
fn likeliest_delimiter(lines: &[NumberedLine]) -> Option<char> {
    // The first line may be a title, so it only breaks a tie, unless the others are single names.
    let (first, others) = lines.split_first()?;
    let has_fields =
        others.iter().any(|line| line.text.trim().contains([',', ';', '\t', ' ', '-', ':', '|']));
    let (first, lines) = (first.text, if has_fields { others } else { lines });
    let pads_with_tabs = lines.first().is_some_and(|line| line.text.contains(",\t"));
    let evidence = |mark: char| {
        let cuts = |line: &NumberedLine| {
            fields::split(line.text.trim(), |symbol| symbol == mark).count() - 1
        };
        let counts = Vec::from_iter(lines.iter().take(100).map(cuts).filter(|&count| count > 0));
        (
            counts.len(),
            counts.iter().all(|&count| count == counts[0]),
            first.contains(mark),
            mark == '|' && first.contains(" | "),
        )
    };
    // In `sp|P1 sp|Q4`, the bars are part of the names.
    let mut barred =
        lines.iter().take(100).map(|line| line.text.trim()).filter(|text| text.contains('|'));
    let has_bars = barred.clone().count() * 2 > lines.len().min(100)
        && barred.any(|text| text.contains(" | ") || !text.contains([' ', '\t']));
    ['|', ',', '\t', ';']
        .into_iter()
        .filter(|&mark| {
            evidence(mark).0 > 0 && !(mark == '\t' && pads_with_tabs) && (mark != '|' || has_bars)
        })
        .max_by_key(|&mark| evidence(mark))
}

/// If all the lines below any titles have one.
fn drop_bullets(lines: &mut [NumberedLine]) {
    let titles = lines.iter().take_while(|line| fields::after_bullet(line.text).is_none()).count();
    let items = &mut lines[titles..];
    if items.len() > titles && items.iter().all(|line| fields::after_bullet(line.text).is_some()) {
        items.iter_mut().for_each(|line| line.text = fields::after_bullet(line.text).unwrap_or(""));
    }
}

/// A full stop, `!` or `?` stays only if it belongs to a name: one that has it within a line too, or one such as `D.C.`.
fn drop_end_punctuation(lines: &mut Vec<NumberedLine>) {
    let words =
        |text| str::rsplit(text, [' ', '\t', ',', ';', ':']).filter(|word| !word.is_empty());
    let with_stops = lines.iter().filter(|line| line.text.contains(['.', '!', '?']));
    let abbreviations: HashSet<&str> = with_stops
        .flat_map(|line| words(line.text).skip(1))
        .filter(|word| word.ends_with(['.', '!', '?']))
        .collect();
    let is_abbreviation = |word: &str| {
        let is_initial = |part: &str| part.parse().is_ok_and(char::is_alphabetic);
        abbreviations.contains(word)
            || word.matches('.').count() > 1 && word.split_terminator('.').all(is_initial)
    };
    lines.retain_mut(|line| {
        let bare = fields::unpunctuated(line.text);
        // Alone, `?` stands for a name that is not known.
        let bare = bare
            .strip_suffix('?')
            .filter(|rest| rest.ends_with(char::is_alphanumeric))
            .unwrap_or(bare);
        let stop = line.text.get(..=bare.len()).filter(|text| text.ends_with(['.', '!', '?']));
        line.text =
            stop.filter(|&text| words(text).next().is_some_and(is_abbreviation)).unwrap_or(bare);
        !line.text.is_empty()
    });
}
