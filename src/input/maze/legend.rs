//! What each symbol of a maze means.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::drawing::is_stroke;
use super::{MazeOptions, Sheet, ends};
use crate::input::Source;
use crate::scene::{Grid, Square};
use crate::text::listed;

const WALLS: &str = "#%█▓▒■⬛Xx*@W";
/// These are walls even inside a border of something else.
const SOLID_WALLS: &str = "#█▓■⬛";
const FLOORS: &str = " .·_-⬜░oO";
/// Each mark for the start, with the marks for its goal, the likeliest first.
const MARKS: [(char, &str); 8] = [
    ('S', "EGFTDX$"),
    ('s', "egftdx"),
    ('A', "B"),
    ('R', "C"),
    ('P', "EG."),
    ('M', "CE"),
    ('a', "b"),
    ('@', "E$X"),
];

/// Inside a wall, at least this share of the squares is floor. Corridors one square wide take about half.
const LEAST_OPEN: f64 = 0.4;
/// And more than this share of the floor hangs together. Two rows of obstacles would have half.
const LEAST_CONNECTED: f64 = 2.0 / 3.0;

pub(super) struct Legend {
    pub walls: BTreeSet<char>,
    pub start: Option<char>,
    pub goal: Option<char>,
}

impl Legend {
    pub(super) fn of(source: &Source, sheet: &Sheet, options: MazeOptions) -> Result<Self> {
        let mut counts = BTreeMap::new();
        for &symbol in sheet.symbols.cells() {
            *counts.entry(symbol).or_insert(0_usize) += 1;
        }
        let has = |symbol: char| counts.contains_key(&symbol) && Some(symbol) != options.wall;
        let is_pacman = has('%') && has('P') && has('.') && has(' ');
        let has_plain_wall = has('#') || has('%') || options.wall.is_some();
        let is_mark = |symbol: char| has(symbol) && (!WALLS.contains(symbol) || has_plain_wall);
        // `P` may stand for every square of the paths.
        let is_rare = |symbol: char| counts[&symbol] <= (sheet.symbols.size().area() / 4).max(4);
        let starts = MARKS.iter().filter(|(start, _)| is_mark(*start) && is_rare(*start));
        let marks = starts.min_by_key(|(start, _)| counts[start] > 1);
        let goals = if is_pacman { "." } else { marks.map_or("EG", |(_, goals)| goals) };
        // Dots are goals only where they are not the floor.
        let goal = goals
            .chars()
            .find(|&goal| is_mark(goal) && (goal != '.' || has(' ') || counts[&goal] == 1));
        let start = marks.map(|&(start, _)| start);

        let is_terrain = |&symbol: &char| ![start, goal].contains(&Some(symbol));
        let terrain = Vec::from_iter(counts.keys().copied().filter(is_terrain));
        let walls = match options.wall {
            Some(wall) if counts.contains_key(&wall) || terrain.len() < 2 => BTreeSet::from([wall]),
            Some(wall) => {
                return Err(
                    source.error(format!("--wall names {wall:?}, which this maze does not hold"))
                );
            }
            None if is_pacman => BTreeSet::from(['%']),
            None => walls_among(source, sheet, &terrain, start, options)?,
        };
        // On a dark screen, it is the white square that looks solid.
        let is_solid = |&wall: &char| SOLID_WALLS.contains(wall) && wall != '⬛';
        let are_lines = walls.len() > 1 && walls.iter().all(|&wall| is_stroke(wall));
        let is_plain = are_lines || walls.iter().all(is_solid);
        let is_strange = |symbol: &char| !walls.contains(symbol) && !FLOORS.contains(*symbol);
        if options.wall.is_none()
            && !walls.is_empty()
            && (!is_plain || terrain.iter().any(is_strange))
        {
            let walls = listed(walls.iter().map(|wall| format!("{wall:?}")));
            source.note(format_args!(
                "took {walls} for the wall, and the rest for floor; --wall CHAR names another"
            ));
        }
        Ok(Self { walls, start, goal })
    }
}

fn walls_among(
    source: &Source,
    sheet: &Sheet,
    terrain: &[char],
    start: Option<char>,
    options: MazeOptions,
) -> Result<BTreeSet<char>> {
    let symbols = &sheet.symbols;
    let has_floor = terrain.iter().any(|&symbol| " .".contains(symbol));
    let known_wall = WALLS.chars().find(|wall| terrain.contains(wall));
    let is_wall =
        |symbol: char| known_wall.map_or(has_floor && is_stroke(symbol), |wall| symbol == wall);
    let walls: BTreeSet<char> = terrain.iter().copied().filter(|&symbol| is_wall(symbol)).collect();
    let is_unknown = |&symbol: &char| !is_wall(symbol) && !FLOORS.contains(symbol);
    let unknown = Vec::from_iter(terrain.iter().copied().filter(is_unknown));
    let other = |symbol: char| terrain.iter().copied().filter(|&other| other != symbol).collect();
    let corner = symbols[Square::default()];
    let is_an_end = options.start.into_iter().chain(options.goal).any(|end| symbols[end] == corner);
    let could_be_wall = terrain.contains(&corner) && !" .".contains(corner) && !is_an_end;
    match (terrain, &unknown[..]) {
        // Digits beside walls are the costs of the squares.
        (_, [_, ..]) if !walls.is_empty() && unknown.iter().all(char::is_ascii_digit) => Ok(walls),
        ([_, _], _)
            if could_be_wall
                && !known_wall.is_some_and(|wall| SOLID_WALLS.contains(wall))
                && goes_all_round(symbols, corner, terrain) =>
        {
            Ok(BTreeSet::from([corner]))
        }
        (_, []) if !walls.is_empty() || terrain.len() < 2 => Ok(walls),
        ([_], _) => Ok(walls),
        ([_, _], [_]) if !walls.is_empty() => Ok(walls),
        ([_, _], &[wall]) => Ok(BTreeSet::from([wall])),
        (&[floor @ (' ' | '.'), 'o' | 'O'], _) => Ok(other(floor)),
        ([_, _], _) => match floor_of_two(symbols, terrain, start, options) {
            Some(floor) => Ok(other(floor)),
            None => Err(source.error(format!(
                "cannot tell whether {:?} or {:?} is the wall; say which with --wall",
                terrain[0], terrain[1]
            ))),
        },
        _ => {
            let count =
                |symbol: &&char| symbols.cells().iter().filter(|cell| cell == symbol).count();
            let suspects = if unknown.is_empty() || walls.is_empty() { terrain } else { &unknown };
            let stray = suspects.iter().take(8).min_by_key(count).copied().unwrap_or(' ');
            let index = symbols.cells().iter().position(|&symbol| symbol == stray).unwrap_or(0);
            let marks = if start.is_none() { ", or mark the start S and the goal E" } else { "" };
            let cause = format!(
                "cannot tell what {stray:?} means; name the wall with --wall, and all else is floor{marks}"
            );
            Err(source.error_at(sheet.lines[symbols.size().square(index).row], cause))
        }
    }
}

/// Of two symbols such as 0 and 1, the one that the path starts on.
fn floor_of_two(
    symbols: &Grid<char>,
    terrain: &[char],
    mark: Option<char>,
    options: MazeOptions,
) -> Option<char> {
    let size = symbols.size();
    let plain = |square: Square| Some(symbols[square]).filter(|symbol| terrain.contains(symbol));
    if let Some(floor) = options.start.and_then(plain) {
        return Some(floor);
    }
    let corner = symbols[Square::default()];
    let inner = terrain.iter().copied().find(|&symbol| symbol != corner);
    let openings = ends::border(size)
        .filter(|&square| plain(square).is_some_and(|symbol| symbol != corner))
        .count();

    let Some(start) = size.squares().find(|&square| Some(symbols[square]) == mark) else {
        return Some(corner);
    };
    // The mark hides the digit under it. A start is not walled in, and a border without a break is a wall.
    let around: BTreeSet<char> = neighbours(symbols, start).filter_map(plain).collect();
    match around.first() {
        Some(&floor) if around.len() == 1 => Some(floor),
        _ => inner.filter(|_| openings == 0 && terrain.contains(&corner)),
    }
}

fn neighbours(symbols: &Grid<char>, square: Square) -> impl Iterator<Item = Square> {
    [(1, 0), (0, -1), (0, 1), (-1, 0)]
        .into_iter()
        .filter_map(move |step| square.moved(step, symbols.size()))
}

/// Whether this symbol is a wall round the maze: it fills the edge, but for a way in and a way out,
/// and the rest is mostly one system of corridors. Floor round some obstacles fills the edge too.
fn goes_all_round(symbols: &Grid<char>, wall: char, terrain: &[char]) -> bool {
    let size = symbols.size();
    let is_open = |square: &Square| symbols[*square] != wall;
    let is_marked = symbols.cells().iter().any(|symbol| !terrain.contains(symbol));
    let starts_a_room = |square: Square| {
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .into_iter()
            .all(|step| square.moved(step, size).is_some_and(|part| is_open(&part)))
    };
    let is_thin = || {
        let is_beside_floor =
            |&square: &Square| neighbours(symbols, square).any(|next| is_open(&next));
        // The four corners have no neighbour inside.
        ends::border(size).filter(is_beside_floor).count() * 4
            > (ends::border(size).count() - 4) * 3
    };
    let has_its_ends = match ends::border(size)
        .filter(|square| is_open(square) && terrain.contains(&symbols[*square]))
        .count()
    {
        0 | 1 if is_marked => true,
        // With no gap, the inside could be an obstacle, unless it is narrow corridors, or reaches
        // the edge nearly everywhere. Round a block, 0 is rather the floor.
        0 => {
            size.rows.min(size.cols) > 4
                && (!size.squares().any(starts_a_room)
                    || wall != '0' && !FLOORS.contains(wall) && is_thin())
        }
        gaps => gaps == 2,
    };
    if !has_its_ends || size.rows.min(size.cols) < 4 {
        return false;
    }
    let mut unreached = Grid::from_fn(size, |square| is_open(&square));
    let mut flood = |from: Square| {
        let (mut waiting, mut reached) = (vec![from], 0);
        while let Some(square) = waiting.pop() {
            if std::mem::take(&mut unreached[square]) {
                reached += 1;
                waiting.extend(neighbours(symbols, square));
            }
        }
        reached
    };
    let largest = size.squares().map(&mut flood).max().unwrap_or(0);
    let open = size.squares().filter(is_open).count();
    let open_inside = open - ends::border(size).filter(is_open).count();
    let share = |part: usize, whole: usize| part as f64 / whole as f64;
    share(largest, open) > LEAST_CONNECTED
        && share(open_inside, (size.rows - 2) * (size.cols - 2)) >= LEAST_OPEN
}
