//! What one square, vertex or item shows.

/// One square, vertex or item.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// What stands there.
    pub piece: Piece,
    /// Its part in the current step.
    pub mark: Mark,
    pub(crate) ground: Ground,
    /// They show on a board whose pattern is [`super::Pattern::Fenced`].
    pub(crate) fences: Fences,
    /// Small print, such as a candidate's score.
    pub(crate) note: Option<String>,
}

impl Cell {
    /// A cell with this piece and this mark.
    pub fn new(piece: Piece, mark: Mark) -> Self {
        Self { piece, mark, ..Self::default() }
    }

    /// A cell that shows a digit, a letter or a word.
    pub fn text(text: impl ToString, mark: Mark) -> Self {
        Self::new(Piece::Text(text.to_string()), mark)
    }
}

/// What stands on a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Nothing.
    #[default]
    None,
    /// A chess queen.
    Queen,
    /// A chess knight.
    Knight,
    /// A digit, a letter or a word.
    Text(String),
    /// Every value of an open variable, in order, with what has become of it.
    #[doc(hidden)]
    Pencil(Vec<Pencil>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pencil {
    pub(crate) symbol: char,
    pub(crate) mark: PencilMark,
    /// That of a cell which holds this value.
    pub(crate) ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PencilMark {
    Left,
    JustRemoved,
    Gone,
}

/// A cell's part in the current step. The theme gives each its colour and its sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// None.
    #[default]
    None,
    /// Part of the question.
    Given,
    /// Chosen earlier, and still in place.
    Placed,
    /// Chosen in this step.
    Latest,
    /// Taken back in this step.
    Lifted,
    /// The candidate pruned in this step.
    Refused,
    /// The earlier choice that is to blame.
    Culprit,
    /// Pruned earlier in the same loop.
    Pruned,
    /// Explored, and left.
    DeadEnd,
    /// Part of an answer.
    Solved,
    /// A value removed in this step.
    Narrowed,
    /// A variable with no value left, or a choice that breaks a rule.
    Failed,
    /// The solver believes it taken, and it is not.
    Stale,
    /// The solver believes it free, and it is not.
    Missing,
}

/// What sentences call each [`Ground::Colour`]. Their initials differ, and themes paint them so.
pub(crate) const COLOUR_NAMES: [&str; 7] =
    ["blue", "orange", "green", "yellow", "pink", "indigo", "red"];

/// The thin walls on two sides of a square. Those on the other two belong to its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fences {
    pub below: bool,
    pub right: bool,
}

/// What lies under the piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ground {
    #[default]
    Plain,
    /// Ruled out by what is placed.
    Shaded,
    Wall,
    /// Part of a path.
    Trail,
    /// The colour with this number.
    Colour(usize),
}
