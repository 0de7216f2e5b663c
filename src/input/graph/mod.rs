//! Graphs, in whichever format the content shows.

mod builder;
mod columns;
mod dimacs;
mod dot;
mod dot_tokens;
mod ends;
mod heading;
mod lists;
mod literals;
mod matrix;
mod table;
#[cfg(test)]
mod tests;

use anyhow::Result;

use super::Source;
use super::literal::Literal;
use crate::scene::Graph;
use builder::Builder;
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
    } else if dimacs::is_dimacs(source) {
        dimacs::read(&mut graph)?;
    } else if literals::is_literal(source) {
        literals::read(&Literal::all_in(source)?, &mut graph)?;
    } else {
        let table = EdgeTable::new(source);
        if !matrix::read(&table, &mut graph)?
            && !columns::read(&table, &mut graph)?
            && !ends::read(&table, &mut graph)?
        {
            lists::read(table, &mut graph)?;
        }
    }
    Ok(graph)
}
