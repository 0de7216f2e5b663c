//! Graphs, in whichever format the content shows.

mod arrow_row;
mod arrows;
mod builder;
mod cell;
mod columns;
mod counted;
mod cut;
mod dimacs;
mod dot;
mod dot_tokens;
mod doubts;
mod heading;
mod labels;
mod layout;
mod links;
mod lists;
mod literals;
mod matrix;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod titles;

use anyhow::Result;

use super::Source;
use super::source::NumberedLine;
use crate::scene::Graph;
use builder::Builder;
use sheet::Sheet;
use table::EdgeTable;

/// Vertices come in the order of first mention, or in numeric order if all names are numbers.
/// Directions are ignored.
pub(crate) fn read_graph(source: &Source) -> Result<Graph> {
    gather(source)?.finish()
}

/// For a problem whose answers would depend on directions, so a one-way edge is refused.
pub(crate) fn read_undirected_graph(source: &Source) -> Result<Graph> {
    let graph = gather(source)?;
    graph.refuse_one_way_edges()?;
    graph.finish()
}

fn gather(source: &Source) -> Result<Builder<'_>> {
    let mut graph = Builder::new(source);
    let start = source.text.trim_start();
    if ["<", "*Vertices", "*vertices", "Creator \""].iter().any(|mark| start.starts_with(mark))
        || start.strip_prefix("graph").is_some_and(|rest| rest.trim_start().starts_with('['))
    {
        return Err(source.error("GraphML, GML and Pajek are not read; export an edge list or DOT"));
    }
    if dot::is_dot(source) {
        dot::read(&mut graph)?;
        doubts::note_packed_name(&graph);
    } else if dimacs::is_dimacs(source) {
        dimacs::read(&mut graph)?;
    } else if literals::is_literal(source) {
        literals::read(&mut graph)?;
        doubts::note_packed_name(&graph);
    } else {
        let table = EdgeTable::new(source);
        if !matrix::read(&table, &mut graph)? {
            read_lines(table, &mut graph)?;
            doubts::note_stray_lines(&graph);
            doubts::note_odd_name(&graph);
        }
    }
    doubts::note_slips(&graph);
    Ok(graph)
}

/// Lines that each hold an edge, or a vertex and its neighbours.
fn read_lines<'a>(mut table: EdgeTable<'a>, graph: &mut Builder<'a>) -> Result<()> {
    let mut header = take_top(graph.source, &mut table);
    let may_have_counts = header.is_none() || table.delimiter.is_none();
    if may_have_counts && counted::read(&table, graph)? {
        return Ok(());
    }
    let counts = may_have_counts.then(|| counted::take_counts(graph.source, &mut table)).flatten();
    if counts.is_some() && header.is_none() {
        header = take_top(graph.source, &mut table);
    }
    let sheet = Sheet::new(&table, header);
    // Under `time,from,to`, the colon of `9:00` is no arrow.
    if arrows::are_usual(&table.lines) && !columns::has_later_ends(&sheet) {
        arrows::read(&table.lines, graph)?;
    } else {
        lists::read(&sheet, graph)?;
    }
    let found = graph.vertices.len();
    if let Some(line) = counts.filter(|line| line.text.trim().parse() != Ok(found)) {
        graph.source.note_at(line.number, format!(
            "passed over this line as a count, and found {found} vertices; if it holds some, move it to the end"
        ));
    }
    Ok(())
}

/// Takes out what stands above the rows, and returns their header.
fn take_top<'a>(source: &'a Source, table: &mut EdgeTable<'a>) -> Option<NumberedLine<'a>> {
    titles::drop_label(table);
    titles::drop_numbers(source, table);
    let header = heading::take_header(source, table);
    let has_title = match header {
        // Between spaces, the numbers of the lines may be a column that it labels.
        Some(_) => table.delimiter.is_some() || arrows::are_usual(&table.lines),
        None => titles::drop_titles(source, table),
    };
    if has_title {
        // These may stand below a title too.
        titles::drop_label(table);
        titles::drop_numbers(source, table);
    }
    header
}
