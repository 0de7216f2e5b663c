//! `count` and its options.

use crate::run::{command, outcome, run};

#[test]
fn every_road_gives_the_same_count_and_nothing_else() {
    for (options, expected) in [
        ("", "92\n"),
        ("--threads 3", "92\n"),
        ("--strategy forward", "92\n"),
        ("--unique", "12\n"),
        ("--unique --strategy forward", "12\n"),
        ("--given 0,0 --by columns", "4\n"),
        ("--given 0,0 --given 1,1", "0\n"),
    ] {
        let mut count = command(&format!("count queens 8 {options}"));
        for counted in [outcome(&mut count), outcome(count.env("UNCHOOSE_PORTABLE", "1"))] {
            assert_eq!(
                (counted.status, &*counted.out, &*counted.err),
                (0, expected, ""),
                "{options}"
            );
        }
    }
}

#[test]
fn what_cannot_be_counted_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("queens 28 --strategy arc", "up to 27"),
        ("queens --unique --given 0,0", "without --given"),
        ("queens --unique --bug skip-undo", "cannot go with --bug"),
        ("sudoku --unique", "only to queens"),
        ("queens --threads 0", "from 1 to"),
    ] {
        let refused = run(&format!("count {arguments}"));
        assert!(refused.status == 2 && refused.err.contains(cause), "{refused:?}");
    }
}
