//! The tokens of Graphviz's DOT language.

use std::borrow::Cow;
use std::fmt::Display;

use anyhow::{Error, Result};

use crate::input::Source;
use crate::input::literal::{LiteralReader, closes};
use crate::text::quoted;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Name(Cow<'a, str>),
    /// In small letters, however it was written.
    Keyword(&'static str),
    /// `--`, `->`, or any one other character.
    Mark(&'a str),
    End,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    source: &'a Source,
    text: LiteralReader<'a>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        Self { source, text: LiteralReader { rest: &source.text, line: 1 } }
    }

    /// Of the latest token.
    pub(super) fn line(&self) -> usize {
        self.text.line
    }

    pub(super) fn rest(&self) -> &'a str {
        self.text.rest
    }

    pub(super) fn peek(&self) -> Result<Token<'a>> {
        self.clone().next()
    }

    /// Passes this token if it comes next.
    pub(super) fn take(&mut self, wanted: Token) -> Result<bool> {
        let mut ahead = self.clone();
        let found = ahead.next()? == wanted;
        if found {
            *self = ahead;
        }
        Ok(found)
    }

    pub(super) fn expect(&mut self, mark: &str) -> Result<()> {
        let found = self.next()?;
        if found == Token::Mark(mark) { Ok(()) } else { Err(self.unexpected(&found, mark)) }
    }

    pub(super) fn name(&mut self) -> Result<Cow<'a, str>> {
        match self.next()? {
            Token::Name(name) => Ok(name),
            other => Err(self.unexpected(&other, "a name")),
        }
    }

    /// Passes a name where only one may stand. Graphviz would make two of `2cm`.
    pub(super) fn one_name(&mut self) -> Result<()> {
        self.skip_comments()?;
        let is_numeral = starts_with_a_number(self.text.rest);
        let name = self.name()?;
        if is_numeral && (name.contains(char::is_alphabetic) || name.parse::<f64>().is_err()) {
            return Err(self.unexpected(&Token::Name(name), "a number, or a text in quotes"));
        }
        Ok(())
    }

    pub(super) fn unexpected(&self, token: &Token, expected: &str) -> Error {
        let (found, advice) = match token {
            Token::End => ("the end".into(), "; is the file cut short?"),
            Token::Name(name) => (quoted(name), ""),
            Token::Keyword(word) => (quoted(word), "; put such a name in quotes"),
            Token::Mark(mark @ ("{" | "}" | "[" | "]" | ";" | "," | "=" | "--" | "->")) => {
                (quoted(mark), "")
            }
            Token::Mark(mark) => (quoted(mark), "; put a name with such a character in quotes"),
        };
        self.error(format_args!("found {found}, expected {expected}{advice}"))
    }

    pub(super) fn error(&self, cause: impl Display) -> Error {
        self.source.error_at(self.line(), cause)
    }

    pub(super) fn next(&mut self) -> Result<Token<'a>> {
        self.skip_comments()?;
        let rest = self.text.rest;
        let Some(first) = rest.chars().next() else {
            return Ok(Token::End);
        };
        let is_numeral = starts_with_a_number(rest);
        Ok(match first {
            _ if rest.starts_with("--") || rest.starts_with("->") => {
                Token::Mark(self.text.advance(2))
            }
            '"' => Token::Name(self.string()?.into()),
            '<' => {
                let mut depth = 0;
                let html = self.enclosed("<", |symbol| {
                    depth += i64::from(symbol == '<') - i64::from(symbol == '>');
                    depth < 0
                })?;
                Token::Name(html.into())
            }
            _ if is_numeral || is_name(first) => {
                let goes_on = |symbol| is_name(symbol) || is_numeral && symbol == '.';
                let end = rest.char_indices().skip(1).find(|&(_, symbol)| !goes_on(symbol));
                let word = self.text.advance(end.map_or(rest.len(), |(end, _)| end));
                // Graphviz would make two vertices of `room-1`, without a word.
                if self.text.rest.starts_with(['-', '.'])
                    && self.text.rest[1..].starts_with(is_name)
                {
                    return Err(
                        self.unexpected(&Token::Mark(&self.text.rest[..1]), "the end of a name")
                    );
                }
                let keyword =
                    KEYWORDS.into_iter().find(|keyword| word.eq_ignore_ascii_case(keyword));
                keyword.map_or(Token::Name(word.into()), Token::Keyword)
            }
            _ => Token::Mark(self.text.advance(1)),
        })
    }

    /// One string, or several joined by `+`.
    fn string(&mut self) -> Result<String> {
        let mut string = String::new();
        loop {
            let part = self.enclosed("quote", closes('"'))?;
            string += &part.replace("\\\"", "\"").replace("\\\n", "");
            let joined = self.text.rest.trim_start().strip_prefix('+').map(str::trim_start);
            let Some(more) = joined.filter(|more| more.starts_with('"')) else {
                return Ok(string);
            };
            self.text.advance(self.text.rest.len() - more.len());
        }
    }

    /// What lies between the next character and the one that `ends` accepts.
    fn enclosed(&mut self, opener: &str, ends: impl FnMut(char) -> bool) -> Result<&'a str> {
        let length = self.text.rest[1..].find(ends).ok_or_else(|| self.never_closed(opener))?;
        Ok(&self.text.advance(length + 2)[1..=length])
    }

    fn skip_comments(&mut self) -> Result<()> {
        loop {
            let rest = self.text.rest.trim_start();
            self.text.advance(self.text.rest.len() - rest.len());
            let length = if let Some(comment) = rest.strip_prefix("/*") {
                comment.find("*/").ok_or_else(|| self.never_closed("comment"))? + 4
            } else if rest.starts_with("//") || rest.starts_with('#') {
                rest.find('\n').unwrap_or(rest.len())
            } else {
                return Ok(());
            };
            self.text.advance(length);
        }
    }

    fn never_closed(&self, opener: &str) -> Error {
        self.error(format!("this {opener} is never closed; is the file cut short?"))
    }
}

fn starts_with_a_number(text: &str) -> bool {
    let digits = text.trim_start_matches('-').trim_start_matches('.');
    digits.starts_with(|symbol: char| symbol.is_ascii_digit())
}

fn is_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || !symbol.is_ascii()
}
