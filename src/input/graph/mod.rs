//! Graphs, in whichever format the content shows.

mod arrows;
mod builder;
mod columns;
mod counted;
mod dimacs;
mod dot;
mod dot_tokens;
mod doubts;
mod heading;
mod labels;
mod layout;
mod lists;
mod literals;
mod matrix;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

use anyhow::Result;

use super::Source;
use super::literal::Literal;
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
        doubts::note_packed_names(&graph);
    } else if dimacs::is_dimacs(source) {
        dimacs::read(&mut graph)?;
    } else if literals::is_literal(source) {
        literals::read(&Literal::all_in(source)?, &mut graph)?;
        doubts::note_packed_names(&graph);
    } else {
        let table = EdgeTable::new(source);
        if !matrix::read(&table, &mut graph)? {
            read_lines(table, &mut graph)?;
            doubts::note_stray_lines(&graph);
            doubts::note_odd_names(&graph);
        }
    }
    doubts::note_slips(&graph);
    Ok(graph)
}

/// Lines that each hold an edge, or a vertex and its neighbours.
fn read_lines<'a>(mut table: EdgeTable<'a>, graph: &mut Builder<'a>) -> Result<()> {
    heading::drop_labels(&mut table);
    let Some(header) = heading::take_header(graph.source, &mut table) else {
        return read_without_header(table, graph);
    };
    let sheet = Sheet::new(&table, Some(header));
    // Under `time,from,to`, the colon of `9:00` is no arrow.
    if !columns::has_later_ends(&sheet) && arrows::are_usual(&table) {
        graph.source.note_at(header.number, heading::AS_HEADER);
        return arrows::read(&table, graph);
    }
    if table.delimiter.is_none() && counted::read(&table, graph)? {
        return Ok(());
    }
    lists::read(&sheet, graph)
}

fn read_without_header<'a>(mut table: EdgeTable<'a>, graph: &mut Builder<'a>) -> Result<()> {
    if arrows::are_usual(&table) {
        return arrows::read(&table, graph);
    }
    heading::drop_titles(graph.source, &mut table);
    if counted::read(&table, graph)? {
        return Ok(());
    }
    if !counted::has_a_lone_count(&table) {
        return lists::read(&Sheet::new(&table, None), graph);
    }
    let count = table.lines.remove(0);
    read_lines(table, graph)?;
    if count.text.trim().parse() != Ok(graph.vertices.len()) {
        let decision = "took this line for a count; if it is a vertex, move it to the end";
        graph.source.note_at(count.number, decision);
    }
    Ok(())
}
