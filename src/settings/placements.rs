//! The value of `--placed`: choices made by hand, as they are typed.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, ensure};

use super::Settings;
use crate::player::{Move, Player};
use crate::problems::Puzzle;
use crate::scene::{Scene, Spot, Square, Window};
use crate::text::{listed, quoted};

/// Such as `0,1/2,0` or `WA=B`. They become [`Move`]s once there is a puzzle to make them in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placements(Vec<Placement>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Placement {
    /// A square, a position or a name.
    place: String,
    /// The label of the value. It is empty where a spot takes only one.
    label: String,
}

impl Placements {
    /// How these moves are typed, in the search that they are made in.
    pub(super) fn of(moves: &[Move], settings: &Settings) -> Self {
        let (player, coordinates) = (settings.player(), settings.coordinates());
        let placement = |&Move { spot, option }: &Move| Placement {
            place: match spot {
                Spot::Square(square) => coordinates.typed(square.pair()).to_string(),
                Spot::Index(index) => coordinates.notation.number(index).to_string(),
            },
            label: Some(player.labels(spot))
                .filter(|labels| labels.len() > 1)
                .and_then(|mut labels| labels.nth(option))
                .unwrap_or_default(),
        };
        Self(moves.iter().map(placement).collect())
    }

    /// The moves that they name. Those may yet break a rule.
    pub(super) fn moves(&self, settings: &Settings) -> Result<Vec<Move>> {
        let (player, coordinates) = (settings.player(), settings.coordinates());
        let is_board = matches!(player.scene(Window::new(1, 1)), Scene::Board(_));
        let spot = |place: &str| -> Result<Option<Spot>> {
            if is_board {
                let typed =
                    place.parse().map_err(|cause| anyhow!("found {}, {cause}", quoted(place)))?;
                let [row, col] = coordinates.read(typed).map_err(Error::msg)?;
                return Ok(Some(Spot::Square(Square::new(row, col))));
            }
            // Vertices are often called by numbers, and a number has always been a position.
            Ok(match place.parse::<usize>() {
                Ok(number) => number.checked_sub(coordinates.notation.first()).map(Spot::Index),
                Err(_) => settings.puzzle().spot_named(place),
            })
        };
        self.0
            .iter()
            .map(|placement| placement.find(spot(&placement.place)?, &*player, settings.puzzle()))
            .collect()
    }
}

impl Placement {
    fn find(&self, spot: Option<Spot>, player: &dyn Player, puzzle: &dyn Puzzle) -> Result<Move> {
        let unknown = || format!("the puzzle has no place {}", quoted(&self.place));
        let spot = spot.with_context(unknown)?;
        let mut labels = player.labels(spot);
        let count = labels.len();
        ensure!(count > 0, unknown());
        let option = labels.position(|other| {
            other.eq_ignore_ascii_case(&self.label) || self.label.is_empty() && count == 1
        });
        let option = puzzle.value_named(&self.label).or(option).with_context(|| {
            format!(
                "found {}, but the values after \"=\" are {}",
                quoted(&self.typed()),
                listed(player.labels(spot))
            )
        })?;
        Ok(Move { spot, option })
    }

    fn typed(&self) -> String {
        if self.label.is_empty() {
            self.place.clone()
        } else {
            format!("{}={}", self.place, self.label)
        }
    }
}

impl FromStr for Placements {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let placement = |word: &str| {
            let (place, label) = word.rsplit_once('=').unwrap_or((word, ""));
            Placement { place: place.trim().into(), label: label.into() }
        };
        Ok(Self(text.split('/').filter(|word| !word.is_empty()).map(placement).collect()))
    }
}

impl fmt::Display for Placements {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Placement::typed)).join("/"))
    }
}
