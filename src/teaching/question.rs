//! A question for the class, whether the search or a lesson asks it.

use crate::scene::{Cell, Ground, Mark, Piece, Scene, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) prompt: String,
    pub(crate) options: Vec<Guess>,
    /// A position in `options`.
    pub(crate) right: usize,
    pub(crate) explanation: String,
    /// The part of the scene that it is about.
    pub(crate) subject: Option<Spot>,
    /// The values left are what the class reasons from, and not the answer.
    pub(crate) shows_values_left: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    pub(crate) text: String,
    pub(crate) spot: Option<Spot>,
}

impl Guess {
    pub(super) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), spot: None }
    }
}

impl Question {
    /// A class votes with the fingers of one hand.
    pub(crate) const MOST_OPTIONS: usize = 4;

    pub(super) fn new(prompt: impl Into<String>, options: Vec<Guess>, right: usize) -> Self {
        Self {
            prompt: prompt.into(),
            options,
            right,
            explanation: String::new(),
            subject: None,
            shows_values_left: false,
        }
    }

    /// What stands for an option: a stroke for each finger that votes for it. A number or a letter
    /// could be mistaken for a column or an item.
    pub(crate) fn fingers(option: usize) -> String {
        "|".repeat(option + 1)
    }

    /// The veiled scene, with the options' fingers on it.
    pub(crate) fn pose(&self, scene: Scene) -> Scene {
        let mut scene = veiled(scene, self.shows_values_left);
        for (option, guess) in self.options.iter().enumerate() {
            let shares_its_spot =
                self.options.iter().filter(|other| other.spot == guess.spot).count() > 1;
            if let Some(cell) =
                guess.spot.filter(|_| !shares_its_spot).and_then(|spot| scene.cell_mut(spot))
                && !matches!(cell.piece, Piece::Queen | Piece::Knight)
            {
                cell.note = Some(Self::fingers(option));
            }
        }
        scene
    }
}

/// The scene without what the solver has worked out.
pub(crate) fn veiled(mut scene: Scene, shows_values_left: bool) -> Scene {
    match &mut scene {
        Scene::Board(board) => {
            board.row_notes.clear();
            board.col_notes.clear();
            // The last step's blame would look like a hint about the next.
            board.lines.retain(|line| line.mark != Mark::Culprit);
        }
        Scene::Network(network) => {
            let deduced = network.edges.iter_mut().filter(|edge| edge.mark != Mark::Placed);
            deduced.for_each(|edge| edge.mark = Mark::None)
        }
        Scene::Strips(_) => {}
    }
    for cell in scene.cells_mut() {
        cell.note = None;
        if !shows_values_left {
            hide_deductions(cell);
        }
    }
    scene
}

fn hide_deductions(cell: &mut Cell) {
    if cell.mark == Mark::Culprit {
        cell.mark = Mark::Placed;
    }
    if cell.ground == Ground::Shaded {
        cell.ground = Ground::Plain;
    }
    if matches!(cell.piece, Piece::Pencil(_)) {
        cell.piece = Piece::None;
    }
    if cell.mark == Mark::Narrowed
        || cell.piece == Piece::None && matches!(cell.mark, Mark::Stale | Mark::Missing)
    {
        cell.mark = Mark::None;
    }
}

/// How many of the class's answers were right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) right: u32,
    pub(crate) answered: u32,
}

impl Score {
    pub(crate) fn count(&mut self, is_right: bool) {
        self.right += u32::from(is_right);
        self.answered += 1;
    }
}

/// What has become of a question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Response {
    #[default]
    Awaited,
    /// The answer is shown, and nobody has guessed.
    Revealed,
    Guessed(usize),
}
