//! The value of `--placed`: choices made by hand, as they are typed.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use crate::player::{Move, Player};
use crate::scene::Spot;
use crate::text::{listed, quoted, typed_square};

/// Such as `0,1/2,0` or `0=B`. They become [`Move`]s once there is a puzzle to make them in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placements(Vec<Placement>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Placement {
    spot: Spot,
    /// The label of the value. It is empty where a spot takes only one.
    label: String,
}

impl Placements {
    /// How these moves are typed, in the search that they are made in.
    pub(super) fn of(moves: &[Move], player: &dyn Player) -> Self {
        let placement = |&Move { spot, option }: &Move| match &player.probe(spot)[..] {
            [_] => Placement { spot, label: String::new() },
            options => Placement { spot, label: options[option].choice.label.clone() },
        };
        Self(moves.iter().map(placement).collect())
    }

    /// The moves that they name. Those may yet break a rule.
    pub(super) fn moves(&self, player: &dyn Player) -> Result<Vec<Move>> {
        self.0.iter().map(|placement| placement.find(player)).collect()
    }
}

impl Placement {
    fn find(&self, player: &dyn Player) -> Result<Move> {
        let options = player.probe(self.spot);
        ensure!(!options.is_empty(), "the puzzle has no place {}", quoted(&self.place()));
        let labels = || options.iter().map(|option| &option.choice.label);
        let option = labels().position(|other| {
            other.eq_ignore_ascii_case(&self.label) || self.label.is_empty() && options.len() == 1
        });
        let option = option.with_context(|| {
            format!(
                "found {}, but the values after \"=\" are {}",
                quoted(&self.typed()),
                listed(labels())
            )
        })?;
        Ok(Move { spot: self.spot, option })
    }

    fn place(&self) -> String {
        match self.spot {
            Spot::Square(square) => typed_square(square.pair()),
            Spot::Index(index) => index.to_string(),
        }
    }

    fn typed(&self) -> String {
        if self.label.is_empty() {
            self.place()
        } else {
            format!("{}={}", self.place(), self.label)
        }
    }
}

impl FromStr for Placements {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let placement = |word: &str| {
            let (place, label) = word.split_once('=').unwrap_or((word, ""));
            match place.parse().map(Spot::Square).or(place.parse().map(Spot::Index)) {
                Ok(spot) => Ok(Placement { spot, label: label.into() }),
                Err(_) => Err(format!(
                    "found {}, expected ROW,COLUMN or a vertex's number",
                    quoted(place)
                )),
            }
        };
        text.split('/')
            .filter(|word| !word.is_empty())
            .map(placement)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl fmt::Display for Placements {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Placement::typed)).join("/"))
    }
}
