//! The state-space tree as a Graphviz digraph. A node's name is `n` and its step.

use super::TreeOptions;
use super::node_style::{NodeStyle, fold_lines};
use super::page::Page;
use super::text::Text;
use crate::text::printable;
use crate::tree::{Fate, Node, Replay};

pub(super) fn dot(replay: &Replay, options: TreeOptions, page: &Page) -> String {
    let inks = page.inks;
    let [paper, text] = [inks.paper, inks.text].map(|colour| inks.printed(colour));
    let mut caption = vec![" ".into(), page.heading()];
    let lines = Text::new(&page.caption, 14.0).wrapped(720.0, 6);
    caption.extend(lines.iter().map(|line| line.words().to_owned()));
    caption.retain(|_| !page.is_bare);
    let nodes = || replay.nodes().iter().filter(|node| options.shows(node));
    let numbered = nodes().zip(options.numbers(nodes(), replay.reached()));
    let body: String =
        numbered.map(|(node, number)| statements(node, number, replay, page)).collect();
    format!(
        r#"digraph search {{
  graph [ordering=out, nodesep=0.12, ranksep=0.6, pad=0.3, fontname="DejaVu Sans", bgcolor="{paper}", fontcolor="{text}", label={}];
  node [shape=box, style="rounded,filled", width=0.4, height=0.4, margin=0.06, fontname="DejaVu Sans"];
  edge [arrowhead=none];
{body}}}
"#,
        quoted(&caption)
    )
}

/// The node, and the edge that leads to it.
fn statements(node: &Node, number: Option<u64>, replay: &Replay, page: &Page) -> String {
    let (now, step) = (replay.reached(), node.step());
    let fate = node.fate(now);
    let style = NodeStyle::of(fate, page.inks);
    let [line, fill, ink] = [style.line, style.fill, style.ink].map(|ink| page.inks.printed(ink));
    let pen = format!(r#"color="{line}", penwidth={}"#, if style.heavy { 2.5 } else { 1.0 });

    let mut label = vec![node.list()];
    if style.crossed_out {
        label.push("✗".into());
    }
    if node.cut {
        label.extend(fold_lines(node, now));
    }
    let (class, node_extra, edge_extra) = match fate {
        Fate::Open => ("open", "", ""),
        Fate::Pruned => ("pruned", "", ", style=dashed"),
        Fate::Failed => ("failed", "", ""),
        Fate::Solution => ("solution", ", peripheries=2", ""),
        Fate::DeadEnd => ("dead-end", "", ""),
        Fate::Fruitful => ("has-solutions", "", ""),
    };
    let number = number.map_or(String::new(), |number| format!(", xlabel={number}"));
    let mut text = format!(
        "  n{step} [label={}, class=\"{class}\", {pen}, fillcolor=\"{fill}\", fontcolor=\"{ink}\"{node_extra}{number}];\n",
        quoted(&label)
    );
    if let Some(parent) = node.parent.map(|parent| replay.nodes()[parent].step()) {
        text += &format!("  n{parent} -> n{step} [{pen}{edge_extra}];\n");
    }
    text
}

/// Graphviz expands both backslashes and HTML entities in a label.
fn quoted(lines: &[String]) -> String {
    let escape = |line: &String| {
        printable(line).replace('\\', r"\\").replace('"', r#"\""#).replace('&', "&amp;")
    };
    let lines: Vec<String> = lines.iter().map(escape).collect();
    format!("\"{}\"", lines.join(r"\n"))
}
