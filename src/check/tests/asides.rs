//! What a program prints besides its answers.

use super::answers::{assert_judged_by_the_answer, check};
use super::*;

#[test]
fn the_question_may_be_printed_first() {
    let lists = ["[1, 2]\n[2, 1]", "[1, 2]\n[1, 2]\n[2, 1]"];
    assert_judged_by_the_answer(
        "permutations 1 2",
        true,
        lists,
        &["Array: [1, 2]\n@", "Lab 3\n\nMy list:\n[1, 2]\n\n@"],
    );
    assert_judged_by_the_answer(
        "permutations A B",
        true,
        ["AB\nBA", "AB"],
        &["Original string: AB\n@"],
    );
    assert_judged_by_the_answer(
        "queens 4",
        false,
        ["[1, 3, 0, 2]", "[0, 1, 2, 3]"],
        &["Initial: [0, 0, 0, 0]\n@"],
    );
    let graph = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&graph, "0 1\n1 2\n2 0").unwrap();
    assert_judged_by_the_answer(
        &format!("color '{}'", graph.path().display()),
        false,
        ["[1, 2, 3]", "[1, 1, 3]"],
        &[
            "Initial colors: [0, 0, 0]\n@",
            "Graph with 3 vertices:\n0 1 1\n1 0 1\n1 1 0\n@",
            "Graph with 3 edges:\n0 - 1\n1 - 2\n2 - 0\nColors: @",
            "0 1\n1 2\n2 0\n@",
            "Edge list:\n0 1\n1 2\n2 0\nColors: @",
            "Adjacency matrix:\n0 1 1\n1 0 1\n1 1 0\nColours: @",
            "Edges: [(0, 1), (1, 2), (2, 0)]\n@",
        ],
    );
    assert_judged_by_the_answer(
        "subsets a b",
        true,
        ["ab\na\nb\n\n", "\na\nb\n"],
        &["String: ab\n@"],
    );
    let pairs =
        "0 1\n1 2\n2 0\n0 1\n1 0\n2 2\n0 0\n1 1\n2 2\n0 0\n1 2\n2 1\n0 2\n1 0\n2 1\n0 2\n1 1\n2 0";
    assert_says(
        &check(&format!("color '{}'", graph.path().display()), true, pairs),
        "correct: All 6",
        pairs,
    );
    let denial = "Graph with 3 vertices:\n0 1 1\n1 0 1\n1 1 0\nNo solution exists";
    for (colors, verdict) in [(2, "correct:"), (3, "It printed no answer")] {
        let line = format!("color '{}' --colors {colors}", graph.path().display());
        assert_says(&check(&line, false, denial), verdict, &line);
    }
    std::fs::write(&graph, "0 1\n1 2").unwrap();
    assert_judged_by_the_answer(
        &format!("color '{}'", graph.path().display()),
        false,
        ["1", "2"],
        &["Vertex 1 has color 1\nVertex 2 has color 2\nVertex 3 has color @"],
    );
    let path = format!("color '{}' --colors 2", graph.path().display());
    assert_says(
        &check(&path, true, "0 -> 1\n1 -> 2\n2 -> 1\n\n0 -> 2\n1 -> 1\n2 -> 2"),
        "correct:",
        "",
    );
    // The question does not fill in for the answer that is missing.
    for text in ["Input: [1,2]\nList: [[], [1], [2]]", "Array: [1,2]\nList: [[], [1], [2]]"] {
        assert_says(&check("subsets 1 2", true, text), "wrong: 1 of 4 answers is missing", text);
    }
    // Each answer may have such a label too.
    assert_says(
        &check("subsets 1 2", true, "Set: [1, 1]\nSet: []\nSet: [1]\nSet: [2]\nSet: [1, 2]"),
        "wrong:",
        "",
    );
    assert_says(&check(SUDOKU, false, "Input puzzle:\n1234\n3012\n2103\n4321"), "unreadable:", "");
}

#[test]
fn the_question_may_be_a_sentence_or_a_dictionary() {
    assert_judged_by_the_answer(
        "subset-sum 3 34 4 12 5 2 --target 9",
        true,
        ["3 4 2\n4 5", "3 4 2"],
        &["Subsets of 3 34 4 12 5 2 with sum 9\n@"],
    );
    assert_judged_by_the_answer(
        "subsets 1 2 3 4 5",
        false,
        ["1 2\n3", "2 3\n4 4\n3"],
        &["Subsets of 1 2 3 4 5 are\n@"],
    );
    assert_judged_by_the_answer(
        WORD_BREAK,
        true,
        ["cat sand dog\ncats and dog", "cat sand dog\ncat sand"],
        &[
            "s = catsanddog\nwordDict = ['dog', 'cat', 'cats', 'and', 'sand']\n@",
            "Breaking catsanddog with cat, cats, and, sand, dog\n@",
            "Enter the numbers: cat cats and sand dog\n@",
        ],
    );
    assert_judged_by_the_answer(
        WORD_BREAK,
        false,
        ["cat | sand | dog", "cat | and | dog"],
        &["catsanddog => @", "catsanddog\t@"],
    );
    // A bare dictionary may be a faulty answer, and a legal one is no question.
    let apples = "word-break applepenapple --words apple,pen";
    let leet = "word-break leetcode --words leet,code";
    for (line, text, verdict) in [
        (WORD_BREAK, "cat cats and sand dog\ncat sand dog\ncats and dog", "unreadable:"),
        (apples, "apple pen\napple pen apple", "unreadable:"),
        (apples, "1: pen apple\n2: apple pen apple", "unreadable:"),
        (apples, "['apple', 'pen']\nSplit with (apple, pen, apple)", "unreadable:"),
        (apples, "Enter word 1: apple\nEnter word 2: pen\n1 apple pen apple", "unreadable:"),
        (apples, "apple pen apple\npen apple", "wrong:"),
        (leet, "String: leetcode\nResult: ['leet', 'code']", "correct:"),
        (leet, "leetcode leet code\nFalse", "wrong:"),
        (
            "word-break catsandog --words cats,dog,and",
            "s = catsandog\nwordDict = ['cats', 'dog', 'and']\nNo luck",
            "unreadable:",
        ),
        (leet, "Prefix: leet\nPrefix: code\n['leet', 'code']", "correct:"),
        ("subset-sum 1 2 4 --target 3", "Searching 1 2 4...\n1 2", "correct:"),
        ("combination-sum 2 3 --target 7", "2 2 3 found\nDone", "correct:"),
        ("combination-sum 2 3 --target 7", "2 2 2 3 found\n2 2 3", "unreadable:"),
        ("combination-sum 2 4 --target 7", "2 2 4 found\nNone", "unreadable:"),
        ("subset-sum 2 4 6 --target 5", "2 4 6 valid\nFalse", "unreadable:"),
        ("subsets a b", "Enter the elements:\na b\n\na\na b\nb", "unreadable:"),
    ] {
        assert_says(&check(line, true, text), verdict, text);
    }
    // Without words, the input and one item more is no question, nor is what the program calls an answer.
    for (line, text) in [
        ("permutations 1 2", "1 2 2\n1 2\n2 1"),
        ("permutations 1 2", "1 2 null\n1 2\n2 1"),
        ("word-break icecream --words ice,cream", "cream ice"),
        (WORD_BREAK, "Solution 1: cat cats and sand dog\nSolution 2: cat sand dog"),
    ] {
        assert_says(&check(line, false, text), "wrong:", text);
    }
}

#[test]
fn the_whole_input_after_the_last_answer_may_be_a_fault() {
    let line = "subset-sum 1 2 3 4 --target 5";
    for (text, verdict) in [
        ("1 4\n1 4 2 3", "unreadable:"),
        ("Solution 1 - [1, 4]\nSolution 2 - [1, 4, 2, 3]", "unreadable:"),
        ("1 4.\n1 4 2 3.", "wrong:"),
        ("1 2 3 4\n1 4", "correct:"),
        ("1 2 3 4\n1 4\n1 2 3 4", "correct:"),
    ] {
        assert_says(&check(line, false, text), verdict, text);
    }
}

#[test]
fn an_empty_list_says_that_there_is_no_answer() {
    let problems = [
        ["queens 3", "queens 4"],
        ["knight 3", "knight 3x4"],
        ["combination-sum 2 4 --target 7", "combination-sum 2 4 --target 8"],
        ["subset-sum 3 4 --target 5", "subset-sum 3 4 --target 7"],
        ["word-break catsandog --words cat,cats,and,sand,dog", WORD_BREAK],
    ];
    for [unsolvable, solvable] in problems {
        for text in ["Result: []", "ans = []", "[ ]", "[\n]", "{}", "set()", "[]\nCount: 0"] {
            assert_says(&check(unsolvable, true, text), "correct:", text);
            assert_says(&check(solvable, true, text), "wrong: It printed no answer", text);
        }
        for text in ["Solution 1: []", "Enter n: Solution 1: []", "[[]]", "Result: [[ ]]"] {
            assert_says(&check(unsolvable, true, text), "wrong:", text);
        }
    }
    let text = "String: catsandog\nDictionary: [cat, cats, and, sand, dog]\nSentences: []";
    assert_says(&check(problems[4][0], true, text), "correct:", text);
}

#[test]
fn an_empty_list_may_be_an_answer_or_part_of_one() {
    let no_sum = "subset-sum 2 4 6 --target 5";
    for (line, text) in [
        (no_sum, "Subset found: {}"),
        (no_sum, "1: []"),
        (no_sum, "Found solution\n[ ]"),
        (no_sum, "Total combinations: 1\n[]"),
        (no_sum, "#1: []"),
        (no_sum, "No of combinations: 1\n[]"),
        (no_sum, "x1=1 x2=1 x3=0\nRemaining: []"),
        (no_sum, "Solution found...\n[]"),
        (no_sum, "A match was found: []"),
        (no_sum, "Found a subset that sums to 5: []"),
        (no_sum, "Solution found in 3 ms\n[]"),
        (
            "color",
            "Red: ['WA', 'Q', 'V']\nGreen: ['NT', 'NSW', 'T']\nBlue: ['SA']\nYellow: []\nDone",
        ),
        (no_sum, "Valid subset: []"),
        (no_sum, "A subset with sum 5 exists:\n[]"),
        (no_sum, "Subset found: [2, 4, 6]\nNone"),
        ("queens 3", "Result is []"),
        ("queens 3", "cols: []\ndiag: []\nBoards: []"),
        ("knight 3", "Solving\nboard = []"),
        ("color", "Solution exists\nUncolored vertices: []"),
        ("color", "Red: WA Q V\nGreen: NT NSW T\nBlue: SA\nYellow: []"),
        ("color", "Red: WA Q V\nGreen: NT NSW T\nBlue: SA\nresult: {}"),
        (no_sum, "[]\nIndexError: list index out of range"),
        ("queens 4", "cols = set()\nDone"),
        ("color", "Red: WA Q V\nGreen: NT NSW T\nBlue: SA\nconflicts = []"),
        (no_sum, "nums = [2, 4, 6]\nout = []"),
        ("queens 3", "Solution found: []"),
        ("queens 4", "path = []\nQueens at B1 D2 A3 C4"),
        ("color", "Red: [WA, Q, V]\nGreen: [NT, NSW, T]\nBlue: [SA]\nYellow: []"),
        ("color", "Initial assignment: {}\nSolution found"),
        ("knight 5", "visited = set()\nPath found"),
    ] {
        assert_says(&check(line, false, text), "unreadable:", text);
    }
    for text in ["Solutions found: []", "Subsets that sum to 5: []\nTime: 1 ms", "2 4 6 -> []"] {
        assert_says(&check(no_sum, false, text), "correct:", text);
    }
    for text in [
        "Valid boards: []",
        "No placement was found\n[]",
        "Board: [-1, -1, -1]\nArrangements: []",
        "Searching for a valid solution...\n[]",
        "Solution(s) found: []",
        "[]\nSolution time: 1 ms",
        "Test 1: []",
        "N = 3\nPlacement: []",
        "[]\nProcess finished with exit code 0",
    ] {
        assert_says(&check("queens 3", true, text), "correct:", text);
    }
}

#[test]
fn boards_on_the_way_are_no_answers() {
    let steps = "Step 1: partial solution found\n.Q..\n....\n....\n....\nPlacing queen at (1, 3)\n.Q..\n...Q\n....\n....\n";
    let boards = [".Q..\n...Q\nQ...\n..Q.", ".Q..\n...Q\nQ...\nQ..."];
    assert_judged_by_the_answer(
        "queens 4",
        false,
        boards,
        &[&format!("{steps}Solution:\n@"), &format!("{steps}Step 4: solution found\n@")],
    );
    for (last, verdict) in [(boards[0], "correct:"), (boards[1], "unreadable:")] {
        assert_says(&check("queens 4", false, &format!("{steps}Step 4:\n{last}")), verdict, last);
    }
}

#[test]
fn a_trace_does_not_take_the_answers_with_it() {
    let boards = [".Q..\n...Q\nQ...\n..Q.", "..Q.\nQ...\n...Q\n.Q.."];
    let moves = "Placing queen at (0, 0)\nRemoving queen from (0, 0)\n".repeat(4);
    for (line, text) in [
        ("queens 4", &*format!("{moves}{}\n{moves}{}\n{moves}", boards[0], boards[1])),
        (
            "queens 4",
            "go [0]\ngo [0, 2]\ngo [0, 3]\ngo [1, 3]\ngo [1, 3, 0]\nFound [1, 3, 0, 2]\ngo [2]\ngo [2, 0]\ngo [2, 0, 3]\nFound [2, 0, 3, 1]",
        ),
        ("subsets 1 2", "[]\nTrying 1\n[1]\nTrying 2\n[1, 2]\nTrying 2\n[2]"),
        ("permutations 1 2", "path: [1]\npath: [1, 2]\npath: [2]\npath: [2, 1]\n[[1, 2], [2, 1]]"),
        ("permutations 1 2", "Lista: [1, 2]\nCurrent: [1]\nCurrent: [1, 2]\nCurrent: [2, 1]"),
        ("permutations 1 2", "[1, 2]\n[2, 1]\n[[1, 2], [2, 1]]"),
        ("permutations 1 2", "Expected: 2\n[1, 2]\n[2, 1]\nNone"),
        ("permutations AB", "You entered: AB\nCurrent permutation: AB\nCurrent permutation: BA"),
        ("permutations 1 2", "[1, 2]\nundo [1, 2]\nundo [1]\n[2, 1]\nundo [2, 1]\nundo [2]"),
        ("subsets 1 2", "[]\npush [1]\n[1]\npush [1, 2]\n[1, 2]\npop [1]\npop []\npush [2]\n[2]"),
    ] {
        assert_says(&check(line, true, text), "correct:", text);
    }
    let endless = format!("{}Found: 1 3 0 2", "Trying: 0 1 2 3\n".repeat(100_002));
    assert_says(&check("queens 4", false, &endless), "unreadable:", "");
}

#[test]
fn other_passages_do_not_fill_in_for_the_answers() {
    let sums = "combination-sum 2 3 7 --target 7";
    for (line, text, verdict) in [
        (sums, "Output: [[7]]\nExpected: [[2, 2, 3], [7]]", "wrong:"),
        (sums, "Output: [[7], [2, 2, 3]]\nExpected: [[2, 2, 3], [7]]", "correct:"),
        (sums, "Found [2, 2, 3]\nFound [7]\nResult: [[7]]", "unreadable:"),
        (sums, "Test 1 got: [[7]], expected: [[2, 2, 3], [7]]", "wrong:"),
        (sums, "Mine: [[7]]\nTheirs: [[2, 2, 3], [7]]", "unreadable:"),
        ("subsets 1 2", "[]\nIn: [1]\nIn: [1, 2]\nOut: [1]\nIn: [2]", "unreadable:"),
        ("permutations 1 2", "[1, 2]\n[1, 2]\n[2, 1]", "unreadable:"),
        ("permutations 1 2", "[[1, 2], [1, 2], [2, 1]]", "wrong:"),
        (
            "permutations 1 2",
            "result: []\nresult: [1]\nresult: [1, 2]\nresult: [2]\nresult: [2, 1]",
            "unreadable:",
        ),
        (
            sums,
            "Solution 1: [2]\nSolution 2: [2, 2]\nSolution 3: [2, 2, 3]\nSolution 4: [3]\nSolution 5: [7]",
            "wrong:",
        ),
        (sums, "=== Expected ===\n[[2, 2, 3], [7]]\n=== Actual ===\n[[7]]", "wrong:"),
        (sums, "Theirs\n[[2, 2, 3], [7]]\nMine\n[[7]]", "unreadable:"),
        (sums, "[[2, 2, 3], [7]] (expected [[2, 2, 3], [7]])", "correct:"),
        (sums, "Expected output (target 7):\n[2, 2, 3]\n[7]\nActual output:\n[7]", "wrong:"),
        (sums, "Should be:\n[2, 2, 3]\n[7]\nGot:\n[7]", "unreadable:"),
        (sums, "Unexpected token\n[2, 2, 3]\n[7]", "correct:"),
        (sums, "Found: 7\nFound: 2 2 3\nFound: 2", "correct:"),
        (
            "combination-sum 2 4 --target 5",
            "Finding combinations that sum to 5\nNo combinations found",
            "correct:",
        ),
        ("subsets 1 2", "Input: 1 2\nOut\n\n1\n2", "wrong:"),
        (sums, "Combinations (target 7):\n[2, 2, 3] (sum = 7)\n[7] (sum = 7)", "correct:"),
        (sums, "2 2 3 (3 numbers)\n7 (1 number)", "correct:"),
        (sums, "Got 2 sums\n#1 2 2 3\n#2 7", "correct:"),
        ("queens 4", "Solution 1 3 0 2\nSolution 2 0 3 1", "unreadable:"),
        ("permutations 1 2", "Permutations lab\n[1, 2]\n[1, 2]\n[2, 1]", "unreadable:"),
        ("permutations 1 2", "Input: [1, 2]\n[1, 2]\n[1, 2]\n[2, 1]", "wrong:"),
        ("permutations 1 2", "Elements: 1 2\nPermutation = 1 2\nPermutation = 2 1", "correct:"),
        ("subset-sum 3 4 5 2 --target 9", "3 4 2 sum = 9\n4 5 sum = 9\n2", "correct:"),
        ("subset-sum 1 2 4 --target 7", "Subset found: 1 2 4\n1", "correct:"),
        ("permutations AB", "Permutations of ['A', 'B']\n['A', 'B']\n['B', 'A']", "correct:"),
        ("permutations 1 2", "Lab: permutations\n[1, 2]\n[1, 2]\n[2, 1]", "unreadable:"),
        ("permutations 1 2", "\n[1, 2]\n[1, 2]\n[2, 1]", "unreadable:"),
        ("permutations 1 2", "Permutations:\n[1, 2]\n[1, 2]\n[2, 1]", "wrong:"),
        (sums, "Expected 2 sums\n[2, 2, 3]\n[7]", "correct:"),
        (sums, "Trying [2]\nTrying [2, 2, 3]\nTrying [7]\nFound 0 solutions", "unreadable:"),
        (sums, "Trying [2]\nTrying [2, 2, 3]\nFound [7]", "unreadable:"),
        ("subsets 1 2", "Input: {1, 2}\nOutput:\n{}\n{1}\n{2}", "wrong:"),
        ("permutations AB", "Input: AB\nOutput:\nBA", "wrong:"),
        (sums, "1st sum: [7]\n2nd sum: [2, 2, 3]\n3rd sum: [7]", "wrong:"),
        (sums, "Sum A: [7]\nSum B: [2, 2, 3]\nSum C: [7]", "wrong:"),
        (SUDOKU, "Got:\n1234341221034321\nExpected:\n1234341221434321", "wrong:"),
    ] {
        assert_says(&check(line, true, text), verdict, text);
    }
}

#[test]
fn content_shows_what_is_no_answer_under_any_words() {
    assert_judged_by_the_answer(
        "permutations 1 2",
        true,
        ["[1, 2]\n[2, 1]", "[1, 2]\n[2, 1]\n[2, 1]"],
        &[
            "@\nArray after: [1, 2]",
            "Eingabe: [1, 2]\n@",
            "Eingabe:\n[1, 2]\n\n@",
            "[1, 2]\nVertauschungen:\n@",
            "Bisher: [1]\nBisher: [2]\n@",
            "@\nDie letzte war\n[2, 1]",
        ],
    );
    assert_judged_by_the_answer(
        "queens 4",
        false,
        [".Q..\n...Q\nQ...\n..Q.", ".Q..\n...Q\nQ...\nQ..."],
        &["Zeile 1\n.Q..\n....\n....\n....\nZeile 2\n.Q..\n...Q\n....\n....\nFertig\n@"],
    );
    let maze = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&maze, "S#\n#E").unwrap();
    let line = format!("maze '{}'", maze.path().display());
    assert_says(&check(&line, false, "S X\nX E\nNo path"), "correct:", "");
}

#[test]
fn a_fault_under_unknown_words_of_its_own_is_no_verdict() {
    for (text, verdict) in [
        ("Trying solution:\n0 1 2 3\nTrying solution:\n1 3 0 2\nFound:\n1 3 0 2", "correct:"),
        (
            "Versuch:\n0 1 2 3\nVersuch:\n1 3 0 2\nGefunden:\n1 3 0 2",
            "unreadable: f prints right answers, and",
        ),
        ("[0, 1, 2, 3] ungültig\n[1, 3, 0, 2] gültig", "unreadable: f prints right answers, and"),
        ("Enter n: 0 1 2 3\n1 3 0 2", "unreadable: f prints right answers, and"),
        ("How many queens (n)? 0 1 2 3\n1 3 0 2", "unreadable: f prints right answers, and"),
        ("Brett:\n0 1 2 3\nBrett:\n1 3 0 2\nNoch eins:\n2 0 3 1", "wrong:"),
        ("Versuch:\n0 1 2 3\nGefunden:\n0 2 1 3", "wrong:"),
        ("1 -> 1\n2 -> 0\n3 -> 0\n4 -> 2", "unreadable:"),
    ] {
        assert_says(&check("queens 4", false, text), verdict, text);
    }
}

#[test]
fn a_long_printout_may_have_asides_at_both_ends() {
    let answers = "1 3 0 2\n".repeat(140_000);
    let text = format!("Start: -1 -1 -1 -1\n{answers}Ende:\n-1 -1 -1 -1");
    assert_says(&check("queens 4", false, &text), "correct: All 140,000", "");
}

#[test]
fn other_labels_excuse_nothing() {
    for (line, all, text) in [
        ("queens 4", false, "Queens placed:\n[0, 1, 2, 3]\nQueens placed:\n[1, 3, 0, 2]"),
        ("queens 4", true, "Starting N-Queens solver...\n0 1 2 3\n\n1 3 0 2\n2 0 3 1"),
        ("queens 4", true, "Start\n0 1 2 3\n\n1 3 0 2\n2 0 3 1"),
        ("color", false, "Colors of the vertices:\n0 0 0 0 0 0 1"),
        ("queens 4", true, "Placing 4 queens\n0 1 2 3\n\n1 3 0 2\n\n2 0 3 1"),
        (
            "queens 4",
            false,
            "Backtracking result 1:\n0 1 2 3\nBacktracking result 2:\n0 1 2 3\nBest:\n1 3 0 2",
        ),
        ("subsets a b", true, "= = =\na\nb\nab\n─────"),
        ("subsets a b", true, "{}\na\n{}\nb\nab"),
        ("subsets a b", true, "null\na\nnull\nb\nab"),
        ("subset-sum 1 2 4 --target 5", false, "Subsets which give 5: [1, 2]\n[1, 4]"),
        ("word-break whatisit --words what,is,it,whatis", false, "Splits:\nwhat is i t\nwhatis it"),
        ("color", false, "Graph coloring:\n0 0 0 0 0 0 1"),
        ("subset-sum 1 2 4 --target 5", false, "Set 1: [1, 2]\nSet 2: [1, 4]"),
        (SUDOKU, false, "Enter the puzzle:\n1234\n3112\n2143\n4321"),
        ("subsets 1 2", true, "Array: [1, 2]\n[]\n[1]\n[2]"),
    ] {
        assert_says(&check(line, all, text), "wrong:", text);
    }
}

#[test]
fn the_squares_that_were_visited_do_not_spoil_the_path() {
    let maze = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&maze, "S.\n.#\nE#").unwrap();
    let line = format!("maze '{}'", maze.path().display());
    let visits = |word| {
        ["(0,0)", "(0,1)", "(1,0)", "(2,0)"].map(|square| format!("{word} {square}\n")).concat()
    };
    for path in ["Route:\nStep 1: (0,0)\nStep 2: @\nStep 3: (2,0)", "[(0,0), @, (2,0)]"] {
        let text = visits("Visiting") + path;
        assert_judged_by_the_answer(&line, false, ["(1,0)", "(0,1)"], &[&text]);
        let text = visits("At") + &path.replace('@', "(1,0)");
        assert_says(&check(&line, false, &text), "unreadable:", &text);
    }
    for (square, verdict) in [("(1,0)", "unreadable:"), ("(0,1)", "wrong:")] {
        let text = visits("Rat is visiting") + &format!("Path found!\n(0,0)\n{square}\n(2,0)");
        assert_says(&check(&line, false, &text), verdict, &text);
    }
    assert_says(&check(&line, false, &(visits("Visiting") + "Found the exit")), "unreadable:", "");
}

#[test]
fn a_trace_without_words_is_no_verdict() {
    let squares = "(0, 0)\n(1, 2)\n(1, 3)\n(2, 1)\n(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)\n";
    let sums = "combination-sum 2 3 7 --target 7";
    for (line, trace, ending, verdict) in [
        ("queens 4", squares, "1 3 0 2", "unreadable:"),
        ("queens 4", squares, "Done", "unreadable:"),
        ("queens 4", &format!("{squares}Solution 1\n{squares}"), "Solution 2", "unreadable:"),
        ("queens 4", &format!("{squares}-----\n{squares}"), "", "unreadable:"),
        ("queens 4", "Solution 1\n", &squares.replace("(0, 1)", "Solution 2\n(0, 1)"), "wrong:"),
        ("queens 4", &squares.replace("(0, 1)", "-----\n(0, 1)"), "", "wrong:"),
        (
            "queens 4",
            "row 0 col 0\nrow 2 col 1\nrow 3 col 1\nrow 1 col 2\n",
            "[1, 3, 0, 2]",
            "unreadable:",
        ),
        (
            "queens 4",
            "Solution: [(3, 1), (3, 3), (3, 0), (3, 2)]\n",
            "Columns: [1, 3, 0, 2]",
            "wrong:",
        ),
        (
            "queens 4",
            "Variables: [1, 2, 3, 4]\n",
            "Solution: {a: 2, b: 4, c: 1, d: 3}",
            "unreadable:",
        ),
        (
            "queens 4",
            &"row 3 col 1\nrow 3 col 3\nrow 3 col 0\nrow 3 col 2\n".repeat(2),
            "",
            "unreadable:",
        ),
        (
            "queens 4",
            "Solution 1 after exploring 5 nodes: [0, 3, 1]\n",
            "Solution 2 after exploring 9 nodes: [1, 3, 0, 2]",
            "wrong:",
        ),
        (
            "permutations 1 3 2",
            "path: [1]\npath: [1, 3]\npath: [1, 3, 2]\n",
            "Solution: [1, 3, 2]",
            "correct:",
        ),
        (
            "queens 4",
            "Row 0:\n[1, -1, -1, -1]\nRow 1:\n[1, 3, -1, -1]\n",
            "[1, 3, 0, 2]",
            "unreadable:",
        ),
        (
            "queens 4",
            "Solution 1:\n(0, 1)\n(1, 3)\n(2, 2)\n(3, 0)\n",
            "Best: 1 3 0 2",
            "unreadable:",
        ),
        ("queens 4", "row 3 col 1\nrow 3 col 3\nrow 3 col 0\n", "row 3 col 2", "wrong:"),
        ("queens 4", "Solution 1\n[0, 1, 2, 3]\n", "All solutions: [[1, 3, 0, 2]]", "wrong:"),
        ("queens 4", "[0]\n[0, 3, 1]\n[1, 3, 0]\n", "[1, 3, 0, 2]", "unreadable:"),
        (sums, "[2]\n[2, 2]\n[2, 2, 2]\n", "Combinations:\n2 2 3", "unreadable:"),
        (sums, "[2]\n[2, 2]\n[2, 2, 2]\n", "Combinations:\n2 2 2", "wrong:"),
        (sums, "", "[[2], [2, 2], [2, 2, 2], [2, 2, 3]]", "wrong:"),
    ] {
        let text = format!("{trace}{ending}");
        assert_says(&check(line, false, &text), verdict, &text);
    }
}

#[test]
fn each_square_may_have_brackets() {
    assert_judged_by_the_answer(
        "queens 4",
        false,
        ["[ ][X][ ][ ]", "[X][ ][ ][ ]"],
        &["@\n[ ][ ][ ][X]\n[X][ ][ ][ ]\n[ ][ ][X][ ]"],
    );
    assert_judged_by_the_answer(
        "queens 4",
        false,
        ["[__][Q_][__][__]", "[Q_][__][__][__]"],
        &["@\n[__][__][__][Q_]\n[Q_][__][__][__]\n[__][__][Q_][__]"],
    );
    assert_judged_by_the_answer(
        "knight 3x4",
        false,
        ["[ 1] [ 4] [ 7] [10]", "[ 1] [ 7] [ 4] [10]"],
        &["@\n[12] [ 9] [ 2] [ 5]\n[ 3] [ 6] [11] [ 8]"],
    );
}

#[test]
fn only_a_list_of_squares_may_be_turned() {
    let maze = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&maze, "S..\n##.\n..E").unwrap();
    for (text, verdict) in [
        ("DDRR", "wrong:"),
        ("1 0 0\n2 0 0\n3 4 5", "wrong:"),
        ("(0,0) (1,0) (2,0) (2,1) (2,2)", "unreadable:"),
    ] {
        assert_says(
            &check(&format!("maze '{}'", maze.path().display()), false, text),
            verdict,
            text,
        );
    }
}

#[test]
fn a_flaw_of_shape_alone_is_no_verdict() {
    for (line, text, verdict) in [
        ("queens 4", ".Q..\n...Q\nQ...", "unreadable:"),
        ("queens 4", ".Q..\n...Q\nQ...\n\nQ...\nQ...\nQ...\nQ...", "wrong:"),
        ("queens 4", "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0", "unreadable:"),
        (SUDOKU, "1234\n3412", "unreadable:"),
        (SUDOKU, "  1 2 3 4\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1", "unreadable:"),
        (SUDOKU, "  1 2 3 4\n1 2 3 4\n3 1 1 2\n2 1 4 3\n4 3 2 1", "wrong:"),
        ("word-search AB/DC --word ABC", "Found at (0, 0)", "unreadable:"),
        ("color", "0 1 2", "unreadable:"),
        ("queens 5", ".Q..\n...Q\nQ...\n..Q.\n\n[0, 2, 4, 1, 3]", "correct:"),
        (
            "queens 4",
            &"+ . Q . . +\n+ . . . Q +\n+ Q . . . +\n+ . . Q . +\n\n".repeat(3),
            "unreadable:",
        ),
        ("queens 8", ".Q..\n...Q\nQ...\n..Q.", "wrong:"),
        ("queens 6", &"[0, 2, 4, 6, 1, 3, 5]\n".repeat(4), "unreadable:"),
        ("knight 3x4", "Starting at (0, 0)\n1 4 7 10\n12 9 2 5\n3 6 11 8", "correct:"),
        ("knight 3x4", "Seed: 1234\n1 4 7 10\n12 9 2 5\n3 6 11 8\nCalls: 8815", "correct:"),
        ("knight 3x4", "N = 12\n1 4 7 10\n12 9 2 5\n3 6 11 8", "correct:"),
        ("knight 3x4", "1 4 7 10\n12 9 2 5\n3 6 11 8\nElapsed: 0.1 s\nCalls: 815", "correct:"),
        ("queens 4", &"Queen 1 placed at b1\n".repeat(4), "unreadable:"),
        ("queens 4", "[0, 2, 4, 1, 3]", "unreadable:"),
        ("queens 4", "n=1 -> 1 ways\nn=2 -> 0 ways\nn=3 -> 0 ways\nn=4 -> 2 ways", "unreadable:"),
    ] {
        assert_says(&check(line, false, text), verdict, text);
    }
}

#[test]
fn a_trace_may_go_straight_to_its_answer() {
    let trace = "[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]";
    assert_says(&check("queens 4", false, trace), "unreadable:", trace);
    for text in ["[2, 0, 3]\n[1, 3, 0, 2]", "Solution: [1, 3, 0]\nSolution: [1, 3, 0, 2]"] {
        assert_says(&check("queens 4", false, text), "wrong:", text);
    }
}
