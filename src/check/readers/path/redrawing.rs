//! The pictures of a maze in a printout, drawn again in the usual symbols.
//! A row of spaces looks like no row, one of `W` like moves to the west, and one of `*` like a path.

use std::collections::BTreeSet;
use std::iter;

use super::pictures::{Part, fillers, parts};
use super::plan::Plan;
use super::tracing::{ARROWS, FLOORS};
use crate::check::claim::Claim;
use crate::check::rereading::{Rereading, Weight};
use crate::input::PrintedRow;
use crate::scene::Grid;

/// For a path whose own mark is needed for the walls or the floor.
const OTHER_MARK: char = '•';
/// In the order of [`ARROWS`].
const LETTERS: &str = "DLRU";

/// The `text` with `#` for the walls and `.` for spaces. If just two symbols fill the rest,
/// then also with each as the floor and the other as the path, since `O` or `2` may be either.
pub(super) fn redrawn(plan: &Plan, text: &str) -> Vec<Rereading> {
    let is_denied = Claim::of(text) == Claim::NoSolution;
    let mut redrawn = in_every_layout(plan, text, is_denied);
    if let Some(text) = with_arrows_for_letters(text) {
        let others = in_every_layout(plan, &text, is_denied).into_iter().map(|other| other.text);
        redrawn
            .extend(others.chain([text]).map(|text| Rereading { text, weight: Weight::Possible }));
    }
    redrawn
}

/// `R R D` may be a row of a picture, and no list of moves.
fn with_arrows_for_letters(text: &str) -> Option<String> {
    let arrow = |symbol| LETTERS.find(symbol).map_or(symbol, |side| ARROWS[0][side]);
    let redrawn = |line: &str| match line.contains(char::is_lowercase) {
        true => line.into(),
        false => String::from_iter(line.chars().map(arrow)),
    };
    Some(String::from_iter(text.split_inclusive('\n').map(redrawn))).filter(|new| new != text)
}

fn in_every_layout(plan: &Plan, text: &str, is_denied: bool) -> Vec<Rereading> {
    let lines = PrintedRow::whole_lines(text);
    let lines = Vec::from_iter(lines.iter().map(|line| Vec::from_iter(line.text.chars())));
    let [early, late] = [false, true].map(|is_late| parts(plan, &lines, is_late));
    let late = (late != early).then_some(late);
    iter::once(early)
        .chain(late)
        .flat_map(|parts| in_usual_symbols(plan, &parts, is_denied))
        .collect()
}

fn in_usual_symbols(plan: &Plan, parts: &[Part], is_denied: bool) -> Vec<Rereading> {
    let pictures = parts.iter().filter_map(|part| match part {
        Part::Picture(picture) => Some(picture),
        Part::Line(_) => None,
    });
    let is_unusual = |picture: &Grid<char>| {
        picture.cells().contains(&' ') || plan.walls.iter().any(|&wall| picture[wall] != '#')
    };
    let has_spaces = |part: &Part| matches!(part, Part::Line(line) if is_spaces(line));
    let usual = |symbol, has_spaces| match symbol {
        ' ' => '.',
        '#' => OTHER_MARK,
        '.' if has_spaces => OTHER_MARK,
        _ => symbol,
    };
    let mut redrawn = Vec::new();
    if pictures.clone().any(is_unusual) || parts.iter().any(has_spaces) {
        redrawn.push(Rereading { text: drawn(plan, parts, usual), weight: Weight::Lenient });
    }
    let fillers = BTreeSet::from_iter(pictures.flat_map(|picture| fillers(plan, picture)));
    let may_be_the_floor = |&&floor: &&char| match fillers.iter().find(|&&other| other != floor) {
        _ if fillers.len() > 2 || floor == '*' => false,
        Some(&mark) => {
            floor == ' '
                || mark == '.' && floor.is_numeric() && !is_denied
                || !FLOORS.contains(mark)
        }
        // A usual floor needs no second look.
        None => !FLOORS.contains(floor),
    };
    // Dots may be a path that leaves nothing to see of a floor of spaces.
    let hidden_floor = (fillers.iter().eq(&['.']) && !is_denied).then_some(&' ');
    for &floor in fillers.iter().filter(may_be_the_floor).chain(hidden_floor) {
        let guessed = |symbol, _| match symbol {
            _ if symbol == floor => '.',
            _ if fillers.contains(&symbol) => '*',
            _ => symbol,
        };
        redrawn.push(Rereading { text: drawn(plan, parts, guessed), weight: Weight::Possible });
    }
    redrawn
}

/// `for_the_floor` gets each symbol that is no wall, and whether its picture has spaces.
fn drawn(plan: &Plan, parts: &[Part], for_the_floor: impl Fn(char, bool) -> char) -> String {
    let mut text = String::new();
    for part in parts {
        match part {
            // Outside a picture, a line of spaces is no row.
            Part::Line(line) => {
                text.extend(line.iter().filter(|_| !is_spaces(line)).chain(&['\n']))
            }
            Part::Picture(picture) => {
                let wall = plan.walls.first().map(|&wall| picture[wall]);
                let has_spaces = picture.cells().contains(&' ');
                let square = |&symbol: &char| {
                    let is_a_wall = Some(symbol) == wall;
                    [if is_a_wall { '#' } else { for_the_floor(symbol, has_spaces) }, ' ']
                };
                for row in picture.cells().chunks(plan.size.cols) {
                    text.extend(row.iter().flat_map(square).chain(['\n']));
                }
            }
        }
    }
    text
}

fn is_spaces(line: &[char]) -> bool {
    !line.is_empty() && line.iter().all(|&symbol| symbol == ' ')
}
