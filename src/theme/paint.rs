//! How each mark and event looks.

use super::{Palette, Rgb};
use crate::scene::{Cell, Gauge, Ground, Mark, Piece};
use crate::search::Event;
use crate::tree::Region;

/// The colour of one kind of event, wherever it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Accent {
    Place,
    Prune,
    Backtrack,
    Solution,
    Narrow,
}

impl Accent {
    pub(crate) fn of(event: Event) -> Self {
        match event {
            Event::Place(()) => Self::Place,
            Event::Prune(()) | Event::Fail => Self::Prune,
            Event::Backtrack(()) => Self::Backtrack,
            Event::Solution => Self::Solution,
            Event::Narrow => Self::Narrow,
        }
    }

    /// The accent of a line with this mark: an edge, or one that sets a cell apart.
    pub(crate) fn lining(mark: Mark) -> Option<Self> {
        match mark {
            Mark::Culprit => Some(Self::Prune),
            Mark::Placed => Some(Self::Place),
            _ => Self::filling(mark),
        }
    }

    /// Of what a gauge holds, and of its reach.
    pub(crate) fn of_gauge(gauge: &Gauge) -> [Self; 2] {
        let held = if gauge.mark == Mark::Solved { Self::Solution } else { Self::Place };
        [held, Self::filling(gauge.mark).unwrap_or(held)]
    }

    /// The accent that fills a cell with this mark, for the marks that are the step's news.
    pub(crate) fn filling(mark: Mark) -> Option<Self> {
        match mark {
            Mark::Latest => Some(Self::Place),
            Mark::Refused | Mark::Failed => Some(Self::Prune),
            Mark::Lifted => Some(Self::Backtrack),
            Mark::Solved => Some(Self::Solution),
            Mark::Narrowed | Mark::Stale | Mark::Missing => Some(Self::Narrow),
            _ => None,
        }
    }
}

/// The character that says what a mark's colour says.
pub(crate) fn sign(mark: Mark) -> Option<char> {
    match mark {
        Mark::Refused | Mark::Pruned => Some('✗'),
        Mark::Lifted => Some('↑'),
        Mark::DeadEnd => Some('▲'),
        Mark::Culprit | Mark::Failed => Some('!'),
        Mark::Narrowed => Some('−'),
        Mark::Stale => Some('?'),
        Mark::Missing => Some('○'),
        _ => None,
    }
}

/// The two colours of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub(crate) ground: Rgb,
    pub(crate) ink: Rgb,
}

impl Palette {
    /// The colour of a part of the map. What is not painted has none.
    pub(crate) fn region(&self, region: Region) -> Option<Rgb> {
        match region {
            Region::Placed => Some(self.accent(Accent::Place)),
            Region::Solution => Some(self.accent(Accent::Solution)),
            Region::Pruned => Some(self.accent(Accent::Prune)),
            Region::CutOff => Some(self.cut_off),
            Region::ToCome | Region::Nothing => None,
        }
    }

    pub(crate) fn accent(&self, accent: Accent) -> Rgb {
        self.accents[accent as usize]
    }

    /// `dark` is whether the cell is one of the darker squares of its pattern.
    pub(crate) fn paint(&self, cell: &Cell, dark: bool) -> Paint {
        let filled = |ground: Rgb| Paint { ground, ink: ground.ink() };
        let ground = match (cell.ground, Accent::filling(cell.mark)) {
            (Ground::Colour(number), _) => return filled(Self::vertex_colour(number)),
            // A light outline weighs less than the pieces that are there.
            _ if cell.mark == Mark::Lifted && cell.piece == Piece::Queen => {
                return filled(self.abandoned);
            }
            // A piece keeps its colour, so that it does not melt into a dark screen.
            (_, Some(accent))
                if matches!(cell.piece, Piece::Queen | Piece::Knight)
                    && cell.mark != Mark::Refused
                    && self.piece.contrast(self.accent(accent)) >= 3.0 =>
            {
                self.accent(accent)
            }
            (_, Some(accent)) => return filled(self.accent(accent)),
            (Ground::Wall, None) if cell.mark == Mark::Pruned => {
                return Paint { ground: self.wall, ink: self.accent(Accent::Prune) };
            }
            (Ground::Wall, None) => return filled(self.wall),
            _ if cell.mark == Mark::Culprit => self.blame,
            _ if cell.mark == Mark::Pruned => self.pruned[usize::from(dark)],
            _ if cell.mark == Mark::DeadEnd => self.squares[usize::from(dark)],
            // The pattern shows through, or the numbers of neighbours would run together.
            (Ground::Trail, None) if dark => self.trail.mixed(self.pen, 40),
            (Ground::Trail, None) => self.trail,
            (Ground::Shaded, None) => self.shaded[usize::from(dark)],
            (Ground::Plain, None) => self.squares[usize::from(dark)],
        };
        let ink = match (cell.mark, &cell.piece) {
            (Mark::Pruned, _) => self.cross,
            (Mark::DeadEnd, Piece::None) => self.abandoned,
            (Mark::Placed, Piece::Text(_)) | (Mark::Given, Piece::Queen | Piece::Knight) => {
                self.pen
            }
            _ => self.piece,
        };
        Paint { ground, ink }
    }
}
