//! What the environment says about colours and characters.

use std::io::{self, IsTerminal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) depth: Depth,
    /// The user or the terminal wants no colour, unless a theme is asked for by name.
    pub(crate) colourless: bool,
    pub(crate) unicode: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Sixteen, of which only the first eight can be backgrounds.
    Console,
    Sixteen,
    Indexed,
    True,
}

impl Abilities {
    pub(crate) fn detect() -> Self {
        Self::from_environment(cfg!(windows), |name| std::env::var(name).ok())
    }

    /// Whether standard output is a terminal that can show a screen. Any other gets what a pipe gets.
    pub(crate) fn has_screen() -> bool {
        Self::can_redraw(&io::stdout())
    }

    pub(crate) fn can_redraw(stream: &impl IsTerminal) -> bool {
        stream.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    fn from_environment(is_windows: bool, variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| {
            variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
        };
        let term = get("TERM").unwrap_or_default();
        let few_colours = ["ansi", "cons25"].contains(&term.as_str())
            || ["-color", "-8color", "-16color"].iter().any(|suffix| term.ends_with(suffix));
        let depth = match get("COLORTERM").as_deref() {
            _ if term == "linux" => Depth::Console,
            _ if few_colours => Depth::Sixteen,
            // GNU screen inherits the variable, and drops true colour.
            _ if get("STY").is_some() || term.starts_with("screen") && get("TMUX").is_none() => {
                Depth::Indexed
            }
            Some("truecolor" | "24bit") => Depth::True,
            _ if term.ends_with("-direct") || get("WT_SESSION").is_some() => Depth::True,
            _ => Depth::Indexed,
        };
        // A locale that names no encoding, as in many containers, almost always means UTF-8.
        let locale = get("LC_ALL").or(get("LC_CTYPE")).or(get("LANG")).unwrap_or_default();
        let unicode = locale
            .split_once('.')
            .is_none_or(|(_, encoding)| encoding.replace('-', "").starts_with("utf8"));
        // The fonts of the old console lack signs such as ✗. Newer terminals say who they are.
        let is_old_console = is_windows
            && ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().all(|name| get(name).is_none());
        let unicode = unicode && !is_old_console;
        let monochrome = ["vt100", "vt102", "vt220"].contains(&term.as_str());
        Self { depth, colourless: monochrome || get("NO_COLOR").is_some(), unicode }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides() {
        for (environment, depth, colourless, unicode) in [
            ("", Depth::Indexed, false, true),
            ("TERM=xterm-256color COLORTERM=truecolor LANG=en_GB.UTF-8", Depth::True, false, true),
            ("TERM=linux LANG=de_DE.utf8@euro", Depth::Console, false, true),
            ("TERM=xterm-16color", Depth::Sixteen, false, true),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Depth::Indexed, false, true),
            ("TERM=xterm-256color STY=1.pts COLORTERM=truecolor", Depth::Indexed, false, true),
            ("TERM=screen-256color TMUX=1 COLORTERM=truecolor", Depth::True, false, true),
            ("OS=Windows_NT", Depth::Indexed, false, false),
            ("OS=Windows_NT WT_SESSION=1", Depth::True, false, true),
            ("NO_COLOR=1 LANG=C.UTF-8 LC_ALL=en_US.ISO-8859-1", Depth::Indexed, true, false),
            ("NO_COLOR= LANG=C", Depth::Indexed, false, true),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(
                Abilities::from_environment(environment.contains("Windows"), variable),
                Abilities { depth, colourless, unicode }
            );
        }
    }
}
