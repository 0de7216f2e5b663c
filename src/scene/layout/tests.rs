use super::clutter::Sketch;
use super::{distance, lay_out};
use crate::scene::Graph;

fn graph(count: u32, edges: impl IntoIterator<Item = (u32, u32)>) -> Graph {
    Graph::new((0..count).map(|vertex| vertex.to_string()).collect(), edges)
}

#[test]
fn petersen_is_a_star_in_a_pentagon_however_it_is_numbered() {
    for scramble in [1, 3, 7] {
        let edges = (0..5).flat_map(|i| [(i, (i + 1) % 5), (i, i + 5), (i + 5, (i + 2) % 5 + 5)]);
        let points =
            lay_out(&graph(10, edges.map(|(a, b)| (a * scramble % 10, b * scramble % 10))));
        let on_the_frame = |&&(x, y): &&(f32, f32)| x.min(y) < 0.01 || x.max(y) > 0.99;
        assert_eq!(points.iter().filter(on_the_frame).count(), 5);
    }
}

#[test]
fn a_wheel_and_a_lattice_have_no_crossings() {
    let wheel = graph(8, (0..7).flat_map(|i| [(i, 7), (i, (i + 1) % 7)]));
    let lattice = graph(16, (0..12).flat_map(|i| [(i, i + 4), (i / 3 + i, i / 3 + i + 1)]));
    for graph in [wheel, lattice] {
        assert_eq!(Sketch::new(&graph, lay_out(&graph)).tangle(), 0.0);
    }
}

#[test]
fn vertices_stay_in_the_picture_and_apart() {
    for count in 0..12 {
        let complete = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
        for graph in
            [graph(count, []), graph(count, (1..count).map(|i| (i - 1, i))), graph(count, complete)]
        {
            let points = lay_out(&graph);
            assert_eq!(points.len(), graph.vertex_count());
            for (index, &point) in points.iter().enumerate() {
                assert!([point.0, point.1].iter().all(|part| (0.0..=1.0).contains(part)));
                assert!(
                    points[..index].iter().all(|&other| distance(point, other) > 0.1),
                    "{graph:?}"
                );
            }
        }
    }
}
