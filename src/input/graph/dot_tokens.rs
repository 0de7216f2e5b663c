//! The tokens of Graphviz's DOT language.

use anyhow::Result;

use crate::input::Source;
use crate::input::literal::LiteralReader;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A name without quotes, which may be a keyword.
    Bare(&'a str),
    Quoted(String),
    /// `--` or `->`.
    Edge,
    Mark(char),
}

impl Token<'_> {
    pub(super) fn is_keyword(&self, keywords: &[&str]) -> bool {
        let Self::Bare(word) = self else { return false };
        keywords.iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
    }
}

pub(super) struct Tokens<'a> {
    source: &'a Source,
    text: LiteralReader<'a>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        Self { source, text: LiteralReader { rest: &source.text, line: 1 } }
    }

    pub(super) fn line(&self) -> usize {
        self.text.line
    }

    /// Passes `mark` if it comes next.
    pub(super) fn take(&mut self, mark: char) -> Result<bool> {
        self.skip_comments()?;
        let found = self.text.rest.starts_with(mark);
        self.text.advance(usize::from(found));
        Ok(found)
    }

    pub(super) fn name_follows(&mut self) -> Result<bool> {
        self.skip_comments()?;
        Ok(self.text.rest.starts_with(|symbol| symbol == '"' || symbol == '<' || is_name(symbol)))
    }

    pub(super) fn next(&mut self) -> Result<Option<Token<'a>>> {
        self.skip_comments()?;
        let rest = self.text.rest;
        let Some(first) = rest.chars().next() else {
            return Ok(None);
        };
        Ok(Some(match first {
            _ if rest.starts_with("--") || rest.starts_with("->") => {
                self.text.advance(2);
                Token::Edge
            }
            '"' => Token::Quoted(self.string()?),
            '<' => {
                let mut depth = 0;
                let html = self.enclosed("<", |symbol| {
                    depth += i64::from(symbol == '<') - i64::from(symbol == '>');
                    depth < 0
                })?;
                Token::Quoted(html.into())
            }
            _ if is_name(first) || first == '-' && rest[1..].starts_with(is_name) => {
                let end = rest.char_indices().skip(1).find(|&(_, symbol)| !is_name(symbol));
                Token::Bare(self.text.advance(end.map_or(rest.len(), |(end, _)| end)))
            }
            _ => {
                self.text.advance(1);
                Token::Mark(first)
            }
        }))
    }

    /// One string, or several joined by `+`.
    fn string(&mut self) -> Result<String> {
        let mut string = String::new();
        loop {
            let mut escaped = false;
            let part = self.enclosed("quote", |symbol| {
                let ends = symbol == '"' && !escaped;
                escaped = symbol == '\\' && !escaped;
                ends
            })?;
            string += &part.replace("\\\"", "\"").replace("\\\n", "");
            if !self.take('+')? || !self.text.rest.trim_start().starts_with('"') {
                return Ok(string);
            }
            self.skip_comments()?;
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

    fn never_closed(&self, opener: &str) -> anyhow::Error {
        self.source
            .error_at(self.line(), format!("this {opener} is never closed; is the file cut short?"))
    }
}

fn is_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || "_.".contains(symbol) || !symbol.is_ascii()
}
