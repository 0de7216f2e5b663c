//! Where the source uses a name. It goes by words alone, so it holds for any language, and only roughly.

use super::{Line, Outline, StatementKind};

/// One word of a line, with what stands on either side of it.
#[derive(Clone, Copy)]
pub(crate) struct Mention<'a> {
    pub(crate) before: &'a str,
    pub(crate) word: &'a str,
    pub(crate) after: &'a str,
}

/// The words of a line, but for those in its strings.
pub(crate) fn mentions(text: &str) -> impl Iterator<Item = Mention<'_>> + Clone {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    let mention = |word: &'_ str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let end = start + word.len();
        Mention {
            before: text[..start].trim_end(),
            word: &text[start..end],
            after: text[end..].trim_start(),
        }
    };
    words
        .filter(|word| !word.is_empty())
        .map(mention)
        .filter(|mention| !ends_in_string(mention.before))
}

/// Braces in a string hold code, as in `f"{board}"`.
fn ends_in_string(text: &str) -> bool {
    let (quote, is_in_braces) =
        text.chars().fold((None, false), |(quote, is_in_braces), symbol| match (quote, symbol) {
            (None, '"' | '\'') => (Some(symbol), false),
            (Some(_), '{' | '}') => (quote, symbol == '{'),
            _ => (quote.filter(|&quote| quote != symbol), is_in_braces),
        });
    quote.is_some() && !is_in_braces
}

impl<'a> Mention<'a> {
    /// What comes before it, without the object that it is a field of.
    pub(crate) fn lead(self) -> &'a str {
        match self.before.strip_suffix('.') {
            Some(owner) => owner
                .trim_end_matches(|symbol: char| symbol.is_alphanumeric() || "._".contains(symbol))
                .trim_end(),
            None => self.before,
        }
    }

    /// It opens its statement, as the target of an assignment does.
    pub(crate) fn is_target(self) -> bool {
        matches!(self.lead(), "" | "del") || self.lead().ends_with([';', '{'])
    }

    /// What each pair of square brackets after it holds.
    pub(crate) fn subscripts(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.after;
        std::iter::from_fn(move || {
            let (inside, after) = match rest.strip_prefix(".get(") {
                Some(argument) => argument.split_once(')')?,
                None => rest.strip_prefix('[')?.split_once(']')?,
            };
            rest = after;
            Some(inside.trim())
        })
    }
}

impl Outline {
    /// A line without its comment.
    pub(crate) fn code(&self, line: Line) -> &str {
        let text = self.text(line);
        let is_comment =
            ["#", "//", "/*", "* ", "\"\"\""].iter().any(|mark| text.starts_with(mark));
        let end = [" # ", "; //"].iter().filter_map(|mark| text.find(mark)).min();
        if is_comment { "" } else { &text[..end.unwrap_or(text.len())] }
    }

    /// These lines, and those of every function that they name, but for the functions in `except`.
    pub(crate) fn with_helpers(
        &self,
        lines: impl IntoIterator<Item = Line>,
        except: &[u32],
    ) -> Vec<Line> {
        let (mut lines, mut taken, mut next) = (Vec::from_iter(lines), except.to_vec(), 0);
        while let Some(&line) = lines.get(next) {
            for (number, function) in (0..).zip(&self.functions) {
                let is_called = |mention: Mention| {
                    mention.word == function.name && mention.after.starts_with('(')
                };
                if !taken.contains(&number) && mentions(self.code(line)).any(is_called) {
                    taken.push(number);
                    lines.extend(self.body(number));
                }
            }
            next += 1;
        }
        lines
    }

    /// The lines of a function that do something.
    pub(crate) fn body(&self, function: u32) -> impl Iterator<Item = Line> {
        let lines = self.function(function).lines();
        let head = usize::from(lines.start() < lines.end());
        lines.skip(head).filter(|&line| self.statement(line, StatementKind::Declaration).is_none())
    }

    /// A line, and those from `first` on that assign to a name in it.
    pub(crate) fn with_sources(&self, line: Line, first: Line) -> impl Iterator<Item = Line> {
        let feeds = move |&earlier: &Line| {
            let targets = self.code(earlier).split_once(" = ").map_or("", |(targets, _)| targets);
            !targets.contains('[') && mentions(targets).any(|target| self.names(line, target.word))
        };
        (first..line).filter(feeds).chain([line])
    }

    /// The variable that a line assigns to, or else its first word.
    pub(crate) fn target(&self, line: Line) -> &str {
        let code = self.code(line);
        let assigned = code
            .split_once('=')
            .and_then(|(before, _)| mentions(before).last())
            .filter(|_| !self.asks(line));
        assigned.or_else(|| mentions(code).next()).map_or("", |mention| mention.word)
    }

    pub(crate) fn names(&self, line: Line, word: &str) -> bool {
        mentions(self.code(line)).any(|mention| mention.word == word)
    }

    pub(crate) fn takes_best(&self, line: Line) -> bool {
        self.names(line, "max") || self.names(line, "min")
    }

    /// Whether the line makes the variable's new value out of its old one, as `total += n` does.
    pub(crate) fn updates(&self, line: Line, word: &str) -> bool {
        let code = self.code(line);
        let has_operator = ["+=", "-=", "*=", "/=", "|=", "&=", "^=", "++", "--"]
            .iter()
            .any(|sign| code.contains(sign));
        has_operator || mentions(code).filter(|mention| mention.word == word).count() > 1
    }
}
