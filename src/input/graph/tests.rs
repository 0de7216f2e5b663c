use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::input::tests::{assert_refused, notes_on, seeded};

/// The vertices in order, then each edge once.
pub(super) fn read(text: &str) -> Result<String> {
    let graph = read_graph(&Source::new("f", text))?;
    let vertices = 0..graph.vertex_count();
    let names: Vec<_> = vertices.clone().map(|vertex| graph.name(vertex)).collect();
    let edges =
        vertices.flat_map(|a| graph.neighbours(a).filter(move |&b| a < b).map(move |b| (a, b)));
    Ok(summary(&names, edges))
}

pub(super) fn summary(names: &[&str], edges: impl Iterator<Item = (usize, usize)>) -> String {
    let edges: Vec<_> = edges.map(|(a, b)| format!("{}-{}", names[a], names[b])).collect();
    format!("{}: {}", names.join(","), edges.join(","))
}

const NUMBERS: [&str; 12] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"];
const PLACES: [&str; 12] =
    ["WA", "NT", "Q", "Zürich", "c", "e", "p", "graphs", "n1", "n2", "東京", "T"];

/// A path through all vertices, so that any list of edges mentions them in order, and some chords.
fn edges() -> impl Strategy<Value = Vec<(usize, usize)>> {
    proptest::collection::btree_set((0..12_usize, 0..12_usize), 3..30).prop_map(|chords| {
        (0..11).map(|a| (a, a + 1)).chain(chords.into_iter().filter(|(a, b)| a + 1 < *b)).collect()
    })
}

fn spellings(names: [&str; 12], edges: &[(usize, usize)]) -> Vec<String> {
    let each_edge = |pattern: &str| {
        edges
            .iter()
            .map(|&(a, b)| pattern.replace('<', names[a]).replace('@', names[b]))
            .collect::<String>()
    };
    let is_edge = |a: usize, b: usize| edges.contains(&(a.min(b), a.max(b)));
    let each_vertex = |pattern: &str, gap: &str| {
        let neighbours = |a: usize| {
            (0..12).filter(|&b| is_edge(a, b)).map(|b| names[b]).collect::<Vec<_>>().join(gap)
        };
        (0..12)
            .map(|a| pattern.replace('<', names[a]).replace('@', &neighbours(a)))
            .collect::<String>()
    };
    let matrix = |pattern: &str, gap: &str| {
        let row = |a: usize| {
            (0..12).map(|b| if is_edge(a, b) { "1" } else { "0" }).collect::<Vec<_>>().join(gap)
        };
        (0..12).map(|a| pattern.replace('<', names[a]).replace('@', &row(a))).collect::<String>()
    };
    let mut texts: Vec<_> = [
        "< @\n",
        "<,@\r\n",
        "<;@\n",
        "<|@\n",
        "| < | @ |\n",
        "<\t@\n",
        "< @ 2.5\n",
        "<-@\n",
        "< -- @\n",
        "< -> @\n",
        "(<, @)\n",
        "\"<\",\"@\"\n",
        "< @ {'weight': 4}\n",
        "< @,\n",
        "<, @.\n",
        "< - @;\n",
        "< – @\n",
        "< --- @\n",
        "< --5-- @\n",
        "< -2.5-> @\n",
        "<-@ 35\n",
        "< -- @ 35\n",
        "< -> @(3km)\n",
        "< - @: 35\n",
    ]
    .map(each_edge)
    .into();
    texts.extend([
        format!("# a map\nSource,Target,Weight\n{}", each_edge("<,@,1\n")),
        format!("A small map of ours\n\n{}", each_edge("< @ # road\n")),
        format!(
            "/* x */ strict graph \"G\" {{ node [label=\"]\"]; rankdir=LR\n{}}}",
            each_edge("< -- \"@\" [color=red]\n")
        ),
        format!("My map, 2024\nedges = [{}]", each_edge("('<', '@'), ")),
        format!("import os\ndef main():\n\tedges = [ {} ]", each_edge("('<', '@'), ")),
        format!("n = 12\nedges = [  # roads\n{}]", each_edge("('<', '@'),\n")),
        format!("Edges:\n[{}]", each_edge("['<', '@'],\n")),
        format!("Edges:\n{}", each_edge("[<, @]\n")),
        format!("edges = [{}]", each_edge("('<', '@'), ")),
        format!(
            "{{\"nodes\": [], \"links\": [{}]}}",
            each_edge("{\"source\": \"<\", \"target\": \"@\"},")
        ),
        each_vertex("<: @\n", " "),
        each_vertex("<: @.\n", ", "),
        format!("Country: Neighbours\n{}", each_vertex("<: @\n", ", ")),
        format!("node neighbors\n{}", each_vertex("< @\n", " ")),
        format!("target,source\n{}", each_edge("<,@\n")),
        format!("| from | to |\n|:--|--:|\n{}", each_edge("| < | @ |\n")),
        format!("| | {} |\n|---|\n{}", names.join(" | "), matrix("| < | @ |\n", " | ")),
        format!("Team A;Team B\n{}", each_edge("<;@\n")),
        format!("here,there,km\n{}", each_edge("<,@,7\n")),
        format!("to_id,fromNodeId\n{0}to_id,fromNodeId\n{0}", each_edge("<,@\n")),
        each_vertex("<: [@]\n", ", "),
        each_vertex("<: @ 35\n", " 35, "),
        each_vertex("<: @(35)\n", "(35) "),
        format!("12 {}\n{}", edges.len(), each_edge("<,@\n")),
        each_vertex("< @\n", " "),
        format!("graph = {{\n{}}}", each_vertex("  '<': ['@'],\n", "', '")),
        format!(",{}\n{}", names.join(","), matrix("<,@\n", ",")),
        format!("   {}\n{}", names.join(" "), matrix("< @\n", " ")),
        format!("{}\n{}", names.join(" "), matrix("@\n", " ")),
    ]);
    if names == NUMBERS {
        texts.extend([
            format!("c made up\np edge 12 {}\n{}", edges.len(), each_edge("e < @\n")),
            format!("12 {}\n{}", edges.len(), each_edge("< @\n")),
            format!("12\n{}\n{}", edges.len(), each_edge("< @\n")),
            format!("12\n{}", each_edge("@ <\n")),
            format!("u v\n{}", each_edge("@ <\n")),
            format!(
                "%%MatrixMarket matrix coordinate pattern\n12 12 {}\n{}",
                edges.len(),
                each_edge("@ <\n")
            ),
            format!("[{}]", each_vertex("[@],", ",")),
            matrix("@\n", ""),
            matrix("@\n", " ").replace('1', "7.5"),
            format!("12\n{}", matrix("@ \n", " ")),
            format!("int n = 12;\nint g[n][n] = {{ {} }};", matrix("{ @ },\n", ", ")),
            format!("int g[12][12] = {{{}}};", matrix("{@},\n", ", ")),
        ]);
    }
    texts
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_spelling_reads_back(edges in edges(), names in proptest::sample::select(&[NUMBERS, PLACES][..])) {
        let expected = summary(&names, BTreeSet::from_iter(edges.clone()).into_iter());
        for text in spellings(names, &edges) {
            prop_assert_eq!(read(&text).map_err(|error| error.to_string()), Ok(expected.clone()), "\n{}", text);
        }
    }
}

#[test]
fn small_graphs_read_as_meant() {
    for (text, graph) in [
        ("10 2\n2 9", "2,9,10: 2-9,2-10"),
        ("a b\nT", "a,b,T: a-b"),
        ("node1,node2\nnode3,node4", "node1,node2,node3,node4: node1-node2,node3-node4"),
        ("from,to\na;x,b\nb,c\nc,d", "a;x,b,c,d: a;x-b,b-c,c-d"),
        ("node0 node1\nnode2 node3", "node0,node1,node2,node3: node0-node1,node2-node3"),
        ("h:\na -> b", "h,a,b: a-b"),
        ("from,to\nMI,TO", "MI,TO: MI-TO"),
        ("node1,node2,km\nnode_a,node_b,3", "node_a,node_b: node_a-node_b"),
        ("M101,M102\nP1,P2", "M101,M102,P1,P2: M101-M102,P1-P2"),
        ("a,Yahoo!\nYahoo!,b!", "a,Yahoo!,b: a-Yahoo!,Yahoo!-b"),
        ("Edges:\n1. a b\n2. b c", "a,b,c: a-b,b-c"),
        ("Adjacency list:\na: b and c.\nb: a\nc: a", "a,b,c: a-b,a-c"),
        ("start end\nend x", "start,end,x: start-end,end-x"),
        ("a,Jr.\nJr.,b.\nb,D.C.", "a,Jr.,b,D.C.: a-Jr.,Jr.-b,b-D.C."),
        (
            "graph { size=\"4\" + \"5\"; -1 -- .5 [a=b; c=d][e=<<b>f</b>>] # note\n};",
            "-1,.5: -1-.5",
        ),
        ("a: b\nT:\nb: a", "a,T,b: a-b"),
        (
            "New York,New Jersey\nNew York,Vermont",
            "New York,New Jersey,Vermont: New York-New Jersey,New York-Vermont",
        ),
        ("p edge 3 1\ne 1 3", "1,2,3: 1-3"),
        ("0 1 1\n1 0 0\n1 0 0", "0,1,2: 0-1,0-2"),
        ("3 3\n011\n100\n100", "0,1,2: 0-1,0-2"),
        ("1 2 5\n2 3 7\n3 1 9", "1,2,3: 1-2,1-3,2-3"),
        ("digraph { a:n -> {b c} -> d; e }", "a,b,c,d,e: a-b,a-c,b-d,c-d"),
        ("graph { subgraph s { a, b } -- c, <d> }", "a,b,c,d: a-c,a-d,b-c,b-d"),
    ] {
        assert_eq!(read(text).unwrap(), graph, "{text}");
    }
}

#[test]
fn a_label_before_each_vertex_is_no_part_of_its_name() {
    for (text, graph) in [
        ("Vertex 0: 1\nVertex 1: 0 2\nVertex 2: 1", "0,1,2: 0-1,1-2"),
        ("Node 1 -> Hub\nNode 2 -> Hub", "Node 1,Hub,Node 2: Node 1-Hub,Hub-Node 2"),
        ("Node a -> Node b\nNode b -> Node a", "Node a,Node b: Node a-Node b"),
    ] {
        assert_eq!(read(text).unwrap(), graph, "{text}");
    }
}

#[test]
fn a_value_that_starts_like_a_number_must_be_one() {
    let dot = |value: &str| read(&format!("graph {{ a -- b [width={value}] }}"));
    for value in ["2", "-.5", "1.", "\"2cm\"", "x2"] {
        assert_eq!(dot(value).unwrap(), "a,b: a-b");
    }
    assert_refused(read, &[("graph 2x { a -- b }", "in quotes")]);
    assert_refused(
        dot,
        &[
            ("2cm", "in quotes"),
            ("1.2.3", "in quotes"),
            ("\t1e5", "in quotes"),
            ("1, 2x=3", "in quotes"),
        ],
    );
}

#[test]
fn a_self_loop_is_skipped_with_a_warning() {
    let mut warnings = Vec::new();
    let graph = Source::new("f", "a b\nb b").parse(&mut warnings, read_graph).unwrap();
    assert_eq!(graph.neighbours(1).collect::<Vec<_>>(), [0]);
    assert_eq!(
        Vec::from_iter(warnings.iter().map(ToString::to_string)),
        ["warning: f, line 2: skipped the self-loop at vertex \"b\""]
    );
}

#[test]
fn subgraphs_nest_to_any_depth() {
    let text = format!("graph {{ a -- {}b{} }}", "{".repeat(100_000), "}".repeat(100_000));
    assert_eq!(read(&text).unwrap(), "a,b: a-b");
}

#[test]
fn faults_name_their_line_and_cause() {
    assert_refused(
        read,
        &[
            ("# nothing", "found no graph"),
            ("p edge 3 3\ne 1 2\ne 2 3", "line 1: 3 edges are promised, but 2 follow"),
            ("p edge 3 1\ne 1 4", "line 2: found vertex 4"),
            ("p edge 3 2\ne 1 2\ne 2", "line 3: found \"e 2\""),
            ("p edge 100001 0", "limit of 100,000 vertices"),
            ("4 6\n1 2\n2 3\n3 4", "line 1: 6 edges are promised"),
            ("a b\nb c\nb", "line 3: found \"b\", expected the two ends"),
            ("0 1 0 1\n1 0 1 0\n0 1 0 1", "4 columns but 3 rows"),
            ("0101\n0101\n1010\n0101\n1010", "4 columns but 5 rows"),
            ("0 1 0 1\n1 0 1\n0 1 0 1\n1 0 1 0", "line 2: found 3 entries"),
            ("graph {\na -- b", "line 1: this { is never closed"),
            ("graph {\na -- }", "line 2: found \"}\", expected a vertex after"),
            ("graph { \"a -- b }", "quote is never closed"),
            ("Map of borders\nA B C\nB: C\nC: D\nD: B", "line 2: found \"A B C\""),
            ("Matrix:\nA = [0 1 1;\n1 0 0;\n1 0 0];", "line 2: expected an edge"),
            ("<graphml>", "GraphML"),
            ("Vertices: a b c\na b\nb c\nc a", "line 1: found the label"),
            (
                "graph { new-york -- boston }",
                "line 1: found \"-\", expected the end of a name; put",
            ),
            ("graph { room-1 -- hall }", "in quotes"),
            ("graph my-map\n{\na--b\n}", "in quotes"),
            ("graph G\na -- b\n}", "found \"}\" where a vertex"),
            ("graph my-map { a -- b }", "in quotes"),
            ("graph { st.ives -- b }", "in quotes"),
            ("graph {\na -- b [color=#f00]\nb -- c [style=bold] }", "line 2: # starts a comment"),
            (
                "graph {\na -- b [color=red\nb -- c [style=bold] }",
                "line 3: found \"--\", expected =",
            ),
            ("graph { a -- b [label=two words] }", "found \"]\", expected ="),
            ("graph { a -> b }", "a digraph has ->"),
            ("grahp { a -- b }", "line 1: found \"grahp\", expected graph or digraph"),
            ("diagraph G {\nrankdir=LR\na -> b\n}", "expected graph or digraph"),
            ("strict G { a -> b; b -> c }", "found \"G\", expected graph or digraph"),
            ("Our map\ngraph { a -- b }", "line 1: found \"Our\", expected graph or digraph"),
            ("a,b\n\"New\nYork\",b\nb,c", "line 2: a cell in quotes runs on to the next line"),
            ("from,to,note\na,b,\"x\ny\"\nc,,z", "line 4: found \"c z\""),
            ("graph { a -- node }", "put such a name in quotes"),
            ("graph { a -- b, }", "expected a name"),
            ("graph { a -- b [style=bold] -- c }", "found \"--\", expected a vertex"),
        ],
    );
}

#[test]
fn a_first_line_that_may_be_a_header_is_noted_either_way() {
    let notes = |text| notes_on(text, read_graph);
    assert!(notes("Borders:\na -> b").contains("line 1: took this line for a title"));
    assert!(notes("to,from\na,b").contains("line 1: took this line for a header"));
    assert!(
        notes("Kurs,Konflikt\na,b\nb,c").contains("line 1: took this line for a title or a header")
    );
    assert!(notes("u,v\nv,w\nw,x").contains("line 1: took this line for an edge"));
    assert!(notes("u,v\nA,B").contains("line 1: took this line for a header"));
    assert!(notes("Von,Nach\nUlm,Jena\nBonn,Kiel").contains("line 1: took this line to join"));
    assert_eq!(notes("a,b\nb,c\nc,d"), "");
}

#[test]
fn a_first_line_apart_from_the_rows_is_a_header_on_one_sign_of_labels() {
    let rows = "Peru,Chile\nChile,Bolivia\nBolivia,Peru";
    let plain = read(rows).unwrap();
    for header in [
        "Land,Nachbar",
        "Guest,Dislikes",
        "Country,Bordering country",
        "Thing,Courses",
        "this,that",
        "THING,OTHER",
    ] {
        assert_eq!(read(&format!("{header}\n{rows}")).unwrap(), plain, "{header}");
    }
    for edge in
        ["Haiti,Dominica", "Kansas City,Topeka", "Land,Peru", "UK,USA", "Ireland,Northern Ireland"]
    {
        assert!(read(&format!("{edge}\n{rows}")).unwrap().starts_with(edge), "{edge}");
    }
}

#[test]
fn a_line_break_in_quotes_stays_in_its_cell() {
    for text in [
        "from,to,note\na,b,\"old,\nsay \"\"c,d\"\"\n\n# no\"\nb,c,new",
        "from;to;\"cost\nin km\"\na;b;1\nb;c;2",
        "note,from,to,more\n\"x\ny\",a,b,\"z\nw\"\nv,b,c,u",
        "from,to,note\na,b,\"\nb,c,\"",
        "# {a -> b}\na b {}\nb c {'label': 'b->c'}",
        "from,to,note\na,b,\"\nx, y\"\nb,c,z",
        "a: b?\nb: c?",
        "# 5,\"\na,b\n# 6\"\nb,c",
    ] {
        assert_eq!(read(text).unwrap(), "a,b,c: a-b,b-c", "{text}");
    }
}

#[test]
fn any_title_may_stand_above_any_list() {
    let titles = [
        "Roads",
        "Graph 1",
        "My graph",
        "Edges:",
        "Homework 3: colouring",
        "Exams, week 3\nby Ann Lee",
    ];
    let lists = [
        "A B\nA C\nB C",
        "A,B,3\nA,C,4\nB,C,5",
        "A-B\nA-C\nB-C",
        "A – B\nA – C\nB – C",
        "A-B 3\nA-C 4\nB-C 5",
        "A -> B\nA -> C\nB -> C",
        "A: B, C\nB: A, C\nC: A, B",
        "A B C\nB A C\nC A B",
        "3 3\nA B\nA C\nB C",
        "Von;Nach\nA;B\nA;C\nB;C",
    ];
    for text in titles.iter().flat_map(|title| lists.map(|list| format!("{title}\n{list}"))) {
        assert_eq!(read(&text).unwrap(), "A,B,C: A-B,A-C,B-C", "{text}");
        assert!(notes_on(&text, read_graph).contains("line 1: took this line for a"), "{text}");
    }
}

#[test]
fn a_wordy_first_vertex_with_an_empty_list_is_kept_with_a_note() {
    for (text, graph) in [
        ("Tasmania:\nWA: NT SA\nNT: WA\nSA: WA", "Tasmania,WA,NT,SA: WA-NT,WA-SA"),
        ("Isle of Man:\nUK: IE\nIE: UK", "Isle of Man,UK,IE: UK-IE"),
        ("Tasmania: []\nWA: [NT]\nNT: [WA]", "Tasmania,WA,NT: WA-NT"),
    ] {
        assert_eq!(read(text).unwrap(), graph, "{text}");
        assert!(notes_on(text, read_graph).contains("or a title, put # before it"), "{text}");
    }
}

#[test]
fn one_cell_may_hold_all_the_neighbours() {
    for text in [
        "state,borders\nWA,\"NT, SA\"\nNT,SA\nT,",
        "state,borders\nWA,NT SA\nNT,WA SA\nSA,WA\nT",
        "WA,\"NT; SA\"\nNT,\"WA; SA\"\nSA,WA\nT",
        "WA,NT;SA\nNT,WA;SA\nSA,WA\nT,",
        "WA\tNT, SA\nNT\tWA, SA\nSA\tWA\nT",
        "id,code,borders,area\n1,WA,NT;SA,25\n2,NT,WA;SA,13\n3,SA,WA,9\n4,T,,1",
        "name\tadjacent to\nWA\tNT, SA\nNT\tSA\nT\tNone",
        ",state,neighbors\n0,WA,\"['NT', 'SA']\"\n1,NT,['SA']\n2,T,[]",
        "Course;Conflicts\nA, 1;\"B, 2|C\"\nB, 2;C\nT;-",
        "node,neighbor,weight\nWA,NT,3\nWA,SA,1\nNT,SA,3\nT",
        "node,number of borders,borders\nWA,2,NT,SA\nNT,2,SA\nT,0",
        "state,capital,borders\nWA,Perth,NT/SA\nNT,Darwin,WA/SA\nSA,Adelaide,WA / NT\nT,Hobart,—",
        "borders,capital,state\nNT/SA,Perth,WA\nSA,Darwin,NT\nWA,Adelaide,SA\n,Hobart,T",
        "Borders, by state, 2020\nstate,capital,neighbours\nWA,Perth,NT;SA\nNT,Darwin,SA\nSA,Adelaide,WA\nT,Hobart,",
        "Australia, borders, 2020\nstate,capital,neighbours\nWA,Perth,NT;SA\nNT,Darwin,SA\nSA,Adelaide,WA\nT,Hobart,",
        "Australia, states and borders\nstate,capital,neighbours\nWA,Perth,NT;SA\nNT,Darwin,SA\nSA,Adelaide,WA\nT,Hobart,",
        "borders,capital,state\nNT,Perth,WA\nSA,Darwin,NT\nWA,Adelaide,SA\n,Hobart,T",
        "Australia, states and borders\nstate,neighbours\nWA,NT;SA\nNT,SA\nSA,WA\nT,",
        "Borders, by state, 2020\nneighbours,state,capital\nNT;SA,WA,Perth\nSA,NT,Darwin\nWA,SA,Adelaide\n,T,Hobart",
        "course,conflicts\nLab 1,Lab 2\nLab 2,Lab 3\nLab 3,Lab 1\nArt,",
        "neighbours,id,name\n2,1,WA\n3,2,NT\n1,3,SA\n,4,T",
        "neighbours,council,seat\nB;C,Scottish Borders,Newtown\nC,B,Dalkeith\nB,C,Haddington\n,D,Kirkwall",
        "id,name,neighbours\n1,WA,2\n2,NT,3\n3,SA,1\n4,T,",
        "WA <--> NT <--> SA\nSA ↔ WA\nT",
        "WA <-> NT <-> SA\nSA <=> WA\nT",
        "WA -- NT -- SA <-> WA\nWA -- NT\nT",
    ] {
        let graph = read_graph(&Source::new("f", text)).unwrap();
        let degrees = (0..graph.vertex_count()).map(|a| graph.neighbours(a).count());
        assert_eq!((graph.vertex_count(), degrees.sum()), (4, 6), "{text}");
    }
    assert_eq!(read("a,\"b, c\"\nb,a").unwrap(), "a,b, c,b: a-b, c,a-b");
    assert!(notes_on("a,\"b, c\"\nb,a", read_graph).contains("took \"b, c\" for one vertex"));
    let unknown_header = "Kurs,Gegner\nA,\"B, C\"\nB,A\nC,A";
    assert_eq!(read(unknown_header).unwrap(), "A,B,C: A-B,A-C");
}

#[test]
fn names_that_differ_in_case_or_a_full_stop_stay_apart_with_a_note() {
    for (text, other) in [
        ("Bath,Cork\nCORK,Ely", "CORK"),
        ("Bath,Cork\nCork.,Ely", "Cork."),
        ("graph { Bath -- Cork; cork -- Ely }", "cork"),
    ] {
        assert_eq!(read(text).unwrap(), format!("Bath,Cork,{other},Ely: Bath-Cork,{other}-Ely"));
        let note = format!("took \"Cork\" and \"{other}\" for two vertices");
        assert!(notes_on(text, read_graph).contains(&note), "{text}");
    }
    assert_eq!(notes_on("p q\nq p'\np v1.1\np v11", read_graph), "");
}

#[test]
fn what_would_pass_for_other_vertices_is_refused() {
    for (text, cause) in [
        ("a <- b\nb <- c", "line 1: found an arrow that points back"),
        ("a <- b, c\nb -> c", "line 1: found an arrow that points back"),
        ("f(a) <- f(b)\nf(b) -> f(c)", "line 1: found an arrow that points back"),
        ("(a <- b)\nb -> c", "line 1: found an arrow that points back"),
        (
            "Calculus (MA101) <- Algebra\nAlgebra -> Stats",
            "line 1: found an arrow that points back",
        ),
        ("from,to,km\nA,B,3\nB,C,4\nTotal,,7", "line 4: found \"Total 7\", expected the two ends"),
        ("from,to,km\nA,B,3\nB,C,4\n,Total,7", "line 4: found \"Total 7\", expected the two ends"),
        ("from;to;km\nA;B;3\nB;C;4\n;;7,5", "line 4: found \"7,5\", expected the two ends"),
        (
            "from\tto\tkm\nA\tB\t3\nB\tC\t4\nTotal\t\t7",
            "line 4: found \"Total 7\", expected the two ends",
        ),
        ("km,from,to\n3,A,B\n4,B,C\n7,Total,", "line 4: found \"7 Total\", expected the two ends"),
        ("id,from,to\n1,A,B\nC,D", "line 3: found \"C D\", expected the two ends"),
        ("id,from,to\n1,A,B\n2,Washington, DC,B", "put a name with a comma in quotes"),
        ("A -- B [color=red]\nA -- C", "line 1: found \"B [color=red\", expected a name"),
        ("Hall – Room 1\nHall – Room 2\nHall – Lab", "line 3: found \"Hall – Lab\""),
        ("edge(a, b).\nedge(b, c).", "line 1: found \"edge(a\", expected a name"),
        ("a <- b (5)\nb -> c", "line 1: found an arrow that points back"),
        ("a -> b\nb ← c", "line 2: found an arrow that points back"),
        (
            "Borders, by state, 2020\nstate,capital,borders\nWA,Perth,nt\nNT,Darwin,wa",
            "line 2: no name under",
        ),
        ("state,capital,borders\nWA,Perth,\"nt, sa\"\nNT,Darwin,wa", "no name under \"borders\""),
    ] {
        assert!(
            read_graph(&Source::new("f", text)).err().unwrap().to_string().contains(cause),
            "{text}"
        );
    }
    assert_eq!(read("\"<-\" -- b").unwrap(), "<-,b: <--b");
    assert_eq!(read("\"A\",\"B\"\n\"B\",\"A/B\"").unwrap(), "A,B,A/B: A-B,B-A/B");
    assert_eq!(
        read("user,group,connections\n1,a,2\n1,b,1\n2,a,1").unwrap(),
        "1,a,b,2: 1-a,1-b,a-2"
    );
}

#[test]
fn a_one_way_edge_is_refused_where_directions_matter() {
    let read = |text| read_undirected_graph(&Source::new("f", text)).map(|_| ());
    for text in
        ["digraph { a -> b -> c -> a }", "0 1 1\n0 0 1\n0 0 0", "a -> b\nb -> c", "0: -> 1\n1:"]
    {
        assert!(read(text).unwrap_err().to_string().contains("and none back"), "{text}");
    }
    for text in ["digraph { a -> b -> a }", "0 1\n1 0", "a <-> b\nb <-> c", "a: b c", "a b"] {
        read(text).unwrap();
    }
}

#[test]
fn a_header_tells_edges_from_neighbours() {
    for text in [
        "state,neighbor1,neighbor2\nA,B,C\nB,C",
        "state,borders_1,borders_2,area\nA,B,C,7\nB,C,,4",
        "state,no. of borders,borders\nA,2,B C\nB,1,C\nC,0,",
        "state,neighbour(s)\nA,B C\nB,A C\nC,A B",
        "node,neighbor\nA,\"B, C\"\nB,C",
        "source,target,connections\nA,B,3\nB,C,1\nA,C,2",
        "Exam A,Exam B,Conflicts\nA,B,3\nB,C,1\nA,C,2",
        "source,target,lines\nA,B,A;B\nB,C,4\nA,C,2",
        "Three states, with their borders\nA: B, C\nB: C",
        "source,target,lines\nA,B,x;y\nB,C,z;w\nA,C,u;v",
        "u,v,conflicts\nA,B,3\nB,C,1\nA,C,7",
        "A\tB,C\nB\tA,C\nC\tA,B",
        "A\tB\t1,5\nB\tC\t2,5\nC\tA\t0,5",
        "A,\tB\nB,\tC\nC,\tA",
        "Exam conflicts, CS dept, Fall 2024\nA,B,3\nB,C,2\nC,A,1",
        "Borders, by state, 2020\nfrom,to,km\nA,B,3\nB,C,4\nC,A,5",
        "Road connections, Yorkshire, 2024\nfrom,to,road\nA,B,A64\nB,C,A1079\nC,A,A63",
        "Exam conflicts, CS, 2024\ncourse1,course2,student\nA,B,s1\nB,C,s2\nC,A,s3",
        "Australia, states and borders\nfrom,to\nA,B\nB,C\nC,A",
        "Needs (course <- needs)\nA -> B\nB -> C\nA -> C",
        "from,to,direction\nA,B,<-\nB,C,->\nA,C,<->",
        "km,to,from\n3,A,B\n4,B,C\n5,C,A",
        "Roads\nfrom;km;to\nA;3;B\nB;;C\nC;5;A",
        ",source,target\n0,A,B\n1,B,C\n2,C,A",
        "\tsource\ttarget\n0\tA\tB\n1\tB\tC\n2\tC\tA",
        "Source_ID,Source_Name,Target_ID,Target_Name\nA,Ayr,B,Bath\nB,Bath,C,Cork\nC,Cork,A,Ayr",
        "country_code,country_name,country_border_code,country_border_name\nA,Ayr,\"\",\"\"\nA,Ayr,B,Bath\nB,Bath,C,Cork\nC,Cork,A,Ayr",
        "from\t\tto\nA\t\tB\nB\tC\nC\tA",
        "from\tto\nA\t\tB\nB\tC\nC\t\tA",
        "from\t\tto\nA\tB\t3\nB\tC\t4\nC\tA\t5",
        "from\tto\n\tA\tB\n\tB\tC\n\tC\tA",
        "#,From,To\n1,A,B\n2,B,C\n3,C,A\n4,,",
        "id,node1,node2\n1,A,\n2,A,B\n3,B,C\n4,C,A",
        "id,source_type,source,target_type,target\n1,x,A,y,B\n2,y,B,y,C\n3,y,C,x,A",
        "course1,course2,from,to\nA,B,Mon,Tue\nB,C,Tue,Wed\nC,A,Mon,Wed",
        "person,friend,from,to\nA,B,2020-01-01,2021-01-01\nB,C,2021-01-01,\nC,A,,",
        ",person,friend,from,to\n0,A,B,9:00,9:30\n1,B,C,9:30,10:00\n2,C,A,9:00,9:30",
        "Roads,,\nYear 9,,\n,,\nid,from,to\n1,A,B\n2,B,C\n3,C,A",
        "Roads\n\n\nfrom,km,to\nA,3,B\nB,4,C\nC,5,A",
        "player,club,To (year),From (year)\nA,B,2005,2001\nB,C,2008,2003\nC,A,2004,2002",
        "p,q,from_date,to_date\nA,B,2020-01-05,2020-02-01\nB,C,2020-03-01,\nC,A,2021-01-01,",
        "p,q,from_time,to_time\nA,B,9:00,9:30\nB,C,9:30,10:00\nC,A,9:00,9:30",
        "p,q,from_datetime,to_datetime\nA,B,2020-01-05T09:00,2020-01-05T10:00\nB,C,,\nC,A,,",
        "source,target,day,from,to\nA,B,Mon,9,10\nB,C,Mon,10,11\nC,A,Tue,9,10",
        "km,from,to\n,A,B\n2,B,C\n3,C,A",
        "# from,weight,to\nA,B\nB,C\nC,A",
        "person,friend,from,to\nA,B,2001,2005\nB,C,2002,2003\nC,A,1999,2001",
        "country,neighbour,borders\nA,B,land\nB,C,land\nA,C,sea",
    ] {
        assert_eq!(read(text).unwrap(), "A,B,C: A-B,A-C,B-C", "{text}");
    }
    assert_eq!(
        read("A,B\nB,The Borders\nA,C").unwrap(),
        "A,B,The Borders,C: A-B,A-C,B-The Borders"
    );
    assert_eq!(read("edge,km,source,target\n10,5,1,2\n11,5,2,3").unwrap(), "1,2,3: 1-2,2-3");
    assert_eq!(read("Road,km,From,To\nM1,5,J1,J2\nM2,6,J2,J3").unwrap(), "J1,J2,J3: J1-J2,J2-J3");
    assert_eq!(read("line,kv,From #,To #\nL1,110,1001,1002").unwrap(), "1001,1002: 1001-1002");
    assert_eq!(read("road,km,from_node,to_node\nM1,5,1001,1002").unwrap(), "1001,1002: 1001-1002");
    assert_eq!(read("1\t2\t5\n1\t3\t2\n2\t\t3").unwrap(), "1,2,3: 1-2,1-3,2-3");
    assert_eq!(
        read("student,course,from,to\nAnn,Art,2020,2021\nBob,Art,2021,2022").unwrap(),
        "Ann,Art,Bob: Ann-Art,Art-Bob"
    );
    assert_eq!(read("from,to\nA,Borders\nB,C\nC,D").unwrap(), "A,Borders,B,C,D: A-Borders,B-C,C-D");
}

/// Each layout is a header and a row. `<` and `@` are the ends, and `%` counts the rows.
const LAYOUTS: [(&str, &str); 22] = [
    (",u,v", "%,<,@"),
    ("id,u,v", "%,<,@"),
    ("id,FromCity,ToCity", "%,<,@"),
    ("id,,from,to", "%,x,<,@"),
    ("id,from,to,borders", "%,<,@,land"),
    ("id_from,id_to", "<,@"),
    ("Nr,Von,Nach", "%,<,@"),
    ("source,target", "%,<,@"),
    ("km,road,from,to", "1%,M%,<,@"),
    ("date,home,away", "2024-03-1%,<,@"),
    ("time,from,to", "9:0%,<,@"),
    ("date,from,to", ",<,@"),
    ("p,q,FromDateTime,ToDateTime", "<,@,2020-01-0%T09:00,2020-01-0%T10:00"),
    ("p,q,from,to", "<,@,%,1%"),
    ("p,q,from,to", "<,@,170000000%,170000001%"),
    ("train,from_time,to_time,from_station,to_station", "T%,9:0%,9:1%,<,@"),
    ("line,kv,from,to", "L%,110,<,@"),
    ("line,kind,From №,To №", "L%,cable,<,@"),
    ("Node From,Node To,km", "<,@,1%"),
    ("CityA,CityB", "<,@"),
    ("exam,other,student", "<,@,100%"),
    ("match,day,team1,team2", "%,Mon,<,@"),
];

#[test]
fn the_ends_are_found_in_any_column_and_a_note_names_them() {
    for (header, row) in LAYOUTS {
        let rows = (1..).zip(["AB", "AC", "BC", "CD"]).map(|(number, ends): (u8, _)| {
            row.replace('%', &number.to_string()).replace('<', &ends[..1]).replace('@', &ends[1..])
        });
        let table = format!("{header}\n{}", Vec::from_iter(rows).join("\n"));
        for mark in [",", ";", "\t", ", "] {
            for title in ["", "Roads\n\n", "Borders, by state, 2020\n"] {
                let text = format!("{title}{}", table.replace(',', mark));
                assert_eq!(read(&text).unwrap(), "A,B,C,D: A-B,A-C,B-C,C-D", "{text}");
                let ends_in_weight = row.starts_with("<,@,1") && row.matches(',').count() == 2;
                let has_choice = row.matches(',').count() > 1 && !ends_in_weight;
                let notes = notes_on(&text, read_graph);
                assert_eq!(notes.contains(r#"to join "A" to "B";"#), has_choice, "{text}");
            }
        }
    }
    for text in [
        "km,road,#From,#To\n5,M1,A,B\n6,M2,B,C",
        "id from to\n1 A B\n2 B C",
        "  source target\n0 A B\n1 B C",
    ] {
        assert_eq!(read(text).unwrap(), "A,B,C: A-B,B-C", "{text}");
    }
    assert_refused(read, &[("id,source,target", "found no graph")]);
}

#[test]
fn what_could_be_read_in_another_way_is_noted() {
    for (text, note) in [
        ("Art,Law,Ann\nArt,Maths,Bob", r#"line 1: took this line to join "Art" to "Law";"#),
        (
            "Art,Law,Ann\nLaw,Maths,Bob",
            r#"line 1: took this line to join "Art" to "Law" and "Ann";"#,
        ),
        ("0,1,2\n1,1,3\n2,2,3", r#"line 1: took this line to join "0" to "1";"#),
        (
            "WA,Perth,NT;SA\nNT,Darwin,SA\nSA,Adelaide,WA",
            r#"line 1: took this line to join "WA" to "NT" and "SA";"#,
        ),
        ("Roads, Kent, 2024\nA,B,3\nB,C,4", "line 1: took this line for a title"),
        ("Roads\nAyr,Ely\nEly,Rye", "line 1: took this line for a vertex without"),
        ("Rhode Island\nA,B\nB,C", "line 1: took this line for a title"),
        (
            "Land: Nachbarn\nMali: Niger\nNiger: Mali",
            r#"line 1: took this line to join "Land" to "Nachbarn";"#,
        ),
        ("A,B\nB,C\nTotal,2", r#"line 3: took this line to join "Total" to "2";"#),
        ("A,B\nB,C\nDrawn from memory", "line 3: took this line for a vertex without"),
        ("1,2\n2,3\nTotal,2", r#"line 3: took "Total" for one vertex"#),
        ("5 3\nA B\nB C\nC D", "line 1: passed over this line as a count"),
        ("4 5\nS 3\n3 5\n5 S\n3 T\nT 5", "line 1: took this line for an edge; if it is the size"),
        ("8,5\nS,3\n3,5\n5,S\n3,T\nT,5", "line 1: took this line for an edge; if it is the size"),
        ("8 5\nS,3\n3,5\n5,S\n3,T\nT,5", "line 1: took this line for the size of the graph"),
        ("A,B\nB,C\nsource,target\nC,D", "line 2: took this line for a title"),
        ("A-B 3km\nA-C 4km", r#"line 1: took "3km" for one vertex"#),
        ("1-2 5\n1-3 7", r#"line 1: took "1-2" for one vertex"#),
        ("A - B 3\nA - C 4", r#"line 1: took "B 3" for one vertex"#),
        ("A: B(2)\nB: C(3)", r#"line 1: took this line to join "A" to "B";"#),
        ("A -- B red\nB -- C blue", "line 1: took \"B red\" for one vertex"),
        ("A -> B -> C\nB -> D\nC -> D\nD -> A", r#"to join "A" to "B" and "C";"#),
        ("Week,Home,Away\n1,11,12\n1,13,14\n2,11,13", r#"to join "1" to "11";"#),
        ("Ann,101,102\nBob,102,103\nCy,101,103", r#"took "101" for one vertex"#),
        ("1 -> 2 7\n2 -> 3 4", r#"line 1: took this line to join "1" to "2" and "7";"#),
        ("1 -> 2, 7\n2 -> 3, 4", r#"line 1: took this line to join "1" to "2" and "7";"#),
        (
            "1 -> 2 3\n1 -> 3 2\n2 -> 3 1\n3 -> 1 2",
            r#"line 1: took this line to join "1" to "2" and "3";"#,
        ),
        (
            "Ohio: West Virginia\nVirginia:",
            r#"line 1: took this line to join "Ohio" to "West" and "Virginia";"#,
        ),
        ("A -> B red\nB -> A", r#"line 1: took this line to join "A" to "B" and "red";"#),
        (",0,1\n0,1,2\n1,1,3", r#"line 2: took this line to join "1" to "2";"#),
        ("state,borders\nWA,NT SA\nNT,WA SA Q\nSA,WA", "took \"WA SA Q\" for one vertex"),
        ("A,B,1\nC,D,closed\nE,F,2", r#"line 1: took this line to join "A" to "B" and "1";"#),
        ("Dublin,Galway\nGalway,Cork\nTotal", "line 3: took this line for a vertex"),
        ("3 2\n2 0\n1 2", "line 1: took this line for the size of the graph"),
        ("A - B, C, D\nB\nC\nD", r#"took "A - B" for one vertex"#),
        ("4\n[[0, 1], [1, 2]]", "line 1: took this line for a title"),
        ("V = {1, 2, 3}, E = {12, 23, 31}", "passed over the names before ="),
        ("N(1) = {2, 4}\nN(2) = {1, 3}", "passed over the names before ="),
        ("g = {0: [1],\n1: [\n2]}\ng[0].append(2)", "line 4: passed over all from this line on"),
        ("5 3\n2 3\n3 1\n4 1", "line 1: took this line for the size of the graph"),
        ("A,B,C\nfrom,to\nB,C", "line 1: took this line for a title"),
        ("1,2,3\nfrom,to\n2,3", "line 1: took this line for a title"),
        ("A,B\nB,NA\nB,C", "took \"NA\" for a vertex"),
        ("A,B\nC,-\nB,C", "took \"-\" for a vertex"),
        ("A,B\nＢ,C", "took \"B\" and \"Ｂ\" for two vertices"),
        ("A,B\nC <- A\nB,C", "took \"C <- A\" for one vertex"),
        (r#"{"A": ["B, C"], "B": ["C"]}"#, "took \"B, C\" for one vertex"),
        ("graph { A -- \"B,C\"; B -- C }", "took \"B,C\" for one vertex"),
        ("1: 2 7 3 5\n2: 3 4", r#"line 1: took this line to join "1" to "2", "7", "3" and "5";"#),
        (
            "1: [2 7 3 5]\n2: [3 4]\n3: []",
            r#"line 1: took this line to join "1" to "2", "7", "3" and "5";"#,
        ),
        (
            "1: 2 3 -1\n2: 1 3 -1\n3: 1 2 -1",
            r#"line 1: took this line to join "1" to "2", "3" and "-1";"#,
        ),
        (
            "Ohio: \"New York\" West Virginia\nIowa: Ohio",
            r#"line 1: took this line to join "Ohio" to "New York", "West" and "Virginia";"#,
        ),
        (
            "A -> B \"red\"\nB -> A \"blue\"",
            r#"line 1: took this line to join "A" to "B" and "red";"#,
        ),
        (r#"{"A, B": ["C"], "C": ["A", "B"]}"#, "took \"A, B\" for one vertex"),
        ("1: 2 3\n2: 3 2\n3: 4 1\n4: 1 2", r#"to join "1" to "2" and "3";"#),
        ("A -- 5 -- B\nB -- 4 -- C\nC -- 5 -- A", r#"took "5" for one vertex"#),
        ("   from to\n0  1    2\n1  1    3", r#"line 2: took this line to join "0" to "1";"#),
        ("Graph A\nA B\nB C", "line 1: took this line for an edge; if it is a title"),
        ("4 5\n1 -- 2\n2 -- 3\n3 -- 4", "as a count, and found 3 edges"),
        ("5\n0 1 2 3\n1 0\n2 0\n3 0", "as a count, and found 4 vertices"),
        ("7\n8 9\n9 8\n10", "line 1: took this line for a vertex"),
        ("| A | B |\n|---|---|\n| A | C |\n| C | D |", "line 1: took this line for an edge"),
        ("a b c d e f g h\nb a", r#""e", "f" and more;"#),
        ("a b c\nb -> c\nc -> d", "line 1: took this line for a title"),
        ("1-2 101\n2-1 101", r#"to join "1" to "2";"#),
        ("A -> B -> C", r#"to join "A" to "B" and "C";"#),
        ("7\na b\nb c", "as a count, and found 3 vertices"),
        ("4 3\n3 2\n2 1\n1 5", "line 1: took this line for an edge"),
        ("a --likes-- c", r#"to join "a" to "c";"#),
        ("Ann: Bob, 101\nBob: Cy, 102", r#"to join "Ann" to "Bob";"#),
        ("a --1-- b\nb --1-- a", r#"to join "a" to "b";"#),
        ("0-1\n1-2\n2-3\n3-4 5", r#""3-4""#),
        ("Ohio --3--> Iowa\nIowa -> New York", r#"to "New" and "York";"#),
        ("Ohio --3--> Iowa\nIowa -> New York", r#"to join "Ohio" to "Iowa";"#),
        ("1. A,B\n2. A,C", "line 1: took 1 for the number of this line"),
        ("Ohio --3--> Iowa\nIowa --4--> New York", r#"to "New" and "York";"#),
        ("a: b c\nb: a\nT:", "line 1: took this line to join"),
        ("WA: NT SA\nNT: SA", "line 1: took this line to join"),
        ("0: 1 2\n1: 2", "line 1: took this line to join"),
        (
            "Ohio -> \"New York\", \"Utah\"\nOhio -> \"Iowa\", \"Maine\"",
            "line 1: took this line to join",
        ),
        ("0 -> \"1\", \"2\"\n1 -> \"2\", \"3\"", "line 1: took this line to join"),
        ("Ohio: \"New York\" \"West Virginia\"\nIowa: Ohio", "line 1: took this line to join"),
        ("1 -> 2 – 10\n1 -> 3 – 9", "line 1: took"),
        ("0: 1,6 2,12\n1: 0,6 2,11\n2: 0", r#"took "6 2" for one vertex"#),
        ("1: A -- B 5\n2: B -- C 3\n3: A -- C 4", r#"to join "1" to "A";"#),
        ("A-B road\nA-C road\nB-C road", r#"to join "A-B" to "road";"#),
        ("1: 2, 3\n2: 4, 5", r#"to join "1" to "2" and "3";"#),
        ("e1: A -- B\ne2: B -- C", r#"to join "e1" to "A";"#),
        ("1 2 5\n1 3 7\n2 3 1\n4 – 0", r#"took "–" for a vertex"#),
        ("A – B – C\nB – D\nC – D\nD – A", r#"to join "A" to "B" and "C";"#),
        ("S -> 1,5; 2,1\n1 -> S,5\n2 -> S,1", r#"to join "S" to "1", "5", "2""#),
        ("Edges: A-B, B-C", r#"to join "Edges" to "A-B" and "B-C";"#),
        ("4 5\n1 2\n2 3\n3 4", "line 1: took this line for an edge; if it is the size"),
        ("4 4 2\n1 2\n2 3\n3 4\n4 1", "line 1: took this line for the size"),
        ("4 3 2\n1 2 9\n2 3 8\n3 4 7", "line 1: took this line for an edge; if it is the size"),
        ("id,u,v\n1,10,20\n2,10,30", r#"to join "10" to "20";"#),
        ("0 -> 1 -> NULL\n1 -> 0 -> NULL", r#"to join "0" to "1";"#),
        ("A,B/C\nB,C", "took \"B/C\" for one vertex"),
        (
            "A -> Rhode Island\nB -> A",
            r#"line 1: took this line to join "A" to "Rhode" and "Island";"#,
        ),
    ] {
        let notes = notes_on(text, read_graph);
        assert!(notes.contains(note), "{text}\n{notes}");
    }
    for text in [
        "a b 3\nb c 4",
        "A -> B, C\nB -> C, D\nC -> D",
        "Virginia,West Virginia\nVirginia,Maryland\nMaryland,Delaware",
        "Ann,CS101\nCS101,MA201\nAnn,MA201",
        "Vertex 0: 1 2\nVertex 1: 0 2\nVertex 2: 0 1",
        "Ann\t\tBob\nChristopher\tAnn\nBob\t\tChristopher",
        "5 1\n1 2\n2 3\n3 4\n4 5",
        "1 2 3\n1 3 4",
        "a b c\nb c\nc",
        "a b\nT\nb c",
        "WA: NT\nNT:\nTasmania:",
        "0-0 0-1\n0-1 1-1",
        "3\na b\nb c",
        "0 -> 1 -> 2\n1 -> 0\n2 -> 0",
        "1: 2 4\n2: 1 3\n3: 2 4\n4: 1 3",
        r#"{"Paris, TX": ["Reno"], "Paris": ["Paris, TX"]}"#,
        "Art,Music\nMusic,CS 101\nCS 101,Art",
        "Biology,Biology Lab\nBiology Lab,Art",
        "s 1\ns 2\n1 2\n1 t\n2 t",
        "Virginia,West Virginia\nWest Virginia,Ohio",
    ] {
        assert_eq!(notes_on(text, read_graph), "", "{text}");
    }
    let one_way = Source::new("f", "Cork -> Ely\nEly -> CORK");
    let error = one_way.parse(&mut Vec::new(), read_undirected_graph).err().unwrap();
    assert!(error.to_string().contains("for two vertices"));
}

#[test]
fn names_stay_whole_and_lists_come_apart() {
    for (text, graph) in [
        ("4 4 2\n1 2\n2 3\n3 4\n4 1", "1,2,3,4: 1-2,1-4,2-3,3-4"),
        ("4 3 1\n3 2\n2 1\n1 4", "1,2,3,4: 1-2,1-4,2-3,3-4"),
        ("A – x,B – y\nB – y,C", "A – x,B – y,C: A – x-B – y,B – y-C"),
        ("WA NT – sea\nWA SA – road", "WA,NT,SA: WA-NT,WA-SA"),
        ("'Sad :(', Bob\nBob, Al", "Sad :(,Bob,Al: Sad :(-Bob,Bob-Al"),
        ("0 – 1 2 3\n2 – 3", "0,1,2,3: 0-1,0-2,0-3,2-3"),
        ("A – B\nC – D\nD – E", "A,B,C,D,E: A-B,C-D,D-E"),
        ("Home – Away\n1 – 2\n2 – 3\nHome – Away\n3 – 4", "1,2,3,4: 1-2,2-3,3-4"),
        ("Roads – Kent\n-----\nAyr – Ely\nEly – Rye", "Ayr,Ely,Rye: Ayr-Ely,Ely-Rye"),
        ("s – 1\n1 – 2\n2 – 3", "s,1,2,3: s-1,1-2,2-3"),
        ("Tver — Tula", "Tver,Tula: Tver-Tula"),
        ("At our table\n- Ann – Bob\n- Bob – Cy", "Ann,Bob,Cy: Ann-Bob,Bob-Cy"),
        ("A: B\nB: Nan\nT: (none)", "A,B,T,Nan: A-B,B-Nan"),
        ("A <=> Rhode Island", "A,Rhode Island: A-Rhode Island"),
        ("state,borders\nWA,NT/SA/Q\nNT,WA\nSA,WA", "WA,NT,SA,Q: WA-NT,WA-SA,WA-Q"),
        (",1,2,5\n,2,3,4\n,1,3,6", "1,2,3: 1-2,1-3,2-3"),
        (",,C,A,4\n,,A,B,2", "C,A,B: C-A,A-B"),
        ("A,C,-\nB,C,-\nC,A,B", "A,B,C: A-C,B-C"),
        ("Ann,Nan,Bob\nBob,Ann,Cy", "Ann,Bob,Nan,Cy: Ann-Bob,Ann-Nan,Bob-Cy"),
        ("4\n0 1 2 3\n1 0\n2 0\n3 0", "0,1,2,3: 0-1,0-2,0-3"),
        ("4 3\n0 1 2 3\n1 0\n2 0\n3 0", "0,1,2,3: 0-1,0-2,0-3"),
        ("5\n1 3 4\n2 4 5\n3 1 5\n4 1 2\n5 2 3", "1,2,3,4,5: 1-3,1-4,2-4,2-5,3-5"),
        ("4\n0,3,-\n1,2,3\n2,1,-\n3,0,1", "0,1,2,3: 0-3,1-2,1-3"),
        ("source,target,data\nA,B,\"pos={x: 1}\"\nB,C,\"pos=[3, 4]\"", "A,B,C: A-B,B-C"),
        ("%%MatrixMarket matrix\n3 3 3\n1 2 1\n2 3 1\n3 2 1", "1,2,3: 1-2,2-3"),
        ("Homework\nSheet three\n[Due: Monday]\n1 2\n2 3", "1,2,3: 1-2,2-3"),
        ("4 2\n[1, 2]\n[2, 3];", "1,2,3,4: 1-2,2-3"),
        ("3\n1 2 1\n2 3 1\n3 1 2", "1,2,3: 1-2,1-3,2-3"),
        ("A,B,3\nB,C\nC,D,4", "A,B,C,D: A-B,B-C,C-D"),
        ("A,B,C\nB,D\nC,E", "A,B,C,D,E: A-B,A-C,B-D,C-E"),
        ("1,2,3\n2,4\n3,5", "1,2,3,4,5: 1-2,1-3,2-4,3-5"),
        ("Map of borders\n1 2 3\n2 1 3\n3 1 2", "1,2,3: 1-2,1-3,2-3"),
        ("course,conflicts\nC-1,M-2\nE-3,\nM-2,C-1", "C-1,E-3,M-2: C-1-M-2"),
        ("A,B,1\nC,D,NA\nA,E,2", "A,B,C,D,E: A-B,A-E,C-D"),
        ("A,B,NA\nC,D,1\nC,E,2", "A,B,C,D,E: A-B,C-D,C-E"),
        (
            "Ayr,Fife\nEly,Borders\nFife,Tay",
            "Ayr,Fife,Ely,Borders,Tay: Ayr-Fife,Fife-Tay,Ely-Borders",
        ),
        ("A,B,C\nB,,\nC,,", "A,B,C: A-B,A-C"),
        ("A,B,C\nB,,C\nC,,", "A,B,C: A-B,A-C,B-C"),
        ("r,a,b\na,1,2\nb,3,4", "r,a,b,1,2,3,4: r-a,r-b,a-1,a-2,b-3,b-4"),
        ("node1,node2,km\nnode1,node3,4", "node1,node3: node1-node3"),
        ("A,\"B C\"\nA,B\nB,C\nC,D", "A,B C,B,C,D: A-B C,A-B,B-C,C-D"),
        ("Home,Away\nYork,Hull\nHull,Bath", "York,Hull,Bath: York-Hull,Hull-Bath"),
        ("Home,Away\nAway,Hull", "Home,Away,Hull: Home-Away,Away-Hull"),
        ("Match,Team A,Team B\n1,A,B\n2,A,C", "A,B,C: A-B,A-C"),
        ("1,2,A,B\n1,3,B,C", "1,2,3: 1-2,1-3"),
        ("Round,Board,White,Black\n1,1,A,B\n1,2,C,A", "A,B,C: A-B,A-C"),
        ("L,F,K\nK,Borders\nF,T", "L,K,F,Borders,T: L-K,L-F,K-Borders,F-T"),
        ("course,conflicts\nC-1,\nC-2,\nC-3,\nM,C-1", "C-1,C-2,C-3,M: C-1-M"),
        ("r,A,B,C\nA,1\nB,2\nC,3", "r,A,B,C,1,2,3: r-A,r-B,r-C,A-1,B-2,C-3"),
        ("Graph A\nfrom to\nA B", "A,B: A-B"),
        ("H,K,L\nBed 1,Bed 2\nK,L", "H,Bed 1,K,L,Bed 2: H-K,H-L,Bed 1-Bed 2,K-L"),
        ("H,S,Bed 1\nBed 1,Bed 2\nL,P", "H,Bed 1,L,S,Bed 2,P: H-Bed 1,H-S,Bed 1-Bed 2,L-P"),
        ("A small graph\nnode1 node2\nA B", "A,B: A-B"),
        ("States and their borders\nstate borders\nA B C\nB C", "A,B,C: A-B,A-C,B-C"),
        ("4 5\n8 9\n9 10\n10 11\n11 8\n8 10", "8,9,10,11: 8-9,8-10,8-11,9-10,10-11"),
        ("1 2\n3 4\n4 5", "1,2,3,4,5: 1-2,3-4,4-5"),
        ("u v\nAyr Ely", "Ayr,Ely: Ayr-Ely"),
        ("A - B 3\nB - C 4", "A,B,C: A-B,B-C"),
        ("A -> B 3.5\nB -> C 4", "A,B,C: A-B,B-C"),
        ("A: B (3) C (4)\nB: C (1)", "A,B,C: A-B,A-C,B-C"),
        ("A: [('B', 3), ('C', 4)]\nB: []", "A,B,C: A-B,A-C"),
        ("A -> 1st -3\n1st -> C -4", "A,1st,C: A-1st,1st-C"),
        ("Lab -- Room 1\nLab -- Room 2", "Lab,Room 1,Room 2: Lab-Room 1,Lab-Room 2"),
        ("Lab -- \"Lab 1\"", "Lab,Lab 1: Lab-Lab 1"),
        ("C-1 3\nC-2 3", "C-1,3,C-2: C-1-3,3-C-2"),
        ("5\" pipe: tap", "5\" pipe,tap: 5\" pipe-tap"),
        ("   0  1\n0  1  2\n0  1  3\n1  2  3", "1,2,3: 1-2,1-3,2-3"),
        ("4 3\n3 2\n2 1\n1 5", "1,2,3,4,5: 1-2,1-5,2-3,3-4"),
        (
            "Art: Art 2, Law 1\nLaw: Art 2, Law 1",
            "Art,Law,Art 2,Law 1: Art-Art 2,Art-Law 1,Law-Art 2,Law-Law 1",
        ),
        ("Art: Law, 7A\nLaw: Art, 7B", "Art,Law,7A,7B: Art-Law,Art-7A,Law-7B"),
        ("A -- 'B 1'\nB -- 'A 1'", "A,B 1,B,A 1: A-B 1,B-A 1"),
        ("0 ->1->2-> 3\n1 ->0", "0,1,2,3: 0-1,0-2,0-3"),
        ("0 --> 1 --> 2\n1 --> 0", "0,1,2: 0-1,0-2"),
        ("a --likes-- c", "a,c: a-c"),
        ("4 3\n1 2\n1 5\n5 6", "1,2,3,4,5,6: 1-2,1-5,3-4,5-6"),
        ("AdjList:\n0: 1\n1: 0", "0,1: 0-1"),
        ("from to\n2\na b", "a,b: a-b"),
        ("Exam conflicts\n1. Art: Law\n2. Law: Art", "Art,Law: Art-Law"),
        ("My road map\nEdges:\nA -- B\nB -- C", "A,B,C: A-B,B-C"),
        ("1-2 3\n2-1 3\n3-1 2", "1,2,3: 1-2,1-3"),
        ("A -> A 0.5\nA -> B 50%\nB -> A 1", "A,B: A-B"),
        ("No. From To\n1. A B\n2. B C", "A,B,C: A-B,B-C"),
        ("1. A,2. B\n2. B,3. C", "1. A,2. B,3. C: 1. A-2. B,2. B-3. C"),
        ("Bitmap:\nVector: Outline", "Bitmap,Vector,Outline: Vector-Outline"),
        ("Hall\nBed 1,Bed 2\nHall,Porch", "Hall,Bed 1,Bed 2,Porch: Hall-Porch,Bed 1-Bed 2"),
        (
            "New York → Ohio\nOhio → West Virginia",
            "New York,Ohio,West Virginia: New York-Ohio,Ohio-West Virginia",
        ),
        ("1. A - B\n2. A - D\n3. A - E\n4. B - C", "A,B,D,E,C: A-B,A-D,A-E,B-C"),
        ("3\n101 105\n105 150", "101,105,150: 101-105,105-150"),
        ("date,home,away\n2024-03-11,1,2\n2024-03-12,1,6", "1,2,6: 1-2,1-6"),
        ("A --(-3)--> B", "A,B: A-B"),
        ("A: A 0.5, B 0.5\nB: A 0.3, B 0.7", "A,B: A-B"),
        ("U1 U2\nR1 R2", "U1,U2,R1,R2: U1-U2,R1-R2"),
        ("USB -- USB 2.0\nUSB -- USB 3.0", "USB,USB 2.0,USB 3.0: USB-USB 2.0,USB-USB 3.0"),
        (
            "York -- York Minster, 3\nEly -- York, 5",
            "York,York Minster,Ely: York-York Minster,York-Ely",
        ),
        ("1) A,2) B\n2) B,3) C", "1) A,2) B,3) C: 1) A-2) B,2) B-3) C"),
        ("From,To\n1. A,B\n2. A,C", "A,B,C: A-B,A-C"),
        ("1. A: B(3) C(4)\n2. B: C(5)", "A,B,C: A-B,A-C,B-C"),
        ("\"1. A\",B\n\"2. A\",B", "1. A,B,2. A: 1. A-B,B-2. A"),
        ("1) A (x),2) B\n2) B,1) A (x)", "1) A (x),2) B: 1) A (x)-2) B"),
        ("source,target\n4,2\n1,2\n2,3", "1,2,3,4: 1-2,2-3,2-4"),
        ("node,neighbours\n1,\n2,\"3,4\"\n3,2\n4,2", "1,2,3,4: 2-3,2-4"),
        ("n,m\n4,2\n1,2\n2,3", "1,2,3,4: 1-2,2-3"),
        ("4 3\n0 1 2\n1\n2 3\n3", "0,1,2,3: 0-1,0-2,2-3"),
        ("4 2\n3 4\n1 3\n2 1\n1 4", "1,2,3,4: 1-2,1-3,1-4,2-4,3-4"),
        ("4 3\nA: B, C\nB: A\nC: A, D\nD: C", "A,B,C,D: A-B,A-C,C-D"),
        ("4 3\n1 -> 2, 3\n3 -> 4", "1,2,3,4: 1-2,1-3,3-4"),
        ("2024\n1 -> 2\n2 -> 5", "1,2,5: 1-2,2-5"),
        ("A small graph\nA-B\nB-C", "A,B,C: A-B,B-C"),
        ("A-B\nB-C\nD\nE\nF", "A,B,C,D,E,F: A-B,B-C"),
        ("s -> 1\ns -> 2\n1 -> 3\n2 -> 3", "s,1,2,3: s-1,s-2,1-3,2-3"),
        ("S-1\nS-2\n1-2\n2-3", "S,1,2,3: S-1,S-2,1-2,2-3"),
        (
            "Graph Theory,Logic\nArt,Law\nLaw,Latin",
            "Graph Theory,Logic,Art,Law,Latin: Graph Theory-Logic,Art-Law,Law-Latin",
        ),
        (
            "Mali,Niger\nNew Zealand\nPeru,Chile\nPeru,Brazil",
            "Mali,Niger,New Zealand,Peru,Chile,Brazil: Mali-Niger,Peru-Chile,Peru-Brazil",
        ),
        ("Ann Lee\n11/03/2024\n4 2\n1 2\n2 3", "1,2,3,4: 1-2,2-3"),
        ("1 → 2 3\n2 → 4 5", "1,2,3,4,5: 1-2,1-3,2-4,2-5"),
        ("| # | from | to |\n|-|-|-|\n| 1 | A | B |\n| 2 | A | C |", "A,B,C: A-B,A-C"),
        (
            "| Person | Friend |\n|---|---|\n| Ann | Bob |\n| Bob | Eve |",
            "Ann,Bob,Eve: Ann-Bob,Bob-Eve",
        ),
        ("# |V| = 3\n+---+---+\n| 1 | 2 |\n| 2 | 3 |\n+---+---+", "1,2,3: 1-2,2-3"),
        ("| A | B, C |\n| B | A, C |\n| C | A, B |", "A,B,C: A-B,A-C,B-C"),
        (
            "|   | A | B | C |\n| - | - | - | - |\n| A |   | 3 | 4 |\n| B | 3 |   |   |\n| C | 4 |   |   |",
            "A,B,C: A-B,A-C",
        ),
        ("  | A B C\n--+------\nA | 0 1 1\nB | 1 0 0\nC | 1 0 0", "A,B,C: A-B,A-C"),
        ("Vertices: 6\n1 2\n2 6", "1,2,6: 1-2,2-6"),
        ("s -> t\n1 -> 2\n2 -> 3", "s,t,1,2,3: s-t,1-2,2-3"),
        ("s 1\n1 2\n2 3", "s,1,2,3: s-1,1-2,2-3"),
        ("2 t\ns 1\n1 2", "2,t,s,1: 2-t,2-1,s-1"),
        ("S 1 10\nS 2 5\n1 2 3", "S,1,2: S-1,S-2,1-2"),
        ("n 3\nm 2\n1 2\n2 3", "1,2,3: 1-2,2-3"),
        ("Roads\n3\nA B\nB C", "A,B,C: A-B,B-C"),
        ("Roads\n1. A B\n2. B C", "A,B,C: A-B,B-C"),
        ("Neighbours:\nA: B\nB: A", "A,B: A-B"),
        ("Week 1\n1 2\n2 3", "1,2,3: 1-2,2-3"),
        ("Nodes: 3\nA: B\nB: C", "A,B,C: A-B,B-C"),
        ("Course,Conflict\nCS1,MA2\nMA2,PH1", "CS1,MA2,PH1: CS1-MA2,MA2-PH1"),
        ("Departure,Arrival,Hours\nWA,NT,3\nNT,SA,2", "WA,NT,SA: WA-NT,NT-SA"),
        ("Australia\nWA NT\nNT SA", "WA,NT,SA: WA-NT,NT-SA"),
        ("Input:\nA: B\nB: C", "A,B,C: A-B,B-C"),
        ("Task -> Depends\nA -> B\nB -> C", "A,B,C: A-B,B-C"),
        ("directed: false\nweighted: false\nA: B\nB: C", "A,B,C: A-B,B-C"),
        ("exam,other\nCS1,MA2\nMA2,PH1", "CS1,MA2,PH1: CS1-MA2,MA2-PH1"),
        ("Land,Nachbarn\nWA,NT SA\nNT,WA\nSA,WA", "WA,NT,SA: WA-NT,WA-SA"),
        ("3 2\nS,2\n2,T", "S,2,T: S-2,2-T"),
        ("1\n2 3 4\n3 4\n4", "1,2,3,4: 2-3,2-4,3-4"),
        ("3\n1\n2 3\n3 2", "1,2,3: 2-3"),
        ("4\n0 1\n1 2\n3", "0,1,2,3: 0-1,1-2"),
        ("6\n1 2\n2 3\n4", "1,2,3,4,5,6: 1-2,2-3"),
        ("4 2\n0 1\n1 2\n3", "0,1,2,3: 0-1,1-2"),
        (
            "101,102\n102,Lab\n102,103\n103,104",
            "101,102,Lab,103,104: 101-102,102-Lab,102-103,103-104",
        ),
        ("Guinea-Bissau\nMali\nMali Guinea-Bissau", "Guinea-Bissau,Mali: Guinea-Bissau-Mali"),
        ("A\nB\nC\nA-B\nB-C", "A,B,C: A-B,B-C"),
        ("Maths → CS 101\nArt → Maths", "Maths,CS 101,Art: Maths-CS 101,Maths-Art"),
        ("from | to\n:-: | :-:\nA | B", "A,B: A-B"),
        ("s 1\n1 s 2 3\n2 1 3\n3 1 2", "s,1,2,3: s-1,1-2,1-3,2-3"),
        ("C-0 C-1 C-2\nC-1 C-3\nC-2\nC-3", "C-0,C-1,C-2,C-3: C-0-C-1,C-0-C-2,C-1-C-3"),
        ("Homework 3\n3 2\nAnn Bob\nBob Eve", "Ann,Bob,Eve: Ann-Bob,Bob-Eve"),
        ("Edges:\n4\n2\nfrom,to\n1,2\n2,3", "1,2,3,4: 1-2,2-3"),
        ("4|2\n1|2\n2|3", "1,2,3,4: 1-2,2-3"),
        ("u v\nx y\ny z", "u,v,x,y,z: u-v,x-y,y-z"),
        ("sp|P1 sp|Q4\nsp|Q4 sp|Q5", "sp|P1,sp|Q4,sp|Q5: sp|P1-sp|Q4,sp|Q4-sp|Q5"),
        (
            ",source,target,weight\n0,0,1,1\n1,0,2,1\n2,1,2,1\n3,2,3,1\n4,3,4,1",
            "0,1,2,3,4: 0-1,0-2,1-2,2-3,3-4",
        ),
        ("U V\nAyr Ely", "Ayr,Ely: Ayr-Ely"),
        ("a -> \"b->c\"", "a,b->c: a-b->c"),
        ("3\nEdges:\n1 2\n2 3", "1,2,3: 1-2,2-3"),
        ("3\nMy graph here\na b\nb c", "a,b,c: a-b,b-c"),
        ("3\n1. A B\n2. B C", "A,B,C: A-B,B-C"),
        ("1. Ann Bob\n2. Cy\n3. Di", "Ann,Bob,Cy,Di: Ann-Bob"),
        ("A B\nA1 A2", "A,B,A1,A2: A-B,A1-A2"),
        ("Cyclist:\nBaker: Cook", "Cyclist,Baker,Cook: Baker-Cook"),
        ("3\na b\nb c", "a,b,c: a-b,b-c"),
        (",0,1\n0,1,2\n1,1,3\n2,2,3", "1,2,3: 1-2,1-3,2-3"),
        ("    Road map\n\n1 2 5\n1 3 4\n2 3 2", "1,2,3: 1-2,1-3,2-3"),
        ("  from,to\n1,2,5\n1,3,4\n2,3,2", "1,2,3: 1-2,1-3,2-3"),
        ("  3 3\n1 2 5\n2 3 4\n3 1 2", "1,2,3: 1-2,1-3,2-3"),
        ("  from to\n1    1  2\n2    1  3\n3    2  3", "1,2,3: 1-2,1-3,2-3"),
        ("    Road map\n1     2    5\n2     3    4\n3     1    7", "1,2,3: 1-2,1-3,2-3"),
        ("   0  1\n4  1  2\n0  1  3\n7  2  3", "1,2,3: 1-2,1-3,2-3"),
        ("from to\n1  2  5\n2  3  4\n3  1  7", "1,2,3: 1-2,1-3,2-3"),
        ("    Road map\n1   2    5\n2   3    4\n3   1    7", "1,2,3: 1-2,1-3,2-3"),
        ("   0  1\n0  1  2\n1  1  3\n2  2  3", "1,2,3: 1-2,1-3,2-3"),
    ] {
        assert_eq!(read(text).unwrap(), graph, "{text}");
    }
    assert_refused(read, &[("A B\nC <- A\nB C", "where a vertex should be")]);
}
