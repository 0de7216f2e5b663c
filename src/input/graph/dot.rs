//! Graphviz's DOT language. Directions, ports and attributes mean nothing to a colouring.
//!
//! Subgraphs nest on an explicit stack, so no depth of them overflows the real one.

use std::ops::Range;

use anyhow::Result;

use super::Builder;
use super::dot_tokens::{Token, Tokens};
use crate::input::Source;

pub(super) fn is_dot(source: &Source) -> bool {
    header(&mut Tokens::new(source)).unwrap_or(false)
}

/// Passes `strict graph NAME {`, if the text starts so.
fn header(tokens: &mut Tokens) -> Result<bool> {
    let mut first = tokens.next()?;
    if first.as_ref().is_some_and(|token| token.is_keyword(&["strict"])) {
        first = tokens.next()?;
    }
    Ok(first.is_some_and(|token| token.is_keyword(&["graph", "digraph"])) && opens_body(tokens)?)
}

/// Passes an optional name, then `{`.
fn opens_body(tokens: &mut Tokens) -> Result<bool> {
    Ok(tokens.take('{')?
        || tokens.name_follows()? && tokens.next()?.is_some() && tokens.take('{')?)
}

/// One end of an edge, a vertex or all those of a subgraph, as a stretch of the vertices mentioned so far.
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
    header(&mut tokens)?;
    let mut open = vec![Subgraph { line: tokens.line(), first_mention: 0, joined_from: None }];
    let mut mentions: Vec<u32> = Vec::new();
    let (mut latest, mut waiting): (Option<EdgeEnd>, Option<EdgeEnd>) = (None, None);
    let mut list_start = None;
    while let Some(innermost) = open.last() {
        let unclosed =
            || source.error_at(innermost.line, "this { is never closed; is the file cut short?");
        let token = tokens.next()?.ok_or_else(unclosed)?;
        let line = tokens.line();
        let error = |cause: &str| Err(source.error_at(line, cause));
        let is_subgraph = token.is_keyword(&["subgraph"]) && opens_body(&mut tokens)?;
        let name = match &token {
            Token::Bare(name) if !token.is_keyword(&["graph", "node", "edge", "subgraph"]) => {
                Some(*name)
            }
            Token::Quoted(name) => Some(name.as_str()),
            _ => None,
        };
        let mut end = None;
        if is_subgraph || token == Token::Mark('{') {
            open.push(Subgraph {
                line,
                first_mention: mentions.len(),
                joined_from: waiting.take(),
            });
        } else if let Some(name) = name {
            if tokens.take('=')? {
                tokens.next()?;
            } else {
                mentions.push(graph.vertex(line, name)?);
                while tokens.take(':')? {
                    tokens.next()?;
                }
                // In `a -- b, c` and `a, b -- c`, the whole list is one end.
                let first = *list_start.get_or_insert(mentions.len() - 1);
                if tokens.take(',')? && tokens.name_follows()? {
                    continue;
                }
                (list_start, end) = (None, Some(first..mentions.len()));
            }
        } else if waiting.is_some() {
            return error("expected a vertex after the edge");
        } else {
            match token {
                Token::Edge if latest.is_none() => {
                    return error("expected a vertex before the edge");
                }
                Token::Edge => waiting = latest.take(),
                Token::Mark('}') => {
                    if let Some(closed) = open.pop() {
                        (waiting, end) =
                            (closed.joined_from, Some(closed.first_mention..mentions.len()));
                    }
                }
                Token::Mark('[') => skip_attributes(source, &mut tokens)?,
                Token::Mark(';' | ',') | Token::Bare(_) | Token::Quoted(_) => {}
                Token::Mark(mark) => {
                    return error(&format!(
                        "found {mark:?}, expected a vertex or an edge; put a name with such a character in quotes"
                    ));
                }
            }
        }
        if let Some(to) = &end
            && let Some(from) = waiting.take().filter(|_| !to.is_empty())
        {
            for &a in &mentions[from] {
                mentions[to.clone()].iter().try_for_each(|&b| graph.edge(line, a, b))?;
            }
        }
        latest = end;
    }
    if tokens.next()?.is_some_and(|token| token != Token::Mark(';')) {
        return Err(source.error_at(
            tokens.line(),
            "there is more after the graph's last }; keep one graph in a file",
        ));
    }
    Ok(())
}

fn skip_attributes(source: &Source, tokens: &mut Tokens) -> Result<()> {
    let line = tokens.line();
    while let Some(token) = tokens.next()? {
        if token == Token::Mark(']') {
            return Ok(());
        }
    }
    Err(source.error_at(line, "this [ is never closed; is the file cut short?"))
}
