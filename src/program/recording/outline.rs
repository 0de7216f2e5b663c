//! The header of a recording: the source, and what kind of statement stands on each line.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use serde::Deserialize;

pub(crate) type Line = u32;

#[derive(Deserialize)]
pub(crate) struct Outline {
    pub(crate) file: String,
    pub(crate) language: String,
    source: String,
    pub(crate) functions: Vec<Function>,
    statements: Vec<Statement>,
    pub(crate) calls: Vec<CallSite>,
    #[serde(skip)]
    pub(crate) lines: Vec<String>,
}

#[derive(Deserialize)]
pub(crate) struct Function {
    pub(crate) name: String,
    pub(crate) line: Line,
    pub(crate) last: Line,
    #[serde(default)]
    pub(crate) yields: bool,
}

#[derive(Deserialize)]
pub(crate) struct Statement {
    pub(crate) line: Line,
    pub(crate) kind: StatementKind,
    #[serde(default)]
    pub(crate) text: String,
    #[serde(default)]
    pub(crate) body: Line,
    #[serde(default)]
    pub(crate) last: Line,
    pub(crate) value: Option<Literal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StatementKind {
    Test,
    Loop,
    Return,
    Break,
    Continue,
    Declaration,
}

/// What a return statement says in the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Literal {
    True,
    False,
    Null,
    Zero,
    One,
    Nothing,
    Other,
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct CallSite {
    pub(crate) line: Line,
    pub(crate) to: u32,
    pub(crate) result: ResultUse,
}

/// What becomes of a call's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ResultUse {
    Dropped,
    Returned,
    Used,
}

impl Function {
    pub(crate) fn lines(&self) -> RangeInclusive<Line> {
        self.line..=self.last
    }
}

impl Statement {
    /// Whether this line is in the body of a test or a loop.
    pub(crate) fn governs(&self, line: Line) -> bool {
        (self.body..=self.last).contains(&line)
    }

    pub(crate) fn is_jump(&self) -> bool {
        matches!(self.kind, StatementKind::Return | StatementKind::Break | StatementKind::Continue)
    }
}

impl Outline {
    /// Makes sure of all that the other methods rely on.
    pub(super) fn checked(mut self) -> Result<Self> {
        self.lines = self.source.lines().map(String::from).collect();
        self.statements.sort_by_key(|statement| statement.line);
        let is_in_source = |line: Line| (1..=self.lines.len()).contains(&(line as usize));
        ensure!(
            self.functions
                .iter()
                .all(|function| is_in_source(function.line) && is_in_source(function.last)),
            "a function lies outside the source"
        );
        ensure!(
            self.calls.iter().all(|site| (site.to as usize) < self.functions.len()),
            "a call goes to a function that is not listed"
        );
        Ok(self)
    }

    pub(crate) fn function(&self, number: u32) -> &Function {
        &self.functions[number as usize]
    }

    pub(crate) fn all_lines(&self) -> RangeInclusive<Line> {
        1..=self.lines.len() as Line
    }

    /// Without its indentation.
    pub(crate) fn text(&self, line: Line) -> &str {
        self.lines.get((line as usize).wrapping_sub(1)).map_or("", |text| text.trim())
    }

    pub(crate) fn statements(&self, lines: RangeInclusive<Line>) -> &[Statement] {
        let from = self.statements.partition_point(|statement| statement.line < *lines.start());
        let to = self.statements.partition_point(|statement| statement.line <= *lines.end());
        &self.statements[from..to.max(from)]
    }

    /// One line may hold several, as in `if full: return`.
    pub(crate) fn statement(&self, line: Line, kind: StatementKind) -> Option<&Statement> {
        self.statements(line..=line).iter().rfind(|statement| statement.kind == kind)
    }

    /// Whether the line has a test or the head of a loop.
    pub(crate) fn asks(&self, line: Line) -> bool {
        [StatementKind::Test, StatementKind::Loop]
            .iter()
            .any(|&kind| self.statement(line, kind).is_some())
    }

    /// What a return on this line says.
    pub(crate) fn returns(&self, line: Line) -> Option<Literal> {
        self.statement(line, StatementKind::Return)?.value
    }

    /// The tests or the loops whose bodies hold this line, from the innermost outwards.
    pub(crate) fn around(
        &self,
        line: Line,
        kind: StatementKind,
    ) -> impl Iterator<Item = &Statement> {
        let first = self.owner(line).map_or(0, |function| self.function(function).line);
        let before = self.statements(first..=line).iter().rev();
        before.filter(move |statement| statement.kind == kind && statement.governs(line))
    }

    /// The innermost function that holds this line.
    pub(crate) fn owner(&self, line: Line) -> Option<u32> {
        let holders =
            (0..).zip(&self.functions).filter(|(_, function)| function.lines().contains(&line));
        holders.max_by_key(|(_, function)| function.line).map(|(number, _)| number)
    }

    /// The function, and those that it calls and that call it back.
    pub(crate) fn cycle(&self, function: u32) -> Vec<u32> {
        let mut cycle = self.called_from(function);
        cycle.retain(|&other| other == function || self.called_from(other).contains(&function));
        cycle
    }

    fn called_from(&self, function: u32) -> Vec<u32> {
        let (mut found, mut next) = (vec![function], 0);
        while let Some(&caller) = found.get(next) {
            for site in
                self.calls.iter().filter(|site| self.function(caller).lines().contains(&site.line))
            {
                if !found.contains(&site.to) {
                    found.push(site.to);
                }
            }
            next += 1;
        }
        found
    }
}
