//! A map from a seed. What a seed gives is a promise to users, so none of this may change.

use std::collections::BTreeSet;

use crate::problems::shared::dice::Dice;

/// The six neighbours of a hexagon, in slanted coordinates.
const SIDES: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// As lists of neighbours. Three colours are enough, and the plain search must backtrack to find them.
pub(super) fn map(seed: u64, vertices: usize) -> String {
    let mut dice = Dice::new(seed);
    loop {
        let neighbours = patch_of_hexagons(&mut dice, vertices);
        if !greed_is_enough(&neighbours) {
            let line = |(vertex, others): (usize, &BTreeSet<usize>)| {
                let others = String::from_iter(others.iter().map(|other| format!(" {other}")));
                format!("{vertex}:{others}\n")
            };
            return neighbours.iter().enumerate().map(line).collect();
        }
    }
}

/// Hexagons tile the plane in three colours, and their borders never cross.
fn patch_of_hexagons(dice: &mut Dice, count: usize) -> Vec<BTreeSet<usize>> {
    let round = |(x, y): (i32, i32)| SIDES.map(|(right, up)| (x + right, y + up));
    let mut patch = vec![(0, 0), (1, 0)];
    while patch.len() < count {
        let next = round(patch[dice.below(patch.len())])[dice.below(SIDES.len())];
        let touching = round(next).iter().filter(|other| patch.contains(other)).count();
        if touching > 1 && !patch.contains(&next) {
            patch.push(next);
        }
    }
    dice.shuffle(&mut patch);
    let neighbours =
        |&hexagon| (0..count).filter(|&other| round(hexagon).contains(&patch[other])).collect();
    patch.iter().map(neighbours).collect()
}

/// Whether the first free colour, for each vertex in turn, never needs a fourth.
fn greed_is_enough(neighbours: &[BTreeSet<usize>]) -> bool {
    let mut colors = Vec::new();
    neighbours.iter().all(|others| {
        let free =
            (0..3).find(|color| others.iter().all(|&other| colors.get(other) != Some(color)));
        colors.extend(free);
        free.is_some()
    })
}
