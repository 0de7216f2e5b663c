//! A maze from a seed. What a seed gives is a promise to users, so none of this may change.

use crate::problems::shared::dice::Dice;
use crate::scene::{Grid, Size, Square};

/// In the order of the plain search.
const WAYS: [(isize, isize); 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];
/// One more wall is opened for so many rooms, and each makes a loop.
const ROOMS_A_LOOP: usize = 16;

/// As a file, from the top left to the bottom right. The plain search must backtrack in it.
pub(super) fn maze(seed: u64, size: Size) -> String {
    let mut dice = Dice::new(seed);
    // Rooms lie on even rows and columns, and walls between them.
    let odd = Size::new((size.rows - 1) | 1, (size.cols - 1) | 1);
    let floor = loop {
        let floor = dug(&mut dice, odd);
        if leads_astray(floor.clone()) {
            break floor;
        }
    };
    // An even side has its first wall twice.
    let within = |at: usize, spare: usize| if at > 1 { at - spare } else { at };
    let symbol = |row, col| match (row, col) {
        (0, 0) => 'S',
        _ if (row + 1, col + 1) == (size.rows, size.cols) => 'G',
        _ if floor
            [Square::new(within(row, size.rows - odd.rows), within(col, size.cols - odd.cols))] =>
        {
            '.'
        }
        _ => '#',
    };
    (0..size.rows)
        .flat_map(|row| (0..size.cols).map(move |col| symbol(row, col)).chain(['\n']))
        .collect()
}

/// Corridors that join every room, and a few more.
fn dug(dice: &mut Dice, size: Size) -> Grid<bool> {
    let mut floor = Grid::from_fn(size, |square| square == Square::default());
    let mut trail = vec![Square::default()];
    while let Some(&room) = trail.last() {
        let onward = |way| {
            let door = room.moved(way, size)?;
            Some([door, door.moved(way, size).filter(|&next| !floor[next])?])
        };
        let ways = Vec::from_iter(WAYS.into_iter().filter_map(onward));
        if ways.is_empty() {
            trail.pop();
            continue;
        }
        let [door, next] = ways[dice.below(ways.len())];
        (floor[door], floor[next]) = (true, true);
        trail.push(next);
    }
    let is_wall_between_rooms =
        |&square: &Square| (square.row + square.col) % 2 == 1 && !floor[square];
    let mut walls = Vec::from_iter(size.squares().filter(is_wall_between_rooms));
    dice.shuffle(&mut walls);
    let rooms = size.rows.div_ceil(2) * size.cols.div_ceil(2);
    walls.into_iter().take(rooms.div_ceil(ROOMS_A_LOOP)).for_each(|wall| floor[wall] = true);
    floor
}

/// Whether always taking the first free way ends anywhere but at the goal.
fn leads_astray(mut free: Grid<bool>) -> bool {
    let (size, mut here) = (free.size(), Square::default());
    while here != Square::new(size.rows - 1, size.cols - 1) {
        free[here] = false;
        match WAYS.into_iter().filter_map(|way| here.moved(way, size)).find(|&next| free[next]) {
            Some(next) => here = next,
            None => return true,
        }
    }
    false
}
