//! Settings, turned back into the words that give them.

use std::fmt;

use anyhow::Result;

use super::ViewOptions;
use crate::input::Source;
use crate::problems::{Field, FieldKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommandLine {
    /// A command's, a problem's, or both.
    names: Vec<&'static str>,
    fields: Vec<Field>,
    /// For the user's own program.
    passed_on: Vec<String>,
}

impl CommandLine {
    pub(crate) fn new(names: impl IntoIterator<Item = &'static str>) -> Self {
        Self { names: names.into_iter().collect(), fields: Vec::new(), passed_on: Vec::new() }
    }

    #[must_use]
    pub(crate) fn with(mut self, fields: Vec<Field>) -> Self {
        self.fields.extend(fields);
        self
    }

    /// With those view options that differ from their defaults.
    #[must_use]
    pub(crate) fn seen_with(self, view: &ViewOptions) -> Self {
        let mut fields = view.fields();
        fields.retain(|field| field.words != [field.default.as_str()]);
        self.with(fields)
    }

    /// For a recording that was not kept: the same, by running its program again.
    #[must_use]
    pub(crate) fn of_program(self, arguments: Vec<String>) -> Self {
        let fields =
            self.fields.into_iter().filter(|field| field.name != super::NOTATION).collect();
        Self { names: vec!["run"], fields, passed_on: arguments }
    }

    /// A pipe cannot be read again, so this names a copy of each that was read.
    pub(crate) fn with_pipes_saved(mut self) -> Result<Self> {
        for field in &mut self.fields {
            if let Some(copy) = field.path().and_then(Source::copy_of_pipe) {
                field.words = vec![copy?];
            }
        }
        Ok(self)
    }

    /// The words after the program's name.
    pub(crate) fn to_args(&self) -> Vec<String> {
        let looks_like_option = |word: &String| word.starts_with('-') && word != "-";
        let (mut arguments, mut options) = (Vec::new(), Vec::new());
        for field in &self.fields {
            for word in field.words.iter().cloned() {
                match field.kind {
                    _ if !field.is_option() => arguments.push(word),
                    FieldKind::Flag => options.push(field.name.into()),
                    _ if looks_like_option(&word) => options.push(format!("{}={word}", field.name)),
                    _ => options.extend([field.name.into(), word]),
                }
            }
        }
        let names = self.names.iter().map(|&name| name.into()).collect();
        if !self.passed_on.is_empty() {
            [names, arguments, options, vec!["--".into()], self.passed_on.clone()].concat()
        } else if arguments.iter().any(looks_like_option) {
            [names, options, vec!["--".into()], arguments].concat()
        } else {
            [names, arguments, options].concat()
        }
    }
}

/// What to type in a shell, such as `unchoose queens 6 --step 12`.
impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("unchoose")?;
        self.to_args().iter().try_for_each(|word| write!(f, " {}", for_shell(word, cfg!(windows))))
    }
}

/// shlex would quote every comma, and squares are full of them. To cmd, a single quote is a letter.
fn for_shell(word: &str, is_windows: bool) -> String {
    let is_plain = |symbol: char| {
        symbol.is_alphanumeric() || "-_,./=+:".contains(symbol) || is_windows && symbol == '\\'
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if is_windows {
        // A backslash would take the closing quote for a letter.
        let last = if word.ends_with('\\') { "\\" } else { "" };
        format!("\"{}{last}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        for (word, posix, windows) in [
            ("0,1/2,3", "0,1/2,3", "0,1/2,3"),
            ("it's mine", r"'it'\''s mine'", r#""it's mine""#),
            (r"C:\in\m.txt", r"'C:\in\m.txt'", r"C:\in\m.txt"),
            (r#"a "b"\"#, r#"'a "b"\'"#, r#""a ""b""\\""#),
        ] {
            assert_eq!(
                [false, true].map(|is_windows| for_shell(word, is_windows)),
                [posix, windows]
            );
        }
    }
}
