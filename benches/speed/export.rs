//! Writing pages, slides and animations.

use std::fs;

use crate::timing::{best, compare, output, report, streaming, unchoose};

pub(crate) fn write() {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let baseline = streaming(&mut unchoose("trace queens 10"));
    report("baseline: trace queens 10, into a pipe", baseline, "");
    for (name, options) in [("all.html", ""), ("1000.gif", " --to 999"), ("1000.pdf", " --to 999")]
    {
        let file = folder.path().join(name);
        let mut export = unchoose(&format!("export queens 8{options} -o {}", file.display()));
        let seconds = best(|| drop(output(&mut export)));
        let bytes = fs::metadata(&file).expect("the export has written its file").len();
        compare(&format!("8-queens as {name}, {:.1} MB", bytes as f64 / 1e6), seconds, baseline);
    }
}
