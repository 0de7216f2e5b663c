//! What a way through a maze is.

use crate::input::MazeMap;
use crate::problems::path::{Heading, Path, Rules, Squares};
use crate::scene::{Size, Square};
use crate::search::Status;

pub(crate) struct Maze {
    pub(crate) map: MazeMap,
    pub(crate) goals: Squares,
}

impl Maze {
    pub(crate) fn new(map: MazeMap) -> Self {
        let goals = Squares::of(map.walls.size(), map.goals.iter().copied());
        Self { map, goals }
    }

    /// The squares that no wall separates from this one.
    pub(crate) fn exits(&self, from: Square) -> impl Iterator<Item = Square> {
        self.around(from).filter(move |&to| self.map.can_move(from, to))
    }

    /// Such as "the goal".
    pub(crate) fn target(&self) -> &'static str {
        if self.map.goals.len() == 1 { "the goal" } else { "a goal" }
    }
}

impl Rules for Maze {
    const HEADINGS: &[Heading] = Heading::SIDES;
    const LEAVES_TRAIL: bool = true;

    #[inline]
    fn size(&self) -> Size {
        self.map.walls.size()
    }

    fn start(&self) -> Option<Square> {
        Some(self.map.start)
    }

    #[inline]
    fn admits(&self, path: &Path, to: Square) -> bool {
        path.tip().is_some_and(|from| self.map.can_move(from, to))
    }

    #[inline]
    fn status(&self, path: &Path) -> Status {
        match path.tip() {
            Some(tip) if self.goals.contains(tip) => Status::Solved,
            _ => Status::Open,
        }
    }
}
