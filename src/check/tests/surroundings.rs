//! Prompts, consoles and returned values round what a program prints.

use super::answers::{assert_judged_by_the_answer, check};
use super::*;

fn assert_verdicts(cases: &[(&str, &str, &str)]) {
    for (line, text, verdict) in cases {
        assert_says(&check(line, false, text), verdict, text);
    }
}

#[test]
fn no_prompt_and_no_ending_makes_right_answers_wrong() {
    for (line, right, faulty) in [
        (
            "permutations 1 2 3",
            "123\n132\n213\n231\n312\n321\n6",
            "123\n132\n213\n231\n312\n312\n6",
        ),
        ("permutations 1 2", "12\n---\n21\n---", "12\n---\n22\n---"),
        ("queens 4", "1302\n2031", "1302\n1302"),
        ("subset-sum 1 2 3 4 --target 5", "1 4\n2 3\n2", "1 4\n2 4\n2"),
        ("subset-sum 1 2 3 4 --target 5", "1. 1 4\n2. 2 3\n2", "1. 1 4\n2. 2 4\n2"),
    ] {
        for prompt in
            ["Enter n: ", "Input: ", "4\n", "In [1]: %run a.py\n", "== RESTART: a (1).py ==\n"]
        {
            for ending in ["", "Done", "Time: 0.2 s", "Elapsed (ms): 12", "[Finished in 0.1s]"] {
                let grade =
                    |answers| check(line, true, &format!("{prompt}{answers}\n{ending}")).grade;
                assert_ne!(grade(right), Grade::Wrong, "{prompt}{right}\n{ending}");
                assert_ne!(grade(faulty), Grade::Correct, "{prompt}{faulty}\n{ending}");
            }
        }
    }
    assert_judged_by_the_answer(
        "queens 4",
        true,
        ["1 3 0 2\n2 0 3 1", "1 3 0 2\n2 0 1 3"],
        &["Enter n: 4\n@\nTime: 1 ms"],
    );
    assert_says(&check("subsets 1 2", true, "Enter n()\n1\n2\n1 2"), "unreadable:", "");
    let hidden = "Enter n (2-9): Subset: 4, 4\nSubset: 1, 4\nSubset: 2, 3";
    assert_says(&check("subset-sum 1 2 3 4 --target 5", true, hidden), "unreadable:", hidden);
}

#[test]
fn a_call_or_a_line_of_the_console_is_no_faulty_answer() {
    assert_verdicts(&[
        ("subsets 1 2", "Calling backtrack([], 0)", "unreadable:"),
        ("queens 5", "ID 20418\na1 c2 e3 b4 d5", "unreadable:"),
        ("permutations 1 2", "solve(0, 0)\n(2, 2)", "wrong:"),
        ("combination-sum 1 2 --target 4", "In [1]: run\n2 x 1, 1 x 2 (3 coins)", "unreadable:"),
        ("queens 4", "Found 1 solution(s): [0, 1, 2, 3]", "wrong:"),
        ("queens 4", "solve(4) = [0, 1, 2, 3]", "wrong:"),
        ("queens 4", "Traceback (most recent call last):\n[0, 1, 2, 3]\n[1, 3, 0, 2]", "wrong:"),
        ("subsets 1 2", "/lab/a.mjs:1\nf([1, 2, 2]);\n^\n\nReferenceError: no f", "unreadable:"),
        ("knapsack", "Sum 14 92\n0.0012", "unreadable:"),
        ("knapsack", "61\n1.25 ms", "correct:"),
        ("subsets 1 2", "DEBUG: calling backtrack([], 0)...", "unreadable:"),
        (
            "queens 4",
            "Queen at square(0, 0)\nQueen at square(1, 1)\nQueen at square(2, 2)\nQueen at square(3, 3)",
            "wrong:",
        ),
        ("queens 4", "Enter n: column: 1\ncolumn: 3\ncolumn: 0\ncolumn: 2", "correct:"),
        ("permutations 1 2", "Pair(2, 2)", "wrong:"),
        ("permutations 1 2", "array([2, 2])", "wrong:"),
    ]);
}

#[test]
fn a_returned_value_does_not_deny_an_answer_in_words() {
    assert_verdicts(&[
        ("subset-sum 1 2 --target 3", "Found a subset\nNone", "unreadable:"),
        ("subset-sum 1 2 --target 9", "Found a subset\nNone", "unreadable:"),
        ("queens 4", "It was found:\n- -\nNone", "unreadable:"),
        ("queens 4", "Enter n: 2-4-1-3\nNone", "unreadable:"),
        ("queens 4", "A queen is on b\nThe next is on d\nNone", "unreadable:"),
        ("queens 4", "First b\nthen d\nthen a\nthen c\nFalse", "unreadable:"),
        ("queens 3", "Enter n: 3\n>>> solve(3)\nNone\nTime: 0.002 s", "correct:"),
        ("queens 4", "Solving...\nResult:\nNone", "wrong:"),
        ("queens 4", "Lab three\nBy a student\nFalse", "wrong:"),
        ("queens 4", "Lab three\nBy a student\nNo solution\nNone", "wrong:"),
    ]);
}

#[test]
fn what_output_cannot_show_is_said() {
    let abridged = "[\n  [ 1, 2 ],\n  ... 1 more item\n]";
    assert_says(
        &check("permutations 1 2", true, abridged),
        "only the start of a long list",
        abridged,
    );
    let unchanged = "Solution:\n1 2 3 0\n3 4 1 2\n2 1 4 3\n4 3 2 1";
    assert_says(
        &check("sudoku 123.341221434321", false, unchanged),
        "may also have found nothing",
        unchanged,
    );
}
