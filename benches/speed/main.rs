//! Times the built program, each figure beside a baseline from the same run.
//!
//! `cargo bench --bench speed` runs every group, and `cargo bench --bench speed -- engine` one.

mod baselines;
mod color;
mod export;
mod queens;
mod recording;
mod recursion;
mod screen;
mod sudoku;
mod timing;
mod watched;

const GROUPS: [(&str, fn()); 11] = [
    ("count", queens::count),
    ("seek", queens::seek),
    ("engine", queens::engine),
    ("watched", watched::step),
    ("growth", watched::grow),
    ("sudoku", sudoku::solve),
    ("color", color::solve),
    ("screen", screen::respond),
    ("frame", screen::frames),
    ("export", export::write),
    ("recording", recording::record),
];

fn main() {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` comes here too, without this flag and without optimization.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    for (name, group) in GROUPS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            group();
        }
    }
}
