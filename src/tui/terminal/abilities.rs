//! What the environment says about colours and characters.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) depth: Depth,
    /// The user or the terminal wants no colour, unless a theme is asked for by name.
    pub(crate) colourless: bool,
    pub(crate) unicode: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Sixteen,
    Indexed,
    True,
}

impl Abilities {
    pub(crate) fn detect() -> Self {
        Self::from_environment(|name| std::env::var(name).ok())
    }

    fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| {
            variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
        };
        let term = get("TERM").unwrap_or_default();
        let few_colours = ["linux", "ansi", "cons25"].contains(&term.as_str())
            || ["-color", "-8color", "-16color"].iter().any(|suffix| term.ends_with(suffix));
        let depth = match get("COLORTERM").as_deref() {
            _ if few_colours => Depth::Sixteen,
            Some("truecolor" | "24bit") => Depth::True,
            _ if term.ends_with("-direct") || get("WT_SESSION").is_some() => Depth::True,
            _ => Depth::Indexed,
        };
        // A locale that names no encoding, as in many containers, almost always means UTF-8.
        let locale = get("LC_ALL").or(get("LC_CTYPE")).or(get("LANG")).unwrap_or_default();
        let unicode = locale
            .split_once('.')
            .is_none_or(|(_, encoding)| encoding.replace('-', "").starts_with("utf8"));
        let monochrome = ["dumb", "vt100", "vt102", "vt220"].contains(&term.as_str());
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
            ("TERM=linux LANG=de_DE.utf8@euro", Depth::Sixteen, false, true),
            ("NO_COLOR=1 LANG=C.UTF-8 LC_ALL=en_US.ISO-8859-1", Depth::Indexed, true, false),
            ("NO_COLOR= LANG=C", Depth::Indexed, false, true),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(
                Abilities::from_environment(variable),
                Abilities { depth, colourless, unicode }
            );
        }
    }
}
