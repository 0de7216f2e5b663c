use crate::problems::shared::chosen::reference::spaced;
use crate::settings::Settings;

fn count(line: &str) -> anyhow::Result<u64> {
    Settings::of(line).counted()
}

#[test]
fn counts_are_exact_up_to_64_bits_and_refused_past_them() {
    let (a, words) = ("a", "--words a,aa");
    for (line, expected) in [
        (format!("subsets {}", spaced(0..63)), Some(1 << 63)),
        (format!("subsets {}", spaced(0..64)), None),
        ("permutations mississippi".into(), Some(34_650)),
        (format!("permutations {}", spaced(0..20)), Some(2_432_902_008_176_640_000)),
        (format!("permutations {}", spaced(0..21)), None),
        (format!("permutations {}", "ab".repeat(32)), Some(1_832_624_140_942_590_534)),
        // The ways to change a dollar, and the partitions of 64.
        ("combination-sum 1,5,10,25,50 --target 100".into(), Some(292)),
        (format!("combination-sum {} --target 64", spaced(1..=64)), Some(1_741_630)),
        (format!("combination-sum {} --target 5000", spaced(1..=64)), None),
        // The 93rd Fibonacci number is the last that fits.
        (format!("word-break {} {words}", a.repeat(92)), Some(12_200_160_415_121_876_738)),
        (format!("word-break {} {words}", a.repeat(93)), None),
    ] {
        assert_eq!(count(&line).ok(), expected, "{line}");
    }
}

#[test]
fn solving_skips_dead_ends_that_the_engine_would_never_leave() {
    let first =
        |line: String| Settings::of(&line).answers(Some(1)).next().map(|answer| answer.len());
    let text = "a".repeat(9_999) + "b";
    assert_eq!(first(format!("word-break {text} --words a,aa,aaa")), None);
    assert_eq!(first(format!("word-break {text} --words a,aa,{}", &text[9_900..])), Some(9_901));
    let evens = spaced((1..=60).map(|half| 2 * half));
    assert_eq!(first(format!("combination-sum {evens} --target 2001")), None);
    assert_eq!(first(format!("combination-sum {evens} 2001 --target 2001")), Some(1));
}
