//! A spreadsheet with one row for each edge, whose header puts the ends elsewhere than at the front.

use anyhow::Result;

use super::heading::{MOST_TITLES, SAMPLE, are_from_and_to, are_twins, heads_edges, stem_and_mark};
use super::table::cells;
use super::{Builder, EdgeTable};
use crate::input::source::NumberedLine;
use crate::text::quoted;

/// Every pair of columns is tried, and a long row of neighbours is no header.
const MOST_COLUMNS: usize = 32;

/// Reads such a table, and says whether it was one.
pub(super) fn read(table: &EdgeTable, graph: &mut Builder) -> Result<bool> {
    let Some(delimiter) = table.delimiter else { return Ok(false) };
    // A header such as `#,from,to` looks like a comment, so only the source still has it.
    let mut tops =
        graph.source.lines().take(MOST_TITLES).chain(table.lines.iter().copied().take(MOST_TITLES));
    let below = |header: NumberedLine<'_>| {
        &table.lines[table.lines.partition_point(|line| line.number <= header.number)..]
    };
    let Some((header, [a, b])) =
        tops.find_map(|line| Some((line, find(line.text, below(line), delimiter)?)))
    else {
        return Ok(false);
    };
    let labels = cells(header.text, delimiter);
    let columns = format!("{} and {}", quoted(labels[a]), quoted(labels[b]));
    graph.source.note_at(
        header.number,
        format!("took this line for a header, with the ends of each edge under {columns}; to use two other columns, move them to the front and label them source and target"),
    );
    for line in below(header).iter().filter(|line| line.text != header.text) {
        let row = cells(line.text, delimiter);
        let [from, to] = [a, b].map(|at| row.get(at).copied().unwrap_or(""));
        let is_numbered =
            a > 0 && labels_row_numbers(labels[0]) && row[0].contains(char::is_numeric);
        let filled = (usize::from(is_numbered)..row.len()).filter(|&at| !row[at].is_empty());
        let filled = Vec::from_iter(filled);
        let refuse = |cause: String| Err(graph.source.error_at(line.number, cause));
        match filled[..] {
            [] => {}
            [at] if at == a => graph.join(line.number, from, &[])?,
            [.., last] if last >= labels.len() => {
                return refuse(
                    "found more cells than the header has; put a name with a comma in quotes"
                        .into(),
                );
            }
            _ if from.is_empty() || to.is_empty() => {
                return refuse(format!(
                    "expected a name under both {columns}; if the line is a total, put # before it"
                ));
            }
            _ => graph.join(line.number, from, &[to])?,
        }
    }
    Ok(true)
}

/// The columns of the ends, if the line is such a header.
fn find(header: &str, below: &[NumberedLine], delimiter: char) -> Option<[usize; 2]> {
    let labels = cells(header, delimiter);
    let [a, b] = ends_among(&labels).filter(|_| !heads_edges(header))?;
    let below = below.iter().take(SAMPLE).filter(|line| line.text != header);
    let rows = Vec::from_iter(below.map(|line| cells(line.text, delimiter)));
    let first = rows.iter().find(|row| row.len() > b)?;
    // Empty cells that only indent a table, or line it up, are no columns.
    let is_padded = rows.iter().all(|row| row[0].is_empty()) || labels[1..b].contains(&"");
    // A network may have vertices called "source" and "target".
    let are_vertices = rows.iter().flatten().any(|cell| [labels[a], labels[b]].contains(cell));
    // As in `# from,weight,to`, which may describe anything.
    let is_a_remark = labels[0].starts_with(['#', '%', '/']) && labels[0] != "#"
        || labels[0] == "#" && !first[0].starts_with(char::is_numeric);
    // In `student,course,from,to` the last two say when the edge at the front holds.
    let front = usize::from(labels_row_numbers(labels[0]));
    let may_be_times = may_label_a_time(labels[a]) || may_label_a_time(labels[b]);
    let are_dates = a > front + 1 && may_be_times && looks_like_a_time(first[a]);
    let ends = if are_dates { [front, front + 1] } else { [a, b] };
    (!is_padded && !are_vertices && !is_a_remark).then_some(ends)
}

/// "From" and "from_date" may stand over times, but "from_node" and "From #" stand over vertices.
fn may_label_a_time(label: &str) -> bool {
    let letters =
        label.to_lowercase().replace(|symbol: char| !symbol.is_alphabetic() && symbol != '#', "");
    ["from", "fromdate", "fromtime", "fromdatetime", "fromyear"].contains(&letters.as_str())
}

/// As "2020" and "9:00" do, unlike "7" and "J12". So does room "101A", hence the note.
fn looks_like_a_time(cell: &str) -> bool {
    cell.len() >= "2020".len() && cell.starts_with(char::is_numeric)
}

/// Labels such as "from_id" and "to_id", but not a title's "from Leeds" and "to York".
fn ends_among(labels: &[&str]) -> Option<[usize; 2]> {
    let count = labels.len().min(MOST_COLUMNS);
    let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
    let pairs = pairs.filter(|ends| {
        let [a, b] = ends.map(|at| labels[at]);
        let (stem, mark) = stem_and_mark(a);
        are_from_and_to(a, b) && mark == stem_and_mark(b).1
            || are_twins(a, b) && ["node", "vertex"].contains(&stem.as_str())
    });
    // "source" wins over "source_type".
    pairs.min_by_key(|&[a, _]| !stem_and_mark(labels[a]).1.is_empty())
}

fn labels_row_numbers(label: &str) -> bool {
    ["", "#", "id", "index", "no", "no."].contains(&label.to_lowercase().as_str())
}
