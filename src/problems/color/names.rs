//! The colours: how many there are, what they are called, and how they are painted.

use std::fmt;
use std::str::FromStr;

use crate::scene::COLOUR_NAMES;
use crate::text::{composed, lettered, listed, quoted};

/// Three times what any graph within the limit on edges can need.
const MOST_COLORS: usize = 10_000;

/// The value of `--colors`.
#[derive(Clone, Debug)]
pub(crate) struct ColorNames {
    pub(super) count: usize,
    /// None where there are too many for the usual names. They go by letters then.
    named: Vec<NamedColor>,
    /// The names are the user's own.
    pub(super) are_typed: bool,
}

#[derive(Clone, Debug)]
struct NamedColor {
    name: String,
    letter: char,
    /// A position in [`COLOUR_NAMES`].
    paint: usize,
}

impl From<usize> for ColorNames {
    fn from(count: usize) -> Self {
        let named = named(COLOUR_NAMES.get(..count).unwrap_or_default());
        Self { count, named, are_typed: false }
    }
}

impl FromStr for ColorNames {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = composed(text);
        if !text.contains(',') {
            let count = text.parse().ok().filter(|count| (1..=MOST_COLORS).contains(count));
            return count.map(usize::into).ok_or(format!(
                "M must be a whole number from 1 to {MOST_COLORS}, or names such as red,green,blue"
            ));
        }
        let names = Vec::from_iter(text.split(',').map(str::trim));
        for (at, name) in names.iter().enumerate() {
            if name.is_empty() || !name.chars().all(char::is_alphanumeric) {
                return Err(format!(
                    "{} is no name for a colour: use letters and digits",
                    quoted(name)
                ));
            }
            if names[..at].iter().any(|earlier| earlier.to_lowercase() == name.to_lowercase()) {
                return Err(format!("{} is named twice", quoted(name)));
            }
            if at == COLOUR_NAMES.len() {
                return Err(format!(
                    "up to {at} colours can be named; for more, give their number"
                ));
            }
        }
        Ok(Self { count: names.len(), named: named(&names), are_typed: true })
    }
}

impl fmt::Display for ColorNames {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.are_typed {
            true => f.write_str(&Vec::from_iter(self.named.iter().map(|one| &*one.name)).join(",")),
            false => self.count.fmt(f),
        }
    }
}

/// Each gets the first of its letters that is free, and the paint of its name or else a spare one.
fn named(names: &[&str]) -> Vec<NamedColor> {
    let own_paint =
        |name: &&str| COLOUR_NAMES.iter().position(|usual| usual.eq_ignore_ascii_case(name));
    let mut spare = (0..).filter(|&paint| names.iter().all(|name| own_paint(name) != Some(paint)));
    let mut colors: Vec<NamedColor> = Vec::new();
    for name in names {
        // One that is not ASCII may be two columns wide, or missing from the screen.
        let own = name.chars().filter(char::is_ascii).map(|letter| letter.to_ascii_uppercase());
        let mut letters = own.chain('A'..='Z');
        let letter = letters.find(|&letter| colors.iter().all(|other| other.letter != letter));
        let paint = own_paint(name).or_else(|| spare.next());
        colors.extend(letter.zip(paint).map(|(letter, paint)| NamedColor {
            name: (*name).into(),
            letter,
            paint,
        }));
    }
    colors
}

impl ColorNames {
    pub(super) fn letter(&self, color: usize) -> Option<char> {
        self.named.get(color).map(|one| one.letter)
    }

    pub(super) fn symbol(&self, color: usize) -> String {
        self.letter(color).map_or_else(|| lettered(color), String::from)
    }

    pub(super) fn phrase(&self, color: usize) -> String {
        let unnamed = || format!("colour {}", lettered(color));
        self.named.get(color).map_or_else(unnamed, |one| one.name.clone())
    }

    /// All of them in order, with the symbols that stand for them.
    pub(super) fn key(&self) -> String {
        if self.named.is_empty() {
            return format!("{} to {}", self.symbol(0), self.symbol(self.count - 1));
        }
        listed(self.named.iter().map(|one| format!("{} ({})", one.name, one.letter)))
    }

    pub(super) fn paint(&self, color: usize) -> usize {
        self.named.get(color).map_or(color, |one| one.paint)
    }

    /// The colour with this name or this symbol.
    pub(crate) fn find(&self, word: &str) -> Option<usize> {
        let word = composed(word).to_lowercase();
        let by_name = self.named.iter().position(|one| one.name.to_lowercase() == word);
        by_name.or_else(|| {
            (0..self.count).find(|&color| self.symbol(color).eq_ignore_ascii_case(&word))
        })
    }

    pub(crate) fn has_name(&self, word: &str) -> bool {
        self.are_typed
            && self.named.iter().any(|one| one.name.to_lowercase() == word.to_lowercase())
    }
}
