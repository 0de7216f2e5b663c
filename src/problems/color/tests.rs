use super::rules::Coloring;
use crate::input::{Source, read_graph};
use crate::player::{Move, watch};
use crate::problems::shared::csp::Assignment;
use crate::problems::shared::csp::tests::assert_as_in_the_textbook;
use crate::problems::{Format, Method, Strategy};
use crate::scene::{Cell, Graph, Mark, PencilMark, Piece, Scene, Size, Spot, Window};
use crate::search::{Budget, Goal};
use crate::settings::Settings;

pub(crate) fn example(text: &str) -> Graph {
    read_graph(&Source::new("example", text)).unwrap()
}

pub(crate) fn australia() -> Graph {
    example(include_str!("../../../assets/examples/australia.txt"))
}

pub(crate) fn graph_where(count: u32, joined: impl Fn(u32, u32) -> bool) -> Graph {
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    graph(count, pairs.filter(|&(a, b)| joined(a, b)))
}

pub(crate) fn graph(count: u32, edges: impl IntoIterator<Item = (u32, u32)>) -> Graph {
    Graph::new((0..count).map(|vertex| vertex.to_string()).collect(), edges)
}

#[test]
fn every_method_takes_the_textbook_s_steps() {
    for method in Method::of_csp() {
        for colors in 1..=if method.strategy() == Strategy::Brute { 2 } else { 3 } {
            let rules = std::sync::Arc::new(Coloring::new(australia(), colors));
            let clash = |a: Assignment, b: Assignment| {
                a.value == b.value
                    && rules.graph.neighbours(a.variable).any(|other| other == b.variable)
            };
            assert_as_in_the_textbook(rules.clone().csp(method), &[], clash);
        }
    }
}

#[test]
fn domains_hold_more_colours_than_a_word_has_bits() {
    let method = Method::of_csp().find(|method| method.name() == "arc+mrv").unwrap();
    let mut player =
        watch(std::sync::Arc::new(Coloring::new(graph_where(70, |_, _| true), 130)).csp(method));
    assert_eq!(player.next_answer(), Some(Vec::from_iter(0..70)));
}

#[test]
fn the_map_explains_itself() {
    let settings = Settings::of("color");
    let mut player = settings.player();
    player.seek(Goal::step(3), Budget::unlimited());
    assert_eq!(player.narration().sentence, "NT cannot be blue, because its neighbour WA is.");
    let answer = player.next_answer().unwrap();
    assert!(player.position().totals.backtracks > 0);
    assert_eq!(
        settings.puzzle().format_answer(&answer, Format::Json),
        r#"{"WA":0,"NSW":1,"NT":1,"Q":0,"SA":2,"V":0,"T":0}"#
    );
    let obstacle = Settings::of("color --colors 2").obstacle().unwrap();
    assert!(obstacle.ends_with("are all neighbours of each other, so they alone need 3 colours."));
}

#[test]
fn a_large_graph_shows_the_current_vertex_and_its_culprit() {
    let mut player = watch(
        std::sync::Arc::new(Coloring::new(graph_where(200, |_, _| true), 60)).csp(Method::PLAIN),
    );
    player.seek(Goal::step(1_000), Budget::unlimited());
    let narration = player.narration();
    let Scene::Network(network) = player.scene(Window::new(15, 18)) else { panic!("no network") };
    let marked = |mark| network.nodes.iter().find(|node| node.cell.mark == mark).unwrap().vertex;
    assert_eq!(Some(marked(Mark::Refused)), narration.choice.unwrap().spot.unwrap().index());
    assert_eq!(Some(marked(Mark::Culprit)), narration.culprit.unwrap().spot.unwrap().index());
    assert!(network.nodes.len() < 20 && network.nodes.len() + network.hidden == 200);
}

#[test]
fn asking_about_a_coloured_vertex_blames_nobody() {
    let mut player = Settings::of("color").player();
    player.seek(Goal::step(4), Budget::unlimited());
    let blue_for_nt = Move { spot: Spot::Index(2), option: 0 };
    let Scene::Network(network) = player.probe_scene(blue_for_nt, Window::new(20, 20)) else {
        panic!("no network")
    };
    assert_eq!(network.nodes[2].cell.mark, Mark::Placed);
    assert!(network.edges.iter().all(|edge| edge.mark == Mark::None));
}

#[test]
fn a_random_map_has_three_colours_and_needs_backtracking() {
    for (seed, size) in (0..30).zip([5, 10, 17].into_iter().cycle()) {
        let settings = Settings::of(&format!("color --random {seed} --size {size}"));
        let (graph, mut player) = (example(&settings.generated()), settings.player());
        let colors = player.next_answer().unwrap();
        assert_eq!((graph.vertex_count(), colors.len()), (size, size));
        assert!(
            (0..size).all(|one| graph.neighbours(one).all(|other| colors[one] != colors[other]))
        );
        assert!(player.position().totals.backtracks > 0, "{seed}");
    }
}

#[test]
fn the_degree_breaks_the_first_tie_for_south_australia() {
    let first =
        |pick| Settings::of(&format!("color --pick {pick}")).player().next_record().unwrap();
    assert!(first("mrv").text.contains("WA") && first("mrv-degree").text.contains("SA"));
}

#[test]
fn the_table_is_the_one_in_the_textbooks() {
    let line = "color --strategy forward --colors red,green,blue --first WA=red/Q=green/V=blue";
    let mut player = Settings::of(line).player();
    player.seek(Goal::step(6), Budget::unlimited());
    let table = player.table(Size::new(9, 9)).unwrap();
    let spelled = |cell: &Cell| match &cell.piece {
        Piece::Pencil(values) => {
            let left = values.iter().filter(|value| value.mark == PencilMark::Left);
            left.map(|value| value.symbol).collect()
        }
        Piece::Text(text) => format!("({text})"),
        other => panic!("{other:?}"),
    };
    let row = |(name, cells): &(String, Vec<Cell>)| {
        format!("{name} {}", Vec::from_iter(cells.iter().map(spelled)).join("|"))
    };
    assert_eq!(table.heads, ["WA", "NSW", "NT", "Q", "SA", "V", "T"]);
    assert_eq!(
        Vec::from_iter(table.rows.iter().map(row)),
        [
            "start RGB|RGB|RGB|RGB|RGB|RGB|RGB",
            "WA=R (R)|RGB|GB|RGB|GB|RGB|RGB",
            "Q=G (R)|RB|B|(G)|B|RGB|RGB",
            "V=B (R)|R|B|(G)||(B)|RGB",
        ]
    );
}

#[test]
fn first_choices_change_the_order_and_lose_no_colouring() {
    assert_eq!(Settings::of("color --first V=orange/NT=blue").figures()[2], 18);
}

#[test]
fn bad_names_and_first_choices_are_refused_with_their_cause() {
    for (options, cause) in [
        ("--first WA", "expected VERTEX=COLOUR"),
        ("--first Perth=blue", "no vertex \"Perth\""),
        ("--first WA=blue/WA=green", "comes twice"),
        ("--colors red,gold --first WA=blue", "the colours are red and gold"),
        ("--first WA=blue --pick mrv", "cannot go with --pick"),
        ("--colors red,Red", "named twice"),
        ("--colors red,,blue", "is no name"),
        ("--size 9", "needs --random"),
        ("--random 1 --size 4", "from 5 to"),
    ] {
        let error = Settings::try_of(&format!("color {options}")).err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}
