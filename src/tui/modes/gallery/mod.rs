//! The solutions so far. Only the page in view is kept, and it is fetched by seeking.

mod draw;
mod tiling;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::{Layer, Mode, Reply};
use crate::player::{Answer, Player};
use crate::problems::Format;
use crate::scene::{Scene, Window};
use crate::search::{Budget, Goal, Progress};
use crate::tui::action::{Action, Arrow};
use crate::tui::canvas::Canvas;
use crate::tui::jump::{Direction, Jump};
use crate::tui::keys::Context;
use crate::tui::panes::{scene, stage};
use crate::tui::session::Session;
use tiling::Tiling;

/// Grouping needs every answer. This many covers 12-queens.
const MOST_GROUPED: u64 = 15_000;

/// An answer can have millions of parts, and no screen has columns for more than this many.
const MOST_WRITTEN: usize = 1_000;

pub(super) struct Gallery {
    /// How many solutions there are to show.
    count: u64,
    /// Its number, from 1.
    selected: u64,
    /// The solutions' numbers, by symmetry.
    families: Option<Vec<Vec<u64>>>,
    exhibits: BTreeMap<u64, Exhibit>,
    family_of: HashMap<Answer, usize>,
    grouped: u64,
    scout: Box<dyn Player>,
}

pub(super) struct Exhibit {
    step: u64,
    text: String,
    scene: Scene,
}

impl Mode for Gallery {
    fn layer(&self) -> Layer {
        Layer::Activity
    }

    fn keys(&self) -> &'static [Context] {
        &[Context::Gallery, Context::Always]
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let Tiling { across, down, .. } = Tiling::new(session);
        let (row, col) = self.place(across);
        let at = |row: usize, col: usize| {
            self.row(row, across).map(|(_, numbers)| numbers[col.min(numbers.len() - 1)])
        };
        let number = match action {
            Action::Arrow(Arrow::Up) => at(row.saturating_sub(1), col),
            Action::Arrow(Arrow::Down) => at(row + 1, col),
            Action::Arrow(Arrow::Left) if col > 0 => at(row, col - 1),
            Action::Arrow(Arrow::Left) => row.checked_sub(1).and_then(|row| at(row, across)),
            Action::Arrow(Arrow::Right) => {
                at(row, col + 1).filter(|&next| next != self.selected).or(at(row + 1, 0))
            }
            Action::Page(Direction::Back) => at(row.saturating_sub(down), col),
            Action::Page(Direction::Forward) => {
                (1..=down).rev().find_map(|rows| at(row + rows, col))
            }
            Action::Pick(number) if number as u64 != self.selected => Some(number as u64),
            Action::Confirm | Action::Pick(_) if self.count > 0 => {
                session.jump(Jump::ToSolution(self.selected));
                return Reply::Close;
            }
            Action::Confirm | Action::Gallery => return Reply::Close,
            _ => return Reply::Pass,
        };
        self.selected = number.unwrap_or(self.selected);
        Reply::Done
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let bands = session.bands(false);
        stage::draw_surroundings(canvas, bands, session);
        draw::draw(canvas, bands.stage, self, Tiling::new(session));
    }

    fn work(&mut self, session: &mut Session, budget: Budget) {
        let (puzzle, symmetry) = (session.settings.puzzle(), session.settings.symmetry());
        while self.is_grouping() {
            if !self.fetch(self.grouped + 1, budget) {
                return;
            }
            self.grouped += 1;
            if let (Some(families), Some(representative)) = (&mut self.families, symmetry) {
                let family = *self
                    .family_of
                    .entry(representative(&self.scout.answer()))
                    .or_insert(families.len());
                families.resize(families.len().max(family + 1), Vec::new());
                families[family].push(self.grouped);
            }
        }
        let tiling = Tiling::new(session);
        let mut wanted = self.in_view(tiling);
        self.exhibits.retain(|number, _| wanted.contains(number));
        wanted.retain(|number| !self.exhibits.contains_key(number));
        wanted.sort_unstable();
        for number in wanted {
            if !self.fetch(number, budget) {
                return;
            }
            let shape = self.scout.scene(Window::new(1, 1));
            let window = match tiling.board {
                Some(size) => Window::new(size.rows, size.cols),
                None => scene::window(&shape, tiling.preview),
            };
            let mut answer = self.scout.answer();
            answer.truncate(MOST_WRITTEN);
            let exhibit = Exhibit {
                step: self.scout.position().totals.steps,
                text: puzzle.format_answer(&answer, Format::Line),
                scene: self.scout.scene(window),
            };
            self.exhibits.insert(number, exhibit);
        }
    }

    fn is_busy(&self, session: &Session) -> bool {
        self.is_grouping()
            || self
                .in_view(Tiling::new(session))
                .iter()
                .any(|number| !self.exhibits.contains_key(number))
    }
}

impl Gallery {
    pub(super) fn new(session: &Session) -> Self {
        let count = session.player.position().totals.solutions;
        let groups = session.settings.symmetry().is_some() && count <= MOST_GROUPED;
        Self {
            count,
            selected: 1,
            families: groups.then(Vec::new),
            exhibits: BTreeMap::new(),
            family_of: HashMap::new(),
            grouped: 0,
            scout: session.player.fork(),
        }
    }

    /// The numbers in one row of tiles, with their family's. A family starts a new row.
    fn row(&self, row: usize, across: usize) -> Option<(Option<usize>, Vec<u64>)> {
        let Some(families) = &self.families else {
            let first = (row * across) as u64 + 1;
            return (first <= self.count)
                .then(|| (None, (first..=self.count).take(across).collect()));
        };
        let rows = families
            .iter()
            .enumerate()
            .flat_map(|(family, members)| members.chunks(across).map(move |row| (family, row)));
        rows.into_iter().nth(row).map(|(family, members)| (Some(family), members.to_vec()))
    }

    /// The row and the column of the selected tile.
    fn place(&self, across: usize) -> (usize, usize) {
        let index = self.selected as usize - 1;
        let Some(families) = &self.families else {
            return (index / across, index % across);
        };
        let mut rows = families.iter().flat_map(|members| members.chunks(across)).enumerate();
        rows.find_map(|(row, members)| {
            Some((row, members.iter().position(|&number| number == self.selected)?))
        })
        .unwrap_or((0, 0))
    }

    /// The rows in view.
    fn page(&self, tiling: Tiling) -> Range<usize> {
        let first = self.place(tiling.across).0 / tiling.down * tiling.down;
        first..first + tiling.down
    }

    fn is_grouping(&self) -> bool {
        self.families.is_some() && self.grouped < self.count
    }

    fn in_view(&self, tiling: Tiling) -> Vec<u64> {
        self.page(tiling)
            .filter_map(|row| self.row(row, tiling.across))
            .flat_map(|(_, numbers)| numbers)
            .collect()
    }

    /// Whether the scout got to this solution in time.
    fn fetch(&mut self, number: u64, budget: Budget) -> bool {
        !budget.is_spent() && self.scout.seek(Goal::solution(number), budget) == Progress::Arrived
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::Audience;

    #[test]
    fn only_the_start_of_a_long_answer_is_written_out() {
        let mut audience = Audience::new("combination-sum 1 --target 50000", 80, 24);
        let session = &mut audience.press("n").app.session;
        let mut gallery = Gallery::new(session);
        gallery.work(session, Budget::unlimited());
        assert!((1_000..5_000).contains(&gallery.exhibits[&1].text.len()));
    }
}
