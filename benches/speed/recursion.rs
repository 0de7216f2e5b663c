//! Plain recursive solvers that only count the events that the engine makes.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Events {
    placed: u64,
    pruned: u64,
    solutions: u64,
}

impl Events {
    pub(crate) fn steps(self) -> u64 {
        2 * self.placed + self.pruned + self.solutions
    }

    /// What `trace --summary` must print.
    pub(crate) fn summary(self) -> String {
        let (Self { placed, pruned, solutions }, steps) = (self, self.steps());
        format!(
            r#"{{"steps":{steps},"placed":{placed},"pruned":{pruned},"backtracks":{placed},"solutions":{solutions}}}"#
        )
    }
}

/// Three arrays of bit masks: the digits in each row, column and box.
pub(crate) fn sudoku(cells: &str) -> Events {
    fn solve(blanks: &[[usize; 3]], used: &mut [[u16; 9]; 3], events: &mut Events) {
        let Some((&[row, col, block], rest)) = blanks.split_first() else {
            return events.solutions += 1;
        };
        for digit in (0..9).map(|digit| 1 << digit) {
            if (used[0][row] | used[1][col] | used[2][block]) & digit != 0 {
                events.pruned += 1;
                continue;
            }
            events.placed += 1;
            flip(used, [row, col, block], digit);
            solve(rest, used, events);
            flip(used, [row, col, block], digit);
        }
    }
    fn flip(used: &mut [[u16; 9]; 3], units: [usize; 3], digit: u16) {
        used.iter_mut().zip(units).for_each(|(masks, unit)| masks[unit] ^= digit);
    }

    let (mut blanks, mut used, mut events) = (Vec::new(), [[0; 9]; 3], Events::default());
    for (cell, symbol) in cells.chars().enumerate() {
        let units = [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
        match symbol.to_digit(10) {
            Some(digit @ 1..) => flip(&mut used, units, 1 << (digit - 1)),
            _ => blanks.push(units),
        }
    }
    solve(&blanks, &mut used, &mut events);
    events
}

/// A bit mask for each vertex's neighbours, and one for the vertices of each colour.
pub(crate) fn color(edges: &[(usize, usize)], colors: usize) -> Events {
    fn solve(vertex: usize, neighbours: &[u64], classes: &mut [u64], events: &mut Events) {
        if vertex == neighbours.len() {
            return events.solutions += 1;
        }
        for color in 0..classes.len() {
            if classes[color] & neighbours[vertex] != 0 {
                events.pruned += 1;
                continue;
            }
            events.placed += 1;
            classes[color] ^= 1 << vertex;
            solve(vertex + 1, neighbours, classes, events);
            classes[color] ^= 1 << vertex;
        }
    }

    let vertices = edges.iter().map(|&(a, b)| a.max(b) + 1).max().unwrap_or(0);
    let (mut neighbours, mut events) = (vec![0; vertices], Events::default());
    for &(a, b) in edges {
        neighbours[a] |= 1 << b;
        neighbours[b] |= 1 << a;
    }
    solve(0, &neighbours, &mut vec![0; colors], &mut events);
    events
}

pub(crate) const JUMPS: [(isize, isize); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
pub(crate) const SIDES: [(isize, isize); 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];

/// Every path from the top left corner, with an array of visited squares. `is_wall` is asked of a
/// square's number, and `is_done` of the path's length and the number of its last square.
pub(crate) fn paths<const N: usize>(
    size: (usize, usize),
    moves: [(isize, isize); N],
    is_wall: impl Fn(usize) -> bool,
    is_done: impl Fn(usize, usize) -> bool,
) -> Events {
    struct Walker<const N: usize, W, F> {
        size: (usize, usize),
        moves: [(isize, isize); N],
        is_wall: W,
        is_done: F,
        visited: Vec<bool>,
        events: Events,
    }
    impl<const N: usize, W: Fn(usize) -> bool, F: Fn(usize, usize) -> bool> Walker<N, W, F> {
        fn solve(&mut self, row: usize, col: usize, length: usize) {
            let (rows, cols) = self.size;
            if (self.is_done)(length, row * cols + col) {
                return self.events.solutions += 1;
            }
            for (down, right) in self.moves {
                let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                if row >= rows || col >= cols {
                    continue;
                }
                if self.visited[row * cols + col] || (self.is_wall)(row * cols + col) {
                    self.events.pruned += 1;
                    continue;
                }
                self.events.placed += 1;
                self.visited[row * cols + col] = true;
                self.solve(row, col, length + 1);
                self.visited[row * cols + col] = false;
            }
        }
    }

    let visited = (0..size.0 * size.1).map(|square| square == 0).collect();
    let mut walker = Walker { size, moves, is_wall, is_done, visited, events: Events::default() };
    walker.solve(0, 0, 1);
    walker.events
}

/// A list, and one bit mask of the items in it.
pub(crate) fn permutations(items: usize) -> Events {
    fn solve(items: usize, used: u64, chosen: &mut Vec<usize>, events: &mut Events) {
        if chosen.len() == items {
            return events.solutions += 1;
        }
        for item in 0..items {
            if used >> item & 1 == 1 {
                events.pruned += 1;
                continue;
            }
            events.placed += 1;
            chosen.push(item);
            solve(items, used | 1 << item, chosen, events);
            chosen.pop();
        }
    }

    let mut events = Events::default();
    solve(items, 0, &mut Vec::new(), &mut events);
    events
}
