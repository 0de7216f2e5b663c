//! How hard a picture is to read, and small moves that make it easier.

use super::{Point, distance, on_circle};
use crate::scene::Graph;

const CROSSING: f32 = 0.4;
/// Labels are wide, so things side by side need more room than things above each other.
const SQUEEZE: f32 = 0.7;
const STRIDES: [f32; 5] = [0.3, 0.2, 0.12, 0.08, 0.04];
const DIRECTIONS: usize = 8;

pub(super) struct Sketch {
    pub(super) points: Vec<Point>,
    edges: Vec<(usize, usize)>,
    /// The distance that vertices would keep if they were spread evenly.
    room: f32,
}

impl Sketch {
    pub(super) fn new(graph: &Graph, points: Vec<Point>) -> Self {
        let room = 0.8 / (points.len() as f32).sqrt();
        Self { points, edges: graph.edges().collect(), room }
    }

    /// How close vertices come to each other and to edges. Turning a picture changes this.
    pub(super) fn closeness(&self) -> f32 {
        (0..self.points.len()).map(|vertex| self.crowding(vertex)).sum()
    }

    /// How much edges cross. Turning a picture does not change this.
    pub(super) fn tangle(&self) -> f32 {
        self.edges.iter().map(|&edge| self.crossings(edge)).sum::<f32>() / 2.0
    }

    /// The points, after each has taken some steps away from clutter.
    pub(super) fn tidied(mut self) -> Vec<Point> {
        let count = self.points.len();
        for (stride, vertex) in
            STRIDES.into_iter().flat_map(|stride| (0..count).map(move |vertex| (stride, vertex)))
        {
            let (x, y) = self.points[vertex];
            let mut best = (self.clutter_at(vertex), (x, y));
            for direction in 0..DIRECTIONS {
                let (right, down) = on_circle(direction as f32 / DIRECTIONS as f32);
                let moved = |from: f32, by: f32| (from + (by - 0.5) * stride).clamp(0.0, 1.0);
                self.points[vertex] = (moved(x, right), moved(y, down));
                let clutter = self.clutter_at(vertex);
                if clutter < best.0 {
                    best = (clutter, self.points[vertex]);
                }
            }
            self.points[vertex] = best.1;
        }
        self.points
    }

    /// All the clutter that moving this vertex can change.
    fn clutter_at(&self, vertex: usize) -> f32 {
        let own = self.edges.iter().filter(|&&(a, b)| a == vertex || b == vertex);
        let of_edge = |&edge: &(usize, usize)| {
            let grazes: f32 = (0..self.points.len()).map(|other| self.graze(other, edge)).sum();
            grazes + self.crossings(edge)
        };
        self.crowding(vertex) + own.map(of_edge).sum::<f32>()
    }

    /// How close other vertices, and their edges, come to this one.
    fn crowding(&self, vertex: usize) -> f32 {
        let others = (0..self.points.len()).filter(|&other| other != vertex);
        let gaps = others.map(|other| distance(self.at(vertex), self.at(other)));
        let grazes = self.edges.iter().map(|&edge| self.graze(vertex, edge));
        gaps.map(|gap| 2.0 * too_close(gap, self.room)).chain(grazes).sum()
    }

    /// An edge that passes close to a vertex seems to end there.
    fn graze(&self, vertex: usize, (from, to): (usize, usize)) -> f32 {
        if vertex == from || vertex == to {
            return 0.0;
        }
        let (point, from, to) = (self.at(vertex), self.at(from), self.at(to));
        let (right, down) = (to.0 - from.0, to.1 - from.1);
        let along = (point.0 - from.0) * right + (point.1 - from.1) * down;
        let part = (along / (right * right + down * down).max(1e-6)).clamp(0.0, 1.0);
        too_close(distance(point, (from.0 + part * right, from.1 + part * down)), self.room / 2.0)
    }

    fn crossings(&self, edge: (usize, usize)) -> f32 {
        CROSSING * self.edges.iter().filter(|&&other| self.cross(edge, other)).count() as f32
    }

    fn cross(&self, one: (usize, usize), other: (usize, usize)) -> bool {
        let separates = |(from, to): (usize, usize), (left, right): (usize, usize)| {
            let (from, to) = (self.points[from], self.points[to]);
            let side =
                |(x, y): Point| (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0);
            side(self.points[left]) * side(self.points[right]) < 0.0
        };
        separates(one, other) && separates(other, one)
    }

    fn at(&self, vertex: usize) -> Point {
        let (x, y) = self.points[vertex];
        (x * SQUEEZE, y)
    }
}

fn too_close(gap: f32, enough: f32) -> f32 {
    4.0 * (1.0 - gap / enough).max(0.0).powi(2)
}
