//! Typed settings, seen as the fields of a form.
//!
//! A struct of settings lists its fields once, by handing each to a [`Form`]. From that list come
//! its command line, its lines in the menu, the defaults in its help, and the files that it names.

use std::fmt::Display;
use std::{fmt, iter};

use anyhow::{Result, anyhow, ensure};
use clap::{Arg, ValueEnum};

use crate::scene::Size;
use crate::text::{Coordinates, TypedSquare, quoted};

/// One setting, as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    /// An option as it is typed, such as `--by`, or the name of an argument.
    pub(crate) name: &'static str,
    pub(crate) kind: FieldKind,
    /// Its value, as a command line has it. There are none while it is unset.
    pub(crate) words: Vec<String>,
    /// What applies while it is unset, for people. It need not be a value.
    pub(crate) default: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FieldKind {
    Flag,
    /// One of these words. The first stands for unset.
    Choice(Vec<String>),
    Text,
    /// Any number of words.
    List,
    File,
    /// A file or, if there is none of that name, the puzzle itself.
    FileOrText,
}

pub(crate) const OFF: &str = "off";
pub(crate) const ON: &str = "on";

/// Collects fields, and may enter a new value into one of them on the way.
#[derive(Default)]
pub(crate) struct Form {
    fields: Vec<Field>,
    entry: Option<(&'static str, Vec<String>)>,
    refusal: Option<String>,
    /// Squares are turned from the one notation into the other.
    renotation: Option<[Coordinates; 2]>,
}

impl Form {
    pub(crate) fn read(list: impl FnOnce(&mut Self)) -> Vec<Field> {
        let mut form = Self::default();
        list(&mut form);
        form.fields
    }

    /// Sets the field of this name, or with no words unsets it. A refusal changes nothing.
    pub(crate) fn enter(
        name: &'static str,
        words: Vec<String>,
        list: impl FnOnce(&mut Self),
    ) -> Result<()> {
        let mut form = Self { entry: Some((name, words)), ..Self::default() };
        list(&mut form);
        ensure!(form.entry.is_none(), "there is no {name} to set");
        form.refusal.map_or(Ok(()), |refusal| Err(anyhow!(refusal)))
    }

    /// Writes every square in another notation.
    pub(crate) fn renotate(from: Coordinates, to: Coordinates, list: impl FnOnce(&mut Self)) {
        list(&mut Self { renotation: Some([from, to]), ..Self::default() });
    }

    /// This, like each method below, tells whether the field has just been given a value.
    pub(crate) fn flag(&mut self, name: &'static str, flag: &mut bool) -> bool {
        let mut value = flag.then_some(());
        let is_entered = self.one(
            name,
            FieldKind::Flag,
            &mut value,
            OFF,
            |_| Ok::<_, String>(()),
            |()| ON.into(),
        );
        *flag = value.is_some();
        is_entered
    }

    /// One of the values that are `offered`. If none is, there is no field.
    pub(crate) fn choice<T: ValueEnum + Copy + PartialEq>(
        &mut self,
        name: &'static str,
        value: &mut Option<T>,
        default: Option<T>,
        offered: impl Fn(T) -> bool,
    ) -> bool {
        let offered =
            Vec::from_iter(T::value_variants().iter().copied().filter(|&one| offered(one)));
        let unset = default.map_or(OFF.into(), word);
        let others = offered.iter().filter(|&&one| Some(one) != default).map(|&one| word(one));
        let kind = FieldKind::Choice(iter::once(unset.clone()).chain(others).collect());
        !offered.is_empty()
            && self.one(name, kind, value, unset, |text| T::from_str(text, true), |&one| word(one))
    }

    /// A value that is typed as it is displayed.
    pub(crate) fn value<T: Display, E: Display>(
        &mut self,
        name: &'static str,
        value: &mut Option<T>,
        default: impl Display,
        parse: fn(&str) -> Result<T, E>,
    ) -> bool {
        self.one(name, FieldKind::Text, value, default, parse, T::to_string)
    }

    pub(crate) fn square(
        &mut self,
        name: &'static str,
        square: &mut Option<TypedSquare>,
        default: &str,
    ) -> bool {
        self.retype(square.as_mut_slice());
        self.value(name, square, default, str::parse)
    }

    pub(crate) fn squares(&mut self, name: &'static str, squares: &mut Vec<TypedSquare>) -> bool {
        self.retype(squares);
        self.list(name, squares, "", str::parse, TypedSquare::to_string)
    }

    fn retype(&self, squares: &mut [TypedSquare]) {
        if let Some([from, to]) = self.renotation {
            for typed in squares {
                *typed = from.read(*typed).map_or(*typed, |square| to.typed(square));
            }
        }
    }

    pub(crate) fn size(
        &mut self,
        name: &'static str,
        size: &mut Option<Size>,
        default: impl Display,
        parse: fn(&str) -> Result<Size, String>,
    ) -> bool {
        let print = |&Size { rows, cols }: &Size| {
            if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") }
        };
        self.one(name, FieldKind::Text, size, default, parse, print)
    }

    pub(crate) fn file(
        &mut self,
        name: &'static str,
        path: &mut Option<String>,
        default: &str,
    ) -> bool {
        self.one(name, FieldKind::File, path, default, str::parse, String::clone)
    }

    pub(crate) fn file_or_text(
        &mut self,
        name: &'static str,
        text: &mut Option<String>,
        default: &str,
    ) -> bool {
        self.one(name, FieldKind::FileOrText, text, default, str::parse, String::clone)
    }

    /// An input, and `--random` to make one up. Each puts the other out.
    pub(crate) fn file_or_seed(
        &mut self,
        name: &'static str,
        kind: FieldKind,
        input: &mut Option<String>,
        default: &str,
        seed: &mut Option<u64>,
    ) {
        if self.entry.as_ref().is_some_and(|(entered, words)| {
            *entered == "--random" && words.iter().any(|word| word.parse::<u64>().is_ok())
        }) {
            *input = None;
        }
        if self.one(name, kind, input, default, str::parse, String::clone) {
            *seed = None;
        }
        self.value("--random", seed, "", str::parse);
    }

    pub(crate) fn words(
        &mut self,
        name: &'static str,
        words: &mut Vec<String>,
        default: &str,
    ) -> bool {
        self.list(name, words, default, str::parse, String::clone)
    }

    pub(crate) fn list<T, E: Display>(
        &mut self,
        name: &'static str,
        values: &mut Vec<T>,
        default: impl Display,
        parse: fn(&str) -> Result<T, E>,
        print: fn(&T) -> String,
    ) -> bool {
        let mut is_entered = false;
        if let Some((_, words)) = self.entry.take_if(|(entered, _)| *entered == name) {
            let parse =
                |word: &String| parse(word).map_err(|cause| format!("{}: {cause}", quoted(word)));
            match words.iter().map(parse).collect() {
                Ok(parsed) => (*values, is_entered) = (parsed, !words.is_empty()),
                Err(refusal) => self.refusal = Some(refusal),
            }
        }
        let (words, default) = (values.iter().map(print).collect(), default.to_string());
        self.fields.push(Field { name, kind: FieldKind::List, words, default });
        is_entered
    }

    /// A list of at most one value.
    fn one<T, E: Display>(
        &mut self,
        name: &'static str,
        kind: FieldKind,
        value: &mut Option<T>,
        default: impl Display,
        parse: fn(&str) -> Result<T, E>,
        print: fn(&T) -> String,
    ) -> bool {
        let mut values = Vec::from_iter(value.take());
        let is_entered = self.list(name, &mut values, default, parse, print);
        *value = values.pop();
        if let Some(field) = self.fields.last_mut() {
            field.kind = kind;
        }
        is_entered
    }
}

impl Field {
    /// Its name without an option's dashes.
    pub(crate) fn label(&self) -> &'static str {
        self.name.trim_start_matches('-')
    }

    pub(crate) fn is_option(&self) -> bool {
        self.name.starts_with("--")
    }

    /// The file that it may name.
    pub(crate) fn path(&self) -> Option<&str> {
        let is_file = matches!(self.kind, FieldKind::File | FieldKind::FileOrText);
        self.words.first().filter(|_| is_file).map(String::as_str)
    }

    /// Whether this is clap's definition of it.
    pub(crate) fn is(&self, arg: &Arg) -> bool {
        arg.get_long().unwrap_or(arg.get_id().as_str()) == self.label()
    }
}

/// For clap's `mut_args`: ends the help of each of these fields with its default.
pub(crate) fn naming_defaults(list: impl FnOnce(&mut Form)) -> impl FnMut(Arg) -> Arg {
    let mut fields = Form::read(list);
    fields.retain(|field| !["", OFF].contains(&field.default.as_str()));
    move |arg| match (fields.iter().find(|field| field.is(&arg)), arg.get_help().cloned()) {
        (Some(field), Some(help)) => arg.help(format!("{help} [default: {}]", field.default)),
        _ => arg,
    }
}

/// An option's value as it is typed.
pub(crate) fn word(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// A refusal of settings that are right as far as they go. It says what must be added.
#[derive(Debug)]
pub(crate) struct Incomplete(pub(crate) &'static str);

impl Display for Incomplete {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}
