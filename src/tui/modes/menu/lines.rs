//! The lines of the menu, and what text that is typed into one means.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};
use clap::{Arg, Args};

use crate::problems::{Field, FieldKind, OFF, ON};
use crate::settings::{NOTATION, ProblemArgs, Request, ViewOptions};
use crate::teaching::Lesson;
use crate::text::{quoted, unquoted};

pub(super) struct MenuLine {
    pub(super) field: Field,
    pub(super) help: String,
    pub(super) owner: Owner,
}

/// What a line changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Problem,
    Request,
    /// It rewrites the request, and leaves the search as it is.
    Notation,
    View,
    Lesson,
}

/// Everything that can be chosen for this problem, with its present value.
pub(super) fn menu_lines(request: &Request, view: &ViewOptions, lesson: usize) -> Vec<MenuLine> {
    let command = request.problem.command();
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let command = ViewOptions::augment_args(command);
    let line = |field: Field, owner| {
        let help = command.get_arguments().find(|arg| field.is(arg)).and_then(Arg::get_help);
        MenuLine { help: help.map(ToString::to_string).unwrap_or_default(), field, owner }
    };
    let one_of = |name, choices: &[&str], chosen: &str| Field {
        name,
        kind: FieldKind::Choice(choices.iter().map(|&choice| choice.into()).collect()),
        words: vec![chosen.into()],
        default: String::new(),
    };

    let problems: Vec<_> = ProblemArgs::all().iter().map(|problem| problem.facts().name).collect();
    let mut lines = vec![MenuLine {
        field: one_of("problem", &problems, request.facts().name),
        help: about,
        owner: Owner::Problem,
    }];
    lines.extend(request.fields().into_iter().map(|field| {
        let owner = if field.name == NOTATION { Owner::Notation } else { Owner::Request };
        line(field, owner)
    }));
    lines.extend(view.lasting_fields().into_iter().map(|field| line(field, Owner::View)));
    let (lessons, titles): (Vec<_>, Vec<_>) = Lesson::catalogue().into_iter().unzip();
    lines.push(MenuLine {
        field: one_of("lesson", &lessons, lessons[lesson]),
        help: format!("{}. Enter starts it.", titles[lesson]),
        owner: Owner::Lesson,
    });
    lines
}

impl MenuLine {
    /// Its value as it is edited: nothing, while it is unset.
    pub(super) fn typed(&self) -> String {
        self.field.words.join(" ")
    }

    /// Its value, or what applies in place of one.
    pub(super) fn shown(&self) -> String {
        if self.field.words.is_empty() { self.field.default.clone() } else { self.typed() }
    }

    /// A line with none takes any text.
    pub(super) fn choices(&self) -> Vec<String> {
        match &self.field.kind {
            FieldKind::Flag => vec![OFF.into(), ON.into()],
            FieldKind::Choice(choices) => choices.clone(),
            FieldKind::Text | FieldKind::List | FieldKind::File | FieldKind::FileOrText => {
                Vec::new()
            }
        }
    }

    /// The next choice or the next number, up or down.
    pub(super) fn neighbour(&self, by: isize) -> Option<String> {
        let (choices, shown) = (self.choices(), self.shown());
        if choices.is_empty() {
            return Some(shown.parse::<usize>().ok()?.checked_add_signed(by)?.to_string());
        }
        let position = choices.iter().position(|choice| *choice == shown).unwrap_or(0);
        Some(choices[(position + choices.len()).wrapping_add_signed(by) % choices.len()].clone())
    }

    /// The words that this text stands for. No shell reads it, so a space or a backslash is itself.
    pub(super) fn words(&self, typed: &str) -> Result<Vec<String>> {
        let word = match self.field.kind {
            _ if typed.is_empty() || self.choices().first().is_some_and(|unset| unset == typed) => {
                return Ok(Vec::new());
            }
            FieldKind::List => {
                return Ok(typed.split_whitespace().map(|word| unquoted(word).into()).collect());
            }
            FieldKind::File | FieldKind::FileOrText => file_name(typed),
            FieldKind::Text | FieldKind::Flag | FieldKind::Choice(_) => unquoted(typed).into(),
        };
        if self.field.path() != Some(&word)
            && matches!(self.field.kind, FieldKind::File | FieldKind::FileOrText)
        {
            // The terminal is ours now, so it cannot be read as a file.
            ensure!(word != "-", "standard input can only be read at the start");
            ensure!(
                self.field.kind != FieldKind::File || Path::new(&word).exists(),
                "there is no file {}",
                quoted(&word)
            );
        }
        Ok(vec![word])
    }
}

/// The name as it is typed or, if only that is a file, as a shell would read it. Dragging a file
/// onto a terminal types its name for a shell.
fn file_name(typed: &str) -> String {
    let for_a_shell = shlex::split(typed).and_then(|words| <[String; 1]>::try_from(words).ok());
    let at_home = typed
        .strip_prefix("~/")
        .and_then(|rest| Some(env::home_dir()?.join(rest).to_str()?.into()));
    let readings = [Some(typed.into()), for_a_shell.map(|[word]| word), at_home];
    let file = readings.into_iter().flatten().find(|name| Path::new(name).exists());
    file.unwrap_or_else(|| unquoted(typed).into())
}
