//! Graphs, in whichever format the content shows.

mod arrow_row;
mod arrows;
mod builder;
mod cell;
mod columns;
mod counts;
mod cut;
mod dimacs;
mod dot;
mod dot_tokens;
mod doubts;
mod header;
mod labels;
mod layout;
mod links;
mod lists;
mod literals;
mod matrix;
mod odd_names;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod top;

use anyhow::Result;

use super::Source;
use crate::scene::Graph;
use builder::Builder;
use counts::Counts;
use sheet::Sheet;
use table::EdgeTable;
use top::Top;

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
        odd_names::note_packed_name(&graph);
    } else if dimacs::is_dimacs(source) {
        dimacs::read(&mut graph)?;
    } else if literals::is_literal(source) {
        literals::read(&mut graph)?;
        odd_names::note_packed_name(&graph);
    } else {
        dot::refuse_false_start(source)?;
        let table = EdgeTable::new(source);
        if !matrix::read(&table, &mut graph)? {
            read_lines(table, &mut graph)?;
        }
        odd_names::refuse_line_break(&graph)?;
    }
    odd_names::note_slips(&graph);
    Ok(graph)
}

/// Lines that each hold an edge, or a vertex and its neighbours.
fn read_lines<'a>(mut table: EdgeTable<'a>, graph: &mut Builder<'a>) -> Result<()> {
    table.drop_line_numbers(graph.source);
    let Top { header, starts_columns } = top::take(graph.source, &mut table);
    let counts = if starts_columns { None } else { Counts::take(graph.source, &mut table) };
    let has_arrows = arrows::are_usual(&table.lines);
    // They may start below a title. Between spaces, they may be a column that the header labels.
    if header.is_none() || table.delimiter.is_some() || has_arrows {
        table.drop_line_numbers(graph.source);
    }
    let sheet = Sheet::new(&table, header);
    // Under `time,from,to`, the colon of `9:00` is no arrow.
    if has_arrows && !columns::has_later_ends(&sheet) {
        arrows::read(&table.lines, graph)?;
    } else {
        lists::read(&sheet, counts.is_some(), graph)?;
    }
    match counts {
        Some(counts) if has_arrows || graph.has_lists => counts.compare(graph),
        Some(counts) => counts.enforce(graph)?,
        None => {}
    }
    odd_names::refuse_open_bracket(graph)?;
    doubts::note_lines(graph, &sheet);
    odd_names::note_odd_name(graph);
    Ok(())
}
