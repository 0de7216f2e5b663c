//! What is said about a colouring.

use super::picture::Colored;
use super::rules::Coloring;
use crate::player::Answer;
use crate::problems::shared::csp::{Assignment, ExplainCsp, Moment, Nouns};
use crate::scene::{Ground, Scene, Spot, Window};
use crate::text::{capitalised, counted, separated};

impl Coloring {
    pub(crate) fn short_name(&self, vertex: usize) -> String {
        self.view.short_name(vertex)
    }
}

impl ExplainCsp for Coloring {
    fn nouns(&self) -> Nouns {
        Nouns {
            variable: "vertex",
            variables: "vertices",
            value: "colour",
            in_code: ["v", "colour"],
        }
    }

    fn name(&self, vertex: usize) -> String {
        self.view.phrase(vertex)
    }

    fn in_code(&self, vertex: usize) -> String {
        self.short_name(vertex)
    }

    fn symbol(&self, color: usize) -> String {
        self.names.symbol(color)
    }

    fn phrase(&self, color: usize) -> String {
        self.names.phrase(color)
    }

    fn ground(&self, color: usize) -> Ground {
        Ground::Colour(self.names.paint(color))
    }

    fn question(&self) -> String {
        let vertices = match self.graph.vertex_count() {
            1 => "the one vertex".into(),
            many => format!("each of the {} vertices", separated(many)),
        };
        let colors = counted(self.colors as u64, "colour");
        format!("Colour {vertices} with {colors} to choose from, so that no two neighbours match.")
    }

    fn placing(&self, choice: Assignment) -> String {
        capitalised(&format!("{} gets {}", self.name(choice.variable), self.phrase(choice.value)))
    }

    fn lifting(&self, choice: Assignment) -> String {
        capitalised(&format!(
            "{} is no longer {}.",
            self.name(choice.variable),
            self.phrase(choice.value)
        ))
    }

    fn solved(&self) -> String {
        "Every vertex has a colour, and no two neighbours match.".into()
    }

    fn conflict(&self, choice: Assignment, culprit: Assignment) -> (&'static str, String) {
        let (name, color) = (capitalised(&self.name(choice.variable)), self.phrase(choice.value));
        (
            "neighbour",
            format!(
                "{name} cannot be {color}, because its neighbour {} is.",
                self.short_name(culprit.variable)
            ),
        )
    }

    fn scene(&self, moment: &Moment, window: Window) -> Scene {
        Scene::Network(self.view.network(&Colored { coloring: self, moment }, window))
    }

    fn spot(&self, choice: Assignment) -> Spot {
        Spot::Index(choice.variable)
    }

    fn choices_at(&self, spot: Spot) -> Vec<Assignment> {
        let vertex = self.view.vertex_at(spot);
        vertex.map_or_else(Vec::new, |vertex| Assignment::all(vertex, self.colors).collect())
    }

    fn json(&self, choice: Assignment) -> serde_json::Value {
        serde_json::json!([self.graph.name(choice.variable), choice.value])
    }

    fn answer(&self, values: &[Option<usize>]) -> Answer {
        values.iter().map(|color| color.unwrap_or(usize::MAX)).collect()
    }
}
