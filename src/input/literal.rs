//! Lists and maps as programs write them: JSON, and the literals of Python, Java and C.
//!
//! A JSON parser will not do, since people paste `{{5, 3}, {6, 0}}`, `[('a', 'b')]` and `[[5 3] [6 0]]`.

use std::borrow::Cow;
use std::slice;

use anyhow::Result;

use super::grid::SymbolRow;
use super::{Source, fields};
use crate::text::{composed, letters};

/// Deeper than any puzzle, and shallow enough to recurse.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Literal<'a> {
    pub line: usize,
    pub value: Value<'a>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value<'a> {
    /// A number, a name or a string, without its quotes.
    Word(Cow<'a, str>),
    List(Vec<Literal<'a>>),
    Map(Vec<(Cow<'a, str>, Literal<'a>)>),
}

impl<'a> Literal<'a> {
    /// The literals of a text that consists mainly of them, and none for any other text.
    pub(super) fn all_in(source: &'a Source) -> Result<Vec<Self>> {
        let mut reader = LiteralReader { rest: &source.text, line: 1 };
        let mut found = Vec::new();
        // What stands in brackets, less the lines that hold no bracket at all.
        let mut weight = 0;
        let has_brackets = source.text.contains('[') || source.text.contains('{');
        while has_brackets && !reader.rest.is_empty() {
            reader.skip_gaps();
            let text = reader.advance_to(|symbol| "[{\n".contains(symbol));
            if !reader.rest.starts_with(['[', '{']) {
                let others =
                    text.bytes().filter(|byte| !byte.is_ascii_alphabetic() && *byte != b' ');
                weight -= others.count() as isize;
                continue;
            }
            let (before, line) = (reader.rest.len(), reader.line);
            let literal = reader.literal(0).map_err(|cause| source.error_at(line, cause))?;
            // The `[9]` of a declaration and a heading such as `[Puzzle]` are no data.
            if literal.words().is_none_or(|words| words.len() > 1)
                || before - reader.rest.len() > 16
                || weight == 0 && reader.rest.trim_start().is_empty()
            {
                weight += (before - reader.rest.len()) as isize;
                found.push(literal);
            }
        }
        Ok(if weight > 0 { found } else { Vec::new() })
    }

    pub(crate) fn word(&self) -> Option<&str> {
        match &self.value {
            Value::Word(word) => Some(word),
            _ => None,
        }
    }

    pub(crate) fn list(&self) -> Option<&[Self]> {
        match &self.value {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    /// The items of a list that holds only words.
    pub(crate) fn words(&self) -> Option<Vec<&str>> {
        self.list()?.iter().map(Self::word).collect()
    }

    /// The keys of a map that holds only numbers, such as frequencies.
    pub(super) fn keys_of_numbers(&self) -> Option<Vec<&str>> {
        let Value::Map(entries) = &self.value else { return None };
        entries
            .iter()
            .map(|(key, value)| value.word()?.parse::<f64>().ok().map(|_| key.as_ref()))
            .collect()
    }

    /// What a map holds under the first of these keys that it has.
    pub(crate) fn field(&self, keys: &[&str]) -> Option<&Self> {
        let Value::Map(entries) = &self.value else {
            return None;
        };
        keys.iter()
            .find_map(|wanted| entries.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted)))
            .map(|(_, value)| value)
    }

    /// What goes by one of these names, in the puzzle's map or beside the puzzle. The latter is taken out of the `literals`.
    pub(super) fn take_named(
        source: &'a Source,
        literals: &mut Vec<Self>,
        names: &[&str],
    ) -> Option<Self> {
        if let Some(field) = literals.first()?.field(names) {
            return Some(field.clone());
        }
        // The puzzle itself may have any name.
        let named = Self::assigned(source, names)
            .filter(|named| literals[..] != *slice::from_ref(named))?;
        literals.retain(|other| *other != named);
        Some(named)
    }

    /// The literal after `name =`, if the text sets one of these names once, and not as in `grid, words = …`.
    fn assigned(source: &'a Source, names: &[&str]) -> Option<Self> {
        let sets_it = |before: &&str| {
            // It may follow another assignment on its line.
            let own = before.trim_end_matches([' ', '[', ']']).rsplit([']', ')', '}']).next();
            let own = own.unwrap_or_default().trim_start_matches([',', ';']);
            let name = own.split_whitespace().next_back().filter(|_| !own.contains([',', '(']));
            name.is_some_and(|name| names.iter().any(|wanted| name.eq_ignore_ascii_case(wanted)))
        };
        let (mut found, mut start) = (Vec::new(), 0);
        for (line, text) in (1..).zip(source.text.split_inclusive('\n')) {
            let code = if fields::is_comment(text) { "" } else { fields::before_comment(text) };
            let mut end = start;
            for part in code.split_inclusive('=') {
                end += part.len();
                let is_a_test = source.text[end..].starts_with('=');
                if !is_a_test && part.strip_suffix('=').filter(sets_it).is_some() {
                    found.push(LiteralReader { rest: &source.text[end..], line });
                }
            }
            start += text.len();
        }
        let [reader] = &mut found[..] else { return None };
        reader.skip_gaps();
        // A bare word is a variable or a call.
        reader.rest.starts_with(['[', '{', '(', '"', '\'']).then(|| reader.literal(0).ok())?
    }

    /// The rows of a table, which is one list of rows, or one list a row, or lies in a map under one of `keys`.
    /// A row is a list of words, or one string.
    pub(super) fn rows<'l>(literals: &'l [Self], keys: &[&str]) -> &'l [Self] {
        match literals {
            [table] => {
                let table = table.field(keys).unwrap_or(table);
                let is_row =
                    |row: &Self| row.word().is_none_or(|word| letters(word).nth(1).is_some());
                table
                    .list()
                    .filter(|rows| rows.iter().all(is_row))
                    .unwrap_or(slice::from_ref(table))
            }
            rows => rows,
        }
    }

    /// Each row's cells: the letters of a string, or the items of a list.
    pub(super) fn cells_of<T>(
        source: &Source,
        rows: &[Self],
        mut cell: impl FnMut(&str) -> Option<T>,
    ) -> Result<Vec<SymbolRow<T>>> {
        let expected = "expected a row: a string, or a list with one character for each cell";
        let read = |row: &Self| {
            let items = row.word().map(|word| letters(word).collect()).or_else(|| row.words());
            let cells = items.and_then(|items| items.into_iter().map(&mut cell).collect());
            Ok((row.line, cells.ok_or_else(|| source.error_at(row.line, expected))?))
        };
        rows.iter().map(read).collect()
    }
}

/// Reads literals off the front of a text.
#[derive(Clone)]
pub(super) struct LiteralReader<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> LiteralReader<'a> {
    pub(super) fn advance(&mut self, length: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(length);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        passed
    }

    fn advance_to(&mut self, end: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(end).unwrap_or(self.rest.len()))
    }

    /// Passes spaces, commas and comments.
    fn skip_gaps(&mut self) {
        loop {
            self.advance_to(|symbol| !symbol.is_whitespace() && !",;".contains(symbol));
            let after_hash = self.rest.strip_prefix("# ").and_then(|comment| comment.get(..2));
            if !self.rest.starts_with("//")
                && !after_hash.is_some_and(|start| start.chars().all(char::is_alphabetic))
            {
                return;
            }
            self.advance_to(|symbol| symbol == '\n');
        }
    }

    pub(super) fn literal(&mut self, depth: usize) -> Result<Literal<'a>, String> {
        let line = self.line;
        let value = match self.rest.chars().next() {
            _ if depth > MAX_DEPTH => {
                return Err(format!("brackets are nested more than {MAX_DEPTH} deep"));
            }
            Some('[') => self.collection(']', depth)?,
            Some('{') => self.collection('}', depth)?,
            Some('(') => self.collection(')', depth)?,
            Some(quote @ ('"' | '\'')) => Value::Word(self.string(quote)?),
            Some(stray @ (']' | '}' | ')' | ':' | '=')) => {
                return Err(format!(
                    "the brackets that open here hold a stray {stray} on line {line}"
                ));
            }
            Some(_) => Value::Word(
                self.advance_to(|symbol| symbol.is_whitespace() || ",;:=[]{}()".contains(symbol))
                    .into(),
            ),
            None => {
                return Err(
                    "the bracket that opens here is never closed; is the text cut short?".into()
                );
            }
        };
        Ok(Literal { line, value })
    }

    fn collection(&mut self, close: char, depth: usize) -> Result<Value<'a>, String> {
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        self.advance(1);
        self.skip_gaps();
        while !self.rest.starts_with(close) {
            let item = self.literal(depth + 1)?;
            self.skip_gaps();
            match item.value {
                Value::Word(key) if self.rest.starts_with([':', '=']) => {
                    self.advance(1);
                    self.skip_gaps();
                    entries.push((key, self.literal(depth + 1)?));
                    self.skip_gaps();
                }
                _ => items.push(item),
            }
        }
        self.advance(1);
        items.shrink_to_fit();
        match (items.is_empty(), entries.is_empty()) {
            (_, true) => Ok(Value::List(items)),
            (true, false) => Ok(Value::Map(entries)),
            (false, false) => Err(format!(
                "the value on line {} has no key, though others beside it do",
                items[0].line
            )),
        }
    }

    fn string(&mut self, quote: char) -> Result<Cow<'a, str>, String> {
        let length = self.rest[1..].find(closes(quote));
        let length = length.filter(|&length| !self.rest[1..=length].contains('\n'));
        let length =
            length.ok_or_else(|| format!("the quote on line {} is never closed", self.line))?;
        let text = &self.advance(length + 2)[1..=length];
        let unescaped = text
            .contains('\\')
            .then(|| serde_json::from_str::<String>(&format!("\"{text}\"")).ok());
        Ok(unescaped.flatten().map_or(text.into(), |text| composed(&text).into()))
    }
}

/// Accepts the first `quote` that no backslash escapes.
pub(super) fn closes(quote: char) -> impl FnMut(char) -> bool {
    let mut escaped = false;
    move |symbol| {
        let ends = symbol == quote && !escaped;
        escaped = symbol == '\\' && !escaped;
        ends
    }
}
