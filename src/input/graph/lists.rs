//! Lists of edges (`a b`) and of neighbours (`a: b c`, or `a b c`).

use std::collections::HashSet;

use anyhow::Result;

use super::columns::unpacked;
use super::heading::{self, Header, MOST_TITLES};
use super::table::{TWO_WAY_ARROWS, cells, is_number, split_at_arrow};
use super::{Builder, EdgeTable, dimacs};
use crate::input::fields;
use crate::input::source::NumberedLine;
use crate::text::{quoted, unquoted};

const AN_EDGE: &str = "the two ends of an edge; write a list of neighbours as \"a: b c\"";

pub(super) fn read(mut table: EdgeTable, graph: &mut Builder) -> Result<()> {
    heading::drop_labels(graph.source, &mut table);
    let header = heading::drop_header(graph.source, &mut table);

    let with_arrow = table.lines.iter().filter(|line| {
        let backward = line.text.split_once(['<', '←']).filter(|_| points_back(line.text));
        split_at_arrow(line.text).or(backward).is_some_and(|(name, _)| {
            fields::delimiter(name).is_none() || line.text.starts_with('"')
        })
    });
    if with_arrow.count() * 2 > table.lines.len() {
        return read_arrows(&table, graph);
    }
    let titles = if header.is_some() { 0 } else { heading::titles(graph.source, &table) };
    let lines = &table.lines[titles..];
    if read_counted(&table, lines, graph)? {
        return Ok(());
    }
    let has_dashes = lines.iter().take(3).all(|line| line.text.contains('-'));
    let rows = table.rows(lines).map(|(line, row)| match row[..] {
        [pair] if has_dashes && pair.matches('-').count() == 1 && !pair.starts_with('-') => {
            (line, pair.split('-').collect())
        }
        _ => (line, row),
    });
    if let Some((line, row)) =
        rows.clone().find(|(_, row)| row.first().is_some_and(|name| name.ends_with(':')))
    {
        let cause = format!("found the label {} among edges; put # before it", quoted(row[0]));
        return Err(graph.source.error_at(line, cause));
    }
    // A spreadsheet may hold all the neighbours in one cell.
    let is_other_mark = |symbol| "\",;|".contains(symbol) && Some(symbol) != table.delimiter;
    let may_pack = match header {
        Some(header) => header == Header::OfNeighbours,
        None => lines.iter().any(|line| line.text.contains(is_other_mark)),
    };
    let heads: HashSet<&str> =
        rows.clone().take_while(|_| may_pack).filter_map(|(_, row)| row.first().copied()).collect();
    let lists_heads = |cell: &&str| {
        let names = unpacked(cell, &heads);
        let known = names.iter().filter(|name| heads.contains(*name)).count();
        names.len() > 1 && known >= if header.is_some() { 1 } else { names.len() }
    };
    let is_packed = may_pack && rows.clone().any(|(_, row)| row.iter().any(lists_heads));
    let width = rows.clone().map(|(_, row)| row.len()).max().unwrap_or(0);
    let are_lists = match header {
        Some(header) => header == Header::OfNeighbours,
        None => width > 2 && lists_neighbours(rows.clone()),
    };
    if header.is_none() && titles == 0 && (is_packed || !are_lists) {
        heading::note_possible_header(graph.source, rows.clone());
    }
    if is_packed || are_lists {
        let rows = rows.map(|(line, row)| match is_packed {
            true => (line, Vec::from_iter(row.into_iter().flat_map(|cell| unpacked(cell, &heads)))),
            false => (line, row),
        });
        rows.clone().try_for_each(|(line, row)| {
            row.iter().take(1).try_for_each(|name| graph.join(line, name, &[]))
        })?;
        return rows
            .filter(|(_, row)| !row.is_empty())
            .try_for_each(|(line, row)| graph.join(line, row[0], &row[1..]));
    }
    let mut usual_width = None;
    for ((line, row), NumberedLine { text, .. }) in rows.zip(lines) {
        let is_short = usual_width.is_some_and(|width| width > row.len().max(2));
        if is_short && table.delimiter.is_some_and(|mark| lacks_an_end(text, lines[0].text, mark)) {
            let cause = "found a weight without both ends of its edge; if the line is a total, put # before it";
            return Err(graph.source.error_at(line, cause));
        }
        match row[..] {
            [name] if usual_width.is_none() || !graph.knows(name) => graph.join(line, name, &[])?,
            [a, b, ref rest @ ..]
                if row.len() == *usual_width.get_or_insert(row.len())
                    || rest.len() < 2 && rest.iter().all(|weight| is_number(weight)) =>
            {
                graph.join(line, a, &[b])?
            }
            _ => {
                let found = quoted(&row.join(" "));
                return Err(graph
                    .source
                    .error_at(line, format!("found {found}, expected {AN_EDGE}")));
            }
        }
    }
    if usual_width.is_none() && !lines.is_empty() {
        return Err(graph.source.error_at(
            lines[0].number,
            "found no edge; expected lines such as \"a b\" or \"a: b c\"",
        ));
    }
    Ok(())
}

/// In `Total,,14` or `,,14` the number stands under the weights, though it is not the third field.
fn lacks_an_end(text: &str, first_edge: &str, delimiter: char) -> bool {
    let has_both_ends = |text| !cells(text, delimiter).iter().take(2).any(|cell| cell.is_empty());
    let row = cells(text, delimiter);
    let Some(weight) = row.iter().skip(2).find(|cell| !cell.is_empty()) else { return false };
    // Tabs are also doubled to line columns up.
    let may_be_padded = delimiter == '\t' && (is_number(row[0]) || !is_number(weight));
    has_both_ends(first_edge) && !has_both_ends(text) && !may_be_padded
}

/// Such an arrow would pass for a name, or a part of one.
fn points_back(text: &str) -> bool {
    let bare = String::from_iter(text.split('"').step_by(2));
    let bare = TWO_WAY_ARROWS.iter().fold(bare, |rest, arrow| rest.replace(arrow, ""));
    bare.contains("<-") || bare.contains('←')
}

/// Each vertex heads one row. Rows of equal length could be edges with weights, unless every edge is listed from both ends.
fn lists_neighbours<'a>(rows: impl Iterator<Item = (usize, Vec<&'a str>)> + Clone) -> bool {
    let mut heads = HashSet::new();
    if !rows.clone().all(|(_, row)| heads.insert(row.first().copied())) {
        return false;
    }
    if !rows.clone().all(|(_, row)| row.len() == 3 && is_number(&row[2].replace(',', "."))) {
        return true;
    }
    let pairs: HashSet<_> =
        rows.flat_map(|(_, row)| [(row[0], row[1]), (row[0], row[2])]).collect();
    pairs.iter().all(|&(a, b)| pairs.contains(&(b, a)))
}

fn read_arrows(table: &EdgeTable, graph: &mut Builder) -> Result<()> {
    let is_title = |line: &NumberedLine| {
        // A title may explain the arrows in brackets at its end.
        let remarked =
            line.text.trim_end().strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
        let is_an_edge = points_back(remarked.map_or(line.text, |(title, _)| title));
        split_at_arrow(line.text).is_none()
            && !is_an_edge
            && (line.text.trim().contains(' ') || is_number(line.text.trim()))
    };
    let lines = &table.lines[usize::from(is_title(&table.lines[0]))..];
    if let Some(line) = lines.iter().find(|line| points_back(line.text)) {
        let cause = "found an arrow that points back; write the edge as \"a -- b\" or \"b -> a\"";
        return Err(graph.source.error_at(line.number, cause));
    }
    let points = |text: &str| {
        ["->", "=>", "→"].iter().any(|arrow| text.contains(arrow)) && !text.contains('<')
    };
    graph.is_directed = lines.iter().any(|line| points(line.text));
    let parts = |text| split_at_arrow(text).unwrap_or((text.trim(), ""));
    // A list of neighbours gives the order of the vertices by its left column.
    for line in lines.iter().filter(|line| line.text.contains(':')) {
        graph.vertex(line.number, parts(line.text).0)?;
    }
    let heads: HashSet<&str> = lines.iter().map(|line| parts(line.text).0).collect();
    for line in lines {
        let (mut name, mut rest) = parts(line.text);
        if split_at_arrow(line.text).is_none() && name.contains(' ') {
            return Err(graph.source.error_at(
                line.number,
                format!(
                    "found {}, expected \"a: b c\" or \"a -- b\" as on the other lines",
                    quoted(name)
                ),
            ));
        }
        while let Some((next, after)) = split_at_link(rest) {
            graph.join(line.number, name, &[unquoted(next.trim())])?;
            (name, rest) = (unquoted(next.trim()), after);
        }
        let rest = rest.replace("->", ",");
        let rest = rest.trim().trim_matches(['[', ']', '{', '}']);
        let is_one_name = heads.contains(rest) || !line.text.contains([':', '>']);
        let has_commas = rest.contains([',', ';']);
        let is_separator = |symbol: char| {
            if has_commas { ",;".contains(symbol) } else { symbol.is_whitespace() && !is_one_name }
        };
        // "and" joins the last two of a list, unless it is a vertex or part of a name.
        let is_listed = |pair: &(&str, &str)| heads.contains(pair.0) && heads.contains(pair.1);
        let neighbours: Vec<_> = fields::split(rest, is_separator)
            .flat_map(|name| {
                name.split_once(" and ").filter(is_listed).map_or([name, ""], <[_; 2]>::from)
            })
            .map(|name| {
                name.strip_prefix("and ").filter(|name| heads.contains(name)).unwrap_or(name)
            })
            .filter(|name| !name.is_empty() && (*name != "and" || heads.contains(name)))
            .collect();
        if neighbours.is_empty() && !line.text.contains([':', '>']) && line.text.contains("--") {
            return Err(graph.source.error_at(line.number, "expected a vertex after the edge"));
        }
        graph.join(line.number, name, &neighbours)?;
    }
    Ok(())
}

/// At the first link of a chain such as `a -- b <-> c`.
fn split_at_link(text: &str) -> Option<(&str, &str)> {
    let splits = TWO_WAY_ARROWS.into_iter().chain(["--"]).filter_map(|link| text.split_once(link));
    splits.min_by_key(|(before, _)| before.len())
}

/// Reads numbered edges under their counts (`VERTICES`, `VERTICES EDGES`, or Matrix Market's `ROWS COLUMNS ENTRIES`), and says whether there were counts.
fn read_counted(table: &EdgeTable, lines: &[NumberedLine], graph: &mut Builder) -> Result<bool> {
    let numbers = |index: usize| {
        lines.get(index).and_then(|line| fields::numbers(line.text)).unwrap_or_default()
    };
    let (vertices, promised, skipped) = match (&numbers(0)[..], &numbers(1)[..]) {
        (&[rows, cols, entries], _)
            if rows == cols && graph.source.text.starts_with("%%MatrixMarket") =>
        {
            (rows, Some(entries), 1)
        }
        (&[vertices], &[edges]) if numbers(2).len() > 1 => (vertices, Some(edges), 2),
        (&[vertices], &[] | &[_, _, ..]) if vertices > 0 => (vertices, None, 1),
        (&[vertices, edges], _) => (vertices, Some(edges), 1),
        _ => return Ok(false),
    };
    // The first of many edges is seldom a count of them, and then there is no need to read them twice.
    let could_be_counts =
        |promised| promised == lines.len() - 1 || promised > vertices.max(lines.len() - 1);
    if numbers(0).len() == 2 && !promised.is_some_and(could_be_counts) {
        return Ok(false);
    }
    let ends = |row: &[&str]| {
        Some((row.first()?.parse().ok()?, row.get(1)?.parse().ok()?)).filter(|_| row.len() <= 3)
    };
    let Some(edges) = table
        .rows(&lines[skipped..])
        .map(|(line, row)| Some((line, ends(&row)?)))
        .collect::<Option<Vec<(usize, (usize, usize))>>>()
    else {
        // One count may stand above named edges. With another below it, this would recurse for each.
        let is_only_count =
            numbers(0).len() == 1 && (1..=MOST_TITLES + 1).all(|index| numbers(index).len() != 1);
        if is_only_count && lines.len() > 1 && numbers(1).is_empty() {
            return read(EdgeTable { lines: lines[1..].to_vec(), ..*table }, graph).map(|()| true);
        }
        return Ok(false);
    };
    let line = lines[0].number;
    if let &[_, promised] = &numbers(0)[..] {
        // The line could be an edge like the others.
        let highest = edges.iter().map(|&(_, (a, b))| a.max(b)).max().unwrap_or(0);
        let has_zero = edges.iter().any(|&(_, (a, b))| a.min(b) == 0);
        let is_cut_short = promised > edges.len()
            && edges.len() > 2
            && promised > vertices.max(highest.saturating_add(1));
        if highest.saturating_add(has_zero.into()) > vertices
            || promised != edges.len() && !is_cut_short
        {
            return Ok(false);
        }
        if !is_cut_short && promised <= highest && vertices == highest {
            graph.source.note_at(line, "took this line for the numbers of vertices and edges; if it is an edge, move it down");
        }
    }
    if let Some(promised) = promised.filter(|&promised| promised != edges.len()) {
        return Err(graph.source.error_at(
            line,
            format!(
                "{promised} edges are promised, but {} follow; is the file cut short?",
                edges.len()
            ),
        ));
    }
    dimacs::add_numbered(graph, line, vertices, &edges).map(|()| true)
}
