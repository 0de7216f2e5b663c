//! A slide's words, with the engine's figures filled in.

use anyhow::{Context, Result, bail, ensure};
use unicode_width::UnicodeWidthStr;

use super::stop::Stop;
use crate::player::Player;
use crate::search::{Budget, Counter};
use crate::settings::Settings;
use crate::text::{listed, printable, quoted, separated};

const FIGURES: [&str; 7] =
    ["step", "placed", "pruned", "tried", "backtracks", "solutions", "checks"];

/// What placeholders are read from, at the slide's last step.
pub(super) struct SlideFigures<'a> {
    pub(super) settings: &'a Settings,
    pub(super) step: u64,
    pub(super) budget: Budget,
    /// Each with its name in a race. A lone search has none.
    pub(super) searches: Vec<(&'a str, &'a dyn Player)>,
}

impl SlideFigures<'_> {
    /// The text as it is shown, if it takes no more than `room` columns.
    pub(super) fn fill(&self, text: &str, room: usize) -> Result<String> {
        let (mut filled, mut rest) = (String::new(), text);
        while let Some(start) = rest.find(['{', '}']) {
            let (brace, after) = rest[start..].split_at(1);
            filled += &rest[..start];
            if let Some(after) = after.strip_prefix(brace) {
                filled += brace;
                rest = after;
                continue;
            }
            let placeholder = after.split_once('}').filter(|_| brace == "{");
            let (name, after) = placeholder.with_context(|| {
                format!("a \"{brace}\" has no partner; to show it, write it twice")
            })?;
            filled += &match self.place(name) {
                Some(place) => place,
                None => separated(self.figure(name)?),
            };
            rest = after;
        }
        let filled = printable(&(filled + rest).replace('\t', " "));
        let width = filled.width();
        ensure!(
            width <= room,
            "this text is {width} characters long, and {room} fit on a small screen; shorten it, or split the slide"
        );
        Ok(filled)
    }

    /// `row 5`, `column 2` or `square 5,2`, counted from 0, as the reader writes it.
    fn place(&self, placeholder: &str) -> Option<String> {
        let ((kind, numbers), coordinates) =
            (placeholder.split_once(' ')?, self.settings.coordinates());
        let ([row, column], number) =
            (coordinates.nouns(), || numbers.parse::<u16>().ok().map(usize::from));
        match (kind, numbers.split_once(',')) {
            ("row", _) => Some(format!("{row} {}", coordinates.row(number()?))),
            ("column", _) => Some(format!("{column} {}", coordinates.col(number()?))),
            ("square", Some((row, col))) => {
                Some(coordinates.name([
                    row.parse::<u16>().ok()?.into(),
                    col.trim().parse::<u16>().ok()?.into(),
                ]))
            }
            _ => None,
        }
    }

    fn figure(&self, placeholder: &str) -> Result<u64> {
        let (figure, solver) = placeholder.split_once(" of ").unwrap_or((placeholder, ""));
        let found = quoted(&format!("{{{placeholder}}}"));
        ensure!(
            FIGURES.contains(&figure),
            "found {found}, but the figures are {}, and places are written {{row 5}}, {{column 2}} or {{square 5,2}}; to show a brace, write it twice",
            listed(FIGURES)
        );
        let player =
            match (self.searches.iter().find(|(name, _)| *name == solver), &self.searches[..]) {
                _ if placeholder == "step" => return Ok(self.step),
                (Some((_, player)), _) => player,
                (None, [("", _)]) => {
                    bail!("found {found}, but \"of\" is for a race; write {{{figure}}}")
                }
                (None, all) => bail!(
                    "found {found}, expected {{{figure} of SOLVER}}; the solvers are {}",
                    listed(all.iter().map(|(name, _)| name))
                ),
            };
        let totals = player.position().totals;
        Ok(match figure {
            "placed" => totals.placed,
            "pruned" => totals.pruned,
            "tried" => totals.get(Counter::Tried),
            "backtracks" => totals.backtracks,
            "solutions" => totals.solutions,
            "checks" => self.checks(*player)?.context("this solver does not count its checks")?,
            _ => totals.steps,
        })
    }

    /// Only a race counts its checks as it goes, so a lone search is run again for them.
    fn checks(&self, player: &dyn Player) -> Result<Option<u64>> {
        if self.searches.len() > 1 || player.checks().is_some() || self.settings.log().is_some() {
            return Ok(player.checks());
        }
        let mut counting = self.settings.player_with(self.settings.method().counting_checks())?;
        Stop::step(player.position().totals.steps).find(&mut *counting, self.budget)?;
        Ok(counting.checks())
    }
}
