//! Colouring two classic families of graphs, and proving that one colour fewer will not do.

use std::io::Write;

use crate::timing::{best, compare, report, unchoose};

type Edges = Vec<(usize, usize)>;

/// Mycielski's graphs have no triangle, so no clique shows how many colours they need.
fn mycielski(colours: usize) -> Edges {
    let (mut edges, mut size) = (vec![(0, 1)], 2);
    for _ in 2..colours {
        let shadows: Edges =
            edges.iter().flat_map(|&(a, b)| [(a, size + b), (b, size + a)]).collect();
        edges.extend(shadows.into_iter().chain((size..2 * size).map(|shadow| (shadow, 2 * size))));
        size = 2 * size + 1;
    }
    edges
}

/// The squares of a board, joined where queens would attack.
pub(crate) fn queen_graph(n: usize) -> Edges {
    let attacks = |&(a, b): &(usize, usize)| {
        let (down, across) = ((a / n).abs_diff(b / n), (a % n).abs_diff(b % n));
        down == 0 || across == 0 || down == across
    };
    (0..n * n).flat_map(|a| (0..a).map(move |b| (a, b))).filter(attacks).collect()
}

pub(crate) fn solve() {
    for (name, edges, needed) in [("myciel4", mycielski(5), 5), ("queen6_6", queen_graph(6), 7)] {
        let mut file = tempfile::NamedTempFile::new().expect("a file can be made");
        edges.iter().for_each(|(a, b)| writeln!(file, "{a} {b}").expect("it can be written"));
        for colours in [needed, needed - 1] {
            let time = |options: &str| {
                let mut command = unchoose(&format!("solve color --colors {colours}{options}"));
                command.arg(file.path());
                let expected = Some(i32::from(colours < needed));
                best(|| assert_eq!(command.output().expect("it starts").status.code(), expected))
            };
            let baseline = time(" --strategy forward --pick mrv");
            report("baseline: the engine, with forward and mrv", baseline, "");
            compare(&format!("{name} with {colours} colours"), time(""), baseline);
        }
    }
}
