//! Where to draw the vertices of a graph. The same graph always gets the same picture.

mod clutter;
mod rings;
mod springs;
#[cfg(test)]
mod tests;

use std::f32::consts::TAU;

use super::Graph;
use clutter::Sketch;

/// From the left and from the top, each from 0 to 1.
pub(crate) type Point = (f32, f32);

const STARTS: usize = 6;
const TURNS: usize = 12;

/// A point for each vertex. Meant for a few dozen vertices: the work grows with the edges squared.
pub(crate) fn lay_out(graph: &Graph) -> Vec<Point> {
    if let Some(points) = rings::two_rings(graph) {
        return stretched(&points);
    }
    let sketch = |points: &[Point]| Sketch::new(graph, stretched(points));
    let pose = |points: &[Point]| sketch(points).closeness() + disorder(&stretched(points));
    let shapes = (0..STARTS).map(|start| least(orientations(springs::relax(graph, start)), pose));
    let best = least(shapes, |points| pose(points) + sketch(points).tangle());
    sketch(&best).tidied()
}

fn least(pictures: impl Iterator<Item = Vec<Point>>, cost: impl Fn(&[Point]) -> f32) -> Vec<Point> {
    let rated = pictures.map(|points| (cost(&points), points));
    rated.min_by(|(one, _), (other, _)| one.total_cmp(other)).unwrap_or_default().1
}

/// The point so far round a circle that fills the picture, clockwise from the top.
pub(crate) fn on_circle(turn: f32) -> Point {
    let (sin, cos) = (turn * TAU).sin_cos();
    (0.5 + sin / 2.0, 0.5 - cos / 2.0)
}

fn orientations(points: Vec<Point>) -> impl Iterator<Item = Vec<Point>> {
    (0..2 * TURNS).map(move |turn| {
        let (sin, cos) = (turn as f32 * TAU / TURNS as f32).sin_cos();
        let mirror = if turn < TURNS { 1.0 } else { -1.0 };
        points.iter().map(|(x, y)| (mirror * (x * cos - y * sin), x * sin + y * cos)).collect()
    })
}

/// People read from the left and from the top, so the first vertex belongs on the left, and the
/// early ones above the late ones.
fn disorder(points: &[Point]) -> f32 {
    let count = points.len() as f32;
    let earliness = |vertex: usize| 1.0 - (2 * vertex + 1) as f32 / count;
    let sunk: f32 =
        points.iter().enumerate().map(|(vertex, point)| earliness(vertex) * point.1).sum();
    points.first().map_or(0.0, |first| first.0 + 4.0 * sunk / count)
}

/// Scaled to fill the picture.
fn stretched(points: &[Point]) -> Vec<Point> {
    let scale = |axis: fn(&Point) -> f32| {
        let low = points.iter().map(axis).fold(f32::MAX, f32::min);
        let span = points.iter().map(axis).fold(f32::MIN, f32::max) - low;
        move |value: f32| {
            if span < 1e-3 { 0.5 } else { (value - low) / span }
        }
    };
    let (across, down) = (scale(|point| point.0), scale(|point| point.1));
    points.iter().map(|&(x, y)| (across(x), down(y))).collect()
}

fn distance(one: Point, other: Point) -> f32 {
    ((one.0 - other.0).powi(2) + (one.1 - other.1).powi(2)).sqrt()
}
