//! Values, each small enough to copy. Texts and tuples are kept once, and known by a number.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use serde_json::Value as Json;

use super::ContainerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    Int(i32),
    Text(u32),
    /// Anything that is known only as it prints, such as a fraction.
    Other(u32),
    Tuple(u32),
    Ref(ContainerId),
}

impl Value {
    pub(crate) fn container(self) -> Option<ContainerId> {
        if let Self::Ref(id) = self { Some(id) } else { None }
    }

    pub(crate) fn int(self) -> Option<i32> {
        if let Self::Int(number) = self { Some(number) } else { None }
    }

    pub(crate) fn index(self) -> Option<usize> {
        self.int()?.try_into().ok()
    }

    pub(crate) fn position(index: usize) -> Self {
        Self::Int(index.try_into().unwrap_or(i32::MAX))
    }
}

#[derive(Default)]
pub(super) struct Values {
    pub(super) texts: Table<str>,
    pub(super) tuples: Table<[Value]>,
}

impl Values {
    pub(super) fn read(&mut self, json: &Json) -> Result<Value> {
        Ok(match json {
            Json::Null => Value::Null,
            Json::Bool(truth) => Value::Bool(*truth),
            Json::Number(number) => match number.as_i64().map(i32::try_from) {
                Some(Ok(small)) => Value::Int(small),
                _ => Value::Other(self.texts.add(&number.to_string())),
            },
            Json::String(text) => Value::Text(self.texts.add(text)),
            Json::Array(items) => {
                let items = items.iter().map(|item| self.read(item)).collect::<Result<Vec<_>>>()?;
                Value::Tuple(self.tuples.add(&items))
            }
            Json::Object(keys) => match (keys.get("ref"), keys.get("text")) {
                (Some(id), _) => Value::Ref(whole(id)?),
                (_, Some(Json::String(text))) => Value::Other(self.texts.add(text)),
                _ => bail!("an object must have the key \"ref\" or \"text\""),
            },
        })
    }
}

pub(super) fn whole(json: &Json) -> Result<u32> {
    json.as_u64().and_then(|number| number.try_into().ok()).context("expected a whole number")
}

pub(super) struct Table<T: ?Sized> {
    items: Vec<Arc<T>>,
    numbers: HashMap<Arc<T>, u32>,
}

impl<T: ?Sized> Default for Table<T> {
    fn default() -> Self {
        Self { items: Vec::new(), numbers: HashMap::new() }
    }
}

impl<T: ?Sized + Eq + Hash> Table<T>
where
    for<'a> Arc<T>: From<&'a T>,
{
    fn add(&mut self, item: &T) -> u32 {
        self.find(item).unwrap_or_else(|| {
            let (number, item) = (self.items.len() as u32, Arc::from(item));
            self.numbers.insert(Arc::clone(&item), number);
            self.items.push(item);
            number
        })
    }

    pub(super) fn find(&self, item: &T) -> Option<u32> {
        self.numbers.get(item).copied()
    }

    pub(super) fn get(&self, number: u32) -> &T {
        &self.items[number as usize]
    }
}
