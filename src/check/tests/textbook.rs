//! Printouts of sums, cycles and sacks.

use super::answers::check;
use super::{SUDOKU, assert_says};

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
        ("[0, 1, 4]\n[0, 2, 3]\n[2, 5]", "correct: All 3"),
        ("Indices: [2, 5]", "2 of 3 answers are missing"),
        ("Enter n: Enter the numbers: Enter sum: 5 10 15\n5 12 13\n12 18", "correct: All 3"),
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
        ("ABEFDCA", "correct:"),
        ("Trying A B C D E F\nPath of vertices: A B E F D C", "correct:"),
        ("0 1 4 5 3 2 0\n0 1 4 9 3 2 0", "is not in the graph"),
        ("The graph is not Hamiltonian", "wrong:"),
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
        ("Item 1\nItem 2\nItem 3\nTotal weight: 16\nTotal value: 65", "unreadable:"),
        ("Total weight: 19\nMax value: 65\nItems: [1, 3]", "correct:"),
        ("Total weight: 19\nCapacity: 10\nMax value: 65", "correct:"),
        ("Selected: 1 0 1 0", "correct:"),
        ("(65, [0, 2])", "correct:"),
        ("Max value: 54", "It gives 54 as the best value, but that is 65."),
        ("Max value: 65\nItems: [0, 1]", "Its items weigh 11, and the sack holds 10."),
        ("hello", "unreadable:"),
        ("True", "unreadable:"),
        ("Result: true", "unreadable:"),
        ("0 0 40 42\n0 25 52 65\nTrue", "unreadable:"),
        ("0 0 40 42\n0 25 52 65\n1", "unreadable:"),
        ("0 0 40 42\n0 25 52 54\n54", "It gives 54"),
        ("65\nTrue", "correct:"),
        ("Selected: true false true false", "correct:"),
        ("Answer: 65", "correct:"),
        ("maxProfit = 65.00", "correct:"),
        ("Total value of selected items: 65", "correct:"),
        ("Maximum value for capacity 10: 65", "correct:"),
        ("Best value: 65\nItems: [Item(weight=4, value=40), Item(weight=5, value=25)]", "correct:"),
        ("Max profit: 65\nSelected items:\nweight 4 value 40\nweight 5 value 25", "correct:"),
        ("Max value: 65\nItem 1: weight 4, value 40\nItem 3: weight 5, value 25", "correct:"),
        ("Max value: 65\nMax recursion level: 4\nUpper bound value: 76", "correct:"),
        ("Best value: 65 (greedy value: 52)", "correct:"),
        ("New best: 40\nNew best: 52\nAnswer: 65", "correct:"),
        ("Items: 4 7 5 3\nCapacity: 10\nMax value: 65", "correct:"),
        ("0 0 0 0 40 40\n0 0 0 0 40 42\nMax value: 65", "correct:"),
        ("Max value: 65\nItems: [True, False, True, False]", "correct:"),
        ("Value: 40\nItems: [0]\nMax value: 65", "unreadable:"),
        ("Max value: 65\nItems: [0, 9]", "unreadable:"),
        ("Max value: 65\n[1, 1, 0, 0]", "unreadable:"),
        ("Expected value: 65\nGot: 54", "unreadable:"),
        ("Max value: 65\nx = [1, 1, 0, 0]", "weigh 11"),
        ("Max value: 65\nSelected weights: [7, 5]", "weigh 12"),
        ("Max value: 65\nSelected items (0-indexed): [0, 1]", "weigh 11"),
        ("Items: [0, 1]\nWeight: 11\nNodes: 8\nMax value: 65", "weigh 11"),
        ("Max value: 76.5\nItems: [0, 2]", "It gives 76.5"),
        ("Max value: -65", "It gives -65"),
        ("Max profit:-65", "correct:"),
        ("Order of items: [0, 1, 2, 3]\nMaximum profit: 65", "correct:"),
        ("Trying subset: [0, 1]\nMax value: 65", "correct:"),
        ("Max value: 65\nItems: [4, 7, 5, 3]\nCapacity: 10", "unreadable:"),
        ("Solution to the 0/1 Knapsack problem\nMaximum profit: 65", "correct:"),
        ("Max profit: 65\nSelected items (0/1): [1, 0, 1, 0]", "correct:"),
        ("Max value: 65\nItems selected: 2 / 4", "correct:"),
        ("Solution vector:\nx[1] = 1\nx[2] = 0\nx[3] = 1\nx[4] = 0\nProfit = 65", "correct:"),
        ("Max value: 65\nSelected item [0]\nSelected item [2]", "unreadable:"),
        ("[0, 0, 0, 0]\n65", "unreadable:"),
        ("([], 65)", "unreadable:"),
        ("Best subset: []\nBest value: 65", "Its items are worth 0"),
        ("Max value: 65\nList of selected items: [0, 1]", "weigh 11"),
        ("Max profit: 65\nSelected weights: [4, 7, 5, 3]", "weigh 19"),
        ("Items: [0, 2]\nTotal: 99", "It gives 99"),
        ("Items by ratio: [0, 1, 2, 3]\nMax value: 65", "unreadable:"),
        ("Greedy solution: [0, 3]\nMax value: 65", "unreadable:"),
        ("Max value: 65\nItems left out: [0, 1]", "unreadable:"),
        ("Excluded items: [0, 1]", "unreadable:"),
        ("List of items: [0, 1, 2, 3]\nMax value: 65", "unreadable:"),
        ("Max value: 65\nSelected item indices: [0, 1]", "weigh 11"),
        ("Max value: 65\nAll selected items: [0, 1, 2]", "unreadable:"),
    ] {
        assert_says(&check(line, false, text), verdict, text);
    }
}

#[test]
fn a_sack_may_be_listed_in_sorted_order() {
    let line = "knapsack --weights 3,5,4,7 --values 12,25,40,42 --capacity 10";
    for text in ["Max profit: 65\nSelected: [1, 0, 1, 0]", "Max profit: 65\nSelected: [0, 1, 1, 0]"]
    {
        assert_says(&check(line, false, text), "correct:", text);
    }
    // Only in sorted order is this a best sack, and the figure shows that it was not meant so.
    assert_says(&check(line, false, "Wert: 52\nAuswahl: [1, 0, 1, 0]"), "unreadable:", "");
    assert_says(&check(line, false, "Items: [0, 2]\nTotal price: 52"), "unreadable:", "");
    assert_says(&check(line, false, "Wert: 65\nAuswahl: [1, 0, 1, 0]"), "correct:", "");
}

#[test]
fn a_number_that_is_used_twice_is_not_read_as_flags() {
    assert_says(&check("subset-sum 1,2,3,4 --target 3", false, "[1, 1]"), "wrong:", "[1, 1]");
}

#[test]
fn empty_lines_alone_are_correct_only_as_the_empty_answer() {
    for (line, text, verdict) in [
        ("subset-sum 1,2 --target 0", "\n", "correct:"),
        ("combination-sum 1,2 --target 0", "\r\n", "correct:"),
        ("combination-sum 1,2 --target 0", " \n\n", "correct:"),
        ("combination-sum 1,2 --target 0", "", "wrong:"),
        ("combination-sum 1,2 --target 0", "|\n", "unreadable:"),
        ("combination-sum 1,2 --target 0", "hello\n", "unreadable:"),
        ("combination-sum 1,2 --target 0", "\nNo solution\n", "wrong:"),
        ("combination-sum 1,2 --target 3", "\n", "wrong:"),
        ("subsets 1 2", "\n", "correct:"),
        ("subsets 1 2", "\n\n\n\n", "wrong:"),
        ("subsets 1 2", "", "wrong:"),
        ("permutations 1 2", "\n", "wrong:"),
    ] {
        assert_says(&check(line, false, text), verdict, &format!("{line}: {text:?}"));
    }
}

#[test]
fn any_symbol_may_mark_a_path_and_colours_may_have_a_line_each() {
    let file = |text: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        file
    };
    let (maze, graph) = (file("1 0 1\n1 1 1\n1 0 1"), file("0 1\n1 2\n2 3\n3 0"));
    let [maze, color] = [("maze", &maze), ("color", &graph)]
        .map(|(name, file)| format!("{name} {}", file.path().display()));
    for (line, text, verdict) in [
        (&maze, "7 0 1\n7 7 7\n3 0 7", "correct:"),
        (&maze, "# 0 1\n# # #\n1 0 #", "correct:"),
        (&maze, "+ * .\n+ + +\n. * +", "correct:"),
        (&maze, "+ * .\n+ . +\n. * +", "wrong:"),
        (&maze, ".* \n...\n *.", "correct:"),
        (&maze, "x 0 *\nx x x\n* 0 x", "wrong:"),
        (&maze, "7 0 1\n7 3 7\n3 0 7", "wrong:"),
        (&color, "colour 1\ncolour 2\ncolour 1\ncolour 2", "correct:"),
        (&color, "colour 1\ncolour 1\ncolour 1\ncolour 2", "wrong:"),
        (&color, "colour 1\ncolour 2\ncolour 3\ncolour 4", "unreadable:"),
    ] {
        assert_says(&check(line, false, text), verdict, text);
    }
}

#[test]
fn a_rule_as_wide_as_a_sudoku_is_no_row_of_blanks() {
    let solved = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1";
    for (text, verdict) in [
        (format!("1 2 3 4\n3 0 1 2\n2 1 0 3\n4 3 2 1\n____\n{solved}"), "correct:"),
        (format!("1 2 3 4\n3 . 1 2\n2 1 . 3\n4 3 2 1\n....\n{solved}"), "correct:"),
        ("1234\n3.12\n....\n4321".into(), "It leaves row 1, column 1 blank"),
    ] {
        assert_says(&check(SUDOKU, false, &text), verdict, &text);
    }
}

#[test]
fn a_colour_may_be_told_in_a_sentence() {
    let graph = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&graph, "0 1\n1 2\n2 3\n3 0").unwrap();
    let line = format!("color {}", graph.path().display());
    for (wording, verdicts) in [
        ("color[#] = K", ["correct:", "wrong:"]),
        ("The color assigned to vertex # is K.", ["correct:", "wrong:"]),
        ("Node # has been assigned color K", ["correct:", "wrong:"]),
        ("Assigned Color K To Vertex #", ["unreadable:"; 2]),
    ] {
        for (colors, verdict) in ["1212", "1122"].into_iter().zip(verdicts) {
            let sentence = |(vertex, color): (usize, &str)| {
                wording.replace('#', &vertex.to_string()).replace('K', color) + "\n"
            };
            let text =
                String::from_iter(colors.matches(char::is_numeric).enumerate().map(sentence));
            assert_says(&check(&line, false, &text), verdict, &text);
        }
    }
    for (text, verdict) in [
        (
            "Color for vertex 0: 1\nColor for vertex 1: 1\nColor for vertex 1: 2\n1 2 1 2",
            "correct:",
        ),
        (
            "Vertex 0 gets color 1\nVertex 1 gets color 1\nVertex 1 gets color 2\n1 2 1 2",
            "correct:",
        ),
        ("Vertex 0: 1\nVertex 1: 1\nVertex 2: 1\nPalette: 1 2 1 2", "unreadable:"),
        (
            "Vertex 0 gets color 1\nVertex 1 gets color 1\nVertex 1 gets color 2\n0: 1\n1: 2\n2: 1\n3: 2",
            "correct:",
        ),
        ("0: 1\n1: 1\n2: 1\n3: 1\n0: 1\n1: 2\n2: 1\n3: 2\nLast: [1, 2, 1, 2]", "is illegal"),
        ("0: 1\n1: 1\n2: 1\n3: 1\n0: 1\n1: 2\nLast: [1, 2, 1, 2]", "is illegal"),
        ("degree[0] = 1\ndegree[1] = 2\ndegree[2] = 1\ndegree[3] = 2", "unreadable:"),
    ] {
        assert_says(&check(&line, false, text), verdict, text);
    }
}
