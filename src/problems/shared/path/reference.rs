//! A path solver as a textbook writes it, which shares nothing with the real one.

use crate::player::{Answer, Player};
use crate::problems::Format;
use crate::scene::{Mark, Scene, Square, Window};
use crate::search::{Budget, Goal};
use crate::settings::Settings;

pub(crate) type RowCol = (i64, i64);

pub(crate) const SIDES: &[RowCol] = &[(1, 0), (0, -1), (0, 1), (-1, 0)];

pub(crate) struct Textbook<'a> {
    pub(crate) size: RowCol,
    pub(crate) moves: &'a [RowCol],
    pub(crate) admits: &'a dyn Fn(&[RowCol], RowCol) -> bool,
    /// The event that ends this path, if one does.
    pub(crate) ending: &'a dyn Fn(&[RowCol]) -> Option<&'static str>,
    pub(crate) skips_undo: bool,
}

/// What a whole search did.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Run {
    pub(crate) events: Vec<(&'static str, Option<RowCol>)>,
    pub(crate) answers: Vec<Vec<RowCol>>,
}

impl Textbook<'_> {
    pub(crate) fn run(&self, start: Option<RowCol>) -> Run {
        let mut run = Run::default();
        let mut path = Vec::from_iter(start);
        self.solve(&mut path.clone(), &mut path, &mut run);
        run
    }

    fn solve(&self, visited: &mut Vec<RowCol>, path: &mut Vec<RowCol>, run: &mut Run) {
        if let Some(ending) = (self.ending)(path) {
            run.events.push((ending, None));
            run.answers.extend((ending == "solution").then(|| path.clone()));
            return;
        }
        let (rows, cols) = self.size;
        let candidates: Vec<RowCol> = match path.last() {
            Some(here) => {
                Vec::from_iter(self.moves.iter().map(|by| (here.0 + by.0, here.1 + by.1)))
            }
            None => Vec::from_iter((0..rows * cols).map(|n| (n / cols, n % cols))),
        };
        for next in candidates {
            if !(0..rows).contains(&next.0) || !(0..cols).contains(&next.1) {
                continue;
            }
            if !(self.admits)(path, next) || visited.contains(&next) {
                run.events.push(("prune", Some(next)));
                continue;
            }
            path.push(next);
            visited.push(next);
            run.events.push(("place", Some(next)));
            self.solve(visited, path, run);
            path.pop();
            if !self.skips_undo {
                visited.pop();
            }
            run.events.push(("backtrack", Some(next)));
        }
    }
}

impl Run {
    /// The whole search by the engine.
    pub(crate) fn of(settings: &Settings) -> Self {
        let mut run = Self::default();
        let mut player: Box<dyn Player> = settings.player();
        while let Some(record) = player.next_record() {
            let mut place = None;
            let event = record.event.map(|json| place = serde_json::from_value(json).ok());
            run.events.push((event.name(), place));
            if event.name() == "solution" {
                run.answers.push(places(settings, &player.answer()));
            }
        }
        run
    }
}

/// An answer, read back from its JSON.
pub(crate) fn places(settings: &Settings, answer: &Answer) -> Vec<RowCol> {
    serde_json::from_str(&settings.puzzle().format_answer(answer, Format::Json)).unwrap()
}

/// What `solve` finds with its fast solver.
pub(crate) fn fast_answers(settings: &Settings, limit: Option<u64>) -> Vec<Vec<RowCol>> {
    settings.answers(limit).map(|answer| places(settings, &answer)).collect()
}

/// Holds the engine and both fast solvers to the textbook's run.
pub(crate) fn assert_agrees(settings: &Settings, textbook: &Run) {
    let line = settings.request().command_line(None);
    assert_eq!(&Run::of(settings), textbook, "{line}");
    assert_eq!(fast_answers(settings, None), textbook.answers, "{line}");
    assert_eq!(settings.counted().unwrap(), textbook.answers.len() as u64, "{line}");
    let (mut some, mut all) = (fast_answers(settings, Some(u64::MAX)), textbook.answers.clone());
    some.sort();
    all.sort();
    assert_eq!(some, all, "{line}");
}

/// The squares in the picture that have this mark.
pub(crate) fn marked(player: &dyn Player, mark: Mark) -> Vec<(usize, usize)> {
    let Scene::Board(board) = player.scene(Window::new(99, 99)) else {
        panic!("a path is drawn on a board");
    };
    let has_mark = |&square: &Square| board.cell(square).unwrap().mark == mark;
    board.squares().filter(has_mark).map(|square| (square.row, square.col)).collect()
}

/// The search that a command line names, after so many steps.
pub(crate) fn at_step(line: &str, step: u64) -> Box<dyn Player> {
    let mut player = Settings::of(line).player();
    player.seek(Goal::step(step), Budget::unlimited());
    player
}
