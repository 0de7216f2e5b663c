//! The text of a lesson, cut into slides and their entries. `docs/lessons.md` is its definition.

use std::fmt::Display;

use anyhow::{Error, Result};

use crate::input::Source;
use crate::settings::DEFAULT_PROBLEM;
use crate::text::{listed, quoted};

const HEADER: &str = "unchoose lesson";
const VERSION: &str = "1";
const KEYS: [&str; 8] = ["title", "show", "step", "open", "say", "ask", "right", "wrong"];
/// Each slide loads a puzzle and runs a search before the lesson opens.
const MOST_SLIDES: usize = 500;

/// `key: value`, with any lines that continue it.
pub(super) struct ScriptEntry<'a> {
    source: &'a Source,
    line: usize,
    pub(super) key: &'a str,
    pub(super) value: String,
}

/// A `show`, and the entries after it.
pub(super) struct Draft<'a> {
    pub(super) show: ScriptEntry<'a>,
    pub(super) entries: Vec<ScriptEntry<'a>>,
}

pub(super) struct Script<'a> {
    pub(super) title: Option<String>,
    pub(super) drafts: Vec<Draft<'a>>,
}

impl ScriptEntry<'_> {
    pub(super) fn fault(&self, cause: impl Display) -> Error {
        self.source.error_at(self.line, format_args!("{cause:#}"))
    }
}

impl<'a> Draft<'a> {
    pub(super) fn get(&self, key: &str) -> Option<&ScriptEntry<'a>> {
        self.entries.iter().find(|entry| entry.key == key)
    }
}

impl<'a> Script<'a> {
    pub(super) fn read(source: &'a Source) -> Result<Self> {
        let mut script = Self { title: None, drafts: Vec::new() };
        for entry in entries(source)? {
            let (key, is_full) = (entry.key, script.drafts.len() == MOST_SLIDES);
            match (key, script.drafts.last_mut()) {
                _ if entry.value.is_empty() => {
                    return Err(entry.fault(format_args!("\"{key}:\" has nothing after it")));
                }
                ("show", _) if is_full => {
                    return Err(
                        entry.fault(format_args!("a lesson has at most {MOST_SLIDES} slides"))
                    );
                }
                ("show", _) => script.drafts.push(Draft { show: entry, entries: Vec::new() }),
                ("title", None) if script.title.is_none() => script.title = Some(entry.value),
                ("title", _) => {
                    return Err(entry.fault("a lesson has one title, before its first slide"));
                }
                (_, None) => {
                    return Err(entry.fault(format_args!(
                        "found \"{key}:\", expected \"show:\", which starts a slide"
                    )));
                }
                (_, Some(draft)) if key != "wrong" && draft.get(key).is_some() => {
                    return Err(entry.fault(format_args!(
                        "this slide has a \"{key}:\" already; a new slide starts with \"show:\""
                    )));
                }
                (_, Some(draft)) => draft.entries.push(entry),
            }
        }
        if script.drafts.is_empty() {
            return Err(source.error(format_args!(
                "there is no slide; start one with a line such as \"show: {DEFAULT_PROBLEM} 4\""
            )));
        }
        Ok(script)
    }
}

fn entries(source: &Source) -> Result<Vec<ScriptEntry<'_>>> {
    let mut lines = source
        .lines()
        .filter(|line| !line.text.trim().is_empty() && !line.text.trim_start().starts_with('#'));
    let expected = format!("expected \"{HEADER} {VERSION}\" as the first line");
    let header =
        lines.next().ok_or_else(|| source.error(format_args!("the file is empty; {expected}")))?;
    match header.text.trim().strip_prefix(HEADER).map(str::trim) {
        Some(VERSION) => {}
        Some(other) if other.parse::<u32>().is_ok() => {
            let cause = format!(
                "this lesson is in format {other}, and this unchoose reads only format {VERSION}"
            );
            return Err(source.error_at(header.number, cause));
        }
        _ => {
            return Err(source.error_at(
                header.number,
                format_args!("found {}, {expected}", quoted(header.text)),
            ));
        }
    }

    let mut entries: Vec<ScriptEntry> = Vec::new();
    for line in lines {
        let text = line.text.trim();
        let entry = text.split_once(':').filter(|(key, _)| KEYS.contains(key));
        match (entry, entries.last_mut()) {
            (Some((key, value)), _) => entries.push(ScriptEntry {
                source,
                line: line.number,
                key,
                value: value.trim().into(),
            }),
            (None, Some(last)) if line.text.starts_with(char::is_whitespace) => {
                last.value += if last.value.is_empty() { "" } else { " " };
                last.value += text;
            }
            _ => {
                let (found, keys) = (quoted(text), listed(KEYS));
                let cause = format!(
                    "found {found}, expected a key and a colon; the keys are {keys}, and a line that continues one is indented"
                );
                return Err(source.error_at(line.number, cause));
            }
        }
    }
    Ok(entries)
}
