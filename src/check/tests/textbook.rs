//! Printouts of sums, cycles and sacks.

use super::answers::check;
use super::assert_says;

#[test]
fn sums_are_read_in_common_spellings() {
    let line = "subset-sum 5,10,12,13,15,18 --target 30";
    for (text, verdict) in [
        ("[5, 10, 15]\n[5, 12, 13]\n[12, 18]", "correct: All 3"),
        ("Subset 1: { 15 10 5 }\nSubset 2: { 13 12 5 }\nSubset 3: { 18 12 }", "correct: All 3"),
        ("5 + 10 + 15 = 30\n5 + 12 + 13 = 30\n12 + 18 = 30\nFound 3 subsets", "correct: All 3"),
        ("Set: [5, 10, 12, 13, 15, 18]\n[5, 10, 15]\n[5, 12, 13]\n[12, 18]", "correct: All 3"),
        ("1 1 0 0 1 0\n1 0 1 1 0 0\n0 0 1 0 0 1", "correct: All 3"),
        (
            "x = [1, 1, 0, 0, 1, 0]\nx = [1, 0, 1, 1, 0, 0]\nx = [0, 0, 1, 0, 0, 1]",
            "correct: All 3",
        ),
        ("[5, 10, 15]\n[12, 18]", "1 of 3 answers is missing"),
        ("[15, 15]", "has 15 where the input has none left"),
        ("True", "unreadable:"),
    ] {
        assert_says(&check(line, true, text), verdict, text);
    }
}

#[test]
fn flags_may_follow_the_typed_order_or_the_sorted_one() {
    for (text, verdict) in
        [("[1, 0, 1]", "correct:"), ("[0, 1, 1]", "correct:"), ("[1, 1, 0]", "wrong:")]
    {
        assert_says(&check("subset-sum 5 1 7 --target 12", true, text), verdict, text);
    }
}

#[test]
fn equal_numbers_may_give_a_sum_once_or_each_time() {
    for (text, verdict) in
        [("1 2", "correct:"), ("1 2\n1 2", "correct:"), ("1 2\n1 2\n1 2", "wrong:")]
    {
        assert_says(&check("subset-sum 1 1 2 --target 3", true, text), verdict, text);
    }
}

#[test]
fn cycles_are_read_from_any_start_by_name_or_by_number() {
    for (text, verdict) in [
        ("A B E F D C", "correct:"),
        ("Cycle found: A -> B -> E -> F -> D -> C -> A", "correct:"),
        ("Vertices: A B C D E F\n['E', 'F', 'D', 'C', 'A', 'B']", "correct:"),
        ("Solution exists\n0 1 4 5 3 2 0", "correct:"),
        ("1-2-5-6-4-3-1", "correct:"),
        ("A B C D F E A", "No edge leads from E to A."),
        ("A B C A", "It never visits D."),
        ("A B E F D A C", "It visits A twice."),
        ("No Hamiltonian cycle exists", "wrong:"),
    ] {
        assert_says(&check("hamiltonian", false, text), verdict, text);
    }
}

#[test]
fn a_sack_is_judged_by_its_value_and_its_items() {
    let line = "knapsack --weights 4,7,5,3 --values 40,42,25,12 --capacity 10";
    for (text, verdict) in [
        ("65", "correct:"),
        ("Maximum profit = 65", "correct:"),
        ("The best value for capacity 10 is 65", "correct:"),
        ("Best so far: 40\nBest so far: 65\nNodes: 8", "correct:"),
        ("Values: [40, 42, 25, 12]\nMax value: 65\nItems: [1, 3]\nTotal weight: 9", "correct:"),
        ("Selected: 1 0 1 0", "correct:"),
        ("(65, [0, 2])", "correct:"),
        ("Max value: 54", "It gives 54 as the best value, but that is 65."),
        ("Max value: 65\nItems: [0, 1]", "Its items weigh 11, and the sack holds 10."),
        ("hello", "unreadable:"),
    ] {
        assert_says(&check(line, false, text), verdict, text);
    }
}
