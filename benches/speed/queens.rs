//! Counting, seeking and stepping, on queens.

use std::hint::black_box;
use std::sync::LazyLock;

use crate::baselines::{Arrays, bitmasks};
use crate::timing::{best, compare, once, printing, report, streaming, unchoose};

/// The seconds that the bitmask recursion takes over 16-queens.
static BASELINE: LazyLock<f64> =
    LazyLock::new(|| once(|| assert_eq!(bitmasks(black_box(16), u32::MAX), 14_772_512)));

pub(crate) fn count() {
    report("baseline: bitmask recursion, N = 16", *BASELINE, "");
    let command = |options| unchoose(&format!("count queens 16 --threads {options}"));
    let one = printing(&mut command("1"), "14772512");
    compare("one thread", one, *BASELINE);
    let unique = printing(&mut command("1 --unique"), "1846955");
    compare("one thread, --unique", unique, *BASELINE);
    let portable = printing(command("1").env("UNCHOOSE_PORTABLE", "1"), "14772512");
    compare("one thread, portable", portable, *BASELINE);
    compare("two threads, against one", printing(&mut command("2"), "14772512"), one);

    let mut solutions = 0;
    let baseline = best(|| solutions = bitmasks(black_box(16), 1 << 7));
    report("baseline: the same, from a queen at 0,7", baseline, "");
    let given = printing(&mut command("1 --given 0,7"), &solutions.to_string());
    compare("one thread, --given 0,7", given, baseline);
}

pub(crate) fn seek() {
    report("baseline: bitmask recursion, N = 16", *BASELINE, "");
    let end = printing(
        &mut unchoose("trace queens 16 --summary"),
        r#""steps":19178647470,"placed":1141190302"#,
    );
    compare("to the last of 19,178,647,470 steps", end, *BASELINE);
    let window = "trace queens 16 --from 10000000000 --to 10000000000";
    let middle = printing(&mut unchoose(window), r#""step":10000000000"#);
    compare("to step 10,000,000,000", middle, *BASELINE);
}

pub(crate) fn engine() {
    let mut events = 0;
    let mut arrays = |n| (best(|| events = Arrays::events(black_box(n))), events as f64 / 1e6);

    let (baseline, millions) = arrays(13);
    let rate = format!("{:.0} million events a second", millions / baseline);
    report("baseline: three boolean arrays, N = 13", baseline, &rate);
    // With a strategy named, `solve` uses no fast solver and skips no subtree.
    let stepping = streaming(&mut unchoose("solve queens 13 --all --strategy backtrack"));
    compare("every step, and the answers printed", stepping, baseline);

    let (baseline, _) = arrays(14);
    report("baseline: the same, N = 14", baseline, "");
    compare("solve queens 14 --all", streaming(&mut unchoose("solve queens 14 --all")), baseline);

    let lines = Arrays::events(11) as f64 / 1e6;
    for line in ["trace queens 11", "trace queens 11 --format text"] {
        let seconds = streaming(&mut unchoose(line));
        report(line, seconds, &format!("{:.1} million lines a second", lines / seconds));
    }
    report(
        "solve queens 30",
        printing(&mut unchoose("solve queens 30 --format line"), "0 2 4 1 3 8 10"),
        "",
    );
}
