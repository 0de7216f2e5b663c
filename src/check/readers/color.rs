//! Judging another program's colouring: a colour beside each vertex's name, or a list of colours in the order of the vertices.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::color_sentences::{FILLERS, as_a_pair, fillers_of};
use super::printed_graph;
use crate::check::AnswerReader;
use crate::check::answer_reader::{Flaw, Printed, first_number, legal};
use crate::input::{Lines, PrintedRow};
use crate::player::Move;
use crate::problems::color::Coloring;
use crate::problems::shared::csp::ExplainCsp;
use crate::text::{counted, quoted};

const NAMES: [&str; 16] = [
    "red", "green", "blue", "yellow", "orange", "purple", "black", "white", "pink", "brown",
    "cyan", "magenta", "gray", "grey", "violet", "teal",
];

/// A program may count from 1 where the graph counts from 0, or the other way round.
const SHIFTS: [i64; 3] = [0, 1, -1];

/// Its lines, and the colour of each vertex as it was written.
type WrittenColoring<'a> = (Lines, Vec<Option<&'a str>>);

impl AnswerReader for Coloring {
    fn answer_size(&self) -> usize {
        self.graph.vertex_count()
    }

    fn answers(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed> {
        // With nothing after them, the edges of a triangle may be its colouring.
        let goes_on =
            |graph: &Range<usize>| rows[graph.end..].iter().any(|row| !row.words.is_empty());
        let Some(graph) = printed_graph::rows(&self.graph, rows).filter(goes_on) else {
            return self.colorings(rows, placed);
        };
        let uncolored = Printed {
            lines: rows[graph.start].line..=rows[graph.end - 1].line,
            key: Vec::new(),
            flaw: Some(Flaw::Shape("It is the graph, with no colours.".into())),
        };
        let (mut first, rest) = (
            self.colorings(&rows[graph.clone()], placed),
            self.colorings(&rows[graph.end..], placed),
        );
        // The edges of a triangle may be the first of its colourings.
        let is_new =
            |one: &Printed| rest.len() > 1 && rest.iter().all(|other| other.key != one.key);
        if !matches!(&first[..], [only] if only.flaw.is_none() && is_new(only)) {
            first = vec![uncolored];
        }
        [first, rest].concat()
    }

    /// No vertex has a colour.
    fn is_start(&self, key: &[usize], _: &[Move]) -> bool {
        key.iter().all(|&color| color == usize::MAX)
    }
}

impl Coloring {
    fn colorings(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed> {
        self.colorings_among(rows, placed, true)
    }

    fn colorings_among(
        &self,
        rows: &[PrintedRow],
        placed: &[Move],
        may_be_traced: bool,
    ) -> Vec<Printed> {
        let count = self.graph.vertex_count();
        let is_list = |row: &&PrintedRow| self.is_a_list(row);
        let lists = || {
            rows.iter().filter(is_list).map(|row| {
                (row.lines(), Vec::from_iter(row.words.iter().map(|word| Some(word.as_str()))))
            })
        };
        // With two vertices, a list looks like a vertex and its colour.
        let pairs = rows.iter().filter(|row| count != 2 || !row.label.is_empty() || !is_list(row));
        let mut readings = SHIFTS.into_iter().map(|shift| self.named(pairs.clone(), shift));
        let mut written = readings.next().unwrap_or_default();
        if !written.is_empty() && !is_whole(&written) {
            written = readings.find(|written| is_whole(written)).unwrap_or(written);
        }
        if may_be_traced && let Some(answers) = self.after_a_trace(&written, rows, placed) {
            return answers;
        }
        if written.is_empty() {
            written = lists().collect();
        }
        if written.is_empty() {
            written = self.one_a_line(rows);
        }
        if written.is_empty() {
            return self.in_sentences(rows, placed);
        }
        self.judged(&written, placed)
    }

    /// The answers on the other lines, if those worded like the first of the `pairs` are a trace and
    /// all those answers are legal.
    fn after_a_trace(
        &self,
        pairs: &[WrittenColoring],
        rows: &[PrintedRow],
        placed: &[Move],
    ) -> Option<Vec<Printed>> {
        let start = pairs.first()?.0.start();
        let wording = fillers_of(rows.iter().find(|row| row.line == *start)?);
        let is_alike = |row: &&PrintedRow| fillers_of(row) == wording;
        let alike = rows.iter().filter(is_alike);
        // Under a wrong shift some vertex is never named, and any answers look like a trace.
        let named_at_first = |&shift: &i64| {
            let written = self.named(alike.clone(), shift);
            written.first().map(|(_, colors)| colors.iter().flatten().count())
        };
        let shift = SHIFTS.into_iter().rev().max_by_key(named_at_first)?;
        // A trace names a vertex again before each has a colour.
        let (lines, colors) = self.named(alike.clone(), shift).pop()?;
        let later = alike.filter(|row| row.line > *lines.end());
        if !colors.contains(&None) || self.named(later, shift).is_empty() {
            return None;
        }
        let others = rows.iter().filter(|row| !is_alike(row) || self.is_a_list(row));
        let answers = self.colorings_among(&Vec::from_iter(others.cloned()), placed, false);
        (answers.last()?.lines.start() > start && legal(&answers) == answers.len())
            .then_some(answers)
    }

    fn is_a_list(&self, row: &PrintedRow) -> bool {
        (row.words.len() == self.graph.vertex_count() || row.words.len() > 2)
            && row.words.iter().all(|word| self.is_color(word))
    }

    /// The last resort. Such lines may be a trace of the search, so only whole colourings count.
    fn in_sentences(&self, rows: &[PrintedRow], placed: &[Move]) -> Vec<Printed> {
        let pairs = Vec::from_iter(rows.iter().filter_map(as_a_pair));
        let whole = SHIFTS
            .into_iter()
            .map(|shift| self.named(pairs.iter(), shift))
            .find(|written| is_whole(written));
        self.judged(&whole.unwrap_or_default(), placed)
    }

    fn judged(&self, written: &[WrittenColoring], placed: &[Move]) -> Vec<Printed> {
        let words = || written.iter().flat_map(|(_, colors)| colors.iter().flatten());
        let names = self.numbered_names(written, placed);
        let judge_all = |origin: i64| {
            let number = |word: &str| match word.parse::<i64>() {
                Ok(number) => usize::try_from(number.saturating_sub(origin)).ok(),
                Err(_) => names.get(&word.to_lowercase()).copied(),
            };
            let judge = |(lines, colors): &WrittenColoring| {
                let key: Vec<usize> = colors
                    .iter()
                    .map(|color| color.and_then(number).unwrap_or(usize::MAX))
                    .collect();
                let broken = || self.flaw(colors, &key).or_else(|| self.changed(&key, placed));
                let flaw = self.gap(colors).map(Flaw::Shape).or_else(|| broken().map(Flaw::Rule));
                Printed { lines: lines.clone(), flaw, key }
            };
            Vec::from_iter(written.iter().map(judge))
        };
        let origin = first_number(words().filter_map(|word| word.parse().ok()), self.colors);
        // A placed colour tells where the numbers start, where the numbers alone may not.
        let origins = [1 - origin, origin].into_iter().skip(usize::from(placed.is_empty()));
        origins.map(judge_all).max_by_key(|answers| legal(answers)).unwrap_or_default()
    }

    /// Lines such as `colour 2`, one for each vertex. A legend has each colour only once.
    fn one_a_line<'a>(&self, rows: &'a [PrintedRow]) -> Vec<WrittenColoring<'a>> {
        let read = |row: &'a PrintedRow| {
            let words = Vec::from_iter(
                row.label.split_whitespace().chain(row.words.iter().map(String::as_str)),
            );
            let [name, color] = words[..] else { return None };
            let is_such = ["color", "colour"].contains(&name.to_lowercase().as_str());
            (is_such && self.is_color(color)).then_some((row.line, color))
        };
        let (lines, count) =
            (Vec::from_iter(rows.iter().filter_map(read)), self.graph.vertex_count());
        let is_a_legend = BTreeSet::from_iter(lines.iter().map(|line| line.1)).len() == lines.len();
        let written = |lines: &[(usize, &'a str)]| {
            (lines[0].0..=lines[count - 1].0, lines.iter().map(|line| Some(line.1)).collect())
        };
        if is_a_legend || !lines.len().is_multiple_of(count) {
            Vec::new()
        } else {
            lines.chunks(count).map(written).collect()
        }
    }

    fn is_color(&self, word: &str) -> bool {
        word.parse::<i64>().is_ok()
            || word.len() == 1 && word != "."
            || NAMES.iter().any(|name| word.eq_ignore_ascii_case(name))
            || self.names.has_name(word)
    }

    /// The number of each colour that is written as a word. Beside placed colours, our own names mean
    /// what they do here, and any other means what is placed where it first stands.
    fn numbered_names(
        &self,
        written: &[WrittenColoring],
        placed: &[Move],
    ) -> HashMap<String, usize> {
        let words = written.iter().flat_map(|(_, colors)| colors.iter().flatten());
        let names = BTreeSet::from_iter(
            words.filter(|word| word.parse::<i64>().is_err()).map(|word| word.to_lowercase()),
        );
        let own = |name: &String| {
            let is_meant = |&color: &usize| {
                [self.symbol(color), self.phrase(color)]
                    .iter()
                    .any(|own| own.eq_ignore_ascii_case(name))
            };
            Some((name.clone(), (0..self.colors).find(is_meant)?))
        };
        if !placed.is_empty()
            && let Some(numbers) = names.iter().map(own).collect()
        {
            return numbers;
        }
        let mut numbers = HashMap::new();
        for one in placed {
            let word = written.first().and_then(|(_, colors)| *colors.get(one.spot.index()?)?);
            if let Some(word) = word.filter(|_| numbers.values().all(|&color| color != one.option))
            {
                numbers.entry(word.to_lowercase()).or_insert(one.option);
            }
        }
        let taken = BTreeSet::from_iter(numbers.values().copied());
        let unnumbered =
            Vec::from_iter(names.into_iter().filter(|name| !numbers.contains_key(name)));
        numbers.extend(unnumbered.into_iter().zip((0..).filter(|color| !taken.contains(color))));
        numbers
    }

    fn changed(&self, colors: &[usize], placed: &[Move]) -> Option<String> {
        placed.iter().find_map(|one| {
            let vertex = one.spot.index().filter(|&vertex| colors[vertex] != one.option)?;
            Some(format!(
                "It has changed {}, which was placed as {}.",
                self.name(vertex),
                self.phrase(one.option)
            ))
        })
    }

    /// A vertex that is named again starts the next answer. Names that are numbers are printed `shift` higher.
    fn named<'a>(
        &self,
        rows: impl Iterator<Item = &'a PrintedRow>,
        shift: i64,
    ) -> Vec<WrittenColoring<'a>> {
        let count = self.graph.vertex_count();
        let printed = |name: &str| match name.parse::<i32>() {
            Ok(number) if shift != 0 => (i64::from(number) + shift).to_string(),
            _ => name.to_owned(),
        };
        let vertices: HashMap<String, usize> =
            (0..count).map(|vertex| (printed(self.graph.name(vertex)), vertex)).collect();
        let mut written: Vec<WrittenColoring> = Vec::new();
        for row in rows {
            let words = row
                .label
                .split_whitespace()
                .chain(row.words.iter().flat_map(|word| word.split(['=', ':'])));
            let is_filler = |word: &str| {
                !vertices.contains_key(word)
                    && (word.chars().all(|symbol| "->".contains(symbol))
                        || FILLERS.contains(&word.to_lowercase().as_str()))
            };
            let words: Vec<&str> = words.filter(|word| !is_filler(word)).collect();
            let pair = |words: &[&'a str]| {
                let (color, name) = words.split_last().filter(|(color, _)| self.is_color(color))?;
                Some((*vertices.get(name.join(" ").as_str())?, *color))
            };
            let several = || {
                words
                    .chunks(2)
                    .map(pair)
                    .collect::<Option<Vec<_>>>()
                    .filter(|_| row.text.contains([':', '=']))
            };
            for (vertex, color) in
                pair(&words).map(|pair| vec![pair]).or_else(several).unwrap_or_default()
            {
                match written.last_mut() {
                    Some((lines, colors)) if colors[vertex].is_none() => {
                        (*lines, colors[vertex]) = (*lines.start()..=row.line, Some(color));
                    }
                    // Nothing after an answer that lacks vertices can be told apart for sure.
                    Some((_, colors)) if colors.contains(&None) => return written,
                    _ => written.push((
                        row.lines(),
                        (0..count).map(|other| (other == vertex).then_some(color)).collect(),
                    )),
                }
            }
        }
        written
    }

    /// Unless each vertex has one colour.
    fn gap(&self, written: &[Option<&str>]) -> Option<String> {
        let count = self.graph.vertex_count();
        if written.len() != count {
            return Some(format!("It lists {} colours for {count} vertices.", written.len()));
        }
        let vertex = written.iter().position(Option::is_none)?;
        Some(format!("It gives {} no colour.", self.name(vertex)))
    }

    fn flaw(&self, written: &[Option<&str>], colors: &[usize]) -> Option<String> {
        (0..colors.len()).find_map(|vertex| {
            let word = written[vertex]?;
            if colors[vertex] >= self.colors {
                return Some(format!(
                    "It gives {} the colour {}, which is not among the {} allowed.",
                    self.name(vertex),
                    quoted(word),
                    counted(self.colors as u64, "colour")
                ));
            }
            let twin = self
                .graph
                .neighbours(vertex)
                .find(|&other| other < vertex && colors[other] == colors[vertex])?;
            Some(format!(
                "The neighbours {} and {} both have the colour {}.",
                self.short_name(twin),
                self.short_name(vertex),
                quoted(word)
            ))
        })
    }
}

fn is_whole(written: &[WrittenColoring]) -> bool {
    !written.is_empty() && written.iter().all(|(_, colors)| !colors.contains(&None))
}
