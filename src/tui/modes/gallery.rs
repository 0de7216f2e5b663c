//! The solutions so far. Only the page in view is kept, and it is fetched by seeking.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use ratatui::layout::Rect;

use super::Reply;
use crate::player::{Answer, Player};
use crate::problems::Format;
use crate::scene::{Scene, Size, Window};
use crate::search::{Budget, Goal, Progress};
use crate::tui::action::{Action, Arrow};
use crate::tui::jump::{Direction, Jump};
use crate::tui::layout::Bands;
use crate::tui::session::Session;

/// Grouping needs every answer. This many covers 12-queens.
const MOST_GROUPED: u64 = 15_000;
/// Rotations and reflections of a square.
const FAMILY: usize = 8;

pub(crate) struct Gallery {
    /// How many solutions there are to show.
    pub(crate) count: u64,
    /// Its number, from 1.
    pub(crate) selected: u64,
    /// The solutions' numbers, by symmetry.
    pub(crate) families: Option<Vec<Vec<u64>>>,
    pub(crate) exhibits: BTreeMap<u64, Exhibit>,
    family_of: HashMap<Answer, usize>,
    pub(crate) grouped: u64,
    scout: Box<dyn Player>,
}

pub(crate) struct Exhibit {
    pub(crate) step: u64,
    pub(crate) text: String,
    pub(crate) scene: Scene,
}

/// How the tiles lie on this screen.
#[derive(Clone, Copy)]
pub(crate) struct Tiling {
    pub(crate) area: Rect,
    /// The selected solution, large. It is empty where there is no room.
    pub(crate) preview: Rect,
    /// The columns and rows of one tile, its caption and gap included.
    pub(crate) tile: (u16, u16),
    pub(crate) across: usize,
    pub(crate) down: usize,
    /// `None` lists the answers as text.
    pub(crate) board: Option<Size>,
    /// One square is half a cell.
    pub(crate) tiny: bool,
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

    pub(crate) fn tiling(&self, session: &Session) -> Tiling {
        let bands = Bands::new(session.screen, false);
        let inner = bands.stage.inner(ratatui::layout::Margin::new(2, 1));
        let board = match session.player.scene(Window::new(1, 1)) {
            // A ruled board is all digits, which no small picture can show.
            Scene::Board(board) if !board.is_ruled() => Some(board.size),
            _ => None,
        };
        let has_families = session.settings.symmetry().is_some();
        let tile_of = |size: Size, (wide, halves): (usize, usize)| {
            (size.cols * wide + 1, (size.rows * halves).div_ceil(2) + 1)
        };
        let tiny = has_families
            && board.is_some_and(|size| FAMILY * tile_of(size, (2, 2)).0 > inner.width.into());
        let square = if tiny {
            (1, 1)
        } else if has_families {
            (2, 2)
        } else {
            (3, 2)
        };
        let tile = board.map(|size| tile_of(size, square));
        let tile = tile.filter(|&(width, height)| {
            width <= inner.width.into() && height <= inner.height.into()
        });

        let half = if inner.width >= 70 { inner.width / 2 } else { inner.width };
        let (width, height) =
            tile.map_or((half, 1), |(width, height)| (width.max(6) as u16, height as u16));
        let across = usize::from(inner.width / width.max(1))
            .clamp(1, if tile.is_some() { FAMILY } else { 1 });
        let area = Rect { width: (across as u16 * width).min(inner.width), ..inner };
        let spare = inner.width - area.width;
        let preview = Rect { x: area.right(), width: if spare >= 30 { spare } else { 0 }, ..inner };
        let down = usize::from(inner.height / height).max(1);
        Tiling { area, preview, tile: (width, height), across, down, board: tile.and(board), tiny }
    }

    /// The numbers in one row of tiles, with their family's. A family starts a new row.
    pub(crate) fn row(&self, row: usize, across: usize) -> Option<(Option<usize>, Vec<u64>)> {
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
    pub(crate) fn page(&self, tiling: Tiling) -> Range<usize> {
        let first = self.place(tiling.across).0 / tiling.down * tiling.down;
        first..first + tiling.down
    }

    pub(super) fn update(&mut self, action: Action, session: &mut Session) -> Reply {
        let Tiling { across, down, .. } = self.tiling(session);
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
        Reply::Stay
    }

    pub(crate) fn is_grouping(&self) -> bool {
        self.families.is_some() && self.grouped < self.count
    }

    fn in_view(&self, tiling: Tiling) -> Vec<u64> {
        self.page(tiling)
            .filter_map(|row| self.row(row, tiling.across))
            .flat_map(|(_, numbers)| numbers)
            .collect()
    }

    pub(super) fn is_busy(&self, session: &Session) -> bool {
        self.is_grouping()
            || self
                .in_view(self.tiling(session))
                .iter()
                .any(|number| !self.exhibits.contains_key(number))
    }

    pub(super) fn work(&mut self, session: &Session, budget: Budget) {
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
        let tiling = self.tiling(session);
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
                None => crate::tui::panes::scene::window(&shape, tiling.preview),
            };
            let exhibit = Exhibit {
                step: self.scout.position().totals.steps,
                text: puzzle.format_answer(&self.scout.answer(), Format::Line),
                scene: self.scout.scene(window),
            };
            self.exhibits.insert(number, exhibit);
        }
    }

    /// Whether the scout got to this solution in time.
    fn fetch(&mut self, number: u64, budget: Budget) -> bool {
        !budget.is_spent() && self.scout.seek(Goal::solution(number), budget) == Progress::Arrived
    }
}
