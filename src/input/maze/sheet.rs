//! The symbols of a maze, apart from the title, the size and the coordinates around them.

use std::collections::BTreeSet;

use anyhow::Result;

use super::cells::{MINUS_ONE, written_rows};
use super::drawing;
use super::kinds::{is_empty, kind_of};
use crate::input::grid::{self, Found, GridLine, Kind, SymbolRow, rectangle};
use crate::input::literal::Literal;
use crate::input::source::NumberedLine;
use crate::input::{Source, fields, limits};
use crate::scene::{Grid, Size, Square};

pub(super) struct Sheet {
    /// Of a drawing, one symbol for each cell, wall and post.
    pub symbols: Grid<char>,
    pub is_drawing: bool,
    /// The line of each row of symbols.
    pub lines: Vec<usize>,
    pub start: Option<Square>,
    pub goal: Option<Square>,
}

impl Sheet {
    pub(super) fn read(source: &Source, wall: Option<char>) -> Result<Self> {
        let literals = Literal::all_in(source)?;
        let rows = Literal::rows(&literals, &["maze", "grid", "board"]);
        if !rows.is_empty() {
            let square = |keys: &[&str]| literals[0].field(keys)?.words()?.join(",").parse().ok();
            let cell = |cell: &str| match cell {
                "-1" => Some(MINUS_ONE),
                _ => cell.trim_end_matches('\u{fe0f}').parse().ok(),
            };
            let sheet = Self::of_rows(source, &Literal::cells_of(source, rows, cell)?)?;
            let (start, goal) = (square(&["start"]), square(&["goal", "end", "destination"]));
            return Ok(Self { start, goal, ..sheet });
        }
        limits::check_written_grid(source, source.text.lines())?;
        let found = grid::find(source, source.lines(), kind_of);
        grid::note_doubt(source, &found);
        let Found { above, rows, below } = found;
        // A line of spaces may be a row of floor.
        let body = rows.iter().filter(|row| row.kind != Kind::Rule || is_empty(row.text));
        let body =
            &Vec::from_iter(body.map(|row| NumberedLine { number: row.line, text: row.text }));
        let mut sheet = match drawing::as_blocks(source, body, wall)? {
            Some((symbols, lines)) => {
                Self { symbols, is_drawing: true, lines, start: None, goal: None }
            }
            None => Self::of_rows(source, &written_rows(source, body)?)?,
        };
        sheet.apply_captions(source, &above, &below)?;
        grid::note_misfit(source, [&above, &below], sheet.size());
        Ok(sheet)
    }

    fn of_rows(source: &Source, rows: &[SymbolRow]) -> Result<Self> {
        let symbols = with_walls_for_minus_one(source, rectangle(source, rows)?)?;
        if symbols.size().area() == 0 {
            return Err(source.error("found no maze; expected rows with # for a wall, S for the start and E for the goal"));
        }
        let lines = rows.iter().map(|(line, _)| *line).collect();
        Ok(Self { symbols, is_drawing: false, lines, start: None, goal: None })
    }

    /// In the squares that a path steps on.
    pub(super) fn size(&self) -> Size {
        let size = self.symbols.size();
        if self.is_drawing { Size::new(size.rows / 2, size.cols / 2) } else { size }
    }

    /// Checks the size that the lines above the maze give, and takes the ends from them and from those below.
    fn apply_captions(
        &mut self,
        source: &Source,
        above: &[GridLine],
        below: &[GridLine],
    ) -> Result<()> {
        let numeric = |line: &GridLine| {
            let numbers = fields::numbers(line.text).filter(|numbers| !numbers.is_empty())?;
            let is_short = numbers.len() == 1 && line.text.trim().len() < 4;
            (line.kind == Kind::Text || is_short).then_some((line.line, numbers))
        };
        let mut figures: Vec<_> = above.iter().chain(below).filter_map(numeric).collect();
        // The rows and the columns may have a line each.
        if let [(_, rows), (line, cols), ..] = &mut figures[..]
            && (rows.len(), cols.len()) == (1, 1)
            && *line < self.lines[0]
        {
            rows.append(cols);
            figures.remove(1);
        }
        if figures.len() % 2 == 1 && figures[0].0 < self.lines[0] {
            let (line, promised) = figures.remove(0);
            let fits = |size: Size| match promised[..] {
                [a, b] => size == Size::new(a, b) || size == Size::new(b, a),
                _ => promised == [size.rows],
            };
            // Generators give the number of rooms, and draw walls between them.
            let drawn = self.symbols.size();
            let rooms = Size::new(drawn.rows / 2, drawn.cols / 2);
            let gives_rooms = fits(rooms) && drawn.area() % 2 == 1;
            if !fits(drawn) && !gives_rooms {
                let size = self.size();
                let cause =
                    format!("the maze is {size}, not the size on this line; is it cut short?");
                return Err(source.error_at(line, cause));
            }
        }
        match &figures[..] {
            [] => {}
            [(_, start), (_, goal)] if start.len() == 2 && goal.len() == 2 => {
                (self.start, self.goal) =
                    (Some(Square::new(start[0], start[1])), Some(Square::new(goal[0], goal[1])));
            }
            [(line, _), ..] => {
                let cause = "expected a row of the maze, or two lines with the start and the goal";
                return Err(source.error_at(*line, cause));
            }
        }
        for line in above.iter().chain(below) {
            let text = line.text.trim().to_lowercase();
            let (name, rest) = text.split_once([' ', ':', '=']).unwrap_or_default();
            match (name, fields::numbers(rest.trim_start_matches([' ', ':', '='])).as_deref()) {
                ("start", Some(&[row, col])) => self.start = Some(Square::new(row, col)),
                ("goal" | "end" | "exit" | "finish", Some(&[row, col])) => {
                    self.goal = Some(Square::new(row, col))
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// Beside one other number, -1 is a wall. Among more, it may be the goal.
fn with_walls_for_minus_one(source: &Source, symbols: Grid<char>) -> Result<Grid<char>> {
    if !symbols.cells().contains(&MINUS_ONE) {
        return Ok(symbols);
    }
    let digits = symbols.cells().iter().filter(|symbol| symbol.is_ascii_digit());
    if BTreeSet::from_iter(digits).len() > 1 {
        return Err(source.error(
            "cannot tell what -1 means; write # for a wall, S for the start and E for the goal",
        ));
    }
    source.note("took -1 for '#', a wall; if it is floor, name the wall with --wall CHAR");
    let symbol = |square| if symbols[square] == MINUS_ONE { '#' } else { symbols[square] };
    Ok(Grid::from_fn(symbols.size(), symbol))
}
