//! Reads a recording a line at a time, from a file or from a running recorder.

use std::io::BufRead;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::Value as Json;

use super::history::{Change, Container};
use super::value::whole;
use super::{
    Act, ContainerId, Ending, Helper, History, Kind, Limit, Line, Moment, Outline, Recording, Value,
};
use crate::text::quoted;

const VERSION: u64 = 1;
/// A container may be named a little before it is given, and so take its id early.
const IDS_AHEAD: usize = 1_000_000;

#[derive(Default)]
pub(crate) struct Reader {
    outline: Option<Outline>,
    history: History,
    acts: Vec<Act>,
    ending: Option<Ending>,
    bytes: u64,
    depth: usize,
    pub(crate) calls: u64,
}

/// What a line means to someone who is running the program.
pub(crate) enum Reading {
    Nothing,
    Record,
    Printed(String),
    Waiting,
    Invalid(Line, String),
}

impl Reader {
    /// Reads a whole recording. `name` is what errors call it.
    pub(crate) fn read(name: &str, input: impl BufRead) -> Result<Recording> {
        let mut reader = Self::default();
        // Room for the record that passed the limit, which a running recorder is stopped at.
        let mut input = input.take(2 * (Limit::MEBIBYTES << 20));
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            if input.read_until(b'\n', &mut line).with_context(|| format!("cannot read {name}"))?
                == 0
            {
                break;
            }
            let is_cut = !line.ends_with(b"\n") && reader.outline.is_some();
            match reader.take(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line)) {
                Err(_) if is_cut => break,
                Err(error) if reader.outline.is_none() => {
                    return Err(error.context(format!("{name} is not a recording")));
                }
                Err(error) => return Err(error.context(format!("{name}, line {number}"))),
                Ok(_) => ensure!(
                    reader.acts.len() <= 2 * Limit::MOMENTS,
                    "{name} is too large: a program is stopped {}",
                    Limit::Size.worded()
                ),
            }
        }
        reader.finish().with_context(|| format!("{name} is empty"))
    }

    pub(crate) fn take(&mut self, line: &[u8]) -> Result<Reading> {
        let line = line.trim_ascii();
        self.bytes += line.len() as u64;
        if line.is_empty() {
            return Ok(Reading::Nothing);
        }
        if self.outline.is_none() && !line.starts_with(b"[\"invalid\"") {
            return self.take_header(line).map(|()| Reading::Record);
        }
        let record: Vec<Json> = serde_json::from_slice(line)
            .map_err(|_| anyhow!("expected a record: one JSON array"))?;
        let Some((Json::String(name), fields)) = record.split_first() else {
            bail!("a record must begin with its name");
        };
        ensure!(self.ending.is_none(), "there is more after the last record");
        self.take_record(name, fields).with_context(|| format!("bad {} record", quoted(name)))
    }

    fn take_header(&mut self, line: &[u8]) -> Result<()> {
        let header: Json = serde_json::from_slice(line).unwrap_or_default();
        let version = header["recording"].as_u64().context(
            "it does not begin with a header. `unchoose run` takes a program that ends in .py or .java, and --save keeps its recording",
        )?;
        ensure!(
            version == VERSION,
            "it is of version {version}, and this unchoose reads version {VERSION}"
        );
        let outline = Outline::deserialize(header).context("bad header")?.checked()?;
        self.history.is_capitalised = outline.language == "python";
        self.outline = Some(outline);
        Ok(())
    }

    fn take_record(&mut self, name: &str, fields: &[Json]) -> Result<Reading> {
        let values = &mut self.history.values;
        let act = match (name, fields) {
            ("line", [line]) => Act::Line(whole(line)?),
            ("set", [id, key, value]) => {
                let (key, value) = (values.read(key)?, values.read(value)?);
                self.change(whole(id)?, key, Some(value))?
            }
            ("delete", [id, key]) => {
                let key = values.read(key)?;
                self.change(whole(id)?, key, None)?
            }
            ("new", [id, kind, Json::Array(entries)]) => {
                return self
                    .introduce(whole(id)?, Kind::deserialize(kind)?, entries)
                    .map(|()| Reading::Record);
            }
            ("call", [function, variables, from]) => {
                let (function, known) = (
                    whole(function)?,
                    self.outline.as_ref().map_or(0, |outline| outline.functions.len()),
                );
                ensure!((function as usize) < known, "the header has no function {function}");
                self.calls += 1;
                Act::Call { function, variables: whole(variables)?, from: whole(from)? }
            }
            ("return", [] | [_]) => {
                Act::Return(fields.first().map(|value| values.read(value)).transpose()?)
            }
            ("raise", [_]) => Act::Raise,
            ("yield", [value]) => Act::Yield(values.read(value)?),
            ("resume", [variables]) => Act::Resume(whole(variables)?),
            ("helper", [line, _, variables @ ..]) => {
                let variables = values.read(variables.first().unwrap_or_default())?;
                Act::Helper(Helper { line: whole(line)?, variables })
            }
            ("print", [json @ Json::String(text)]) => {
                self.acts.push(Act::Print(values.read(json)?));
                return Ok(Reading::Printed(text.clone()));
            }
            ("wait", []) => return Ok(Reading::Waiting),
            ("invalid", [line, Json::String(message)]) => {
                return Ok(Reading::Invalid(whole(line)?, message.clone()));
            }
            _ => {
                self.ending = Some(ending(name, fields)?);
                return Ok(Reading::Record);
            }
        };
        match act {
            Act::Call { .. } | Act::Resume(_) => self.depth += 1,
            Act::Return(_) | Act::Raise | Act::Yield(_) => {
                self.depth = self.depth.checked_sub(1).context("no call is in progress")?
            }
            _ => {}
        }
        self.acts.push(act);
        Ok(Reading::Record)
    }

    fn introduce(&mut self, id: ContainerId, kind: Kind, entries: &[Json]) -> Result<()> {
        let History { containers, values, .. } = &mut self.history;
        ensure!((id as usize) < self.acts.len() + IDS_AHEAD, "ids must count up from 0");
        let mut changes = Vec::with_capacity(entries.len());
        self.acts.push(Act::Seen);
        for (position, entry) in entries.iter().enumerate() {
            let (key, value) = match (kind, entry.as_array().map(Vec::as_slice)) {
                (Kind::List, _) => (Value::position(position), values.read(entry)?),
                (Kind::Set, _) => (values.read(entry)?, Value::Bool(true)),
                (_, Some([key, value])) => (values.read(key)?, values.read(value)?),
                _ => bail!("expected a pair of a key and a value"),
            };
            // The moments of a call's parameters keep their order.
            if position > 0 && !matches!(kind, Kind::List | Kind::Set) {
                self.acts.push(Act::Seen);
            }
            changes.push(Change { key, moment: self.acts.len() as Moment - 1, value: Some(value) });
        }
        containers.resize_with(containers.len().max(id as usize + 1), Container::default);
        containers[id as usize] = Container { kind, seen: self.acts.len() as Moment - 1, changes };
        Ok(())
    }

    fn change(&mut self, id: ContainerId, key: Value, value: Option<Value>) -> Result<Act> {
        let container = self
            .history
            .containers
            .get_mut(id as usize)
            .with_context(|| format!("there is no container {id}"))?;
        container.changes.push(Change { key, moment: self.acts.len() as Moment, value });
        Ok(Act::Change(id, key))
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.outline.is_some()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// The limit of size or depth that has been reached.
    pub(crate) fn limit_reached(&self) -> Option<Limit> {
        let is_large = self.acts.len() >= Limit::MOMENTS || self.bytes >= Limit::MEBIBYTES << 20;
        is_large
            .then_some(Limit::Size)
            .or((self.depth >= Limit::CALLS_DEEP).then_some(Limit::Depth))
    }

    /// `None` if not even the header came.
    pub(crate) fn finish(mut self) -> Option<Recording> {
        for container in &mut self.history.containers {
            container.changes.sort_unstable_by_key(|change| (change.key, change.moment));
            container.changes.shrink_to_fit();
        }
        let ending = self.ending.unwrap_or(Ending::CutShort);
        Some(Recording { outline: self.outline?, history: self.history, acts: self.acts, ending })
    }
}

fn ending(name: &str, fields: &[Json]) -> Result<Ending> {
    Ok(match (name, fields) {
        ("end", []) => Ending::Ended,
        ("crash", [line, Json::String(text)]) => Ending::Crashed(whole(line)?, text.clone()),
        ("overflow", [line]) => Ending::Overflowed(whole(line)?),
        ("starved", [line]) => Ending::Starved(whole(line)?),
        ("stopped", [limit]) => Ending::Stopped(Limit::deserialize(limit)?),
        _ => bail!("no record has this name and these fields"),
    })
}
