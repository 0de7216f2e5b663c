//! A list is read in silence only if its lines bear the reading out. Else a note shows how one was read.
//!
//! The questions are asked of the finished graph, so they are the same for every form of list.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::iter;

use super::builder::{Builder, Edge};
use super::cell::is_number;
use super::columns::{self, FRONT};
use super::cut::LONG_DASHES;
use super::links::{has_link, links, split_at_link};
use super::sheet::Sheet;

const TO_LABEL: &str =
    "if that is wrong, write one edge a line, as \"a, b\", under \"source, target\"";
/// A longer file is one that a program wrote, and goes on as it starts.
const MOST_ROWS: usize = 100_000;

/// Where no grammar says what a name is, the lines may have been cut in the wrong places.
pub(super) fn note_lines(graph: &Builder, sheet: &Sheet) {
    let mut heads = HashSet::new();
    let survey = Survey {
        // One line alone bears nothing out.
        has_distinct_heads: sheet.table.lines.len() > 1
            && rows(graph, sheet).all(|row| heads.insert(row.edges[0].ends[0])),
        are_numbers: graph.names().all(is_number),
        has_all_rows: graph.vertices.iter().all(|vertex| vertex.has_a_row),
    };
    // It is no chance if each edge is listed from both its ends.
    let are_mutual = LazyCell::new(|| survey.has_distinct_heads && graph.one_way_edge().is_none());
    let is_labelled =
        sheet.labels.len() == sheet.headings.len() && columns::are_labelled_ends(sheet, FRONT);
    let partial = rows(graph, sheet)
        .find(|row| !is_labelled && row.is_read_in_part(graph, sheet, survey))
        .filter(|_| !(graph.has_lists && *are_mutual));
    let guess =
        rows(graph, sheet).find(|row| row.is_a_guess(graph, survey)).filter(|_| !*are_mutual);
    // Names that are cut in the wrong place seldom come out the same on both sides of edges.
    let is_one_sided = !is_labelled
        && graph.edges.len() > 2
        && graph.edges.iter().all(|edge| !graph.vertices[edge.ends[1] as usize].has_a_row);
    let first = rows(graph, sheet).next().filter(|_| is_one_sided);
    for row in partial.into_iter().chain(guess.or(first)) {
        graph.note_reading(row.edges[0].line, TO_LABEL);
    }
    if !survey.are_numbers {
        note_stray_lines(graph);
    }
}

/// What holds of the whole list.
#[derive(Clone, Copy)]
struct Survey {
    /// No vertex heads two lines.
    has_distinct_heads: bool,
    /// Every vertex heads a line.
    has_all_rows: bool,
    are_numbers: bool,
}

/// A line, and the edges that were read in it.
struct Row<'r> {
    text: &'r str,
    edges: &'r [Edge],
}

fn rows<'r>(graph: &'r Builder, sheet: &'r Sheet) -> impl Iterator<Item = Row<'r>> {
    let lines = &sheet.table.lines;
    graph.edges.chunk_by(|a, b| a.line == b.line).take(MOST_ROWS).filter_map(|edges| {
        let at = lines.binary_search_by_key(&edges[0].line, |line| line.number).ok()?;
        Some(Row { text: lines[at].text, edges })
    })
}

impl Row<'_> {
    /// Whether it holds more than its names and a plain weight.
    fn is_read_in_part(&self, graph: &Builder, sheet: &Sheet, survey: Survey) -> bool {
        let (text, table) = (self.text, sheet.table);
        // Among numbers, the first of three may be no vertex.
        let may_number_rows =
            survey.are_numbers && (survey.has_distinct_heads || sheet.header.is_some());
        let has_weight = || !may_number_rows && table.fields(text).len() == 3 && !has_link(text);
        let is_harmless = |rest: String| rest.is_empty() || is_number(&rest) && has_weight();
        // Tabs line words up, but one at the start leaves a cell empty.
        let skips_a_cell =
            |mark: char| text.starts_with(mark) || mark != '\t' && table.cells(text).contains(&"");
        !self.after_names(graph).is_some_and(is_harmless)
            || table.delimiter.is_some_and(skips_a_cell)
    }

    /// The letters and digits that follow its names. `None` if others come before or between them.
    fn after_names(&self, graph: &Builder) -> Option<String> {
        let spelled = |text| str::chars(text).filter(|symbol| symbol.is_alphanumeric());
        let ends =
            iter::once(self.edges[0].ends[0]).chain(self.edges.iter().map(|edge| edge.ends[1]));
        let mut names = ends.flat_map(|end| spelled(graph.name(end)));
        let mut rest = spelled(self.text);
        names.all(|symbol| rest.next() == Some(symbol)).then(|| rest.collect())
    }

    /// Whether one of several neighbours may be a weight, part of a name, or the next on a path.
    fn is_a_guess(&self, graph: &Builder, survey: Survey) -> bool {
        let (_, link, list) = split_at_link(self.text).unwrap_or_default();
        let has_more_links = links(list).next().is_some() || self.text.contains(LONG_DASHES);
        let is_plain = survey.has_distinct_heads
            && !self.edges.iter().any(|edge| is_number(graph.name(edge.ends[1])))
            && (survey.has_all_rows || list.contains([',', ';']))
            && !has_more_links;
        let has_several = self.edges.windows(2).any(|pair| pair[0].ends[0] == pair[1].ends[0]);
        // The start of `e1: a -- b` may be a label.
        has_several && !is_plain || link == ":" && has_more_links
    }
}

/// A first or last line that shares no name with the others may be a title, a header or a total.
fn note_stray_lines(graph: &Builder) {
    let spans = || graph.vertices.iter().map(|vertex| &vertex.lines);
    let first = spans().map(|lines| *lines.start()).min().unwrap_or(0);
    let last = spans().map(|lines| *lines.end()).max().unwrap_or(0);
    let is_apart =
        |line: usize| spans().all(|lines| !lines.contains(&line) || *lines == (line..=line));
    if first == last {
        return;
    }
    if is_apart(first) {
        graph.note_reading(first, "if it is a header or a title, put # before it");
    }
    // Lists of neighbours often end with a vertex that has none.
    let is_usual = graph.has_lists && graph.edges.iter().all(|edge| edge.line < last);
    if is_apart(last) && !is_usual {
        graph.note_reading(last, "if it is a total or a caption, put # before it");
    }
}
