//! A maze as text, with an arrow on each square of the way.

use super::rules::Maze;
use crate::problems::shared::path::{PathMove, SIDES};
use crate::scene::{Grid, Square};

pub(super) fn draw(maze: &Maze, way: &[Square]) -> String {
    let (map, size) = (&maze.map, maze.path.size);
    let mut symbols = Grid::from_fn(size, |square| match map.walls[square] {
        true => '#',
        false if maze.goals.contains(square) => 'G',
        false => ' ',
    });
    for (&from, &to) in way.iter().zip(way.iter().skip(1)) {
        let step = PathMove::new(to, SIDES.between(from, to));
        symbols[from] = step.side(['v', '<', '>', '^']).unwrap_or('*');
    }
    symbols[map.start] = 'S';

    let row = |row: usize| (0..size.cols).map(move |col| Square::new(row, col));
    let Some(fences) = &map.fences else {
        let dotted = |square| {
            if symbols[square] == ' ' { '.' } else { symbols[square] }
        };
        let line = |number| row(number).map(dotted).collect::<String>();
        return (0..size.rows).map(line).collect::<Vec<_>>().join("\n");
    };
    let mut lines = vec![format!("+{}", "---+".repeat(size.cols))];
    for number in 0..size.rows {
        let (mut middle, mut below) = (String::from("|"), String::from("+"));
        for square in row(number) {
            let right = fences[square].right || square.col + 1 == size.cols;
            middle.extend([' ', symbols[square], ' ', if right { '|' } else { ' ' }]);
            let closed = fences[square].below || number + 1 == size.rows;
            below.push_str(if closed { "---+" } else { "   +" });
        }
        lines.extend([middle, below]);
    }
    lines.join("\n")
}
