//! The program's state as a board or as strips, with what has just changed and what was left behind.

use super::rules::Standpoint;
use super::{RunReplay, Staging};
use crate::problems::queens::Attack;
use crate::problems::sudoku::{Shape, symbol};
use crate::program::board::{Game, GameBoard, Placement, Slot, grid, pairs};
use crate::program::recording::{Moment, Value};
use crate::program::run::{CallId, Fork, NodeId, Run};
use crate::scene::{
    Board, Cell, Ground, Line, Mark, Pattern, Piece, Role, Scene, Size, Square, Strip, Window,
};
use crate::search::Event;
use crate::text::{letters, separated, short};

/// The items that a strip shows of a long list, from its end.
const LATEST_ITEMS: usize = 200;
const WIDEST_CELL: usize = 4;
const LONGEST_ANSWER: usize = 28;

/// One step, as the picture needs it.
struct Sitting<'a> {
    run: &'a Run,
    last: Option<Event<NodeId>>,
    at: Standpoint,
    /// The call whose variables are drawn, and the one that had them before this step.
    now: CallId,
    before: CallId,
    /// The choices in place, and the open calls.
    depth: usize,
    path: Vec<(CallId, Option<u32>)>,
    window: Window,
}

impl RunReplay {
    pub(super) fn picture(&self, last: Option<Event<NodeId>>, window: Window) -> Scene {
        let (run, at) = (self.run(), self.standpoint(last));
        let (now, other) =
            (run.call_of(self.node), last.and_then(Event::choice).map(|id| run.call_of(id)));
        let before =
            if let Some(Event::Backtrack(_)) = last { other.unwrap_or(now) } else { at.call };
        let depth = run.call(now).depth
            + usize::from(matches!(run.node(self.node).fork, Some(Fork::Turn(_))));
        let path = self.open_calls(&at);
        let sitting = Sitting { run, last, at, now, before, depth, path, window };
        match &self.case.staging {
            Staging::Game(board) => Scene::Board(
                sitting
                    .game(board, last.and_then(Event::choice).and_then(|id| self.tried(board, id))),
            ),
            Staging::Grid { ground, size, marks } => {
                Scene::Board(sitting.grid(ground, *size, marks))
            }
            Staging::Strips { input, working, answers } => {
                Scene::Strips(sitting.strips(input.as_deref(), working, answers.as_deref()))
            }
        }
    }

    pub(super) fn tried_square(&self, id: NodeId) -> Option<Square> {
        let board = self.case.staging.game().filter(|board| board.game == Game::Queens)?;
        self.tried(board, id).map(|(square, _)| square)
    }

    /// The square and the digit that a fork is about.
    fn tried(&self, board: &GameBoard, id: NodeId) -> Option<(Square, usize)> {
        board.tried(self.run(), self.run().node(id).fork?)
    }
}

impl Sitting<'_> {
    fn value(&self, name: &str, call: CallId, at: Moment) -> Option<Value> {
        Some(self.run.variable(name, call, at)?.value)
    }

    /// The mark of something that is there now.
    fn mark(&self, slot: &Slot, is_new: bool) -> Mark {
        let is_left = slot
            .entry
            .is_some_and(|entry| self.run.is_left_behind(entry, self.at.moment, &self.path));
        match self.last {
            Some(Event::Backtrack(_))
                if is_left && self.run.is_on_way_out(self.now, self.at.moment) =>
            {
                Mark::Solved
            }
            _ if is_left => Mark::Stale,
            Some(Event::Solution) => Mark::Solved,
            Some(Event::Prune(_)) if is_new => Mark::Refused,
            Some(Event::Backtrack(_)) if is_new => Mark::Lifted,
            Some(Event::Fail) if is_new => Mark::Failed,
            Some(_) if is_new => Mark::Latest,
            _ => Mark::Placed,
        }
    }

    fn game(&self, game: &GameBoard, tried: Option<(Square, usize)>) -> Board {
        let run = self.run;
        let pieces = game.placements(run, self.now, self.depth, self.at.moment);
        let givens = game.at_start(run, run.call(self.now).outermost);
        let is = |piece: &Placement| Some((piece.square, piece.digit)) == tried;
        let cell = |digit, mark| {
            if game.game == Game::Queens {
                Cell::new(Piece::Queen, mark)
            } else {
                Cell::text(symbol(digit), mark)
            }
        };
        let focus = tried.map(|(square, _)| square);
        let mut board =
            Board::new(Size::new(game.side, game.side), self.window, focus, |square| match pieces
                .iter()
                .find(|piece| piece.square == square)
            {
                Some(piece)
                    if game.game == Game::Sudoku
                        && givens
                            .iter()
                            .any(|given| (given.square, given.digit) == (square, piece.digit)) =>
                {
                    cell(piece.digit, Mark::Given)
                }
                Some(piece) => cell(
                    piece.digit,
                    self.mark(
                        &piece.slot,
                        is(piece) && !matches!(self.last, Some(Event::Backtrack(_))),
                    ),
                ),
                None => Cell::default(),
            });
        board.focus = focus;
        if game.game == Game::Sudoku {
            board.pattern = Pattern::Boxes(Shape::of_side(game.side).boxes);
        }
        let Some((square, digit)) = tried else { return board };
        let passing = match self.last {
            Some(Event::Prune(_)) => Mark::Refused,
            Some(Event::Backtrack(_)) if !pieces.iter().any(is) => Mark::Lifted,
            _ => return board,
        };
        if let Some(place) = board.cell_mut(square).filter(|place| {
            place.piece == Piece::None || passing == Mark::Refused && place.mark != Mark::Given
        }) {
            *place = cell(digit, passing);
        }
        let others = Vec::from_iter(
            pieces.iter().map(|piece| piece.square).filter(|&other| other != square),
        );
        if let Some((culprit, _)) = Attack::on(square, &others)
            .filter(|_| passing == Mark::Refused && game.game == Game::Queens)
        {
            if board.cell(culprit).is_some_and(|cell| cell.mark != Mark::Stale) {
                board.mark(culprit, Mark::Culprit);
            }
            board.lines.push(Line { from: culprit, to: square, mark: Mark::Culprit });
        }
        board
    }

    fn grid(&self, ground: &str, size: Size, marks: &[String]) -> Board {
        let (history, start) = (&self.run.history, self.run.calls[0].began);
        let cells = |name: &str, call, at| {
            grid(history, self.value(name, call, at)?, at).filter(|cells| cells.size() == size)
        };
        // The squares that a variable has changed since the start, or that it lists.
        let marked =
            |name: &String, call, at| match cells(name, call, at).zip(cells(name, 0, start)) {
                Some((now, first)) => Vec::from_iter(
                    size.squares()
                        .filter(|&square| now[square].text != first[square].text)
                        .map(|square| (square, now[square].clone())),
                ),
                None => self
                    .value(name, call, at)
                    .and_then(|value| pairs(history, value, at))
                    .unwrap_or_default(),
            };
        let mut marking = crate::scene::Grid::from_fn(size, |_| Mark::None);
        let mut focus = None;
        for name in marks {
            let (now, before) =
                (marked(name, self.now, self.at.moment), marked(name, self.before, self.at.since));
            let lifted = before
                .iter()
                .filter(|(square, _)| !now.iter().any(|(other, _)| other == square))
                .map(|(square, _)| (*square, Mark::Lifted));
            let is_new = |square: Square, slot: &Slot| {
                !before.iter().any(|old| old.0 == square && old.1.text == slot.text)
            };
            for (square, mark) in now
                .iter()
                .map(|(square, slot)| (*square, self.mark(slot, is_new(*square, slot))))
                .chain(lifted)
                .filter(|(square, _)| size.contains(*square))
            {
                if !matches!(mark, Mark::Placed | Mark::Stale | Mark::Solved) || focus.is_none() {
                    focus = Some(square);
                }
                if matches!(marking[square], Mark::None | Mark::Placed) {
                    marking[square] = mark;
                }
            }
        }
        let drawn = cells(ground, self.now, self.at.moment);
        let text = |square| {
            drawn.as_ref().map(|cells| &cells[square]).filter(|slot| !slot.is_blank()).map(|slot| {
                match slot.text.as_str() {
                    "True" | "true" => "•".to_owned(),
                    text => letters(text).take(WIDEST_CELL).collect(),
                }
            })
        };
        let mut board =
            Board::new(size, self.window, focus, |square| match (text(square), marking[square]) {
                (Some(wall), Mark::None) if wall == "#" => {
                    Cell { ground: Ground::Wall, ..Cell::default() }
                }
                (Some(text), Mark::None) => Cell::text(text, Mark::Given),
                (None, Mark::None) => Cell::default(),
                (text, mark) => Cell {
                    ground: if mark == Mark::Placed { Ground::Trail } else { Ground::Plain },
                    ..Cell::text(text.unwrap_or("•".into()), mark)
                },
            });
        let widest = cells(ground, 0, start).and_then(|cells| {
            cells
                .cells()
                .iter()
                .filter(|slot| !slot.is_blank())
                .map(|slot| letters(&slot.text).count())
                .max()
        });
        let counts = marks.iter().any(|name| name == ground) && size.area() > 9;
        (board.pattern, board.text_width) =
            (Pattern::Plain, widest.unwrap_or(1).max(1 + usize::from(counts)).min(WIDEST_CELL));
        board
    }

    fn strips(&self, input: Option<&str>, working: &[String], answers: Option<&str>) -> Vec<Strip> {
        let roles = [Role::Working].into_iter().chain(std::iter::repeat(Role::Aside));
        let mut strips = Vec::from_iter(input.map(|name| {
            let slots = self.slots(name, self.now, self.at.moment);
            Strip::new(name, Role::Input, slots.len(), self.window, 0, |position| {
                Cell::text(short(&slots[position].text), Mark::None)
            })
        }));
        strips.extend(working.iter().zip(roles).map(|(name, role)| self.strip(name, role)));
        if working.is_empty() {
            strips.push(self.calls());
        }
        strips.push(self.answers(answers));
        strips
    }

    fn slots(&self, name: &str, call: CallId, at: Moment) -> Vec<Slot> {
        self.value(name, call, at)
            .map(|value| Slot::all(&self.run.history, value, at).take(10 * LATEST_ITEMS).collect())
            .unwrap_or_default()
    }

    fn strip(&self, name: &str, role: Role) -> Strip {
        let (now, before) = (
            self.slots(name, self.now, self.at.moment),
            self.slots(name, self.before, self.at.since),
        );
        let is_set = now.iter().chain(&before).any(|slot| {
            slot.entry.is_some_and(|(id, _)| !self.run.history.is_sequence(Value::Ref(id)))
        });
        let has = |slots: &[Slot], position: usize, slot: &Slot| match is_set {
            true => slots.iter().any(|other| other.text == slot.text),
            false => slots.get(position).is_some_and(|other| other.text == slot.text),
        };
        let kept = now
            .iter()
            .enumerate()
            .map(|(position, slot)| (slot, self.mark(slot, !has(&before, position, slot))));
        let is_gone = |&(position, slot): &(usize, &Slot)| {
            matches!(self.last, Some(Event::Backtrack(_)))
                && (is_set || position >= now.len())
                && !has(&now, position, slot)
        };
        let cells = Vec::from_iter(kept.chain(
            before.iter().enumerate().filter(is_gone).map(|(_, slot)| (slot, Mark::Lifted)),
        ));
        let focus =
            cells.iter().rposition(|(_, mark)| *mark != Mark::Placed).unwrap_or(cells.len());
        Strip::new(name, role, cells.len(), self.window, focus, |position| {
            Cell::text(short(&cells[position].0.text), cells[position].1)
        })
    }

    /// For a solver whose whole state is in numbers.
    fn calls(&self) -> Strip {
        Strip::new("Calls", Role::Working, self.path.len(), self.window, self.path.len(), |depth| {
            let name = self.run.call_name(self.path[depth].0);
            let arguments = name.split_once('(').map_or("", |(_, rest)| rest.trim_end_matches(')'));
            Cell::text(
                short(arguments),
                self.mark(
                    &Slot::default(),
                    depth + 1 == self.path.len()
                        && matches!(self.last, Some(Event::Place(_) | Event::Fail)),
                ),
            )
        })
    }

    /// As they are now, which is not always as they were found.
    fn answers(&self, name: Option<&str>) -> Strip {
        let run = self.run;
        let found =
            &run.answers[..run.answers.partition_point(|answer| answer.moment <= self.at.moment)];
        let latest = &found[found.len().saturating_sub(LATEST_ITEMS)..];
        let title = format!(
            "{}{}",
            name.unwrap_or("Answers"),
            if found.is_empty() { String::new() } else { format!(": {}", separated(found.len())) }
        );
        Strip::new(title, Role::Aside, latest.len(), self.window, latest.len(), |position| {
            let answer = &latest[position];
            let [then, now] = [answer.moment, self.at.moment].map(|at| run.answer_text(answer, at));
            let is_latest = position + 1 == latest.len() && self.last == Some(Event::Solution);
            let mark = if then != now {
                Mark::Stale
            } else if is_latest {
                Mark::Solved
            } else {
                Mark::None
            };
            Cell::text(plainly(&now), mark)
        })
    }
}

/// An answer without the punctuation that a tile has no room for.
fn plainly(answer: &str) -> String {
    let plain = answer.replace('"', "").replace(", ", " ");
    let more = if letters(&plain).nth(LONGEST_ANSWER).is_some() { "…" } else { "" };
    letters(&plain).take(LONGEST_ANSWER).chain([more]).collect()
}
