use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;

use crate::input::graph::read_graph;
use crate::input::graph::tests::{read, summary};
use crate::input::tests::{assert_refused, notes_on, seeded};

#[test]
fn a_matrix_between_names_may_be_marked_by_hand() {
    for text in [
        ",A,B,C,D\nA,,x,x,\nB,x,,,\nC,x,,,\nD,,,,",
        "Exam,A,B,C,D\nA,30,3,1,0\nB,3,25,0,0\nC,1,0,12,0\nD,0,0,0,9",
        "Exam,A,B,C,D\nA,-,x,x,\nB,,-,,\nC,,,-,\nD,,,,-",
        "Exam;A;B;C;D\nA;;X;X;\nB;;;;\nC;;;;\nD;;;;",
        "\tA\tB\tC\tD\nA\t-\t1,5\t2\t\nB\t1,5\t-\t\t\nC\t2\t\t-\t\nD\t\t\t\t-",
        "  A B C D\nA - x x -\nB x - - -\nC x - - -\nD - - - -",
        ",A,B,C,D\na,0,1,1,0\nb,1,0,0,0\nc,1,0,0,0\nd,0,0,0,0",
        ",A,B,C,D\nA,NO,YES,YES,NO\nB,YES,NO,NO,NO\nC,YES,NO,NO,NO\nD,NO,NO,NO,NO",
    ] {
        assert_eq!(read(text).unwrap(), "A,B,C,D: A-B,A-C", "{text}");
    }
    assert_refused(read, &[(",A,B\nA,,maybe\nB,x,", "line 2: found \"maybe\" in a matrix")]);
}

#[test]
fn a_mark_on_the_diagonal_of_a_matrix_is_no_edge() {
    let matrices = [
        "@ 1 1 0\n1 @ 1 0\n1 1 @ 1\n0 0 1 @",
        "@ 4 4 0\n4 @ 3 0\n4 3 @ 5\n0 0 5 @",
        "@ 4 7 -\n4 @ 3 -\n7 3 @ 5\n- - 5 @",
        "@ 4 7 Inf\n4 @ 3 Inf\n7 3 @ 5\nInf Inf 5 @",
        "@ 1 1 NA\n1 @ 1 NA\n1 1 @ 1\nNA NA 1 @",
        "@ 4 7 ∞\n4 @ 3 ∞\n7 3 @ 5\n∞ ∞ 5 @",
    ];
    let marks = [
        ("-", " "),
        ("-", ","),
        ("x", "\t"),
        ("∞", " "),
        ("NaN", ";"),
        ("NA", " "),
        (".", ","),
        ("0", " "),
        ("", ","),
    ];
    for (matrix, (mark, gap)) in matrices.iter().flat_map(|rows| marks.map(|mark| (rows, mark))) {
        for (above, graph) in [
            ("", "0,1,2,3: 0-1,0-2,1-2,2-3"),
            ("4\n", "0,1,2,3: 0-1,0-2,1-2,2-3"),
            ("Distances\n", "0,1,2,3: 0-1,0-2,1-2,2-3"),
            ("A B C D\n", "A,B,C,D: A-B,A-C,B-C,C-D"),
        ] {
            let text = format!("{above}{matrix}").replace(' ', gap).replace('@', mark);
            assert_eq!(read(&text).unwrap(), graph, "{text}");
        }
    }
}

#[test]
fn numbers_around_a_marked_corner_are_names_or_entries() {
    for (text, graph, note) in [
        (",1,2,3\n1,,1,0\n2,1,,1\n3,0,1,", "1,2,3: 1-2,2-3", ""),
        ("- 10 20 30\n10 - 1 0\n20 1 - 1\n30 0 1 -", "10,20,30: 10-20,20-30", "for the names"),
        (
            ",101,205,150\n101,,5,\n205,5,,8\n150,,8,",
            "101,150,205: 101-205,150-205",
            "for the names",
        ),
        ("101 0 1 1\n105 1 0 0\n150 1 0 0", "101,105,150: 101-105,101-150", "for the first row"),
        ("Node,x,y\nx,,x\ny,x,", "x,y: x-y", ""),
        ("City\t\tA\tB\tC\nA\t0\nB\t5\t0\nC\t4\t7\t0", "A,B,C: A-B,A-C,B-C", "for the names"),
        ("City\t\tA\tB\tC\nA\t\t5\t2\nB\t\t\t7\nC", "A,B,C: A-B,A-C,B-C", "for the names"),
        (",x,y\nx,,1\ny,1,", "x,y: x-y", ""),
        ("A,B,C\n,10,15\n10,,35\n15,35,", "A,B,C: A-B,A-C,B-C", "for the names"),
        ("-;4,5;7\n4,5;-;3\n7;3;-", "0,1,2: 0-1,0-2,1-2", "for the first row"),
        ("A,B,C,D\n,1,1,\n1,,1,\n1,1,,\n,,,", "A,B,C,D: A-B,A-C,B-C", "for the names"),
        (",1,2,3,\n1,,1,0,\n2,1,,1,\n3,0,1,,\n,,,,", "1,2,3: 1-2,2-3", ""),
        (",,,,\n,,1,2,3\n,1,,1,0\n,2,1,,1\n,3,0,1,", "1,2,3: 1-2,2-3", ""),
        ("A,B,C,\n,1,1,\n1,,0,\n1,0,,\n,,,", "A,B,C: A-B,A-C", "for the names"),
        ("A,B,C\nx,x,\nx,x,x\n,x,x", "A,B,C: A-B,B-C", "for the names"),
        ("x 4 x\n4 x 3\nx 3 x", "0,1,2: 0-1,1-2", "for the first row"),
        ("0 2 3\n2 0 ∞\n3 ∞ 0", "0,1,2: 0-1,0-2", "for the first row"),
        ("- 1 2 3\n0 - 1 0\n1 1 - 1\n2 0 1 -", "1,2,3: 1-2,2-3", "for the names"),
        (",1,2,3\n0,,1,0\n1,1,,1\n2,0,1,", "1,2,3: 1-2,2-3", "for the names"),
        ("\t1\t\t1\n1\t\t\t\n\t\t\t\n1\t\t\t", "0,1,2,3: 0-1,0-3", "for the first row"),
        (",1,1,\n1,,1,1\n1,1,,\n,1,,", "0,1,2,3: 0-1,0-2,1-2,1-3", "for the first row"),
        ("0 4 ∞ ∞\n9 0 3 ∞\n∞ ∞ 0 ∞\n∞ ∞ 2 0", "0,1,2,3: 0-1,1-2,2-3", "for the first row"),
        (",X,Y,N\nX,,1,0\nY,1,,1\nN,0,1,", "X,Y,N: X-Y,Y-N", ""),
        ("∞ 9 4\n7 ∞ ∞\n5 ∞ ∞", "0,1,2: 0-1,0-2", "for the first row"),
        ("x,1,2,3\n1,x,x,\n2,x,x,x\n3,,x,x", "1,2,3: 1-2,2-3", ""),
        (",A,B,C\n,-,8,2\n,8,-,0\n,2,0,-", "A,B,C: A-B,A-C", "for the names"),
        ("A,B,C\n-,yes,no\nyes,-,yes\nno,yes,-", "A,B,C: A-B,B-C", "for the names"),
        (",7,8\n7,,1\n8,1,", "7,8: 7-8", "for the names"),
        (",4,7,\n,,3,\n,,,5\n,,,", "0,1,2,3: 0-1,0-2,1-2,2-3", "for the first row"),
        ("A,B,C,D\n0,,,\n4,0,,\n7,3,0,\n,,5,0", "A,B,C,D: A-B,A-C,B-C,C-D", "for the names"),
        (",,,\n4,,,\n7,3,,\n,,5,", "0,1,2,3: 0-1,0-2,1-2,2-3", "for the first row"),
        ("0,4,\n4,0,3\n,3,0", "0,1,2: 0-1,1-2", "for the first row"),
        ("- 1 2 3\n1 - 5 0\n2 5 - 8\n3 0 8 -", "1,2,3: 1-2,2-3", "for the names"),
        (",10,20,30\n10,,5,\n20,5,,8\n30,,8,", "10,20,30: 10-20,20-30", "for the names"),
        ("- 4 7\n4 - 3\n7 3 -", "0,1,2: 0-1,0-2,1-2", "for the first row"),
        ("- 0 1\n0 - 1\n1 1 -", "0,1,2: 0-2,1-2", "for the first row"),
        ("- 1 1\n1 - 0\n1 0 -", "0,1,2: 0-1,0-2", "for the first row"),
        ("A B C\n- 5 3\n5 - 1\n3 1 -", "A,B,C: A-B,A-C,B-C", "for the names"),
        ("town 4 7\n4 - 3\n7 3 -", "4,7: 4-7", ""),
    ] {
        assert_eq!(read(text).unwrap(), graph, "{text}");
        let notes = notes_on(text, read_graph);
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text}\n{notes}");
    }
}

#[test]
fn a_list_that_happens_to_be_square_is_no_matrix() {
    for (text, graph) in [
        ("a,b,4\nb,c,5\nc,a,2\n,,\n,,\n,,", "a,b,c: a-b,a-c,b-c"),
        (
            "Edges,,,,,\n,,,,,\n,,,,,\n1,2,,,,\n2,3,,,,\n3,4,,,,\n4,1,,,,",
            "1,2,3,4: 1-2,1-4,2-3,3-4",
        ),
        (",0,1,,\n,0,2,,\n,0,3,,\n,1,2,,\n,,,,\n,,,,", "0,1,2,3: 0-1,0-2,0-3,1-2"),
        (",x,y,,\n,y,z,,\n,z,x,,\n,,,,\n,,,,", "x,y,z: x-y,x-z,y-z"),
        ("a;b;w\n0;1;2,5\n2;0;3,5\n1;2;0", "0,1,2: 0-1,0-2,1-2"),
        (",source,target\n0,1,2\n1,1,3\n2,3,4", "1,2,3,4: 1-2,1-3,3-4"),
        ("id,u,v\n1,2,3\n2,2,4\n3,4,5", "2,3,4,5: 2-3,2-4,4-5"),
        ("source,target,weight\n1,2,2\n2,1,3\n2,3,1", "1,2,3: 1-2,2-3"),
        ("x,y,z\ny,x,\nz,x,", "x,y,z: x-y,x-z"),
        ("w;x;y;z\nx;y;;\ny;z;;\nz;;;", "w,x,y,z: w-x,w-y,w-z,x-y,y-z"),
        ("A,B,C,D\nB,-,-,-\nC,-,-,-\nD,-,-,-", "A,B,C,D: A-B,A-C,A-D"),
        ("1: 2 3 4\n2: 1 3 4\n3: 1 2 4\n4: 1 2 3", "1,2,3,4: 1-2,1-3,1-4,2-3,2-4,3-4"),
        (",A,B\n,A,C\n,B,C\n,B,D\n,C,D", "A,B,C,D: A-B,A-C,B-C,B-D,C-D"),
        ("0: 1 2 3\n1: 0 2 3\n2: 0 1\n3: 0 1", "0,1,2,3: 0-1,0-2,0-3,1-2,1-3"),
        ("u;w;x;z\nv;w;y;\nw;x;;\nx;;;\ny;z;;\nz;;;", "u,v,w,x,y,z: u-w,u-x,u-z,v-w,v-y,w-x,y-z"),
        ("A : B C D\nB : A C D\nC : A B D\nD : A B C", "A,B,C,D: A-B,A-C,A-D,B-C,B-D,C-D"),
        ("1 : 2 3 4\n2 : 1 3 4\n3 : 1 2 4\n4 : 1 2 3", "1,2,3,4: 1-2,1-3,1-4,2-3,2-4,3-4"),
        ("id,source,target,weight\n1,1,2,5\n2,3,1,4\n3,2,3,1", "1,2,3: 1-2,1-3,2-3"),
        (",source,target,weight\n0,4,3,2\n1,4,2,1\n2,1,4,1\n3,0,2,4", "0,1,2,3,4: 0-2,1-4,2-4,3-4"),
        ("source,target,capacity,cost\n1,2,1,1\n2,1,1,1\n2,3,1,1\n3,2,1,1", "1,2,3: 1-2,2-3"),
        ("from,to,weight\n0,1,1\n1,0,1\n0,1,1", "0,1: 0-1"),
        ("v,w,x,y\nw,,,\nx,y,,\ny,,,", "v,w,x,y: v-w,v-x,v-y,x-y"),
        ("1\t\t2\t3\n2\t\t1\t3\n3\t\t1\t2", "1,2,3: 1-2,1-3,2-3"),
        ("1,,2,3,4\n2,,1,4\n3,,1\n4,,1,2", "1,2,3,4: 1-2,1-3,1-4,2-4"),
        ("1,,2,3,4\n2,,1,3,4\n3,,1,2,4\n4,,1,2,3", "1,2,3,4: 1-2,1-3,1-4,2-3,2-4,3-4"),
        ("1:\t\t2\t3\t4\n2:\t\t1\t4\n3:\t\t1\n4:\t\t1\t2", "1,2,3,4: 1-2,1-3,1-4,2-4"),
        ("0 1\n2 0", "0,1,2: 0-1,0-2"),
        ("[[0, 1], [2, 0]]", "0,1,2: 0-1,0-2"),
        ("from,to,weight\n0,1,4\n2,0,\n1,2,0", "0,1,2: 0-1,0-2,1-2"),
    ] {
        assert_eq!(read(text).unwrap(), graph, "{text}");
    }
}

#[test]
fn a_slip_in_a_matrix_is_named() {
    assert_refused(
        read,
        &[
            ("?,1,1,0\n1,0,1,0\n1,1,0,1\n0,0,1,0", "line 1: found \"?\" in a matrix"),
            (
                ",B,A,C\nA,1,0,1\nB,0,1,0\nC,0,1,0",
                "line 1: found \"B\" above this matrix and \"A\"",
            ),
            (",A,B,C\nB,x,,\nC,,x,\nD,x,,x", "line 1: found \"A\" above this matrix and \"B\""),
            (",2,1,3\n1,1,0,0\n2,0,1,1\n3,1,0,0", "found \"2\" above this matrix and \"1\""),
            ("A A C\n0 1 1\n1 0 0\n1 0 0", "two vertices of this matrix have one name"),
            ("- 1 1 0\n1 - 1 0\n1 1 - l\n0 0 1 -", "line 3: found \"l\" in a matrix"),
            ("0 1 l 0\n1 0 1 0\n1 1 0 1\n0 0 1 0", "line 1: found \"l\" in a matrix"),
            ("0 1 1 0\n1 0 1 0\n1 1 O 1\n0 0 1 0", "line 3: found \"O\" in a matrix"),
        ],
    );
}

#[test]
fn a_matrix_that_is_plain_or_between_names_needs_no_note() {
    for (text, graph) in [
        ("FALSE,FALSE,TRUE\nFALSE,FALSE,TRUE\nTRUE,TRUE,FALSE", "0,1,2: 0-2,1-2"),
        ("Exam,A,B,C\nA,-,x,x\nB,,-,x\nC,,,-", "A,B,C: A-B,A-C,B-C"),
        ("#,A,B,C\nA,0,1,1\nB,1,0,0\nC,1,0,0", "A,B,C: A-B,A-C"),
        ("A: 0 1 1\nB: 1 0 0\nC: 1 0 0", "A,B,C: A-B,A-C"),
        ("(0, 1, 1),\n(1, 0, 0),\n(1, 0, 0)", "0,1,2: 0-1,0-2"),
        (",A,B\nA,,\nB,,", "A,B: "),
        ("2024,,\n0,1,1\n1,0,0\n1,0,0", "0,1,2: 0-1,0-2"),
        (",0,1\n0,0,1\n1,1,0", "0,1: 0-1"),
        (",,,,0,1,1\n,,,,1,0,0\n,,,,1,0,0", "0,1,2: 0-1,0-2"),
        ("0\t1\t1\n\t1\t0\t0\n\t1\t0\t0", "0,1,2: 0-1,0-2"),
        (
            "WA\t\t0\t1\t1\nQueensland\t1\t0\t0\nNT\t\t1\t0\t0",
            "WA,Queensland,NT: WA-Queensland,WA-NT",
        ),
        ("\t\tA\tB\tC\nA\t0\nB\t1\t0\nC\t1\t0\t0", "A,B,C: A-B,A-C"),
        ("\t\tA\tB\tC\nA\t\tx\tx\nB\tx\nC\tx", "A,B,C: A-B,A-C"),
        ("0 4 7\n4 0 3\n7 3 0", "0,1,2: 0-1,0-2,1-2"),
        ("0 1\n1 0", "0,1: 0-1"),
    ] {
        assert_eq!(read(text).unwrap(), graph, "{text}");
        assert_eq!(notes_on(text, read_graph), "", "{text}");
    }
}

#[test]
fn any_other_matrix_is_read_with_a_note() {
    for (text, graph) in [
        (",4,7,\n,,,3\n,,,5\n,,,", "0,1,2,3: 0-1,0-2,1-3,2-3"),
        ("0,,1\n1,0,\n,1,0", "0,1,2: 0-1,0-2,1-2"),
        (",,,\nx,,,\nx,,,\nx,,,", "0,1,2,3: 0-1,0-2,0-3"),
        ("0,0,0\n0,0,0\n39,6,0", "0,1,2: 0-2,1-2"),
        ("0 5 0 0\n0 0 3 0\n0 0 0 2\n7 0 0 0", "0,1,2,3: 0-1,0-3,1-2,2-3"),
        ("A,B,C,D,\n,,1,,\n,,1,,\n,,,1,\n,,,,\n,,,,", "A,B,C,D: A-C,B-C,C-D"),
        (",1,1,0\n1,0,1,0\n1,1,0,1\n0,0,1,0", "0,1,2,3: 0-1,0-2,1-2,2-3"),
        ("n/a,1,1,0\n1,0,1,0\n1,1,0,1\n0,0,1,0", "0,1,2,3: 0-1,0-2,1-2,2-3"),
        ("A,B,C\n---,---,---\n0,1,1\n,,\n1,0,0\n1,0,0", "A,B,C: A-B,A-C"),
        ("A B C\n- - -\n0 1 1;\n1 0 0;\n1 0 0;", "A,B,C: A-B,A-C"),
        ("start,end,mid\n0,0,1\n0,0,1\n1,1,0", "start,end,mid: start-mid,end-mid"),
        ("[[0 5 6]\n [0 0 2]\n [0 0 0]]", "0,1,2: 0-1,0-2,1-2"),
        ("A\t\tB\t\tC\n0\t\t4\t\t7\n4\t\t0\t\t0\n7\t\t0\t\t0", "A,B,C: A-B,A-C"),
        ("Origin destination distances\nA B C\n0 5 2\n5 0 3\n2 3 0", "A,B,C: A-B,A-C,B-C"),
        ("Adjacency matrix:\n0 2.5\n2.5 0", "0,1: 0-1"),
        ("Node,A,B\nA,0,5\nB,7,0", "A,B: A-B"),
        ("Node,1,2,3\n1,0,5,4\n2,6,0,7\n3,8,9,0", "1,2,3: 1-2,1-3,2-3"),
    ] {
        assert_eq!(read(text).unwrap(), graph, "{text}");
        assert!(notes_on(text, read_graph).contains("a matrix of"), "{text}");
    }
}

#[test]
fn each_doubt_about_a_matrix_is_noted() {
    for (text, note) in [
        ("0 1 2\n0 1 1\n1 0 1\n1 1 0", "line 1: took this line for the names above a matrix of 3"),
        ("0 1 2 3\n1 0 1 1\n2 1 0 0\n3 1 0 0", "for the first row of a matrix of 4"),
        ("0 21 25 23\n21 0 7 2\n25 7 0 0\n23 2 0 0", "for the first row of a matrix of 4"),
        ("Roads from source to target\n0 5 2\n5 0 3\n2 3 0", "for a title above"),
        ("Graph on vertices A, B and C\nA 0 1 1\nB 1 0 0\nC 1 0 0", "for a title above"),
        ("Node,,1,2,3\n1,,,1,1\n2,,1,,\n3,,1,,", "a matrix of"),
        ("v\t\tw\tx\nw\t\tx\nx", "for the names above"),
        (",,1,2,3\n1,,,5,2\n2,,,,5\n3", "took this line to join"),
        ("Map of UK\n0 1 1\n1 0 0\n1 0 0", "for the names above"),
        (",Art,Law,PE\nAnn,0,1,1\nBob,1,0,0\nCy,1,1,0", "for a title above"),
        ("0: 0 1 1\n1: 1 0 0\n2: 1 0 0", "for the first row of a matrix of 3"),
        (",1,,\n1,,1,\n,1,,\n,,,", "for the first row of a matrix of 3"),
        (",,,,\n,,,,\n,1,,,\n1,,1,,\n,1,,,", "for the first row of a matrix of 3"),
        ("0 1 4\n2 0 3\n1 2 0", "if this is no matrix"),
        ("0 5\n5 0", "a matrix of 2 vertices; if this is no matrix"),
        ("1 0\n0 1", "a matrix of 2 vertices; if this is no matrix"),
        ("[[0, 5], [5, 0]]", "a matrix of 2 vertices; if this is no matrix"),
        (",,,,\n,,7,,9\n,,,7,", "for the first row of a matrix of 3"),
        (",,,4,,,\n,,,,,9,\n,,,,,,\n,,,,,,\n,,,,,,\n,,,,,,", "for the first row of a matrix of 4"),
        ("0,1,4\n2,0,\n1,2,0", "line 1: took this line to start a list"),
        ("Roads of Kent\n0 1 1\n1 0 0\n1 0 0", "for the names above"),
        ("A B C D\n0 1 1\n1 0 0\n1 0 0", "for a title above"),
        ("A B C\n0 4 999\n4 0 3\n999 3 0", "line 2: took \"999\" for the weight"),
        ("[[0, 4, -1], [4, 0, 3], [-1, 3, 0]]", "took \"-1\" for the weight"),
        ("A B C\nx 4 x\n4 x 3\nx 3 x", "took \"x\" for no edge"),
        (",A,B,Sum\nA,0,1,1\nB,1,0,1\nSum,1,1,2", "took \"Sum\" for a vertex"),
    ] {
        let notes = notes_on(text, read_graph);
        assert!(notes.contains(note), "{text}\n{notes}");
    }
}

/// How one person would write a matrix down.
#[derive(Clone, Debug)]
struct Style {
    names: [&'static str; 6],
    /// Whether the names stand above, and whether also beside.
    sides: (bool, bool),
    /// Whether the upper triangle is filled in, and whether the lower.
    halves: (bool, bool),
    has_weights: bool,
    diagonal: &'static str,
    no_edge: &'static str,
    corner: &'static str,
    /// Empty rows and columns before it, and after it.
    padding: (usize, usize),
}

fn styles() -> impl Strategy<Value = Style> {
    let names = vec![
        ["A", "B", "C", "D", "E", "F"],
        ["1", "2", "3", "4", "5", "6"],
        ["101", "105", "150", "210", "212", "300"],
    ];
    let marks = || select(vec!["", "", "0", "0", "-", "∞", "NA"]);
    let sides = select(vec![(false, false), (true, false), (true, true)]);
    let halves = select(vec![(true, true), (true, true), (true, false), (false, true)]);
    (
        select(names),
        sides,
        halves,
        any::<bool>(),
        marks(),
        marks(),
        marks(),
        (0..2_usize, 0..2_usize),
    )
        .prop_map(|(names, sides, halves, has_weights, diagonal, no_edge, corner, padding)| {
            Style {
                names: if sides.0 { names } else { ["0", "1", "2", "3", "4", "5"] },
                sides,
                halves,
                has_weights,
                diagonal,
                no_edge,
                corner,
                padding,
            }
        })
}

fn written(side: usize, edges: &BTreeSet<(usize, usize)>, style: &Style) -> String {
    let entry = |a: usize, b: usize| {
        let is_filled = if a < b { style.halves.0 } else { style.halves.1 };
        match (is_filled && edges.contains(&(a.min(b), a.max(b))), style.has_weights) {
            (true, true) => ["4", "7", "2", "15", "1"][(a + b) % 5],
            (true, false) => "1",
            _ if a == b => style.diagonal,
            _ => style.no_edge,
        }
    };
    let label = |name| style.sides.1.then_some(name).into_iter();
    let heading = Vec::from_iter(label(style.corner).chain(style.names.into_iter().take(side)));
    let (before, after) = (vec![""; style.padding.0], vec![""; style.padding.1]);
    let mut rows = vec![vec![""; heading.len()]; before.len()];
    let below = vec![vec![""; heading.len()]; after.len()];
    rows.extend(style.sides.0.then_some(heading));
    rows.extend(
        (0..side).map(|a| label(style.names[a]).chain((0..side).map(|b| entry(a, b))).collect()),
    );
    rows.extend(below);
    rows.iter().map(|row| [&before[..], row, &after].concat().join(",") + "\n").collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_matrix_is_read_rightly_or_not_in_silence(
        side in 3..=6_usize,
        pairs in proptest::collection::vec((0..6_usize, 0..6_usize), 0..20),
        style in styles(),
    ) {
        let pairs = pairs.into_iter().chain([(0, 1), (1, 2)]);
        let edges = BTreeSet::from_iter(pairs.filter(|&(a, b)| a < b && b < side));
        let text = written(side, &edges, &style);
        let graph = read(&text).map_err(|error| error.to_string());
        let is_right = graph == Ok(summary(&style.names[..side], edges.into_iter()));
        // Words leave no doubt.
        let may_doubt = style.names[0] != "A";
        let is_told = || graph.is_err() || notes_on(&text, read_graph).contains("note");
        prop_assert!(is_right || may_doubt && is_told(), "\n{}gave {:?}", text, graph);
    }
}
