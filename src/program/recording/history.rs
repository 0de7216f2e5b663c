//! Every value that every entry ever had, so that the state at any moment can be looked up.

use std::iter;

use serde::Deserialize;

use super::Value;
use super::value::Values;

/// A position among the acts of a recording. The state at a moment includes what that act changed.
pub(crate) type Moment = u32;
pub(crate) type ContainerId = u32;

/// The variables that are not of any one call.
pub(crate) const GLOBALS: ContainerId = 0;

/// A search through nested containers gives up after so many.
const MOST_PARTS: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    #[default]
    List,
    Set,
    Map,
    Object,
    Variables,
}

#[derive(Default)]
pub(crate) struct History {
    pub(super) values: Values,
    pub(super) containers: Vec<Container>,
    /// It writes True, False and None.
    pub(super) is_capitalised: bool,
}

#[derive(Default)]
pub(super) struct Container {
    pub(super) kind: Kind,
    /// When it was first seen. It is taken to have been the same before.
    pub(super) seen: Moment,
    /// By key, and then by moment, once the recording is read.
    pub(super) changes: Vec<Change>,
}

#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) key: Value,
    pub(crate) moment: Moment,
    pub(crate) value: Option<Value>,
}

/// A variable or a field, with its name as the source writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) holder: ContainerId,
    pub(crate) key: Value,
    pub(crate) value: Value,
}

impl Variable {
    /// Its name without what it is a field of.
    pub(crate) fn word(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }
}

impl History {
    fn container(&self, id: ContainerId) -> &Container {
        // A recording that is cut short may name a container that it never gives.
        const UNKNOWN: &Container = &Container { kind: Kind::List, seen: 0, changes: Vec::new() };
        self.containers.get(id as usize).unwrap_or(UNKNOWN)
    }

    pub(crate) fn kind(&self, id: ContainerId) -> Kind {
        self.container(id).kind
    }

    pub(crate) fn first_seen(&self, id: ContainerId) -> Moment {
        self.container(id).seen
    }

    pub(crate) fn changes(&self, id: ContainerId) -> &[Change] {
        &self.container(id).changes
    }

    /// The change that gave an entry the value that it has at this moment.
    pub(crate) fn last_change(&self, id: ContainerId, key: Value, at: Moment) -> Option<Change> {
        let Container { changes, seen, .. } = self.container(id);
        let after =
            changes.partition_point(|change| (change.key, change.moment) <= (key, at.max(*seen)));
        changes[..after].last().copied().filter(|change| change.key == key)
    }

    pub(crate) fn get(&self, id: ContainerId, key: Value, at: Moment) -> Option<Value> {
        self.last_change(id, key, at)?.value
    }

    pub(crate) fn is_same(&self, (id, key): (ContainerId, Value), at: Moment, and: Moment) -> bool {
        self.get(id, key, at) == self.get(id, key, and)
    }

    /// The keys and values, lazily, and in the order of the keys.
    pub(crate) fn entries(
        &self,
        id: ContainerId,
        at: Moment,
    ) -> impl Iterator<Item = (Value, Value)> {
        let Container { changes, kind, .. } = self.container(id);
        let mut rest = changes.as_slice();
        let keys = iter::from_fn(move || {
            let key = rest.first()?.key;
            rest = &rest[rest.partition_point(|change| change.key == key)..];
            Some(key)
        });
        let entries = keys.map(move |key| Some((key, self.get(id, key, at)?)));
        entries.take_while(|entry| entry.is_some() || *kind != Kind::List).flatten()
    }

    /// The same, in the order in which the keys first came.
    pub(crate) fn entries_in_order(&self, id: ContainerId, at: Moment) -> Vec<(Value, Value)> {
        let changes = self.changes(id);
        let mut entries: Vec<_> = self.entries(id, at).collect();
        entries.sort_by_cached_key(|&(key, _)| {
            changes[changes.partition_point(|change| change.key < key)].moment
        });
        entries
    }

    /// What a tuple or a container holds: members for a set, and else values.
    pub(crate) fn items(&self, value: Value, at: Moment) -> Box<dyn Iterator<Item = Value> + '_> {
        match value {
            Value::Tuple(number) => Box::new(self.values.tuples.get(number).iter().copied()),
            Value::Ref(id) if self.kind(id) == Kind::Set => {
                Box::new(self.entries(id, at).map(|(key, _)| key))
            }
            Value::Ref(id) => Box::new(self.entries(id, at).map(|(_, value)| value)),
            _ => Box::new(iter::empty()),
        }
    }

    pub(crate) fn is_sequence(&self, value: Value) -> bool {
        matches!(value, Value::Tuple(_))
            || value.container().is_some_and(|id| self.kind(id) == Kind::List)
    }

    /// The containers that a value is made of, itself first.
    pub(crate) fn parts(&self, value: Value, at: Moment) -> Vec<ContainerId> {
        let is_compound = |value: &Value| matches!(value, Value::Ref(_) | Value::Tuple(_));
        let (mut found, mut next) = (vec![value], 0);
        while let Some(&part) = found.get(next) {
            for item in self.items(part, at).take(MOST_PARTS).filter(is_compound) {
                if found.len() < MOST_PARTS && !found.contains(&item) {
                    found.push(item);
                }
            }
            next += 1;
        }
        found.into_iter().filter_map(Value::container).collect()
    }

    pub(crate) fn text(&self, value: Value) -> Option<&str> {
        if let Value::Text(number) = value { Some(self.values.texts.get(number)) } else { None }
    }

    /// The key of the variable with this name, if any variable has it.
    pub(crate) fn key(&self, name: &str) -> Option<Value> {
        self.values.texts.find(name).map(Value::Text)
    }

    /// A number's value, or else its length.
    pub(crate) fn size(&self, value: Value, at: Moment) -> i64 {
        let length = || self.text(value).map_or_else(|| self.items(value, at).count(), str::len);
        value.int().map_or_else(|| length() as i64, i64::from)
    }

    /// Whether a test would take it for true.
    pub(crate) fn is_truthy(&self, value: Value, at: Moment) -> bool {
        match value {
            Value::Null | Value::Bool(false) | Value::Int(0) => false,
            Value::Bool(true) | Value::Int(_) | Value::Other(_) => true,
            Value::Text(_) => self.text(value) != Some(""),
            Value::Tuple(_) | Value::Ref(_) => self.items(value, at).next().is_some(),
        }
    }

    /// The variables in this holder. An object gives way to its fields.
    pub(crate) fn variables(&self, holder: ContainerId, at: Moment) -> Vec<Variable> {
        self.fields(holder, "", at)
    }

    fn fields(&self, holder: ContainerId, prefix: &str, at: Moment) -> Vec<Variable> {
        let expand = |(key, value): (Value, Value)| {
            let name = format!("{prefix}{}", self.text(key).unwrap_or("?"));
            match value
                .container()
                .filter(|&id| self.kind(id) == Kind::Object && name.matches('.').count() < 2)
            {
                Some(object) => self.fields(object, &format!("{name}."), at),
                None => vec![Variable {
                    name: name.trim_start_matches("this.").into(),
                    holder,
                    key,
                    value,
                }],
            }
        };
        self.entries_in_order(holder, at).into_iter().flat_map(expand).collect()
    }
}
