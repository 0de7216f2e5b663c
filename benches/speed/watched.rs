//! Whole searches as the screen runs them, checkpoints and all, against plain recursion.

use std::hint::black_box;
use std::io::Write;

use tempfile::NamedTempFile;

use crate::color::queen_graph;
use crate::recursion::{self, Events, JUMPS, SIDES};
use crate::timing::{best, compare, printing, report, unchoose};

/// Its first rows are nearly blank, which plain backtracking pays for.
const SLOW_SUDOKU: &str =
    "......2..4...1.......8..........5....6..7.4..7...4632..7....5..2....183.14.98..6.";

const ROOM: [&str; 7] =
    ["S......", "....#..", ".#.....", ".......", "...#.#.", ".......", "......G"];

pub(crate) fn step() {
    let race = |name: &str, arguments: &str, plain: &dyn Fn() -> Events| {
        let mut events = Events::default();
        let baseline = best(|| events = plain());
        report(
            &format!("baseline: plain recursion, {name}"),
            baseline,
            &format!("{} steps", events.steps()),
        );
        let seconds =
            printing(&mut unchoose(&format!("trace {arguments} --summary")), &events.summary());
        compare("the engine, with the same events", seconds, baseline);
    };

    let sudoku = std::env::var("UNCHOOSE_BENCH_SLOW_SUDOKU").unwrap_or(SLOW_SUDOKU.into());
    race("a sudoku", &format!("sudoku {sudoku}"), &|| recursion::sudoku(black_box(&sudoku)));

    let edges = queen_graph(6);
    let graph = dimacs(36, &edges);
    let arguments = format!("color {} --colors 6", graph.path().display());
    race("queen6_6 in 6 colours", &arguments, &|| {
        recursion::color(black_box(&edges), black_box(6))
    });

    race("knight 5x6", "knight 5x6", &|| {
        recursion::paths(black_box((5, 6)), JUMPS, |_| false, |length, _| length == 30)
    });

    let room = file(&ROOM.join("\n"));
    let walls = Vec::from_iter(ROOM.concat().chars().map(|square| square == '#'));
    let arguments = format!("maze {} --wall #", room.path().display());
    race("a 7x7 room with pillars", &arguments, &|| {
        recursion::paths(black_box((7, 7)), SIDES, |square| walls[square], |_, square| square == 48)
    });

    race("10 items in every order", "permutations ABCDEFGHIJ", &|| {
        recursion::permutations(black_box(10))
    });
}

/// `mrv` must find its variable without looking at them all.
pub(crate) fn grow() {
    let time = |vertices: usize| {
        let graph =
            dimacs(vertices, &Vec::from_iter((1..vertices).map(|vertex| (vertex - 1, vertex))));
        let line = format!(
            "trace color {} --strategy forward --pick mrv --limit 1 --summary",
            graph.path().display()
        );
        printing(&mut unchoose(&line), &format!(r#""placed":{vertices},"#))
    };
    let baseline = time(10_000);
    report("baseline: forward and mrv, a path of 10,000", baseline, "");
    compare("a path of 100,000", time(100_000), baseline);
}

/// This format says in which order the vertices come.
fn dimacs(vertices: usize, edges: &[(usize, usize)]) -> NamedTempFile {
    let lines: String = edges.iter().map(|(a, b)| format!("e {} {}\n", a + 1, b + 1)).collect();
    file(&format!("p edge {vertices} {}\n{lines}", edges.len()))
}

fn file(text: &str) -> NamedTempFile {
    let mut file = NamedTempFile::new().expect("a file can be made");
    file.write_all(text.as_bytes()).expect("it can be written");
    file
}
