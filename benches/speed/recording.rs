//! Recording a Python program, and opening what was recorded.

use std::fs;
use std::process::Command;

use crate::screen::{Terminal, median_frame};
use crate::timing::{compare, once, output, printing, report, unchoose};

pub(crate) fn record() {
    let plain =
        printing(Command::new("python3").args(["benches/speed/eight_queens.py", "8"]), "92");
    report("baseline: 8-queens in Python, by itself", plain, "");
    let mut run = unchoose("run benches/speed/eight_queens.py --format json -- 8");
    compare("recorded and diagnosed", printing(&mut run, r#""calls":2057,"#), plain);

    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let file = folder.path().join("orders.jsonl").display().to_string();
    let plain = printing(Command::new("python3").arg("benches/speed/permutations.py"), "40320");
    report("baseline: 109,601 calls in Python, by themselves", plain, "");
    let mut run =
        unchoose(&format!("run benches/speed/permutations.py --format json --save {file}"));
    let recorded = once(|| assert!(output(&mut run).contains(r#""calls":109601,"#)));
    compare("recorded and diagnosed", recorded, plain);
    let mut open = unchoose(&format!("run {file} --format json"));
    compare("read again and diagnosed", printing(&mut open, "109601"), plain);

    let baseline = printing(&mut unchoose("--version"), "unchoose");
    let mut terminal = Terminal::open(&format!("run {file} --step 500000"));
    compare(
        "a step back in it, median, against start-up",
        median_frame(&mut terminal, "", "h"),
        baseline,
    );
    let status =
        fs::read_to_string(format!("/proc/{}/status", terminal.process_id())).unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:"))
        .for_each(|peak| println!("  peak memory: {}", peak.trim()));
}
