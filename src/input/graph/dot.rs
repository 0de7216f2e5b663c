//! Graphviz's DOT language. Directions, ports and attributes mean nothing to a colouring.
//!
//! What Graphviz calls a syntax error is refused, since any guess would give another graph.
//! Subgraphs nest on an explicit stack, so no depth of them overflows the real one.

use std::iter;
use std::ops::Range;

use anyhow::Result;

use super::Builder;
use super::dot_tokens::{Token, Tokens};
use crate::input::Source;

/// In tokens, up to the first mark within the braces.
const LONGEST_START: usize = 12;

pub(super) fn is_dot(source: &Source) -> bool {
    let mut tokens = Tokens::new(source);
    // A vertex of an edge list, or a variable, may be called "graph" too.
    let opens = |tokens: &Tokens| {
        tokens
            .rest()
            .split_once('{')
            .is_some_and(|(name, _)| !name.contains('=') && name.trim().lines().count() < 2)
    };
    edge_mark(&mut tokens).is_ok_and(|mark| mark.is_some())
        && (opens(&tokens) || open_body(&mut tokens).is_ok())
}

/// Edges within braces are meant as DOT, though its first word is misspelt or a title stands above.
pub(super) fn refuse_false_start(source: &Source) -> Result<()> {
    let mut ahead = Tokens::new(source);
    let mut marks =
        iter::from_fn(|| ahead.next().ok()).take(LONGEST_START).filter_map(|token| match token {
            Token::Mark(mark) => Some(mark),
            _ => None,
        });
    if marks.next() != Some("{")
        || !matches!(marks.next(), Some("--" | "->" | "=" | "[" | ";"))
        || !["--", "->"].iter().any(|edge| source.text.contains(edge))
    {
        return Ok(());
    }
    let mut tokens = Tokens::new(source);
    tokens.take(Token::Keyword("strict"))?;
    let first = tokens.next()?;
    Err(tokens.unexpected(&first, "graph or digraph, as DOT starts"))
}

/// Passes `strict digraph` or the like, and tells how such a graph writes an edge.
fn edge_mark(tokens: &mut Tokens) -> Result<Option<&'static str>> {
    tokens.take(Token::Keyword("strict"))?;
    Ok(match tokens.next()? {
        Token::Keyword("graph") => Some("--"),
        Token::Keyword("digraph") => Some("->"),
        _ => None,
    })
}

/// Passes an optional name, then `{`.
fn open_body(tokens: &mut Tokens) -> Result<()> {
    if matches!(tokens.peek()?, Token::Name(_)) {
        tokens.one_name()?;
    }
    tokens.expect("{")
}

/// One end of an edge, some vertices or all those of a subgraph, as a stretch of the vertices mentioned so far.
type EdgeEnd = Range<usize>;

/// An open `{`.
struct Subgraph {
    line: usize,
    first_mention: usize,
    /// The end that waits to be joined to it.
    joined_from: Option<EdgeEnd>,
}

pub(super) fn read(graph: &mut Builder) -> Result<()> {
    let source = graph.source;
    let mut tokens = Tokens::new(source);
    let edge = edge_mark(&mut tokens)?.unwrap_or_default();
    graph.is_directed = edge == "->";
    open_body(&mut tokens)?;
    let mut open = vec![Subgraph { line: tokens.line(), first_mention: 0, joined_from: None }];
    let mut mentions: Vec<u32> = Vec::new();
    let mut waiting: Option<EdgeEnd> = None;
    while let Some(innermost) = open.last() {
        let first_mention = mentions.len();
        let end = match tokens.next()? {
            Token::End => {
                return Err(source
                    .error_at(innermost.line, "this { is never closed; is the file cut short?"));
            }
            opener @ (Token::Keyword("subgraph") | Token::Mark("{")) => {
                if opener != Token::Mark("{") {
                    open_body(&mut tokens)?;
                }
                let (line, joined_from) = (tokens.line(), waiting.take());
                open.push(Subgraph { line, first_mention, joined_from });
                continue;
            }
            Token::Name(_) if waiting.is_none() && tokens.take(Token::Mark("="))? => {
                tokens.name()?;
                tokens.take(Token::Mark(";"))?;
                continue;
            }
            Token::Name(mut name) => loop {
                mentions.push(graph.vertex(tokens.line(), &name)?);
                while tokens.take(Token::Mark(":"))? {
                    tokens.name()?;
                }
                // In `a -- b, c` and `a, b -- c`, the whole list is one end.
                if !tokens.take(Token::Mark(","))? {
                    break first_mention..mentions.len();
                }
                name = tokens.name()?;
            },
            other if waiting.is_some() => {
                return Err(tokens.unexpected(&other, "a vertex after the edge"));
            }
            Token::Keyword("graph" | "node" | "edge") if tokens.peek()? == Token::Mark("[") => {
                end_statement(&mut tokens)?;
                continue;
            }
            Token::Mark("}") => {
                let Some(closed) = open.pop().filter(|_| !open.is_empty()) else { break };
                waiting = closed.joined_from;
                closed.first_mention..mentions.len()
            }
            other => return Err(tokens.unexpected(&other, "a vertex")),
        };
        if let Some(from) = waiting.take().filter(|_| !end.is_empty()) {
            for &a in &mentions[from] {
                mentions[end.clone()].iter().try_for_each(|&b| graph.edge(tokens.line(), a, b))?;
            }
        }
        if !matches!(tokens.peek()?, Token::Mark("--" | "->")) {
            end_statement(&mut tokens)?;
            continue;
        }
        if tokens.next()? != Token::Mark(edge) {
            return Err(tokens.error("a graph has edges written --, and a digraph has ->"));
        }
        waiting = Some(end);
    }
    tokens.take(Token::Mark(";"))?;
    if tokens.next()? != Token::End {
        return Err(
            tokens.error("there is more after the graph's last }; keep one graph in a file")
        );
    }
    Ok(())
}

/// Passes any lists of attributes, and a `;`.
fn end_statement(tokens: &mut Tokens) -> Result<()> {
    while tokens.take(Token::Mark("["))? {
        while !tokens.take(Token::Mark("]"))? {
            tokens.one_name()?;
            tokens.expect("=")?;
            if tokens.rest().trim_start_matches(' ').starts_with('#') {
                return Err(tokens.error(
                    "# starts a comment here; put the value in quotes, as in color=\"#ff0000\"",
                ));
            }
            tokens.one_name()?;
            _ = tokens.take(Token::Mark(","))? || tokens.take(Token::Mark(";"))?;
        }
    }
    tokens.take(Token::Mark(";")).map(drop)
}
