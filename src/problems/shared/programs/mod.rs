//! Solvers for the code pane, cut from whole programs in `assets/listings/`.
//!
//! A solver stands between `@@ begin` with its name and `@@ end`. The other `@@` words are those of
//! [`Code::parse`], here inside comments so that the programs run as they stand. A faulty line is a
//! comment from its first column of code.

#[cfg(test)]
pub(crate) mod reference;

use crate::player::{Code, Language, counted_in};
use crate::problems::Method;
use crate::text::Notation;

/// One problem's program in each language that it has.
pub(crate) struct Programs(pub(crate) &'static [(Language, &'static str)]);

impl Programs {
    /// With its notes out of their comments.
    pub(crate) fn text(&self, language: Language) -> Option<String> {
        let &(_, text) = self.0.iter().find(|&&(other, _)| other == language)?;
        let comment = match language {
            Language::Pseudo | Language::Python => "# ",
            Language::Java | Language::Cpp => "// ",
        };
        let uncommented = text.lines().map(|line| match line.contains("@@") {
            true if line.ends_with("faulty") => line.replacen(comment, "", 1),
            true => line.replace(&format!("{comment}@@"), "@@"),
            false => line.to_owned(),
        });
        Some(Vec::from_iter(uncommented).join("\n"))
    }

    /// The solver of this name in this language, or else in pseudocode.
    pub(crate) fn solver(
        &self,
        name: &str,
        language: Language,
        notation: Notation,
        method: Method,
        flags: &[&str],
    ) -> Code {
        match self.text(language).filter(|_| language != Language::Pseudo) {
            Some(text) => cut(&text, name, language, method, flags),
            None => {
                let text = counted_in(notation, &self.text(Language::Pseudo).unwrap_or_default());
                cut(&text, name, Language::Pseudo, method, flags)
            }
        }
    }
}

/// One solver of a program's `text`, with half its indentation, as the pane is narrow.
pub(crate) fn cut(
    text: &str,
    name: &str,
    language: Language,
    method: Method,
    flags: &[&str],
) -> Code {
    let begin = format!("@@ begin {name}");
    let lines = text.lines().skip_while(|line| !line.ends_with(&begin)).skip(1);
    let lines = lines.take_while(|line| !line.ends_with("@@ end")).filter(|line| !line.is_empty());
    let mut code = Code { language, ..method.code(&Vec::from_iter(lines).join("\n"), flags) };

    let indent = |text: &str| text.len() - text.trim_start().len();
    let margin = code.lines.first().map_or(0, |line| indent(&line.text));
    for line in &mut code.lines {
        line.text.drain(..(indent(&line.text) + margin) / 2);
    }
    code
}
