//! The symbols of a maze, apart from the title, the size and the coordinates around them.

use anyhow::Result;

use super::drawing;
use crate::input::grid_lines::{self, Found, GridLine, Kind};
use crate::input::literal::Literal;
use crate::input::rows::{SymbolRow, rectangle};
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
            let sheet = Self::of_rows(
                source,
                &Literal::cells_of(source, rows, |cell| {
                    cell.trim_end_matches('\u{fe0f}').parse().ok()
                })?,
            )?;
            return Ok(Self {
                start: square(&["start"]),
                goal: square(&["goal", "end", "destination"]),
                ..sheet
            });
        }
        limits::check_written_grid(source, source.text.lines())?;
        let Found { above, rows, below } = grid_lines::find(source, kinds(source));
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
        Ok(sheet)
    }

    fn of_rows(source: &Source, rows: &[SymbolRow]) -> Result<Self> {
        let symbols = rectangle(source, rows)?;
        if symbols.size().area() == 0 {
            return Err(source.error("found no maze; expected rows with # for a wall, S for the start and E for the goal"));
        }
        Ok(Self {
            symbols,
            is_drawing: false,
            lines: rows.iter().map(|(line, _)| *line).collect(),
            start: None,
            goal: None,
        })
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
            let numbers = fields::numbers(line.text).filter(|numbers| !numbers.is_empty());
            Some((
                line.line,
                numbers.filter(|numbers| {
                    line.kind == Kind::Text || numbers.len() == 1 && line.text.trim().len() < 4
                })?,
            ))
        };
        let mut notes: Vec<_> = above.iter().chain(below).filter_map(numeric).collect();
        if notes.len() % 2 == 1 && notes[0].0 < self.lines[0] {
            let (line, promised) = notes.remove(0);
            let fits = |size: Size| match promised[..] {
                [a, b] => size == Size::new(a, b) || size == Size::new(b, a),
                _ => promised == [size.rows],
            };
            // Generators give the number of rooms, and draw walls between them.
            let drawn = self.symbols.size();
            let rooms = Size::new(drawn.rows / 2, drawn.cols / 2);
            let gives_rooms = fits(rooms) && drawn.area() % 2 == 1;
            if !fits(drawn) && !gives_rooms {
                return Err(source.error_at(
                    line,
                    format!(
                        "the maze is {}, not the size on this line; is it cut short?",
                        self.size()
                    ),
                ));
            }
        }
        match &notes[..] {
            [] => {}
            [(_, start), (_, goal)] if start.len() == 2 && goal.len() == 2 => {
                (self.start, self.goal) =
                    (Some(Square::new(start[0], start[1])), Some(Square::new(goal[0], goal[1])));
            }
            [(line, _), ..] => {
                return Err(source.error_at(
                    *line,
                    "expected a row of the maze, or two lines with the start and the goal",
                ));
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

/// What each line could be, taken alone.
fn kinds(source: &Source) -> impl Fn(NumberedLine) -> Kind {
    let texts = || source.text.lines();
    let is_narrow = texts().filter(|text| is_pair(text)).count() > 3
        || texts().all(|text| is_pair(text) || text.trim().is_empty());
    let is_caption = move |text: &str| is_prose(text) || !is_narrow && is_pair(text);
    let mut written = source.lines().filter(|line| !is_empty(line.text) && !is_caption(line.text));
    let size =
        written.next().zip(written.next()).filter(|(size, next)| is_size(size.text, next.text));
    // Beside walls of another symbol, these only rule a title off.
    let has_walls = texts().any(|text| !is_prose(text) && text.contains(['#', '█', '1']));
    let is_ruled = move |text: &str| {
        ['=', '-', '~'].into_iter().any(|sign| {
            let is_all = |text: &str| text.trim().chars().all(|symbol| symbol == sign);
            has_walls
                && is_all(text)
                && texts().all(|other| !other.contains(sign) || is_all(other) || is_prose(other))
        })
    };
    move |NumberedLine { number, text }| {
        let is_comment =
            ["// ", "; ", "# "].iter().any(|mark| text.starts_with(mark)) && !text.ends_with('#');
        if is_empty(text) || is_comment && is_prose(text) || is_ruled(text) {
            Kind::Rule
        } else if is_caption(text) || size.is_some_and(|(size, _)| size.number == number) {
            Kind::Text
        } else {
            Kind::Cells
        }
    }
}

fn is_empty(text: &str) -> bool {
    text.trim_matches([' ', '\t', ',', ';']).is_empty()
}

fn is_pair(text: &str) -> bool {
    fields::numbers(text).is_some_and(|numbers| numbers.len() == 2)
        && !text.trim().starts_with("00")
        && text.trim().contains([' ', ',', '\t', ';'])
            | text.contains(['2', '3', '4', '5', '6', '7', '8', '9', '×'])
}

fn is_size(text: &str, next: &str) -> bool {
    let is_row = text.chars().all(|symbol| "01 ,\t".contains(symbol))
        && (text.trim().len() == next.trim().len() || text.trim().len() > 3 && !is_pair(text));
    fields::numbers(text).is_some_and(|numbers| matches!(numbers[..], [(1..)] | [(1..), (1..)]))
        && !is_row
}

/// A row may hold letters for walls and marks, but no word.
fn is_prose(text: &str) -> bool {
    let cells = text.split([',', ';', '\t']).filter(|field| field.chars().count() == 1);
    cells.count() < 3
        && text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| {
            let mut letters: Vec<char> = word
                .to_lowercase()
                .chars()
                .take(20)
                .filter(|letter| !"xoseg".contains(*letter))
                .collect();
            letters.sort_unstable();
            letters.dedup();
            letters.len() > 2
                || letters.len() == 2
                    && word.chars().skip(1).all(char::is_lowercase)
                    && word.len() < 7
                    && word.len() > 2
        })
}

fn written_rows(source: &Source, lines: &[NumberedLine]) -> Result<Vec<SymbolRow>> {
    let lines: Vec<_> = lines.iter().filter(|line| !line.text.is_empty()).collect();

    let has_hash = lines.iter().any(|line| line.text.contains('#'));
    let cell = |field: &str| match field.parse::<f64>() {
        _ if field.is_empty() => Some(' '),
        // Beside walls, a number is the cost of a square, which backtracking has no use for.
        Ok(_) if has_hash => field.chars().find(char::is_ascii_digit),
        _ => field.strip_suffix(".0").unwrap_or(field).parse().ok(),
    };
    if let Some(mark) = lines.first().and_then(|line| fields::delimiter(line.text.trim())) {
        let all_end_in_mark =
            lines.iter().rev().skip(1).all(|line| line.text.trim_end_matches(' ').ends_with(mark))
                && !source.text.contains(&format!("{mark}{mark}"));
        let row = |line: &&NumberedLine| {
            let text = if all_end_in_mark {
                line.text.trim_end().trim_end_matches(mark)
            } else {
                line.text
            };
            let cells =
                fields::split(text, |symbol| symbol == mark).map(cell).collect::<Option<_>>();
            Ok((
                line.number,
                cells.ok_or_else(|| {
                    source.error_at(line.number, "expected one character in each cell")
                })?,
            ))
        };
        return lines
            .iter()
            .filter(|line| !line.text.trim_matches(' ').is_empty())
            .map(row)
            .collect();
    }
    let words = |line: &&NumberedLine| {
        Some((line.number, line.text.split_whitespace().map(cell).collect::<Option<Vec<_>>>()?))
    };
    let has_weights = has_hash && lines.iter().any(|line| line.text.contains(char::is_numeric));
    if let Some(rows) = lines.iter().map(words).collect::<Option<Vec<_>>>().filter(|rows| {
        has_weights && rows.iter().all(|(_, row)| row.len() > 1 && row.len() == rows[0].1.len())
    }) {
        return Ok(rows);
    }
    let indent = lines
        .iter()
        .map(|line| line.text.len() - line.text.trim_start_matches([' ', '\t']).len())
        .min()
        .unwrap_or(0);
    // The selector follows an emoji and takes no room of its own.
    let symbols = |line: &&NumberedLine| {
        (
            line.number,
            line.text[indent..].trim_end().chars().filter(|&symbol| symbol != '\u{fe0f}').collect(),
        )
    };
    let mut rows: Vec<SymbolRow> = lines.iter().map(symbols).collect();
    // Spaces only part the cells of a matrix, but where 0 is the one digit they may be the floor.
    let holds = |wanted: fn(&[char]) -> bool| rows.iter().any(|(_, row)| wanted(row));
    let has_digits = holds(|row| row.contains(&'0'))
        && (holds(|row| row.iter().any(|symbol| ('1'..='9').contains(symbol)))
            || !holds(|row| row.windows(2).any(|pair| pair == ['0'; 2])));
    if has_digits {
        rows.retain(|(_, row)| !row.is_empty());
    }
    let is_spaced =
        rows.iter().all(|(_, row)| row.iter().skip(1).step_by(2).all(|&symbol| symbol == ' '));
    for (_, row) in &mut rows {
        if has_digits {
            row.retain(|symbol| !symbol.is_whitespace());
        } else if is_spaced {
            *row = row.iter().copied().step_by(2).collect();
        }
    }
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    limits::check_grid(source, Size::new(rows.len(), width))?;
    // Editors trim the spaces that end a row, but a wall all round cannot end in half a row.
    let has_top_wall = rows.first().is_some_and(|(_, row)| {
        row.len() == width
            && row.iter().filter(|&&symbol| symbol != row[0]).count() < 2
            && row.first().is_some_and(|&corner| corner != ' ')
    });
    let is_cut = has_top_wall && rows.last().is_some_and(|(_, row)| row.len() + 1 < width);
    if !is_cut && rows.iter().any(|(_, row)| row.contains(&' ')) {
        rows.iter_mut().for_each(|(_, row)| row.resize(width, ' '));
    }
    Ok(rows)
}
