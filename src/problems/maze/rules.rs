//! The maze: go each way that has no wall and is not on the path, until a goal is reached.

use std::sync::Arc;

use super::trail::Trail;
use crate::input::MazeMap;
use crate::problems::Method;
use crate::problems::shared::path::{Moves, Path, PathMove, SIDES, Squares};
use crate::search::{Problem, Status};

#[derive(Clone)]
pub(crate) struct Maze {
    pub(crate) map: Arc<MazeMap>,
    pub(crate) goals: Arc<Squares>,
    pub(crate) path: Path,
    pub(crate) trail: Trail,
    pub(super) method: Method,
}

impl Problem for Maze {
    type Choice = PathMove;
    type Candidates = Moves;

    #[inline(always)]
    fn candidates(&self) -> Moves {
        self.path.moves()
    }

    #[inline(always)]
    fn allows(&self, step: PathMove) -> bool {
        !self.path.has_visited(step.square()) && !self.is_walled_off(step)
    }

    #[inline(always)]
    fn place(&mut self, step: PathMove) {
        self.path.push(step);
    }

    #[inline(always)]
    fn unplace(&mut self, step: PathMove) {
        if self.method.skips_undo() {
            self.path.pop_leaving_the_mark()
        } else {
            self.path.pop()
        }
        self.trail.leave(&self.path, step.square());
    }

    #[inline(always)]
    fn status(&self) -> Status {
        if self.path.tip().is_some_and(|tip| self.goals.contains(tip)) {
            Status::Solved
        } else {
            Status::Open
        }
    }

    fn after_solution(&mut self) {
        self.trail.arrive(&self.path);
    }

    fn heap_size(&self) -> usize {
        self.path.heap_size() + self.trail.heap_size()
    }
}

impl Maze {
    pub(crate) fn new(map: MazeMap) -> Self {
        let size = map.walls.size();
        Self {
            goals: Squares::of(size, map.goals.iter().copied()).into(),
            path: Path::new(size, &SIDES, Some(map.start)),
            trail: Trail::new(size, Method::PLAIN),
            method: Method::PLAIN,
            map: map.into(),
        }
    }

    pub(crate) fn with_method(&self, method: Method) -> Self {
        Self { method, trail: Trail::new(self.path.size, method), ..self.clone() }
    }

    #[inline(always)]
    pub(super) fn is_walled_off(&self, step: PathMove) -> bool {
        self.path.tip().is_some_and(|from| !self.map.can_move(from, step.square()))
    }
}

impl AsRef<Path> for Maze {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}
