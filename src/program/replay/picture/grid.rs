//! Any other grid, with the marks of what the program keeps about its squares.

use super::StepView;
use crate::program::board::{Slot, grid, pairs};
use crate::scene::{Board, Cell, Grid, Ground, Mark, Pattern, Size, Square};
use crate::text::letters;

const WIDEST_CELL: usize = 4;

impl StepView<'_> {
    pub(super) fn grid(&self, ground: &str, size: Size, marks: &[String]) -> Board {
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
        let mut marking = Grid::from_fn(size, |_| Mark::None);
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
}
