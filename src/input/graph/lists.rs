//! Lists of edges (`a b`) and of neighbours (`a b c`), row by row.

use std::collections::HashSet;

use anyhow::Result;

use super::Builder;
use super::cell::{is_figure, is_number, means_none, unpacked};
use super::columns::{self, Columns, FRONT};
use super::layout::Layout;
use super::sheet::Sheet;
use crate::text::quoted;

const TOO_FEW: &str = "if the line is a total and not cut short, put # before it";
const TOO_MANY: &str =
    "put a name with a comma in quotes, and write a list of neighbours as \"a: b c\"";

pub(super) fn read(sheet: &Sheet, has_counts: bool, graph: &mut Builder) -> Result<()> {
    let has_colons = graph.source.text.contains(':');
    let mut rows = sheet.rows().take_while(|_| has_colons);
    if let Some((line, row)) = rows.find(|(_, row)| row[0].ends_with(':')) {
        let cause = format!("found the label {} among edges; put # before it", quoted(row[0]));
        return Err(graph.source.error_at(line, cause));
    }
    let columns = columns::choose(sheet);
    columns::refuse_unknown_neighbours(graph.source, sheet, columns)?;
    match Layout::of(sheet, columns, has_counts) {
        Layout::Edges(ends) => read_edges(sheet, ends, graph),
        Layout::NeighboursInRow => read_lists(sheet, 0, graph, |row, heads| {
            // A dash may fill a row up. `None` and `Nan` may be names.
            let is_filler = |cell: &str| {
                means_none(cell) && !cell.contains(char::is_alphabetic) && !heads.contains(cell)
            };
            row[1..].iter().copied().filter(|cell| !is_filler(cell)).collect()
        }),
        Layout::NeighboursInColumn([names, lists]) => {
            read_lists(sheet, names, graph, |row, heads| {
                let cells = (lists..row.len()).filter(|&at| columns::goes_on(sheet, lists, at));
                cells.flat_map(|at| unpacked(row[at], heads)).collect()
            })
        }
    }
}

fn read_lists<'a>(
    sheet: &Sheet<'_, 'a>,
    names: usize,
    graph: &mut Builder,
    neighbours: impl Fn(&[&'a str], &HashSet<&str>) -> Vec<&'a str>,
) -> Result<()> {
    graph.has_lists = true;
    // The vertices come in the order of their rows.
    let mut heads = HashSet::new();
    for (line, row) in sheet.rows() {
        let name = *row.get(names).unwrap_or(&"");
        graph.vertex(line, name)?;
        heads.insert(name);
    }
    sheet.rows().try_for_each(|(line, row)| graph.join(line, row[names], &neighbours(&row, &heads)))
}

fn read_edges(sheet: &Sheet, [a, b]: Columns, graph: &mut Builder) -> Result<()> {
    let [first_column, _] = columns::front(sheet);
    // Under a header, a cell too many before an end would put something else in its place.
    let may_run_on = [a, b] == FRONT || sheet.header.is_none();
    // As "country_name" does after "country_code".
    let describes_the_first = |at: usize| {
        let subject = |at: usize| sheet.labels[at].first_word();
        sheet.header.is_some() && (a..b).contains(&at) && subject(at) == subject(a)
    };
    let mut usual_width = None;
    for (line, row) in sheet.rows() {
        let source = graph.source;
        let refuse = |advice: &str| {
            let filled = Vec::from_iter(row.iter().copied().filter(|cell| !cell.is_empty()));
            let expected = format!("the two ends of an edge; {advice}");
            Err(source.unexpected(line, &filled.join(" "), expected))
        };
        let [from, to] = [a, b].map(|at| *row.get(at).unwrap_or(&""));
        let is_blank = |at: usize| {
            row[at].is_empty()
                || at < first_column && is_figure(row[at])
                || row.len() > b && describes_the_first(at)
        };
        if (0..row.len()).all(|at| at == a || is_blank(at)) {
            match from {
                "" => {}
                _ if usual_width.is_some() && graph.knows(from) => return refuse(TOO_FEW),
                _ => graph.join(line, from, &[])?,
            }
            continue;
        }
        if from.is_empty() || to.is_empty() {
            return refuse(TOO_FEW);
        }
        let is_usual = row.len() == *usual_width.get_or_insert(row.len());
        let ends_in_weight = row.len() == b + 2 && is_number(row[b + 1]);
        if row.len() > sheet.headings.len().max(b + 1)
            && !(may_run_on && (is_usual || ends_in_weight))
        {
            return refuse(TOO_MANY);
        }
        graph.join(line, from, &[to])?;
    }
    if let Some((line, _)) = sheet.rows().next().filter(|_| usual_width.is_none()) {
        let cause = "found no edge; expected lines such as \"a b\" or \"a: b c\"";
        return Err(graph.source.error_at(line, cause));
    }
    Ok(())
}
